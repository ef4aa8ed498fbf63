"""What the window tells a newcomer to do next in Labyrinthine, and what the lights mean."""

from desktop.art.scene import Advice, Legend
from desktop.art.shapes import BONE, PINK, VIOLET, mixed
from desktop.games.labyrinthine.figures import COLOURS
from desktop.games.labyrinthine.words import ENDINGS, KINDS
from desktop.games.wording import counted
from engine.grid import NOWHERE, name_of
from engine.labyrinthine import terms
from engine.labyrinthine.board import ENEMIES, STEPS
from engine.labyrinthine.known import Known
from engine.media import inks

RULES = (
    "Four heroes enter an Evil Wizard's dungeon to find a princess, and to bring her out alive.\n"
    "In your phase each hero may walk, try one door or panel, and strike once. Click him, and what "
    "he can do lights up. Trying or striking ends his walk. A door takes one die, and the hobbit "
    "is best at it. A panel is harder, and shows only to a hero who walks beside it.\n"
    "A blow takes two dice. At Next Turn, heroes who have not struck do so, and enemies strike "
    "back. Then the Wizard moves his guards and attacks. One guard is a dummy, and a monster "
    "waits in each room.\n"
    f"Click the chosen elf twice more to turn invisible for the round ({terms.VANISHINGS} times a "
    "game). Click the chosen magic user again, then an enemy in line, for one of "
    f"{terms.FIREBALLS} fireballs.\n"
    "Walk beside the princess to free her. From then on, a fallen guard rises each round. Lead her "
    "and every living hero to the entrance. "
    f"You lose if she falls, if all four heroes do, or after {terms.LAST_ROUND} rounds."
)

_WIZARDS = mixed(VIOLET, BONE, 0.4)
_STAGES = {
    terms.DEALING: ("Dealing the dungeon", ""),
    terms.OFFERED: (
        "Wizard: take this dungeon?",
        "Press the white block to start at once, or the violet one to lay out your own.\n"
        "To see it first, peek from the menu.",
    ),
    terms.LAYING_ENTRANCE: (
        "Wizard: place the entrance",
        "Heroes, look away. Click a key on the rim, but not a corner. Then press Next Turn.",
    ),
    terms.LAYING_ROOMS: (
        "Wizard: lay 5 or 6 rooms",
        "Click two opposite corners for each room, of 2 to 6 squares. A click in a room takes it "
        "away. Then press Next Turn.",
    ),
    terms.LAYING_WAYS: (
        "Wizard: give each room a way in",
        "Click the squares on both sides of a wall for a door, again for a panel, and again for a "
        "wall. Then press Next Turn.",
    ),
    terms.LAYING_PIECES: (
        "Wizard: place your pieces",
        "Click the princess, a monster or a guard, and then its new square. Next Turn begins.",
    ),
}
_OFFERS = {
    terms.WALK: "dim green to walk",
    terms.TRY: "flashing orange to try a door",
    terms.STRIKE: "a flashing enemy to strike",
}

GROUND: Legend = (
    (inks.GREEN, "The entrance, and the way out"),
    (inks.WHITE + inks.DIM, "Hallway. Blinking: still unseen"),
    (inks.ORANGE + inks.DIM, "A doorway"),
    (inks.BLUE + inks.DIM, "A room (or teal, or plum)"),
)


def advice(known: Known) -> Advice:
    if known.over:
        won = known.winner == terms.HEROES
        headline = "The princess is rescued!" if won else "The Wizard has won"
        detail = f"{ENDINGS[known.ending]} Press New game to play again."
        return Advice(headline, detail, PINK if won else _WIZARDS)
    if known.peeking and known.stage in (terms.OFFERED, terms.PLAYING):
        return Advice("The Wizard's plan", "Heroes, look away. The next press hides it.", _WIZARDS)
    if known.stage != terms.PLAYING:
        return Advice(*_STAGES[known.stage], _WIZARDS)
    if known.seat == terms.WIZARD:
        return Advice("The Wizard's phase", _for_the_wizard(known), _WIZARDS)
    hero = known.chosen
    if hero < terms.PRINCESS + known.freed and known.at[hero] != NOWHERE:
        doing = "spell ready" if known.readied else counted(known.steps[hero], "step") + " left"
        colour = mixed(COLOURS[hero], BONE, 0.4)
        return Advice(f"{KINDS[hero].capitalize()}: {doing}", _for_a_hero(known, hero), colour)
    aim = "Find the princess, who is held in one of the rooms, and bring her out alive."
    if known.freed:
        entrance = name_of(known.entrance)
        aim = f"Lead her and every hero to the entrance, on {entrance}. A guard rises each round."
    how = "Click a hero to see what he can do. When all have moved, press Next Turn."
    return Advice("Heroes: choose who moves", f"{aim}\n{how}")


def legend(known: Known) -> Legend:
    if known.stage != terms.PLAYING or known.over:
        return GROUND
    if known.seat == terms.WIZARD:
        return (
            (inks.GREEN + inks.DIM, "The free move can end here"),
            (inks.GOLD + inks.DIM, "From here a guard sees a hero"),
            (inks.VIOLET + inks.DIM, "Hallway, in the Wizard's phase"),
            (inks.RED, "A guard or monster, face up"),
            (inks.VIOLET, "One that is face down"),
        )
    return (
        (inks.GREEN + inks.DIM, "The chosen hero can walk here"),
        (inks.ORANGE, "Behind a door. Flashing: try it"),
        (inks.RED, "An enemy. Flashing: strike it"),
        *GROUND,
        (inks.VIOLET, "Face down. In a row: spells left"),
    )


def _for_a_hero(known: Known, hero: int) -> str:
    if known.readied and hero == terms.ELF:
        return "Click him once more to vanish for the round, or another hero to save the spell."
    if known.readied and terms.CAST not in known.offers:
        return "No enemy is in a straight line from him. Click him to save the fireball."
    if known.readied:
        return "Click an enemy that flashes violet to throw the fireball, or click him to save it."
    deeds = [deed for offer, deed in _OFFERS.items() if offer in known.offers]
    if hero == terms.ELF and known.spells[hero] and not known.invisible:
        deeds.append("him again for invisibility")
    if hero == terms.MAGIC_USER and known.spells[hero] and not known.struck >> hero & 1:
        deeds.append("him again for a fireball")
    first = f"Click {', or '.join(deeds)}." if deeds else "Nothing more to do here."
    if _foes_beside(known, hero):
        return first + "\nWhoever stays beside an enemy is struck twice before the next round."
    return first + "\nChoose another hero, or press Next Turn when all have moved."


def _foes_beside(known: Known, hero: int) -> bool:
    """Whether any could strike him."""
    square = known.at[hero]
    beside = (known.occupant[square + step] for step in STEPS[known.opens[square]])
    return bool(known.quarry() >> hero & 1) and any(ENEMIES >> piece & 1 for piece in beside)


def _for_the_wizard(known: Known) -> str:
    charge = "Click a guard, then a gold key to bring it into sight. Next Turn attacks."
    if known.free_move:
        return charge + "\nOne guard may instead go to a green key, or head for a dark one."
    return charge + "\nYour free move is spent."

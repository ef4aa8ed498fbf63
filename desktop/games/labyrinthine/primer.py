"""Labyrinthine's rules, as the window tells them to somebody with a mouse."""

from engine.labyrinthine import terms
from engine.labyrinthine.known import Known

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
_CLASSIC = (
    "This is the classic game, so nobody strikes by himself: you choose each blow, and may decline "
    "to strike back. All moves come before any spell, and spells before blows. No guard rises, and "
    "there is no last round."
)
_JUNIOR = (
    "An elf and a dwarf enter an Evil Wizard's dungeon to find a princess, and to bring her out.\n"
    "The board shows whose move it is. Click a dim green key to walk there. Then click a flashing "
    "door to open it, or a flashing enemy to strike it. Next Turn skips what is left.\n"
    "A monster waits in each of the three rooms. Three guards walk the hallways, face down, and "
    "one of them is only a dummy. Each round the Wizard moves one, and his creatures strike.\n"
    "Walk beside the princess to free her, then lead her to the entrance to win. You lose if she "
    "falls, or if both heroes do."
)


def rules(known: Known) -> str:
    if known.junior:
        return _JUNIOR
    return f"{RULES}\n{_CLASSIC}" if known.classic else RULES

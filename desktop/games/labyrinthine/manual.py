"""What a newcomer is told."""

from engine.labyrinthine import terms

TITLE = "Labyrinthine"

INTRODUCTION = (
    "Four heroes enter an Evil Wizard's dungeon to find a princess, and to bring her out alive. "
    "The map shows only what they have seen.\n"
    "Type a hero's square to choose him, and the map marks what he can do. Then type where he is "
    "to walk, the square behind a door beside him, or an enemy's square. When all four are done, "
    "type next. Type help for the rules, or quit to leave."
)

RULES = (
    "In your phase each hero may walk up to his speed, try one door or panel, and strike once. "
    "Trying or striking ends his walk. Heroes pass through each other. A door takes one die, and "
    "the hobbit is best at it. A panel is harder, and shows only to a hero who walks beside it.\n"
    "A blow takes two dice, and costs 1 health. At next, heroes who have not struck do so, and "
    "every enemy beside a hero strikes back. Then the Wizard moves his guards and attacks, and "
    "you strike back. One face-down guard is a dummy. A monster waits in each room, and never "
    "leaves its square.\n"
    "Type the chosen elf's square again to ready his spell, and once more to turn invisible for "
    f"the round: nobody can strike him. He has {terms.VANISHINGS}. Type the chosen magic user's "
    "square again, then an enemy in a straight line, for a fireball. He has "
    f"{terms.FIREBALLS}.\n"
    "Walk beside the princess to free her. From then on a fallen guard rises each round. "
    "Lead her and every living hero onto the entrance to win. You lose if she falls, if all four "
    f"heroes do, or if the torches burn out after {terms.LAST_ROUND} rounds.\n"
    "A human Wizard types a guard's square, then where it goes. He has one free move a phase, and "
    "may also move any other real guard to where it sees a hero."
)

COMMAND_HELP = {
    "c4": "Choose the piece there, or walk, try a door or strike there.",
    "next": "Next Turn: end your phase, accept the deal, or go on with laying out.",
    "peek": "A human Wizard sees his whole dungeon, until the next command, which only hides it.",
    "lay": "Before play, a human Wizard lays out the dungeon himself, or starts doing so afresh.",
}

OPTION_HELP = {
    "wizard": "Who plays the Evil Wizard.",
    "open": "The dungeon's plan and the princess are shown from the start, as in 1977.",
    "junior": "A ten-minute game for a child: two heroes, three rooms, and no spells.",
    "classic": "Every known rule of 1977, as written and in its order. Junior overrules it.",
}

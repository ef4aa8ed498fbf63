"""Says what to do on each of the firmware's screens, and labels its keys."""

from desktop.art.scene import Advice
from desktop.art.shapes import PINK
from desktop.games.scenery import Scenery, scenery_of
from desktop.window.canvas import ACCENT
from desktop.window.table_view import CONFIRM, CORNERS, Screen, TableView
from engine.events import THINKING
from engine.grid import SQUARES, name_of
from engine.match import Match
from engine.media.entries import PREVIEW

# By the start of a key's label.
_MENU_HELP = {
    "New game": "Deals afresh, with the choices made here.",
    "Labyrinthine": "The second game: four heroes, a princess and an Evil Wizard.",
    "Labyrinth": "The first game: invisible walls, a treasure and a dragon.",
    "Hint": "Lights, in pink, what the computer would do in your place.",
    "Last clue": "Plays the latest clue again.",
    "Set the table": "Shows each figure and wall in turn, for when a real board has been knocked.",
    "Print record": "Prints this game's record in the terminal, for \u201clabyrinth replay\u201d.",
    "Self-test": "Checks a newly built board's lights, keys and sound.",
    "Lantern": "The keys show what you have found out.",
    "Guide": "The keys also show what can be deduced from it.",
    "Dark": "No lights, as in 1980: play by ear.",
    "Original pace": "The tunes play in full.",
    "Quick pace": "The long tunes are cut to about a second.",
    "Brightness": "How brightly the keys glow.",
    "Mute": "Silences the game. Every sound has a light of its own.",
}
_MENU = "A bright key is on, and a dim one is off. Esc, or any corner, returns to the game."
_SCREENS = {
    Screen.RESUME: Advice("An unfinished game", "Resume it, or start a new one.", ACCENT),
    Screen.SET_TABLE: Advice(
        "Set the table",
        "The keys show each figure and wall in turn. Press any key for the next, or Esc to leave.",
        ACCENT,
    ),
    Screen.SELF_TEST: Advice(
        "Self-test",
        "After the colours and the scale, press the keys that the log asks for. Esc leaves.",
        ACCENT,
    ),
}


def advice_for(table: TableView, clue: str, pointed: int) -> Advice:
    """`clue` is the one being told, and `pointed` the key under the pointer or the cursor."""
    match, scenery = table.match, scenery_of(table.kit.NAME)
    if table.showing == Screen.MENU:
        return _menu_advice(table, scenery, pointed)
    if table.showing != Screen.PLAY:
        return _SCREENS[table.showing]
    if table.is_armed:
        deed = "a new game" if match.known.over else "Next Turn"
        return Advice(f"Let go for {deed}", "Or keep holding, and nothing happens.", ACCENT)
    if match.known.over:
        return scenery.advice(match.known)
    if table.is_deaf and clue:
        return Advice("Listen\u2026", clue)
    if match.is_computers_turn():
        return Advice(f"{scenery.mover(match.known)} is moving", "The computer plays this turn.")
    advice = scenery.advice(match.known)
    if (hint := table.hint) != THINKING:
        deed = f"press {name_of(hint)}" if hint < SQUARES else "press Next Turn"
        return Advice(f"Hint: {deed}", f"{advice.headline}. Enter takes the hint.", PINK)
    return advice


def options_on(match: Match) -> list[str]:
    """Such as "junior" and "easy rival", as they now stand."""
    options = bytearray(match.log.options)
    match.game.bequeath(options)
    return [
        name if values[index] == "on" else f"{values[index]} {name}"
        for (name, values), index in zip(match.kit.OPTIONS, options, strict=False)
        if index
    ]


def labels_for(table: TableView) -> dict[int, str]:
    if keys := table.resume_keys:
        return {keys.resume: "Resume", keys.new_game: "New game"}
    if table.showing != Screen.MENU:
        return {}
    labels = dict.fromkeys(CORNERS, "Leave")
    if table.asking is not None:
        return labels | {CONFIRM.square: CONFIRM.label, table.asking.square: "No, keep it"}
    return labels | {entry.square: entry.label for entry in table.menu_entries}


def _menu_advice(table: TableView, scenery: Scenery, pointed: int) -> Advice:
    if table.asking is not None:
        key = name_of(CONFIRM.square)
        detail = f"Press the blinking red key, {key}, to give it up. Any other key keeps it."
        return Advice("Give up this game?", detail, ACCENT)
    pointed_at = [entry for entry in table.menu_entries if entry.square == pointed]
    if not pointed_at:
        return Advice("Menu", f"Point at a key to see what it does.\n{_MENU}", ACCENT)
    label = pointed_at[0].label
    helps = {**scenery.MENU_HELP, **_MENU_HELP}
    words = next((helps[start] for start in helps if label.startswith(start)), "")
    if pointed_at[0].kind == PREVIEW:
        words = "Plays this sound, and leaves the game alone."
    return Advice(f"Menu: {label}", f"{words}\n{_MENU}", ACCENT)

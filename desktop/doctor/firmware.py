"""Asks the running firmware for its status, and judges the answer."""

import re
import time
from collections.abc import Iterator
from contextlib import closing

from desktop.doctor.findings import Finding, fault
from desktop.doctor.port import Connection, Port

TOPIC = "Firmware"
QUESTION, BACKSPACE = b"?", b"\x08"
#: CircuitPython greets a new terminal if no program is running. A key would then start the REPL.
GREETING_SECONDS = 0.5
#: The firmware answers in a silence, and its longest tune takes about ten seconds.
ANSWER_SECONDS = 15
#: A board refuses a few transfers as it starts, and that is no fault.
FEWEST_BAD_ERRORS = 10
POLLS_PER_BAD_ERROR = 100
LINES_TO_REPORT = 20

SEE_WHY = "`labyrinth console --restart` starts it again, and shows what it says."

_STATUS = re.compile(r"# labyrinth-status\n(.*?)# end of status\n", re.DOTALL)
_FIELD = re.compile(r"^# ([^:\n]+): (.*)", re.MULTILINE)
_BOARD = re.compile(r"found, (\d+) bus errors?")
_STOPPED = "Press any key to enter the REPL"
# The REPL prompts, or echoes the question if it was prompting already.
_REPL = re.compile(r"^>>> |\A\?\Z", re.MULTILINE)


def check_firmware(port: Port) -> Iterator[Finding]:
    """Raises PortError if the port won't open."""
    with closing(Connection(port)) as connection:
        yield Finding("Port", port.device)
        try:
            heard = _ask(connection)
        except OSError:
            cause = "The board reset, or was unplugged, before it answered."
            yield fault(TOPIC, f"{cause}\nIf that happens again, check its power and its cable.")
            return
    if status := _STATUS.search(heard):
        yield from _judge(_FIELD.findall(status[1]))
    else:
        lines = [line for line in heard.splitlines() if line.strip()]
        yield fault(TOPIC, _why_silent(heard), tuple(lines[-LINES_TO_REPORT:]))


def _ask(connection: Connection) -> str:
    heard = _listen(connection, GREETING_SECONDS)
    if _STOPPED not in heard:
        connection.send(QUESTION)
        heard += _listen(connection, ANSWER_SECONDS)
        if _REPL.search(heard):
            connection.send(BACKSPACE)
    return heard


def _listen(connection: Connection, seconds: float) -> str:
    heard, end = "", time.monotonic() + seconds
    while time.monotonic() < end:
        heard += connection.read()
        if _STATUS.search(heard) or _STOPPED in heard or _REPL.search(heard):
            break
    return heard


def _why_silent(heard: str) -> str:
    if "safe mode" in heard.lower():
        return (
            "CircuitPython is in safe mode, which runs no program.\nPress Reset once. If it comes "
            "back, look for a short circuit, a weak USB port or a flat battery."
        )
    if _STOPPED in heard or _REPL.search(heard):
        return f"The game is not running: it has stopped, or the board is in the REPL.\n{SEE_WHY}"
    return (
        "It gave no status, so the board runs another program, or a release that can't tell.\n"
        f"Run `labyrinth flash`, eject the drive and press Reset. If you have, {SEE_WHY}"
    )


def _judge(fields: list[tuple[str, str]]) -> Iterator[Finding]:
    status = dict(fields)
    errors = {name: int(found[1]) for name, value in fields if (found := _BOARD.match(value))}
    yield Finding(
        TOPIC,
        f"Labyrinth {status.get('version')} is running, with {len(errors)} of 4 boards. It started "
        f"in {status.get('start-up')}, and has {status.get('free heap')} of heap free.",
        details=tuple(f"{name}: {value}" for name, value in fields if name != "fault"),
    )
    yield from (fault("Keypad", value) for name, value in fields if name == "fault")
    polls = int(status["polls"]) if status.get("polls", "").isdigit() else 0
    too_many = max(FEWEST_BAD_ERRORS, polls / POLLS_PER_BAD_ERROR)
    if noisy := [f"{count:,} at {board}" for board, count in errors.items() if count >= too_many]:
        yield fault(
            "Keypad",
            f"Too many bus errors in {polls:,} polls: {', '.join(noisy)}.\nSolder the SDA, SCL, "
            "VIN and GND joints there again, keep the wires short, and leave LABYRINTH_BUS_HZ at "
            "its default.",
        )

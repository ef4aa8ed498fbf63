"""Every file of the firmware is Python that a board can read."""

TYPES_ONLY = ("engine/interface.py", "engine/table/devices.py", "engine/moved.py")


def faults_on(micropython):
    files = [path for path in micropython.firmware if path.endswith(".py")]
    ours = [path for path in files if not path.startswith("lib/") and path not in TYPES_ONLY]
    assert {"code.py", "boot.py", "engine/match.py"} < set(ours)
    return micropython.call("files.faults", ours)


def test_every_file_compiles_and_imports(micropython):
    assert faults_on(micropython) == {}


def test_python_that_only_a_desktop_has_is_caught(micropython):
    micropython.append("boot.py", "import dataclasses\n")
    micropython.append("safemode.py", "match 1:\n    case _:\n        pass\n")
    faults = faults_on(micropython)
    assert "ImportError" in faults["boot.py"]
    assert "SyntaxError" in faults["safemode.py"]

"""Every module path of 1.0.0, and every name, member and argument that it offered."""

import importlib
import inspect
import json

import pytest

from tests.released.support import DATA, specimens, stored

NAMES = stored("names")  # by module: a function's arguments, a constant's value, or null
MEMBERS = stored("members")  # by class, in the same form


def arguments_of(function):
    """As they are written, without their types."""
    parameters = inspect.signature(function).parameters.values()
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "")
        + each.name
        + ("" if each.default is each.empty else f"={plain(each.default)}")
        for each in parameters
    ]


def plain(default):
    return repr(default) if isinstance(default, int | str | tuple | None) else "..."


def breaks(owner, offered):
    """How `owner` falls short of what it offered."""
    for name, was in offered.items():
        if not hasattr(owner, name):
            if name not in getattr(owner, "__annotations__", ()):
                yield f"{name} is gone"
        elif isinstance(was, dict):
            old, new = was["arguments"], arguments_of(getattr(owner, name))
            if not takes_the_same_calls(old, new):
                yield f"{name} took {old}, and takes {new}"
        elif was is not None:
            now = getattr(owner, name)
            now = json.loads(json.dumps(now, default=list))
            if (now[: len(was)] if isinstance(was, list) else now) != was:  # tuples may grow
                yield f"{name} was {was}, and is {now}"


def takes_the_same_calls(old, new):
    def kept(was, now):
        return was in (now, now.partition("=")[0])  # it may have gained a default

    in_order = [was for was in old if not was.startswith("*")]
    return (
        len(new) >= len(old)
        and all(map(kept, in_order, new))
        and all(any(kept(was, now) for now in new) for was in old)
        and all("=" in now or now in old for now in new)
    )


@pytest.mark.parametrize("path", (DATA / "modules.txt").read_text().split())
def test_a_module_path_still_imports(path):
    assert importlib.import_module(path).__name__


@pytest.mark.parametrize("path", NAMES)
def test_a_module_keeps_its_names(path):
    assert list(breaks(importlib.import_module(path), NAMES[path])) == []


@pytest.fixture(scope="module")
def objects():
    return specimens()


@pytest.mark.parametrize("path", MEMBERS)
def test_a_class_keeps_its_members(path, objects):
    module, _, name = path.partition(":")
    owner = objects[path] if path in objects else getattr(importlib.import_module(module), name)
    assert list(breaks(owner, MEMBERS[path])) == []


def test_each_kind_of_break_is_noticed():
    class Changed:
        WORDS = ("lay", "next")
        MORE_WORDS = ("next", "lay")

        def renamed(seat): ...
        def demanding(square, seat): ...
        def grown(square, seat=0): ...

    square = {"arguments": ["square"]}
    offered = {"WORDS": ["next"], "MORE_WORDS": ["next"], "lost": None}
    offered |= {"renamed": square, "demanding": square, "grown": square}
    broken = [complaint.split()[0] for complaint in breaks(Changed, offered)]
    assert broken == ["WORDS", "lost", "renamed", "demanding"]

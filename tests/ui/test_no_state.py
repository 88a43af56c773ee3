"""No screen can reach a game's state. import-linter keeps its types and `peek` out of game/ui/."""

import ast
from collections.abc import Mapping
from pathlib import Path

import pytest

import game.ui
from game.engine.clues import Clues
from game.engine.puzzler import Puzzler
from game.table.peeking import peek
from game.table.saved import Saved
from tests.support.ui.tables import Case, Night, Tour


def in_reach(start):
    """All that public attributes lead to among our own objects, and what those hold."""
    found, queue = {id(start): start}, [start]
    for thing in queue:
        if isinstance(thing, Mapping):
            parts = list(thing.values())
        elif isinstance(thing, tuple | list | set | frozenset):
            parts = list(thing)
        elif (
            type(thing).__module__.startswith(("game.table", "game.engine", "game.storage")) or thing is start
        ):
            parts = [getattr(thing, name, None) for name in dir(thing) if not name.startswith("_")]
        else:
            parts = []
        for part in parts:
            if id(part) not in found:
                found[id(part)] = part
                queue.append(part)
    return queue


@pytest.mark.parametrize("arrange", [lambda: Tour().arrive(), lambda: Case().search(), Night])
def test_nothing_public_leads_from_a_context_or_its_table_to_a_secret(driver, arrange):
    context = driver.open(arrange()).context
    secret = (type(peek(context.table).state), Saved, Clues, Puzzler)
    assert any(thing is context.table for thing in in_reach(context))
    assert [thing for thing in in_reach(context) if isinstance(thing, secret)] == []


@pytest.mark.slow
def test_no_screen_uses_a_private_name_of_a_table(driver):
    table = driver.open(Night()).context.table
    private = {name for name in dir(table) if name.startswith("_") and not name.startswith("__")}
    assert "_state" in private
    uses = [
        f"{file.name}: {ast.unparse(node)}"
        for file in Path(game.ui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in private and ast.unparse(node.value) != "self"
    ]
    assert uses == []

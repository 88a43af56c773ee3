"""Every sentence in the source is a message, and every message is in the catalogue."""

import ast
from functools import cache
from string import Formatter

import pytest

from tests.support import bypass
from tools import catalogue

GAME = bypass.ROOT / "game"
FOR_PROGRAMMERS = (
    "cli.py",
    "commands/edition_",
    "commands/self_test.py",
    "commands/simulate.py",
    "selftest/",
)
FILES = [
    file
    for file in sorted(GAME.rglob("*.py"))
    if not file.relative_to(GAME).as_posix().startswith(FOR_PROGRAMMERS)
]
collected = cache(catalogue.collect)


def calls():
    for file in FILES:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in bypass.MESSAGES and node.args:
                yield f"{file.name}:{node.lineno}", node


@pytest.mark.slow
def test_no_sentence_in_the_source_bypasses_it():
    assert [found for file in FILES for found in bypass.in_source(file)] == []


def test_a_sentence_that_does_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(bypass, "ROOT", tmp_path)
    lines = ('say(tr("Well done."))', 'say("Well done.")', 'say(tr(f"{who} rolled high."))', 'say("Done")')
    (file := tmp_path / "screen.py").write_text("\n".join(lines))
    assert [found.split(":")[1] for found in bypass.in_source(file)] == ["2", "3", "4"]


@pytest.mark.slow
def test_the_files_are_up_to_date():
    files = catalogue.files(collected(), catalogue.translations())
    stale = [str(path) for path, data in files.items() if path.read_bytes() != data]
    assert not stale, "Run `python -m tools.catalogue`."


@pytest.mark.slow
def test_the_extractor_has_passed_over_no_message():
    known = {one.id if isinstance(one.id, str) else one.id[0] for one in collected()}
    texts = ((where, call.args[call.func.id == "tr_in"]) for where, call in calls())
    assert [
        where for where, text in texts if isinstance(text, ast.Constant) and text.value not in known
    ] == []


@pytest.mark.slow
def test_every_field_of_a_message_has_a_name_and_is_given():
    """Or a message that is seldom shown would raise in a family's game."""
    faults = []
    for where, call in calls():
        texts = [text.value for text in call.args[:2] if isinstance(text, ast.Constant)]
        fields = {field for text in texts for _, field, _, _ in Formatter().parse(str(text))} - {None}
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if call.func.id == "tr_n" else set())
        filled_later = call.func.id == "msg" or None in given
        if not all(map(str.isidentifier, fields)) or not (filled_later or fields <= given):
            faults.append(where)
    assert faults == []


@pytest.mark.parametrize("message", ["Roll", "{name} rolled {face:cap}.", "Shh", "Only {name} may look"])
def test_pseudo_is_a_third_longer_has_no_plain_vowel_and_keeps_the_fields(message):
    made = catalogue.pseudo(message)
    assert catalogue.FIELD.findall(made) == catalogue.FIELD.findall(message)
    words, before = (catalogue.FIELD.sub("", text) for text in (made, message))
    assert len(words) >= len(before) * 4 / 3
    assert not bypass.PLAIN_VOWEL.search(words)

"""`check` tells a translator what is wrong in a language's folder."""

import pytest

from game.cli import main
from game.puzzlers import languages
from game.puzzlers.language_check import adaptation_faults, theme_faults, vocabulary_faults
from tests.support.puzzlers.cards import card

WORDS = languages.words_file("en", "generators").read_text(encoding="utf-8")
PACK = """format = 1
[[puzzler]]
title = "{title}"
kind = "riddle"
level = "child"
question = "{title}?"
answers = ["{answer}"]
hints = ["{hint}"]
"""


@pytest.fixture
def german(tmp_path, own_puzzlers_in):
    """An empty folder for it."""
    own_puzzlers_in(tmp_path)
    (tmp_path / "de" / "words").mkdir(parents=True)
    return tmp_path / "de"


def test_the_english_words_have_no_fault():
    assert vocabulary_faults("en") + theme_faults("en") == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("frog", "löwe", "'löwe' must have 4 to 5 letters, all from a to z"),
        ("scorpion", "scorpions", "'scorpions' must have 7 to 8 letters"),
        ("frog", "bump", "'bump' has a rude word in it"),
        ('"ghost butler nanny vicar groom"', '""', "'' must have 4 to 6 letters"),
        ("[[family]]", "[[expert]]", "missing required field `family`"),
        ("fillers =", "fillers", "cannot be read"),
    ],
)
def test_a_fault_in_a_word_list_is_named_with_its_file(german, old, new, fault):
    (file := german / "words" / "generators.toml").write_text(WORDS.replace(old, new), encoding="utf-8")
    [found] = vocabulary_faults("de")
    assert found.startswith(str(file))
    assert fault in found


def test_a_level_with_too_few_words_is_named(german):
    text = WORDS.replace("[[family]]", "[[expert]]") + '[[family]]\nhint = "Bread."\nwords = "muffin"'
    (german / "words" / "generators.toml").write_text(text, encoding="utf-8")
    assert sum("`family` needs 10 words" in fault for fault in vocabulary_faults("de")) == 3


def test_a_theme_that_english_lacks_is_named(german):
    (german / "words" / "themes.toml").write_text('[keller]\nrooms = "keller"')
    assert ["`keller`" in fault for fault in theme_faults("de")] == [True]


def test_a_judges_file_that_cannot_be_read_is_named(german, capsys):
    (file := german / "words" / "judge.toml").write_text("[spelling")
    assert main(["check", str(german)]) == 1
    assert str(file) in capsys.readouterr().err


def test_a_card_adapts_an_english_one_that_no_other_does():
    cards = [card(title=title, adapts=adapts) for title, adapts in ("aA", "bA", "cB", "dZ", ("e", ""))]
    found = adaptation_faults(cards, [card(title="A"), card(title="B")])
    assert [fault[:3] for fault in found] == ["'a'", "'b'", "'d'"]


@pytest.mark.parametrize("place", ["", "de", "de/pack.toml"])
def test_a_mistake_in_a_language_fails_the_check_of_its_folder_and_of_the_whole(
    german, place, monkeypatch, capsys
):
    monkeypatch.setattr("game.commands.check.MAKERS", ())
    (german.parent / "pack.toml").write_text(PACK.format(title="Wax", answer="candle", hint="It burns."))
    (german / "pack.toml").write_text(PACK.format(title="Wachs", answer="Kerze", hint="Eine Kerze."))
    assert main(["check", str(german.parent / place)]) == 1
    out, err = capsys.readouterr()
    assert "'Wachs': the answer 'Kerze' shows in Hint 1" in err
    assert out.count("1 Puzzler\n") == (1 if place else 2)

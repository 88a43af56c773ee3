import re

import pytest

from game.engine.puzzler import READING_LEVELS, Level
from game.puzzlers.generators.vocabulary import entries, is_polite, rude_words

WORDS = [word for level in READING_LEVELS for word, _ in entries(level)]


@pytest.mark.parametrize(
    ("level", "lengths"), [(Level.CHILD, "4,5"), (Level.FAMILY, "6,7"), (Level.EXPERT, "7,8")]
)
def test_words_grow_with_the_level(level, lengths):
    assert len(entries(level)) >= 60
    assert [word for word, _ in entries(level) if not re.fullmatch(f"[A-Z]{{{lengths}}}", word)] == []


def test_no_word_is_listed_twice():
    assert len(set(WORDS)) == len(WORDS)


def test_no_word_hides_a_rude_one():
    assert [word for word in WORDS if not is_polite(word)] == []


@pytest.mark.parametrize("level", READING_LEVELS)
def test_no_clue_holds_its_own_word(level):
    assert [word for word, clue in entries(level) if word.lower() in clue] == []


@pytest.mark.parametrize("disguise", ["{}", "QZ{}QZ", "  {}!"])
def test_a_rude_word_is_found_forwards_and_backwards_among_other_letters(disguise):
    for word in rude_words("en"):
        assert not is_polite(disguise.format(word.upper()))
        assert not is_polite(disguise.format(word[::-1]))


def test_spaces_do_not_hide_a_rude_word():
    assert not is_polite("B U M")


@pytest.mark.parametrize("text", ["", "NOHMPTA", "lantern", "UB"])
def test_harmless_letters_pass(text):
    assert is_polite(text)

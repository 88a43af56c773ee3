import pytest

from game.puzzlers.generators.vocabulary import RUDE, is_polite


@pytest.mark.parametrize("disguise", ["{}", "QZ{}QZ", "  {}!"])
def test_a_rude_word_is_found_forwards_and_backwards_among_other_letters(disguise):
    for word in RUDE:
        assert not is_polite(disguise.format(word.upper()))
        assert not is_polite(disguise.format(word[::-1]))


def test_spaces_do_not_hide_a_rude_word():
    assert not is_polite("B U M")


@pytest.mark.parametrize("text", ["", "NOHMPTA", "lantern", "UB"])
def test_harmless_letters_pass(text):
    assert is_polite(text)

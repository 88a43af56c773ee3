"""Rewording for the ear puts no English into another language."""

import pytest
from msgspec.structs import replace

from game.i18n.messages import in_language, tr, tr_n
from game.puzzlers.ear.cards import spelt_question, spoken_choice, spoken_question
from game.puzzlers.ear.rewording import for_the_ear
from tests.support.engine.tables import RIDDLE

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Um 3:05 Uhr, im August 1905, kam Napoleon III mit 2,50 € in die USA."),
        ("es", "Si A es mayor, en el siglo XIX, a las 3:00."),
        ("fr", "Louis XIV, 1914"),
    ],
)
def test_times_years_and_monarchs_are_left_to_the_voice(language, text):
    with in_language(language):
        assert for_the_ear(text) == text


def test_a_word_in_capitals_is_said_and_a_jumble_is_spelt():
    with in_language("de"):
        assert for_the_ear("BÄR und RÄBZ") == "bär und R, Ä, B, Z"
        assert for_the_ear("12 : 3") == f"12 {tr('divided by')} 3"
    with in_language("fr"):
        assert for_the_ear("ŒUF", spelling=True) == "œuf (Œ, U, F)"


def test_a_card_is_worded_in_its_own_language_whatever_the_tables():
    card = replace(RIDDLE, question="Was ist um 3:05 ÜBEL? (6)", language="de")
    with in_language("de"):
        count = tr_n("{count} letter", "{count} letters", 6)
    assert spoken_question(card) == f"Was ist um 3:05 übel (Ü, B, E, L)? {count}."
    assert spelt_question(card) == "Ü, B, E, L."
    assert spoken_choice(card, "süß") == "süß (S, Ü, ß)"

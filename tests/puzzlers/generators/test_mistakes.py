"""The wrong answers that generators give computer players to say."""

import re
from contextlib import nullcontext

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level
from game.puzzlers.answers import accepts
from game.puzzlers.generators import GENERATORS
from game.puzzlers.generators.clocks.mirrors import what_time
from game.puzzlers.generators.mistakes import decoys_from, lookalikes, wrong_numbers
from game.puzzlers.generators.vocabulary import entries, is_polite
from tests.support import bypass
from tests.support.long_run import GAMES


def form(answer):
    """What is left when each number and each word is made alike."""
    return re.sub(r"[^\s\d,;:]+", "a", re.sub(r"\d+", "0", answer))


@pytest.mark.parametrize("language", [nullcontext, bypass.in_pseudo], ids=["english", "pseudo"])
@pytest.mark.parametrize("maker", GENERATORS, ids=lambda maker: maker.name)
def test_a_typed_card_has_wrong_answers_that_look_like_its_right_one(maker, language):
    with language():
        cards = [maker.make(level, Chance(seed)) for level in maker.levels for seed in range(GAMES)]
    for card in cards:
        assert len(set(card.decoys)) == len(card.decoys)
        assert len(card.decoys) in ((0,) if card.choices else (2, 3))
        for decoy in card.decoys:
            assert not accepts(decoy, card.answers, exact_spelling=card.exact_spelling)
            assert form(decoy) == form(card.answers[0])


def test_a_mistake_that_comes_out_right_or_repeats_is_passed_over():
    assert decoys_from(["7", "twelve", "7", "8", "9", "10"], ["12"]) == ("7", "8", "9")


def test_slips_in_adding_make_up_the_count_and_none_is_below_one():
    assert wrong_numbers(12, [24, 12, -3]) == ("24", "13", "11")
    assert wrong_numbers(1, [0]) == ("2", "3", "4")


def test_one_decoy_for_a_fast_or_slow_clock_corrects_it_the_wrong_way():
    def minutes(time):
        hour, minute = time.split(":")
        return int(hour) * 60 + int(minute)

    for seed in range(GAMES):
        card = what_time(Level.FAMILY, Chance(seed))
        error, way = re.search(r"(\d+) minutes (fast|slow)", card.question).groups()
        doubled = 2 * int(error) * (1 if way == "fast" else -1)
        assert (minutes(card.answers[0]) + doubled) % 720 in [minutes(one) % 720 for one in card.decoys]


@pytest.mark.parametrize("level", READING_LEVELS)
def test_every_hidden_word_has_three_polite_lookalikes(level):
    for word, _ in entries(level):
        others = lookalikes(word)
        assert len(set(others) - {word}) == 3
        assert all(len(other) == len(word) and is_polite(other) for other in others)
        assert len(set(others[0]) & set(word)) >= len(set(word)) / 2

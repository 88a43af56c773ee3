from copy import copy
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level
from game.puzzlers.decks import Deck, key
from tests.support.puzzlers.cards import OURS, card

SEEDS = st.integers(0, 10**6)
LEVELS = st.sampled_from(READING_LEVELS)


def deal(deck, level, count):
    return [deck.draw(level) for _ in range(count)]


def at(level):
    return {puzzler for puzzler in OURS if puzzler.level == level}


@pytest.mark.slow
@given(SEEDS, LEVELS)
def test_a_level_is_used_up_before_any_comes_back_and_no_kind_runs_twice(seed, level):
    dealt = deal(Deck(OURS, Chance(seed)), level, len(at(level)))
    assert set(dealt) == at(level)
    assert all(one.kind != other.kind for one, other in pairwise(dealt))


@given(SEEDS, st.lists(LEVELS, max_size=12))
def test_kinds_are_mixed_across_levels_too(seed, levels):
    deck = Deck(OURS, Chance(seed))
    assert all(one.kind != other.kind for one, other in pairwise(map(deck.draw, levels)))


@given(SEEDS)
def test_a_plentiful_kind_is_spread_out_rather_than_left_for_last(seed):
    kinds = ["riddle", "logic", "riddle", "trivia", "riddle", "logic", "riddle"]
    deck = Deck([card(kind=kind, question=f"Door {door}?") for door, kind in enumerate(kinds)], Chance(seed))
    assert [puzzler.kind for puzzler in deal(deck, Level.FAMILY, 7)][::2] == ["riddle"] * 4


@pytest.mark.slow
@given(SEEDS)
def test_half_a_level_passes_before_a_puzzler_is_met_again(seed):
    dealt = deal(Deck(OURS, Chance(seed)), Level.CHILD, 70)
    half = len(at(Level.CHILD)) // 2
    assert all(puzzler not in dealt[place + 1 : place + 1 + half] for place, puzzler in enumerate(dealt))


@pytest.mark.slow
@given(SEEDS, st.integers(0, 45))
def test_a_deck_rebuilt_from_what_was_seen_goes_on_alike(seed, count):
    chance = Chance(seed)
    deck = Deck(OURS, chance)
    deal(deck, Level.EXPERT, count)
    rebuilt = Deck(OURS, copy(chance), seen=("unknown", *deck.seen))
    assert rebuilt.seen == deck.seen
    assert deal(rebuilt, Level.EXPERT, 15) == deal(deck, Level.EXPERT, 15)


def test_seeds_deal_differently():
    assert deal(Deck(OURS, Chance(1)), Level.CHILD, 5) != deal(Deck(OURS, Chance(2)), Level.CHILD, 5)


@pytest.mark.parametrize(
    ("held", "asked", "given"),
    [
        ((Level.FAMILY, Level.EXPERT), Level.CHILD, Level.FAMILY),
        ((Level.CHILD, Level.FAMILY), Level.EXPERT, Level.FAMILY),
        ((Level.CHILD, Level.EXPERT), Level.FAMILY, Level.CHILD),
    ],
)
def test_an_empty_level_falls_back_to_the_nearest_and_easier(held, asked, given):
    deck = Deck([puzzler for puzzler in OURS if puzzler.level in held], Chance(1))
    assert deck.draw(asked).level == given


def test_a_deck_of_one_never_runs_out():
    assert deal(Deck([card()], Chance(1)), Level.CHILD, 3) == [card()] * 3


def test_a_deck_of_none_is_refused():
    with pytest.raises(ValueError, match="at least one Puzzler"):
        Deck([], Chance(1))


def test_a_key_survives_small_edits_but_not_a_new_question():
    assert key(card()) == key(card(title="Drips", hints=(), question="What weeps on the MANTELPIECE"))
    assert key(card()) != key(card(question="What drips?"))

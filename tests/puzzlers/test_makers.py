"""What must hold for every generator and toy: its stored name, and that it works in another language."""

import re
from inspect import getmodule

import pytest

from game.engine.chance import Chance
from game.engine.figure import Words
from game.engine.puzzler import READING_LEVELS
from game.engine.tour.soundness import check_tour
from game.puzzlers.answers import accepts, other_wordings
from game.puzzlers.dealer import AS_WRITTEN
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS, position_of, solution_of
from tests.support import bypass
from tests.support.engine.tables import TourTable

SEEDS = 4
STORED_NAMES = {
    *("bell_pulls", "bottles", "candles", "cipher", "clocks", "cubes"),
    *("gears", "liars", "scales", "seating", "shadows", "staircase"),
    *("counting", "matching", "silhouettes", "odd_one_out"),
    *("what_comes_next", "vanished", "stars", "punched_paper"),
    *("cake", "knights", "maze", "portrait", "queens", "snuffer"),
}
MAKERS = (*GENERATORS, *TOYS)


def test_the_names_that_saves_hold_are_all_there_and_each_is_one_makers():
    names = [maker.name for maker in MAKERS]
    assert set(names) >= STORED_NAMES
    assert len(set(names)) == len(names)


def logic(card):
    """All of a card that is not wording."""
    figures = filter(None, (card.figure, card.answer_figure))
    marks = [mark for figure in figures for mark in figure.marks if not isinstance(mark, Words)]
    if any(getattr(mark, "name", "") == "parlour/name-card.png" for mark in marks):
        # Those are cut to fit their names, and the animals make room for them.
        marks = [(mark.name, mark.height) for mark in marks]
    return marks, card.hands_on, [choice in card.answers for choice in card.choices]


def texts(card):
    yield from (card.title, card.question, card.explanation, *card.hints, *card.choices)
    yield from (card.answers[0], *other_wordings(card.answers))
    figures = [*filter(None, (card.figure, card.answer_figure))]
    if card.hands_on:
        way = solution_of(card.hands_on)
        for position in (position_of(card.hands_on, moves) for moves in ((), way[:1], way)):
            figures.append(position.figure)
            yield from position.lines
            yield from (text for one in position.targets for text in (one.by_click, one.by_key("X")))
    yield from (mark.text for figure in figures for mark in figure.marks if isinstance(mark, Words))


@pytest.mark.parametrize("maker", MAKERS, ids=lambda maker: maker.name)
def test_it_is_dealt_at_the_levels_that_its_module_names(maker):
    assert tuple(maker.levels) == tuple(getattr(getmodule(maker.make), "LEVELS", READING_LEVELS))
    assert [maker.make(level, Chance(0)).level for level in maker.levels] == list(maker.levels)


@pytest.mark.parametrize(
    ("maker", "level"),
    [
        pytest.param(one, level, id=f"{one.name}-{level.name.lower()}")
        for one in MAKERS
        for level in one.levels
    ],
)
def test_in_another_language_it_is_the_same_puzzler_in_other_words(maker, level):
    for seed in range(SEEDS):
        english = maker.make(level, Chance(seed))
        with bypass.in_pseudo():
            card = maker.make(level, Chance(seed))
            said = list(texts(card))
        assert logic(card) == logic(english)
        check_tour(TourTable().arrive(card).state)
        assert accepts(card.answers[0], card.answers, exact_spelling=card.exact_spelling)
        if card.choices:
            assert len(set(card.choices)) == len(card.choices)
            assert sum(choice in card.answers for choice in card.choices) == 1
        assert {one.choice for one in card.figure.pictured} <= set(card.choices)
        # Hidden words, in the clear or in cipher, are content. So is the name of a square.
        capitals = {word for text in said for word in re.findall(r"\b[A-Z][A-Z\d]+\b", text)}
        assert bypass.on_screen(said, {AS_WRITTEN, *capitals}) == set()

"""What must hold for every Puzzler drawn with the `playroom` set of pictures."""

from itertools import combinations

import pytest

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Line, Patch, drawable
from game.engine.puzzler import Level
from game.puzzlers.generators import GENERATORS
from tests.support.puzzlers.parlour import assert_fit_for_the_card, made, words
from tests.support.puzzlers.playroom import PLAYROOM, offers, scene
from tests.support.puzzlers.variety import is_varied

MAKERS = [maker for maker in GENERATORS if maker.name in PLAYROOM]
FOR_LITTLE_ONES = [maker for maker in MAKERS if Level.LITTLE_ONE in maker.levels]
everywhere = pytest.mark.parametrize(
    ("make", "level"),
    [
        pytest.param(one.make, level, id=f"{one.name}-{level.name.lower()}")
        for one in MAKERS
        for level in one.levels
    ],
)


@pytest.mark.slow
@everywhere
def test_a_seed_gives_one_puzzler_that_fits_the_card(make, level):
    assert_fit_for_the_card(make, level)
    for card in made(make, level):
        for figure in (card.figure, card.answer_figure):
            assert drawable(figure)
            for mark in figure.marks:
                points = mark.points if isinstance(mark, Line | Patch) else [(mark.x, mark.y)]
                assert all(10 <= x <= WIDTH - 10 and 10 <= y <= figure.height - 10 for x, y in points)


@pytest.mark.slow
@everywhere
def test_each_level_has_a_thousand_different_puzzlers(make, level):
    """The same choices in another order do not make another Puzzler."""

    def substance(card):
        return card.question, tuple(scene(card)), frozenset(map(tuple, offers(card).values()))

    assert is_varied(make, level, substance, in_full=(make, level) == (MAKERS[0].make, MAKERS[0].levels[0]))


@pytest.mark.slow
@everywhere
def test_the_right_choice_may_be_any_of_them(make, level):
    dealt = [make(level, Chance(seed)) for seed in range(60)]
    places = {card.choices.index(card.answers[0]) for card in dealt if card.choices}
    assert places == set(range(max(len(card.choices) for card in dealt)))


def test_six_serve_a_little_one():
    assert len(FOR_LITTLE_ONES) >= 6


@pytest.mark.parametrize("maker", FOR_LITTLE_ONES, ids=lambda maker: maker.name)
def test_a_little_one_has_large_pictures_to_point_at_and_nothing_to_read(maker):
    for card in made(maker.make, Level.LITTLE_ONE):
        parts = card.figure.pictured
        assert [part.choice for part in parts] == list(card.choices) != []
        assert all(min(part.width, part.height) >= 150 for part in parts)
        for a, b in combinations(parts, 2):
            assert max(abs(a.x - b.x) - a.width, abs(a.y - b.y) - a.height) >= 24
        assert all(
            text.text == "?" or text.text.isdigit() for text in words(card.figure) + words(card.answer_figure)
        )

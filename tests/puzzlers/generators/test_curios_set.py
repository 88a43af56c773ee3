"""What must hold for every Puzzler drawn with the `curios` set of pictures."""

from itertools import combinations

import pytest

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Line, Patch, Sprite, Words
from game.engine.puzzler import READING_LEVELS
from game.paths import ASSETS
from game.puzzlers.check import faults
from game.puzzlers.generators import bell_pulls, candles, cipher, clocks, cubes, gears
from tests.support.puzzlers.figure_reader import dealt, writings
from tests.support.puzzlers.variety import is_varied

MARGIN = 12
every_generator = pytest.mark.parametrize("generator", [bell_pulls, candles, cipher, clocks, cubes, gears])
every_level = pytest.mark.parametrize("level", READING_LEVELS)


def figures(generator, level):
    return [figure for card in dealt(generator, level) for figure in (card.figure, card.answer_figure)]


def substance(card):
    """The card without the chance wobbles of its layout."""
    sprites = [mark for mark in card.figure.marks if isinstance(mark, Sprite)]
    shown = tuple((mark.name, mark.turn if "hand" in mark.name else mark.height) for mark in sprites)
    return card.question, card.answers, shown, tuple(mark.text for mark in writings(card.figure))


@every_generator
@every_level
def test_the_words_fit_the_card_and_give_nothing_away(generator, level):
    for card in dealt(generator, level):
        assert faults([card]) == []
        assert (card.kind, card.level) == ("picture", level)
        assert len(card.question) <= 150
        assert card.question.count("\n") <= 1
        assert len(card.hints) >= 2
        assert max(map(len, card.hints)) <= 80
        assert 0 < len(card.explanation) <= 150


@every_generator
@every_level
def test_every_mark_is_inside_the_frame(generator, level):
    for figure in figures(generator, level):
        assert len(figure.marks) < 150
        for mark in figure.marks:
            if isinstance(mark, Line | Patch):
                points = mark.points
            else:
                # The rim of a glow is clear, and a turned picture leaves its corners empty.
                reach = 0 if isinstance(mark, Sprite) and (mark.turn or "glow" in mark.name) else 0.5
                points = [(mark.x + way * mark.width, mark.y + way * mark.height) for way in (-reach, reach)]
            assert all(
                MARGIN <= x <= WIDTH - MARGIN and MARGIN <= y <= figure.height - MARGIN for x, y in points
            ), mark


@every_generator
@every_level
def test_writing_is_large_and_never_overlaps(generator, level):
    for figure in figures(generator, level):
        words = [mark for mark in figure.marks if isinstance(mark, Words)]
        assert all(mark.size >= 26 for mark in words)
        for a, b in combinations(words, 2):
            assert 2 * abs(a.x - b.x) >= a.width + b.width or 2 * abs(a.y - b.y) >= a.height + b.height


@every_generator
def test_every_picture_exists(generator):
    shown = [figure for level in READING_LEVELS for figure in figures(generator, level)]
    names = {mark.name for figure in shown for mark in figure.marks if isinstance(mark, Sprite)}
    names |= {figure.backdrop for figure in shown}
    assert [name for name in names if not (ASSETS / "pictures" / name).is_file()] == []


@every_generator
@every_level
def test_a_seed_always_gives_the_same_puzzler(generator, level):
    assert generator.make(level, Chance(3)) == dealt(generator, level)[3]


@pytest.mark.slow
@every_generator
@every_level
def test_there_are_a_thousand_different_puzzlers(generator, level):
    assert is_varied(generator.make, level, substance, in_full=generator is clocks)

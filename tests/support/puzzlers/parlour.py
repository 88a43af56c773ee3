"""Reading the parlour's figures as a player would, and what all its Puzzlers must satisfy."""

from functools import cache
from itertools import combinations
from pathlib import PurePosixPath

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Sprite, Words
from game.paths import ASSETS
from game.puzzlers.check import faults
from tests.support.long_run import GAMES

MARGIN = 12


@cache
def made(make, level):
    return [make(level, Chance(seed)) for seed in range(GAMES * 3)]


def name_of(sprite):
    return PurePosixPath(sprite.name).stem


def sprites(figure, *names):
    return [mark for mark in figure.marks if isinstance(mark, Sprite) and name_of(mark) in names]


def words(figure):
    return [mark for mark in figure.marks if isinstance(mark, Words)]


def within(marks, x, y, reach_x, reach_y):
    return [mark for mark in marks if abs(mark.x - x) < reach_x and abs(mark.y - y) < reach_y]


def assert_fit_for_the_card(make, level):
    for seed, puzzler in enumerate(made(make, level)):
        assert puzzler == make(level, Chance(seed))
        assert puzzler.level is level
        assert faults([puzzler]) == []
        assert len(puzzler.question) <= 150
        assert puzzler.question.count("\n") <= 1
        assert 2 <= len(puzzler.hints) <= 3
        assert max(map(len, puzzler.hints)) <= 80
        assert 0 < len(puzzler.explanation) <= 150
        _assert_legible(puzzler.figure)
        _assert_legible(puzzler.answer_figure)


def _assert_legible(figure):
    assert len(figure.marks) < 150
    for name in {figure.backdrop, *(mark.name for mark in figure.marks if isinstance(mark, Sprite))}:
        assert (ASSETS / "pictures" / name).is_file()
    for text in words(figure):
        assert text.size >= 26
        assert MARGIN <= text.x - text.width / 2 < text.x + text.width / 2 <= WIDTH - MARGIN
        assert MARGIN <= text.y - text.height / 2 < text.y + text.height / 2 <= figure.height - MARGIN
    for a, b in combinations(words(figure), 2):
        assert not within([a], b.x, b.y, (a.width + b.width) / 2, (a.height + b.height) / 2)

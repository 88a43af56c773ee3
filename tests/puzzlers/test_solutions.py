"""Each logic and numbers Puzzler is solved again by trying every case, and has one answer: its own.

A solver is given the numbers that its question mentions, in order, and yields every answer that fits.
"""

import re
from collections import Counter
from importlib import import_module
from pkgutil import iter_modules

import pytest

from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.judge.numbers import in_figures
from game.puzzlers.judge.words import words_in
from tests.support.puzzlers import solutions
from tests.support.puzzlers.cards import IN_WORDS

SOLVABLE = [puzzler for puzzler in IN_WORDS if puzzler.kind in ("logic", "numbers")]
MODULES = [import_module(f"{solutions.__name__}.{found.name}") for found in iter_modules(solutions.__path__)]
SOLVERS = {title: solver for module in MODULES for title, solver in getattr(module, "SOLVERS", {}).items()}


@pytest.mark.parametrize("puzzler", SOLVABLE, ids=lambda puzzler: puzzler.title)
def test_the_answer_is_the_only_one_that_fits(puzzler):
    phrases = re.split(r"[.,]\s", puzzler.question)
    english = lexicon_of("en")
    said = (word for phrase in phrases for word in in_figures(words_in(phrase, english), english))
    numbers = [int(word) for word in said if word.isdigit()]
    assert {str(answer) for answer in SOLVERS[puzzler.title](*numbers)} == {puzzler.answers[0]}


def test_no_solver_outlives_its_puzzler():
    assert SOLVERS.keys() - {puzzler.title for puzzler in SOLVABLE} == set()


def test_no_two_of_a_level_share_an_answer():
    uses = Counter((puzzler.level, puzzler.answers[0]) for puzzler in SOLVABLE)
    assert [answer for answer in uses if uses[answer] > 1] == []

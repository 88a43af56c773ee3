import re
from itertools import permutations

import pytest

from game.engine.puzzler import READING_LEVELS, Level
from game.puzzlers.answers import accepts
from game.puzzlers.generators.seating import make
from game.puzzlers.generators.things import ANIMALS
from tests.support.puzzlers.parlour import made, words


def holds(note, order):
    a, *others = (order.index(name) + 1 for name in re.findall(r"[A-Z]\w+", note))
    b = others[0] if others else 0
    said = re.sub(r"[A-Z]\w+", "X", note).removeprefix("X is ").removesuffix(".")
    meanings = {
        "next to X": abs(a - b) == 1,
        "just left of X": b - a == 1,
        "further left than X": a < b,
        "two chairs from X": abs(a - b) == 2,
        "at one end": a in (1, len(order)),
        "at neither end": a not in (1, len(order)),
        "in an odd chair": a in (1, 3, 5),
        "in the last chair": a == len(order),
    } | {f"in chair {chair}": a == chair for chair in range(1, 6)}
    return meanings[said.removeprefix("not ")] != said.startswith("not ")


def read(figure):
    texts = [text.text for text in sorted(words(figure), key=lambda text: text.x)]
    return [text for text in texts if text in ANIMALS.values()], [
        text for text in texts if text.endswith(".")
    ]


def orders(diners, notes):
    return (list(order) for order in permutations(diners) if all(holds(note, order) for note in notes))


@pytest.mark.parametrize("level", READING_LEVELS)
def test_one_order_fits_the_notes_and_it_gives_the_answer_and_the_hints(level):
    for puzzler in made(make, level):
        (order,) = orders(*read(puzzler.figure))
        chair = re.search(r"in chair (\d)", puzzler.question)
        assert re.findall(r"[A-Z]\w+", puzzler.answers[0]) == ([order[int(chair[1]) - 1]] if chair else order)
        assert read(puzzler.answer_figure)[0] == order
        assert all(holds(hint, order) for hint in puzzler.hints[1:])


@pytest.mark.parametrize("level", READING_LEVELS)
def test_no_note_can_be_spared(level):
    for puzzler in made(make, level):
        diners, notes = read(puzzler.figure)
        for spared in notes:
            assert len(list(orders(diners, [note for note in notes if note != spared]))) > 1


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["{} {} {} {} {}", "{}, {}, {}, {} and {}."])
def test_an_expert_must_give_the_one_order_of_120(typed):
    for puzzler in made(make, Level.EXPERT)[:3]:
        diners, notes = read(puzzler.figure)
        accepted = [list(one) for one in permutations(diners) if accepts(typed.format(*one), puzzler.answers)]
        assert accepted == list(orders(diners, notes))

"""The grid, the proofs and the stepwise solver, each held against brute force."""

import pytest

from game.engine.chance import Chance
from game.engine.mystery.clues import Alibi, Apart, EitherOr, Together, check_clue
from game.engine.mystery.grid import (
    DEED,
    SORTS,
    GridMark,
    cell,
    cells,
    cross,
    headings,
    headings_of,
    implied,
    opposite,
    tick,
)
from game.engine.mystery.premise import Difficulty
from game.engine.mystery.proof import possible_solutions, proved_marks, proves, refutes, worlds_of
from game.engine.mystery.solver import Technique, chain, grade, next_inference
from tests.support.engine.mysteries import FORMS, answers, example, made, premise_of, worlds
from tests.support.long_run import GAMES

SEEDS = range(max(10, GAMES // 5))
PREMISE = premise_of()
(COOK, BUTLER, MAID, GARDENER), (CRYPT, DINING_ROOM, KITCHEN, STUDY), (LANTERN, UMBRELLA, TEAPOT, BROOM) = (
    headings(4, sort) for sort in SORTS
)
each_difficulty = pytest.mark.parametrize("difficulty", Difficulty)


def forced(premise, fitting):
    marks = (GridMark(at, yes) for at in cells(premise) for yes in (True, False))
    return {mark for mark in marks if all(world.agrees(mark) for world in fitting)}


def answer_marks(mystery):
    return {tick(part, DEED) for part in headings_of(mystery.premise, mystery.solution)}


def test_the_grid_has_each_pair_of_headings_once():
    assert len(set(cells(PREMISE))) == 3 * 16 + 3 * 4
    assert cell(DEED, COOK) == cell(COOK, DEED) in cells(PREMISE)


def test_a_tick_crosses_its_row_and_column():
    row = {cross(COOK, room) for room in (DINING_ROOM, KITCHEN, STUDY)}
    column = {cross(suspect, CRYPT) for suspect in (BUTLER, MAID, GARDENER)}
    assert set(implied(PREMISE, [tick(COOK, CRYPT)])) == row | column


def test_a_last_blank_is_a_tick_and_links_carry_across():
    marks = [cross(DEED, one) for one in (BUTLER, MAID, GARDENER)] + [tick(COOK, CRYPT), cross(CRYPT, BROOM)]
    assert {tick(COOK, DEED), tick(CRYPT, DEED), cross(COOK, BROOM), cross(BROOM, DEED)} <= set(
        implied(PREMISE, marks)
    )


def test_marks_that_contradict_each_other_fill_no_cell_twice():
    chance = Chance(1)
    for _ in range(50):
        marks = [GridMark(at, not chance.below(3)) for at in chance.shuffled(cells(PREMISE))[:15]]
        filled = [mark.cell for mark in (*marks, *implied(PREMISE, marks))]
        assert len(filled) == len(set(filled))


@pytest.mark.parametrize(("kind", "shape"), FORMS, ids=lambda one: getattr(one, "__name__", None))
def test_each_form_of_clue_means_what_brute_force_takes_it_to(kind, shape):
    clue = example(kind, shape)
    check_clue(PREMISE, clue)
    fitting = list(worlds(PREMISE, [clue]))
    assert 0 < worlds_of(PREMISE, clue).bit_count() == len(fitting) < 4 * 24 * 24
    assert set(proved_marks(PREMISE, [clue])) == forced(PREMISE, fitting)


def test_a_mark_is_proved_or_refuted_or_open():
    clues = [EitherOr((COOK, CRYPT, STUDY)), Together((MAID, STUDY))]
    assert proves(PREMISE, clues, tick(COOK, CRYPT))
    assert refutes(PREMISE, clues, cross(COOK, CRYPT))
    assert not proves(PREMISE, clues[:1], tick(COOK, CRYPT))
    assert not refutes(PREMISE, clues[:1], tick(COOK, CRYPT))


@pytest.mark.slow
@each_difficulty
def test_some_of_the_clues_prove_just_what_brute_force_finds(difficulty):
    for seed in SEEDS[:20]:
        mystery = made(difficulty, seed)
        premise, clues = mystery.premise, mystery.clues[: -1 - seed % 4]
        assert set(proved_marks(premise, clues)) == forced(premise, list(worlds(premise, clues)))
        possible = {(one.suspect, one.room, one.object) for one in possible_solutions(premise, clues)}
        assert possible == answers(premise, clues)


@pytest.mark.parametrize(
    ("technique", "clues", "known", "mark"),
    [
        (Technique.READ, [Together((COOK, CRYPT))], [], tick(COOK, CRYPT)),
        (Technique.CROSS_OUT, [Together((DEED, CRYPT))], [tick(DEED, CRYPT)], cross(DEED, DINING_ROOM)),
        (
            Technique.LAST_BLANK,
            [EitherOr((COOK, CRYPT, STUDY)), Apart((COOK, STUDY))],
            [cross(COOK, room) for room in (DINING_ROOM, KITCHEN, STUDY)],
            tick(COOK, CRYPT),
        ),
        (
            Technique.MATCH,
            [Together((COOK, CRYPT)), Together((DEED, CRYPT))],
            [tick(COOK, CRYPT), tick(DEED, CRYPT)],
            tick(COOK, DEED),
        ),
        (
            Technique.NARROW,
            [Alibi((COOK, CRYPT)), Apart((COOK, CRYPT))],
            [cross(COOK, CRYPT)],
            tick(COOK, DEED),
        ),
    ],
)
def test_the_next_step(technique, clues, known, mark):
    step = next_inference(PREMISE, clues, known)
    assert (step.technique, step.mark) == (technique, mark)


def test_with_no_clues_there_is_no_step_and_no_grade():
    assert next_inference(PREMISE, [], []) is None
    assert grade(PREMISE, []) is None


def test_the_coach_builds_on_no_guess():
    clues = [Together((COOK, CRYPT))]
    guesses = [tick(COOK, STUDY), tick(DEED, CRYPT)]
    assert next_inference(PREMISE, clues, guesses) == next_inference(PREMISE, clues, [])


def as_clue(mark):
    return (Together if mark.yes else Apart)((mark.cell.first, mark.cell.second))


def follows_from_its_grounds(premise, clues, step, marks):
    grounds = [*(clues[place] for place in step.clues), *map(as_clue, step.because)]
    return all(proves(premise, grounds, mark) for mark in marks)


@pytest.mark.slow
@each_difficulty
def test_the_coach_leads_to_the_answer_by_sound_steps_as_the_clues_come_in(difficulty):
    used = set()
    for seed in SEEDS:
        mystery, known = made(difficulty, seed), []
        premise = mystery.premise
        for found in (len(mystery.clues) // 2, len(mystery.clues)):
            clues = mystery.clues[:found]
            while step := next_inference(premise, clues, known):
                assert step.mark not in known
                assert opposite(step.mark) not in known
                assert set(step.because) <= set(known)
                assert follows_from_its_grounds(premise, clues, step, step.marks), seed
                known.append(step.mark)
                used.add(step.technique)
        assert answer_marks(mystery) <= set(known), seed
    assert difficulty is not Difficulty.HARD or used == set(Technique)


@pytest.mark.slow
@pytest.mark.parametrize(("difficulty", "longest"), list(zip(Difficulty, (14, 18, 25), strict=True)))
def test_the_chain_is_short_and_sound_and_skips_only_what_the_grid_fills_in(difficulty, longest):
    for seed in SEEDS:
        mystery, known = made(difficulty, seed), set()
        steps = chain(mystery)
        for step in steps:
            assert set(step.because) <= known | set(implied(mystery.premise, known)), seed
            assert follows_from_its_grounds(mystery.premise, mystery.clues, step, (step.mark, *step.also))
            known |= {step.mark, *step.also}
            assert set(step.follows) <= known | set(implied(mystery.premise, known)), seed
        assert answer_marks(mystery) <= known
        assert answer_marks(mystery) & set(steps[-1].marks)
        assert len(steps) <= longest

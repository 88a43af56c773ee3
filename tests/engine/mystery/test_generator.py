"""What every mystery must be. MANSION_NIGHTS_GAMES=1000 solves 2,000 at each difficulty by brute force."""

from itertools import combinations

import msgspec
import pytest
from msgspec.structs import replace

from game.engine.mystery.clues import (
    Alibi,
    Apart,
    FloorClue,
    Higher,
    Mystery,
    StaffStatement,
    Together,
    Trace,
    check_mystery,
    pictured,
)
from game.engine.mystery.generator import gives_a_mark, make_mystery, seed_after, serves_for
from game.engine.mystery.grid import DEED, Heading, Sort
from game.engine.mystery.premise import Difficulty, nearest_rooms
from game.engine.mystery.proof import possible_solutions
from game.engine.mystery.solver import Technique, chain, grade
from game.mansion.loading import load_mansion
from game.paths import MAPS
from tests.support.engine.houses import HOUSE, mansion
from tests.support.engine.mysteries import (
    FORMS,
    World,
    answer_of,
    answers,
    example,
    is_true,
    made,
    premise_of,
    settle,
    words_for,
)
from tests.support.long_run import GAMES
from tests.support.mansion.odd_mansions import PLANS, odd_mansion

EASY, USUAL, HARD = Difficulty
MANY = range(max(100, 2 * GAMES))
SOME = range(max(20, GAMES // 10))
each_difficulty = pytest.mark.parametrize("difficulty", Difficulty)


@each_difficulty
@pytest.mark.parametrize("seeds", [range(2), pytest.param(MANY, marks=pytest.mark.slow)], ids=["few", "many"])
def test_brute_force_finds_exactly_one_answer(difficulty, seeds):
    for seed in seeds:
        mystery = made(difficulty, seed)
        assert answers(mystery.premise, mystery.clues) == {answer_of(mystery)}, seed


@pytest.mark.slow
@pytest.mark.parametrize(("difficulty", "size", "clues"), [(EASY, 3, 6), (USUAL, 4, 9), (HARD, 5, 12)])
def test_its_size_its_grade_and_its_variety(difficulty, size, clues):
    for seed in MANY:
        mystery = made(difficulty, seed)
        premise = mystery.premise
        check_mystery(mystery, mansion())
        assert {len(set(one)) for one in (premise.suspects, premise.rooms, premise.objects)} == {size}
        assert len(mystery.clues) == clues
        assert grade(premise, mystery.clues) is difficulty
        assert len({(clue.form, clue.wording) for clue in mystery.clues}) == clues
        assert len({clue.trace for clue in mystery.clues}) >= len(Trace) // 2


@pytest.mark.slow
@each_difficulty
def test_all_but_one_or_two_clues_are_needed(difficulty):
    for seed in SOME:
        mystery = made(difficulty, seed)
        spare = [one for one in mystery.clues if settle(mystery, set(mystery.clues) - {one})]
        needed = [one for one in mystery.clues if one not in spare]
        assert len(spare) in (1, 2), seed
        assert settle(mystery, needed), seed


@pytest.mark.slow
@each_difficulty
def test_no_clue_by_itself_gives_the_answer_or_even_the_culprit(difficulty):
    for seed in SOME:
        mystery = made(difficulty, seed)
        for clue in mystery.clues:
            assert len({one.suspect for one in possible_solutions(mystery.premise, [clue])}) > 1


@pytest.mark.slow
@each_difficulty
def test_a_third_of_the_clues_state_one_mark_outright(difficulty):
    for seed in MANY:
        mystery = made(difficulty, seed)
        simplest = [clue for clue in mystery.clues if pictured(clue) is not None]
        assert 3 * len(simplest) >= len(mystery.clues), seed
        assert all(gives_a_mark(mystery.premise, clue) for clue in simplest)


def test_every_easy_clue_is_a_picture():
    for seed in SOME:
        for clue in made(EASY, seed).clues:
            assert pictured(clue).headings == clue.about
            assert pictured(clue).yes == (type(clue) is Together)
    assert pictured(example(Higher, Higher.shapes[0])) is None


@pytest.mark.slow
def test_a_usual_mystery_has_an_either_or_and_nobody_lies():
    for seed in SOME:
        kinds = {type(clue).__name__ for clue in made(USUAL, seed).clues}
        assert kinds & {"EitherOr", "Pairing", "JustOne"}
        assert not kinds & {"Alibi", "Testimony", "IfThen"}


@pytest.mark.slow
def test_a_hard_mystery_has_a_supposition_and_statements_of_which_only_the_culprits_is_false():
    lies = 0
    for seed in SOME:
        mystery = made(HARD, seed)
        premise, truth = mystery.premise, mystery.truth
        rooms = tuple(premise.rooms.index(row.room) for row in truth)
        world = World(
            truth.index(mystery.solution), rooms, tuple(premise.objects.index(row.object) for row in truth)
        )
        assert all(is_true(clue, world, premise, mansion()) for clue in mystery.clues)
        statements = [clue for clue in mystery.clues if isinstance(clue, StaffStatement)]
        assert len({clue.about[0] for clue in statements}) == len(statements) >= 2
        for clue in statements:
            false = world.who(clue.about[-2]) != world.who(clue.about[-1])
            assert false == (clue.about[0].index == world.culprit)
            lies += false
        assert sum(step.technique is Technique.SUPPOSE for step in chain(mystery)) in (1, 2)
    assert 0 < lies < len(SOME)


@pytest.mark.slow
def test_every_form_of_clue_turns_up():
    seen = {clue.form for difficulty in Difficulty for seed in MANY for clue in made(difficulty, seed).clues}
    assert seen == set(FORMS)
    assert len({kind for kind, _ in seen}) >= 12


@pytest.mark.slow
def test_two_guesses_with_half_of_the_clues_seldom_win_at_usual():
    chances = []
    for seed in MANY:
        mystery = made(USUAL, seed)
        chances.append(min(1, 2 / len(possible_solutions(mystery.premise, mystery.clues[: 4 + seed % 2]))))
    assert sum(chances) / len(chances) < 0.3


def test_a_seed_gives_one_mystery_and_the_next_seed_another_misdeed():
    assert make_mystery(mansion(), USUAL, 5) == made(USUAL, 5)
    assert len({made(EASY, seed).premise.misdeed for seed in range(-3, 7)}) == 10


@pytest.mark.parametrize("difficulty", [EASY, USUAL])
def test_a_mystery_reads_unlike_the_one_that_it_follows(difficulty):
    for seed in range(10):
        last, mystery = made(difficulty, seed), made(difficulty, seed_after(seed, 4321))
        assert mystery.premise.misdeed is not last.premise.misdeed
        assert not {(one.form, one.wording) for one in last.clues} & {
            (one.form, one.wording) for one in mystery.clues
        }


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["gatehouse", *(name for name in PLANS if name not in ("ten times", "limits"))]
)
def test_any_mansion_has_mysteries_that_are_true_of_it(name):
    board = (load_mansion(MAPS / name) if name == "gatehouse" else odd_mansion(name)).board
    for difficulty in Difficulty:
        for seed in range(3):
            mystery = make_mystery(board, difficulty, seed)
            check_mystery(mystery, board)
            assert answers(mystery.premise, mystery.clues, board) == {answer_of(mystery)}
            assert all(map(words_for(mystery.premise, board).clue, mystery.clues))


@pytest.mark.slow
@pytest.mark.parametrize("floors", [lambda at: 0, lambda at: at], ids=["one floor", "a floor to each space"])
def test_a_mansion_needs_neither_floors_nor_neighbours(floors):
    spaces = tuple(replace(space, floor=floors(at)) for at, space in enumerate(HOUSE.spaces))
    board = replace(HOUSE, spaces=spaces, floors=tuple(map(str, range(len(spaces)))))
    for difficulty in Difficulty:
        mystery = make_mystery(board, difficulty, 1)
        assert answers(mystery.premise, mystery.clues, board) == {answer_of(mystery)}


def test_a_board_with_too_few_rooms_is_refused():
    board = replace(HOUSE, spaces=HOUSE.spaces[: HOUSE.rooms[4]])
    assert [serves_for(board, difficulty) for difficulty in Difficulty] == [True, True, False]
    with pytest.raises(ValueError, match="needs 5 rooms"):
        make_mystery(board, HARD, 0)


def test_neighbours_are_the_nearest_rooms_on_a_floor():
    board = mansion()
    near = {board.name(room): set(map(board.name, nearest_rooms(board, room))) for room in board.rooms}
    assert near["Dining Room"] == {"Kitchen", "Music Room"}
    assert near["Kitchen"] == {"Dining Room"}
    assert premise_of().neighbours == ((1, 2),)
    for one, other in combinations(board.rooms, 2):
        assert board.name(other) not in near[board.name(one)] or board.floor_name(one) == board.floor_name(
            other
        )


@each_difficulty
def test_a_mystery_survives_being_saved(difficulty):
    mystery = made(difficulty, 0)
    assert msgspec.json.decode(msgspec.json.encode(mystery), type=Mystery) == mystery


COOK, ROOM = Heading(Sort.SUSPECT, 0), Heading(Sort.ROOM, 0)


def with_premise(**changes):
    return lambda mystery: replace(mystery, premise=replace(mystery.premise, **changes))


def with_clue(clue):
    return lambda mystery: replace(mystery, clues=(*mystery.clues, clue))


@pytest.mark.parametrize(
    "damage",
    [
        with_premise(difficulty=HARD),
        with_premise(rooms=(0, 1, 2, 9999)),
        with_premise(rooms=(0, 0, 1, 2)),
        with_premise(floors=(9, 9, 9, 9)),
        with_premise(neighbours=((0, 7),)),
        with_clue(Together(())),
        with_clue(Together((COOK, DEED))),
        with_clue(Apart((COOK, Heading(Sort.ROOM, 4)))),
        with_clue(Apart((COOK, Heading(Sort.ROOM, -1)))),
        with_clue(Alibi((COOK, ROOM), wording=8)),
        with_clue(Higher((COOK, COOK))),
        *(with_clue(replace(example(*form), floor=9)) for form in FORMS if issubclass(form[0], FloorClue)),
        lambda mystery: replace(mystery, clues=(Together((COOK, ROOM)), Apart((COOK, ROOM)))),
        lambda mystery: replace(mystery, clues=()),
        lambda mystery: replace(mystery, truth=mystery.truth[1:]),
        lambda mystery: replace(mystery, solution=replace(mystery.solution, room=9999)),
    ],
)
def test_nonsense_from_a_damaged_save_is_refused(damage):
    with pytest.raises(ValueError, match="makes no sense"):
        check_mystery(damage(made(USUAL, 0)), mansion())

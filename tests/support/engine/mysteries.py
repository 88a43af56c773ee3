"""Mysteries to test, and a brute-force solver that shares no logic with the engine.

It reads only a clue's fields, and takes the floors from the board. Suspects go by their places.
"""

from functools import cache
from itertools import permutations, product
from typing import NamedTuple, get_args

from game.engine.mystery.clues import Clue, FloorClue
from game.engine.mystery.generator import make_mystery
from game.engine.mystery.grid import Heading, Sort
from game.engine.mystery.premise import Difficulty, Misdeed, Premise, Prop, Staff, floors_of, neighbours_among
from game.paths import ASSETS
from game.storage.cast import load_cast
from game.table.mystery_words.words import MysteryWords
from tests.support.engine.houses import mansion

FORMS = [(kind, shape) for kind in get_args(Clue) for shape in kind.shapes]


@cache
def made(difficulty, seed):
    return make_mystery(mansion(), difficulty, seed)


def words_for(premise, board=None):
    return MysteryWords(premise, board or mansion(), _cast())


@cache
def _cast():
    return load_cast(ASSETS / "names.toml")


def premise_of(*names, difficulty=Difficulty.USUAL, misdeed=Misdeed.CAT):
    """It has the first few of the staff, from the cook, and the first few objects, from the lantern."""
    board = mansion()
    names = names or ("Crypt", "Dining Room", "Kitchen", "Study")
    rooms = tuple(next(room for room in board.rooms if board.name(room) == name) for name in names)
    suspects, objects = tuple(Staff)[: len(rooms)], tuple(Prop)[: len(rooms)]
    return Premise(
        difficulty, misdeed, suspects, rooms, objects, floors_of(board, rooms), neighbours_among(board, rooms)
    )


def example(kind, shape, wording=0):
    """A clue for `premise_of()`, about the first one or two of each sort, or about the Ground Floor."""
    about = tuple(Heading(sort, shape[:place].count(sort)) for place, sort in enumerate(shape))
    return kind(about, wording, 1) if issubclass(kind, FloorClue) else kind(about, wording)


class World(NamedTuple):
    """`rooms` and `objects` hold each suspect's."""

    culprit: int
    rooms: tuple[int, ...] = ()
    objects: tuple[int, ...] = ()

    def who(self, heading):
        if heading.sort is Sort.SUSPECT:
            return heading.index
        if heading.sort is Sort.DEED:
            return self.culprit
        return (self.rooms if heading.sort is Sort.ROOM else self.objects).index(heading.index)

    def agrees(self, mark):
        return (self.who(mark.cell.first) == self.who(mark.cell.second)) == mark.yes

    def answer(self, premise):
        room, prop = self.rooms[self.culprit], self.objects[self.culprit]
        return premise.suspects[self.culprit], premise.rooms[room], premise.objects[prop]


OF_PEOPLE = {
    "Together": lambda a, b: a == b,
    "Apart": lambda a, b: a != b,
    "NeitherNor": lambda a, b, c: a not in (b, c),
    "ThreePeople": lambda *three: len(set(three)) == 3,
    "EitherOr": lambda a, b, c: a in (b, c),
    "Pairing": lambda a, b, c, d: {a, b} == {c, d},
    "JustOne": lambda a, b, c, d: (a == b) != (c == d),
    "IfThen": lambda a, b, c, d: a != b or c == d,
}
OF_FLOORS = {
    "OnFloor": lambda clue, a: a == clue.floor,
    "OffFloor": lambda clue, a: a != clue.floor,
    "Higher": lambda clue, a, b: a > b,
    "SameFloor": lambda clue, a, b: a == b,
}


def is_true(clue, world, premise, board):
    kind, people = type(clue).__name__, [world.who(heading) for heading in clue.about]
    if kind in OF_PEOPLE:
        return OF_PEOPLE[kind](*people)
    if kind in ("Alibi", "Testimony"):
        return (people[-2] == people[-1]) != (people[0] == world.culprit)
    rooms = [world.rooms[person] for person in people]
    if kind == "NextDoor":
        return tuple(sorted(rooms)) in premise.neighbours
    return OF_FLOORS[kind](clue, *(board.spaces[premise.rooms[room]].floor for room in rooms))


def worlds(premise, clues, board=None):
    """Every world that fits. Clues with no object, or with no room, first thin out the halves of a world."""
    board, orders = board or mansion(), list(permutations(range(len(premise.suspects))))

    def fits(world, some):
        return all(is_true(clue, world, premise, board) for clue in some)

    def names(clue, sort):
        return any(heading.sort is sort for heading in clue.about)

    no_object = [clue for clue in clues if not names(clue, Sort.OBJECT)]
    no_map = [clue for clue in clues if type(clue).__name__ not in (*OF_FLOORS, "NextDoor")]
    no_room = [clue for clue in no_map if not names(clue, Sort.ROOM)]
    rest = [clue for clue in clues if clue not in no_object + no_room]
    for culprit in range(len(premise.suspects)):
        rooms = [order for order in orders if fits(World(culprit, rooms=order), no_object)]
        objects = [order for order in orders if fits(World(culprit, objects=order), no_room)]
        for halves in product(rooms, objects):
            if fits(world := World(culprit, *halves), rest):
                yield world


def answers(premise, clues, board=None):
    return {world.answer(premise) for world in worlds(premise, clues, board)}


def answer_of(mystery):
    return mystery.solution.suspect, mystery.solution.room, mystery.solution.object


def settle(mystery, clues):
    """Whether these clues leave no other answer."""
    return all(
        world.answer(mystery.premise) == answer_of(mystery) for world in worlds(mystery.premise, clues)
    )

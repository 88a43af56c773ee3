"""The boards that the rules are tested on.

HOUSE is a ring of 24 runner spaces, numbered 0 to 23 from Start, half of them upstairs. Each room has one
door, on the space named in DOORS. There is one spell space and one secret passage.
"""

from functools import cache

from msgspec.structs import replace

from game.engine.board import Board, Ground, Space
from game.engine.seats import Guest, Seat
from game.mansion.loading import load_mansion
from game.paths import MAPS

RING = 24
START, SPELL_SPACE, STAIR_FOOT, STAIR_HEAD, PASSAGE_MOUTH = 0, 5, 11, 12, 18
LIBRARY, KITCHEN, STUDY, CRYPT, DOLL_ROOM, GAME_ROOM, DINING_ROOM, CONSERVATORY, OBSERVATORY = range(24, 33)
CHAPEL, LITTLE_ROOM = 33, 34
DOORS = {
    LIBRARY: 2,
    KITCHEN: 8,
    STUDY: 14,
    CRYPT: 10,
    DOLL_ROOM: 15,
    GAME_ROOM: 16,
    DINING_ROOM: 20,
    CONSERVATORY: 21,
    OBSERVATORY: 22,
    CHAPEL: 23,
    LITTLE_ROOM: 13,
}


def _runner(at):
    neighbours = ((at - 1) % RING, (at + 1) % RING, *(room for room, door in DOORS.items() if door == at))
    ground = Ground.SPELL if at == SPELL_SPACE else Ground.RUNNER
    return Space(at // STAIR_HEAD, ground, neighbours, (CRYPT,) if at == PASSAGE_MOUTH else ())


def _room(room):
    ground = Ground.LITTLE_ROOM if room == LITTLE_ROOM else Ground.ROOM
    return Space(DOORS[room] // STAIR_HEAD, ground, (DOORS[room],), name=f"Room {room}")


HOUSE = Board(
    floors=("Downstairs", "Upstairs"),
    spaces=(*map(_runner, range(RING)), *map(_room, DOORS)),
    start=START,
    little_room=LITTLE_ROOM,
    clue_rooms=tuple(range(LIBRARY, CHAPEL)),
    doll_room=DOLL_ROOM,
    game_room=GAME_ROOM,
)


def reground(board, ground, places):
    spaces = (
        replace(space, ground=ground) if at in places else space for at, space in enumerate(board.spaces)
    )
    return replace(board, spaces=tuple(spaces))


ENCHANTED_HOUSE = reground(HOUSE, Ground.SPELL, range(1, RING))
"""Nearly every move draws a spell."""

COTTAGE = replace(
    reground(HOUSE, Ground.SPELL, (DINING_ROOM, CONSERVATORY, OBSERVATORY, CHAPEL)),
    clue_rooms=(),
    doll_room=None,
    game_room=None,
)
"""The fewest rooms that a Tour allows, none of them marked, and four dead ends."""


@cache
def mansion():
    return load_mansion(MAPS).board


def seats(count):
    return seats_of(*[None] * count)


def seats_of(*skills):
    """A computer player for each Skill, and a person for each None."""
    return [Seat(guest, bot=skill) for guest, skill in zip(Guest, skills, strict=False)]

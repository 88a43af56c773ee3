"""The Lady in White."""

from game.engine.board import SpaceId
from game.engine.roaming.events import BecameGhost, WentFree
from game.engine.roaming.flow import Step, Then
from game.engine.roaming.state import Roaming
from game.engine.rules import Events
from game.engine.seats import SeatId

GENTLE_GHOST_TURNS = 3


def prey(game: Roaming, ghost: SeatId) -> list[SeatId]:
    """The guests who can be tagged."""
    return [seat for seat in game.rivals(ghost) if not game.players[seat].safe]


def ghost_stops(game: Roaming, ghost: SeatId) -> set[SpaceId]:
    """Where the Ghost may end a move without an exact count."""
    stops = set(game.board.rooms)
    if game.options.house.gentle_ghost:
        stops.update(game.players[seat].at for seat in prey(game, ghost))
    return stops


def has_someone_to_haunt(game: Roaming, seat: SeatId) -> bool:
    return any(not game.in_little_room(other) for other in game.others(seat))


def become_ghost(game: Roaming, seat: SeatId, tagged_by: SeatId | None = None) -> Events:
    """There is one Ghost, so the old one goes free."""
    yield from free_ghost(game)
    game.ghost, game.ghost_turns = seat, 0
    yield BecameGhost(seat, tagged_by)


def free_ghost(game: Roaming) -> Events:
    if (seat := game.ghost) is not None:
        game.ghost = None
        game.players[seat].safe = True
        yield WentFree(seat)


def free_lonely_ghost(game: Roaming) -> Events:
    """For when a guest has entered the Little Room, and may have been the last one left to haunt."""
    if game.ghost is not None and not has_someone_to_haunt(game, game.ghost):
        yield from free_ghost(game)


def tag(game: Roaming, seat: SeatId) -> Step:
    yield from become_ghost(game, seat, tagged_by=game.turn)
    return Then.WIND_UP


def turns_left(game: Roaming) -> int | None:
    """Until the Ghost goes free without a tag. By the book it never does."""
    return GENTLE_GHOST_TURNS - game.ghost_turns if game.options.house.gentle_ghost else None


def end_haunting(game: Roaming) -> Step:
    """Ends a move in which the Ghost tagged nobody."""
    game.ghost_turns += 1
    if (left := turns_left(game)) is not None and left <= 0:
        yield from free_ghost(game)
    return Then.WIND_UP

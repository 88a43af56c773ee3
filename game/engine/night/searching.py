"""A search in the Long Night, however it was won."""

from game.engine.board import SpaceId
from game.engine.night.state import Night
from game.engine.roaming.flow import Step, Then
from game.engine.seats import SeatId
from game.engine.sleuthing import questioning
from game.engine.sleuthing.decisions import Looking


def search(night: Night, seat: SeatId, room: SpaceId) -> Step:
    """A guest whose questions come next sees their cards with those, so the screen is handed over once."""
    yield from questioning.search(night.inquiry, seat, room)
    if seat != night.turn or night.puzzler_owed:
        return Looking(seat, room)
    night.found = room
    return Then.WIND_UP

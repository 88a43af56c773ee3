"""The room to suggest, from the public record alone."""

from collections.abc import Iterable

from game.engine.board import SpaceId
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView


def freshest(view: InquiryView, seat: SeatId, rooms: Iterable[SpaceId]) -> SpaceId:
    """A room new to this guest, and searched by as few others as may be."""
    searches = [room for other in range(len(view.seats)) for room in view.searched(other)]
    return min(rooms, key=lambda room: (room in view.searched(seat), searches.count(room)))

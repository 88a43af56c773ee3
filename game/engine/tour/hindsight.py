"""How the piles stand part of the way through an action."""

from collections.abc import Sequence

from game.engine.board import SpaceId
from game.engine.roaming import hindsight
from game.engine.roaming.hindsight import with_player
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.tour.events import Discarded, PassedCard
from game.engine.tour.view import TourView


def after(view: TourView, event: Event) -> TourView:
    match event:
        case Discarded(seat, _, next_room, turned_up):
            return _with_pile(view, seat, view.players[seat].cards - 1, (next_room, turned_up))
        case PassedCard(seat, to, turned_up):
            giver, receiver = view.players[seat], view.players[to]
            view = _with_pile(view, seat, giver.cards - 1, giver.face_up)
            return _with_pile(view, to, receiver.cards + 1, (*receiver.face_up, turned_up))
    return hindsight.after(view, event)


def _with_pile(view: TourView, seat: SeatId, cards: int, top: Sequence[SpaceId | None]) -> TourView:
    face_up = tuple(room for room in top[:cards] if room is not None)
    return with_player(view, seat, cards=cards, face_up=face_up, destinations=tuple(dict.fromkeys(face_up)))

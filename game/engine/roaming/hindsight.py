"""How the public view stands part of the way through an action, for showing its events one by one."""

from typing import TypeVar

from msgspec.structs import replace

from game.engine.roaming import events as ev
from game.engine.roaming.candles import tally
from game.engine.roaming.view import RoamingView
from game.engine.rules import Event
from game.engine.seats import SeatId

Shown = TypeVar("Shown", bound=RoamingView)


def after(view: Shown, event: Event) -> Shown:
    """Tokens, candles, the Ghost and the turn, once `event` has happened."""
    match event:
        case ev.TurnBegan(seat):
            return replace(view, turn=seat)
        case ev.Walked(seat, route):
            return with_player(view, seat, at=route[-1])
        case ev.Sent(seat, to):
            return with_player(view, seat, at=to)
        case ev.CandlesChanged(seat, change):
            player = view.players[seat]
            won, burnt = tally(player.candles_won, player.candles_burnt, event)
            return with_player(
                view, seat, candles=player.candles + change, candles_won=won, candles_burnt=burnt
            )
        case ev.BecameGhost(seat):
            return replace(view, ghost=seat)
        case ev.WentFree():
            return replace(view, ghost=None)
    return view


def with_player(view: Shown, seat: SeatId, **changes: object) -> Shown:
    players = list(view.players)
    players[seat] = replace(players[seat], **changes)
    return replace(view, players=tuple(players))

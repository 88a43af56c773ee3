"""Whose turn it is."""

from game.engine.roaming.candles import help_hindmost
from game.engine.roaming.events import SatOut, TurnBegan, Waited
from game.engine.roaming.flow import Step, Then
from game.engine.roaming.state import Roaming
from game.engine.rules import Events
from game.engine.seats import SeatId


def pass_turn(game: Roaming, to: SeatId) -> Step:
    if not game.ghost_has_turn:
        game.active.safe = False
    game.turns_played += 1
    yield from _come_round(game, game.turn, to)
    return (yield from begin_turn(game, to))


def begin_turn(game: Roaming, seat: SeatId) -> Step:
    while seat != game.ghost and ((player := game.players[seat]).lost_turns or player.waits):
        yield SatOut(seat) if player.lost_turns else Waited(seat)
        player.lost_turns, player.waits = max(0, player.lost_turns - 1), False
        passed, seat = seat, next_seat(game, seat)
        yield from _come_round(game, passed, seat)
    game.turn = seat
    game.ghost_has_turn = seat == game.ghost
    yield TurnBegan(seat)
    return Then.PLAY


def next_seat(game: Roaming, seat: SeatId) -> SeatId:
    """The last guest in play follows themselves."""
    return next(iter(game.others(seat)), seat)


def _come_round(game: Roaming, before: SeatId, after: SeatId) -> Events:
    if (after - game.leads) % len(game.seats) < (before - game.leads) % len(game.seats):
        yield from help_hindmost(game)

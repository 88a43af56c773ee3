"""The move to suggest, and why a move cannot end somewhere, from public knowledge alone."""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf

from game.engine.board import SpaceId
from game.engine.roaming.decisions import Moving
from game.engine.roaming.view import RoamingView
from game.engine.routes import Route


class Hindrance(Enum):
    NO_MOVE = auto()
    SAFE_FROM_THE_GHOST = auto()
    NOT_A_DESTINATION = auto()
    TOO_FAR = auto()
    WRONG_COUNT = auto()


def hindrance(view: RoamingView, moving: Moving, at: SpaceId) -> Hindrance:
    """For a space where none of the move's routes ends."""
    board, player, ghost = view.board, view.players[moving.seat], moving.seat == view.ghost
    if at == player.at:
        return Hindrance.NO_MOVE
    if board.is_room(at) and at not in (board.rooms if ghost else player.destinations):
        return Hindrance.SAFE_FROM_THE_GHOST if ghost else Hindrance.NOT_A_DESTINATION
    if board.steps_to(at).get(player.at, inf) > moving.steps:
        return Hindrance.TOO_FAR
    return Hindrance.WRONG_COUNT


def best_end(view: RoamingView, moving: Moving, goals: Sequence[SpaceId] = ()) -> SpaceId:
    """The end nearest to any of `goals`. By default they are the mover's own, or the Ghost's prey."""
    if not goals:
        goals = _prey(view) if moving.seat == view.ghost else view.goals(moving.seat)
    distances = [view.board.steps_to(goal) for goal in goals]

    def effort(route: Route) -> tuple[float, int, int]:
        """Of several rooms in reach, the one that most guests still need has most to tell."""
        end = route[-1]
        if moving.seat != view.ghost and end in goals:
            return 0, -sum(end in player.destinations for player in view.players), len(route)
        return min((steps.get(end, inf) for steps in distances), default=inf), 0, 0

    return min(moving.routes, key=effort)[-1]


def _prey(view: RoamingView) -> list[SpaceId]:
    others = [view.players[seat] for seat in view.in_reach]
    return [player.at for player in others if not player.safe] or [player.at for player in others]

"""What the camera is aimed at, in each part of a turn."""

from game.engine.board import SpaceId
from game.engine.roaming.decisions import Moving
from game.engine.roaming.view import RoamingView
from game.engine.seats import SeatId
from game.ui.board.camera import GLIDE, CameraAim, Spotlight
from game.ui.board.viewfinder import Viewfinder
from game.ui.roaming.board_view import BoardView
from game.ui.screen import Services

TOO_FAST = 1.5
"""At more than this pace of animation, a close view would whip about and flicker."""


def keeps_back(ui: Services) -> bool:
    """Whether walks are watched from afar, and not followed."""
    return ui.settings.reduced_motion or ui.pace > TOO_FAST


def on_the_turn(board_view: BoardView, finder: Viewfinder, view: RoamingView, seat: SeatId) -> CameraAim:
    """A person needs the floor. A computer player does not, so the camera need not swing out and in again."""
    context, spot = board_view.context, board_view.spot_of(view, seat)
    close = finder.close(spot)
    if view.seats[seat].computer and spot.floor == context.floor and not keeps_back(context.ui):
        latest = context.camera.aim.shot if context.camera.aim else close
        already_close = (latest.floor, latest.tile) == (close.floor, close.tile)
        return CameraAim(finder.showing(latest, [spot]) if already_close else close, ahead=(close,))
    spots = [spot if spot.floor == context.floor else board_view.spot_of(view, view.turn)]
    return CameraAim(finder.overview(context.floor, spots), ahead=(close,))


def on_the_move(finder: Viewfinder, floor: int, moving: Moving) -> CameraAim:
    """Every end on that floor is in view, with the mover."""
    spots = finder.mansion.spots
    start = spots[moving.routes[0][0]]
    return CameraAim(
        finder.overview(floor, [start, *(spots[end] for end in moving.ends)]), ahead=(finder.close(start),)
    )


def in_the_room(finder: Viewfinder, room: SpaceId, *, cut: bool = False) -> CameraAim:
    shot = finder.inside(finder.mansion.spots[room].floor, area := finder.mansion.areas[room])
    return CameraAim(shot, 0 if cut else GLIDE, track=shot, ahead=(shot,), spotlight=Spotlight(area))


def held_still(board_view: BoardView, finder: Viewfinder) -> CameraAim:
    """Whatever the last screen aimed it at, if that is on the floor on show."""
    context = board_view.context
    if (aim := context.camera.aim) and aim.shot.floor == context.floor:
        return aim._replace(shot=finder.held(aim.shot), dark=0, in_hand=False, spotlight=None)
    return on_the_turn(board_view, finder, context.before, context.before.turn)

"""The floors that are not on show, drawn small in the side panel, and the dialog that has them all."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Protocol

from game.engine.roaming.view import RoamingView
from game.i18n.grammar import name_of, the
from game.i18n.messages import tr, tr_in, tr_n
from game.ui.board.floor_view import FloorView
from game.ui.board.tokens import Token
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Picker
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import least_height
from game.ui.roaming.context import RoamingContext
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import pressable
from game.ui.widgets.ornaments import emblem

MOST_IN_STRIP = 3
FLOOR_NAME = theme.NAME.sized(24)
LONGEST_NAME = 1.25
"""As a share of its line. A longer name takes two lines, where a shorter one is narrowed."""


class Floors(Protocol):
    """What the small floors ask of the board beside them."""

    context: RoamingContext

    def look_at(self, floor: int) -> None: ...
    def mark_small_floor(self, canvas: Canvas, floor_view: FloorView) -> None: ...
    def tokens(self, view: RoamingView) -> list[Token]: ...


def draw_floor_strip(
    canvas: Canvas, box: Box, board_view: Floors, shown: int, view: RoamingView, tokens: Sequence[Token]
) -> None:
    """Side by side, or one above another in a tall box."""
    if len(view.board.floors) > 1:
        tokens = [token for token in tokens if token.pose.spot.floor != shown]
    for floor_view in _draw_other_floors(canvas, box, board_view, shown, tokens, view):
        board_view.mark_small_floor(canvas, floor_view)
        _label_small_floor(canvas, floor_view, view, board_view.context)


@cached_layout
def _label_small_floor(
    canvas: Canvas, floor_view: FloorView, view: RoamingView, context: RoamingContext
) -> None:
    context.presenter.label_small_floor(canvas, floor_view, view)


@cached_layout
def _draw_other_floors(
    canvas: Canvas, box: Box, board_view: Floors, shown: int, tokens: Sequence[Token], view: RoamingView
) -> list[FloorView]:
    """In a tall house it has the two nearest floors, and a button for the rest."""
    context, floors, small = board_view.context, view.board.floors, {}
    others = [index for index in range(len(floors)) if index != shown]
    count, upright = min(len(others), MOST_IN_STRIP), box.height > box.width
    places = box.rows(count, 6)[::-1] if upright else box.columns(count, 6)
    if not others:
        canvas.panel(box, theme.PLUM)
        rooms = tr_n("{count} room", "{count} rooms", len(view.board.rooms))
        small[shown] = _name_floor(canvas, box, name_of(floors[shown]), rooms)
    elif len(others) > MOST_IN_STRIP:
        others = sorted(sorted(others, key=lambda index: abs(index - shown))[: MOST_IN_STRIP - 1])
        _draw_way_to_all(canvas, places.pop(), board_view, shown, view)
    for place, index in zip(places, others, strict=True):
        tip, name = tr("Press to look at {floor}.", floor=the(floors[index])), name_of(floors[index])
        control = Control(f"floor-{index}", place, partial(board_view.look_at, index), tip=tip)
        pressable(canvas, control)
        if _has_room_for_name(canvas, place):
            small[index] = _name_floor(
                canvas, place, name, tr("upstairs") if index > shown else tr("downstairs")
            )
        else:
            control.name, small[index] = name, place.trimmed(8, 10, 8, 24)
            tail, tip_height = (0.8, 0.2) if index > shown else (0.2, 0.8)
            arrow = Box.around((place.centre[0], place.bottom - 17), 44, 20)
            canvas.stroke(arrow, theme.GILT, 5, (0.1, tail), (0.5, tip_height), (0.9, tail))
    return [_draw_small_floor(canvas, index, at, tokens, view, context) for index, at in small.items()]


def _has_room_for_name(canvas: Canvas, place: Box) -> bool:
    """If not, an arrow says which way the floor lies, and its label names it."""
    return place.width > canvas.smallest_text * 5 and place.height > canvas.smallest_text * 2.5


def _draw_way_to_all(canvas: Canvas, place: Box, board_view: Floors, shown: int, view: RoamingView) -> None:
    floors, screens = view.board.floors, board_view.context.ui.screens
    tip = tr("This is {floor}. Press to see every floor.", floor=the(floors[shown]))
    pressable(
        canvas, Control("all-floors", place, lambda: screens.push(AllFloors(board_view, view)), tip=tip)
    )
    if not _has_room_for_name(canvas, place):
        canvas.text(tr("All floors"), place.inset(8), FLOOR_NAME)
        return
    which, name = place.inset(8, 14).rows(2)
    canvas.text(
        tr_in("floors", "{number} of {total}", number=shown + 1, total=len(floors)), which, theme.HEADING
    )
    canvas.text(tr("All floors"), name, FLOOR_NAME)


def _name_floor(canvas: Canvas, place: Box, name: str, caption: str) -> Box:
    """Gives the room for its picture. Only a wide place has room for the `caption`."""
    if place.width < 2.6 * place.height:
        line = canvas.grown(30, 44)
        least = FLOOR_NAME.sized(canvas.smallest_text / canvas.text_scale)
        if canvas.width_of(name, least) > LONGEST_NAME * (place.width - 16):
            line = min(2 * line, least_height(canvas, name, FLOOR_NAME, place.width - 16) + 6)
        canvas.text(name, place.strip(-line - 10, line, 8), FLOOR_NAME)
        return place.trimmed(8, 10, 8, line + 12)
    picture = place.inset(14, 12).column(0, 1.56 * (place.height - 24))
    words, line = place.trimmed(picture.width + 22, 10, 14, 10), canvas.grown(32, 40)
    canvas.text(name, words.trimmed(bottom=line), theme.HEADING.sized(30))
    canvas.text(caption, words.strip(-line, line), theme.CAPTION.sized(24))
    return picture


@cached_layout
def _draw_small_floor(
    canvas: Canvas, index: int, box: Box, tokens: Sequence[Token], view: RoamingView, context: RoamingContext
) -> FloorView:
    floor_view = FloorView.within(box, context.house.mansion, index)
    canvas.fill(floor_view.box, partial(context.house.small_floor, canvas, index))
    context.presenter.mark_rooms(canvas, floor_view, view, small=True)
    mark = max(canvas.grown(20, 30), box.width / 10)
    for token in tokens:
        if (spot := token.pose.spot).floor == index:
            picture, side = (emblem(token.guest), mark) if token.guest else ("cast/lady-token.png", 2 * mark)
            canvas.picture(picture, Box.around(floor_view.point(spot.x, spot.y), side))
    return floor_view


class AllFloors(Picker):
    """The highest comes first, and the focus starts on the floor on show."""

    def __init__(self, board_view: Floors, view: RoamingView) -> None:
        super().__init__(board_view.context.ui, tr("Which floor?"), 1700, 990)
        self._board_view, self._view = board_view, view

    def fill(self, canvas: Canvas, inside: Box) -> None:
        board_view, view, names = self._board_view, self._view, self._view.board.floors
        down = 2 if len(names) <= 8 else 3
        cells = inside.grid(ceil(len(names) / down), down, 12)
        for cell, index in zip(cells, reversed(range(len(names))), strict=False):
            shown = index == board_view.context.floor
            pressable(canvas, Control(f"floor-{index}", cell, partial(self._pick, index), shown), lit=shown)
            controls = len(canvas.controls)
            box = cell.trimmed(14, 14, 14, 50)
            floor_view = _draw_small_floor(
                canvas, index, box, board_view.tokens(view), view, board_view.context
            )
            board_view.mark_small_floor(canvas, floor_view)
            _label_small_floor(canvas, floor_view, view, board_view.context)
            del canvas.controls[controls:]  # Here a press anywhere on a floor picks the floor.
            canvas.text(name_of(names[index]), cell.strip(-46, 36, 12), FLOOR_NAME.sized(28))

    def _pick(self, index: int) -> None:
        self.back()
        self._board_view.look_at(index)

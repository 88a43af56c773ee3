"""The floors that are not on show: a few in the side panel, and all of them in a dialog."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from game.engine.roaming.view import RoamingView
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.english import counted, the
from game.ui.house.stage import Stage
from game.ui.house.tokens import Token
from game.ui.roaming.sitting import RoamingSitting
from game.ui.screens.dialogs import Picker
from game.ui.widgets.buttons import pressable
from game.ui.widgets.portraits import emblem
from game.ui.widgets.side_panel import SIDE

if TYPE_CHECKING:
    from game.ui.roaming.tabletop import Tabletop

FLOORS = SIDE.strip(-146, 146)
WIDE = FLOORS.inset(14, 12).column(0, 190)
"""Where a floor goes if it has the strip to itself."""
MOST_IN_STRIP = 3
NAME = theme.NAME.sized(24)


def draw_strip(
    canvas: Canvas, table: "Tabletop", shown: int, view: RoamingView, tokens: Sequence[Token]
) -> None:
    if len(view.board.floors) > 1:
        tokens = [token for token in tokens if token.pose.spot.floor != shown]
    for stage in _draw_floors(canvas, table, shown, tokens, view):
        table.mark_small_floor(canvas, stage)


@remembered
def _draw_floors(
    canvas: Canvas, table: "Tabletop", shown: int, tokens: Sequence[Token], view: RoamingView
) -> list[Stage]:
    """In a tall house it has the two nearest floors, and a button for the rest."""
    sitting, names, small = table.sitting, view.board.floors, {}
    others = [index for index in range(len(names)) if index != shown]
    places = FLOORS.columns(min(len(others), MOST_IN_STRIP), 6)
    if not others:
        canvas.panel(FLOORS, theme.PLUM)
        _name_wide(canvas, names[shown], counted(len(view.board.rooms), "room"))
        small[shown] = WIDE
    elif len(others) > MOST_IN_STRIP:
        others = sorted(sorted(others, key=lambda index: abs(index - shown))[: MOST_IN_STRIP - 1])
        tip, place = f"This is {the(names[shown])}. Press to see every floor.", places.pop()
        pressable(
            canvas, Control("all-floors", place, lambda: sitting.app.push(AllFloors(table, view)), tip=tip)
        )
        canvas.text(f"{shown + 1} of {len(names)}", place.strip(24, 60, 10), theme.HEADING.sized(34))
        canvas.text("All floors", place.strip(-40, 30, 8), NAME)
    for place, index in zip(places, others, strict=True):
        tip = f"Press to look at {the(names[index])}."
        pressable(canvas, Control(f"floor-{index}", place, partial(table.look_at, index), tip=tip))
        if len(others) == 1:
            _name_wide(canvas, names[index], "upstairs" if index > shown else "downstairs")
        else:
            canvas.text(names[index], place.strip(-40, 30, 8), NAME)
        small[index] = WIDE if len(others) == 1 else place.trimmed(8, 10, 8, 42)
    return [_draw_small(canvas, index, box, tokens, view, sitting) for index, box in small.items()]


def _name_wide(canvas: Canvas, name: str, caption: str) -> None:
    words = FLOORS.trimmed(212, 14, 14, 14)
    canvas.text(name, words.trimmed(bottom=32), theme.HEADING.sized(30))
    canvas.text(caption, words.strip(-36, 30), theme.CAPTION.sized(24))


@remembered
def _draw_small(
    canvas: Canvas, index: int, box: Box, tokens: Sequence[Token], view: RoamingView, sitting: RoamingSitting
) -> Stage:
    stage = Stage.within(box, sitting.house.mansion, index)
    canvas.fill(stage.box, partial(sitting.house.small_floor, canvas, index))
    sitting.staging.mark_rooms(canvas, stage, view, small=True)
    for token in tokens:
        if (spot := token.pose.spot).floor == index:
            canvas.picture(emblem(token.guest), Box.around(stage.point(spot.x, spot.y), 20))
    return stage


class AllFloors(Picker):
    """The highest comes first, and the focus starts on the floor on show."""

    def __init__(self, table: "Tabletop", view: RoamingView) -> None:
        super().__init__(table.sitting.app, "Which floor?", 1700, 990)
        self._table, self._view = table, view

    def fill(self, canvas: Canvas, inside: Box) -> None:
        table, view, names = self._table, self._view, self._view.board.floors
        down = 2 if len(names) <= 8 else 3
        cells = inside.grid(ceil(len(names) / down), down, 12)
        for cell, index in zip(cells, reversed(range(len(names))), strict=False):
            shown = index == table.sitting.floor
            pressable(canvas, Control(f"floor-{index}", cell, partial(self._pick, index), shown), lit=shown)
            controls = len(canvas.controls)
            box = cell.trimmed(14, 14, 14, 50)
            table.mark_small_floor(
                canvas, _draw_small(canvas, index, box, table.tokens(view), view, table.sitting)
            )
            del canvas.controls[controls:]  # Here a press anywhere on a floor picks the floor.
            canvas.text(names[index], cell.strip(-46, 36, 12), NAME.sized(28))

    def _pick(self, index: int) -> None:
        self.back()
        self._table.look_at(index)

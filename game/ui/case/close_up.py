"""The room that is about to be searched, shown large while its guest walks there, so that it can stir."""

from game.engine.board import SpaceId
from game.mansion.model import Mansion
from game.ui.moments.acts import MOMENT
from game.ui.moments.playing import draw_close_up, ready_close_up
from game.ui.moments.scenery import with_walls
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.layout_cache import cached_layout
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.table_plan import table_plan

FADE = 0.15
QUICKEST = 2
"""On a short walk the moment is hurried, but by no more than this. On a shorter still it is left out."""
SHARE, MARGIN = 0.5, 22


class CloseUp:
    """It ends with the walk, which takes so many `seconds`. It is told nothing of what is found."""

    def __init__(self, mansion: Mansion, room: SpaceId, seconds: float) -> None:
        self._mansion, self._room, self._end = mansion, room, seconds
        self.start = max(FADE, seconds - MOMENT)
        self.plays = seconds - self.start >= MOMENT / QUICKEST
        if self.plays:
            ready_close_up(mansion, room)

    def draw(self, canvas: Canvas, on_plan: Box, age: float) -> None:
        """It keeps to the side of the board away from the room's place `on_plan`."""
        if not (self.plays and self.start - FADE < age < self._end):
            return
        house, area = table_plan(canvas).house, with_walls(self._mansion.areas[self._room])
        free = _away_from(on_plan, house).inset(MARGIN)
        tile = min(free.width / area.width, free.height / area.height)
        box = Box.around(free.centre, area.width * tile, area.height * tile)
        come = settle(span(age, self.start - FADE, self.start))
        across, down = ((there - here) / 5 for there, here in zip(on_plan.centre, box.centre, strict=True))
        with canvas.shifted(opacity=min(come, 1 - span(age, self._end - FADE / 2, self._end))):
            canvas.rounded(on_plan.inset(-4), theme.MINT, 10, outline=6)
            with canvas.sliding(come, across, down):
                _shadow(canvas, box)
                seconds = MOMENT * span(age, self.start, self._end)
                draw_close_up(canvas, self._mansion, self._room, box, seconds)
                _frame(canvas, box)
        hidden = canvas.rect(box.inset(-10))
        canvas.writings[:] = [one for one in canvas.writings if not hidden.colliderect(one.rect)]


@cached_layout
def _shadow(canvas: Canvas, box: Box) -> None:
    canvas.shadow(box)


@cached_layout
def _frame(canvas: Canvas, box: Box) -> None:
    canvas.frame(box.inset(-10), 14)


def _away_from(room: Box, house: Box) -> Box:
    if house.height > house.width:
        height = house.height * SHARE
        return house.strip(0 if room.centre[1] > house.centre[1] else -height, height)
    width = house.width * SHARE
    return house.column(0 if room.centre[0] > house.centre[0] else -width, width)

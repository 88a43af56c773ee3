"""The Long Night's searches and notebooks, as the roaming screens show them."""

from math import ceil

from game.engine.board import SpaceId
from game.engine.inquiry import Entry, Searched
from game.engine.night import hindsight
from game.engine.night.view import NightView
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.house.stage import Stage
from game.ui.night import clue_rooms
from game.ui.night.words import WORDING
from game.ui.roaming.beat import Beat
from game.ui.roaming.staging import Staging, Standing
from game.ui.roaming.words import narrate
from game.ui.screens.log import log_panel
from game.ui.sleuthing.desk import notebook_option
from game.ui.sleuthing.sitting import SleuthingSitting
from game.ui.sleuthing.words import OUT, log_line
from game.ui.widgets.buttons import Option


class NightStaging(Staging[NightView]):
    wording = WORDING

    def __init__(self, sitting: SleuthingSitting) -> None:
        self._sitting, self._names = sitting, sitting.names

    def after(self, view: NightView, event: Event) -> NightView:
        return hindsight.after(view, event)

    def narrate(self, event: Event) -> str:
        return log_line(event, self._names) if isinstance(event, Entry) else narrate(event, self._names)

    def beat_for(self, event: Event) -> Beat | None:
        return (
            clue_rooms.searching(event, self._sitting.house, self._names)
            if isinstance(event, Searched)
            else None
        )

    def standing(self, view: NightView, seat: SeatId) -> Standing:
        board, at = view.board, view.players[seat].at
        searched = f"{len(view.inquiry.searched(seat))} of {len(board.clue_rooms)} rooms searched"
        floor = board.floor_name(at)
        goal, detail = f"In {self._names.place(at)}" if board.is_room(at) else floor, searched
        if seat in view.out:
            goal, detail = "Accused wrongly", OUT
        elif view.in_little_room(seat):
            goal = "In the Little Room"
        elif seat in view.missed and at in view.players[seat].destinations:
            detail = "may search it for free"
        return Standing(goal, detail, searched, f"{searched}.", active=seat == view.turn)

    def draw_tally(self, canvas: Canvas, box: Box, view: NightView, seat: SeatId) -> None:
        """A square for each clue room, filled once it is searched."""
        rooms, searched = len(view.board.clue_rooms), len(view.inquiry.searched(seat))

        def draw(sketch: Canvas, square: Box) -> None:
            for n, cell in enumerate(square.inset(2).grid(3, ceil(rooms / 3), 4)[:rooms]):
                sketch.rounded(cell, theme.GILT, 3, outline=0 if n < searched else 2)

        side = box.width + 4  # Without a margin, rounding would shave the last row.
        canvas.place(canvas.flattened(("tally", rooms, searched), side, side, draw), box.centre)

    def draw_goals(self, canvas: Canvas, box: Box, view: NightView, seat: SeatId) -> None:
        clue_rooms.draw_checklist(canvas, box, self._sitting.house, view, seat)

    def draw_spare(self, canvas: Canvas, box: Box, view: NightView) -> None:
        sitting = self._sitting
        # Any other view is one of hindsight, in which the latest action is still being played out.
        story = sitting.story if view is sitting.view else sitting.story_before
        lines = log_panel(canvas, box, story, self._names, sitting.open_log)
        if not story:
            canvas.text(
                "Two Clue Cards lie face down in each room that you have yet to search.", lines, theme.CAPTION
            )

    def mark_rooms(self, canvas: Canvas, stage: Stage, view: NightView, *, small: bool) -> None:
        clue_rooms.mark_clue_rooms(canvas, stage, self._sitting.house.mansion, view, small=small)

    def draw_notices(self, canvas: Canvas) -> None:
        self._sitting.draw_notices(canvas)

    def searchers(self, view: NightView, room: SpaceId) -> list[SeatId]:
        return clue_rooms.searchers(view, room)

    def own_options(self, seat: SeatId) -> list[Option]:
        return [] if self._sitting.view.seats[seat].computer else [notebook_option(self._sitting, seat)]

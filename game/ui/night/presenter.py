"""The Long Night's searches and notebooks, as the roaming screens show them."""

from functools import partial
from math import ceil

from game.engine.board import SpaceId
from game.engine.inquiry import Entry, Forfeit, Searched, forfeited
from game.engine.night import hindsight
from game.engine.night.view import NightView
from game.engine.roaming.decisions import Rolling
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.i18n.grammar import listed, name_of, sentences
from game.i18n.messages import tr
from game.mansion.model import Mansion
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HousePictures
from game.ui.night.words import WORDING
from game.ui.play.log import log_panel
from game.ui.render.canvas import Canvas
from game.ui.render.easing import appear, arc, between, glide, span
from game.ui.roaming.beats import LOW, MIDDLE
from game.ui.roaming.presenter import Beat, Presenter, Standing
from game.ui.roaming.words import narrate
from game.ui.sleuthing.cards import BACK
from game.ui.sleuthing.context import SleuthingContext
from game.ui.sleuthing.desk import notebook_option
from game.ui.sleuthing.words import OUT, log_line
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.buttons import Option
from game.ui.widgets.effects import herald
from game.ui.widgets.ornaments import cameo, emblem, tick


def _mark_clue_rooms(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, view: NightView, *, small: bool
) -> None:
    """Cards lie face down in the rooms that the active guest has yet to search. The rest are ticked."""
    for room in view.board.clue_rooms:
        if mansion.spots[room].floor != floor_view.index:
            continue
        box, left = floor_view.area(mansion.areas[room]), room in view.players[view.turn].destinations
        if not small:
            _mark_room(canvas, box, view, room, left=left)
        elif left:
            canvas.rounded(box.inset(-1), theme.GILT, 3, outline=2)
            _draw_card_back(canvas, Box.around(box.centre, 13), edge=1.5)


def _mark_room(canvas: Canvas, box: Box, view: NightView, room: SpaceId, *, left: bool) -> None:
    """In the upper half, clear of the plaque and the tokens."""
    shrink = max(0.3, min(1, box.width / 170, box.height / 210))
    row = Box.around((box.centre[0], box.y + box.height * 0.34), max(box.width, 138 * shrink), 64 * shrink)
    if left:
        canvas.glow(Box.around(row.centre, 136 * shrink, row.height), theme.GILT, 26 * shrink, 0.8)
        for card in row.columns(2, 10 * shrink, row.height):
            _draw_card_back(canvas, card)
    else:
        _draw_tick(canvas, row.centre, max(22, 44 * shrink))
    seats, marks = _searchers(view, room), row.strip(72 * shrink, 34 * shrink, 4)
    for place, seat in zip(marks.columns(len(seats), 2, marks.height), seats, strict=True):
        canvas.picture(emblem(view.seats[seat].guest), place)


def _searchers(view: NightView, room: SpaceId) -> list[SeatId]:
    return [
        seat
        for seat, player in enumerate(view.players)
        if room not in player.destinations and room in view.board.clue_rooms
    ]


def _draw_checklist(canvas: Canvas, box: Box, house: HousePictures, view: NightView, seat: SeatId) -> None:
    rooms = view.board.clue_rooms
    across = 2 if box.width > 800 else 1
    for cell, room in zip(box.grid(across, ceil(len(rooms) / across), 6), rooms, strict=False):
        left, row = room in view.players[seat].destinations, cell.trimmed(right=36 * (across - 1))
        house.draw_room(canvas, room, picture := row.column(0, 110))
        canvas.frame(picture, 4)
        name, floor = (words := row.trimmed(left=122, right=56)).rows(2)
        if floor.height < canvas.smallest_text + 4:
            name = words
        style = theme.NAME.sized(canvas.grown(28, 42) / canvas.text_scale)
        canvas.text(
            name_of(view.board.name(room)), name, style.coloured(theme.CREAM if left else theme.MIST).left
        )
        if name is not words:
            canvas.text(
                name_of(view.board.floor_name(room)), floor, theme.CAPTION.sized(style.size * 0.86).left
            )
        mark = Box.around(row.column(-50, 50).centre, 42)
        _draw_card_back(canvas, mark) if left else _draw_tick(canvas, mark.centre)


def _search_beat(search: Searched, house: HousePictures, names: Names) -> Beat:
    return Beat(
        1.7,
        partial(_draw_search, search, house, names),
        cues=[(0.2, Cue.DEAL), (0.35, Cue.DEAL)],
        worded=True,
    )


def _draw_search(search: Searched, house: HousePictures, names: Names, canvas: Canvas, share: float) -> None:
    """Two cards, face down, go from the room to the guest."""
    room, guest = (MIDDLE[0] - 270, MIDDLE[1] - 120), (MIDDLE[0] + 320, MIDDLE[1] - 120)
    with canvas.shifted(opacity=appear(share)):
        canvas.panel(panel := Box.around((MIDDLE[0], room[1]), 1040, 440), theme.PLUM, lit=True)
        canvas.cover_writings(panel)
        house.draw_room(canvas, search.room, picture := Box.around(room, 440, 370))
        canvas.frame(picture)
        cameo(canvas, Box.around(guest, 320), names.guest(search.seat))
        for n in range(2):
            gone = 1 if canvas.reduced_motion else glide(span(share, 0.15 + 0.15 * n, 0.6 + 0.15 * n))
            x, y = between(
                (room[0] - 70 + 140 * n, room[1] + 80), (guest[0] - 230 + 60 * n, guest[1] + 90), gone
            )
            _draw_card_back(canvas, Box.around((x, y - 120 * arc(gone)), 130), edge=4)
    herald(canvas, LOW, names.guest(search.seat), log_line(search, names), share)


def _draw_card_back(canvas: Canvas, box: Box, edge: float = 2) -> None:
    canvas.rounded(box.inset(-edge), theme.CREAM, 3 * edge)
    canvas.picture(BACK, box)


def _draw_tick(canvas: Canvas, centre: Point, side: float = 44) -> None:
    canvas.rounded(disc := Box.around(centre, side), theme.NIGHT, side / 2)
    canvas.rounded(disc, theme.MIST, side / 2, outline=2)
    tick(canvas, disc.inset(side * 9 / 44), theme.MIST)


class NightPresenter(Presenter[NightView]):
    wording = WORDING

    def __init__(self, context: SleuthingContext) -> None:
        self._context, self._names = context, context.names

    def after(self, view: NightView, event: Event) -> NightView:
        return hindsight.after(view, event)

    def narrate(self, event: Event) -> str:
        if not isinstance(event, Entry):
            return narrate(event, self._names)
        # Only a guest who has missed searches in place of a roll.
        free = isinstance(event, Searched) and isinstance(self._context.before.pending, Rolling)
        return sentences(
            log_line(event, self._names), tr("After last turn’s miss, it needed no Puzzler.") * free
        )

    def beat_for(self, event: Event) -> Beat | None:
        return _search_beat(event, self._context.house, self._names) if isinstance(event, Searched) else None

    def standing(self, view: NightView, seat: SeatId) -> Standing:
        board, at = view.board, view.players[seat].at
        done, rooms = len(view.inquiry.searched(seat)), len(board.clue_rooms)
        searched = tr("{searched} of {rooms} rooms searched", searched=done, rooms=rooms)
        goal = (
            tr("In {room}", room=self._names.place(at))
            if board.is_room(at)
            else name_of(board.floor_name(at))
        )
        detail, erred = searched, seat in forfeited(view.inquiry.record, Forfeit.A_TURN)
        if seat in view.out:
            goal, detail = tr("Accused wrongly"), tr(OUT)
        elif erred:
            # Translators: under the name of a guest who has accused wrongly once.
            goal = tr("Sits out a turn") if view.players[seat].lost_turns else tr("One chance left")
        elif view.in_little_room(seat):
            goal = tr("In the Little Room")
        elif seat in view.missed and at in view.players[seat].destinations:
            # Translators: under a guest's name and the room that they stand in.
            detail = tr("missed, but may search")
        facts = tr("{searched} of {rooms} rooms searched.", searched=done, rooms=rooms)
        if erred and seat not in view.out:
            facts = sentences(facts, tr("One wrong accusation. A second would be the last."))
        return Standing(goal, detail, searched, facts, active=seat == view.turn)

    def draw_tally(self, canvas: Canvas, box: Box, view: NightView, seat: SeatId) -> None:
        """A square for each clue room, filled once it is searched."""
        rooms, searched = len(view.board.clue_rooms), len(view.inquiry.searched(seat))

        def draw(sketch: Canvas, square: Box) -> None:
            for n, cell in enumerate(square.inset(2).grid(3, ceil(rooms / 3), 4)[:rooms]):
                sketch.rounded(cell, theme.GILT, 3, outline=0 if n < searched else 2)

        side = box.width + 4  # Without a margin, rounding would shave the last row.
        canvas.place(canvas.flattened(("tally", rooms, searched), side, side, draw), box.centre)

    def draw_goals(self, canvas: Canvas, box: Box, view: NightView, seat: SeatId) -> None:
        _draw_checklist(canvas, box, self._context.house, view, seat)

    def draw_spare(self, canvas: Canvas, box: Box, view: NightView, up: SeatId) -> None:
        context = self._context
        # Any other view is one of hindsight, in which the latest action is still being played out.
        story = context.story if view is context.view else context.story_before
        lines = log_panel(canvas, box, story, self._names, context.open_log)
        if not story:
            text = tr("Two Clue Cards lie face down in each room that you have yet to search.")
            canvas.text(text, lines, theme.CAPTION)

    def mark_rooms(self, canvas: Canvas, floor_view: FloorView, view: NightView, *, small: bool) -> None:
        _mark_clue_rooms(canvas, floor_view, self._context.house.mansion, view, small=small)

    def draw_notices(self, canvas: Canvas, box: Box | None = None) -> None:
        self._context.draw_notices(canvas, box)

    def about_a_room(self, view: NightView, room: SpaceId) -> str:
        if seats := _searchers(view, room):
            return tr("Searched by {names}.", names=listed(map(self._names, seats)))
        return tr("Nobody has searched it.") if room in view.board.clue_rooms else ""

    def searchers(self, view: NightView, room: SpaceId) -> list[SeatId]:
        return _searchers(view, room)

    def own_options(self, seat: SeatId) -> list[Option]:
        return [] if self._context.view.seats[seat].computer else [notebook_option(self._context, seat)]

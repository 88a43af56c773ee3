"""Which rooms are left to search: on the floors, on a guest's sheet, and as one is searched."""

from functools import partial

from game.engine.board import SpaceId
from game.engine.inquiry import Searched
from game.engine.night.view import NightView
from game.engine.seats import SeatId
from game.mansion.plan import Mansion
from game.ui.draw import theme
from game.ui.draw.box import Box, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import appear, arc, between, glide, span
from game.ui.house.pictures import HousePictures
from game.ui.house.stage import Stage
from game.ui.names import Names
from game.ui.roaming.beat import Beat
from game.ui.roaming.beats import LOW, MIDDLE
from game.ui.sleuthing.cards import BACK
from game.ui.sleuthing.words import log_line
from game.ui.sound import Cue
from game.ui.widgets.herald import herald
from game.ui.widgets.marks import tick
from game.ui.widgets.portraits import cameo, emblem


def mark_clue_rooms(canvas: Canvas, stage: Stage, mansion: Mansion, view: NightView, *, small: bool) -> None:
    """Cards lie face down in the rooms that the active guest has yet to search. The rest are ticked."""
    for room in view.board.clue_rooms:
        if mansion.spots[room].floor != stage.index:
            continue
        box, left = stage.area(mansion.areas[room]), room in view.players[view.turn].destinations
        if not small:
            _mark_room(canvas, box, view, room, left=left)
        elif left:
            canvas.rounded(box.inset(-1), theme.GILT, 3, outline=2)
            _card(canvas, Box.around(box.centre, 13), edge=1.5)


def _mark_room(canvas: Canvas, box: Box, view: NightView, room: SpaceId, *, left: bool) -> None:
    """In the upper half, clear of the plaque and the tokens."""
    shrink = max(0.3, min(1, box.width / 170, box.height / 210))
    row = Box.around((box.centre[0], box.y + box.height * 0.34), max(box.width, 138 * shrink), 64 * shrink)
    if left:
        canvas.glow(Box.around(row.centre, 136 * shrink, row.height), theme.GILT, 26 * shrink, 0.8)
        for card in row.columns(2, 10 * shrink, row.height):
            _card(canvas, card)
    else:
        _tick(canvas, row.centre, max(22, 44 * shrink))
    seats, marks = searchers(view, room), row.strip(72 * shrink, 34 * shrink, 4)
    for place, seat in zip(marks.columns(len(seats), 2, marks.height), seats, strict=True):
        canvas.picture(emblem(view.seats[seat].guest), place)


def searchers(view: NightView, room: SpaceId) -> list[SeatId]:
    return [
        seat
        for seat, player in enumerate(view.players)
        if room not in player.destinations and room in view.board.clue_rooms
    ]


def draw_checklist(canvas: Canvas, box: Box, house: HousePictures, view: NightView, seat: SeatId) -> None:
    rooms = view.board.clue_rooms
    for row, room in zip(box.rows(len(rooms), 6), rooms, strict=True):
        left = room in view.players[seat].destinations
        house.draw_room(canvas, room, picture := row.column(0, 110))
        canvas.frame(picture, 4)
        name, floor = row.trimmed(left=122, right=56).rows(2)
        canvas.text(
            view.board.name(room),
            name,
            theme.NAME.sized(28).coloured(theme.CREAM if left else theme.MIST).left,
        )
        canvas.text(view.board.floor_name(room), floor, theme.CAPTION.sized(24).left)
        mark = Box.around(row.column(-50, 50).centre, 42)
        _card(canvas, mark) if left else _tick(canvas, mark.centre)


def searching(search: Searched, house: HousePictures, names: Names) -> Beat:
    return Beat(
        1.7,
        partial(_draw_search, search, house, names),
        cues=[(0.2, Cue.DEAL), (0.35, Cue.DEAL)],
        worded=True,
    )


def _draw_search(search: Searched, house: HousePictures, names: Names, canvas: Canvas, share: float) -> None:
    """Two cards, face down, go from the room to the guest."""
    room, guest = (MIDDLE[0] - 270, MIDDLE[1] - 70), (MIDDLE[0] + 320, MIDDLE[1] - 70)
    with canvas.shifted(opacity=appear(share)):
        canvas.panel(Box.around((MIDDLE[0], room[1]), 1040, 440), theme.PLUM, lit=True)
        house.draw_room(canvas, search.room, picture := Box.around(room, 440, 370))
        canvas.frame(picture)
        cameo(canvas, Box.around(guest, 320), names.guest(search.seat))
        for n in range(2):
            gone = 1 if canvas.reduced_motion else glide(span(share, 0.15 + 0.15 * n, 0.6 + 0.15 * n))
            x, y = between(
                (room[0] - 70 + 140 * n, room[1] + 80), (guest[0] - 230 + 60 * n, guest[1] + 90), gone
            )
            _card(canvas, Box.around((x, y - 120 * arc(gone)), 130), edge=4)
    herald(canvas, LOW, names.guest(search.seat), log_line(search, names), share)


def _card(canvas: Canvas, box: Box, edge: float = 2) -> None:
    canvas.rounded(box.inset(-edge), theme.CREAM, 3 * edge)
    canvas.picture(BACK, box)


def _tick(canvas: Canvas, centre: Point, side: float = 44) -> None:
    canvas.rounded(disc := Box.around(centre, side), theme.NIGHT, side / 2)
    canvas.rounded(disc, theme.MIST, side / 2, outline=2)
    tick(canvas, disc.inset(side * 9 / 44), theme.MIST)

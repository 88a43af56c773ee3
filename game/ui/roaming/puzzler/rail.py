"""The rail of portraits beside a Puzzler under the Lively rules.

Every guest but the solver keeps one place on it, from the deal until the card is put away.
"""

from functools import partial
from typing import NamedTuple

from game.engine.attempts import Try
from game.engine.roaming.actions import Claim
from game.engine.roaming.view import PuzzlerView, RoamingView
from game.engine.seats import SeatId, clockwise
from game.engine.sides import Side
from game.i18n.messages import tr, tr_in
from game.table.names import Names
from game.ui.render.canvas import Canvas, Role
from game.ui.render.measuring import least_height
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler.given_answer import in_brief
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button
from game.ui.widgets.candles import candle_row
from game.ui.widgets.ornaments import CAMEO_SHAPE, bot_badge, cameo

RAIL = Box(1536, 34, 360, 944)
HEADING = 62
COLUMN = Box(1474, 12, 436, 962)
HEAD = COLUMN.strip(0, 164)
"""With large text, all that is beside the card is in this column. Its head says whose card it is."""
SIDE_COLOURS = {Side.AGREE: theme.TEAL, Side.CHALLENGE: theme.WINE, Side.WRITTEN: theme.SLATE}
SLIP = 44
"""The characters of an answer that fit under a portrait."""
_ROW_HEIGHTS = {1: 280, 2: 280, 3: 186, 4: 216}
"""By the number of guests. Up to three leave room for the host."""
_TALL = 250
_UNDECIDED = theme.mix(theme.PLUM, theme.NIGHT, 0.5)


class RailPlace(NamedTuple):
    """One guest's part of the rail. The `corner` is next to their candles, and the `foot` is below."""

    seat: SeatId
    box: Box
    large: bool = False

    @property
    def _tall(self) -> bool:
        return self.box.height > _TALL and not self.large

    @property
    def _head(self) -> Box:
        if self.large:
            return self.box.inset(6, 4).strip(0, 88)
        return self.box.inset(8, 6).strip(0, 176 if self._tall else min(108, self.box.height * 0.55))

    @property
    def portrait(self) -> Box:
        return self._head.column(0, self._head.height * CAMEO_SHAPE)

    @property
    def name(self) -> Box:
        return self._head.trimmed(
            left=self.portrait.width + 8, bottom=110 if self._tall else 46 if self.large else 52
        )

    @property
    def candles(self) -> Box:
        name = self.name
        if self.large:
            return Box(name.x, name.bottom + 2, name.width - 156, 42)
        return Box(name.x, name.bottom + 2, *((name.width, 56) if self._tall else (name.width - 118, 48)))

    @property
    def corner(self) -> Box:
        name = self.name
        if self.large:
            return Box(name.right - 150, name.bottom, 150, 44)
        if self._tall:
            return Box(name.x + 8, name.bottom + 64, name.width - 16, 46)
        return Box(name.right - 114, name.bottom + 4, 114, 44)

    @property
    def foot(self) -> Box:
        return self.box.trimmed(8, self._head.height + (6 if self.large else 10), 8, 3 if self.large else 6)

    @property
    def lettering(self) -> theme.Style:
        return theme.NAME.sized(40) if self._tall else theme.NAME.sized(32).left


def guests_on_rail(view: RoamingView) -> list[SeatId]:
    assert view.puzzler is not None
    return [seat for seat in clockwise(view.puzzler.owner, len(view.seats)) if seat not in view.out]


def leaves_head(view: RoamingView) -> bool:
    """Whether, with large text, there is room above it for the column's head."""
    return len(guests_on_rail(view)) < 5


def rail_box(canvas: Canvas, view: RoamingView) -> Box:
    count = len(guests_on_rail(view))
    if canvas.large_text:
        room = COLUMN.trimmed(top=(HEAD.height + 10) * leaves_head(view))
        return room.strip(0, min(room.height, HEADING + 12 + count * 240))
    return RAIL.strip(0, min(RAIL.height, HEADING + 12 + count * _ROW_HEIGHTS.get(count, RAIL.height)))


def room_below(canvas: Canvas, view: RoamingView) -> Box:
    """What it leaves of the column, with large text."""
    return COLUMN.trimmed(top=rail_box(canvas, view).bottom + 10 - COLUMN.y)


def places(canvas: Canvas, view: RoamingView) -> list[RailPlace]:
    seats = guests_on_rail(view)
    rows = rail_box(canvas, view).trimmed(10, HEADING, 10, 12).rows(len(seats), 6)
    return [RailPlace(seat, row, canvas.large_text) for seat, row in zip(seats, rows, strict=True)]


def side_of(puzzler: PuzzlerView, seat: SeatId) -> Side | None:
    """None until the sides are shown, and for a guest who had none to take."""
    stances = puzzler.sides.stances if puzzler.sides and puzzler.sides.closed else ()
    return next((stance.side for stance in stances if stance.seat == seat), None)


def try_of(puzzler: PuzzlerView, seat: SeatId) -> Try | None:
    return next((made for made in puzzler.tries if made.seat == seat), None)


def due_to(puzzler: PuzzlerView, seat: SeatId) -> int:
    """The candle that a guest's side has earned or forfeited, once the card has turned."""
    return sum(due.change for due in puzzler.sides.dues if due.seat == seat) if puzzler.sides else 0


def _colour_of(puzzler: PuzzlerView, seat: SeatId, *, judged: bool) -> theme.Colour:
    if not judged:
        return SIDE_COLOURS.get(side_of(puzzler, seat) or Side.OUT, _UNDECIDED)
    due = due_to(puzzler, seat)
    if due > 0 or (puzzler.right_try and puzzler.right_try.seat == seat):
        return theme.TEAL
    return theme.WINE if due else _UNDECIDED


def draw_rail(
    canvas: Canvas,
    view: RoamingView,
    names: Names,
    heading: str,
    *,
    candles: bool = True,
    judged: bool = False,
) -> None:
    """Each guest, on the colour of their side or, once it is `judged`, of how they fared by it."""
    assert view.puzzler is not None
    if not (everybody := places(canvas, view)):
        return
    canvas.shadow(box := rail_box(canvas, view))
    canvas.panel(box, theme.PLUM, lit=True)
    canvas.text(heading, box.strip(14, 44, canvas.grown(24, 16)), theme.HEADING)
    for place in everybody:
        seat = place.seat
        canvas.read_together(place.box)
        canvas.rounded(place.box, _colour_of(view.puzzler, seat, judged=judged), 12)
        cameo(canvas, place.portrait, names.guest(seat), ghost=seat == view.ghost)
        if view.seats[seat].computer:
            with canvas.read_as(Role.SILENT):
                bot_badge(canvas, place.portrait)
        canvas.text(names(seat), place.name, place.lettering)
        if candles:
            candle_row(canvas, place.candles, view.players[seat].candles)


def draw_side(canvas: Canvas, place: RailPlace, puzzler: PuzzlerView) -> None:
    """The side that a guest took, in a word that can be read from across the room."""
    free = bool(puzzler.sides and puzzler.sides.free)
    match side_of(puzzler, place.seat):
        case Side.AGREE:
            canvas.text(tr_in("a side", "Agreed"), place.foot, theme.NAME.sized(46))
        case Side.CHALLENGE:
            word = tr_in("a side", "Will answer") if free else tr_in("a side", "Challenged!")
            canvas.text(word, place.foot, theme.NAME.sized(46))
        case Side.WRITTEN:
            draw_note(canvas, place, tr_in("a side", "wrote an answer down"))
        case Side.OUT:
            draw_note(canvas, place, tr_in("a side", "stayed out"))
        case None:
            draw_note(canvas, place, why_no_side(puzzler, place.seat))


def why_no_side(puzzler: PuzzlerView, seat: SeatId) -> str:
    if seat == puzzler.ally:
        return tr_in("a try", "the ally")
    return tr_in("a side", "has had a try") if try_of(puzzler, seat) else tr_in("a side", "took no side")


def draw_note(canvas: Canvas, place: RailPlace, note: str) -> None:
    canvas.text(note, place.foot, theme.CAPTION.sized(28))


def draw_slip(canvas: Canvas, box: Box, made: Try, *, spare: float = 0) -> None:
    """An answer on a slip of paper, with room to `spare` at its right."""
    canvas.rounded(box, theme.PARCHMENT, 10)
    words = box.trimmed(10, 0, 6 + spare, 0)
    written = canvas.text(to_fit(canvas, made, words), words, theme.HAND.sized(36))
    if made.withdrawn:
        canvas.veil(Box.around(written.centre, written.width, 4), 1, theme.WINE)


def to_fit(canvas: Canvas, made: Try, box: Box) -> str:
    """With large text, as much of a try as the box holds."""
    if not canvas.large_text:
        return in_brief(made, SLIP)
    briefs = [in_brief(made, most) for most in (120, 64, SLIP, 36, 30, 24, 18)]
    fits = (
        brief
        for brief in briefs
        if least_height(canvas, brief, theme.HAND, box.width) <= max(box.height, canvas.smallest_text + 2)
    )
    return next(fits, briefs[-1])


def claim(context: RoamingContext, seat: SeatId) -> Option:
    return Option(f"claim-{seat}", tr("Steal now"), partial(context.act, Claim(seat)), theme.SPELL)


def draw_while_solving(canvas: Canvas, context: RoamingContext, view: RoamingView, trying: SeatId) -> None:
    """Whoever holds The Magpie has a button under their name, and is never asked."""
    puzzler = view.puzzler
    assert puzzler is not None
    sides = puzzler.sides
    draw_rail(canvas, view, context.names, tr("The Sides") if sides else tr("The Table"))
    for place in places(canvas, view):
        seat = place.seat
        if seat == trying:
            canvas.rounded(place.box, theme.GILT, 12, outline=4)
        if Claim(seat) in view.actions and not view.seats[seat].computer:
            button(canvas, Box.around(place.foot.centre, 260, 58), claim(context, seat))
        elif made := try_of(puzzler, seat):
            draw_slip(canvas, place.foot, made)
        elif seat == trying and side_of(puzzler, seat) is None:
            draw_note(canvas, place, tr_in("a try", "trying now"))
        elif sides or seat == puzzler.ally:
            draw_side(canvas, place, puzzler)
        elif not view.seats[seat].can_try(puzzler.level):
            draw_note(canvas, place, tr_in("a side", "a Little One: may only agree"))
        elif not view.players[seat].candles:
            draw_note(canvas, place, tr_in("a side", "no candle: may only agree"))
        elif seat in puzzler.stealers:
            draw_note(canvas, place, tr_in("a side", "may challenge, and Steal"))
        else:
            draw_note(canvas, place, _why_no_steal(view, puzzler, seat))


def _why_no_steal(view: RoamingView, puzzler: PuzzlerView, seat: SeatId) -> str:
    if seat == view.ghost:
        return tr_in("a side", "the Ghost: may not Steal")
    if view.players[seat].at == view.board.little_room:
        return tr_in("a side", "in the Little Room: may not Steal")
    if view.options.house.no_stealing_down and view.seats[seat].level > puzzler.level:
        return tr_in("a side", "above this level: may not Steal")
    return tr_in("a side", "may challenge, but not Steal")

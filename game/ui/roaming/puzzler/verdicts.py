"""Every try with its verdict once the card has turned, and the buttons by which the table rules on them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.attempts import Try
from game.engine.roaming.actions import Accept, Tick
from game.engine.roaming.view import RoamingView
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.i18n.messages import msg, tr, tr_in
from game.table.names import Names
from game.ui.input.focus import Control
from game.ui.input.own_controls import guest_keys
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.roaming.puzzler import column, panels, rail
from game.ui.roaming.words import what_was_tried
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import cap_width, key_cap, pressable
from game.ui.widgets.ornaments import cameo, cross, emblem, tick

OWN_ROW = 74
"""With large text, the height of the solver's tries at the foot of the card."""
LARGE_ROW, MOST_UNDER_HEAD = 230, 5


class Verdicts(NamedTuple):
    """`rule` plays the table's ruling. While answers given aloud are `unheard`, none is marked wrong."""

    view: RoamingView
    names: Names
    rule: Callable[[Action], None]
    unheard: bool

    @property
    def tries(self) -> tuple[Try, ...]:
        return self.view.puzzler.tries if self.view.puzzler else ()

    def ruling(self, place: int) -> Accept | Tick | None:
        """What the table may say of a try."""
        possible = (Accept(place), Tick(place, not self.tries[place].right))
        return next((action for action in possible if action in self.view.actions), None)

    def may_rule_on(self, seat: SeatId) -> bool:
        return any(made.seat == seat and self.ruling(place) for place, made in enumerate(self.tries))


@cached_layout
def draw_tries(canvas: Canvas, verdicts: Verdicts) -> None:
    """By the book they are listed in the order in which they were made."""
    if canvas.large_text:
        _draw_large_tries(canvas, verdicts)
        return
    heights, box = _heights(verdicts), _panel(verdicts)
    canvas.shadow(box)
    canvas.panel(box, theme.PLUM, lit=True)
    heading = tr("Who Was Right?") if verdicts.unheard else tr("The Tries")
    canvas.text(heading, box.strip(20, 44, 20), theme.HEADING)
    rows = box.trimmed(16, 68, 16, 10)
    for place, height in enumerate(heights):
        share = rows.height / sum(heights)
        _draw_try(canvas, rows.strip(share * sum(heights[:place]), share * height - 6), verdicts, place)


def _heights(verdicts: Verdicts) -> list[int]:
    long = [len(made.text) > panels.SHORT_TRY for made in verdicts.tries]
    return [184 if is_long else 104 if any(long) else 150 for is_long in long]


def _panel(verdicts: Verdicts) -> Box:
    return Box(panels.STEALERS.x, 34, panels.STEALERS.width, min(940, 84 + sum(_heights(verdicts))))


def tries_box(canvas: Canvas, verdicts: Verdicts) -> Box:
    """What `draw_tries` or `draw_on_rail` fills."""
    if verdicts.view.options.lively:
        return rail.rail_box(canvas, verdicts.view)
    return rail.COLUMN if canvas.large_text else _panel(verdicts)


def leaves_head(view: RoamingView) -> bool:
    """Whether, with large text, they leave room for the column's head."""
    if view.options.lively:
        return rail.leaves_head(view)
    return not view.puzzler or len(view.puzzler.tries) <= MOST_UNDER_HEAD


def _draw_large_tries(canvas: Canvas, verdicts: Verdicts) -> None:
    box = column.BELOW_HEAD if leaves_head(verdicts.view) else rail.COLUMN
    for place, row in enumerate(box.rows(len(verdicts.tries), 8, LARGE_ROW)):
        _draw_large_try(canvas, row, verdicts, place)


def _draw_large_try(canvas: Canvas, row: Box, verdicts: Verdicts, place: int) -> None:
    """A low row is one line. A button takes the name's place, and the portrait says whose it is."""
    made, ruling = verdicts.tries[place], verdicts.ruling(place)
    canvas.rounded(row, theme.PARCHMENT, 10)
    canvas.rounded(row, theme.OAK, 10, outline=3)
    canvas.read_together(row)
    heading = row.strip(6, 54, 10) if row.height > OWN_ROW else row.inset(10, 10)
    cameo(canvas, heading.column(0, 50), verdicts.names.guest(made.seat))
    _draw_mark(canvas, Box.around(heading.column(-40, 40).centre, 36), verdicts, place)
    between, name = heading.trimmed(left=56, right=46), _whose(made, verdicts.names)
    if ruling or row.height <= OWN_ROW:
        canvas.say(name, between)
    else:
        canvas.text(name, between, theme.NAME.sized(24).coloured(theme.INK).left)
    _draw_ruling(canvas, between.column(-170, 170), verdicts, place)
    said = row.trimmed(12, 60, 10, 4) if row.height > OWN_ROW else between.trimmed(right=180 * bool(ruling))
    canvas.text(rail.to_fit(canvas, made, said), said, theme.HAND.sized(28).left)


def _whose(made: Try, names: Names) -> str:
    if made.by_table:
        return tr_in("a try", "The table")
    return tr_in("a try", "First answer") if made.withdrawn else names(made.seat)


@cached_layout
def draw_own_tries(canvas: Canvas, box: Box, verdicts: Verdicts, own: Sequence[int]) -> None:
    """Under the Lively rules the solver's stand apart: one, or two if a Child changed their answer."""
    if canvas.large_text:
        for row, place in zip(box.columns(len(own), 12), own, strict=True):
            _draw_large_try(canvas, row, verdicts, place)
        return
    for row, place in zip(box.rows(len(own), 10, 184), own, strict=True):
        _draw_try(canvas, row, verdicts, place)


@cached_layout
def draw_on_rail(canvas: Canvas, verdicts: Verdicts) -> None:
    """Under the Lively rules everybody else's is under their portrait. The candles are drawn apart."""
    view, puzzler = verdicts.view, verdicts.view.puzzler
    assert puzzler is not None
    heading = tr("Who Was Right?") if verdicts.unheard else tr("The Sides")
    rail.draw_rail(canvas, view, verdicts.names, heading, candles=False, judged=not verdicts.unheard)
    for place in rail.places(canvas, view):
        if (made := rail.try_of(puzzler, place.seat)) is None:
            rail.draw_side(canvas, place, puzzler)
            continue
        if made.gave_up and rail.due_to(puzzler, place.seat) > 0 and not verdicts.unheard:
            canvas.text(tr_in("a side", "Challenged rightly"), place.foot, theme.NAME.sized(34))
            continue
        number = verdicts.tries.index(made)
        if made == puzzler.right_try and not verdicts.unheard:
            canvas.rounded(place.box, theme.GILT, 12, outline=4)
        rail.draw_slip(canvas, place.foot, made, spare=40)
        _draw_mark(canvas, Box.around(place.foot.column(-48, 44).centre, 38), verdicts, number)
        _draw_ruling(canvas, place.corner, verdicts, number)


def _draw_try(canvas: Canvas, row: Box, verdicts: Verdicts, place: int) -> None:
    made, names, ruling = verdicts.tries[place], verdicts.names, verdicts.ruling(place)
    canvas.rounded(row, theme.PARCHMENT, 10)
    canvas.read_together(row)
    name = _whose(made, names)
    if ruling and len(made.text) > panels.SHORT_TRY:
        # The words need the whole width, so the button takes the cross's place.
        heading = row.strip(0, 54, 6)
        canvas.text(name, heading.trimmed(left=4, right=120), theme.NAME.sized(24).coloured(theme.INK).left)
        _draw_ruling(canvas, heading.column(-116, 116).inset(0, 4), verdicts, place)
        canvas.text(what_was_tried(made), row.trimmed(10, 54, 6, 0), theme.HAND.left)
        return
    heading, style = row.strip(4, 38, 8), theme.NAME.sized(26).coloured(theme.INK).left
    canvas.picture(emblem(names.guest(made.seat)), heading.column(0, 34))
    canvas.text(name, heading.trimmed(left=42, right=36), style)
    _draw_mark(canvas, Box.around(heading.column(-30, 30).centre, 30), verdicts, place)
    said = row.trimmed(12, 42, 8, 6)
    _draw_ruling(canvas, said.column(-116, 116).strip(-58, 54), verdicts, place)
    style = theme.HAND.sized(44 if len(made.text) in range(1, 16) else 28).left
    canvas.text(
        what_was_tried(made),
        said.trimmed(top=4 * (not made.text), right=(122 if made.text else 130) * bool(ruling)),
        style,
    )


def _draw_mark(canvas: Canvas, box: Box, verdicts: Verdicts, place: int) -> None:
    made, puzzler = verdicts.tries[place], verdicts.view.puzzler
    # A challenger who passes has given no wrong answer, and may even have won a candle.
    if puzzler and made.gave_up and puzzler.is_challenger(made.seat):
        return
    if not (verdicts.unheard and isinstance(verdicts.ruling(place), Tick)):
        (tick if made.right else cross)(canvas, box)
        if not made.gave_up:
            canvas.say(tr_in("a try", "Right") if made.right else tr_in("a try", "Wrong"), box)


def _draw_ruling(canvas: Canvas, box: Box, verdicts: Verdicts, place: int) -> None:
    made, ruling = verdicts.tries[place], verdicts.ruling(place)
    if isinstance(ruling, Accept):
        tip = (
            tr("Accept “{answer}” as right.", answer=made.text)
            if len(made.text) > rail.SLIP or canvas.large_text
            else ""
        )
        pressable(canvas, Control(f"accept-{place}", box, partial(verdicts.rule, ruling), tip=tip))
        canvas.text(tr("Accept"), box.inset(14, 4), canvas.held_to(theme.NAME, 36))
    elif ruling:
        # Carrying on cannot be taken back and a tick can, so Enter falls on the first tick.
        control = Control(f"tick-{place}", box, partial(verdicts.rule, ruling), default=verdicts.unheard)
        message = msg("{name}’s answer: ticked") if made.right else msg("{name}’s answer: not ticked")
        control.name = tr(message, name=verdicts.names(made.seat))
        pressable(canvas, control, theme.TEAL if made.right else theme.PLUM)
        caps = canvas.focus.caps
        square = Box.around(box.centre if caps.pad else box.column(-54, 40).centre, 32)
        canvas.rounded(square, theme.PAPER, 5)
        if made.right:
            tick(canvas, square.inset(2))
        # A guest's key ticks their last answer.
        if not (caps.pad or made.withdrawn):
            key = guest_keys(caps.bindings)[made.seat].yes
            key_cap(canvas, box.column(14, cap_width(canvas, key)).moved(0, -1), key)

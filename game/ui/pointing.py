"""Pointing at something on the board says what it is."""

from collections.abc import Sequence
from math import ceil

from game.engine.seats import SeatId
from game.mansion.plan import Mansion
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.english import the
from game.ui.house.sights import Fixture, Sight, sights
from game.ui.house.stage import Stage
from game.ui.house.tokens import Token
from game.ui.names import Names
from game.ui.widgets.side_panel import SIDE

LABEL = theme.BODY.sized(28).coloured(theme.INK)
WIDTH = 470


def about(canvas: Canvas, key: str, box: Box, text: str) -> None:
    canvas.controls.append(Control(f"about-{key}", box, lambda: None, tip=text, pointer_only=True))


@remembered
def label_floor(canvas: Canvas, stage: Stage, mansion: Mansion, names: Names) -> None:
    for n, sight in enumerate(sights(mansion, stage.index)):
        box = Box.around(stage.point(sight.spot.x, sight.spot.y), stage.tile)
        about(canvas, f"{stage.index}-{n}", box, _what_is(sight, names))


def _what_is(sight: Sight, names: Names) -> str:
    match sight.fixture:
        case Fixture.START:
            return "Start, where everybody begins."
        case Fixture.SPELL:
            return "A Mystery Spell. End your move here to draw one."
        case Fixture.PASSAGE:
            return f"A secret passage to {names.place(sight.leads_to)}. It is one step, and one way."
    floor = names.board.spaces[sight.leads_to].floor
    return f"Stairs {'up' if floor > sight.spot.floor else 'down'} to {the(names.board.floors[floor])}."


@remembered
def label_tokens(
    canvas: Canvas, stage: Stage, tokens: Sequence[Token], names: Names, size: float = 1
) -> None:
    seats = {seat.guest: number for number, seat in enumerate(names.seats)}
    for token in tokens:
        if (spot := token.pose.spot).floor == stage.index:
            text = who_is(names, seats[token.guest]) + " The Ghost, for now." * token.ghost
            box = Box.around(
                stage.point(spot.x, spot.y - 0.5 * size), 0.7 * size * stage.tile, 1.6 * size * stage.tile
            )
            about(canvas, token.guest.value, box, text)


def who_is(names: Names, seat: SeatId) -> str:
    guest = names.cast.guests[names.guest(seat)]
    playing = f"{names(seat)}, as " * (names(seat) != guest.name)
    return f"{playing}{guest.full_name}, {guest.calling}."


def draw_label(canvas: Canvas) -> None:
    """For whichever of the controls so far is pointed at or focused: above it, or beside the side panel."""
    key = canvas.focus.hover or canvas.focus.key
    if pointed := next((one for one in canvas.controls if one.key == key and one.tip), None):
        lines = ceil(canvas.width_of(pointed.tip, LABEL) / (WIDTH - 80))
        box = Box.around(pointed.box.centre, WIDTH, 26 + 36 * canvas.text_scale * lines)
        if pointed.box.x >= SIDE.x:
            box = box._replace(x=SIDE.x - WIDTH - 12)
        else:
            above = pointed.box.y - box.height - 10
            box = box._replace(y=above if above > 0 else pointed.box.bottom + 10)
        box = box._replace(x=max(8, box.x), y=min(max(8, box.y), SIDE.bottom - box.height))
        canvas.shadow(box)
        canvas.overlay(box, theme.PARCHMENT)
        canvas.text(pointed.tip, box.inset(18, 10), LABEL)

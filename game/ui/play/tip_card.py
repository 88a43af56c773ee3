"""The card that a tip is written on, and the finding of the place where it hides least."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist

from pygame import Rect

from game.ui.render.canvas import Canvas
from game.ui.render.measuring import height_of
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, button_row
from game.ui.widgets.ornaments import HOST_CAMEO
from game.ui.widgets.table_plan import bar_of, table_plan

WIDTH, WIDE, NARROW = 720, 1200, 456
"""A narrow card fits over the side panel, and has one button above the other."""
HEAD, BUTTON, GAP = 122, 72, 12
WORDS = theme.BODY.sized(34).coloured(theme.INK).left
STEPS = 8
"""Into how many parts the room is cut, across and down, to give the places that are tried."""
SPOT_COUNTS = 12
"""How many times worse it is to hide what the tip is about than anything else."""
RESHAPING, STRAYING = 70_000, 20
"""In square units hidden: the price of an unusual width, and of each unit from the middle of the window."""


def draw_card(canvas: Canvas, card: Box, heading: str, text: str, options: Sequence[Option]) -> None:
    canvas.cover_writings(card.trimmed(top=-30))
    canvas.shadow(card)
    canvas.sheet(card)
    canvas.picture(HOST_CAMEO, Box(card.x + 22, card.y - 30, 120, 145))
    title = card.trimmed(left=156, right=30).strip(22, 86)
    canvas.text(heading, title, theme.NAME.sized(46).coloured(theme.WINE).left)
    margin, foot = _margins(card.width)
    canvas.text(text, card.trimmed(margin, HEAD, margin, foot), _style(card.width))
    buttons = card.strip(16 - foot, foot - 50, margin)
    if card.width > NARROW:
        button_row(canvas, buttons, options)
    else:
        for row, option in zip(buttons.rows(len(options), GAP), options, strict=True):
            button(canvas, row, option)


def place_for_card(canvas: Canvas, spot: Box | None, text: str) -> Box:
    """Over a screen that has been drawn. A tip about nothing in particular stands in the middle."""
    window = canvas.window
    room = window.trimmed(8, 36, 8, window.bottom - bar_of(canvas).y + 12)
    usual = canvas.grown(WIDTH, WIDE)
    if spot is None:
        return _card(canvas, room, text, usual)
    wanted = [canvas.rect(spot.inset(-12))] * SPOT_COUNTS + _worth_seeing(canvas)

    def price(card: Box) -> float:
        rect = canvas.rect(card)
        parts = (rect.clip(wanted[n]) for n in rect.collidelistall(wanted))
        hidden = sum(part.width * part.height for part in parts) / canvas.scale**2
        return hidden + RESHAPING * (card.width != usual) + STRAYING * dist(card.centre, room.centre)

    widths = (usual, WIDTH, canvas.grown(WIDE, 1800), *([] if canvas.large_text else [NARROW]))
    cards = (_card(canvas, room, text, width) for width in widths)
    return min((place for card in cards for place in _places(card, room)), key=price)


def _worth_seeing(canvas: Canvas) -> list[Rect]:
    """The board, or else the words and controls. The side panel is the first thing to be given up."""
    if "side" in canvas.landmarks:
        return [canvas.rect(table_plan(canvas).house)]
    return [*(one.rect for one in canvas.writings), *(canvas.rect(one.box) for one in canvas.controls)]


def _card(canvas: Canvas, room: Box, text: str, width: float) -> Box:
    margin, foot = _margins(width)
    height = HEAD + height_of(canvas, text, _style(width), width - 2 * margin) + GAP + foot
    return Box.around(room.centre, width, min(height, room.height))


def _places(card: Box, room: Box) -> Iterator[Box]:
    spare_x, spare_y = room.width - card.width, room.height - card.height
    for across, down in product(range(STEPS + 1), repeat=2):
        yield card._replace(x=room.x + spare_x * across / STEPS, y=room.y + spare_y * down / STEPS)


def _margins(width: float) -> tuple[float, float]:
    """Beside the words, and below them."""
    return (42, 50 + BUTTON) if width > NARROW else (32, 50 + 2 * BUTTON + GAP)


def _style(width: float) -> theme.Style:
    return WORDS if width > NARROW else WORDS.sized(31)

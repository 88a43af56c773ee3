"""The Puzzler card."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.engine.roaming.view import PuzzlerView
from game.ui.draw import pictures, theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.roaming.sitting import RoamingSitting

CARD = Box(410, 34, 1100, 940)
MOUNT, DECK = 20, 12
"""The card's border, and how far the cards beneath it stick out."""
ROW = 78
QUESTION = theme.Style(theme.Face.TEXT, 38, theme.INK)
HINT = theme.Style(theme.Face.ITALIC, 28, theme.SPELL).left
HINT_HEIGHT = 62
BRIEF = 130
STILL_LIFE_SHAPE = 1800 / 440
"""Its width over its height. It is painted with ends to spare, for a taller box."""


def draw_backdrop(canvas: Canvas, sitting: RoamingSitting, puzzler: PuzzlerView) -> None:
    if puzzler.last:
        canvas.cover("scenes/little-room.jpg", canvas.window)
    else:
        sitting.house.draw_backdrop(canvas, sitting.floor)


@remembered
def draw_blank(canvas: Canvas, card: Box, ribbon: str, title: str, on_deck: bool = False) -> Box:
    """The card with its heading. Gives the room below the title."""
    whole, draw = card.inset(-DECK), partial(_draw_paper, on_deck)
    if canvas.high_contrast:
        draw(canvas, whole)
    else:  # One picture slides in half the time of its parts.
        canvas.place(canvas.flattened(("paper", on_deck), whole.width, whole.height, draw), card.centre)
    sheet = card.inset(MOUNT)
    for flipped in (False, True):
        corner = sheet.inset(20).column(-72 if flipped else 0, 72).strip(0, 72)
        canvas.place(pictures.inked("ornaments/corner.png", canvas.rect(corner).size, flipped), corner.centre)
    canvas.picture("ornaments/ribbon.png", Box.around((card.centre[0], card.y + 30), 480, 90))
    style = theme.HEADING.sized(38).coloured(theme.CREAM)
    canvas.text(ribbon, Box.around((card.centre[0], card.y + 18), 330, 44), style)
    canvas.text(title, sheet.strip(58, 66, 100), theme.NAME.sized(52).coloured(theme.WINE))
    return sheet.trimmed(44, 134, 44, 30)


def _draw_paper(on_deck: bool, canvas: Canvas, whole: Box) -> None:
    card = whole.inset(DECK)
    for across, down in ((-DECK, 8), (10, -8)) * on_deck:
        canvas.rounded(card.moved(across, down), theme.mix(theme.SPELL, theme.NIGHT, 0.45), 18, outline=24)
    canvas.panel(card, theme.SPELL, lit=True)
    canvas.sheet(card.inset(MOUNT))


def blank_card(canvas: Canvas, title: str) -> Surface:
    """As one picture, to be turned over."""

    def draw(sketch: Canvas, box: Box) -> None:
        draw_blank(sketch, box.inset(0, 20), "Puzzler", title)

    return canvas.flattened(("puzzler", title), CARD.width, CARD.height + 40, draw)


def draw_still_life(canvas: Canvas, box: Box, kind: str) -> None:
    """The picture at the head of a card that has no figure. A low box gets it smaller, and whole."""
    box = Box.around(box.centre, min(box.width, box.height * STILL_LIFE_SHAPE), box.height)
    name = f"kinds/{kind}.jpg"
    canvas.cover(name if pictures.exists(name) else "kinds/riddle.jpg", box)
    canvas.frame(box)


@remembered
def draw_question(canvas: Canvas, box: Box, puzzler: PuzzlerView) -> None:
    """The picture gives way to a long question, to large text, and to the Hints as they are taken."""
    brief = len(puzzler.question) + 40 * puzzler.question.count("\n") < BRIEF
    hints = HINT_HEIGHT * len(puzzler.hints)
    if (height := (330 if brief else 230) - hints - 300 * (canvas.text_scale - 1)) > 100:
        draw_still_life(canvas, box.strip(0, height), puzzler.kind)
        box = box.trimmed(top=height + 10)
    canvas.text(puzzler.question, box.trimmed(bottom=hints + 4), QUESTION.sized(44) if brief else QUESTION)
    draw_hints(canvas, box, puzzler.hints)


def draw_hints(canvas: Canvas, box: Box, hints: Sequence[str]) -> None:
    """Along the bottom of `box`."""
    for number, hint in enumerate(hints, 1):
        draw_hint(canvas, box.strip(HINT_HEIGHT * (number - len(hints) - 1), HINT_HEIGHT), number, hint)


def draw_hint(canvas: Canvas, row: Box, number: int, hint: str) -> None:
    canvas.rounded(row.inset(0, 2), theme.SPELL, 10, opacity=0.1)
    canvas.text(f"Hint {number}", row.column(14, 82), theme.NAME.sized(26).coloured(theme.SPELL).left)
    canvas.text(hint, row.trimmed(left=108, right=10), HINT)

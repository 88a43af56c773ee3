"""An answer that has been given but not judged, set large on the card, and the room that is left for it."""

from msgspec.structs import replace

from game.engine.attempts import Manner, Try
from game.engine.figure import Patch
from game.engine.roaming.view import PuzzlerView
from game.engine.seats import Guest, SeatId
from game.i18n.messages import tr, tr_in
from game.table.names import Names
from game.text_files.plain_text import shortened
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import height_of, least_height
from game.ui.roaming.words import what_was_tried
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.card_face import (
    LARGE_INSIDE,
    QUESTION,
    choices_box,
    foot_height,
    hint_height,
    large_zoom,
)
from game.ui.widgets.choices import ROW, choices_height, draw_plain_choices
from game.ui.widgets.figure import draw_mark, frame_of, part_of_figure
from game.ui.widgets.ornaments import CAMEO_SHAPE, cameo

SPEECH = theme.NAME.coloured(theme.BLUE_INK)
RING = (255, 150, 40)
"""It must stand out on white icing, on dark stone and beside the toys' own turquoise."""
LARGE_BUBBLE = 140
_TAIL, _EDGE = 30, 4


def in_brief(made: Try, most: int) -> str:
    """A try's caption, with no more than about `most` characters of what was typed."""
    if made.manner is Manner.SAID and not made.text:
        return tr_in("a try", "an answer, face down")
    if made.manner in (Manner.TYPED, Manner.CHOSEN, Manner.SAID) and len(made.text) > most:
        made = replace(made, text=shortened(made.text, most - 9))
    return what_was_tried(made)


def _words(made: Try) -> str:
    match made.manner:
        case Manner.PASSED:
            return tr("I give up.")
        case Manner.TIMED_OUT:
            return tr("I ran out of time.")
        case Manner.SPOKEN:
            return tr("You heard my answer. Am I right?")
    return made.text


def answer_foot(canvas: Canvas, puzzler: PuzzlerView) -> float:
    """The same for giving an answer as for showing it, so that the question stays where it is."""
    if canvas.large_text:
        if puzzler.hands_on or puzzler.pointed_at:
            return 0
        if puzzler.choices or puzzler.figure:
            return choices_height(canvas, puzzler.choices, LARGE_INSIDE.width)
        return LARGE_BUBBLE
    return ROW if puzzler.hands_on else foot_height(canvas, () if puzzler.pointed_at else puzzler.choices)


def figure_zoom(canvas: Canvas, puzzler: PuzzlerView, foot: float | None = None) -> float:
    """With large text a figure grows as far as its question, a Hint and the answer's `foot` allow."""
    if not (canvas.large_text and puzzler.figure):
        return 1
    foot, width = answer_foot(canvas, puzzler) if foot is None else foot, LARGE_INSIDE.width
    words = height_of(canvas, puzzler.question, QUESTION.sized(36 / canvas.text_scale), width)
    words += hint_height(canvas, puzzler.hints, width)
    return large_zoom(puzzler.figure, LARGE_INSIDE.height - words - foot - 14 - 12 * bool(foot))


@cached_layout
def draw_answer(canvas: Canvas, inside: Box, puzzler: PuzzlerView, made: Try, names: Names) -> None:
    """At the foot of the card. A choice is lit as well, and so is its picture.

    With large text there is no room to say it again, unless it was typed or spoken.
    """
    foot, said, zoom = answer_foot(canvas, puzzler), _words(made), figure_zoom(canvas, puzzler)
    if puzzler.pointed_at:
        draw_pointed(canvas, inside, puzzler, made.text, names.guest(made.seat), zoom)
        said = tr("This one!") if made.text else said
    elif puzzler.choices:
        foot = 0 if canvas.large_text else ROW
        box = choices_box(canvas, inside, puzzler.choices)
        draw_plain_choices(canvas, box, puzzler.choices, lit=made.text)
        figure = puzzler.figure
        for pictured in figure.pictured if figure else ():
            if figure and pictured.choice == made.text:
                canvas.rounded(frame_of(inside, figure, pictured, zoom), RING, 10, outline=6)
    draw_bubble(canvas, inside.strip(-foot, foot, 20), names, made.seat, said)


def draw_pointed(
    canvas: Canvas, inside: Box, puzzler: PuzzlerView, choice: str, guest: Guest, zoom: float = 1
) -> None:
    """Rings the picture that a guest pointed at, and stands them beside it."""
    for pictured in puzzler.figure.pictured if puzzler.figure else ():
        if pictured.choice == choice:
            canvas.rounded(box := part_of_figure(inside, pictured, zoom), RING, 10, outline=8)
            cameo(canvas, Box.around((box.right - 20, box.bottom - 30), 70, 84), guest)


def draw_bubble(canvas: Canvas, box: Box, names: Names, seat: SeatId, text: str) -> None:
    """The speaker stands at its left. In a box of no height it is only for the screen reader."""
    if not box.height:
        canvas.say(tr("{name}: {answer}", name=names(seat), answer=text), box)
        return
    width = box.height * CAMEO_SHAPE
    cameo(canvas, box.column(0, width), names.guest(seat))
    bubble = box.trimmed(left=width + _TAIL + 6).inset(0, box.height / 20)
    x, y = bubble.x, bubble.centre[1]
    canvas.rounded(bubble, theme.PAPER, radius := min(30, bubble.height / 4))
    canvas.rounded(bubble, theme.BLUE_INK, radius, outline=_EDGE)
    for colour, inset in ((theme.BLUE_INK, 0), (theme.PAPER, _EDGE)):
        tip, half = x - _TAIL + 2.2 * inset, 17 - 1.1 * inset
        draw_mark(canvas, Patch(((tip, y), (x + _EDGE + 2, y - half), (x + _EDGE + 2, y + half)), colour))
    size = 40 if box.height <= ROW else 84 if len(text) < 24 else 52
    with canvas.read_as(Role.SILENT):
        words = bubble.inset(26, 6)
        if canvas.large_text and least_height(canvas, text, SPEECH, words.width) > words.height:
            words = words.inset(-8, -12)
        canvas.text(text, words, canvas.held_to(SPEECH.sized(size), min(2 * size, 92)))
    canvas.say(tr("{name}: {answer}", name=names(seat), answer=text), bubble)

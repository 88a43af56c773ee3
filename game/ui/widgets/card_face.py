"""A Puzzler's card, as a game deals it and as the menus show it beforehand."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.engine.figure import WIDTH, Figure, Words
from game.engine.puzzler import Puzzler
from game.i18n.messages import tr, tr_n
from game.puzzlers.edition_packs import SPECIAL
from game.puzzlers.illustrations import illustrations
from game.puzzlers.packs import in_a_row
from game.puzzlers.sheets import HOME_MADE
from game.ui.render import pictures
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import height_of, least_height
from game.ui.render.photographs import Photograph
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.choices import ROW, choices_height, draw_choice_buttons, draw_plain_choices
from game.ui.widgets.figure import draw_figure
from game.ui.widgets.photograph import draw_photograph, framed_in

CARD = Box(410, 34, 1100, 940)
LARGE_CARD = Box(16, 24, 1440, 950)
"""With large text its title is on its ribbon, and it leaves room for only one column beside it."""
LARGE_INSIDE = LARGE_CARD.trimmed(42, 76, 42, 30)
LEGIBLE_ZOOM, PLAIN_ZOOM = 1.39, 1.15
"""For a figure on the large card: with choices or words in it, and without."""
MOUNT, DECK = 20, 12
"""The card's border, and how far the cards beneath it stick out."""
QUESTION = theme.Style(theme.Face.TEXT, 38, theme.INK)
HINT = theme.Style(theme.Face.ITALIC, 28, theme.SPELL).left
HINT_HEIGHT = 62
BRIEF = 130
STILL_LIFE_SHAPE = 1800 / 440
"""Its width over its height. It is painted with ends to spare, for a taller box."""
WIDTH_INSIDE = CARD.width - 2 * (MOUNT + 44)
USUAL_ROOM = 552
"""The height that one row of choices leaves for the question."""
LEAST_PHOTOGRAPH = 260 * 190
"""The area below which the question's letters give way. A press enlarges the photograph, but not them."""


def card_box(canvas: Canvas) -> Box:
    """Where cards are dealt."""
    return LARGE_CARD if canvas.large_text else CARD


@cached_layout
def draw_blank(canvas: Canvas, card: Box, ribbon: str, title: str, on_deck: bool = False) -> Box:
    """The card with its heading. Gives the room below the title."""
    whole, draw = card.inset(-DECK), partial(_draw_paper, on_deck)
    if canvas.high_contrast:
        draw(canvas, whole)
    else:  # One picture slides in half the time of its parts.
        canvas.place(canvas.flattened(("paper", on_deck), whole.width, whole.height, draw), card.centre)
    if canvas.large_text:
        canvas.stretch("ornaments/ribbon.png", Box.around((card.centre[0], card.y + 28), 1060, 96))
        canvas.say(ribbon, heading := Box.around((card.centre[0], card.y + 15), 740, 50))
        canvas.text(title, heading, theme.NAME.coloured(theme.CREAM))
        return card.trimmed(42, 76, 42, 30)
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
    ribbon = tr("Puzzler")

    def draw(sketch: Canvas, box: Box) -> None:
        draw_blank(sketch, box.inset(0, 20), ribbon, title)

    card = card_box(canvas)
    return canvas.flattened(("puzzler", ribbon, title), card.width, card.height + 40, draw)


def still_life_for(kind: str, illustration: str = "") -> str:
    """A card's own illustration, or else the picture for its kind."""
    name = illustrations().get(illustration, f"kinds/{HOME_MADE if kind == SPECIAL else kind}.jpg")
    return name if pictures.exists(name) else "kinds/riddle.jpg"


def draw_still_life(canvas: Canvas, box: Box, still_life: str) -> None:
    """The picture at the head of a card that has no figure. A low box gets it smaller, and whole."""
    box = Box.around(box.centre, min(box.width, box.height * STILL_LIFE_SHAPE), box.height)
    canvas.cover(still_life, box)
    canvas.frame(box)


def draw_card(
    canvas: Canvas,
    card: Box,
    puzzler: Puzzler,
    photograph: Photograph | None = None,
    *,
    hints: int = 0,
    marked: Collection[str] = (),
    pick: Callable[[str], object] | None = None,
) -> Box:
    """A family's card with no game, as large as `card_box`. Gives the room where it would be answered.

    So many `hints` show, and the `marked` choices are ticked. With `pick` they are buttons.
    """
    inside = draw_blank(canvas, card, tr("Puzzler"), puzzler.title)
    foot = choices_height(canvas, puzzler.choices, inside.width) + 16 + ROW
    room = inside.trimmed(bottom=foot + 12)
    taken = puzzler.hints[:hints]
    if taken and (puzzler.figure or canvas.large_text):
        height = hint_height(canvas, taken, room.width)
        draw_hint(canvas, room.strip(-height, height), len(taken), taken[-1])
        room, taken = room.trimmed(bottom=height), ()
    if puzzler.figure:
        draw_under_figure(canvas, room, puzzler.figure, puzzler.question)
    else:
        still_life = still_life_for(puzzler.kind, puzzler.illustration)
        draw_question(canvas, room, puzzler.question, still_life, taken, photograph)
    if not puzzler.choices:
        return inside.strip(-foot, foot, 20)
    draw_any_will_do(canvas, card, puzzler.right_choices)
    box = choices_box(canvas, inside.trimmed(bottom=(16 + ROW) * canvas.large_text), puzzler.choices)
    if pick:
        draw_choice_buttons(canvas, box, puzzler.choices, pick, marked)
    else:
        draw_plain_choices(canvas, box, puzzler.choices, marked)
    return inside.strip(-ROW, ROW, 20)


def draw_any_will_do(canvas: Canvas, card: Box, right_choices: int) -> None:
    if right_choices > 1:
        text = tr_n(
            "{count} choice is right.", "{count} choices are right. Any one of them will do.", right_choices
        )
        draw_footnote(canvas, card, text)


def draw_footnote(canvas: Canvas, card: Box, text: str) -> None:
    """On the card's lower edge, where it takes no room from the fullest."""
    middle = card.centre[0], card.bottom - (13 if canvas.large_text else 19)
    canvas.panel(plaque := Box.around(middle, canvas.grown(760, 960), canvas.grown(50, 42)), theme.PLUM)
    canvas.text(text, plaque.inset(20, canvas.grown(6, 2)), theme.BODY.sized(30))


def foot_height(canvas: Canvas, choices: Sequence[str]) -> float:
    """What answering takes of a card: its choices or a row to type in, and a row of buttons."""
    return choices_height(canvas, choices, WIDTH_INSIDE) + 16 + ROW


def choices_box(canvas: Canvas, inside: Box, choices: Sequence[str]) -> Box:
    if canvas.large_text:
        height = choices_height(canvas, choices, inside.width)
        return inside.strip(-height, height)
    foot = foot_height(canvas, choices)
    return inside.strip(-foot, foot - 16 - ROW, 20 * in_a_row(choices))


def draw_question(
    canvas: Canvas,
    box: Box,
    question: str,
    still_life: str,
    hints: tuple[str, ...] = (),
    photograph: Photograph | None = None,
    enlarge: Callable[[], object] | None = None,
) -> None:
    """With the Hints that have been taken, and a photograph or else the `still_life`."""
    if photograph:
        place = _draw_around_photograph(canvas, box, question, hints, photograph.shape)
        draw_photograph(canvas, place, photograph, enlarge)
    else:
        _draw_under_still_life(canvas, box, question, hints, still_life)


def large_zoom(figure: Figure, height: float) -> float:
    """For a figure that may have so much of the large card's height."""
    detailed = figure.pictured or any(isinstance(mark, Words) for mark in figure.marks)
    wanted = LEGIBLE_ZOOM if detailed else PLAIN_ZOOM
    return min(wanted, height / figure.height, LARGE_INSIDE.width / WIDTH)


def draw_under_figure(canvas: Canvas, box: Box, figure: Figure, question: str, zoom: float = 1) -> None:
    with canvas.read_as(Role.SILENT):
        top = draw_figure(canvas, figure, box, zoom).height + 14
    canvas.text(question, box.trimmed(top=top), QUESTION.sized(33))


def _is_brief(question: str) -> bool:
    return len(question) + 40 * question.count("\n") < BRIEF


@cached_layout
def _draw_under_still_life(
    canvas: Canvas, box: Box, question: str, hints: Sequence[str], still_life: str
) -> None:
    """The picture gives way to a long question, to long choices, to large text, and to the Hints."""
    brief = _is_brief(question)
    taken = HINT_HEIGHT * len(hints)
    height = (330 if brief else 230) - taken - max(0, USUAL_ROOM - box.height)
    if canvas.large_text:
        height = min(300, box.height - height_of(canvas, question, QUESTION, box.width) - 30)
    if height > 100:
        draw_still_life(canvas, box.strip(0, height), still_life)
        box = box.trimmed(top=height + 10)
    canvas.text(question, box.trimmed(bottom=taken + 4), QUESTION.sized(44) if brief else QUESTION)
    draw_hints(canvas, box, hints)


class _Sharing(NamedTuple):
    """One way for a photograph, a question and the Hints to share a card. They run along `hints`' bottom."""

    photograph: Box
    question: Box
    hints: Box

    @property
    def area(self) -> float:
        return self.photograph.width * self.photograph.height


@cached_layout
def _draw_around_photograph(
    canvas: Canvas, box: Box, question: str, hints: Sequence[str], shape: float
) -> Box:
    """The question is as large as on any card, unless the photograph would be tiny. Gives its place."""
    narrowest = box.trimmed(left=200)
    best = _Sharing(
        framed_in(box.column(0, 180), shape), narrowest.trimmed(bottom=HINT_HEIGHT * len(hints)), narrowest
    )
    style = QUESTION.sized(44) if _is_brief(question) else QUESTION
    full, least = style.size * canvas.text_scale, canvas.smallest_text
    for size in (full, *(size for size in (52, 44, 38, 32, 28) if least < size < full), least):
        ways = _ways_to_share(canvas, box, question, hints, shape, QUESTION.sized(size / canvas.text_scale))
        # Long lines read better than a narrow column, so they are worth a smaller photograph.
        way = max(
            ways, key=lambda way: (way.area >= LEAST_PHOTOGRAPH, way.area * way.question.width), default=best
        )
        # A photograph that is hardly larger is not worth smaller letters.
        if way.area > 1.15 * best.area:
            best = way
        if best.area >= LEAST_PHOTOGRAPH:
            break
    canvas.text(question, best.question, style)
    draw_hints(canvas, best.hints, hints)
    return best.photograph


def _ways_to_share(
    canvas: Canvas, box: Box, question: str, hints: Sequence[str], shape: float, style: theme.Style
) -> Iterator[_Sharing]:
    """Above the question; beside it, over the Hints; or beside both. In each, all the words fit."""
    taken, gap = HINT_HEIGHT * len(hints), 20
    upper = box.trimmed(bottom=taken)
    above = upper.trimmed(bottom=height_of(canvas, question, style, box.width) + gap)
    if above.height > 100:
        frame = framed_in(above, shape)._replace(y=box.y)
        yield _Sharing(frame, upper.trimmed(top=frame.height + gap / 2), box)
    least = HINT.sized(canvas.smallest_text / canvas.text_scale)
    for beside in (upper, box) if hints else (upper,):
        for width in (400, 350, 300, 260):  # The words keep the greater part of the card.
            frame = framed_in(beside.column(0, width), shape)._replace(x=box.x)
            words, rows = upper.trimmed(left=frame.width + gap), box
            if beside is box:
                rows = box.trimmed(left=frame.width + gap)
            if height_of(canvas, question, style, words.width) <= words.height and all(
                height_of(canvas, hint, least, _hint_words(canvas, rows).width) <= HINT_HEIGHT
                for hint in hints
            ):
                yield _Sharing(frame, words, rows)
                break


def draw_hints(canvas: Canvas, box: Box, hints: Sequence[str]) -> None:
    """Along the bottom of `box`."""
    for number, hint in enumerate(hints, 1):
        draw_hint(canvas, box.strip(HINT_HEIGHT * (number - len(hints) - 1), HINT_HEIGHT), number, hint)


def draw_hint(canvas: Canvas, row: Box, number: int, hint: str) -> None:
    canvas.rounded(row.inset(0, 2), theme.SPELL, 10, opacity=0.1)
    label = tr("Hint {number}", number=number)
    canvas.text(
        label,
        Box.around(row.centre, row.width, 50).column(14, canvas.grown(82, 118)),
        theme.NAME.sized(26).coloured(theme.SPELL).left,
    )
    canvas.text(hint, _hint_words(canvas, row), HINT)


def hint_height(canvas: Canvas, hints: Sequence[str], width: float) -> float:
    """Of a row that shows them one at a time, with room for an arrow at its end."""
    if not (hints and canvas.large_text):
        return HINT_HEIGHT * bool(hints)
    words = _hint_words(canvas, Box(0, 0, width - 40, 0))
    return max(least_height(canvas, hint, HINT, words.width) for hint in hints) + 14


def _hint_words(canvas: Canvas, row: Box) -> Box:
    return row.trimmed(left=canvas.grown(108, 146), right=10)

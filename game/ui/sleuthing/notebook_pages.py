"""The two pages of a notebook."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.engine.clues import Card, SuspectCard
from game.engine.notebook import Line, Mark, Notebook
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import listed
from game.table.names import Names
from game.ui.board.pointing import about
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas, cached_layout
from game.ui.sleuthing.cards import KINDS, card_key
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.ornaments import GUEST_COLOURS, cross, emblem

BOOK = Box(826, 14, 1076, 964)
LEFT_PAGE = Box(868, 40, 474, 908)
RIGHT_PAGE = Box(1392, 40, 468, 908)
HIGHLIGHT = (255, 208, 80)
PRINT = theme.NAME.sized(25).coloured(theme.INK).left
WRITING = theme.HAND.sized(24).left
KEY = {
    Mark.SEEN: "I saw it",
    Mark.HEARD: "I heard it",
    Mark.RULED_OUT: "Ruled out",
    Mark.SUSPECTED: "Suspected",
}
EMBLEM = 26


class Answers(NamedTuple):
    """The guests who gave one kind of answer about a card. `width` is the room for the `label`."""

    label: str
    width: float
    ink: theme.Colour
    seats: Sequence[SeatId]
    opacity: float = 1


def draw_mark(canvas: Canvas, box: Box, mark: Mark | None, size: float = 1) -> None:
    """Each mark has its own shape as well as its own colour."""
    badge = Box.around(box.centre, 30 * size)
    if mark is Mark.SEEN:
        canvas.rounded(badge, theme.BLUE_INK, 15 * size)
        canvas.text("S", badge, theme.NAME.sized(24 * size))
    elif mark is Mark.HEARD:
        canvas.rounded(badge, theme.WINE, 4 * size, outline=2 * size)
        canvas.text("H", badge, theme.NAME.sized(24 * size).coloured(theme.WINE))
    elif mark is Mark.RULED_OUT:
        cross(canvas, badge, theme.BLUE_INK)
    elif mark is Mark.PROVEN:
        canvas.rounded(badge, theme.TEAL, 4 * size)
        canvas.text("!", badge, theme.NAME.sized(28 * size))
    elif mark is Mark.SUSPECTED:
        canvas.text("?", badge, theme.NAME.sized(30 * size).coloured(theme.BLUE_INK))


@cached_layout
def draw_book(canvas: Canvas, view: InquiryView) -> None:
    """With all that is public."""
    canvas.picture("scenes/notebook.png", BOOK)
    _draw_who_looked_where(canvas, RIGHT_PAGE.strip(0, 520), view)
    for cell, (mark, meaning) in zip(RIGHT_PAGE.strip(530, 76, 16).grid(2, 2), KEY.items(), strict=True):
        draw_mark(canvas, cell.column(0, 36), mark)
        canvas.text(meaning, cell.trimmed(left=44), theme.CAPTION.sized(24).coloured(theme.INK).left)


@cached_layout
def draw_cards_page(
    canvas: Canvas,
    notebook: Notebook,
    names: Names,
    fresh: Collection[Card],
    deduced: Collection[Card],
    mark: Callable[[Line], object],
    ask: Callable[[Card], object] | None,
) -> None:
    """Pressing a card's box changes its mark. Given `ask`, pressing its name makes a question of it."""
    rows = iter(LEFT_PAGE.rows(len(notebook.lines) + len(KINDS)))
    for kind, lines in groupby(notebook.lines, key=lambda line: type(line.card)):
        word, colour, ink = KINDS[kind]
        canvas.rounded((heading := next(rows)).inset(0, 2), colour, 6)
        canvas.text(f"{word}s", heading.column(12, 180), theme.HEADING.sized(27).coloured(ink).left)
        canvas.text(
            "where, or who said", heading.column(-206, 200), theme.CAPTION.sized(24).coloured(ink).left
        )
        for line in lines:
            row = next(rows)
            if line.card in fresh:
                canvas.rounded(row.inset(0, 2), HIGHLIGHT, 6, opacity=0.6)
            _draw_line(canvas, row, line, names, deduced=line.card in deduced)
            key = card_key(line.card)
            said = _who_said(line, names)
            tip = f"{said} Press to change your own mark.".lstrip()
            controls = [Control(f"mark-{key}", row.column(226, 40), partial(mark, line), tip=tip)]
            if said:
                about(canvas, f"answers-{key}", row.trimmed(left=274), said)
            if ask:
                tip = f"Press to ask about {names.the_card(line.card)}."
                controls.append(Control(f"ask-{key}", row.column(0, 224), partial(ask, line.card), tip=tip))
            for control in reversed(controls):
                canvas.controls.append(control)
                if canvas.focus.hover == control.key:
                    canvas.rounded(control.box, theme.SPELL, 6, opacity=0.14)
                focus_ring(canvas, control, theme.GILT)


def _draw_line(canvas: Canvas, row: Box, line: Line, names: Names, *, deduced: bool) -> None:
    canvas.veil(row.strip(-1, 1), 0.3, theme.OAK)
    canvas.rounded(Box.around(row.column(226, 40).centre, 32), theme.OAK, 5, opacity=0.12)
    name = row.column(4, 218)
    if isinstance(line.card, SuspectCard):
        canvas.picture(emblem(line.card.guest), name.column(0, 28))
        name = name.trimmed(left=34)
    taken = canvas.text(
        names.card(line.card), name, PRINT.coloured(theme.FADED_INK) if line.crossed_off else PRINT
    )
    if line.crossed_off:
        canvas.veil(
            Box.around((taken.centre[0], taken.centre[1] + 1), taken.width + 6, 2), 0.75, theme.BLUE_INK
        )
    draw_mark(canvas, row.column(226, 40), line.mark)
    source = row.trimmed(left=274)
    if line.seen_in is not None:
        canvas.text(names.board.name(line.seen_in), source, WRITING)
    elif line.heard_from is not None:
        canvas.text(names(line.heard_from), source, WRITING.coloured(theme.WINE))
    elif deduced:
        canvas.text(
            "deduced" if line.crossed_off else "in the Case File!", source, WRITING.coloured(theme.TEAL)
        )
    else:
        _draw_answers(canvas, source, line, names)


def _answers(line: Line) -> list[Answers]:
    """One Yes clears a card, and the Noes to it then mean nothing."""
    if line.yeses:
        return [Answers("Yes:", 50, theme.WINE, line.yeses)]
    label, width = ("old:", 46) if line.noes else ("Old No:", 88)
    groups = (
        Answers("No:", 42, theme.FADED_INK, line.noes),
        Answers(label, width, theme.FADED_INK, line.old_noes, 0.5),
    )
    return [group for group in groups if group.seats]


def _draw_answers(canvas: Canvas, box: Box, line: Line, names: Names) -> None:
    if not (groups := _answers(line)):
        return
    spare = box.width - sum(group.width + 4 for group in groups)
    side = min(EMBLEM, spare / sum(len(group.seats) for group in groups))
    for group in groups:
        canvas.text(group.label, box.column(0, group.width), WRITING.coloured(group.ink))
        for n, seat in enumerate(group.seats):
            canvas.picture(emblem(names.guest(seat)), box.column(group.width + side * n, side), group.opacity)
        box = box.trimmed(left=group.width + side * len(group.seats) + 4)


def _who_said(line: Line, names: Names) -> str:
    """The answers in words, for a card that the game has not marked."""
    if line.seen_in is not None or line.heard_from is not None:
        return ""
    yes, no, old = (
        listed([names(seat) for seat in seats]) if seats else ""
        for seats in (line.yeses, line.noes, line.old_noes)
    )
    if yes:
        return f"{yes} said Yes, so this card is innocent."
    sentences = [f"{no} said No."] if no else []
    if old:
        sentences.append(f"{old} said No, but searched another room afterwards.")
    return " ".join(sentences)


def _draw_who_looked_where(canvas: Canvas, box: Box, view: InquiryView) -> None:
    canvas.text("Who Looked Where", box.strip(0, 48), theme.HEADING.sized(36).coloured(theme.WINE))
    heading, *rows = box.trimmed(top=52).rows(len(view.board.clue_rooms) + 1)
    canvas.text(f"Round {view.round}", heading.column(4, 170), theme.HAND.left)
    for row, room in zip(rows, view.board.clue_rooms, strict=True):
        canvas.veil(row.strip(0, 1), 0.3, theme.OAK)
        canvas.text(view.board.name(room), row.column(4, 172), PRINT)
    for seat, column in enumerate(box.trimmed(180, 52).columns(len(view.seats))):
        guest = view.seats[seat].guest
        canvas.veil(column.trimmed(top=heading.height), 0.18, GUEST_COLOURS[guest])
        canvas.picture(
            f"cast/{guest.value}-cameo.png", column.strip(0, heading.height).inset(0, -2).moved(0, -4)
        )
        for row, room in zip(rows, view.board.clue_rooms, strict=True):
            if room in view.searched(seat):
                canvas.picture(emblem(guest), Box.around((column.centre[0], row.centre[1]), 34))

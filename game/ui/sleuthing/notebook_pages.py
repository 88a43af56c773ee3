"""The two pages of a notebook. With large text they hold one section at a time, under a row of tabs."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.board import SpaceId
from game.engine.clues import Card, SuspectCard
from game.engine.notebook import Line, Mark, Marking, Notebook
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import listed, name_of, sentences
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.table.names import MARKINGS, Names
from game.ui.board.pointing import about
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.sleuthing.cards import CARD_KINDS, CardKind, card_key
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.ornaments import GUEST_COLOURS, cross, emblem
from game.ui.widgets.pages import Pages

BOOK = Box(826, 14, 1076, 964)
LEFT_PAGE = Box(868, 40, 474, 908)
RIGHT_PAGE = Box(1392, 40, 468, 908)
WHO_LOOKED_WHERE = RIGHT_PAGE.strip(0, 490)
TABS = BOOK.strip(0, 64)
SPREAD = Box(868, 110, 992, 840)
"""Both pages, under the tabs."""
VERSO, RECTO = SPREAD.column(0, LEFT_PAGE.width), SPREAD.column(-RIGHT_PAGE.width, RIGHT_PAGE.width)
SEARCHES, NOTES = len(CARD_KINDS), len(CARD_KINDS) + 1
"""The sections that follow one for each kind of card."""
ENLARGED = 1.7
"""How much larger the marks and emblems are in a section."""
HIGHLIGHT = (255, 208, 80)
PRINT = theme.NAME.sized(25).coloured(theme.INK).left
WRITING = theme.HAND.sized(24).left
LEGEND = {
    Mark.SEEN: msg("I saw it"),
    Mark.HEARD: msg("I heard it"),
    Mark.RULED_OUT: msg("Ruled out"),
    Mark.SUSPECTED: msg("Suspected"),
    Mark.PROVEN: msg("Proven"),
}
EMBLEM = 26


class _Answers(NamedTuple):
    """The guests who gave one kind of answer about a card. `width` is the room for the `label`."""

    label: str
    width: float
    ink: theme.Colour
    seats: Sequence[SeatId]
    opacity: float = 1


class _Ruling(NamedTuple):
    """The parts of one card's line."""

    row: Box
    name: Box
    mark: Box
    source: Box

    @classmethod
    def of(cls, canvas: Canvas, row: Box) -> "_Ruling":
        if canvas.large_text:
            return cls(row, row.column(0, 402), row.column(404, 68), row.column(-RECTO.width, RECTO.width))
        return cls(row, row.column(0, 224), row.column(226, 40), row.trimmed(left=274))


def _zoom(canvas: Canvas) -> float:
    return ENLARGED if canvas.large_text else 1


def section_of(card: Card) -> int:
    return list(CARD_KINDS).index(type(card))


def draw_tabs(canvas: Canvas, pages: Pages, lit: Collection[Card]) -> None:
    """A spark shows which sections hold the `lit` cards."""
    labels = [*(tr(kind.plural) for kind in CARD_KINDS.values()), tr("Searches"), tr("Notes")]
    places = pages.draw_tabs(canvas, TABS, labels)
    for tab in (places[section] for section in sorted(set(map(section_of, lit)))):
        canvas.picture("ornaments/spark.png", Box.around((tab.right - 10, tab.y + 10), 46))


def without_noes_of(owner: SeatId, notebook: Notebook) -> Notebook:
    """A player's own No tells them nothing."""

    def others(seats: Sequence[SeatId]) -> tuple[SeatId, ...]:
        return tuple(seat for seat in seats if seat != owner)

    lines = (replace(line, noes=others(line.noes), old_noes=others(line.old_noes)) for line in notebook.lines)
    return replace(notebook, lines=tuple(lines))


def marking_choices() -> list[tuple[Marking, str]]:
    return [(marking, tr(label)) for marking, label in MARKINGS.items()]


def draw_mark(canvas: Canvas, box: Box, mark: Mark | None, size: float = 1) -> None:
    """Each mark has its own shape as well as its own colour."""
    badge, letter = Box.around(box.centre, 30 * size), size / canvas.text_scale
    if mark is Mark.SEEN:
        canvas.rounded(badge, theme.BLUE_INK, 15 * size)
        canvas.text(tr_in("the mark for Seen", "S"), badge, theme.NAME.sized(24 * letter))
    elif mark is Mark.HEARD:
        canvas.rounded(badge, theme.WINE, 4 * size, outline=2 * size)
        canvas.text(
            tr_in("the mark for Heard", "H"), badge, theme.NAME.sized(24 * letter).coloured(theme.WINE)
        )
    elif mark is Mark.RULED_OUT:
        cross(canvas, badge, theme.BLUE_INK)
    elif mark is Mark.PROVEN:
        canvas.rounded(badge, theme.TEAL, 4 * size)
        canvas.text("!", badge, theme.NAME.sized(28 * letter))
    elif mark is Mark.SUSPECTED:
        canvas.text("?", badge, theme.NAME.sized(30 * letter).coloured(theme.BLUE_INK))


@cached_layout
def draw_book(canvas: Canvas, view: InquiryView, names: Names, section: int | None) -> None:
    """With all that is public in one `section`, or in the whole book."""
    with canvas.read_as(Role.SILENT):
        if section is None:
            canvas.stretch("scenes/notebook.webp", BOOK)
            _draw_who_looked_where(canvas, view)
            _draw_legend(canvas, RIGHT_PAGE.strip(493, 93, 16).grid(2, 3), RIGHT_PAGE.strip(586, 31, 16))
        else:
            canvas.stretch("scenes/notebook.webp", BOOK.trimmed(top=TABS.height + 6))
        if section == SEARCHES:
            _draw_who_looked_where(canvas, view)
        elif section == NOTES:
            _draw_legend(canvas, VERSO.strip(10, 500, 20).rows(len(LEGEND)), VERSO.strip(520, 190, 20))
    for seat in range(len(view.seats)) if canvas.listening else ():
        canvas.say(who_looked_where(view, seat, names), BOOK.column(-20, 20), Role.BACKGROUND)


def _draw_legend(canvas: Canvas, cells: Sequence[Box], foot: Box) -> None:
    zoom, style = _zoom(canvas), theme.CAPTION.sized(24).coloured(theme.INK).left
    for cell, (mark, meaning) in zip(cells, LEGEND.items(), strict=False):
        draw_mark(canvas, cell.column(0, 36 * zoom), mark, 0.9 * zoom)
        canvas.text(tr(meaning), cell.trimmed(left=44 * zoom), style)
    # Translators: in the notebook's legend. Whoever said an old No has searched another room since.
    canvas.text(tr("Old No: has searched since"), foot.trimmed(left=4), style)


@cached_layout
def draw_cards_page(
    canvas: Canvas,
    notebook: Notebook,
    names: Names,
    section: int | None,
    fresh: Collection[Card],
    deduced: Collection[Card],
    mark: Callable[[Line], object],
    ask: Callable[[Card], object] | None,
) -> None:
    """Pressing a card's box changes its mark. Given `ask`, pressing its name makes a question of it."""
    shown = [line for line in notebook.lines if section in (None, section_of(line.card))]
    rows = iter(
        LEFT_PAGE.rows(len(shown) + len(CARD_KINDS))
        if section is None
        else SPREAD.rows(len(shown) + 1, 0, 110)
    )
    for kind, lines in groupby(shown, key=lambda line: type(line.card)):
        with canvas.read_as(Role.SILENT):
            _draw_kind(canvas, next(rows), CARD_KINDS[kind])
        for line in lines:
            ruling = _Ruling.of(canvas, next(rows))
            if line.card in fresh:
                canvas.rounded(ruling.row.inset(0, 2), HIGHLIGHT, 6, opacity=0.6)
            with canvas.read_as(Role.SILENT):
                _draw_line(canvas, ruling, line, names, deduced=line.card in deduced)
            key = card_key(line.card)
            said = _who_said(line, names)
            tip = sentences(said, tr("Press to change your own mark."))
            controls = [Control(f"mark-{key}", ruling.mark, partial(mark, line), tip=tip)]
            if said:
                about(canvas, f"answers-{key}", ruling.source, said)
            if ask:
                tip = tr("Press to ask about {card}.", card=names.the_card(line.card))
                controls.append(Control(f"ask-{key}", ruling.name, partial(ask, line.card), tip=tip))
            if canvas.listening:
                told = _spoken_line(line, names, deduced=line.card in deduced)
                for control, name in zip(controls, (told, sentences(controls[-1].tip, told)), strict=False):
                    control.name, control.row, control.tip = name, told, ""
                controls[0].tip = tr("Press to change your own mark.")
            for control in reversed(controls):
                canvas.controls.append(control)
                if canvas.focus.hover == control.key:
                    canvas.rounded(control.box, theme.SPELL, 6, opacity=0.14)
                focus_ring(canvas, control, theme.GILT)


def _spoken_line(line: Line, names: Names, *, deduced: bool) -> str:
    mark = tr(LEGEND[line.mark]) if line.mark in LEGEND else tr("no mark")
    if line.seen_in is not None:
        source = tr("It lies in {room}.", room=names.place(line.seen_in))
    elif line.heard_from is not None:
        source = tr("{name} said Yes to it.", name=names(line.heard_from))
    elif line.shown:
        source = tr("It was shown to all.")
    else:
        source = sentences(tr("The Assistant deduced it.") if deduced else "", _who_said(line, names))
    return sentences(tr("{heading}: {mark}.", heading=names.card(line.card), mark=mark), source)


def _draw_kind(canvas: Canvas, row: Box, kind: CardKind) -> None:
    name, source = row.column(12, 180), row.column(-206, 200)
    bands = [row.inset(0, 2)]
    if canvas.large_text:
        bands = [page._replace(y=row.y + 2, height=row.height - 12) for page in (VERSO, RECTO)]
        name, source = (band.inset(12, 4) for band in bands)
    for band in bands:
        canvas.rounded(band, kind.colour, 6)
    canvas.text(tr(kind.plural), name, theme.HEADING.sized(27).coloured(kind.ink).left)
    # Translators: heads the column that says where a card was seen, or who said Yes to it.
    canvas.text(tr("where, or who said"), source, theme.CAPTION.sized(24).coloured(kind.ink).left)


def _draw_line(canvas: Canvas, ruling: _Ruling, line: Line, names: Names, *, deduced: bool) -> None:
    zoom, name, source = _zoom(canvas), ruling.name.trimmed(left=4, right=2), ruling.source
    canvas.veil(ruling.row.strip(-1, 1), 0.3, theme.OAK)
    canvas.rounded(Box.around(ruling.mark.centre, 32 * zoom), theme.OAK, 5, opacity=0.12)
    if isinstance(line.card, SuspectCard):
        canvas.picture(emblem(line.card.guest), name.column(0, 28 * zoom))
        name = name.trimmed(left=34 * zoom)
    style = canvas.held_to(PRINT, 46)
    taken = canvas.text(
        names.card(line.card), name, style.coloured(theme.FADED_INK) if line.crossed_off else style
    )
    if line.crossed_off:
        canvas.veil(
            Box.around((taken.centre[0], taken.centre[1] + 1), taken.width + 6, 2 * zoom),
            0.75,
            theme.BLUE_INK,
        )
    draw_mark(canvas, ruling.mark, line.mark, zoom)
    if line.seen_in is not None:
        canvas.text(names.room(line.seen_in), source, WRITING)
    elif line.heard_from is not None:
        canvas.text(names(line.heard_from), source, WRITING.coloured(theme.WINE))
    elif line.shown:
        # Translators: written beside a card in the notebook, where the name of whoever said Yes would be.
        canvas.text(tr("shown to all"), source, WRITING.coloured(theme.WINE))
    elif deduced:
        # Translators: written beside a card in the notebook, by the Assistant.
        verdict = tr("deduced") if line.crossed_off else tr("in the Case File!")
        canvas.text(verdict, source, WRITING.coloured(theme.TEAL))
    else:
        _draw_answers(canvas, source, line, names)


def _answers(line: Line) -> list[_Answers]:
    """One Yes clears a card, and the Noes to it then mean nothing."""
    if line.yeses:
        return [_Answers(tr("Yes:"), 50, theme.WINE, line.yeses)]
    # Translators: a No is old once the guest who said it has searched another room.
    label, width = (tr("old:"), 54) if line.noes else (tr("Old No:"), 100)
    groups = (
        _Answers(tr("No:"), 46, theme.FADED_INK, line.noes),
        _Answers(label, width, theme.FADED_INK, line.old_noes, 0.5),
    )
    return [group for group in groups if group.seats]


def _draw_answers(canvas: Canvas, box: Box, line: Line, names: Names) -> None:
    if not (groups := _answers(line)):
        return
    groups = [group._replace(width=group.width * canvas.text_scale) for group in groups]
    spare = box.width - sum(group.width + 4 for group in groups)
    side = min(EMBLEM * _zoom(canvas), spare / sum(len(group.seats) for group in groups))
    for group in groups:
        canvas.text(group.label, box.column(0, group.width), WRITING.coloured(group.ink))
        for n, seat in enumerate(group.seats):
            canvas.picture(emblem(names.guest(seat)), box.column(group.width + side * n, side), group.opacity)
        box = box.trimmed(left=group.width + side * len(group.seats) + 4)


def _who_said(line: Line, names: Names) -> str:
    """The answers in words, for a card that the game has not marked."""
    if line.seen_in is not None or line.heard_from is not None or line.shown:
        return ""

    def said(seats: Sequence[SeatId]) -> str:
        return listed(map(names, seats))

    if yes := line.yeses:
        return tr_n(
            "{names} said Yes, so this card is innocent.",
            "{names} said Yes, so this card is innocent.",
            len(yes),
            names=said(yes),
        )
    fresh = stale = ""
    if no := line.noes:
        fresh = tr_n("{names} said No.", "{names} said No.", len(no), names=said(no))
    if old := line.old_noes:
        stale = tr_n(
            "{names} said No, but searched another room afterwards.",
            "{names} said No, but searched another room afterwards.",
            len(old),
            names=said(old),
        )
    return sentences(fresh, stale)


def who_looked_where(view: InquiryView, seat: SeatId, names: Names) -> str:
    """One guest's column of Who Looked Where."""
    if rooms := [names.place(room) for room in view.board.clue_rooms if room in view.searched(seat)]:
        return tr("{name} has searched {rooms}.", name=names(seat), rooms=listed(rooms))
    return tr("{name} has searched no room.", name=names(seat))


def room_row(canvas: Canvas, view: InquiryView, room: SpaceId) -> Box:
    """In Who Looked Where."""
    return _room_rows(canvas, view)[1 + view.board.clue_rooms.index(room)]


def seat_column(canvas: Canvas, view: InquiryView, seat: SeatId) -> Box:
    """In Who Looked Where."""
    columns = RECTO if canvas.large_text else WHO_LOOKED_WHERE.trimmed(180, 52)
    return columns.columns(len(view.seats))[seat]


def _room_rows(canvas: Canvas, view: InquiryView) -> list[Box]:
    """The first is for the headings."""
    table = SPREAD if canvas.large_text else WHO_LOOKED_WHERE.trimmed(top=52)
    return table.rows(len(view.board.clue_rooms) + 1)


def _draw_who_looked_where(canvas: Canvas, view: InquiryView) -> None:
    heading, *rows = _room_rows(canvas, view)
    title, when, width = WHO_LOOKED_WHERE.strip(0, 48), heading.column(4, 170), 172.0
    if canvas.large_text:
        width = VERSO.width - 8
        title, when = Box.around(heading.centre, heading.width, 84).column(4, width).rows(2)
    canvas.text(tr("Who Looked Where"), title, theme.HEADING.sized(36).coloured(theme.WINE))
    canvas.text(
        tr("Round {round}", round=view.round), when, theme.HAND if canvas.large_text else theme.HAND.left
    )
    for row, room in zip(rows, view.board.clue_rooms, strict=True):
        canvas.veil(row.strip(0, 1), 0.3, theme.OAK)
        canvas.text(name_of(view.board.name(room)), row.column(4, width), PRINT)
    for seat, player in enumerate(view.seats):
        guest, column = player.guest, seat_column(canvas, view, seat)
        canvas.veil(column.trimmed(top=heading.height), 0.18, GUEST_COLOURS[guest])
        canvas.picture(
            f"cast/{guest.value}-cameo.png", column.strip(0, heading.height).inset(0, -2).moved(0, -4)
        )
        for row, room in zip(rows, view.board.clue_rooms, strict=True):
            if room in view.searched(seat):
                canvas.picture(
                    emblem(guest), Box.around((column.centre[0], row.centre[1]), 34 * _zoom(canvas))
                )

"""The grid of the case board: who was where with what, and which of them did it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.engine.mystery.grid import DEED, SORTS, Cell, GridMark, Heading, Sort, cell, headings
from game.engine.mystery.premise import Difficulty, Premise
from game.i18n.grammar import name_of, sentences
from game.i18n.messages import msg, tr
from game.ui.input.focus import Control
from game.ui.midnight.context import MidnightContext
from game.ui.midnight.pictures import draw_heading, sign
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import least_width, one_size
from game.ui.roaming.puzzler.given_answer import RING
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import focus_ring

SHEET = Box(20, 16, 1030, 962)
NAMES_WIDTH, MORE_FOR_NAMES = 262, 104
"""The grid is of use only whole. So for large names it takes room from what stands beside it."""
GAP = 9
"""Between two blocks of cells."""
NAMED_COLUMN = 92, 180
"""A column that is this wide has room for its name under its picture, at the usual text and the largest."""
COLUMN_NAME = 58
"""The height of that name, which may take two lines."""
BESIDE_NAME = 3
NARROWEST_NAME = 0.82
"""Suspects are also named down the side, so their columns do without names that are narrowed further."""
DEED_CELL = (250, 226, 160)
LIT_CELL = (196, 244, 226)
DOUBTED_CELL = (250, 208, 200)
LABEL = theme.NAME.sized(30).coloured(theme.INK)
COLUMN_LABEL = theme.BODY.sized(24).coloured(theme.INK)
FLOOR = theme.CAPTION.sized(24).coloured(theme.FADED_INK).left
_SPOKEN_MARKS = (
    (msg("a cross that follows"), msg("a tick that follows")),
    (msg("pencilled cross"), msg("pencilled tick")),
    (msg("inked cross"), msg("inked tick")),
)


class GridMarks(NamedTuple):
    """The cells of the `lit` marks stand out, as a warning if they are `doubted`."""

    inked: tuple[GridMark, ...] = ()
    pencilled: tuple[GridMark, ...] = ()
    filled_in: tuple[GridMark, ...] = ()
    lit: tuple[GridMark, ...] = ()
    doubted: bool = False


def key_of(at: Cell) -> str:
    return f"cell-{at.first.sort.value}-{at.first.index}-{at.second.sort.value}-{at.second.index}"


def beside_grid(canvas: Canvas, box: Box) -> Box:
    """What is left of a box to the right of the grid."""
    return box.trimmed(left=canvas.grown(0, MORE_FOR_NAMES))


def _meet(row: Heading, column: Heading) -> bool:
    return row.sort is Sort.ROOM or column.sort is Sort.OBJECT or (column == DEED != row)


def _lines(first: float, length: float, along: list[Heading]) -> dict[Heading, tuple[float, float]]:
    """Where each row or column begins, and its breadth."""
    breadth, places = (length - 2 * GAP) / len(along), {}
    for _, block in groupby(along, key=lambda heading: heading.sort):
        for heading in block:
            places[heading] = first, breadth
            first += breadth
        first += GAP
    return places


class GridLayout:
    """Rooms and suspects are named down the side. Objects and suspects, whose pictures tell them, run across.

    The rows make a staircase, and leave a `corner` free for words.
    """

    def __init__(self, canvas: Canvas, premise: Premise) -> None:
        suspects, rooms, objects = (list(headings(premise.size, sort)) for sort in SORTS)
        more = canvas.grown(0, MORE_FOR_NAMES)
        self.sheet = SHEET.trimmed(right=-more)
        inside, names = self.sheet.inset(20, 18), NAMES_WIDTH + more
        self.columns = _lines(inside.x + names, inside.width - names, [*objects, DEED, *suspects])
        breadth = self.columns[DEED][1]
        self.names_columns = breadth >= canvas.grown(*NAMED_COLUMN)
        self.head = inside.strip(0, breadth + 6 + (COLUMN_NAME + 2) * self.names_columns)
        self.rows = _lines(self.head.bottom, inside.bottom - self.head.bottom, [*rooms, *suspects, DEED])
        self.side = inside.column(0, names - 8)
        left, top = self.columns[suspects[0]][0], self.rows[suspects[0]][0]
        self.corner = Box(left, top, inside.right - left, inside.bottom - top)

    def cells(self) -> Iterator[tuple[Cell, Box]]:
        for row, (y, height) in self.rows.items():
            for column, (x, width) in self.columns.items():
                if _meet(row, column):
                    yield cell(row, column), Box(x, y, width, height)


@cached_layout
def draw_grid(
    canvas: Canvas, context: MidnightContext, marks: GridMarks, press: Callable[[Cell], None] | None = None
) -> Box:
    """With no `press` it is only to be looked at. Gives the free corner."""
    layout = GridLayout(canvas, context.mystery.premise)
    canvas.shadow(layout.sheet)
    canvas.sheet(layout.sheet)
    signs = {mark.cell: (mark.yes, "-pencil", 0.62) for mark in marks.filled_in}
    signs |= {mark.cell: (mark.yes, "-pencil", 1) for mark in marks.pencilled}
    signs |= {mark.cell: (mark.yes, "", 1) for mark in marks.inked}
    places, lit = dict(layout.cells()), {mark.cell for mark in marks.lit}
    attended = next((at for at in places if key_of(at) == (canvas.focus.hover or canvas.focus.key)), None)
    with canvas.read_as(Role.SILENT):
        _draw_headings(canvas, context, layout, attended if press else None)
    for at, box in places.items():
        colour = DEED_CELL if at.second == DEED else theme.PAPER
        colour = (DOUBTED_CELL if marks.doubted else LIT_CELL) if at in lit else colour
        canvas.rounded(box.inset(1), theme.FADED_INK, 6)
        canvas.rounded(box.inset(2.5), colour, 5)
        if at in lit:
            canvas.rounded(box.inset(1), theme.WINE if marks.doubted else theme.TEAL, 6, outline=5)
        if at in signs:
            yes, medium, opacity = signs[at]
            canvas.picture(
                sign(("yes" if yes else "no") + medium),
                box.inset((5 if yes else 10) + box.width / 14 * (opacity < 1)),
                opacity,
            )
    for at, box in places.items() if press else ():
        assert press
        default = key_of(at) == (context.last_cell or key_of(next(iter(places))))
        canvas.controls.append(control := Control(key_of(at), box, partial(press, at), default))
        focus_ring(canvas, control, RING)
    return layout.corner


def name_the_cells(canvas: Canvas, context: MidnightContext, marks: GridMarks) -> None:
    """For the screen reader. A cell is its two headings and its mark, and a row is all its marks."""
    layout, heading = GridLayout(canvas, context.mystery.premise), context.mystery.heading
    empty = tr("empty")
    by_key = {control.key: control for control in canvas.controls}
    states = {
        mark.cell: tr(words[mark.yes])
        for made, words in zip((marks.filled_in, marks.pencilled, marks.inked), _SPOKEN_MARKS, strict=True)
        for mark in made
    }
    for row in layout.rows:
        line = [(column, cell(row, column)) for column in layout.columns if _meet(row, column)]
        said = [
            tr("{heading}: {mark}.", heading=heading(column), mark=states.get(at, empty))
            for column, at in line
        ]
        marked = [mark for (_, at), mark in zip(line, said, strict=True) if at in states]
        rest = tr("The rest is empty.") if marked else tr("It is empty.")
        whole = sentences(
            tr("The row of {heading}.", heading=heading(row)), *marked, rest * (len(marked) < len(line))
        )
        for (_, at), mark in zip(line, said, strict=True):
            # Translators: a square of the case board, as in “Library and Cook: inked tick.”
            by_key[key_of(at)].name = tr("{row} and {square}", row=heading(row), square=mark)
            by_key[key_of(at)].row = whole


def _fits_column(canvas: Canvas, name: str, layout: GridLayout) -> bool:
    """With a margin, so that it does not run into the next."""
    widest = max(least_width(canvas, word, COLUMN_LABEL) for word in name.split())
    return widest * NARROWEST_NAME <= layout.columns[DEED][1] - 2 * BESIDE_NAME


def _draw_headings(
    canvas: Canvas, context: MidnightContext, layout: GridLayout, attended: Cell | None
) -> None:
    words, house, board = context.mystery, context.house, context.names.board
    premise, crosshair = words.premise, (attended.first, attended.second) if attended else ()
    # A suspect heads both a row and a column, and only one of them meets the cell.
    row_lit = next((heading for heading in layout.rows if heading in crosshair), None)
    suspects = headings(premise.size, Sort.SUSPECT)
    suspects_fit = all(_fits_column(canvas, words.heading(one), layout) for one in suspects)
    for heading, (x, width) in layout.columns.items():
        box = Box(x, layout.head.y, width, layout.head.height - 4)
        if heading in crosshair and heading != row_lit:
            canvas.rounded(box, LIT_CELL, 8)
        draw_heading(canvas, box.strip(0, width).inset(2), house, premise, heading)
        if layout.names_columns and (heading.sort is not Sort.SUSPECT or suspects_fit):
            title = words.heading(heading)
            margin = BESIDE_NAME if _fits_column(canvas, title, layout) else 1
            canvas.text(title, box.strip(-COLUMN_NAME - 2, COLUMN_NAME, margin), COLUMN_LABEL, top=True)
    floors_matter = premise.difficulty is not Difficulty.EASY and len(set(premise.floors)) > 1
    height = layout.rows[DEED][1]
    side = min(height, 70 if floors_matter else 84)
    place = layout.side.strip(0, height).trimmed(left=4, right=side + 2)
    label = one_size(canvas, canvas.held_to(LABEL, 46), map(words.heading, layout.rows), place).left
    line = canvas.grown(34, 37)
    for heading, (y, _) in layout.rows.items():
        box, name = Box(layout.side.x, y, layout.side.width, height), place._replace(y=y)
        if heading == row_lit:
            canvas.rounded(box, LIT_CELL, 8)
        draw_heading(canvas, box.column(-side, side).inset(3), house, premise, heading)
        if heading.sort is Sort.ROOM and floors_matter:
            floor = name_of(board.floors[premise.floors[heading.index]])
            name, lower = Box.around(name.centre, name.width, 2 * line).rows(2, 0)
            canvas.text(floor, lower, canvas.held_to(FLOOR, 36))
        canvas.text(words.heading(heading), name, label)

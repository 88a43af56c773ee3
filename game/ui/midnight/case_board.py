"""The case board: the clues that have been found, and the grid, to be pencilled and inked."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import digits

from game.engine.midnight.actions import Pencil
from game.engine.midnight.casebook import Casebook
from game.engine.midnight.view import MidnightView
from game.engine.mystery.grid import Cell, GridMark, cells
from game.engine.roaming.actions import Proceed
from game.engine.seats import SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.ui.audio import Cue
from game.ui.input.events import Command, Direction, Input, Typed
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation
from game.ui.midnight.accusing import Accusation
from game.ui.midnight.assistant import AssistantScreen
from game.ui.midnight.clues import INK, LARGE_CLUES, ClueAgain, draw_slip, numbered, slip_style
from game.ui.midnight.context import MidnightContext, MidnightScreen
from game.ui.midnight.grid import GridLayout, GridMarks, beside_grid, draw_grid, key_of, name_the_cells
from game.ui.midnight.opening import Facts
from game.ui.midnight.pictures import CASE_BOARD, draw_heading, sign
from game.ui.midnight.words import ANSWER_IS_NEAR, still_hidden, time_at, turns_left
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.prefetcher import Prefetch
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button_row, focus_ring
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

HEAD = Box(1070, 16, 830, 62)
CLUES = Box(1070, 86, 830, 816)
TOOLS = Box(1070, 912, 830, 64)


class CaseBoard(MidnightScreen):
    """Pressing a cell turns its pencil mark: a cross, a tick, nothing."""

    recites_the_clues = True
    """Whether the screen reader opens with them all. If the board comes up each turn, the newest will do."""
    has_news = True
    """Without any, the screen reader leaves all but the time and the task for when it is asked."""

    def __init__(self, context: MidnightContext) -> None:
        super().__init__(context)
        self._at_first = self.book
        self._clue_read = 0
        self.pages = Pages()
        self.pages.item = len(self.book.clues)  # The newest clue is on the last page.

    def prefetch(self) -> Iterator[Prefetch]:
        yield from super().prefetch()
        yield Accusation(self.context).draw_offscreen

    def hear(self, heard: Input) -> None:
        """The grid is long to cross, so paging goes in and out of it."""
        focused = next((at for at in cells(self.book.premise) if key_of(at) == self.focus.key), None)
        if heard is Command.PAGE_DOWN and self.ui.settings.screen_reader:
            self._read_clue(self._clue_read % max(1, len(self.book.clues)) + 1)
        elif heard in (Command.PAGE_UP, Command.PAGE_DOWN) and self.controls:
            if focused:
                self.context.last_cell = key_of(focused)
            self.focus.key = "assistant" if focused else None
        elif isinstance(heard, Direction) and focused and self.ui.settings.screen_reader:
            self._keep_in_line(heard)
        elif heard in (Command.DELETE, Command.ERASE) and focused:
            self.pencil(focused, None)
        elif isinstance(heard, Typed) and heard.text in set(digits) and self.ui.settings.screen_reader:
            self._read_clue(int(heard.text) or len(digits))
        else:
            super().hear(heard)

    def _keep_in_line(self, direction: Direction) -> None:
        """The rows make a staircase, so the nearest square that way may be in another row."""
        squares = {one.key: one for one in self.controls if one.key.startswith("cell-")}
        if here := squares.get(self.focus.key or ""):
            across = bool(direction.value[0])
            line = [one for one in squares.values() if one.box[across] == here.box[across]]
            self.focus.move(line, direction)
            self.ui.screens.redraw()
            if self.focus.key == here.key:
                self.ui.tell_the_sightless(
                    tr("The row ends here.") if across else tr("The column ends here.")
                )

    def _read_clue(self, number: int) -> None:
        """The focus keeps its place in the grid."""
        clues, self._clue_read = self.book.clues, number
        if number <= len(clues):
            self.ui.tell_the_sightless(numbered(number, self.mystery.plainly(clues[number - 1])))
        else:
            self.ui.tell_the_sightless(tr("Clue {number} has not been found.", number=number))

    def back(self) -> None:
        self.ui.screens.close_top()

    @spread
    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        text = tr("Anybody may pencil: press a square for a cross, and again for a tick.")
        self.draw_prompt(
            canvas, None, text, [Option("done", tr("Done"), self.back, theme.TEAL, shortcut="N")]
        )

    def draw_board(self, canvas: Canvas, lit: tuple[GridMark, ...] = (), *, doubted: bool = False) -> None:
        book, context = self.book, self.context
        canvas.cover(CASE_BOARD, canvas.window)
        marks = GridMarks(book.inked, book.pencilled, book.filled_in, lit, doubted)
        role = Role.TEXT if self.has_news else Role.BACKGROUND
        with canvas.read_as(role):
            corner = draw_grid(canvas, context, marks, self.press_cell)
        canvas.landmarks["grid"] = canvas.on_page(GridLayout(canvas, book.premise).sheet)
        if canvas.listening:
            name_the_cells(canvas, context, marks)
        shown = self.pages.shown(canvas, range(1, len(book.clues) + 1), LARGE_CLUES)
        self._draw_head(canvas, beside_grid(canvas, HEAD))
        with canvas.read_as(role):
            _draw_clues(canvas, context, self.view, shown, self.recites_the_clues)
        if canvas.listening:
            self._say_the_keys(canvas)
            self.say_what_follows(canvas, self._at_first)
        with canvas.read_as(Role.SILENT):
            self._draw_corner(canvas, corner.inset(12))
        fill = tr("Fill in: on") if book.fills_in else tr("Fill in: off")
        tools = [
            Option(
                "facts",
                tr("The facts"),
                self._open(Facts),
                tip=tr("Meet the suspects, and read the ground rules."),
            ),
            Option(
                "fill-in",
                fill,
                self._switch_filling,
                tip=tr("The board can fill in what follows from each mark."),
            ),
            Option(
                "assistant",
                tr("Assistant"),
                self._open(AssistantScreen),
                theme.SPELL,
                tip=tr("Ask for a nudge."),
            ),
        ]
        with canvas.read_as(Role.TEXT if self.recites_the_clues else Role.BACKGROUND):
            button_row(canvas, beside_grid(canvas, TOOLS), tools)

    def _draw_head(self, canvas: Canvas, head: Box) -> None:
        """With large text, the title gives its place to the button that turns to more clues."""
        more = self.pages.options()
        plate = head.trimmed(right=310 * len(more))
        canvas.panel(plate, theme.PLUM)
        canvas.say(tr("The case board"), plate)
        clock = self.when()
        if canvas.large_text:
            canvas.text(clock, plate.inset(10, 8), theme.NAME.sized(28))
            with canvas.read_as(Role.BACKGROUND):
                button_row(canvas, head.column(-304, 304), more)
            return
        with canvas.read_as(Role.BACKGROUND):
            canvas.text(self.mystery.title(), head.trimmed(20, 6, 300, 6), theme.HEADING.sized(34).left)
        canvas.text(clock, head.column(-296, 280).inset(0, 8), theme.NAME.sized(28))

    def when(self) -> str:
        # Translators: the time, and the turns that are left, as in “7:45 · 12 turns left”.
        return tr("{time} · {turns}", time=time_at(self.view.minutes), turns=turns_left(self.view))

    def _say_the_keys(self, canvas: Canvas) -> None:
        """Unasked, only until the grid has been used."""
        caps = self.ui.caps
        keys = sentences(
            tr("The rows are the rooms, the suspects and the deed."),
            tr("The columns are the objects, the deed and the suspects. No pair has two squares."),
            tr("{key} goes between the grid and the Assistant.", key=caps.of("page-up")),
            tr("{key} reads the next clue.", key=caps.of("page-down")),
            "" if caps.pad else tr("A clue’s number reads it again."),
        )
        canvas.say(keys, HEAD, Role.TEXT if self.has_news and not self.context.last_cell else Role.BACKGROUND)

    def say_what_follows(self, canvas: Canvas, before: Casebook) -> None:
        """The ticks that the board has filled in, which the eye sees appear."""
        known = {*before.filled_in, *before.pencilled, *before.inked}
        for mark in self.book.filled_in:
            if mark.yes and mark not in known:
                canvas.say(tr("Filled in: {claim}", claim=self.mystery.mark(mark)), HEAD)

    def draw_prompt(self, canvas: Canvas, seat: SeatId | None, text: str, options: Sequence[Option]) -> None:
        accuse = Option("accuse", tr("Accuse"), self._open(Accusation), theme.WINE, shortcut="A")
        # The screen reader says a tip with its control.
        tip = "" if canvas.listening else self.focus.tip(canvas.controls)
        text = self.refusal or tip or text
        prompt(canvas, None if seat is None else self.names.guest(seat), text, [accuse, *options])

    def _open(self, screen: Callable[[MidnightContext], MidnightScreen]) -> Callable[[], None]:
        return lambda: self.ui.screens.push(screen(self.context))

    def _draw_corner(self, canvas: Canvas, box: Box) -> None:
        """What is pointed at or has the focus: a square's two things and its mark, or a clue in full."""
        book, words, key = self.book, self.mystery, self.focus.hover or self.focus.key or ""
        if key.startswith("clue-") and canvas.large_text:
            canvas.text(tr("Press a clue to read it in full."), box, canvas.held_to(INK.sized(30), 48))
        elif key.startswith("clue-"):
            canvas.text(words.clue(book.clues[int(key.removeprefix("clue-")) - 1]), box, INK.sized(30))
        elif at := next((at for at in cells(book.premise) if key_of(at) == key), None):
            pair = box.strip(canvas.grown(box.height * 0.1, 0), box.width * canvas.grown(0.42, 0.25))
            caption = box.trimmed(top=pair.bottom - box.y + box.width * 0.03)
            for place, heading in zip(pair.columns(2, 16), (at.first, at.second), strict=True):
                draw_heading(canvas, place, self.context.house, book.premise, heading)
            canvas.text(self._about(at), caption, canvas.held_to(INK.sized(32), 48), top=True)
        else:
            canvas.text(
                tr("A tick joins two things. A cross parts them. The gold squares are about the deed."),
                box,
                canvas.held_to(INK.sized(28), 44),
            )

    def _about(self, at: Cell) -> str:
        book, words = self.book, self.mystery
        for marks, note in (
            (book.inked, tr("(Proved, and inked in.)")),
            (book.pencilled, tr("(In pencil.)")),
            (book.filled_in, tr("(It follows from other marks.)")),
        ):
            if mark := mark_on(at, marks):
                return sentences(words.mark(mark), note)
        # Translators: an empty square of the grid, as in “Cook and Library?”
        return tr("{one} and {other}?", one=words.heading(at.first), other=words.heading(at.second))

    def press_cell(self, at: Cell) -> None:
        self.context.last_cell = key_of(at)
        if mark_on(at, self.book.inked):
            self.refuse(tr("That is inked in for good."))
        else:
            self.mark(at)

    def mark(self, at: Cell) -> None:
        mark = mark_on(at, self.book.pencilled)
        self.pencil(at, False if mark is None else None if mark.yes else True)

    def pencil(self, at: Cell, yes: bool | None) -> None:
        marks = [mark for mark in self.book.pencilled if mark.cell != at]
        marks += [] if yes is None else [GridMark(at, yes)]
        self.context.act_on_the_board(Pencil(tuple(marks), self.book.fills_in))
        self.ui.sound(Cue.PENCIL)

    def _switch_filling(self) -> None:
        self.context.act_on_the_board(Pencil(self.book.pencilled, not self.book.fills_in))


def mark_on(at: Cell, marks: Sequence[GridMark]) -> GridMark | None:
    return next((mark for mark in marks if mark.cell == at), None)


@cached_layout
def _draw_clues(
    canvas: Canvas, context: MidnightContext, view: MidnightView, shown: Sequence[int], recited: bool
) -> None:
    """The list keeps a place for those still to be found, and shares it out as far as it must."""
    book, hidden = view.casebook, bool(view.hidden)
    box, texts = beside_grid(canvas, CLUES), [context.mystery.plainly(clue) for clue in book.clues]
    if canvas.large_text:
        rows = [*box.trimmed(bottom=66 * hidden).rows(max(1, len(shown)), 6, 200), box.strip(-60, 60)]
    else:
        rows = box.rows(len(shown) + hidden, 6, 118)
    if shown:
        canvas.veil(box.inset(6).trimmed(bottom=box.bottom - rows[len(shown) - 1].bottom), 1)
    places = dict(zip(shown, rows, strict=False))
    style = slip_style(canvas, rows[0], context, [book.clues[number - 1] for number in shown])
    for number, (clue, plainly) in enumerate(zip(book.clues, texts, strict=True), 1):
        name = numbered(number, plainly)
        if recited or number == len(texts):
            canvas.say(name, places.get(number, box))
        if not (row := places.get(number)):
            continue
        with canvas.read_as(Role.SILENT):
            draw_slip(canvas, row, context, clue, number, plainly, style)
        press = partial(lambda number: context.ui.screens.push(ClueAgain(context, number)), number)
        with canvas.read_as(Role.BACKGROUND):
            canvas.controls.append(control := Control(f"clue-{number}", row, press, name=name))
        focus_ring(canvas, control)
    if hidden:
        canvas.rounded(row := rows[-1].strip(0, min(64, rows[-1].height)), theme.NIGHT, 8)
        canvas.picture(sign("clue"), row.column(8, 48))
        near = tr(ANSWER_IS_NEAR) if view.close_to_winning and not canvas.large_text else ""
        canvas.text(
            sentences(near, still_hidden(view)), row.trimmed(66, 3, 12, 3), theme.CAPTION.sized(28).left
        )


class LastWordScreen(CaseBoard):
    def back(self) -> None:
        self.context.pause()

    @spread
    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        text = tr("Midnight! One accusation may be made on the stroke. Take all the time you need.")
        options = [
            Option("menu", tr("Menu"), self.back),
            Option("give-up", tr("Give up"), self._ask_to_give_up),
        ]
        self.draw_prompt(canvas, None, text, options)

    def _ask_to_give_up(self) -> None:
        text = tr("A guess costs nothing now, and it may be right.")
        self.ui.screens.push(Confirmation(self.ui, tr("Give up?"), text, tr("Give up"), self.does(Proceed())))

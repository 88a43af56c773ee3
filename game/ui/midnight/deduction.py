"""The deduction that ends a turn: picking a square, inking it in, and what comes of that."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.midnight.actions import Deduce
from game.engine.midnight.casebook import Casebook
from game.engine.midnight.events import Deduced
from game.engine.mystery.clues import Rebus, pictured
from game.engine.mystery.grid import Cell, GridMark, cell
from game.engine.puzzler import Level
from game.engine.roaming.actions import Proceed
from game.engine.seats import SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.ui.audio import Cue
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Picker
from game.ui.midnight.case_board import HEAD, CaseBoard, mark_on
from game.ui.midnight.clues import INK
from game.ui.midnight.context import MidnightContext
from game.ui.midnight.grid import GridLayout, key_of
from game.ui.midnight.pictures import draw_rebus
from game.ui.play.game_screen import reading_time
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import span
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go, pressable
from game.ui.widgets.effects import sparks
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread


class DeductionScreen(CaseBoard):
    """The case board at the end of a guest's turn, when a press on a cell offers ink as well as pencil."""

    recites_the_clues = False

    def __init__(self, context: MidnightContext, seat: SeatId) -> None:
        super().__init__(context)
        self._seat = seat
        self.has_news = context.clues_told != len(self.book.clues)
        little = self.view.seats[seat].level is Level.LITTLE_ONE
        self._pointed = (_pictured_mark(self.book) if little else ()) or tuple(self.book.only_faint_marks[:1])
        if self._pointed:
            self.focus.key = key_of(self._pointed[0].cell)

    def back(self) -> None:
        self.context.pause()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self.context.clues_told = len(self.book.clues)

    @spread
    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas, self._pointed)
        name = self.names(self._seat)
        if self.view.hidden and self.book.only_faint_marks:
            text = tr("{name}, nothing new follows. Ink in a faint mark, for a candle.", name=name)
        elif canvas.listening and not self.has_news:
            text = tr("{name}, make a deduction. There is no new clue.", name=name)
        elif self.view.hidden:
            text = tr("{name}, make one deduction: press a square that the clues prove.", name=name)
        else:
            text = tr("{name}, every clue is found. Make a deduction, or let the table accuse.", name=name)
        skip = Option("no-deduction", tr("No deduction"), self.does(Proceed()), shortcut="E")
        self.draw_prompt(canvas, self._seat, text, [Option("menu", tr("Menu"), self.back), skip])

    def mark(self, at: Cell) -> None:
        self.ui.screens.push(MarkPicker(self, at))


def _pictured_mark(book: Casebook) -> tuple[GridMark, ...]:
    """That of the latest clue which is a picture and not yet inked. A Little One is shown its square."""
    rebuses = filter(None, map(pictured, reversed(book.clues)))
    marks = (GridMark(cell(*rebus.headings), rebus.yes) for rebus in rebuses)
    return tuple(mark for mark in marks if mark not in book.inked)[:1]


class MarkPicker(Picker):
    def __init__(self, board: DeductionScreen, at: Cell) -> None:
        super().__init__(board.ui, tr("Which can you prove?"), 1400, 760)
        self._board, self._at = board, at

    def fill(self, canvas: Canvas, inside: Box) -> None:
        context, book, at = self._board.context, self._board.book, self._at
        shown = mark_on(at, (*book.pencilled, *book.filled_in))
        for box, yes in zip(inside.columns(2, 30), (False, True), strict=True):
            mark = GridMark(at, yes)
            ink = Control(
                "ink-yes" if yes else "ink-no", box, partial(context.act, Deduce(mark)), mark == shown
            )
            pressable(canvas, ink, theme.TEAL if yes else theme.WINE)
            canvas.rounded(paper := box.trimmed(18, 18, 18, 70), theme.PARCHMENT, 10)
            draw_rebus(
                canvas, paper.strip(20, 190), context.house, book.premise, Rebus((at.first, at.second), yes)
            )
            canvas.text(context.mystery.mark(mark), paper.trimmed(20, 220, 20, 10), INK.sized(40))
            canvas.text(tr("Ink it in"), box.strip(-64, 52, 20), theme.NAME.sized(34))

    def options(self) -> Sequence[Option]:
        pencil = [
            Option("pencil-no", tr("Only pencil a cross"), partial(self._pencil, False)),
            Option("pencil-yes", tr("Only pencil a tick"), partial(self._pencil, True)),
        ]
        if mark_on(self._at, self._board.book.pencilled):
            pencil.append(Option("rub-out", tr("Rub it out"), partial(self._pencil, None)))
        return [*pencil, *super().options()]

    def _pencil(self, yes: bool | None) -> None:
        self.back()
        self._board.pencil(self._at, yes)


class DeductionMade(CaseBoard):
    """The game has moved on. This shows what came of the mark, before the clock does."""

    most_tips = 0
    SPARKLING = 0.9

    def __init__(self, context: MidnightContext, made: Deduced, then: Callable[[], None]) -> None:
        super().__init__(context)
        self._made, self._then = made, then
        self.sound(Cue.YES if made.proved else Cue.NO)
        self.go_on_after(reading_time(self.ui.settings, 2.2 if made.proved else 4), then)

    @property
    def moving(self) -> bool:
        return self.age < self.SPARKLING or super().moving

    @spread
    def draw(self, canvas: Canvas) -> None:
        made, name = self._made, self.names(self._made.seat)
        with canvas.read_as(Role.BACKGROUND):
            self.draw_board(canvas, (made.mark,), doubted=not made.proved)
        canvas.controls.clear()
        if made.proved:
            place = dict(GridLayout(canvas, self.book.premise).cells())[made.mark.cell]
            sparks(canvas, place.centre, 200, span(self.age, 0, self.SPARKLING))
            text = sentences(self.mystery.mark(made.mark), tr("Well deduced, {name}!", name=name))
        else:
            text = tr("The clues so far do not prove that, {name}. No harm is done.", name=name)
        if canvas.listening:
            canvas.say(
                text if made.proved else sentences(tr("“{claim}”", claim=self.mystery.mark(made.mark)), text),
                HEAD,
            )
            self.say_what_follows(canvas, self.context.before.casebook)
            text = ""
        prompt(canvas, self.names.guest(made.seat), text, [go("carry-on", tr("Carry on"), self._then)])

"""Naming who, where and with what, and what the accused says to a mistake."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.midnight.actions import NameCulprit
from game.engine.midnight.clock import COSTS, Delay
from game.engine.midnight.decisions import LastWord
from game.engine.mystery.grid import DEED, SORTS, Heading, Sort, headings, headings_of
from game.engine.mystery.premise import Solution
from game.i18n.grammar import COMMA, listed, sentences
from game.i18n.messages import msg, tr
from game.ui.audio import Cue
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation
from game.ui.midnight.context import MidnightContext, MidnightScreen, Overlay
from game.ui.midnight.pictures import DRAWING_ROOM, draw_drawing_room, draw_heading, draw_portrait
from game.ui.render.canvas import Canvas, Role
from game.ui.render.measuring import one_size
from game.ui.render.prefetcher import Prefetch
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go, pressable
from game.ui.widgets.ornaments import cross, headed_panel, tick_badge
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

PANEL = Box(170, 20, 1580, 950)
QUESTIONS = {Sort.SUSPECT: msg("Who?"), Sort.ROOM: msg("Where?"), Sort.OBJECT: msg("With what?")}


def _label_of(canvas: Canvas, choice: Box) -> Box:
    return choice.strip(-62, 52, canvas.grown(12, 8))


class Accusation(Overlay):
    """Whatever the grid has ticked against the deed starts chosen, and what it has crossed is shown so."""

    def __init__(self, context: MidnightContext) -> None:
        super().__init__(context)
        book = self.book
        marks = [mark for mark in (*book.filled_in, *book.pencilled, *book.inked) if mark.cell.second == DEED]
        self._chosen = {mark.cell.first.sort: mark.cell.first for mark in marks if mark.yes}
        self._crossed = {mark.cell.first for mark in marks if not mark.yes}

    @property
    def _solution(self) -> Solution | None:
        if len(self._chosen) < len(SORTS):
            return None
        premise, (who, where, what) = self.book.premise, (self._chosen[sort].index for sort in SORTS)
        return Solution(premise.suspects[who], premise.rooms[where], premise.objects[what])

    def prefetch(self) -> Iterator[Prefetch]:
        """The great clock, as it will stand after a right accusation and after a wrong one."""
        for later in (0, COSTS[Delay.WRONG_ACCUSATION]):
            yield partial(draw_drawing_room, view=self.view, later=later)
        yield from super().prefetch()

    @spread
    def draw(self, canvas: Canvas) -> None:
        canvas.cover(DRAWING_ROOM, canvas.window)
        panel = PANEL.inset(canvas.grown(0, -160), 0)
        inside, size = headed_panel(canvas, panel, tr("The Table Accuses")), self.book.premise.size
        for row, sort in zip(inside.rows(len(SORTS), 18), SORTS, strict=True):
            canvas.text(tr(QUESTIONS[sort]), row.column(0, 210), canvas.held_to(theme.HEADING.sized(44), 54))
            canvas.say(listed(map(self.mystery.heading, headings(size, sort)), COMMA), row.column(0, 210))
            places = row.trimmed(left=230).columns(size, 16, 300)
            names = map(self.mystery.heading, headings(size, sort))
            style = one_size(canvas, canvas.held_to(theme.NAME, 46), names, _label_of(canvas, places[0]))
            with canvas.read_as(Role.BACKGROUND):
                for box, heading in zip(places, headings(size, sort), strict=True):
                    self._draw_choice(canvas, box, heading, style)
        options = [Option("back", tr("Not yet"), self.back)]
        if (solution := self._solution) is None:
            text = tr("Choose one in each row.")
        elif solution in self.book.wrongly_accused:
            text = tr("You have tried that one, and it was wrong.")
        else:
            text = self.mystery.verdict(solution)
            if canvas.listening:
                text = sentences(text, tr("Now press Accuse."))
            options.append(
                Option("name", tr("Accuse"), partial(self._ask, solution), theme.WINE, shortcut="A")
            )
        prompt(canvas, None, text, options)

    def _draw_choice(self, canvas: Canvas, box: Box, heading: Heading, style: theme.Style) -> None:
        chosen = self._chosen.get(heading.sort) == heading
        choose = partial(self._chosen.__setitem__, heading.sort, heading)
        pressable(
            canvas,
            Control(f"{heading.sort.value}-{heading.index}", box, choose, tip=tr(QUESTIONS[heading.sort])),
            theme.TEAL if chosen else theme.NIGHT,
        )
        draw_heading(canvas, box.trimmed(14, 14, 14, 66), self.context.house, self.book.premise, heading)
        canvas.text(self.mystery.heading(heading), _label_of(canvas, box), style)
        if chosen:
            tick_badge(canvas, (box.x + 34, box.y + 34))
        elif heading in self._crossed:
            canvas.rounded(badge := Box.around((box.x + 34, box.y + 34), 40), theme.CREAM, 20)
            cross(canvas, badge.inset(6))
            canvas.say(tr("Crossed off"), badge)

    def _ask(self, solution: Solution) -> None:
        if not self.view.has_clock:
            self.context.act(NameCulprit(solution))
            return
        if isinstance(self.view.pending, LastWord) or self.book.accusations_left == 1:
            stake = tr("This is your last accusation. If it is wrong, the game is lost.")
        else:
            stake = tr("If it is wrong, it costs an hour, and you have only one more.")
        text, name = sentences(self.mystery.verdict(solution), stake), self.does(NameCulprit(solution))
        self.ui.screens.push(Confirmation(self.ui, tr("Is everybody agreed?"), text, tr("Accuse"), name))


class Protest(MidnightScreen):
    """After a first wrong accusation."""

    most_tips = 0

    def __init__(self, context: MidnightContext, accused: Solution, then: Callable[[], None]) -> None:
        super().__init__(context)
        self._accused, self._then = accused, then
        self.sound(Cue.WRONG)

    def spoken(self) -> Sequence[str]:
        return [tr("Wrong!"), self.mystery.protest(self._accused.suspect)]

    def draw(self, canvas: Canvas) -> None:
        staff, words = self._accused.suspect, self.mystery
        draw_drawing_room(canvas, self.view)
        inside = headed_panel(canvas, Box.around((960, 500), 1400, 720), tr("Wrong!"), theme.WINE)
        draw_portrait(canvas, inside.column(0, 540).trimmed(bottom=130), staff)
        canvas.text(words.staff_name(staff), inside.column(0, 540).strip(-120, 60), theme.NAME.sized(44))
        speech = inside.trimmed(left=580)
        canvas.text(
            tr("“{claim}”", claim=words.protest(staff)), speech.trimmed(bottom=190), theme.BODY.sized(42)
        )
        named = headings_of(words.premise, self._accused)
        for box, heading in zip(speech.strip(-160, 150).columns(len(named), 24, 150), named, strict=True):
            draw_heading(canvas, box, self.context.house, words.premise, heading)
        if self.view.has_clock:
            text = tr("At least one of the three is wrong. That cost an hour, and one accusation is left.")
        else:
            text = tr("At least one of the three is wrong. No harm is done: have another look.")
        prompt(canvas, None, text, [go("carry-on", tr("Carry on"), self._then)])

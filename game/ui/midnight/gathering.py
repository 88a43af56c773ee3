"""The end: the staff are gathered, the reasoning is laid out clue by clue, and the culprit owns up."""

from collections.abc import Callable, Iterator, Sequence

from game.engine.midnight.decisions import Gathering
from game.engine.midnight.events import NamedCulprit
from game.engine.mystery.grid import DEED, GridMark, Sort, cross, headings, headings_of, implied
from game.engine.mystery.solver import chain
from game.engine.rules import Reason
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.ui.audio import Cue
from game.ui.host.remarks import Occasion
from game.ui.input.events import Input
from game.ui.midnight.clues import INK, draw_reasoning, draw_slip, slip_style
from game.ui.midnight.context import MidnightContext, MidnightScreen, Overlay
from game.ui.midnight.grid import GridMarks, draw_grid
from game.ui.midnight.pictures import draw_drawing_room, draw_heading, draw_portrait
from game.ui.midnight.words import in_quotes, time_at
from game.ui.play.awards import first_award
from game.ui.play.ending import ending_options, review_page
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import settle, span
from game.ui.render.measuring import one_size
from game.ui.render.prefetcher import Prefetch
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.effects import sparks
from game.ui.widgets.ornaments import cameo, emblem, headed_panel
from game.ui.widgets.ornaments import cross as draw_cross
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

CELEBRATION = 6.0


class GatheringScreen(MidnightScreen):
    """Its pages are the line-up, each step of the reasoning, and the confession."""

    prompt_is_spoken = False
    entrance = 1.0
    most_tips = 0

    def __init__(self, context: MidnightContext, ending: Gathering, again: Callable[[], object]) -> None:
        super().__init__(context)
        assert self.view.mystery is not None
        self._whole, self._ending, self._again = self.view.mystery, ending, again
        self._steps = chain(self._whole)
        self._page, self._turned_at = 0, 0.0
        self.pages = Pages()
        """Those of one step's clues."""
        self.sound(Cue.ACCUSE if ending.winners else Cue.CHIME)

    def cue_host(self) -> None:
        self.context.play_theme()
        lost = Occasion.TOO_LATE if self._ending.reason is Reason.MIDNIGHT else Occasion.WRONG_AGAIN
        self.remark_for(Occasion.MYSTERY_SOLVED if self._ending.winners else lost)

    @property
    def _last_page(self) -> int:
        return len(self._steps) + 1

    @property
    def moving(self) -> bool:
        celebrating = self._page == self._last_page and self.age < self._turned_at + CELEBRATION
        return celebrating or super().moving

    def back(self) -> None:
        self.focus.key = "leave" if self._page == self._last_page else "to-the-end"

    def _turn_to(self, page: int) -> None:
        self._page, self._turned_at, self.pages = page, self.age, Pages()
        self.ui.speaker.stop_effects()
        self.ui.sound(Cue.PENCIL if page < self._last_page else Cue.WIN if self._ending.winners else Cue.LOSE)
        self.settle()

    def spoken(self) -> Sequence[str]:
        words, solution = self.mystery, self._whole.solution
        if not self._page:
            return [self._summons()]
        if self._page < self._last_page:
            return [words.reason(self._steps[self._page - 1], self._whole.clues)]
        said = words.confession(solution) if self._ending.winners else words.gloat(solution)
        return [words.staff_name(solution.suspect), said, self._outcome()]

    def prefetch(self) -> Iterator[Prefetch]:
        yield first_award(self.context, lambda: EveningReview(self.context)).draw_offscreen

    @spread
    def draw(self, canvas: Canvas) -> None:
        draw_drawing_room(canvas, self.view)
        if self._page == self._last_page:
            self._draw_confession(canvas)
            return
        options = [Option("to-the-end", tr("Skip to the culprit"), lambda: self._turn_to(self._last_page))]
        if self._page:
            self._draw_step(canvas)
            text = tr("Step {number} of {total}.", number=self._page, total=len(self._steps))
            options.append(Option("earlier", tr("Previous step"), lambda: self._turn_to(self._page - 1)))
        else:
            self._draw_line_up(canvas)
            text = self._summons()
        prompt(canvas, None, text, [*options, go("on", tr("Go on"), lambda: self._turn_to(self._page + 1))])

    def _summons(self) -> str:
        """No protest follows an accusation that loses the game, so it is answered here."""
        wrong = () if self._ending.winners else self.book.wrongly_accused[-1:]
        return sentences(
            *(self.context.presenter.narrate(NamedCulprit(one, right=False)) for one in wrong),
            tr("The staff are gathered. Here is how the clues fit together."),
        )

    def _headline(self) -> str:
        if self._ending.winners:
            return tr("You have it!")
        if self._ending.reason is not Reason.MIDNIGHT:
            return tr("Wrong again!")
        return tr("Wrong, and time is up!") if self.book.wrongly_accused else tr("Too late!")

    def _draw_line_up(self, canvas: Canvas) -> None:
        words, suspects = self.mystery, self._whole.premise.suspects
        heading = self._headline()
        inside = headed_panel(
            canvas, Box(460, 40, 1000, 270), heading, theme.TEAL if self._ending.winners else theme.WINE
        )
        canvas.text(self.context.billing, inside, theme.NAME.sized(44))
        self.ui.aside.draw(canvas, Box(460, 320, 1000, 110))
        places = Box(90, 440, 1740, 420).columns(len(suspects), 24, 440)
        for n, (box, staff) in enumerate(zip(places, suspects, strict=True)):
            with canvas.sliding(settle(span(self.age, 0.1 * n, 0.5 + 0.1 * n)), down=500):
                frame = draw_portrait(canvas, box.trimmed(bottom=80), staff)
                canvas.panel(plate := frame.strip(frame.height + 8, 76), theme.PLUM)
                canvas.text(words.staff_name(staff), plate.inset(14, 14), theme.NAME.sized(36))

    def _draw_step(self, canvas: Canvas) -> None:
        premise, step = self._whole.premise, self._steps[self._page - 1]
        made = tuple(mark for told in self._steps[: self._page] for mark in told.marks)
        follow = implied(premise, made)
        crosses = tuple(mark for mark in follow if not mark.yes)
        corner = draw_grid(canvas, self.context, GridMarks(made, (), crosses, step.marks))
        self._draw_suspects(canvas, corner.inset(10), (*made, *crosses))
        clues = self._whole.clues
        speech, cited = self.mystery.reason(step, clues), [clues[place] for place in step.clues]
        draw_reasoning(canvas, self.context, tr("The Reasoning"), speech, cited, self.pages)

    def _draw_suspects(self, canvas: Canvas, box: Box, marks: tuple[GridMark, ...]) -> None:
        """Each is crossed off as they are cleared."""
        premise = self._whole.premise
        places = box.grid(2, (premise.size + 1) // 2, 8)
        for place, suspect in zip(places, headings(premise.size, Sort.SUSPECT), strict=False):
            cleared = cross(suspect, DEED) in marks
            with canvas.shifted(opacity=0.4 if cleared else 1):
                draw_heading(canvas, place, self.context.house, premise, suspect)
            if cleared:
                draw_cross(canvas, Box.around(place.centre, min(place.width, place.height) * 0.7))

    def _outcome(self) -> str:
        if self._ending.winners:
            return tr("Solved at {time}. Everybody wins!", time=time_at(self.view.minutes))
        return tr("{host} wins tonight.", host=self.names.cast.host)

    def _draw_confession(self, canvas: Canvas) -> None:
        words, solution, won = self.mystery, self._whole.solution, bool(self._ending.winners)
        heading = tr("The Mystery Is Solved") if won else tr("The Culprit Gets Away")
        inside = headed_panel(canvas, Box(150, 30, 1620, 930), heading, theme.TEAL if won else theme.WINE)
        left = inside.column(0, canvas.grown(600, 660))
        right = inside.trimmed(left=left.width + 40)
        frame = draw_portrait(canvas, left.strip(0, 450), solution.suspect, guilty=won)
        canvas.say(words.verdict(solution), left)
        canvas.text(words.staff_name(solution.suspect), left.strip(456, 64), theme.NAME.sized(48))
        named = (*headings_of(words.premise, solution)[1:], DEED)
        places, low = left.strip(-220, 220).columns(3, 14), canvas.grown(62, 88)
        label = one_size(canvas, theme.NAME.sized(28), map(words.heading, named), places[0].strip(0, low))
        for box, part in zip(places, named, strict=True):
            draw_heading(canvas, box.trimmed(bottom=low + 2), self.context.house, words.premise, part)
            with canvas.read_as(Role.SILENT):
                canvas.text(words.heading(part), box.strip(-low, low), label, top=True)
        canvas.sheet(sheet := right.trimmed(bottom=190))
        said = words.confession(solution) if won else words.gloat(solution)
        canvas.text(in_quotes(said), sheet.inset(44, 30), INK.sized(44))
        seats = len(self.view.seats)
        for seat, box in enumerate(right.strip(-170, 170).columns(seats, 8, 150)):
            cameo(canvas, box, self.names.guest(seat), opacity=1 if won else 0.6)
        if won and self.moving:
            sparks(canvas, frame.centre, 380, (self.age - self._turned_at) / 1.5 % 1, 24)
        steps = Option("reasoning", tr("The reasoning"), lambda: self._turn_to(1))
        prompt(canvas, None, self._outcome(), [steps, *self._farewells(canvas)])

    def _farewells(self, canvas: Canvas) -> list[Option]:
        return ending_options(canvas, self.context, lambda: EveningReview(self.context), self._again)


class EveningReview(Overlay):
    """Each clue, with who found it and when, and what each guest did."""

    def __init__(self, context: MidnightContext) -> None:
        super().__init__(context)
        self.pages = Pages()

    def hear(self, heard: Input) -> None:
        self.pages.hear(heard)
        super().hear(heard)

    @spread
    def draw(self, canvas: Canvas) -> None:
        view, book = self.view, self.book
        assert view.mystery is not None
        box = review_page(
            canvas,
            tr("The Evening, Clue by Clue"),
            self.names,
            list(map(self._record, range(len(view.seats)))),
        )
        clues = [*book.clues, *(clue for clue in view.mystery.clues if clue not in book.clues)]
        shown = self.pages.shown(canvas, clues, 5)
        rows = box.rows(len(shown), 5, canvas.grown(110, 190))
        style = slip_style(canvas, rows[0].trimmed(left=176), self.context, shown)
        for row, clue in zip(rows, shown, strict=True):
            n = clues.index(clue)
            find, when = book.finds[n] if n < len(book.finds) else None, row.column(0, 170)
            if find:
                canvas.picture(emblem(self.names.guest(find.seat)), when.column(0, 48))
                finder, time = self.names(find.seat), time_at(find.minutes)
                with canvas.read_as(Role.SILENT):
                    canvas.text(time, when.trimmed(left=56), canvas.held_to(theme.NAME.left, 42))
                canvas.say(tr("At {time}, {name} found:", time=time, name=finder), when)
            else:
                canvas.text(tr("not found"), when, canvas.held_to(theme.CAPTION.left, 42))
            draw_slip(
                canvas,
                row.trimmed(left=176),
                self.context,
                clue,
                n + 1 if find else None,
                self.mystery.plainly(clue),
                style,
            )
        text = tr("You found {found} of the {total} clues.", found=len(book.finds), total=len(clues))
        prompt(canvas, None, text, [*self.pages.options(), go("done", tr("Done"), self.back)])

    def _record(self, seat: int) -> str:
        own, clues = self.view.investigators[seat], sum(find.seat == seat for find in self.book.finds)
        found = tr_n("{count} clue found", "{count} clues found", clues)
        # Translators: two counts in a guest's record, as in “3 deductions, 1 gift”.
        rest = tr(
            "{deductions}, {gifts}",
            deductions=tr_n("{count} deduction", "{count} deductions", own.deductions),
            gifts=tr_n("{count} gift", "{count} gifts", own.gifts_used),
        )
        return f"{found}\n{rest}"

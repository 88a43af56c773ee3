"""Trying a Puzzler."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.engine.roaming import actions as do
from game.engine.roaming.events import Tried
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import settle, span
from game.ui.english import counted
from game.ui.foresight import Prospect
from game.ui.roaming import puzzler_card as card
from game.ui.roaming.card_screen import CardScreen
from game.ui.roaming.cryptic import CrypticLesson
from game.ui.roaming.puzzler_sides import UNDER_SOLVER
from game.ui.roaming.reader import show_reader
from game.ui.roaming.replies import reply_for
from game.ui.roaming.sitting import RoamingSitting
from game.ui.roaming.words import narrate, spell_name
from game.ui.screens.pick_guest import PickGuest
from game.ui.sound import Cue
from game.ui.widgets.buttons import Option, button
from game.ui.widgets.prompt import prompt

DEALING = 0.35
LAST_SECONDS = 10


class PuzzlerScreen(CardScreen):
    """`news` is what has just happened to this Puzzler; with none, the card is being dealt."""

    tip_after = DEALING

    def __init__(self, sitting: RoamingSitting, seat: SeatId, news: Event | None = None) -> None:
        super().__init__(sitting)
        self.seat = seat
        self._news = narrate(news, self.names) if news else ""
        self.sound(Cue.WRONG if isinstance(news, Tried) else Cue.SPELL if news else Cue.DEAL)
        self._reply = reply_for(self, seat)

    @property
    def moving(self) -> bool:
        return self.age < DEALING or self._reply.finished or super().moving

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.app.top is not self:
            return
        if self._reply.finished or not self._reply.by_person:
            self._reply.tick()
            return
        before = self._seconds_left
        self.sitting.scribbles.seconds[self.seat] += seconds
        if (left := self._seconds_left) == 0:
            self.sitting.act(do.TimeOut())
        elif left is not None and left != before:
            self.app.redraw()
            if left <= LAST_SECONDS:
                self.app.sound(Cue.TICK)

    @property
    def _seconds_left(self) -> int | None:
        limit = self.view.options.time_limit
        return (
            None
            if limit is None or not self._reply.by_person
            else max(0, ceil(limit - self.sitting.scribbles.seconds[self.seat]))
        )

    def foresee(self) -> Iterator[Prospect]:
        yield from super().foresee()
        yield partial(card.blank_card, title=self.puzzler.title)

    def draw(self, canvas: Canvas) -> None:
        card.draw_backdrop(canvas, self.sitting, self.puzzler)
        dealt = 1 if self._news else settle(span(self.age, 0, DEALING))
        with canvas.sliding(dealt, down=500):
            inside = self.draw_card(canvas, self.seat, self._reply.figure, self._reply.height)
            last_row = inside.strip(-card.ROW, card.ROW, 20)
            hint = self._reply.draw(canvas, inside, last_row.trimmed(right=216))
            if self._reply.by_person and not self._reply.finished:
                self._draw_hint(canvas, hint)
                label = "Give up" if self.seat == self.puzzler.owner else "Pass"
                button(
                    canvas, last_row.column(-200, 200), Option("pass", label, self.does(do.Pass()), theme.OAK)
                )
                self._draw_spells_and_clock(canvas, UNDER_SOLVER)
        if self._reply.finished:
            prompt(canvas, self.names.guest(self.seat), "That was the last move.")
            return
        self.draw_swap(canvas)
        text = self.refusal or f"{self._news} {self._instruction(self.focus.tip(canvas.controls))}".strip()
        prompt(canvas, self.names.guest(self.seat), text, self._options())

    def _options(self) -> list[Option]:
        puzzler, app = self.puzzler, self.app
        # With a spoken answer Enter must not fall on a verdict, so it falls on something harmless.
        reader = Option(
            "reader", "Reader’s card", partial(show_reader, self.sitting), default=not puzzler.choices
        )
        lesson = Option("cryptic-lesson", "How these work", lambda: app.push(CrypticLesson(app)))
        options = [reader] * (puzzler.judge is not None and self._reply.by_person) + [lesson] * (
            puzzler.kind == "cryptic"
        )
        return [
            *options,
            Option("blurt", "Somebody blurted", self._ask_who_blurted),
            Option("menu", "Menu", self.back),
        ]

    def _instruction(self, tip: str) -> str:
        puzzler, who, task = self.puzzler, self.names(self.seat), self._reply.task
        if tip:
            press = "Click" if self.focus.hover else f"Press {self.focus.caps.of('confirm')}"
            task += f" {press} to {tip[0].lower()}{tip[1:]}."
        if not self._reply.by_person:
            deed = "Steal it" if self.seat != puzzler.owner else "solve it"
            if self.seat != puzzler.owner and not puzzler.tries:
                deed += f" before {self.names(puzzler.owner)}, with {spell_name(Spell.STEAL_EARLY)}"
            hints = f" It has {counted(puzzler.hints_left, 'Hint')}." * bool(puzzler.hints_left)
            advice = f"{hints} Work it out in silence, in case of a miss." * (not puzzler.tries)
            return f"{who} will try to {deed}.{advice}"
        if self.view.seats[self.seat].computer and puzzler.ally is not None:
            return f"{self.names(puzzler.ally)}, for you both: {task}"
        if self.seat != puzzler.owner:
            return f"{who}, Steal it: {task}"
        if puzzler.reader is not None and not (self._news or puzzler.moves):
            return f"{self.names(puzzler.reader)}, read it out. {who}, {task}"
        return f"{who}, {task}" + " Everyone else: no blurting!" * (not self._news and not puzzler.hands_on)

    def _draw_hint(self, canvas: Canvas, box: Box) -> None:
        if do.TakeHint() in self.view.actions:
            label = f"Take a Hint ({self.puzzler.hints_left} left)"
            cost = "free in the Little Room" if self.puzzler.last else self.wording.hint_cost
            button(canvas, box, Option("hint", label, self._take_hint, theme.SPELL), cost)
            canvas.picture("ornaments/magnifier.png", box.column(18, 36).strip(8, 36))
        else:
            stealing = self.seat != self.puzzler.owner
            note = "A failed Steal costs nothing." if stealing else "No Hints to take."
            canvas.text(note, box, theme.CAPTION.sized(28).coloured(theme.FADED_INK))

    def _draw_spells_and_clock(self, canvas: Canvas, foot: Box) -> None:
        places = foot.rows(3, 12)
        if (left := self._seconds_left) is not None:
            canvas.panel(clock := places.pop(0), theme.PLUM, lit=True)
            canvas.picture("ornaments/hourglass.png", clock.column(24, 52))
            style = theme.NAME.sized(38).coloured(theme.GILT if left <= LAST_SECONDS else theme.CREAM).left
            canvas.text(counted(left, "second"), clock.trimmed(left=94, right=16), style)
        if self.view.seats[self.seat].computer:
            return
        if do.SolveByMagic() in self.view.actions:
            magic = Option("magic", "Solve it by magic", self.does(do.SolveByMagic()), theme.SPELL)
            button(canvas, places.pop(0), magic)
        if any(isinstance(action, do.Invite) for action in self.view.actions):
            button(canvas, places.pop(0), Option("invite", "Ask an ally", self._ask_for_ally, theme.SPELL))

    def _take_hint(self) -> None:
        self.sitting.act(do.TakeHint())
        self.app.sound(Cue.HINT)
        self.focus.key, self.hints_back = None, 0
        self.settle()

    def _ask_for_ally(self) -> None:
        allies = [action.ally for action in self.view.actions if isinstance(action, do.Invite)]
        text = "Whom will you ask to share this try? If they decline, you keep the spell."
        heading = spell_name(Spell.ALLIANCE)
        self.app.push(
            PickGuest(
                self.app, heading, text, self.names, allies, lambda ally: self.sitting.act(do.Invite(ally))
            )
        )

    def _ask_who_blurted(self) -> None:
        seats = [action.seat for action in self.view.actions if isinstance(action, do.Blurt)]
        seats = [seat for seat in seats if not self.view.seats[seat].computer]
        cost = "It will be replaced." if self.puzzler.last else self.wording.amends
        text = f"Giving the answer away voids the Puzzler. {cost}"
        picker = PickGuest(
            self.app, "Who blurted?", text, self.names, seats, lambda seat: self.sitting.act(do.Blurt(seat))
        )
        # Nobody is accused by a stray Enter.
        picker.focus.key = "back"
        self.app.push(picker)

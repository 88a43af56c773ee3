"""Trying a Puzzler: alone, with an ally, or before a Reader."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.interventions import SwapPuzzler
from game.engine.roaming import actions as do
from game.engine.roaming.events import CameClose, KeptAnswer, Offered, SidesShown, Tried
from game.engine.rules import Event
from game.engine.seats import Seat, SeatId
from game.engine.spells import Spell
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_in, tr_n
from game.puzzlers.ear.cards import (
    spoken_warning,
)
from game.ui.audio import Cue
from game.ui.play.pick_guest import PickGuest
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming.chapters import CrypticLesson
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler import column, panels, rail
from game.ui.roaming.puzzler.card_screen import DEALING, CardScreen
from game.ui.roaming.puzzler.column import Tool, button_tool
from game.ui.roaming.puzzler.instructions import instruction, no_hint_note
from game.ui.roaming.puzzler.reader import show_reader
from game.ui.roaming.puzzler.replies import reply_for
from game.ui.roaming.words import narrate, spell_name
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets import card_face
from game.ui.widgets.buttons import LABEL, Option, button, button_row
from game.ui.widgets.choices import ROW
from game.ui.widgets.prompt import prompt

_CUES: dict[type[Event], Cue] = {
    Tried: Cue.WRONG,
    SidesShown: Cue.SIDES,
    Offered: Cue.ANSWER,
    KeptAnswer: Cue.ANSWER,
    CameClose: Cue.HINT,
}


class PuzzlerScreen(CardScreen):
    """`news` is what has just happened to this Puzzler; with none, the card is being dealt."""

    tip_after = DEALING

    def __init__(self, context: RoamingContext, seat: SeatId, news: Event | None = None) -> None:
        super().__init__(context)
        self.seat = seat
        self._dealt = news is not None
        # The rail tells of the sides, and of answers that wait to be judged. The card tells of a near miss.
        told = isinstance(news, SidesShown | Offered | CameClose)
        self._news = None if told else news
        self.sound(_CUES.get(type(news), Cue.SPELL) if news else Cue.DEAL)
        self._reply = reply_for(self, seat)
        self.prompt_is_spoken &= self._reply.by_person
        if self._waits_for_reader:
            self.focus.key = "start-clock"

    @property
    def _waits_for_reader(self) -> bool:
        return self.puzzler.being_read and self._reply.by_person

    @property
    def moving(self) -> bool:
        return self.age < DEALING or self._reply.finished or self._dealt_blind or super().moving

    @property
    def on_the_clock(self) -> SeatId | None:
        return self.seat if self._reply.by_person and not self._reply.finished else None

    @property
    def runs_on(self) -> bool:
        return self._reply.finished or super().runs_on

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.ui.screens.top is not self:
            return
        if self._dealt_blind:
            self.context.intervene(SwapPuzzler())
        else:
            self._reply.tick()

    @property
    def _dealt_blind(self) -> bool:
        """Some damage shows only when a photograph is decoded. Once there is a try, the table decides."""
        return bool(self.photograph and self.photograph.fault and not self.puzzler.tries)

    def run_out_of_time(self) -> None:
        if action := self._reply.at_time_up():
            self.context.act(action)

    def prefetch(self) -> Iterator[Prefetch]:
        yield from super().prefetch()
        yield partial(card_face.blank_card, title=self.puzzler.title)

    @property
    def audience(self) -> Sequence[Seat]:
        """Those who may Steal hear it in their turn. An ally, or a table that confers, needs it now."""
        if self.puzzler.conferring:
            return self.view.seats
        return [self.view.seats[seat] for seat in (self.seat, self.puzzler.ally) if seat is not None]

    def spoken(self) -> Sequence[str]:
        listening = self.view.seats[self.seat].preferences.listening
        return [*super().spoken(), spoken_warning(self.puzzler, listening)]

    def draw_table(self, canvas: Canvas) -> None:
        panels.draw_backdrop(canvas, self.context, self.puzzler)
        dealt = 1 if self._dealt else settle(span(self.age, 0, DEALING))
        with canvas.sliding(dealt, down=500):
            inside = self._reply.draw_card(canvas)
            if self.face_hidden:
                return
            (self._draw_in_column if canvas.large_text else self._draw_on_card)(canvas, inside)
        if self._reply.finished:
            prompt(canvas, self.names.guest(self.seat), tr("The try is over."))
            return
        self.draw_swap(canvas)
        news = narrate(self._news, self.names) if self._news else ""
        task = sentences(news, instruction(self._reply, fresh=not news))
        text = self.refusal or self.focus.tip(canvas.controls) or task
        prompt(canvas, self.names.guest(self.seat), text, self._options() + self.skip_option)

    @property
    def _may_act(self) -> bool:
        return self._reply.by_person and not (self._reply.finished or self._reply.overdue)

    def _no_answer(self) -> Option:
        return Option("time-out", tr("No answer in time"), self.does(do.TimeOut()), theme.OAK)

    def _draw_on_card(self, canvas: Canvas, inside: Box) -> None:
        way_out = self._way_out()
        beside_hint, give_up = self._reply.last_row(inside, canvas.width_of(way_out.label, LABEL))
        hint = self._reply.draw(canvas, inside, beside_hint)
        if self._reply.overdue:
            button_row(canvas, inside.strip(-ROW, ROW), [self._no_answer()], widest=460)
        elif self._may_act:
            hints = self._hint_tools(canvas)
            for place, tool in zip(hint.columns(len(hints), 12), hints, strict=True):
                tool.draw(place)
            button(canvas, give_up, way_out)
            for place, tool in zip(
                panels.UNDER_SOLVER.rows(3, 12), self._spells_and_clock(canvas), strict=False
            ):
                tool.draw(place)
        self._draw_solvers_answer(canvas, panels.UNDER_SOLVER.trimmed(top=84))

    def _draw_in_column(self, canvas: Canvas, inside: Box) -> None:
        """The reply is drawn first, so that the focus starts on it."""
        own = self._reply.own_height
        self._reply.draw(canvas, inside, column.BELOW_HEAD.strip(-own, own))
        tools = []
        if self._reply.overdue:
            tools = [button_tool(canvas, self._no_answer())]
        elif self._may_act:
            tools = [
                *self._spells_and_clock(canvas),
                *self._hint_tools(canvas),
                button_tool(canvas, self._way_out()),
            ]
        self.draw_column(canvas, self.seat, tools, own)

    def _options(self) -> list[Option]:
        puzzler, ui = self.puzzler, self.ui
        # With a spoken answer Enter must not fall on a verdict, so it falls on something harmless.
        reader = Option(
            "reader", tr("Reader’s card"), partial(show_reader, self.context), default=not puzzler.choices
        )
        lesson = Option("cryptic-lesson", tr("How these work"), lambda: ui.screens.push(CrypticLesson(ui)))
        options = [reader] * (puzzler.judge is not None and self._reply.by_person) + [lesson] * (
            puzzler.kind == "cryptic"
        )
        return options + self.table_options()

    def _way_out(self) -> Option:
        if self._reply.second_thought:
            tip = tr("It counts as a miss, unless the table accepts it.") if self.puzzler.came_close else ""
            return Option("keep", tr("Keep mine"), self.does(do.KeepAnswer()), theme.OAK, tip=tip)
        if self._reply.changed_answer:
            return Option("pass", tr("Agree now"), self.does(do.Pass()), theme.OAK)
        label = tr("Give up") if self.seat == self.puzzler.owner else tr_in("a Steal", "Pass")
        return Option("pass", label, self.does(do.Pass()), theme.OAK)

    def _draw_solvers_answer(self, canvas: Canvas, box: Box) -> None:
        """What is being challenged stays in sight."""
        puzzler = self.puzzler
        own = puzzler.own_tries
        if own and puzzler.sides and puzzler.sealed:
            canvas.shadow(box)
            canvas.panel(box, theme.OAK, lit=True)
            canvas.text(self.names(puzzler.owner), box.strip(12, 40, 20), theme.NAME.sized(28))
            rail.draw_slip(canvas, box.trimmed(16, 56, 16, 16), own[-1])

    def _hint_tools(self, canvas: Canvas) -> list[Tool]:
        left, cost = self.puzzler.hints_left, tr(self.wording.hint_cost)
        take = partial(self._take_hint, do.TakeHint())
        short, tip = (
            tr_n("Hint ({count} left)", "Hint ({count} left)", left),
            tr("A Hint’s penalty: {cost}.", cost=cost),
        )
        if (bought := do.TakeHint(candle=True)) in self.view.actions:
            buy = Option("buy-hint", tr("Buy a Hint"), partial(self._take_hint, bought), theme.SPELL)
            return [
                button_tool(
                    canvas, Option("hint", short, take, theme.SPELL, tip=tip), tr("slows your rolls")
                ),
                button_tool(canvas, buy, tr("for one candle")),
            ]
        if do.TakeHint() not in self.view.actions:
            style = theme.CAPTION.sized(28).coloured(theme.CREAM if canvas.large_text else theme.FADED_INK)
            return [Tool(column.CAPTIONED, partial(_draw_note, canvas, no_hint_note(self._reply), style))]
        cost = tr("free in the Little Room") if self.puzzler.last else cost
        if canvas.large_text:
            return [button_tool(canvas, Option("hint", short, take, theme.SPELL), cost)]
        label = tr_n("Take a Hint ({count} left)", "Take a Hint ({count} left)", left)

        def draw(box: Box) -> None:
            button(canvas, box, Option("hint", label, take, theme.SPELL), cost)
            canvas.picture("ornaments/magnifier.png", box.column(18, 36).strip(8, 36))

        return [Tool(ROW, draw)]

    def _spells_and_clock(self, canvas: Canvas) -> list[Tool]:
        tools, actions = self.clock_tools(canvas), self.view.actions
        if not tools and self._waits_for_reader:
            tools.append(
                button_tool(
                    canvas, Option("start-clock", tr("Start the clock"), self._start_clock, theme.TEAL)
                )
            )
        if self.view.seats[self.seat].computer:
            return tools
        if do.SolveByMagic() in actions:
            magic = Option("magic", tr("Solve it by magic"), self.does(do.SolveByMagic()), theme.SPELL)
            tools.append(_spell_tool(canvas, magic, Spell.SOLVE))
        if any(isinstance(action, do.Invite) for action in actions):
            invite = Option("invite", tr("Ask an ally"), self._ask_for_ally, theme.SPELL)
            tools.append(_spell_tool(canvas, invite, Spell.ALLIANCE))
        return tools

    def _start_clock(self) -> None:
        self.context.act(do.FinishReading())
        self.settle()

    def _take_hint(self, hint: do.TakeHint) -> None:
        self.context.act(hint)
        self.ui.sound(Cue.HINT)
        self.focus.key, self.hints_back = None, 0
        self.settle()

    def _ask_for_ally(self) -> None:
        allies = [action.ally for action in self.view.actions if isinstance(action, do.Invite)]
        text = tr("Whom will you ask to share this try? If they decline, you keep the spell.")
        heading = spell_name(Spell.ALLIANCE)
        self.ui.screens.push(
            PickGuest(
                self.ui, heading, text, self.names, allies, lambda ally: self.context.act(do.Invite(ally))
            )
        )


def _spell_tool(canvas: Canvas, option: Option, spell: Spell) -> Tool:
    """It names the spell that it uses up, unless large text leaves no room."""
    return button_tool(canvas, option, "" if canvas.large_text else spell_name(spell))


def _draw_note(canvas: Canvas, note: str, style: theme.Style, box: Box) -> None:
    if canvas.large_text:
        canvas.panel(box, theme.PLUM)
    canvas.text(note, box.inset(12 * canvas.large_text, 0), style)

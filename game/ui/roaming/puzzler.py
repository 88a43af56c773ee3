"""Trying a Puzzler: alone, with an ally, or before a Reader."""

from collections.abc import Iterator
from functools import partial

from game.engine.interventions import SwapPuzzler
from game.engine.roaming import actions as do
from game.engine.roaming.events import Tried
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.puzzlers.answers import other_wordings
from game.ui.audio import Cue
from game.ui.play.curtain import Curtain
from game.ui.play.pick_guest import PickGuest
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming import puzzler_card as card
from game.ui.roaming.card_screen import CardScreen
from game.ui.roaming.chapters import CrypticLesson
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.replies import reply_for
from game.ui.roaming.words import narrate, spell_name
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets import card_face
from game.ui.widgets.buttons import Option, button, button_row, go
from game.ui.widgets.choices import ROW
from game.ui.widgets.ornaments import ink_flourish
from game.ui.widgets.photograph import draw_photograph
from game.ui.widgets.prompt import prompt

DEALING = 0.35
"""Seconds in which the card slides in."""


def show_reader(context: RoamingContext) -> None:
    puzzler = context.view.puzzler
    assert puzzler is not None
    if (judge := puzzler.judge) is not None:
        names = context.names
        if puzzler.hints or puzzler.hints_left:
            errand = tr("You are the Reader. You will see the answer and the Hints, so you cannot Steal.")
        else:
            errand = tr("You are the Reader. You will see the answer, so you cannot Steal.")
        context.ui.screens.push(
            Curtain(
                context.ui, names.guest(judge), names(judge), errand, lambda: ReaderScreen(context, judge)
            )
        )


class ReaderScreen(Screen):
    secret = True

    def __init__(self, context: RoamingContext, judge: SeatId) -> None:
        super().__init__(context.ui)
        self._names, self._judge = context.names, judge
        self._puzzler = context.table.view(judge).puzzler
        self._photograph = context.photograph
        context.table.open_readers_card(judge)

    @property
    def moving(self) -> bool:
        return bool(self._photograph and self._photograph.loading)

    def draw(self, canvas: Canvas) -> None:
        puzzler = self._puzzler
        assert puzzler is not None
        assert puzzler.back is not None
        canvas.cover("scenes/desk.jpg", canvas.window)
        canvas.shadow(box := card_face.CARD.inset(-140, 0))
        inside = card_face.draw_blank(canvas, box, tr("Reader’s Card"), puzzler.title)
        asked, words = inside.strip(0, 260), inside
        if self._photograph:
            # Right choices may be many and long, and need the card's whole width.
            place = (asked if puzzler.choices else inside.strip(0, 530)).column(0, 480)
            draw_photograph(canvas, place, self._photograph)
            asked = asked.trimmed(left=place.width + 20)
            words = inside if puzzler.choices else inside.trimmed(left=place.width + 20)
        choices = f"\n{' · '.join(puzzler.choices)}" * bool(puzzler.choices and not self._photograph)
        canvas.text(puzzler.question + choices, asked, card_face.QUESTION.sized(34))
        ink_flourish(canvas, words.strip(264, 32))
        answer, others = puzzler.back.answers[0], other_wordings(puzzler.back.answers)
        canvas.text(answer, words.strip(300, 70), theme.NAME.sized(58).coloured(theme.TEAL))
        about = puzzler.back.explanation
        if others:
            about = tr("Also right: {answers}", answers="; ".join(others[:6])) + "\n" + about
        canvas.text(
            about,
            words.strip(376, 170 if len(about) > 500 else 150),
            theme.BODY.sized(28).coloured(theme.INK),
        )
        card_face.draw_hints(canvas, inside, puzzler.back.hints)
        reader = self._names(self._judge)
        if puzzler.tries or puzzler.hints:
            text = tr("{name}, learn the answer, then hide this card.", name=reader)
        else:
            text = tr("{name}, learn the answer, then hide this card and read the question out.", name=reader)
        prompt(canvas, self._names.guest(self._judge), text, [go("hide", tr("Hide it"), self.back)])


class AllianceScreen(CardScreen):
    def __init__(self, context: RoamingContext, invited: SeatId) -> None:
        super().__init__(context)
        self._invited = invited
        if self.view.seats[invited].computer:
            self.go_on_after(1, context.let_bot_act)

    @property
    def on_the_clock(self) -> SeatId | None:
        """The card stays in sight while a person makes up their mind, so its owner's time runs on."""
        owner = self.puzzler.owner
        return owner if {owner, self._invited} <= set(self.context.people) else None

    def run_out_of_time(self) -> None:
        self.context.act(do.Decline())

    def draw_table(self, canvas: Canvas) -> None:
        names, owner = self.names, self.puzzler.owner
        card.draw_backdrop(canvas, self.context, self.puzzler)
        inside = self.draw_card(canvas, owner, self.puzzler.figure, ROW)
        if self.view.seats[self._invited].computer:
            text = tr("{name} is considering the alliance…", name=names(self._invited))
            prompt(canvas, names.guest(self._invited), text, self.skip_option)
            return
        options = [
            Option("no", tr("No, thank you"), self.does(do.Decline())),
            go("yes", tr("Join"), self.does(do.Agree())),
        ]
        button_row(canvas, inside.strip(-ROW, ROW), options)
        if (left := self.seconds_left) is not None:
            self.draw_clock(canvas, card.UNDER_SOLVER.rows(3, 12)[0], left)
        text = sentences(
            tr("{name}, will you share this with {owner}?", name=names(self._invited), owner=names(owner)),
            tr(self.wording.shared_prize),
            tr("If you are wrong, you cannot Steal.")
            if self._invited in self.puzzler.waiting_to_steal
            else "",
        )
        prompt(canvas, names.guest(self._invited), text, [Option("menu", tr("Menu"), self.back)])


class PuzzlerScreen(CardScreen):
    """`news` is what has just happened to this Puzzler; with none, the card is being dealt."""

    tip_after = DEALING

    def __init__(self, context: RoamingContext, seat: SeatId, news: Event | None = None) -> None:
        super().__init__(context)
        self.seat = seat
        self._news = narrate(news, self.names) if news else ""
        self.sound(Cue.WRONG if isinstance(news, Tried) else Cue.SPELL if news else Cue.DEAL)
        self._reply = reply_for(self, seat)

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

    def draw_table(self, canvas: Canvas) -> None:
        card.draw_backdrop(canvas, self.context, self.puzzler)
        dealt = 1 if self._news else settle(span(self.age, 0, DEALING))
        with canvas.sliding(dealt, down=500):
            inside = self.draw_card(canvas, self.seat, self._reply.figure, self._reply.foot(canvas))
            if self.face_hidden:
                return
            beside_hint, give_up = self._reply.last_row(inside)
            hint = self._reply.draw(canvas, inside, beside_hint)
            if self._reply.overdue:
                nothing = Option("time-out", tr("No answer in time"), self.does(do.TimeOut()), theme.OAK)
                button_row(canvas, inside.strip(-ROW, ROW), [nothing], widest=460)
            elif self._reply.by_person and not self._reply.finished:
                self._draw_hint(canvas, hint)
                label = tr("Give up") if self.seat == self.puzzler.owner else tr_in("a Steal", "Pass")
                button(canvas, give_up, Option("pass", label, self.does(do.Pass()), theme.OAK))
                self._draw_spells_and_clock(canvas, card.UNDER_SOLVER)
        if self._reply.finished:
            prompt(canvas, self.names.guest(self.seat), tr("The try is over."))
            return
        self.draw_swap(canvas)
        text = self.refusal or sentences(self._news, self._instruction())
        prompt(canvas, self.names.guest(self.seat), text, self._options() + self.skip_option)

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
        if len(self.context.people) > 1:
            options.append(Option("blurt", tr("Somebody blurted"), self._ask_who_blurted))
        return [*options, Option("menu", tr("Menu"), self.back)]

    def _instruction(self) -> str:
        puzzler, names, task, advice = self.puzzler, self.names, self._reply.task, self._reply.advice
        if not self._reply.by_person:
            return self._while_a_bot_tries()
        if self._reply.overdue and puzzler.judge is not None:
            return tr(
                "Time is up. {name}, judge the answer, if one was given in time.", name=names(puzzler.judge)
            )
        if self.view.seats[self.seat].computer and puzzler.ally is not None:
            return sentences(tr(task.for_both, name=names(puzzler.ally)), advice)
        if self.seat != puzzler.owner:
            return sentences(tr(task.steal, name=names(self.seat)), advice)
        own = sentences(tr(task.own, name=names(self.seat)), advice)
        if puzzler.reader is not None and not (self._news or puzzler.moves):
            return sentences(tr("{name}, read it out.", name=names(puzzler.reader)), own)
        onlookers = set(self.context.people) - {self.seat, puzzler.ally}
        if onlookers and not (self._news or puzzler.hands_on):
            return sentences(own, tr("Everyone else: no blurting!"))
        return own

    def _while_a_bot_tries(self) -> str:
        puzzler, name, people = self.puzzler, self.names(self.seat), self.context.people
        if self.seat == puzzler.owner:
            said = [tr("{name} will try to solve it.", name=name)]
        elif any(made.seat == puzzler.owner for made in puzzler.tries):
            said = [tr("{name} will try to Steal it.", name=name)]
        else:
            message = msg("{name} will try to Steal it before {owner}, with {spell}.")
            said = [
                tr(message, name=name, owner=self.names(puzzler.owner), spell=spell_name(Spell.STEAL_EARLY))
            ]
        if puzzler.hints_left and not puzzler.tries:
            # Translators: “it” is the Puzzler.
            said.append(tr_n("It has {count} Hint.", "It has {count} Hints.", puzzler.hints_left))
        if set(people) & set(puzzler.waiting_to_steal) and not puzzler.tries:
            if len(people) == 1:
                said.append(tr("Work it out, in case of a miss."))
            else:
                said.append(tr("Work it out in silence, in case of a miss."))
        return sentences(*said)

    def _draw_hint(self, canvas: Canvas, box: Box) -> None:
        if do.TakeHint() in self.view.actions:
            label = tr_n("Take a Hint ({count} left)", "Take a Hint ({count} left)", self.puzzler.hints_left)
            cost = tr("free in the Little Room") if self.puzzler.last else tr(self.wording.hint_cost)
            button(canvas, box, Option("hint", label, self._take_hint, theme.SPELL), cost)
            canvas.picture("ornaments/magnifier.png", box.column(18, 36).strip(8, 36))
        else:
            stealing = self.seat != self.puzzler.owner
            note = tr("A failed Steal costs nothing.") if stealing else tr("No Hints to take.")
            canvas.text(note, box, theme.CAPTION.sized(28).coloured(theme.FADED_INK))

    def _draw_spells_and_clock(self, canvas: Canvas, foot: Box) -> None:
        places = foot.rows(3, 12)
        if (left := self.seconds_left) is not None:
            self.draw_clock(canvas, places.pop(0), left)
        if self.view.seats[self.seat].computer:
            return
        if do.SolveByMagic() in self.view.actions:
            magic = Option("magic", tr("Solve it by magic"), self.does(do.SolveByMagic()), theme.SPELL)
            button(canvas, places.pop(0), magic)
        if any(isinstance(action, do.Invite) for action in self.view.actions):
            button(
                canvas, places.pop(0), Option("invite", tr("Ask an ally"), self._ask_for_ally, theme.SPELL)
            )

    def _take_hint(self) -> None:
        self.context.act(do.TakeHint())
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

    def _ask_who_blurted(self) -> None:
        seats = [action.seat for action in self.view.actions if isinstance(action, do.Blurt)]
        seats = [seat for seat in seats if not self.view.seats[seat].computer]
        text = sentences(tr("Giving the answer away voids the Puzzler."), tr(self.wording.amends))
        picker = PickGuest(
            self.ui,
            tr("Who blurted?"),
            text,
            self.names,
            seats,
            lambda seat: self.context.act(do.Blurt(seat)),
        )
        # Nobody is accused by a stray Enter.
        picker.focus.key = "back"
        self.ui.screens.push(picker)

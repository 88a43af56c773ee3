"""Answers that are spoken: to a Reader who judges at once, or to the table, which ticks them later."""

from functools import partial

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.i18n.grammar import listed
from game.i18n.messages import msg, tr, tr_in
from game.ui.render.canvas import Canvas
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.roaming.puzzler.reply import Reply, Task
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go


class SpokenReply(Reply):
    task = Task(
        msg("{name}, answer aloud."),
        msg("{name}, Steal it: answer aloud."),
        msg("{name}, for you both: answer aloud."),
        msg("{name}, give your own answer aloud."),
    )

    def __init__(self, screen: CardScreen, seat: SeatId, judge: SeatId) -> None:
        super().__init__(screen, seat)
        self._judge = partial(screen.names, judge)

    @property
    def overdue(self) -> bool:
        return self.screen.seconds_left == 0

    @property
    def advice(self) -> str:
        return tr("{name} will judge.", name=self._judge())

    def at_time_up(self) -> None:
        return None

    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        right = Option("right", tr("That is right"), self.screen.does(do.Verdict(right=True)), theme.TEAL)
        wrong = Option("wrong", tr("That is wrong"), self.screen.does(do.Verdict(right=False)), theme.WINE)
        # Unsigned, the verdicts would pass for two answers to choose from.
        for box, verdict in zip(
            self.row(canvas, inside).inset(0, -canvas.grown(0, 9)).columns(2, 18), (right, wrong), strict=True
        ):
            button(canvas, box, verdict, tr_in("under a verdict", "says {name}", name=self._judge()))
        return beside_hint


class AloudReply(Reply):
    """Nobody judges until the card turns, so one press stands for everybody who has an answer to give."""

    task = SpokenReply.task

    @property
    def _followers(self) -> list[SeatId]:
        """The people who speak after this one, before the next press."""
        view, puzzler = self.screen.view, self.screen.puzzler
        if not view.options.lively:
            asked_apart = [seat for seat, player in enumerate(view.players) if Spell.SOLVE in player.kept]
            queue = [seat for seat in puzzler.waiting_to_steal if seat not in asked_apart]
            queue *= self.seat == puzzler.owner or bool(puzzler.own_tries)
        elif puzzler.sides and puzzler.is_challenger(self.seat):
            queue = list(puzzler.sides.order[puzzler.sides.order.index(self.seat) :])
        else:
            queue = []
        return [seat for seat in queue if seat != self.seat and seat in self.screen.context.people]

    @property
    def advice(self) -> str:
        if not self._followers:
            return ""
        names = listed(map(self.screen.names, self._followers))
        if self.screen.view.options.lively:
            return tr("Then {names}.", names=names)
        return tr("Then {names}, to Steal.", names=names)

    def at_time_up(self) -> Action:
        """Whatever was said in time is for the table to tick."""
        return do.KeepAnswer() if self.second_thought else do.Speak()

    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        if self.second_thought:
            said = Option("said", tr("I have said another answer"), self._speak, theme.TEAL)
        else:
            said = go(
                "said", tr("We have all answered") if self._followers else tr("I have answered"), self._speak
            )
        button(canvas, self.row(canvas, inside), said)
        return beside_hint

    def _speak(self) -> None:
        context = self.screen.context
        for seat in (self.seat, *self._followers * self.screen.view.options.lively):
            if context.view.pending == Solving(seat):
                context.act(do.Speak())

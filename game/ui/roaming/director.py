"""Which screen follows which while guests roam the house."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.engine.roaming import decisions as now
from game.engine.roaming.events import Arrived, CameClose, SidesShown, Tried
from game.engine.roaming.view import RoamingView
from game.engine.rules import Event
from game.ui.play.director import Director
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.context import RoamingContext, Scribbles
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.puzzler.alliance import AllianceScreen
from game.ui.roaming.puzzler.bot_answer import BotAnswerScreen, bots_answer
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.roaming.puzzler.reader import show_reader
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.sides import SidesScreen
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.roaming.replay import Replay
from game.ui.roaming.spell import AimScreen, SpellScreen, WardScreen
from game.ui.roaming.turn import BotTurn, TagScreen
from game.ui.screen import Screen


class RoamingDirector(Director):
    context: RoamingContext

    def follow(self, events: Sequence[Event]) -> None:
        context = self.context
        before, remark = context.before, context.host.remark_on(events, context.names)
        if context.climax:
            # The host is there in person, and speaks for himself.
            remark = None
        arrived = any(isinstance(event, Arrived) for event in events)
        if before.puzzler and context.view.puzzler and not arrived:
            onward = partial(self._follow_card, events, remark)
            # The screen for taking sides shows the answer itself.
            if (made := bots_answer(before, events)) and not isinstance(context.view.pending, now.Siding):
                self.ui.screens.show(BotAnswerScreen(context, made, events, onward))
            else:
                onward()
        else:
            self.replay(before, events, remark)

    def _follow_card(self, events: Sequence[Event], remark: str | None) -> None:
        """A Hint, a move, a side or a ruling leaves the same decision on the same screen."""
        context = self.context
        sides_shown = any(isinstance(event, SidesShown) for event in events)
        close = next((event for event in events if isinstance(event, CameClose)), None)
        puzzler = context.view.puzzler
        to_confer = puzzler and puzzler.conferring and any(isinstance(event, Tried) for event in events)
        if close:
            # A near miss stays in its field, to be mended against a full clock.
            context.scribbles.seconds.pop(close.seat, None)
        elif puzzler and (sides_shown or to_confer):
            # A Child who may think again starts afresh, and so does the table.
            for scribbles in (context.scribbles.lines, context.scribbles.picks, context.scribbles.seconds):
                scribbles.pop(puzzler.owner, None)
        if close or sides_shown or to_confer or context.before.pending != context.view.pending:
            self.ui.screens.show(self._card_screen(events))
            self._brief_reader()
        self.ui.remark(remark)

    def replay(self, before: RoamingView, events: Sequence[Event], remark: str | None = None) -> None:
        def carry_on() -> None:
            self.carry_on()
            self.ui.remark(remark)

        if events:
            self.ui.screens.show(Replay(self.context, before, events, carry_on))
        else:
            carry_on()

    def carry_on(self) -> None:
        """What comes after an action's events have been shown."""
        self.await_decision()

    def await_decision(self) -> None:
        context = self.context
        context.floor, context.scribbles = context.floor_of(context.view, context.view.turn), Scribbles()
        if isinstance(context.view.pending, now.Rolling) and context.table.bot_to_move is None:
            context.die = None
        super().await_decision()
        if not isinstance(self.ui.screens.top, BoardScreen | CardScreen):
            # Other screens show the board whole, if at all, so the camera has no move to finish after them.
            context.camera.cut()
        if isinstance(context.view.pending, now.Solving):
            self.ui.aside.hush()
            self._brief_reader()

    @abstractmethod
    def own_screen(self) -> Screen:
        """For a person's roll, and for the decisions that only this game has."""

    def screen_for(self) -> Screen:
        context, bot = self.context, self.context.table.bot_to_move
        match pending := context.view.pending:
            case now.Solving() | now.Allying() | now.Siding() | now.Revealing():
                return self._card_screen()
            case now.Rolling() | now.Moving() | now.Tagging() | now.Casting() | now.Warding() if (
                bot is not None
            ):
                return BotTurn(context, bot)
            case now.Moving():
                return MoveScreen(context, pending)
            case now.Tagging():
                return TagScreen(context, pending)
            case now.Casting():
                return AimScreen(context, pending) if pending.aims else SpellScreen(context, pending)
            case now.Warding():
                return WardScreen(context, pending)
        return self.own_screen()

    def _card_screen(self, events: Sequence[Event] = ()) -> Screen:
        shown = next((event for event in events if isinstance(event, SidesShown)), None)
        match self.context.view.pending:
            case now.Solving(seat):
                return PuzzlerScreen(self.context, seat, shown or (events[-1] if events else None))
            case now.Allying(seat):
                return AllianceScreen(self.context, seat)
            case now.Siding():
                return SidesScreen(self.context)
        return RevealScreen(self.context, shown)

    def _brief_reader(self) -> None:
        """The Reader learns the answer once, when there is first a spoken try to judge."""
        context = self.context
        by_person = isinstance(context.view.pending, now.Solving) and context.table.bot_to_move is None
        spoken = by_person and context.view.puzzler is not None and not context.view.puzzler.choices
        if spoken and not context.scribbles.briefed:
            context.scribbles.briefed = True
            show_reader(context)

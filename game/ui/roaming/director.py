"""Which screen follows which while guests roam the house."""

from abc import abstractmethod
from collections.abc import Sequence

from game.engine.roaming import decisions as now
from game.engine.roaming.events import Arrived
from game.engine.roaming.view import RoamingView
from game.engine.rules import Event
from game.ui.director import Director
from game.ui.roaming.alliance import AllianceScreen
from game.ui.roaming.bot_turn import BotTurn
from game.ui.roaming.move import MoveScreen
from game.ui.roaming.puzzler import PuzzlerScreen
from game.ui.roaming.reader import show_reader
from game.ui.roaming.replay import Replay
from game.ui.roaming.reveal import RevealScreen
from game.ui.roaming.sitting import RoamingSitting, Scribbles
from game.ui.roaming.spell import AimScreen, SpellScreen, WardScreen
from game.ui.roaming.turn import TagScreen
from game.ui.screen import Screen


class RoamingDirector(Director):
    sitting: RoamingSitting

    def follow(self, events: Sequence[Event]) -> None:
        sitting = self.sitting
        before, remark = sitting.before, sitting.host.remark_on(events, sitting.names)
        arrived = any(isinstance(event, Arrived) for event in events)
        if before.puzzler and sitting.view.puzzler and not arrived:
            # A Hint, a move or an accepted try leaves the same decision on the same screen.
            if before.pending != sitting.view.pending:
                self.app.show(self._card_screen(events[-1] if events else None))
                self._brief_reader()
            self.app.remark(remark)
        else:
            self.replay(before, events, remark)

    def replay(self, before: RoamingView, events: Sequence[Event], remark: str | None = None) -> None:
        def carry_on() -> None:
            self.carry_on()
            self.app.remark(remark)

        if events:
            self.app.show(Replay(self.sitting, before, events, carry_on))
        else:
            carry_on()

    def carry_on(self) -> None:
        """What comes after an action's events have been shown."""
        self.await_decision()

    def await_decision(self) -> None:
        sitting = self.sitting
        sitting.floor, sitting.scribbles = sitting.floor_of(sitting.view, sitting.view.turn), Scribbles()
        if isinstance(sitting.view.pending, now.Rolling) and sitting.table.bot_to_move is None:
            sitting.die = None
        super().await_decision()
        if isinstance(sitting.view.pending, now.Solving):
            self.app.aside.hush()
            self._brief_reader()

    @abstractmethod
    def own_screen(self) -> Screen:
        """For a person's roll, and for the decisions that only this game has."""

    def screen_for(self) -> Screen:
        sitting, bot = self.sitting, self.sitting.table.bot_to_move
        match pending := sitting.view.pending:
            case now.Solving() | now.Allying() | now.Revealing():
                return self._card_screen()
            case now.Rolling() | now.Moving() | now.Tagging() | now.Casting() | now.Warding() if (
                bot is not None
            ):
                return BotTurn(sitting, bot)
            case now.Moving():
                return MoveScreen(sitting, pending)
            case now.Tagging():
                return TagScreen(sitting, pending)
            case now.Casting():
                return AimScreen(sitting, pending) if pending.aims else SpellScreen(sitting, pending)
            case now.Warding():
                return WardScreen(sitting, pending)
        return self.own_screen()

    def _card_screen(self, news: Event | None = None) -> Screen:
        match self.sitting.view.pending:
            case now.Solving(seat):
                return PuzzlerScreen(self.sitting, seat, news)
            case now.Allying(seat):
                return AllianceScreen(self.sitting, seat)
        return RevealScreen(self.sitting)

    def _brief_reader(self) -> None:
        """The Reader learns the answer once, when there is first a spoken try to judge."""
        sitting = self.sitting
        by_person = isinstance(sitting.view.pending, now.Solving) and sitting.table.bot_to_move is None
        spoken = by_person and sitting.view.puzzler is not None and not sitting.view.puzzler.choices
        if spoken and not sitting.scribbles.briefed:
            sitting.scribbles.briefed = True
            show_reader(sitting)

"""Which screen follows which in a Case, and what a newcomer is told on each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.engine.case.decisions import Stirring
from game.engine.inquiry import Searched
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.sleuthing.decisions import Looking
from game.i18n.messages import msg
from game.ui.case.context import CaseContext
from game.ui.case.second_room import SecondRoom
from game.ui.case.stirring import StirScreen
from game.ui.case.turn import RoomScreen, Travel
from game.ui.host.remarks import Occasion
from game.ui.host.speeches import HostSpeech
from game.ui.play import opening
from game.ui.play.director import Director
from game.ui.play.tip import Tip
from game.ui.screen import Screen
from game.ui.sleuthing.desk import desk_for, open_desk
from game.ui.sleuthing.director import inquiry_screen, sleuthing_tips, tell
from game.ui.sleuthing.questions import BotThinking
from game.ui.staging.shots import Shot

AIM = Tip(
    "case",
    msg("Who, where, and with what?"),
    msg(
        "Three cards are sealed in the Case File. The others lie in the lit rooms. Each turn, look at "
        "one room’s cards in secret and then question the others, until you know which three are missing."
    ),
)
STIRRED = Tip(
    "stirred",
    msg("A rule for one round"),
    msg(
        "From now on, the house stirs at the start of every round. This card shows the round’s rule. No "
        "clue ever moves, so all that you have marked stays true."
    ),
    "reminder",
)


def case_tips(screen: Screen) -> Iterator[Tip]:
    if isinstance(screen, RoomScreen | BotThinking):
        yield AIM
    if isinstance(screen, RoomScreen) and screen.context.view.stir:
        yield STIRRED
    yield from sleuthing_tips(screen)


class CaseDirector(Director):
    context: CaseContext
    context_type = CaseContext
    welcome = Occasion.CASE_WELCOME

    def follow(self, events: Sequence[Event]) -> None:
        """An action that changes nothing in public, such as a mark in a notebook, leaves the screens be."""
        context = self.context
        if not events and context.before.pending == context.view.pending:
            return
        if events and tell(context, events, self.await_decision):
            return
        if self._is_between_two_searches():
            self._stay_behind_the_curtain(searched=bool(events))
        elif events and isinstance(search := events[0], Searched):
            context.has_looked = False
            self.ui.screens.show(Travel(context, search.seat, partial(self._arrive, search.seat)))
        else:
            self.await_decision()
        self.ui.remark(context.host.remark_on(events, context.names))

    def await_decision(self) -> None:
        self.context.table.drop_old_openings()
        super().await_decision()

    def opening(self) -> Sequence[Shot]:
        names = self.context.names
        return [
            *opening.arrival(self.context.title, names, HostSpeech.CASE_GREETING),
            opening.body(names, HostSpeech.CASE_STAKES),
        ]

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return case_tips(screen)

    def screen_for(self) -> Screen:
        context = self.context
        if shared := inquiry_screen(context, self.rematch):
            return shared
        if isinstance(stirring := context.view.pending, Stirring):
            return StirScreen(context, stirring.stir)
        return RoomScreen(context, context.view.turns[-1].seat)

    def _is_between_two_searches(self) -> bool:
        """Whether a first room's cards were put back, or a second room picked, behind the curtain."""
        context, screens = self.context, self.ui.screens
        put_back = isinstance(context.before.pending, Looking) and screens.secret_on_show
        return context.table.needs_curtains and (put_back or isinstance(screens.top, SecondRoom))

    def _stay_behind_the_curtain(self, *, searched: bool) -> None:
        context, seat = self.context, self.context.turn
        context.has_looked = False
        self.await_decision()
        secret = desk_for(context, seat) if searched else SecondRoom(context, seat)
        secret.leave_trace()
        self.ui.screens.push(secret)

    def _arrive(self, seat: SeatId) -> None:
        self.await_decision()
        if self.context.table.bot_to_move is None:
            open_desk(self.context, seat)

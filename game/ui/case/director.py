"""Which screen follows which in a Case, and what a newcomer is told on each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.engine.inquiry import Searched
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.i18n.messages import msg
from game.ui.case.context import CaseContext
from game.ui.case.turn import RoomScreen, Travel
from game.ui.play.director import Director
from game.ui.play.tip import Tip
from game.ui.screen import Screen
from game.ui.sleuthing.desk import open_desk
from game.ui.sleuthing.director import inquiry_screen, sleuthing_tips, tell
from game.ui.sleuthing.questions import BotThinking

AIM = Tip(
    "case",
    msg("Who, where, and with what?"),
    msg(
        "Three cards are sealed in the Case File. The other 18 lie in these nine rooms. Each turn, look at "
        "one room’s cards in secret and then question the others, until you know which three are missing."
    ),
)


def case_tips(screen: Screen) -> Iterator[Tip]:
    if isinstance(screen, RoomScreen | BotThinking):
        yield AIM
    yield from sleuthing_tips(screen)


class CaseDirector(Director):
    context: CaseContext
    context_type = CaseContext

    def follow(self, events: Sequence[Event]) -> None:
        """An action with no public event, such as a mark in a notebook, leaves the screens as they are."""
        context = self.context
        if not events or tell(context, events, self.await_decision):
            return
        if isinstance(search := events[0], Searched):
            context.has_looked = False
            self.ui.screens.show(Travel(context, search.seat, partial(self._arrive, search.seat)))
        else:
            self.await_decision()
        self.ui.remark(context.host.remark_on(events, context.names))

    def await_decision(self) -> None:
        self.context.table.drop_old_openings()
        super().await_decision()

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return case_tips(screen)

    def screen_for(self) -> Screen:
        context = self.context
        shared = inquiry_screen(context, self.rematch)
        return shared or RoomScreen(context, context.view.turns[-1].seat)

    def _arrive(self, seat: SeatId) -> None:
        self.await_decision()
        if self.context.table.bot_to_move is None:
            open_desk(self.context, seat)

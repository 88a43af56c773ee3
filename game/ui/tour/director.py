"""Which screen follows which in a Tour, and what a newcomer is told on each."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.roaming.view import RoamingView
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.engine.tour.decisions import Discarding, Forfeiting, RollingForFirst, Won
from game.engine.tour.events import Escaped
from game.i18n.messages import msg
from game.ui.host.remarks import Occasion
from game.ui.host.speeches import HostSpeech
from game.ui.play import opening
from game.ui.play.tip import Tip
from game.ui.roaming.director import RoamingDirector
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.roaming.tips import roaming_tips
from game.ui.roaming.turn import BotTurn
from game.ui.screen import Screen
from game.ui.staging.cutscene import Cutscene, take_showing
from game.ui.staging.shots import Shot
from game.ui.tour.context import TourContext
from game.ui.tour.ending import TourEnding
from game.ui.tour.turn import DiscardScreen, FirstRollScreen, ForfeitScreen, TourRollScreen

AIM = Tip(
    "tour",
    msg("I am your host. Welcome!"),
    msg(
        "Each of you has a pile of rooms to visit. The next is under your name. Walk there and solve its "
        "Puzzler to be rid of that card. When your pile is gone, one last Puzzler wins the game."
    ),
    "standing-",
)
LAST_PUZZLER = Tip(
    "tour-last",
    msg("The Little Room"),
    msg(
        "Solve this one and you win. Only a guest with The Magpie can Steal it, and only before you answer. "
        "If you miss, there will be another on your next turn."
    ),
)
UNRIVALLED_LAST = LAST_PUZZLER._replace(
    text=msg("Solve this one and you win. If you miss, there will be another on your next turn.")
)
"""For when no rival holds The Magpie."""
LIVELY_AIM = Tip(
    "tour-lively",
    AIM.heading,
    msg(
        "Two rooms are under your name. Walk to either and solve its Puzzler to be rid of that card. When "
        "your pile is gone, one last Puzzler wins the game."
    ),
    "standing-",
)
CHALLENGED_LAST = Tip(
    "tour-last-lively",
    LAST_PUZZLER.heading,
    msg(
        "Solve this one and you win. If you miss, a right challenger discards a card, and you will have "
        "another on your next turn."
    ),
)


def _last_puzzler_tip(view: RoamingView, solver: SeatId) -> Tip:
    if view.options.lively:
        return CHALLENGED_LAST
    rivals = (player for seat, player in enumerate(view.players) if seat != solver)
    return LAST_PUZZLER if any(Spell.STEAL_EARLY in rival.kept for rival in rivals) else UNRIVALLED_LAST


def tour_tips(screen: Screen) -> Iterator[Tip]:
    match screen:
        case TourRollScreen() | BotTurn():
            yield LIVELY_AIM if screen.context.lively else AIM
        case PuzzlerScreen() if screen.puzzler.last and screen.context.table.bot_to_move is None:
            if screen.seat == screen.puzzler.owner:
                yield _last_puzzler_tip(screen.view, screen.seat)
    yield from roaming_tips(screen)


class TourDirector(RoamingDirector):
    context: TourContext
    context_type = TourContext
    welcome = Occasion.TOUR_WELCOME

    def replay(self, before: RoamingView, events: Sequence[Event], remark: str | None = None) -> None:
        if before.puzzler and before.puzzler.last:
            # His words go with the card.
            self.ui.host_voice.stop()
            # The win has no beat, and a glimpse of the board would come between the Little Room and the dawn.
            if isinstance(self.context.view.pending, Won) and [*events] == [Escaped(before.puzzler.owner, 1)]:
                events = ()
        super().replay(before, events, remark)

    def carry_on(self) -> None:
        """A guest's first last Puzzler may have a cutscene. No clock runs until the card is on show."""
        context, ui = self.context, self.ui
        room, seat = context.climax, context.view.turn
        if room and room.attempt(seat) == 1 and take_showing(ui, "little-room"):

            def script() -> list[Shot]:
                # None of the game's screens lies under it to hear of a change of language.
                context.reword()
                return room.receive(seat)

            ui.screens.show(Cutscene(ui, script, context.view.seats, self.await_decision))
        else:
            super().carry_on()

    def await_decision(self) -> None:
        if isinstance(self.context.view.pending, RollingForFirst):
            self.context.die = None
        super().await_decision()

    def opening(self) -> Sequence[Shot]:
        names = self.context.names
        return [
            *opening.arrival(self.context.title, names, HostSpeech.TOUR_GREETING),
            opening.promise(names, HostSpeech.TOUR_PROMISE),
        ]

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return tour_tips(screen)

    def own_screen(self) -> Screen:
        context = self.context
        match pending := context.view.pending:
            case RollingForFirst():
                return FirstRollScreen(context, pending)
            case Forfeiting(seat) | Discarding(seat):
                if context.table.bot_to_move is not None:
                    return BotTurn(context, seat)
                one = len(context.view.players[seat].destinations) == 1
                return ForfeitScreen(context, seat) if one else DiscardScreen(context, seat)
            case Won():
                return TourEnding(context, pending.winners, self.rematch)
        return TourRollScreen(context)

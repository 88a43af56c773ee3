"""Which screen follows which in Before Midnight, and what a newcomer is told on each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.midnight import decisions as now
from game.engine.midnight.events import Deduced, NamedCulprit
from game.engine.mystery.generator import seed_after
from game.engine.rules import Event
from game.i18n.messages import msg, tr
from game.table.games import MIDNIGHT
from game.table.midnight import MidnightTable
from game.table.start import start_from
from game.table.table import GameSetup
from game.ui.host.speeches import HostSpeech
from game.ui.menus.own_things.waiting import Waiting, with_own_puzzlers
from game.ui.menus.services import HomeServices
from game.ui.midnight.accusing import Protest
from game.ui.midnight.case_board import CaseBoard, LastWordScreen
from game.ui.midnight.clues import ClueFound
from game.ui.midnight.context import MidnightContext
from game.ui.midnight.deduction import DeductionMade, DeductionScreen
from game.ui.midnight.gathering import GatheringScreen
from game.ui.midnight.gifts import peoples_gifts
from game.ui.midnight.opening import OpeningScreen, alarm
from game.ui.midnight.turn import MidnightRollScreen, OmensAgain, OmenScreen
from game.ui.play import opening
from game.ui.play.tip import Tip
from game.ui.roaming.director import RoamingDirector
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.roaming.tips import roaming_tips
from game.ui.roaming.turn import BotTurn
from game.ui.screen import Screen
from game.ui.staging.shots import Shot

AIM = Tip(
    "midnight",
    msg("All of you against me"),
    msg(
        "Each lit room, with its magnifying glass, holds a clue that a Puzzler guards. Share the rooms out "
        "between you, for my clock moves on with every turn."
    ),
    "omens",
)
GIFTS = Tip(
    "midnight-gifts",
    msg("Help each other"),
    msg(
        "Each guest has a gift, to use before anybody’s roll. They come back for the last hour, so do not "
        "hoard them."
    ),
    "gifts",
)
LADY = Tip(
    "midnight-lady",
    msg("My Lady in White"),
    msg(
        "After each turn she drifts towards the nearest clue, to carry it far away, which costs you time. "
        "End a move on her, with no exact count, and she goes back to the top of the house."
    ),
)
CONFER = Tip(
    "midnight-confer",
    msg("Now all together"),
    msg("After a miss, everybody may help. An answer costs time on my clock, and giving up costs none."),
    "rivals",
)
DEDUCTION = Tip(
    "midnight-deduction",
    msg("Your deduction"),
    msg(
        "Each square joins two things: a tick if they go together, a cross if not. Press one that the clues "
        "prove, and ink it in to earn a candle. The gold squares are about the deed."
    ),
    "grid",
    msg(
        "Each square joins two things: a tick if they go together, a cross if not. Press one that the clues "
        "prove, and ink it in to earn a candle. The deed’s ticks tell who did it, where, and with what."
    ),
)
ACCUSING = Tip(
    "midnight-accusing",
    msg("When you know"),
    msg(
        "The table may accuse at any time, and need not find every clue. A wrong accusation costs an "
        "hour, and a second wrong one loses the game. If you are stuck, ask the Assistant."
    ),
    "accuse",
)


def midnight_tips(screen: Screen) -> Iterator[Tip]:
    match screen:
        case MidnightRollScreen():
            yield AIM
            if screen.view.has_gifts:
                yield GIFTS
            if screen.view.lady_in_reach:
                yield LADY
        case DeductionScreen():
            yield from (DEDUCTION, ACCUSING)
        case PuzzlerScreen() if screen.puzzler.conferring:
            yield CONFER
    yield from roaming_tips(screen)


class MidnightDirector(RoamingDirector):
    context: MidnightContext
    context_type = MidnightContext

    @classmethod
    def begin(cls, ui: HomeServices, setup: GameSetup, venue: Venue, *, rematch: bool = False) -> None:
        """The mystery is made off the loop."""
        seed = seed_after(ui.last_setup.mystery_seed, ui.new_seed())
        ui.home.profiles.change(lambda old: replace(old, table=replace(old.table, mystery_seed=seed)))

        def dealt(state: Callable[[], object]) -> None:
            def start() -> None:
                cls.open_new(ui, start_from(MIDNIGHT, state(), venue, ui.new_seed, ui.home), rematch=rematch)

            with_own_puzzlers(ui, start)

        text = tr("Somebody below stairs is up to no good.")
        ui.screens.push(
            Waiting(ui, text, lambda _: MidnightTable.deal(venue.mansion.board, setup, seed), dealt)
        )

    def follow(self, events: Sequence[Event]) -> None:
        context = self.context
        match events[:1]:
            case [NamedCulprit(solution)] if context.table.outcome is None:
                self.ui.screens.show(Protest(context, solution, self.await_decision))
            case [NamedCulprit()]:
                self.await_decision()
            case [Deduced() as made]:
                self.ui.screens.show(DeductionMade(context, made, partial(super().follow, events)))
            case _:
                super().follow(events)

    def opening(self) -> Sequence[Shot]:
        """It stops short of the misdeed and the challenge, which `OpeningScreen` tells."""
        names = self.context.names
        return [*opening.arrival(self.context.title, names, HostSpeech.MIDNIGHT_GREETING), alarm(names)]

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return midnight_tips(screen)

    def screen_for(self) -> Screen:
        return MidnightRollScreen(self.context) if peoples_gifts(self.context.view) else super().screen_for()

    def own_screen(self) -> Screen:
        context = self.context
        match pending := context.view.pending:
            case now.Beginning():
                return OpeningScreen(context)
            case now.ReadingClue():
                return ClueFound(context)
            case now.Deducing(seat):
                return (
                    DeductionScreen(context, seat)
                    if context.table.bot_to_move is None
                    else BotTurn(context, seat)
                )
            case now.Foretelling():
                return OmenScreen(context)
            case now.LastWord():
                return LastWordScreen(context)
            case now.Gathering():
                return GatheringScreen(context, pending, self.rematch)
        return MidnightRollScreen(context)

    def case_board(self) -> Screen:
        return CaseBoard(self.context)

    def omens(self) -> Screen:
        return OmensAgain(self.context)

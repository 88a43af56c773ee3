"""Which screen follows which, from the first roll to the ending."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.cupboard.mansions import Venue
from game.engine.chance import Chance
from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.night.state import Night
from game.engine.roaming.decisions import Moving
from game.engine.rules import Event
from game.engine.sleuthing.decisions import Looking, Questioning
from game.mansion.layout import layout_of
from game.storage.slot import Slot
from game.table.games import NightTable
from game.table.saved import SavedGame, SavedNight
from game.ui.app import App
from game.ui.director import house_for
from game.ui.foresight import Prospect
from game.ui.night.sitting import NightSitting
from game.ui.night.tips import night_tips
from game.ui.night.turn import AfarScreen, LookScreen, NightRollScreen, NothingToAsk, StayScreen
from game.ui.roaming.dealing import fresh_dealing, hire_dealer
from game.ui.roaming.director import RoamingDirector
from game.ui.roaming.move import MoveScreen
from game.ui.screen import Screen
from game.ui.screens.tip import Tip
from game.ui.sleuthing.desk import foresee_desk, open_desk
from game.ui.sleuthing.director import inquiry_screen, tell


def sit_down(app: App, night: Night, venue: Venue) -> NightSitting:
    whims = Chance(app.new_seed())
    return resume(
        app, SavedNight(layout_of(venue.mansion), whims, night, fresh_dealing(app), mansion=venue.address)
    )


def resume(app: App, saved: SavedNight, slot: Slot[SavedGame] | None = None) -> NightSitting:
    table = NightTable(saved.state, saved.whims, *hire_dealer(app, saved.dealing, saved.state.options))
    sitting = NightSitting(app, table, house_for(app, saved))
    sitting.openings, sitting.climbing = saved.openings, set(saved.climbing)
    NightDirector(sitting).open(saved, slot)
    return sitting


class NightDirector(RoamingDirector):
    sitting: NightSitting

    def follow(self, events: Sequence[Event]) -> None:
        """An action that changes nothing in public, such as a mark in a notebook, leaves the screens be."""
        sitting = self.sitting
        if not events and sitting.before.pending == sitting.view.pending:
            return
        passing = partial(self.replay, replace(sitting.before, out=sitting.view.out), events[1:])
        if not (events and tell(sitting, events, passing)):
            super().follow(events)

    def carry_on(self) -> None:
        """Cards that a person has just found go straight behind the curtain."""
        self.sitting.has_looked = False
        super().carry_on()
        match self.sitting.view.pending:
            case Questioning(seat, int()) | Looking(seat) if self.sitting.table.bot_to_move is None:
                open_desk(self.sitting, seat)

    def await_decision(self) -> None:
        self.sitting.drop_old_openings()
        super().await_decision()

    def foresee(self) -> Iterator[Prospect]:
        yield from super().foresee()
        if isinstance(self.sitting.view.pending, Questioning | Looking):
            yield from foresee_desk(self.sitting)

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return night_tips(screen, self.sitting.view)

    def screen_for(self) -> Screen:
        sitting = self.sitting
        if isinstance(moving := sitting.view.pending, Moving) and sitting.table.bot_to_move is None:
            return MoveScreen(sitting, moving, sitting.goals(moving.seat), sitting.head_for)
        return super().screen_for()

    def own_screen(self) -> Screen:
        sitting, person = self.sitting, self.sitting.table.bot_to_move is None
        match sitting.view.pending:
            case Questioning(seat, may_accuse=False) if not sitting.inquiry.record and person:
                return NothingToAsk(sitting, seat)
        if shared := inquiry_screen(sitting, lambda: self.rematch(sit_down)):
            return shared
        match pending := sitting.view.pending:
            case SearchingAfar(seat):
                return AfarScreen(sitting, seat)
            case Looking():
                return LookScreen(sitting, pending)
        return StayScreen(sitting) if Stay() in sitting.view.actions else NightRollScreen(sitting)

"""The tables at which the Parlour deals Puzzlers.

They are given no `Home`, so they make no save, credit nothing and change nobody's profile. What they keep
goes to the Parlour's own memory.
"""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.content.bundled import kept_makers
from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.parlour.rules import SITTING
from game.engine.parlour.state import Sitting, sit_down
from game.engine.parlour.view import SittingView
from game.engine.puzzler import Puzzler
from game.engine.roaming.decisions import Drawing, Revealing, Solving
from game.engine.roaming.turns import next_seat
from game.engine.rules import Action, Event
from game.engine.seats import Seat
from game.i18n.messages import msg, tr_n
from game.mansion.layout import layout_of
from game.puzzlers.dealer import Dealer, Dealing, hosted_by
from game.puzzlers.decks import OwnDealing
from game.storage.save_format import Progress
from game.table.dealing import fresh_dealing
from game.table.games import GameEntry
from game.table.home import Home
from game.table.parlour.of_the_day import puzzler_of
from game.table.parlour_memory import DailyResult, ParlourMemory
from game.table.roaming import (
    RoamingLogged,
    RoamingTable,
    SavedRoaming,
    can_tell_of_roaming,
    check_puzzler,
)
from game.table.saved import SavedGame
from game.table.table import GameSetup

PARLOUR = GameEntry(
    "parlour",
    msg("The Puzzle Parlour"),
    msg("Puzzlers, with no board"),
    lambda count: tr_n("{count} Puzzler", "{count} Puzzlers", count),
    one_side=True,
)
"""It has no winner and no save, and so is not among the `GAMES`."""


def made_kinds() -> set[str]:
    """Those that can be dealt without the written Puzzlers."""
    return {maker.kind for maker in kept_makers()}


def deals_written(memory: ParlourMemory) -> bool:
    """The family may spare them for the games, unless the edition has nothing else."""
    return memory.written or not made_kinds()


class SavedSitting(SavedRoaming[Sitting, RoamingLogged], kw_only=True, tag="parlour"):
    def check(self) -> None:
        check_puzzler(self.state)

    def can_tell(self, event: Event) -> bool:
        return can_tell_of_roaming(event, self.state)


class ParlourTable(RoamingTable[Sitting, SittingView]):
    """Its first Puzzler is dealt as it opens."""

    saved_type = SavedSitting
    _rules = SITTING

    def __init__(self, home: Home, state: Sitting, dealing: Dealing) -> None:
        self._family = home
        layout = layout_of(home.bundled.mansion)
        super().__init__(SavedSitting(layout=layout, bot_chance=Chance(0), state=state, dealing=dealing))
        self._follow_up()
        self.save()

    @classmethod
    def deal(cls, board: Board, setup: GameSetup, seed: int) -> Sitting:
        return sit_down(board, setup.seats, setup.first)

    @property
    def rematch_setup(self) -> GameSetup:
        return GameSetup(self.seats)

    @property
    def progress(self) -> Progress:
        return Progress("turn", self._state.turns_played + 1)

    def _game_of(self, saved: SavedGame) -> GameEntry:
        return PARLOUR

    def _make_dealer(self, dealing: Dealing) -> None:
        self._dealer = Dealer((), kept_makers(), dealing, host=self._family.cast.host)
        self._remember = lambda keys: None

    def _let_bots_claim(self, after: Action) -> tuple[Event, ...]:
        """No computer player sits on the sofa."""
        return ()

    def close(self, *, conclude: bool = True) -> None:
        self._family.parlour.wait()
        self._family.seen.wait()


class SofaTable(ParlourTable):
    """Puzzlers of one `kind`, or of any, for as long as anybody likes. It goes on from the last sitting."""

    def __init__(self, home: Home, seats: Sequence[Seat], kind: str | None, seed: int) -> None:
        memory = home.parlour.value
        self._kind, self._written = kind, deals_written(memory)
        self._before_card = dealing = memory.dealing or Dealing(Chance(seed), home.seen.value.keys)
        self._kept: dict[str, Any] = {}
        own = fresh_dealing(home, seed).own if self._written and not kind else OwnDealing()
        state = self.deal(home.bundled.mansion.board, GameSetup(seats, first=memory.turn % len(seats)), seed)
        super().__init__(home, state, replace(dealing, own=own))

    def _make_dealer(self, dealing: Dealing) -> None:
        if self._written:
            self._deal_from(self._family, dealing)
        else:
            super()._make_dealer(dealing)

    def _draw(self, drawing: Drawing) -> Puzzler:
        """Somebody whose level, hearing or language the kind does not suit is dealt another kind."""
        self._before_card = self._dealer.dealing
        own, kind = self.seats[drawing.seat].preferences, self._kind
        card = self._dealer.draw_kind(kind, drawing.level, own.listening, own.language) if kind else None
        return card or super()._draw(drawing)

    def save(self) -> None:
        """A card that is left before it turns is dealt again at the next visit."""
        state = self._state
        if isinstance(state.pending, Solving):
            turn, dealing = state.turn, self._before_card
        else:
            turn, dealing = next_seat(state, state.turn), self._dealer.dealing
        if (kept := {"turn": turn, "dealing": replace(dealing, own=OwnDealing())}) != self._kept:
            self._kept = kept
            self._family.parlour.change_soon(lambda memory: replace(memory, **kept))


class DailyTable(ParlourTable):
    """The Puzzler of the `day`. The first who can read tries it, and after a miss the whole sofa."""

    def __init__(self, home: Home, seats: Sequence[Seat], day: date) -> None:
        self.day = day
        first = next((number for number, seat in enumerate(seats) if seat.can_read), 0)
        state = sit_down(home.bundled.mansion.board, seats, first, one_card=True)
        super().__init__(home, state, Dealing(Chance(0)))

    def _draw(self, drawing: Drawing) -> Puzzler:
        card = puzzler_of(self.day, self._language_for(self.seats[drawing.seat]))
        return hosted_by(card, self._family.cast.host)

    def save(self) -> None:
        if isinstance(self._state.pending, Revealing):
            result = DailyResult(self.day, self._state.on_table.solved)
            self._family.parlour.change_soon(partial(ParlourMemory.with_result, result=result))

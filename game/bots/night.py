"""A computer player in the Long Night. It remembers nothing, and knows only what its seat may."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType

from game.bots.roaming import players as roaming
from game.bots.roaming.outlook import ROLLS_FOR_A_PRIZE, WORTH_TO_DRAWER, Outlook, moves_of, steps_to
from game.bots.roaming.spells import favoured
from game.bots.sleuthing import players as sleuthing
from game.bots.sleuthing.detective import Detective
from game.bots.sleuthing.evidence import CARDS_A_ROOM, secrets_of
from game.bots.sleuthing.players import detective
from game.engine.board import SpaceId
from game.engine.chance import Chance
from game.engine.inquiry import heard_of
from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.night.view import NightView
from game.engine.roaming.actions import Aim, Proceed
from game.engine.roaming.decisions import Casting, Rolling
from game.engine.rules import Action
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing.decisions import Checking, Looking, Questioning
from game.engine.spells import Spell


class NightOutlook(Outlook):
    view: NightView
    worth_to_drawer = WORTH_TO_DRAWER | {
        Spell.GIVE: -0.3 * ROLLS_FOR_A_PRIZE,
        Spell.RELIEVE: ROLLS_FOR_A_PRIZE,
    }
    harm_to_target = MappingProxyType({Spell.RELIEVE: 0.3 * ROLLS_FOR_A_PRIZE})

    @cached_property
    def detective(self) -> Detective:
        return detective(self.view.inquiry, self.skill, self.chance)

    @cached_property
    def _done_searching(self) -> bool:
        return self.detective.nearly_certain()

    def goals(self, seat: SeatId) -> tuple[SpaceId, ...]:
        done = self._done_searching if seat == self.seat else self.prizes_needed(seat) == 0
        return (self.view.board.little_room,) if done else self.view.goals(seat)

    def prizes_needed(self, seat: SeatId) -> int:
        """A guess from the public record: the cards that they have neither seen nor heard of, two a room."""
        rooms = len(self.view.board.clue_rooms)
        heard = heard_of(self.view.inquiry.record)
        return round(
            (rooms - len(self.view.inquiry.searched(seat))) * (1 - len(heard) / (CARDS_A_ROOM * rooms))
        )

    def best_room(self, rooms: Sequence[SpaceId]) -> SpaceId:
        return (
            super().best_room(rooms)
            if self._done_searching or len(rooms) == 1
            else self.detective.room(rooms)
        )

    def threats(self) -> list[SeatId]:
        """The rivals who could be in the Little Room on their next turn."""
        view, steps = self.view, steps_to(self.view.board, self.view.board.little_room)
        rivals = (
            seat for seat in clockwise(self.seat, len(view.seats)) if seat not in (*view.out, view.ghost)
        )
        return [seat for seat in rivals if steps[view.players[seat].at] <= max(moves_of(view, seat))]


def choose(view: NightView, seat: SeatId, chance: Chance) -> Action:
    """A legal answer to the pending decision. Raises ValueError unless the game is waiting for this seat."""
    outlook = NightOutlook(view, seat, chance)
    match view.pending if view.decider == seat else None:
        case Rolling() if Stay() in view.actions and view.players[seat].at in outlook.goals(seat):
            return Stay()
        case Casting(idle=False) as casting if aim := _aim(outlook, casting):
            return aim
        case Looking():
            return Proceed()
        case SearchingAfar() | Questioning() | Checking():
            return sleuthing.choose(view.inquiry, outlook.skill, chance, outlook.threats())
    return roaming.choose(outlook)


def claims(view: NightView, seat: SeatId, chance: Chance) -> bool:
    return roaming.claims(NightOutlook(view, seat, chance))


def _aim(outlook: NightOutlook, casting: Casting) -> Aim | None:
    """For the spells that lead to a search."""
    match casting.spell:
        case Spell.JUMP:
            return Aim(None, outlook.best_room(casting.rooms_for(None)))
        case Spell.DISCARD:
            return Aim(None, outlook.detective.room())
        case Spell.GIVE:
            rival = favoured(outlook, casting)
            return Aim(rival, _best_known(outlook.view, casting.rooms_for(rival)))
        case Spell.RELIEVE:
            players = outlook.view.players
            open_to = [
                aim
                for aim in casting.aims
                if aim.target is not None and Spell.WARD not in players[aim.target].kept
            ]
            aims = {aim.room: aim for aim in open_to or casting.aims if aim.room is not None}
            return aims[outlook.detective.room(aims)]
    return None


def _best_known(view: NightView, rooms: Sequence[SpaceId]) -> SpaceId:
    """The room that gives away least, as most of its cards have been asked about aloud."""
    heard = heard_of(view.inquiry.record)
    found = {cache.room: cache.cards for cache in secrets_of(view.inquiry).found}
    return max(rooms, key=lambda room: len(heard.intersection(found[room])))

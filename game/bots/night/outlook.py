"""The race as it looks in the Long Night, where nobody can see how near a rival is to the solution."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType

from game.bots.roaming.distances import moves_of, steps_to
from game.bots.roaming.outlook import ROLLS_FOR_A_PRIZE, WORTH_TO_DRAWER, Outlook
from game.bots.sleuthing.detective import Detective
from game.bots.sleuthing.evidence import CARDS_A_ROOM
from game.bots.sleuthing.players import detective
from game.engine.board import SpaceId
from game.engine.inquiry import heard_of
from game.engine.night.view import NightView
from game.engine.seats import SeatId, clockwise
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

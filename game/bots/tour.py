"""A computer player's choices in a Tour. It remembers nothing, and knows only its seat's view."""

from types import MappingProxyType

from game.bots.roaming import players as roaming
from game.bots.roaming.outlook import ROLLS_FOR_A_PRIZE, WORTH_TO_DRAWER, Outlook, steps_to
from game.bots.roaming.spells import favoured
from game.engine.board import SpaceId
from game.engine.chance import Chance
from game.engine.roaming.actions import Agree, Aim
from game.engine.roaming.decisions import Casting
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.engine.tour.actions import Discard
from game.engine.tour.decisions import Discarding, Forfeiting
from game.engine.tour.view import TourView


class TourOutlook(Outlook):
    view: TourView
    # A card that changes hands moves a rival too.
    worth_to_drawer = WORTH_TO_DRAWER | {
        Spell.GIVE: 1.3 * ROLLS_FOR_A_PRIZE,
        Spell.RELIEVE: -1.3 * ROLLS_FOR_A_PRIZE,
    }
    harm_to_target = MappingProxyType({Spell.GIVE: ROLLS_FOR_A_PRIZE})

    def goals(self, seat: SeatId) -> tuple[SpaceId, ...]:
        return self.view.goals(seat)

    def prizes_needed(self, seat: SeatId) -> int:
        return self.view.players[seat].cards

    def awaiting_last_puzzlers(self) -> list[SeatId]:
        risen = filter(self.view.in_little_room, range(len(self.view.seats)))
        return [seat for seat in risen if seat not in self.view.out]

    def furthest_goal(self) -> SpaceId:
        """The Destination that it would most like to be spared the walk to."""
        at = self.view.players[self.seat].at
        return max(self.goals(self.seat), key=lambda room: steps_to(self.view.board, room)[at])


def choose(view: TourView, seat: SeatId, chance: Chance) -> Action:
    """A legal answer to the pending decision. Raises ValueError unless the game is waiting for this seat."""
    outlook = TourOutlook(view, seat, chance)
    match view.pending if view.decider == seat else None:
        case Forfeiting() | Discarding():
            return Agree() if Agree() in view.actions else Discard(outlook.furthest_goal())
        case Casting(spell=Spell.JUMP, aims=aims) if aims:
            return Aim(None, outlook.furthest_goal())
        case Casting(spell=Spell.RELIEVE, idle=False) as casting:
            return Aim(favoured(outlook, casting))
    return roaming.choose(outlook)


def claims(view: TourView, seat: SeatId, chance: Chance) -> bool:
    return roaming.claims(TourOutlook(view, seat, chance))

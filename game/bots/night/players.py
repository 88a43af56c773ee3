"""A computer player's choices in the Long Night. It remembers nothing, and knows only its seat's view."""

from collections.abc import Sequence

from game.bots.night.outlook import NightOutlook
from game.bots.roaming import players as roaming
from game.bots.roaming.spells import favoured
from game.bots.sleuthing import players as sleuthing
from game.bots.sleuthing.evidence import secrets_of
from game.engine.board import SpaceId
from game.engine.chance import Chance
from game.engine.inquiry import heard_of
from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.night.view import NightView
from game.engine.roaming.actions import Aim, Proceed
from game.engine.roaming.decisions import Casting, Rolling
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.engine.sleuthing.decisions import Checking, Looking, Questioning
from game.engine.spells import Spell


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

"""A computer player's choices in a Case. It remembers nothing, and knows only its seat's view."""

from game.bots.sleuthing import players as sleuthing
from game.bots.sleuthing.evidence import secrets_of
from game.engine.case.view import CaseView
from game.engine.chance import Chance
from game.engine.roaming.actions import Proceed
from game.engine.rules import Action, SeatDecision
from game.engine.seats import Skill, clockwise
from game.engine.sleuthing.decisions import Looking


def choose(view: CaseView, skill: Skill, chance: Chance) -> Action:
    """A legal move for the seat whose view this is. Raises ValueError unless the game is waiting for it."""
    seat = secrets_of(view).seat
    if not isinstance(view.pending, SeatDecision) or view.pending.seat != seat:
        raise ValueError("The game is not waiting for this seat.")
    if isinstance(view.pending, Looking):
        return Proceed()
    rivals = [rival for rival in clockwise(seat, len(view.seats)) if rival not in (*view.out, *view.resting)]
    return sleuthing.choose(view, skill, chance, rivals)

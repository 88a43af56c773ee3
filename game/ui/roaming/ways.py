"""What is said of the places where a move may end, and of those where it may not."""

from itertools import pairwise

from game.engine.board import Ground, SpaceId
from game.engine.roaming.advice import Hindrance, hindrance
from game.engine.roaming.decisions import Moving
from game.engine.roaming.view import RoamingView
from game.engine.routes import Route
from game.ui.english import counted, the
from game.ui.names import Names


def describe(view: RoamingView, route: Route, goal: SpaceId | None, floor_on_show: int, names: Names) -> str:
    """`goal` is the mover's nearest to the route's end."""
    board, end = view.board, route[-1]
    secret = any(to in board.spaces[at].passages for at, to in pairwise(route))
    if goal == end:
        return f"You can reach {names.place(end)}{' by a secret passage' * secret}!"
    space = board.spaces[end]
    facts = [f"in {names.place(end)}"] * board.is_room(end) + ["on a Mystery Spell"] * (
        space.ground is Ground.SPELL
    )
    if view.turn == view.ghost:
        facts += _nearest_prey(view, end, names)
    elif goal is not None:
        facts += [f"{counted(board.steps_to(goal)[end], 'step')} from {names.place(goal)}"]
    leads = f"leads to {the(board.floors[space.floor])}," if space.floor != floor_on_show else "ends"
    return f"This {'secret ' * secret}way {leads} {', '.join(facts or ['on the runner'])}."


def _nearest_prey(view: RoamingView, end: SpaceId, names: Names) -> list[str]:
    steps = {
        seat: away
        for seat in view.in_reach
        if not view.players[seat].safe
        and (away := view.board.steps_to(view.players[seat].at).get(end)) is not None
    }
    seat = min(steps, key=steps.__getitem__, default=None)
    safe = [one for one in view.in_reach if view.players[one].safe and view.players[one].at == end]
    if safe and (seat is None or steps[seat]):
        return [f"with {names(safe[0])}, who is safe from the Ghost"]
    if seat is None:
        return []
    return [f"{counted(steps[seat], 'step')} from {names(seat)}" if steps[seat] else f"with {names(seat)}"]


def why_not(view: RoamingView, moving: Moving, at: SpaceId, names: Names) -> str:
    match hindrance(view, moving, at):
        case Hindrance.NO_MOVE:
            return "You must move, and a move cannot come back to where it began."
        case Hindrance.SAFE_FROM_THE_GHOST:
            return f"You cannot enter {names.place(at)}: it is safe from the Ghost."
        case Hindrance.NOT_A_DESTINATION:
            return f"You cannot enter {names.place(at)}: a room opens only if its name is lit."
        case Hindrance.TOO_FAR:
            steps = view.board.steps_to(at).get(view.players[moving.seat].at)
            far = f"is {counted(steps, 'step')} away" if steps else "cannot be reached"
            return f"That {far}, and this move is {moving.steps}."
    if moving.steps == 1:
        return "This move is one step, so it cannot stop there."
    return f"A move uses all {moving.steps} steps and never retraces one, so it cannot stop there."

"""What is said of where a move would end, and of why it cannot end elsewhere."""

from itertools import pairwise

from game.engine.board import Ground, SpaceId
from game.engine.roaming.advice import Hindrance, hindrance
from game.engine.roaming.decisions import Moving
from game.engine.roaming.view import RoamingView
from game.engine.routes import Route
from game.i18n.grammar import COMMA, listed, the
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.table.names import Names
from game.ui.roaming.standings import how_far_from, steps_to_guests

_ROUTES = {
    # Translators: {where} lists phrases of “where a move ends”: “in the Library, 3 steps from the Crypt”.
    (False, False): msg("This way ends {where}."),
    (False, True): msg("This way leads to {floor}, {where}."),
    (True, False): msg("This secret way ends {where}."),
    (True, True): msg("This secret way leads to {floor}, {where}."),
}
"""By whether a route takes a secret passage, and whether it ends on a floor that is not on show."""


def describe_route(
    view: RoamingView, route: Route, goal: SpaceId | None, floor_on_show: int, names: Names
) -> str:
    """`goal` is the mover's nearest to the route's end."""
    board, end = view.board, route[-1]
    secret = [to for at, to in pairwise(route) if to in board.spaces[at].passages]
    if goal == end:
        message = msg("You can reach {room} by a secret passage!") if secret else msg("You can reach {room}!")
        return tr(message, room=names.place(end))
    phrases = _whereabouts(view, end, goal, names) or [tr_in("where a move ends", "on the runner")]
    floor = board.spaces[end].floor
    where, floor_name = listed(phrases, COMMA), the(board.floors[floor])
    if secret and board.spaces[secret[0]].floor != floor:
        # The trapdoor is labelled with its room, which is not on the floor where this way ends.
        room = names.place(secret[0])
        return tr(
            "This way leads through {room} to {floor}, {where}.", room=room, floor=floor_name, where=where
        )
    return tr(_ROUTES[bool(secret), floor != floor_on_show], where=where, floor=floor_name)


def _whereabouts(view: RoamingView, end: SpaceId, goal: SpaceId | None, names: Names) -> list[str]:
    """Phrases that each say where `end` is, and that can stand alone."""
    board, phrases = view.board, []
    if board.is_room(end):
        phrases.append(tr_in("where a move ends", "in {room}", room=names.place(end)))
    elif board.spaces[end].ground is Ground.SPELL and view.has_spells:
        phrases.append(tr_in("where a move ends", "on a Mystery Spell"))
    elif board.spaces[end].ground is Ground.SPELL:
        phrases.append(tr_in("where a move ends", "on a purple eye, which gives a candle"))
    if end in view.stops:
        phrases.append(tr_in("where a move ends", "on the Lady in White"))
    if view.turn == view.ghost:
        phrases += _nearest_prey(view, end, names)
    elif goal is not None:
        steps, room = board.steps_to(goal)[end], names.place(goal)
        # Translators: where a move ends.
        phrases.append(tr_n("{count} step from {room}", "{count} steps from {room}", steps, room=room))
    return phrases


def _nearest_prey(view: RoamingView, end: SpaceId, names: Names) -> list[str]:
    steps = steps_to_guests(view, end)
    seat = min(steps, key=lambda seat: (view.players[seat].safe, steps[seat]), default=None)
    safe = [one for one in view.in_reach if view.players[one].safe and view.players[one].at == end]
    if safe and (seat is None or steps[seat] or seat in safe):
        return [tr_in("where a move ends", "with {name}, who is safe from the Ghost", name=names(safe[0]))]
    if seat is None:
        return []
    if not steps[seat]:
        return [tr_in("where a move ends", "with {name}", name=names(seat))]
    return [how_far_from(view, seat, steps[seat], names)]


def why_not(view: RoamingView, moving: Moving, at: SpaceId, names: Names) -> str:
    match hindrance(view, moving, at):
        case Hindrance.NO_MOVE:
            return tr("You must move, and a move cannot come back to where it began.")
        case Hindrance.SAFE_FROM_THE_GHOST:
            return tr("You cannot enter {room}: it is safe from the Ghost.", room=names.place(at))
        case Hindrance.NOT_A_DESTINATION:
            return tr("You cannot enter {room}: a room opens only if its name is lit.", room=names.place(at))
        case Hindrance.TOO_FAR:
            if away := view.board.steps_to(at).get(view.players[moving.seat].at):
                return tr_n(
                    "That is {count} step away, and this move is {steps}.",
                    "That is {count} steps away, and this move is {steps}.",
                    away,
                    steps=moving.steps,
                )
            return tr("That cannot be reached, and this move is {steps}.", steps=moving.steps)
    return tr_n(
        "This move is one step, so it cannot stop there.",
        "A move uses all {count} steps and never retraces one, so it cannot stop there.",
        moving.steps,
    )

"""How a game on the board stands, in words, for a player who cannot see it."""

from collections.abc import Iterable, Iterator

from game.engine.board import SpaceId
from game.engine.roaming.view import RoamingView
from game.engine.seats import SeatId
from game.i18n.grammar import COMMA, listed, sentences, the
from game.i18n.messages import tr, tr_n
from game.puzzlers.ear.rewording import with_pauses
from game.table.names import Names
from game.ui.roaming.words import hint_penalty, spell_name
from game.ui.widgets.candles import candles_held


def distances(view: RoamingView, at: SpaceId, rooms: Iterable[SpaceId], names: Names) -> Iterator[str]:
    """A sentence for each of the rooms that can be reached, the nearest first."""
    steps = view.board.steps_from(at)
    for room in sorted(
        (room for room in set(rooms) if steps.get(room)), key=lambda room: (steps[room], room)
    ):
        yield tr_n("{count} step to {room}.", "{count} steps to {room}.", steps[room], room=names.place(room))


def steps_to_guests(view: RoamingView, at: SpaceId) -> dict[SeatId, int]:
    """To each whom the Ghost can chase."""
    steps = {seat: view.board.steps_to(view.players[seat].at).get(at) for seat in view.in_reach}
    return {seat: away for seat, away in steps.items() if away is not None}


def how_far_from(view: RoamingView, seat: SeatId, steps: int, names: Names) -> str:
    if view.players[seat].safe:
        return tr_n(
            "{count} step from {name}, who is safe for now",
            "{count} steps from {name}, who is safe for now",
            steps,
            name=names(seat),
        )
    # Translators: where a move ends, or where the Ghost stands.
    return tr_n("{count} step from {name}", "{count} steps from {name}", steps, name=names(seat))


def about_a_floor(view: RoamingView, floor: int, names: Names) -> str:
    """In place of the map: how far each of its rooms is from the guest whose turn it is."""
    board = view.board
    rooms = [room for room in board.rooms if board.spaces[room].floor == floor]
    heading = tr("The rooms of this floor, from where {name} stands:", name=names(view.turn))
    ways = list(distances(view, view.players[view.turn].at, rooms, names))
    return sentences(heading, *ways) if ways else ""


def about_a_guest(view: RoamingView, seat: SeatId, names: Names, facts: str) -> str:
    """`facts` are the game's own: how far the guest has got, or how their game ended."""
    player, name = view.players[seat], names(seat)
    if seat in view.out:
        return tr("{name}: {outcome}.", name=name, outcome=facts)
    if view.board.is_room(player.at):
        where = tr("{name} is in {room}.", name=name, room=names.place(player.at))
    else:
        floor = the(view.board.floor_name(player.at))
        where = tr("{name} is between the rooms of {floor}.", name=name, floor=floor)
    said = [where, facts]
    if seat == view.ghost:
        said.append(tr("The Ghost: cards and spells must wait."))
        chased = steps_to_guests(view, player.at).items()
        said.append(with_pauses(how_far_from(view, other, steps, names) for other, steps in chased))
    else:
        ways = list(distances(view, player.at, player.destinations, names))
        said += ways if seat == view.turn or not (view.one_side or view.seats[seat].computer) else ways[:1]
    if view.options.has_candles:
        said.append(candles_held(player.candles))
    if player.kept:
        said.append(tr("Spells kept: {spells}.", spells=listed(map(spell_name, sorted(player.kept)), COMMA)))
    said.append(hint_penalty(player.penalty))
    if player.lost_turns:
        said.append(tr_n("{count} turn to sit out.", "{count} turns to sit out.", player.lost_turns))
    return sentences(*said)

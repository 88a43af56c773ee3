"""The feats of a game with a die, spells and Puzzlers.

The log may have lost its beginning. So a total or a record is taken from it only if it is `whole`, and
otherwise only single incidents are.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from game.engine.board import Board, SpaceId
from game.engine.die import FACES
from game.engine.feats import Feat
from game.engine.roaming import events as ev
from game.engine.roaming.view import RoamingView
from game.engine.rules import Deed, Event
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.table.awards.puzzlers import Played, puzzler_feats, puzzlers_in
from game.table.log import AnswerShown

LONG_WALK = 11


def roaming_feats(
    view: RoamingView, events: Sequence[Event], rewards: tuple[type[Deed], ...], *, uncut: bool
) -> Iterator[Feat]:
    """`rewards` are the events with which this game pays for a Puzzler.

    A log is `uncut` if it is not full, and has no line that is only a sentence.
    """
    whole = uncut and _sets_out_from_start(view, events)
    played = puzzlers_in(events, rewards)
    # If time is called while a card lies turned, the sides that were taken on it are never counted.
    yield from _tallies(
        view, sides_counted=bool(events) and not isinstance(events[-1], AnswerShown | ev.Ticked)
    )
    yield from puzzler_feats(list(played.values()))
    yield from _incidents(view.board, events, played)
    yield from _hauntings(events, whole=whole)
    for seat in range(len(view.seats)):
        own = [event for event in events if isinstance(event, Deed) and event.seat == seat]
        yield from _runs_of_the_die(seat, own)
        if whole:
            yield from _totals(seat, own)


def _sets_out_from_start(view: RoamingView, events: Sequence[Event]) -> bool:
    """A save need not have a log, and then the one that is begun finds the guests already on their way."""
    first_seen = {seat: player.at for seat, player in enumerate(view.players)}
    for event in reversed(events):
        if isinstance(event, ev.Walked | ev.Sent):
            first_seen[event.seat] = event.route[0] if isinstance(event, ev.Walked) else view.board.start
    return set(first_seen.values()) == {view.board.start}


def _tallies(view: RoamingView, *, sides_counted: bool) -> Iterator[Feat]:
    for seat, player in enumerate(view.players):
        # Where the table confers, a guest's count has Puzzlers that others solved.
        if player.solves >= 3 and not view.one_side:
            yield Feat("terror-of-puzzlers", seat, player.solves)
        if player.steals >= 2:
            yield Feat("magpie", seat, player.steals)
        if sides_counted and player.sides_right >= max(3, 0.75 * player.sides_taken):
            yield Feat("good-judge", seat, player.sides_right, player.sides_taken)
        if player.candles_burnt >= 3:
            yield Feat("both-ends", seat, player.candles_burnt)
        if player.candles_won >= 4:
            yield Feat("chandler", seat, player.candles_won)
        if len(player.kept) >= 2:
            yield Feat("up-a-sleeve", seat, len(player.kept))


def _incidents(board: Board, events: Sequence[Event], played: Mapping[int, Played]) -> Iterator[Feat]:
    sent_back: set[SeatId] = set()
    at: dict[SeatId, SpaceId] = {}
    for place, event in enumerate(events):
        match event:
            case ev.Walked(seat, route) if len(route) > LONG_WALK:
                yield Feat("seven-league-boots", seat, len(route) - 1)
            case ev.Rolled(seat, face):
                yield Feat("fine-roll", seat, face)
            case ev.Sent(seat, to) if to == board.start != at.get(seat, board.start):
                sent_back.add(seat)
            case ev.Sent(seat, to) if to in board.rooms and to != board.little_room:
                yield Feat("flying-visit", seat, room=board.name(to))
            case ev.UsedSpell(seat, Spell.WARD):
                yield Feat("not-today", seat)
            case ev.SatOut(seat):
                yield Feat("forty-winks", seat)
            case ev.BecameGhost(seat, int(ghost)):
                yield Feat("boo", ghost, other=seat)
            case ev.Arrived(seat) if seat in sent_back and place in played and played[place].solved_unaided:
                sent_back.remove(seat)
                yield Feat("bounced-back", seat, puzzler=played[place].title)
        if isinstance(event, ev.Walked | ev.Sent):
            at[event.seat] = event.route[-1] if isinstance(event, ev.Walked) else event.to


def _hauntings(events: Sequence[Event], *, whole: bool) -> Iterator[Feat]:
    turns: Counter[tuple[SeatId, int]] = Counter()
    haunting = None
    for place, event in enumerate(events):
        match event:
            case ev.BecameGhost(seat):
                haunting = seat, place
            case ev.WentFree():
                haunting = None
            case ev.Rolled(seat) if haunting and seat == haunting[0]:
                turns[haunting] += 1
    for (seat, _), count in turns.items():
        longest = whole and count == max(turns.values()) > 1
        yield Feat("longest-haunting" if longest else "lovely-in-white", seat, count)


def _runs_of_the_die(seat: SeatId, own: Sequence[Deed]) -> Iterator[Feat]:
    for face, run in groupby(event.face for event in own if isinstance(event, ev.Rolled)):
        if (count := len(list(run))) >= 2 and face in (min(FACES), max(FACES)):
            yield Feat("high-roller" if face == max(FACES) else "scenic-route", seat, count, face)


def _totals(seat: SeatId, own: Sequence[Deed]) -> Iterator[Feat]:
    if (steps := sum(len(event.route) - 1 for event in own if isinstance(event, ev.Walked))) >= 30:
        yield Feat("worn-slippers", seat, steps)
    if (spells := sum(isinstance(event, ev.DrewSpell) for event in own)) >= 3:
        yield Feat("spellbound", seat, spells)

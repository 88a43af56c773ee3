"""The exact odds of where each unseen card lies, when every deal that fits the evidence is equally likely.

A state is one integer, with a field of `_BITS` bits for each place.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from game.bots.sleuthing.evidence import CARDS_A_ROOM, COLOURS, Evidence, Rooms
from game.engine.board import SpaceId
from game.engine.clues import Card, Theory

_BITS = 5
_FIELD = (1 << _BITS) - 1


def count_ways(slots: Sequence[int], allowed: Sequence[Sequence[int]]) -> list[dict[int, int]]:
    """For each card, the number of ways to fill every slot that have the card in each place allowed to it.

    Place `p` has `slots[p]` distinct slots, fewer than 32, and there are as many cards as slots.
    """
    layers = _layers(slots, allowed)
    ways: list[dict[int, int]] = []
    onward = {0: 1}
    for places, layer in zip(reversed(allowed), reversed(layers), strict=True):
        tally, earlier = {}, defaultdict[int, int](int)
        for place in places:
            shift, count = place * _BITS, 0
            one = 1 << shift
            for state, endings in onward.items():
                if beginnings := layer.get(before := state + one):
                    finishes = endings * (before >> shift & _FIELD)
                    earlier[before] += finishes
                    count += beginnings * finishes
            tally[place] = count
        ways.append(tally)
        onward = earlier
    return ways[::-1]


def _layers(slots: Sequence[int], allowed: Sequence[Sequence[int]]) -> list[dict[int, int]]:
    """Before each card, the number of ways to have reached each state."""
    last_card = {place: card for card, places in enumerate(allowed) for place in places}
    layers = [{sum(free << place * _BITS for place, free in enumerate(slots)): 1}]
    for card, places in enumerate(allowed[:-1]):
        following = defaultdict[int, int](int)
        for place in places:
            shift = place * _BITS
            one = 1 << shift
            for state, count in layers[-1].items():
                if free := state >> shift & _FIELD:
                    following[state - one] += count * free
        # A slot that no later card can fill is a dead end.
        closed = sum(_FIELD << place * _BITS for place in places if last_card[place] == card)
        layers.append({s: count for s, count in following.items() if not s & closed} if closed else following)
    return layers


class Odds:
    """The places are the Case File's slot for each colour, and then each group of like rooms."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._groups = dict(enumerate(_like_rooms(evidence), start=len(COLOURS)))
        self._ways = self._count(evidence.candidates, in_file=())
        for mistake in evidence.mistakes:
            for card, tally in self._count_with(mistake).items():
                for place, ways in tally.items():
                    self._ways[card][place] -= ways
        self._deals = _deals(self._ways)

    @cached_property
    def guilt(self) -> dict[Card, float]:
        """Each unseen card's chance of being in the Case File."""
        return {card: tally.get(_file_slot(card), 0) / self._deals for card, tally in self._ways.items()}

    def lies_in(self, card: Card, rooms: Iterable[SpaceId]) -> float:
        """The chance that an unseen card is in one of these rooms."""
        among, tally = frozenset(rooms), self._ways[card]
        shares = (tally.get(at, 0) * len(group & among) // len(group) for at, group in self._groups.items())
        return sum(shares) / self._deals

    def of(self, theory: Theory) -> float:
        """The chance that an accusation would be right."""
        return 0 if theory in self._evidence.mistakes else _deals(self._count_with(theory)) / self._deals

    def _count_with(self, theory: Theory) -> dict[Card, dict[int, int]]:
        possible = all(card in self._evidence.candidates for card in theory.cards)
        return self._count(theory.cards, in_file=theory.cards) if possible else {}

    def _count(self, candidates: Collection[Card], in_file: Collection[Card]) -> dict[Card, dict[int, int]]:
        allowed = {}
        for card, rooms in self._evidence.places.items():
            places = [] if card in in_file else [at for at, group in self._groups.items() if group <= rooms]
            allowed[card] = [*places, _file_slot(card)] if card in candidates else places
        # Fewest states: cleared cards first, and then one colour at a time, so that its slot is soon settled.
        order = sorted(allowed, key=lambda c: (_file_slot(c) if c in candidates else -1, len(allowed[c])))
        slots = [1] * len(COLOURS) + [CARDS_A_ROOM * len(group) for group in self._groups.values()]
        return dict(zip(order, count_ways(slots, [allowed[card] for card in order]), strict=True))


def _like_rooms(evidence: Evidence) -> list[Rooms]:
    """Rooms that no answer tells apart count as one big room."""
    groups: dict[tuple[bool, ...], set[SpaceId]] = {}
    for room in evidence.rooms:
        groups.setdefault(tuple(room in rooms for rooms in evidence.places.values()), set()).add(room)
    return [frozenset(group) for group in groups.values()]


def _file_slot(card: Card) -> int:
    return COLOURS.index(type(card))


def _deals(ways: dict[Card, dict[int, int]]) -> int:
    """Every deal puts a card in exactly one place, so any card's tally adds up to them all."""
    return sum(next(iter(ways.values()), {}).values())

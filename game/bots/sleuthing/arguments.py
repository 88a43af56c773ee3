"""Short proofs that a card is, or is not, in the Case File. Each holds only the facts that it rests on."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import TypeAlias

from game.bots.sleuthing.evidence import CARDS_A_ROOM, Evidence, Rooms, crowds, of_colour, solutions
from game.engine.clues import Card, Theory
from game.engine.seats import SeatId
from game.engine.value import Value


class LastOfColour(Value, frozen=True):
    """Guilty: the rest of its colour were seen or got a Yes, or, if `deduced`, were proved innocent."""

    deduced: bool


class InNoRoom(Value, frozen=True):
    """Guilty: those who said No had searched every room that this seat has not."""

    deniers: tuple[SeatId, ...]


class CulpritKnown(Value, frozen=True):
    """Innocent: another card of its colour is guilty."""

    culprit: Card


class WronglyAccused(Value, frozen=True):
    """Innocent: it was part of a wrong accusation whose other two cards are guilty."""

    accuser: SeatId
    theory: Theory


class RoomsFull(Value, frozen=True):
    """Guilty: after these players' Noes it could lie only in these rooms, and innocent cards fill them."""

    deniers: tuple[SeatId, ...]
    rooms: Rooms
    fillers: tuple[Card, ...]


class CrowdedOut(Value, frozen=True):
    """Innocent: one of some other cards of its colour is guilty, as these rooms cannot hold them all."""

    rooms: Rooms
    rivals: tuple[Card, ...]


class Counted(Value, frozen=True):
    """The last resort: all of the solutions that are left agree."""

    solutions: int


Argument: TypeAlias = (
    LastOfColour | InNoRoom | CulpritKnown | WronglyAccused | RoomsFull | CrowdedOut | Counted
)


class Proof(Value, frozen=True):
    card: Card
    guilty: bool
    argument: Argument


def proofs(evidence: Evidence) -> Iterator[Proof]:
    """One for each candidate that is certainly guilty or innocent. Each may rest on those before it."""
    reasoner = _Reasoner(evidence)
    while reasoner.unproved:
        proof = next(reasoner.offers())
        reasoner.proved[proof.card] = reasoner.unproved.pop(proof.card)
        yield proof


class _Reasoner:
    """`unproved` and `proved` say of each certain card whether it is guilty."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.crowds, self.solutions = evidence, crowds(evidence), solutions(evidence)
        named = [set(theory.cards) for theory in self.solutions]
        always, ever = set.intersection(*named), set.union(*named)
        self.unproved = {
            card: card in always for card in evidence.candidates if card in always or card not in ever
        }
        self.proved: dict[Card, bool] = {}

    def offers(self) -> Iterator[Proof]:
        """The proofs that can be given now, simplest first."""
        kinds: tuple[tuple[bool, Callable[[Card], Argument | None]], ...] = (
            (True, self._last_of_colour),
            (True, self._in_no_room),
            (False, self._culprit_known),
            (False, self._wrongly_accused),
            (True, self._rooms_full),
            (False, self._crowded_out),
            # A culprit before the innocent, since it then explains the rest of its colour.
            (True, self._counted),
            (False, self._counted),
        )
        for guilty, argue in kinds:
            for card, verdict in self.unproved.items():
                if verdict == guilty and (argument := argue(card)):
                    yield Proof(card, guilty, argument)

    def _innocent(self, card: Card) -> bool:
        return card not in self.evidence.candidates or self.proved.get(card) is False

    def _last_of_colour(self, card: Card) -> Argument | None:
        others = [other for other in of_colour(card, self.evidence.candidates) if other != card]
        return LastOfColour(deduced=bool(others)) if all(map(self._innocent, others)) else None

    def _in_no_room(self, card: Card) -> Argument | None:
        return None if self.evidence.places[card] else InNoRoom(self._deniers(card, self.evidence.rooms))

    def _culprit_known(self, card: Card) -> Argument | None:
        return next(
            (CulpritKnown(other) for other in of_colour(card, self.proved) if self.proved[other]), None
        )

    def _wrongly_accused(self, card: Card) -> Argument | None:
        for theory, accuser in self.evidence.mistakes.items():
            if [named for named in theory.cards if not self.proved.get(named)] == [card]:
                return WronglyAccused(accuser, theory)
        return None

    def _rooms_full(self, card: Card) -> Argument | None:
        for crowd in self.crowds:
            fillers = tuple(filter(self._innocent, crowd.cards))
            if card in crowd.cards and len(fillers) == CARDS_A_ROOM * len(crowd.rooms):
                return RoomsFull(self._deniers(card, self.evidence.rooms - crowd.rooms), crowd.rooms, fillers)
        return None

    def _crowded_out(self, card: Card) -> Argument | None:
        for crowd in self.crowds:
            undecided = [other for other in crowd.cards if not self._innocent(other)]
            rivals = of_colour(card, undecided)
            # The Case File takes at most one card of each colour off the crowd's hands.
            if rivals and card not in rivals and crowd.surplus == len(set(map(type, undecided))):
                return CrowdedOut(crowd.rooms, tuple(rivals))
        return None

    def _counted(self, card: Card) -> Argument:
        return Counted(len(self.solutions))

    def _deniers(self, card: Card, rooms: Rooms) -> tuple[SeatId, ...]:
        """The fewest players whose Noes keep the card out of these rooms."""
        noes = self.evidence.noes.get(card, {})
        groups = (group for size in range(len(noes) + 1) for group in combinations(sorted(noes), size))
        return next(group for group in groups if not rooms.difference(*(noes[seat] for seat in group)))

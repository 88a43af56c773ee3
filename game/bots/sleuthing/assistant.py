"""The Assistant: all that one seat can deduce, with the reason for each."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product

from game.bots.sleuthing import arguments as by
from game.bots.sleuthing.arguments import proofs
from game.bots.sleuthing.evidence import Rooms, evidence_in
from game.engine.clues import Card, RoomCard, SuspectCard, WeaponCard
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.engine.value import Value

LONGEST_SENTENCE = 150

_COLOUR = {SuspectCard: "Suspect", RoomCard: "Room", WeaponCard: "Weapon"}


class Explainer:
    """Every verb after a name suits one or many: a player may be a team, and a card the Garden Shears."""

    def __init__(self, seat_name: Callable[[SeatId], str], card_name: Callable[[Card], str]) -> None:
        self._seat, self._card = seat_name, card_name

    def sentence(self, proof: by.Proof) -> str:
        """The fullest wording that fits. Each argument's last wording has no names in it, and always fits."""
        subjects = (self._card(proof.card), "this card")
        sentences = (
            f"{reason[0].upper()}{reason[1:]}, so {subject} {_verdict(proof)}."
            for reason, subject in product(self._reasons(proof), subjects)
        )
        return next(sentence for sentence in sentences if len(sentence) <= LONGEST_SENTENCE)

    def _reasons(self, proof: by.Proof) -> Iterator[str]:
        colour = _COLOUR[type(proof.card)]
        match proof.argument:
            case by.LastOfColour(deduced=False):
                yield f"you have seen, or heard a Yes to, every other {colour}"
            case by.LastOfColour():
                yield f"every other {colour} has been ruled out"
            case by.InNoRoom(()):
                yield "you have searched every room without finding it"
            case by.InNoRoom(deniers):
                together = " between them" if len(deniers) > 1 else ""
                for who in self._players(deniers):
                    yield f"{who} said No and{together} had searched every room that you have not"
            case by.CulpritKnown(culprit):
                for which in (self._card(culprit), "another card"):
                    yield f"only one {colour} is the answer and it must be {which}"
            case by.WronglyAccused(accuser):
                for who in self._players((accuser,)):
                    yield f"{who} accused wrongly with this card and two that must be right"
            case by.RoomsFull(deniers, rooms, fillers):
                ways = self._places(rooms, "or"), self._players(deniers), self._cards(fillers, "and")
                for where, who, what in product(*ways):
                    yield f"after {who} said No, that left only {where}, which {what} must fill"
            case by.CrowdedOut(rooms, rivals):
                named, _ = self._cards(rivals, "or")
                for which, where in product((named, f"another {colour}"), self._places(rooms, "and")):
                    yield f"too many cards would lie in {where} unless the answer is {which}"
            case by.Counted(1):
                yield "only one solution fits all that you have seen and heard"
            case by.Counted(left):
                which = "all have" if proof.guilty else "none has"
                yield f"only {left} solutions fit all that you have seen and heard, and {which} this card"

    def _players(self, seats: tuple[SeatId, ...]) -> tuple[str, str]:
        return _listed(map(self._seat, seats), "and"), _counted(len(seats), "player")

    def _places(self, rooms: Rooms, joiner: str) -> tuple[str, str]:
        names = (self._card(RoomCard(room)) for room in sorted(rooms))
        return _listed(names, joiner), _counted(len(rooms), "room")

    def _cards(self, cards: tuple[Card, ...], joiner: str) -> tuple[str, str]:
        """For a sentence that also names places, where a Room's card must not be taken for the room."""
        names = (
            f"{self._card(card)} card" if isinstance(card, RoomCard) else self._card(card) for card in cards
        )
        return _listed(names, joiner), _counted(len(cards), "other card")


def _verdict(proof: by.Proof) -> str:
    return "must be in the Case File" if proof.guilty else "cannot be in the Case File"


def _listed(names: Iterable[str], joiner: str) -> str:
    *first, last = names
    return f"{', '.join(first)} {joiner} {last}" if first else last


def _counted(count: int, thing: str) -> str:
    return f"one {thing}" if count == 1 else f"{count} {thing}s"


class Deduction(Value, frozen=True):
    """`card` is certainly in the Case File if `guilty`, and otherwise certainly not."""

    card: Card
    guilty: bool
    why: str


def deductions(
    view: InquiryView, seat_name: Callable[[SeatId], str], card_name: Callable[[Card], str]
) -> tuple[Deduction, ...]:
    """Every certain card that this seat has neither seen nor heard a Yes to.

    They come in the order of reasoning: a sentence may rest on those before it, never on a later one.
    Raises ValueError for the table's view.
    """
    wording = Explainer(seat_name, card_name)
    return tuple(
        Deduction(each.card, each.guilty, wording.sentence(each)) for each in proofs(evidence_in(view))
    )

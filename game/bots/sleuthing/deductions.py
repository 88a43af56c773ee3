"""All that one seat can deduce, with the reason for each in one sentence."""

from collections.abc import Callable, Iterator
from itertools import chain, product

from game.bots.sleuthing import arguments as by
from game.bots.sleuthing.arguments import proofs
from game.bots.sleuthing.evidence import Rooms, evidence_in
from game.engine.clues import Card, RoomCard, SuspectCard, WeaponCard
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.engine.value import Value
from game.i18n.grammar import OR, listed
from game.i18n.messages import msg, tr, tr_n

LONGEST_SENTENCE = 150

_ALL_OTHERS_SEEN = {
    SuspectCard: msg(
        "You have seen, or heard a Yes to, every other Suspect, so {card} must be in the Case File."
    ),
    RoomCard: msg("You have seen, or heard a Yes to, every other Room, so {card} must be in the Case File."),
    WeaponCard: msg(
        "You have seen, or heard a Yes to, every other Weapon, so {card} must be in the Case File."
    ),
}
_ALL_OTHERS_RULED_OUT = {
    SuspectCard: msg("Every other Suspect has been ruled out, so {card} must be in the Case File."),
    RoomCard: msg("Every other Room has been ruled out, so {card} must be in the Case File."),
    WeaponCard: msg("Every other Weapon has been ruled out, so {card} must be in the Case File."),
}
_CULPRIT_KNOWN = {
    SuspectCard: msg(
        "Only one Suspect is the answer and it must be {culprit}, so {card} cannot be in the Case File."
    ),
    RoomCard: msg(
        "Only one Room is the answer and it must be {culprit}, so {card} cannot be in the Case File."
    ),
    WeaponCard: msg(
        "Only one Weapon is the answer and it must be {culprit}, so {card} cannot be in the Case File."
    ),
}
_ANOTHER = {
    SuspectCard: msg("another Suspect"),
    RoomCard: msg("another Room"),
    WeaponCard: msg("another Weapon"),
}


class Explainer:
    """Words a proof. Where names would make it too long, they give way to “this card” or “2 players”.

    Every verb after a name suits one or many: a player may be a team, and a card the Garden Shears.
    """

    def __init__(self, seat_name: Callable[[SeatId], str], card_name: Callable[[Card], str]) -> None:
        self._seat, self._card = seat_name, card_name

    def sentence(self, proof: by.Proof) -> str:
        """The fullest wording that fits, or else the last, which has no names in it."""
        # Translators: it stands for a name that is too long, in “…, so {card} must be in the Case File.”
        this_card = tr("this card")
        named, unnamed = (self._wordings(proof, card) for card in (self._card(proof.card), this_card))
        wordings = list(chain.from_iterable(zip(named, unnamed, strict=True)))
        return next((one for one in wordings if len(one) <= LONGEST_SENTENCE), wordings[-1])

    def _wordings(self, proof: by.Proof, card: str) -> Iterator[str]:
        """The fullest first. `card` is what to call the card that is proved."""
        kind = type(proof.card)
        match proof.argument:
            case by.LastOfColour(deduced):
                yield tr((_ALL_OTHERS_RULED_OUT if deduced else _ALL_OTHERS_SEEN)[kind], card=card)
            case by.InNoRoom(()):
                yield tr(
                    "You have searched every room without finding it, so {card} must be in the Case File.",
                    card=card,
                )
            case by.InNoRoom(deniers):
                for players in self._players(deniers):
                    # Translators: the count is of the players, as in “Ada and Ben” or “2 players”.
                    yield tr_n(
                        "{players:cap} said No and had searched every room that you have not, "
                        "so {card} must be in the Case File.",
                        "{players:cap} said No and between them had searched every room that you have not, "
                        "so {card} must be in the Case File.",
                        len(deniers),
                        players=players,
                        card=card,
                    )
            case by.CulpritKnown(culprit):
                for which in (self._card(culprit), tr("another card")):
                    yield tr(_CULPRIT_KNOWN[kind], culprit=which, card=card)
            case by.WronglyAccused(accuser):
                for player in self._players((accuser,)):
                    yield tr(
                        "{player:cap} accused wrongly with this card and two that must be right, "
                        "so {card} cannot be in the Case File.",
                        player=player,
                        card=card,
                    )
            case by.RoomsFull() as full:
                yield from self._rooms_full(full, card)
            case by.CrowdedOut() as crowded:
                yield from self._crowded_out(crowded, card)
            case by.Counted(solutions):
                yield _by_counting(solutions, card, guilty=proof.guilty)

    def _rooms_full(self, full: by.RoomsFull, card: str) -> Iterator[str]:
        fillers = (
            listed(map(self._as_card, full.fillers)),
            tr_n("one other card", "{count} other cards", len(full.fillers)),
        )
        places = listed(self._room_names(full.rooms), OR), _so_many(full.rooms)
        for rooms, players, others in product(places, self._players(full.deniers), fillers):
            # Translators: the count is of the players. {rooms} is “the Study or the Library”, or “2 rooms”.
            yield tr_n(
                "After {players} said No, that left only {rooms}, which {others} must fill, "
                "so {card} must be in the Case File.",
                "After {players} said No, that left only {rooms}, which {others} must fill, "
                "so {card} must be in the Case File.",
                len(full.deniers),
                players=players,
                rooms=rooms,
                others=others,
                card=card,
            )

    def _crowded_out(self, crowded: by.CrowdedOut, card: str) -> Iterator[str]:
        answers = (
            listed(map(self._as_card, crowded.rivals), OR),
            tr(_ANOTHER[type(crowded.rivals[0])]),
        )
        places = listed(self._room_names(crowded.rooms)), _so_many(crowded.rooms)
        for answer, rooms in product(answers, places):
            # Translators: {answer} is “Miss Wren or Lady Ashby”, or “another Suspect”.
            yield tr(
                "Too many cards would lie in {rooms} unless the answer is {answer}, "
                "so {card} cannot be in the Case File.",
                rooms=rooms,
                answer=answer,
                card=card,
            )

    def _players(self, seats: tuple[SeatId, ...]) -> tuple[str, str]:
        """By name, and by number."""
        return listed(map(self._seat, seats)), tr_n("one player", "{count} players", len(seats))

    def _room_names(self, rooms: Rooms) -> list[str]:
        return [self._card(RoomCard(room)) for room in sorted(rooms)]

    def _as_card(self, card: Card) -> str:
        """For a sentence that also names places, where a Room's card must not be taken for the room."""
        # Translators: a room's Clue Card. {room} has its article, as in “the Kitchen card”.
        return tr("{room} card", room=self._card(card)) if isinstance(card, RoomCard) else self._card(card)


def _so_many(rooms: Rooms) -> str:
    return tr_n("one room", "{count} rooms", len(rooms))


def _by_counting(solutions: int, card: str, *, guilty: bool) -> str:
    if guilty:
        return tr_n(
            "Only one solution fits all that you have seen and heard, so {card} must be in the Case File.",
            "Only {count} solutions fit all that you have seen and heard, and all have this card, "
            "so {card} must be in the Case File.",
            solutions,
            card=card,
        )
    return tr_n(
        "Only one solution fits all that you have seen and heard, so {card} cannot be in the Case File.",
        "Only {count} solutions fit all that you have seen and heard, and none has this card, "
        "so {card} cannot be in the Case File.",
        solutions,
        card=card,
    )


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

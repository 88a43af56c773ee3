"""Leads a player to the next mark in their notebook: where to look, what to notice, and the mark to make.

The words are for a child of nine. Only the last step says what follows. No verb agrees with a name, as a
player may be a team.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from game.bots.sleuthing import arguments as by
from game.bots.sleuthing.advice import Advice, AdviceStep, Naming
from game.bots.sleuthing.evidence import CARDS_A_ROOM, evidence_in, of_colour, secrets_of
from game.engine.board import SpaceId
from game.engine.clues import Card, RoomCard, SuspectCard, WeaponCard
from game.engine.notebook import Line, Mark, OwnMark
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import Jot
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import OR, listed, sentences
from game.i18n.messages import msg, tr, tr_n

_ROOMS_NAMED = 2

_LOOK_AT = {
    SuspectCard: msg("Look at the Suspects."),
    WeaponCard: msg("Look at the Weapons."),
    RoomCard: msg("Look at the Rooms."),
}
_JUST_ONE = {
    SuspectCard: msg("The Case File always holds just one Suspect."),
    WeaponCard: msg("The Case File always holds just one Weapon."),
    RoomCard: msg("The Case File always holds just one Room."),
}
_MARK_AND_CROSS_OFF = {
    SuspectCard: msg("Mark it, and cross off the other Suspects."),
    WeaponCard: msg("Mark it, and cross off the other Weapons."),
    RoomCard: msg("Mark it, and cross off the other Rooms."),
}


def agrees(line: Line, *, guilty: bool) -> bool:
    """Whether a line already says what has been proved of its card."""
    return line.mark is Mark.PROVEN if guilty else line.crossed_off


class Tutor:
    """It goes by what the seat has seen and heard, and never takes one of the player's own marks on trust."""

    def __init__(self, view: InquiryView, names: Naming) -> None:
        self._secrets, self._names = secrets_of(view), names
        self._evidence = evidence_in(view)
        self._proofs = list(by.proofs(self._evidence))
        self._lines = {line.card: line for line in self._secrets.notebook.lines}

    def lesson(self) -> Advice | None:
        """None once the notebook shows all that follows, and nothing that does not."""
        return self._unmarked_find() or self._unmarked_yes() or self._unfounded() or self._next_proof()

    def _unmarked_find(self) -> Advice | None:
        for cache in reversed(self._secrets.found):
            if cards := self._open(cache.cards):
                room, named = self._names.place(cache.room), self._listed(cards)
                look = tr("Think back to {room}. What did you find there?", room=room)
                notice = tr("You found {cards}. A card in a room cannot be in the Case File.", cards=named)
                mark = tr("Put an S, for Seen, beside {cards}.", cards=named)
                marks = dict.fromkeys(cards, Mark.SEEN)
                lesson = self._lesson(look, notice, mark, marks, cards, [cache.room])
                return replace(lesson, steps=(replace(lesson.steps[0], cards=()), *lesson.steps[1:]))
        return None

    def _unmarked_yes(self) -> Advice | None:
        """What was seen has been marked by now, so the rest were cleared in public."""
        cleared = self._open(card for card in self._lines if card not in self._evidence.candidates)
        if cards := [card for card in cleared if self._lines[card].yeses]:
            look = tr_n(
                "Look at the ringed line. Which answer is written on it?",
                "Look at the ringed lines. Which answer is written on each of them?",
                len(cards),
            )
            notice = tr("A Yes means that somebody saw the card in a room. So it cannot be in the Case File.")
        elif cards := cleared[:1]:
            look = tr("Look at the ringed line. Do you remember seeing that card?")
            notice = tr("It was shown to everybody. So it cannot be in the Case File.")
        else:
            return None
        mark = tr_n(
            "Put an H, for Heard, on the ringed line.",
            "Put an H, for Heard, on each ringed line.",
            len(cards),
        )
        return self._lesson(look, notice, mark, dict.fromkeys(cards, Mark.HEARD), cards)

    def _unfounded(self) -> Advice | None:
        """It says only that the mark is unproved. Whether it happens to be right, this seat cannot know."""
        innocent = {proof.card for proof in self._proofs if not proof.guilty}
        for card in self._evidence.candidates:
            if self._lines[card].crossed_off and card not in innocent:
                name = self._names.as_asked(card)
                look = tr("You crossed off {card}. Can you remember why?", card=name)
                notice = tr("You have not seen it, and nobody has said Yes to it. It could be the answer!")
                return self._lesson(look, notice, tr("Rub that mark out."), {card: None}, [card])
        return None

    def _next_proof(self) -> Advice | None:
        """Each proof rests only on those before it, so all that this one needs is in the notebook."""
        for proof in self._proofs:
            if not agrees(self._lines[proof.card], guilty=proof.guilty):
                return self._prove(proof)
        return None

    def _prove(self, proof: by.Proof) -> Advice:
        card, name = proof.card, self._names.as_asked(proof.card)
        colour, kind = of_colour(card, self._lines), type(card)
        match proof.argument:
            case by.LastOfColour():
                look = sentences(tr(_LOOK_AT[kind]), tr("How many are not crossed off?"))
                return self._conclude(
                    proof, look, sentences(tr("Only one is left."), tr(_JUST_ONE[kind])), colour
                )
            case by.CulpritKnown():
                look = sentences(tr(_LOOK_AT[kind]), tr("Have you found the answer among them?"))
                return self._conclude(proof, look, sentences(tr("You have!"), tr(_JUST_ONE[kind])), colour)
            case by.InNoRoom(deniers):
                return self._in_no_room(proof, deniers)
            case by.WronglyAccused(accuser, theory):
                look = tr(
                    "Look at the three ringed cards. {name} named them, but got it wrong. "
                    "How many have a ! mark?",
                    name=self._names(accuser),
                )
                notice = tr("Two of them are right. So which one must be the mistake?")
                return self._conclude(proof, look, notice, theory.cards, seats=[accuser])
            case by.RoomsFull(deniers, rooms, fillers):
                look = tr(
                    "Look at {card}. You have not seen it, and {players} said No. "
                    "That leaves only {rooms} to hide it in.",
                    card=name,
                    players=listed(map(self._names, deniers)),
                    rooms=self._lit(rooms),
                )
                notice = tr(
                    "A room holds only two cards. The answers show that the other {count} ringed cards "
                    "must be there. Is there space for one more?",
                    count=len(fillers),
                )
                return self._conclude(proof, look, notice, [card, *fillers], rooms, deniers)
            case by.CrowdedOut(rooms, rivals):
                return self._crowded_out(proof, rooms, rivals)
            case by.Counted():
                look = sentences(tr("This one is hard, so I shall help."), tr(_LOOK_AT[kind]))
                found = (
                    tr("Every time, the same one of these was in the Case File.")
                    if proof.guilty
                    else tr("One of these was never in the Case File.")
                )
                notice = sentences(tr("I tried every way to hide the cards that fits your clues."), found)
                return self._conclude(proof, look, notice, self._open(colour))

    def _in_no_room(self, proof: by.Proof, deniers: Sequence[SeatId]) -> Advice:
        rooms, players = self._evidence.rooms, listed(map(self._names, deniers))
        look = tr(
            "{players} said No to {card}. Now look at the chart on the right. "
            "Who has searched where you have not?",
            players=players,
            card=self._names.as_asked(proof.card),
        )
        theirs = tr_n(
            "{players} searched {rooms}, and the card was not there.",
            "Between them, {players} searched {rooms}, and the card was not there.",
            len(deniers),
            players=players,
            rooms=self._lit(rooms),
        )
        yours = tr("You searched all the other rooms. So where can it be?")
        return self._conclude(proof, look, sentences(theirs, yours), [proof.card], rooms, deniers)

    def _crowded_out(self, proof: by.Proof, rooms: frozenset[SpaceId], rivals: Sequence[Card]) -> Advice:
        crowd = [card for card, places in self._evidence.places.items() if places <= rooms]
        look = tr(
            "Count the ringed cards. The answers show that each is in {rooms}, or else in the Case File.",
            rooms=listed(map(self._names.place, sorted(rooms)), OR),
        )
        notice = tr(
            "That is {count} cards, with space for only {space}. "
            "They fit only if {cards} is in the Case File.",
            count=len(crowd),
            space=CARDS_A_ROOM * len(rooms),
            cards=listed(map(self._names.as_asked, rivals), OR),
        )
        return self._conclude(proof, look, sentences(notice, tr(_JUST_ONE[type(proof.card)])), crowd, rooms)

    def _conclude(
        self,
        proof: by.Proof,
        look: str,
        notice: str,
        cards: Sequence[Card],
        rooms: Iterable[SpaceId] = (),
        seats: Sequence[SeatId] = (),
    ) -> Advice:
        """A culprit clears the rest of its colour, which is not worth a lesson for each."""
        card, name = proof.card, self._names.as_asked(proof.card)
        if not proof.guilty:
            mark = tr("So {card} cannot be in the Case File. Cross it off.", card=name)
            return self._lesson(look, notice, mark, {card: Mark.RULED_OUT}, cards, rooms, seats)
        others = [other for other in self._open(of_colour(card, self._lines)) if other != card]
        mark = sentences(
            tr("{card:cap} must be in the Case File!", card=name),
            tr(_MARK_AND_CROSS_OFF[type(card)]) if others else tr("Mark it."),
        )
        marks = {card: Mark.PROVEN} | dict.fromkeys(others, Mark.RULED_OUT)
        return self._lesson(look, notice, mark, marks, cards, rooms, seats)

    def _lesson(
        self,
        look: str,
        notice: str,
        mark: str,
        marks: Mapping[Card, Mark | None],
        cards: Sequence[Card],
        rooms: Iterable[SpaceId] = (),
        seats: Sequence[SeatId] = (),
    ) -> Advice:
        on_chart = tuple(sorted(rooms)), tuple(seats)
        steps = (
            AdviceStep(tr("Where to look"), look, tuple(cards), *on_chart),
            AdviceStep(tr("What to notice"), notice, tuple(cards), *on_chart),
            AdviceStep(tr("The mark to make"), mark, tuple(marks), *on_chart),
        )
        jottings = self._secrets.notebook.jottings
        kept = (own for own in jottings.marks if own.card not in marks)
        made = (OwnMark(card, its) for card, its in marks.items() if its)
        return Advice(steps, Jot(self._secrets.seat, replace(jottings, marks=(*kept, *made))), stepwise=True)

    def _open(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if not self._lines[card].crossed_off]

    def _listed(self, cards: Iterable[Card]) -> str:
        return listed(map(self._names.as_asked, cards))

    def _lit(self, rooms: frozenset[SpaceId]) -> str:
        """By name, unless that would be a long list."""
        if len(rooms) <= _ROOMS_NAMED:
            return listed(map(self._names.place, sorted(rooms)))
        # Translators: as in “Ben searched the 3 ringed rooms”.
        return tr_n("the one ringed room", "the {count} ringed rooms", len(rooms))

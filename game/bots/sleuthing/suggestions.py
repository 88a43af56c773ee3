"""The question to ask and the room to search, chosen as the expert would and explained as a child needs."""

from collections.abc import Iterable, Sequence

from game.bots.sleuthing.advice import Advice, AdviceStep, Naming
from game.bots.sleuthing.evidence import secrets_of
from game.bots.sleuthing.expert import Expert
from game.engine.board import SpaceId
from game.engine.chance import Chance
from game.engine.clues import Card, Theory
from game.engine.inquiry import Forfeit, Question
from game.engine.rules import Action, SeatDecision
from game.engine.sleuthing.actions import Accuse, Ask, EndTurn, Search
from game.engine.sleuthing.decisions import Questioning
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n

STEPS_FOR_A_SEARCH = 6
"""A search takes up a turn however near its room is, and a turn is worth about this much walking."""


def allowed_to(view: InquiryView) -> frozenset[Action]:
    """A view lists the actions of whoever must decide, who may be somebody else."""
    own = isinstance(view.pending, SeatDecision) and view.pending.seat == secrets_of(view).seat
    return frozenset(view.actions if own else ())


def steps_between(view: InquiryView, at: SpaceId, room: SpaceId) -> int:
    """A room with no way to it counts as further than any other."""
    return view.board.steps_to(room).get(at, len(view.board.spaces))


class Adviser(Expert):
    """For a seat that has more than one solution left. `at` is where it stands, in a game with walking."""

    def __init__(self, view: InquiryView, names: Naming, at: SpaceId | None) -> None:
        super().__init__(view, Chance(0))
        self._names, self._at, self._allowed = names, at, allowed_to(view)
        self._planned = secrets_of(view).lined_up

    def questions(self, cards: Iterable[Card]) -> list[Question]:
        """A list goes on only after a Yes, so a second question about a card on it could teach nothing."""
        listed_already = {question.card for question in self._planned}
        every = super().questions(card for card in cards if card not in listed_already)
        return [question for question in every if Ask(question) in self._allowed and self._leads(question)]

    def _leads(self, question: Question) -> tuple[SpaceId, ...]:
        """The rooms in which the player who is asked could have seen the card."""
        theirs = sorted(self.searched[question.asked] & self.unsearched)
        return tuple(room for room in theirs if self._may_lie(question.card, room))

    def about_a_question(self) -> Advice:
        if not (isinstance(self.view.pending, Questioning) and self._allowed):
            text = tr("It is not time for your questions. Come back to me when it is.")
            return Advice((AdviceStep(tr("Not just now"), text),))
        question, free = self.question(), self.view.at_stake(self.seat) is Forfeit.NOTHING
        if free and not self._planned and (guess := self.guess(question, ())):
            return Advice(self._reasons_to_guess(guess), Accuse(guess))
        if question:
            return Advice(self._reasons_to_ask(question), Ask(question))
        if self._planned:
            return Advice(
                (AdviceStep(tr("That is all"), tr("I have nothing to add. Go and ask your list!")),)
            )
        if self.unsearched & frozenset[SpaceId]().union(*self.searched.values()):
            text = tr("The others cannot have seen any card that you still need to know about.")
        else:
            text = tr("Nobody has searched a room that you have not. So nobody can tell you anything new.")
        return Advice(
            (AdviceStep(tr("No question can help"), sentences(text, tr("End your turn."))),), EndTurn()
        )

    def _reasons_to_guess(self, guess: Theory) -> tuple[AdviceStep, ...]:
        what = tr("A guess is free this round, so try the three ringed cards.")
        why = tr_n(
            "One answer is still possible. If you are wrong, your turn just ends.",
            "It is only a guess: {count} answers are still possible. If you are wrong, your turn just ends.",
            len(self.left),
        )
        return AdviceStep(tr("Have a guess"), what, guess.cards), AdviceStep(tr("Why"), why, guess.cards)

    def _reasons_to_ask(self, question: Question) -> tuple[AdviceStep, ...]:
        card, name = self._names.as_asked(question.card), self._names(question.asked)
        theirs, rooms = self.searched[question.asked], self._leads(question)
        why = tr_n(
            "{name} searched {room}, and you have not. The card could be there.",
            "{name} searched {count} rooms where the card could be. You have not been in them.",
            len(rooms),
            name=name,
            room=self._names.place(rooms[0]),
        )
        if question.asked in self.evidence.noes.get(question.card, {}):
            why = sentences(tr("{name} said No before, but then went on searching.", name=name), why)
        if any(self._may_lie(question.card, room) for room in self.unsearched - theirs):
            no = tr("After a No, it is more likely to be in the Case File.")
        else:
            no = tr("After a No, it must be in the Case File!")
        what, turn = tr("Ask {name} about {card}.", name=name, card=card), self.view.pending
        if isinstance(turn, Questioning) and turn.leeway.goes_round:
            what = sentences(what, tr("This round, a No passes your question on to the next player."))
        elif isinstance(turn, Questioning) and turn.leeway.spare_no:
            what = sentences(what, tr("This round, your first No does not end your turn."))
        lit = (question.card,), rooms, (question.asked,)
        return (
            AdviceStep(tr("What to ask"), what, *lit),
            AdviceStep(tr("Why"), why, *lit),
            AdviceStep(
                tr("What you will learn"), sentences(tr("After a Yes, you can cross it off."), no), *lit
            ),
        )

    def about_a_room(self) -> Advice:
        """With a search to make now it picks among those on offer. Otherwise it plans for the next."""
        offered = sorted(action.room for action in self._allowed if isinstance(action, Search))
        if not offered and self._at is not None and self.nearly_certain():
            return self._to_the_little_room(self._at)
        worths = {
            room: self.worth_of_room(room) for room in offered or sorted(self.unsearched) if self._hides(room)
        }
        if not worths:
            text = tr("No room that is open can show you a card that you need. Pick any, and then ask.")
            return Advice((AdviceStep(tr("Where to search"), text),), Search(offered[0]), offered[0])
        # A plan may be for this very round, so a room that is shut comes last.
        worths = {room: worth for room, worth in worths.items() if room not in self.view.shut} or worths
        start = None if offered else self._at
        room = max(worths, key=lambda one: worths[one] / (self._steps(start, one) + STEPS_FOR_A_SEARCH))
        if offered:
            where = tr("Search {room}.", room=self._names.place(room))
        else:
            where = tr("Make {room} your next search.", room=self._names.place(room))
        if start is not None:
            where = sentences(where, self._how_far(start, room, list(worths)))
        steps = AdviceStep(tr("Where to search"), where, rooms=(room,)), self._reason_to_search(room)
        return Advice(steps, Search(room) if offered else None, room)

    def _reason_to_search(self, room: SpaceId) -> AdviceStep:
        cards = self._hides(room)
        searchers = tuple(seat for seat, rooms in self.searched.items() if room in rooms)
        if settled := next((card for card in cards if self._only_place(card, room)), None):
            text = tr(
                "{card:cap} is either there or in the Case File. One look will tell you which.",
                card=self._names.as_asked(settled),
            )
            return AdviceStep(tr("Why"), text, (settled,), (room,))
        if not searchers:
            others = tr("Nobody has searched it yet, so asking cannot tell you what is there.")
        elif len(searchers) == 1:
            others = tr("Nobody but {name} has searched it.", name=self._names(searchers[0]))
        else:
            others = tr("You have not searched it yet.")
        hope = tr_n(
            "The ringed card could be there. If it is, you can cross it off.",
            "Any of the ringed cards could be there. Each one that you find can be crossed off.",
            len(cards),
        )
        return AdviceStep(tr("Why"), sentences(others, hope), cards, (room,))

    def _how_far(self, start: SpaceId, room: SpaceId, useful: Sequence[SpaceId]) -> str:
        if not (steps := self._steps(start, room)):
            return tr("You are standing in it.")
        away = tr_n("It is {count} step away.", "It is {count} steps away.", steps)
        nearer = any(self._steps(start, other) < steps for other in useful)
        return sentences(
            away, tr("It is worth the longer walk.") if nearer else tr("No useful room is nearer.")
        )

    def _to_the_little_room(self, at: SpaceId) -> Advice:
        goal = self.view.board.little_room
        where = (
            tr("Stay in the Little Room, and keep asking.")
            if at == goal
            else tr("Head for the Little Room, and ask as you go. On your move, press “To the Little Room”.")
        )
        why = tr("You are nearly there! The others have searched every room where the ringed cards could be.")
        steps = AdviceStep(tr("Where to go"), where), AdviceStep(tr("Why"), why, tuple(self.in_doubt))
        return Advice(steps, goal=goal)

    def _steps(self, start: SpaceId | None, room: SpaceId) -> int:
        return 0 if start is None else steps_between(self.view, start, room)

    def _hides(self, room: SpaceId) -> tuple[Card, ...]:
        """The cards in doubt that could be in a room."""
        return tuple(card for card in self.in_doubt if self._may_lie(card, room))

    def _may_lie(self, card: Card, room: SpaceId) -> bool:
        return self.odds.lies_in(card, [room]) > 0

    def _only_place(self, card: Card, room: SpaceId) -> bool:
        return not self.odds.lies_in(card, self.unsearched - {room})

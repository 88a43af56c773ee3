"""What all computer detectives share, and the novice and careful ones, who cross cards off."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from game.bots.sleuthing.evidence import cards_in, of_colour, secrets_of, theories
from game.engine.board import SpaceId
from game.engine.chance import Chance
from game.engine.clues import Card, Theory, all_cards
from game.engine.inquiry import Forfeit, Question, answers, heard_of, mistakes
from game.engine.rules import Action
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing.actions import Accuse, Ask, EndTurn
from game.engine.sleuthing.view import InquiryView

T = TypeVar("T")

_WORTH_A_FREE_GUESS = 6
"""Solutions left. With more, a question teaches more than a guess."""


class Detective(ABC):
    """One seat making one decision from its own view. Nothing is kept for the next."""

    def __init__(self, view: InquiryView, chance: Chance) -> None:
        secrets = secrets_of(view)
        self.view, self.chance, self.seat, self.found = view, chance, secrets.seat, secrets.found
        self.searched = {
            seat: frozenset(view.searched(seat)) for seat in clockwise(self.seat, len(view.seats))
        }
        self.unsearched = frozenset(view.board.clue_rooms) - {cache.room for cache in self.found}

    @abstractmethod
    def worth_of_room(self, room: SpaceId) -> float:
        """How much it wants to search a room that is new to it."""

    @abstractmethod
    def solution(self) -> Theory | None:
        """The three cards, once it is certain of them."""

    @abstractmethod
    def question(self) -> Question | None:
        """The best one, if any is worth asking."""

    def guess(self, question: Question | None, threats: Collection[SeatId]) -> Theory | None:
        """An accusation to risk in place of this question, as `threats` could accuse before its next turn."""
        return None

    def nearly_certain(self) -> bool:
        """Whether questions alone should soon settle the case, so that it need search no more."""
        return self.solution() is not None

    def question_or_accuse(self, threats: Collection[SeatId], *, may_accuse: bool) -> Action:
        if solution := self.solution():
            return Accuse(solution) if may_accuse else EndTurn()
        question = self.question()
        if may_accuse and (guess := self.guess(question, threats)):
            return Accuse(guess)
        return Ask(question) if question else EndTurn()

    def room(self, among: Collection[SpaceId] = ()) -> SpaceId:
        """The best of these new rooms. Given none, any new room for as long as one is open."""
        shut = self.view.shut
        if not (new := self.unsearched.difference(shut)):
            return self.chance.pick([room for room in self.view.board.clue_rooms if room not in shut])
        return self.best(sorted(among or new), self.worth_of_room)

    def questions(self, cards: Iterable[Card]) -> list[Question]:
        """Those that the rules allow about these cards, to players who have searched somewhere.

        None is put twice in one turn, which a spare No would allow.
        """
        barred = {answer.question for answer in answers(self.view.record) if answer.yes}
        barred |= {answer.question for answer in answers(self.view.record[self.view.turns[-1].begins :])}
        every = (Question(seat, card) for card in cards for seat, rooms in self.searched.items() if rooms)
        return [question for question in every if question not in barred]

    def best(self, options: Sequence[T], worth: Callable[[T], float]) -> T:
        """Chance breaks ties."""
        worths = [worth(option) for option in options]
        top = max(worths)
        return self.chance.pick([option for option, its in zip(options, worths, strict=True) if its == top])


class Novice(Detective):
    """Goes by what it sees and is told, and picks its rooms and questions at random."""

    overhears = False

    def worth_of_room(self, room: SpaceId) -> float:
        return 0

    def worth_of_question(self, question: Question) -> float:
        return 0

    def solution(self) -> Theory | None:
        left = self._theories_left()
        return left[0] if len(left) == 1 else None

    def question(self) -> Question | None:
        questions = self.questions(self._in_doubt())
        return self.best(questions, self.worth_of_question) if questions else None

    def guess(self, question: Question | None, threats: Collection[SeatId]) -> Theory | None:
        """It risks nothing, but takes a free guess that has a fair chance."""
        if self.view.at_stake(self.seat) is not Forfeit.NOTHING:
            return None
        left = self._theories_left()
        return self.chance.pick(left) if len(left) <= _WORTH_A_FREE_GUESS or not question else None

    def _theories_left(self) -> list[Theory]:
        """Nobody fails to hear an accusation."""
        wrong = mistakes(self.view.record)
        return [theory for theory in theories(self._cards_left()) if theory not in wrong]

    def _in_doubt(self) -> list[Card]:
        left = self._cards_left()
        return [card for card in left if len(of_colour(card, left)) > 1]

    def _cards_left(self) -> list[Card]:
        heard = heard_of(self.view.record, None if self.overhears else self.seat)
        crossed_off = heard | cards_in(self.found)
        return [card for card in all_cards(self.view.board) if card not in crossed_off]


class Careful(Novice):
    """Also overhears, searches the least-visited rooms and asks whoever has seen most that it has not."""

    overhears = True

    def worth_of_room(self, room: SpaceId) -> float:
        return -sum(room in rooms for rooms in self.searched.values())

    def worth_of_question(self, question: Question) -> float:
        return len(self.searched[question.asked] & self.unsearched)

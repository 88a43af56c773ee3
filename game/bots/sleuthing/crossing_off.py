"""The novice and the careful player, who cross cards off until one of each colour is left."""

from game.bots.sleuthing.detective import Detective
from game.bots.sleuthing.evidence import cards_in, of_colour
from game.bots.sleuthing.solutions import theories
from game.engine.board import SpaceId
from game.engine.clues import Card, Theory, all_cards
from game.engine.inquiry import Question, heard_of


class Novice(Detective):
    """Goes by what it sees and is told, and picks its rooms and questions at random."""

    overhears = False

    def worth_of_room(self, room: SpaceId) -> float:
        return 0

    def worth_of_question(self, question: Question) -> float:
        return 0

    def solution(self) -> Theory | None:
        return None if self._in_doubt() else next(theories(self._cards_left()))

    def question(self) -> Question | None:
        questions = self.questions(self._in_doubt())
        return self.best(questions, self.worth_of_question) if questions else None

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

"""The expert, who plays by the exact odds."""

from collections.abc import Collection, Iterable
from functools import cached_property
from math import log2, prod

from game.bots.sleuthing.detective import Detective
from game.bots.sleuthing.evidence import evidence_in, of_colour, secrets_of, solutions
from game.bots.sleuthing.odds import Odds
from game.engine.board import SpaceId
from game.engine.chance import Chance
from game.engine.clues import Card, Theory
from game.engine.inquiry import Forfeit, Question, heard_of
from game.engine.seats import SeatId, Skill
from game.engine.sleuthing.decisions import Questioning
from game.engine.sleuthing.view import InquiryView

_STAYS_HIDDEN = 0.5
"""Roughly the chance that a card which a player still needs escapes them for one more turn."""

_LONGEST_SHOT = 0.15
"""It never risks an accusation on worse odds than these."""

_NEXT_TURN_WINS = 0.9
"""Roughly how often one more turn settles the case, for a player who is near enough to think of guessing."""

_AFTER_A_MISS = 0.3
"""Roughly the chance of still winning after a forfeited turn, when no rival seems near."""

_FEW_ENOUGH = 6
"""With no more solutions left, the walk to the Little Room usually gives time to ask about the rest."""


class Expert(Detective):
    """Picks rooms and questions by what they would tell it, and guesses when waiting is the greater risk."""

    def __init__(self, view: InquiryView, chance: Chance) -> None:
        super().__init__(view, chance)
        self.evidence = evidence_in(view)
        self.left = solutions(self.evidence)

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.evidence)

    @cached_property
    def in_doubt(self) -> list[Card]:
        return [card for card, guilt in self.odds.guilt.items() if 0 < guilt < 1]

    @cached_property
    def _seen_by_rivals(self) -> frozenset[SpaceId]:
        return frozenset[SpaceId]().union(*self.searched.values())

    def worth_of_room(self, room: SpaceId) -> float:
        return sum(self._bits(card, self.odds.lies_in(card, [room])) for card in self.in_doubt)

    def solution(self) -> Theory | None:
        return self.left[0] if len(self.left) == 1 else None

    def question(self) -> Question | None:
        questions = [question for question in self.questions(self.in_doubt) if self._yes(question)]
        return self.best(questions, self._worth_of_question) if questions else None

    def guess(self, question: Question | None, threats: Collection[SeatId]) -> Theory | None:
        favourite = max(self.left, key=self._promise)
        if self.view.at_stake(self.seat) is Forfeit.NOTHING:
            return None if question and self._better_than_a_free_guess(question, favourite) else favourite
        return favourite if self._worth_the_risk(favourite, question, threats) else None

    def nearly_certain(self) -> bool:
        if len(self.left) > _FEW_ENOUGH:
            return False
        return all(self.evidence.places[card] <= self._seen_by_rivals for card in self.in_doubt)

    def _yes(self, question: Question) -> float:
        turn = self.view.pending
        goes_round = isinstance(turn, Questioning) and turn.leeway.goes_round
        return self.odds.lies_in(
            question.card, self._seen_by_rivals if goes_round else self.searched[question.asked]
        )

    def _worth_of_question(self, question: Question) -> float:
        """Only a No uses up the turn, so what counts is how much is learnt for each No."""
        yes = self._yes(question)
        return self._bits(question.card, yes) / (1 - yes)

    def _bits(self, card: Card, turns_up: float) -> float:
        """What a look or a question is expected to tell about the guilt of a card that it may turn up."""
        guilt = self.odds.guilt[card]
        return _entropy(guilt) - (1 - turns_up) * _entropy(guilt / (1 - turns_up))

    def _promise(self, theory: Theory) -> float:
        """A quick estimate of `Odds.of`, which takes the three colours to be independent."""
        return prod(self.odds.guilt[card] for card in theory.cards)

    def _worth_the_risk(self, theory: Theory, question: Question | None, threats: Collection[SeatId]) -> bool:
        """Whether accusing now is likelier to win than asking, which may get a No and let a rival in."""
        if (now := self._promise(theory)) < _LONGEST_SHOT:
            return False
        later = _chance_of_another_turn(self.view, self.odds, threats) * _NEXT_TURN_WINS
        if question:
            yes = self._yes(question)
            later = yes * max(now * self._gain_from_clearing(question.card), later) + (1 - yes) * later
        needed = max(self._break_even(later, threats), _LONGEST_SHOT)
        return now > needed and self.odds.of(theory) > needed

    def _better_than_a_free_guess(self, question: Question, theory: Theory) -> bool:
        """A Yes leaves the guess in hand, on better odds, and a No loses it."""
        keeps_its_worth = self._yes(question) * self._gain_from_clearing(question.card) >= 1
        return keeps_its_worth or self._promise(theory) < _LONGEST_SHOT

    def _break_even(self, later: float, threats: Collection[SeatId]) -> float:
        """The odds at which a guess is as good as waiting. With a second chance, a miss is not the end."""
        if self.view.at_stake(self.seat) is Forfeit.THE_GAME:
            return later
        # It must then outlast the rivals twice over, and they have heard its mistake.
        after_a_miss = min(later, _chance_of_another_turn(self.view, self.odds, threats) ** 2 * _AFTER_A_MISS)
        return (later - after_a_miss) / (1 - after_a_miss)

    def _gain_from_clearing(self, card: Card) -> float:
        """How many times likelier the favourite of its colour would be, with this card crossed off."""
        guilt = self.odds.guilt
        runner_up = max(guilt[other] for other in of_colour(card, guilt) if other != card)
        return runner_up / (1 - guilt[card]) / max(runner_up, guilt[card])


def _chance_of_another_turn(view: InquiryView, odds: Odds, threats: Iterable[SeatId]) -> float:
    """An estimate of the chance that none of these rivals wins before this seat plays again."""
    return prod(1 - _wins_next_turn(view, odds, rival) for rival in threats)


def _wins_next_turn(view: InquiryView, odds: Odds, rival: SeatId) -> float:
    """A rival must cross off every card that lies in a room that they have not searched."""
    overhears = view.seats[rival].bot is not Skill.NOVICE
    heard = heard_of(view.record, None if overhears else rival)
    unsearched = set(view.board.clue_rooms).difference(view.searched(rival))
    needed = {card: odds.lies_in(card, unsearched) for card in odds.guilt}
    needed |= {card: cache.room in unsearched for cache in secrets_of(view).found for card in cache.cards}
    return prod(1 - chance * _STAYS_HIDDEN for card, chance in needed.items() if card not in heard)


def _entropy(chance: float) -> float:
    return -sum(share * log2(share) for share in (chance, 1 - chance) if share > 0)

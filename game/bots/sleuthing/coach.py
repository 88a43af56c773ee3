"""The Assistant as a coach: what it says on each topic, and which topic matters most just now."""

from functools import cached_property

from game.bots.sleuthing.advice import Advice, AdviceStep, Naming, Topic
from game.bots.sleuthing.evidence import evidence_in, of_colour, secrets_of, solutions
from game.bots.sleuthing.lessons import Tutor
from game.bots.sleuthing.suggestions import Adviser, allowed_to, steps_between
from game.engine.board import SpaceId
from game.engine.clues import Theory
from game.engine.sleuthing.actions import Accuse, EndTurn, Search
from game.engine.sleuthing.decisions import Questioning
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n


class Coach:
    """It has one seat's view and nothing else. `at` is where that guest stands, in a game with walking.

    Only a question or a room needs the exact odds, so nothing else waits for them.
    Raises ValueError for the table's view.
    """

    def __init__(self, view: InquiryView, names: Naming, at: SpaceId | None = None) -> None:
        self._view, self._names, self._at = view, names, at
        self._secrets, self._allowed = secrets_of(view), allowed_to(view)
        left = solutions(evidence_in(view))
        self._solution = left[0] if len(left) == 1 else None
        self._advice: dict[Topic, Advice] = {}

    @cached_property
    def lesson(self) -> Advice | None:
        """The way to the next mark, if the notebook lacks one that the accusation does not make needless."""
        return None if self.solved else Tutor(self._view, self._names).lesson()

    @property
    def solved(self) -> bool:
        """Whether the notebook has three cards left, and they are certainly the answer."""
        left = {line.card for line in self._secrets.notebook.lines if not line.crossed_off}
        return self._solution is not None and left == set(self._solution.cards)

    @property
    def topic(self) -> Topic:
        """The most pressing."""
        if self.lesson or self._solution or self._is_out:
            return Topic.DEDUCTION
        asking = self._allowed and isinstance(self._view.pending, Questioning)
        return Topic.QUESTION if asking else Topic.ROOM

    def advice(self, topic: Topic) -> Advice:
        if topic not in self._advice:
            self._advice[topic] = self._think_about(topic)
        return self._advice[topic]

    @property
    def _is_out(self) -> bool:
        return self._secrets.seat in self._view.out

    @cached_property
    def _adviser(self) -> Adviser:
        return Adviser(self._view, self._names, self._at)

    def _think_about(self, topic: Topic) -> Advice:
        if topic is Topic.DEDUCTION and self.lesson:
            return self.lesson
        if self._is_out:
            text = tr("You take no more turns. But keep listening, and we can still work out the answer.")
            return Advice((AdviceStep(tr("Just for fun"), text),))
        if self._solution and self.solved:
            return self._time_to_accuse(self._solution)
        if self._solution:
            text = tr("You already know enough to solve the case! Press “Work it out”, and I shall help.")
            return Advice((AdviceStep(tr("No need"), text),))
        if topic is Topic.DEDUCTION:
            return self._taking_stock()
        return self._adviser.about_a_question() if topic is Topic.QUESTION else self._adviser.about_a_room()

    def _taking_stock(self) -> Advice:
        left = [line.card for line in self._secrets.notebook.lines if not line.crossed_off]
        doubtful = tuple(card for card in left if len(of_colour(card, left)) > 1)
        text = tr_n(
            "Your notebook is up to date. One ringed card is still a puzzle.",
            "Your notebook is up to date. The {count} ringed cards are still a puzzle.",
            len(doubtful),
        )
        more = tr("You need more clues. Ask me for a question or a room.")
        return Advice((AdviceStep(tr("So far, so good"), sentences(text, more), doubtful),))

    def _time_to_accuse(self, solution: Theory) -> Advice:
        text = tr("Only three cards are left, and I have checked every mark. They must be the answer!")
        found, heading = AdviceStep(tr("You have solved it"), text, solution.cards), tr("What to do")

        def then(text: str) -> tuple[AdviceStep, ...]:
            return found, AdviceStep(heading, text, solution.cards)

        if Accuse(solution) in self._allowed:
            return Advice(then(tr("It is time to accuse. Do it now, before you ask!")), Accuse(solution))
        searches = (action for action in self._allowed if isinstance(action, Search))
        action = min(
            searches,
            key=lambda search: search.room,
            default=EndTurn() if EndTurn() in self._allowed else None,
        )
        if self._at is None:
            text = (
                tr("Search any room. Then accuse, before you ask anything.")
                if isinstance(action, Search)
                else tr("Keep it secret. Accuse as soon as you have searched on your own turn.")
            )
            return Advice(then(text), action)
        goal = self._view.board.little_room
        if steps := steps_between(self._view, self._at, goal):
            text = tr_n(
                "Go to the Little Room to accuse. It is {count} step away. "
                "On your move, press “To the Little Room”.",
                "Go to the Little Room to accuse. It is {count} steps away. "
                "On your move, press “To the Little Room”.",
                steps,
            )
        else:
            text = tr("Stay in the Little Room, and accuse as soon as you may.")
        return Advice(then(text), action, goal)

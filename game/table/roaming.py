"""A table at which Puzzlers are dealt and judged."""

from collections.abc import Callable

from game.bots.games import RoamingGame
from game.engine.chance import Chance
from game.engine.puzzler import Puzzler
from game.engine.roaming.actions import Answer, Deal, Finish, Touch
from game.engine.roaming.decisions import Drawing
from game.engine.roaming.spellbook import Game
from game.engine.rules import Action, Event, IllegalActionError, Intervention, View
from game.engine.seats import SeatId
from game.puzzlers.answers import accepts
from game.puzzlers.dealer import Dealer
from game.puzzlers.hands_on import position_of
from game.puzzlers.hands_on.position import Position, Result
from game.table.table import Table


class RoamingTable(Table[Game, View]):
    """`remember` is told which written Puzzlers have been seen."""

    kind: RoamingGame[Game, View]

    def __init__(
        self, game: Game, bot_chance: Chance, dealer: Dealer, remember: Callable[[tuple[str, ...]], None]
    ) -> None:
        super().__init__(self.kind.rules, game, game.seats, bot_chance)
        self._dealer = dealer
        self._remember = remember

    def peek(self) -> Puzzler:
        """The Puzzler in play, answers and all. It is for the self-test, which must play as one who knows."""
        return self._state.on_table.puzzler

    def _decide(self, state: Game, seat: SeatId, bot_chance: Chance) -> Action:
        return self.kind.bot_action(state, seat, bot_chance)

    def act(self, action: Action | Intervention) -> tuple[Event, ...]:
        events = super().act(self._judged(action) if isinstance(action, Action) else action)
        if isinstance(drawing := self._state.pending, Drawing):
            events += super().act(Deal(self._dealer.draw(drawing.level)))
            if self.watched:
                self._remember(self._dealer.seen)
            if claim := self.kind.bots_claim(self._state, self._bot_chance):
                events += super().act(claim)
        return events

    def _judged(self, action: Action) -> Action:
        """Verdicts are the game's own, whatever the action claimed."""
        if (attempts := self._state.attempts) is None:
            return action
        card = attempts.puzzler
        if isinstance(action, Answer):
            return Answer(action.text, accepts(action.text, card.answers, exact_spelling=card.exact_spelling))
        if card.hands_on and isinstance(action, Touch | Finish):
            return _played(action, position_of(card.hands_on, attempts.moves))
        return action


def _played(action: Touch | Finish, position: Position) -> Action:
    if isinstance(action, Finish):
        if position.result is Result.OPEN:
            raise IllegalActionError("This Puzzler is neither solved nor failed yet.")
        return Finish(position.status, position.result is Result.SOLVED)
    if all(target.move != action.move for target in position.targets):
        raise IllegalActionError("This Puzzler does not allow that move.")
    return action

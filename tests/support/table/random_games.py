"""Whole games at real tables, with the real Puzzlers, played at random."""

from functools import cache
from itertools import count

from msgspec.structs import replace

from game.content.bundled import BundledContent
from game.content.mansions import Venue
from game.engine.roaming import actions as do
from game.engine.tour.options import Length
from game.engine.tour.setup import start_tour
from game.engine.value import copied
from game.puzzlers.hands_on import position_of
from game.puzzlers.hands_on.position import Result
from game.storage.address import MAIN
from game.table.games import GAMES
from game.table.home import Home
from game.table.peeking import peek
from game.table.start import open_table, start_from
from tests.support.engine.games import (
    OTHER_CASES,
    AloudLivelyNight,
    AloudTour,
    LivelyTour,
    RandomCase,
    RandomMidnight,
    RandomNight,
    RandomTour,
)

PLAYERS = {"tour": RandomTour, "case": RandomCase, "night": RandomNight, "midnight": RandomMidnight}
VARIANTS = [("tour", LivelyTour), ("tour", AloudTour), ("night", AloudLivelyNight)]
VARIANTS += [("case", player) for player in OTHER_CASES]
IN_THE_MANSION = {
    "tour": lambda n: 3 * n,
    "case": lambda n: 2 * n,
    "night": lambda n: 3 * n + 2,
    "midnight": lambda n: 3 * n,
}
"""The seeds of each random game that are played on the main board."""


@cache
def bundled():
    return BundledContent()


def home_in(folder):
    home = Home(folder)
    home.bundled = bundled()
    return home


def table_for(state, seed=0):
    """With no home. Its board may be a toy's, since only a screen needs the layout."""
    game = GAMES[type(state).__name__.lower()]
    return start_from(game, state, Venue(MAIN, bundled().mansion), count(seed).__next__, None)


class Evening:
    def __init__(self, game, number, player=None):
        self.player = (player or PLAYERS[game])(IN_THE_MANSION[game](number))
        state = self.player.start
        if game == "tour":
            state = start_tour(state.board, state.seats, replace(state.options, length=Length.NICKEL), number)
        self.start = peek(table_for(state, number))

    def play(self, table):
        """One action: a bot's own choice, or a careless person's."""
        if table.bot_to_move is not None:
            return table.let_bot_act()
        action = self._choose(peek(table).state)
        return table.act(table.actor(action), action)

    def _choose(self, state):
        action = self.player.choose(state, self.player.rules.actions(state))
        if isinstance(action, do.Answer) and action.right:
            return do.Answer(state.on_table.puzzler.answers[0])
        if isinstance(action, do.Touch | do.Finish):
            position = position_of(state.on_table.puzzler.hands_on, state.attempts.moves)
            return (
                do.Touch(self.player.rng.choice(position.targets).move)
                if position.result is Result.OPEN
                else do.Finish()
            )
        return action

    def saves(self):
        """The game as it would be saved before each action."""
        table = open_table(copied(self.start))
        while not table.outcome:
            yield copied(peek(table))
            self.play(table)

"""Whole games at real tables, with the real Puzzlers, played at random."""

from functools import cache

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.roaming import actions as do
from game.engine.rules import Over
from game.engine.tour.options import Length
from game.engine.tour.setup import start_tour
from game.engine.value import copied
from game.mansion.layout import layout_of
from game.mansion.loading import load_mansion
from game.paths import ASSETS, MAPS
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS, position_of
from game.puzzlers.hands_on.position import Result
from game.puzzlers.packs import load_packs
from game.table.games import CaseTable, NightTable, TourTable
from game.table.saved import SavedCase, SavedNight, SavedTour
from tests.support.engine.games import RandomCase, RandomNight, RandomTour

PLAYERS = {"tour": RandomTour, "case": RandomCase, "night": RandomNight}
IN_THE_MANSION = {"tour": lambda n: 3 * n, "case": lambda n: 2 * n, "night": lambda n: 3 * n + 2}
"""The seeds of each random game that are played on the main board."""


@cache
def box():
    return layout_of(load_mansion(MAPS)), load_packs(ASSETS / "puzzlers")


def table_for(saved):
    if isinstance(saved, SavedCase):
        return CaseTable(saved.state, saved.bot_chance)
    dealer = Dealer(box()[1], (*GENERATORS, *TOYS), saved.dealing)
    kind = TourTable if isinstance(saved, SavedTour) else NightTable
    return kind(saved.state, saved.bot_chance, dealer, lambda keys: None)


class Evening:
    def __init__(self, game, number):
        self.player = PLAYERS[game](IN_THE_MANSION[game](number))
        state = self.player.start
        if game == "tour":
            state = start_tour(state.board, state.seats, replace(state.options, length=Length.NICKEL), number)
        dealing = () if game == "case" else (Dealing(Chance(number)),)
        kind = {"tour": SavedTour, "case": SavedCase, "night": SavedNight}[game]
        self.start = kind(box()[0], Chance(-number), state, *dealing)

    def choose(self, table):
        """A bot's own choice, or a careless person's."""
        if (seat := table.bot_to_move) is not None:
            return table.bot_action(seat)
        state = table._state
        action = self.player.choose(state, self.player.rules.actions(state))
        if isinstance(action, do.Answer) and action.right:
            return do.Answer(table.peek().answers[0])
        if isinstance(action, do.Touch | do.Finish):
            position = position_of(table.peek().hands_on, state.attempts.moves)
            return (
                do.Touch(self.player.rng.choice(position.targets).move)
                if position.result is Result.OPEN
                else do.Finish()
            )
        return action

    def saves(self):
        """The game as it would be saved before each action."""
        table = table_for(copied(self.start))
        while not isinstance(table._state.pending, Over):
            yield copied(table.saved(box()[0]))
            table.act(self.choose(table))

"""What the Lively rules change before the first turn."""

from msgspec.structs import replace

from game.engine.roaming.candles import FIRST_CANDLES
from game.engine.roaming.state import Roaming
from game.engine.spells import Spell

GHOST_WITHIN = 3
"""One spell 17 lies among so many cards at the top of the deck."""


def enliven(game: Roaming) -> None:
    """For a game that has just been dealt. One that is played by the book is left as it is."""
    if not game.options.lively:
        return
    for player in game.players:
        player.candles = FIRST_CANDLES
    game.options = replace(game.options, house=replace(game.options.house, gentle_ghost=True))
    if game.options.ghost:
        game.spells.remove(Spell.GHOST)
        game.spells.insert(game.chance.below(GHOST_WITHIN), Spell.GHOST)

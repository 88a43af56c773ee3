"""How a computer player works a hands-on Puzzler."""

from game.engine.chance import Chance
from game.engine.puzzler import HandsOn
from game.puzzlers.hands_on import fumble_of, solution_of


def moves_for(toy: HandsOn, chance: Chance, *, succeed: bool) -> tuple[int, ...]:
    """Every press of one try. The position is open until the last, which solves it or fails it."""
    return solution_of(toy) if succeed else fumble_of(toy, chance)

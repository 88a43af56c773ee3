"""The Magic Die."""

from game.engine.chance import Chance

FACES = (1, 3, 5, 7, 9, 11)
STEPS_A_CANDLE = 2


def roll_die(chance: Chance) -> int:
    return chance.pick(FACES)


def move_for(face: int, *, doubled: bool, penalty: int, at_least: int) -> int:
    """The steps that a roll is worth: doubled first, then less the Hint penalty."""
    return max(at_least, face * (2 if doubled else 1) - penalty)

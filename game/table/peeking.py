"""The one way past a table to its secrets. It is for the self-test and the tests: no screen may import it."""

from game.table.saved import SavedGame
from game.table.table import AnyTable


def peek(table: AnyTable) -> SavedGame:
    """The game as it would be saved now, answers and all."""
    return table._saved()

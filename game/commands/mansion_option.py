"""The board of the mansion that `--mansion` names."""

from pathlib import Path

from game.commands.errors import UsageError, reporting
from game.engine.board import Board
from game.mansion.checks import notes
from game.mansion.errors import MansionError
from game.mansion.loading import load_mansion
from game.table.start import games_for


@reporting(MansionError)
def board_for(game: str | None, folder: Path) -> Board:
    """Raises UsageError if the mansion has mistakes, or does not suit the game."""
    board = load_mansion(folder).board
    if game and game not in games_for(board):
        raise UsageError(f"{folder}: {notes(board)[0]}")
    return board

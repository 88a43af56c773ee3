"""The mansion that a command is told to play in."""

from pathlib import Path

from game.commands.errors import UsageError, reporting
from game.engine.board import Board
from game.mansion.checks import games, notes
from game.mansion.errors import MansionError
from game.mansion.loading import load_mansion


@reporting(MansionError)
def board_for(game: str, folder: Path) -> Board:
    board = load_mansion(folder).board
    if game not in games(board):
        raise UsageError(f"{folder}: {notes(board)[0]}")
    return board

"""Plays whole games through the real screens."""

from contextlib import nullcontext
from pathlib import Path
from typing import TextIO

from game.commands.errors import UsageError, reporting
from game.commands.mansion_option import board_for
from game.commands.play import MISTAKES
from game.selftest.driver import SelfTestError
from game.selftest.run import self_test
from game.table.games import offered_games
from game.table.start import games_for
from game.ui.menus.pastimes import offered_pastimes
from game.ui.system.geometry import Size

USUAL_SIZE = (1280, 720)


@reporting(*MISTAKES, SelfTestError)
def run(
    only: str | None,
    size: Size | None,
    screenshots: Path | None,
    mansion: Path | None,
    rules: str = "book",
    speech_log: Path | None = None,
) -> None:
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"{screenshots}: cannot be made a folder ({error.strerror}).") from error
    suited = games_for(board_for(only, mansion)) if mansion else offered_games()
    playable = [game for game in suited if game in offered_games()]
    with _opened(speech_log) if speech_log else nullcontext() as log:
        for game in [only] if only else playable:
            self_test(game, size or USUAL_SIZE, screenshots, mansion, rules, log)
            print(f"{game}: played to its ending")
        for pastime in () if only or mansion else offered_pastimes():
            self_test(pastime.key, size or USUAL_SIZE, screenshots, None, rules, log)
            print(f"{pastime.key}: visited")


def _opened(log: Path) -> TextIO:
    try:
        return log.open("w", encoding="utf-8")
    except OSError as error:
        raise UsageError(f"{log}: cannot be written ({error.strerror}).") from error

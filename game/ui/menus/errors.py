"""What the player is told when something goes wrong that no screen expected."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.mansion.errors import MansionError
from game.puzzlers.packs import PackError
from game.storage.cast import CastError
from game.storage.error_log import write_error_log
from game.storage.folders import real_folder
from game.ui.host.remarks import RemarksError
from game.ui.text.fonts import FontError

DAMAGED_INSTALL = (MansionError, PackError, CastError, RemarksError, FontError)
"""A file that came with the game is missing or damaged. The message names it."""


class CrashError(Exception):
    """The game cannot go on. The message is all that the player is shown."""


def explain(error: Exception, logs: Path, *, saved: bool | None) -> tuple[str, str]:
    """A heading and a text. `saved` says whether the game in progress is, and is None if there was none."""
    fate = {
        None: "",
        True: tr("Your game is saved: Continue brings it back."),
        False: tr("Your game could not be saved."),
    }[saved]
    if isinstance(error, DAMAGED_INSTALL):
        return tr("One of the game’s files is missing or damaged"), sentences(fate, str(error))
    logs = real_folder(logs)
    log = write_error_log(logs, error)
    where = (
        tr("A log, which holds no secret cards, is in\n{file}", file=log)
        if log
        else tr("No log could be written in {folder}.", folder=logs)
    )
    return tr("Something went wrong"), sentences(fate, where)


def give_up(heading: str, text: str) -> CrashError:
    """For when not even the title can be drawn. A packaged game has no terminal to tell it on."""
    with suppress(pygame.error):
        pygame.display.message_box(heading, text, message_type="error")
    # Translators: a notice on one line, for the terminal. Its heading has no full stop of its own.
    return CrashError(tr("{heading}. {text}", heading=heading, text=text))

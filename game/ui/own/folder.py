"""The family's folder, as any of these screens names it and writes in it."""

from collections.abc import Callable
from pathlib import Path

from game.cupboard.files import legible
from game.puzzlers.packs import PackError
from game.storage.folders import real_folder
from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.screens.dialogs import Notice


def name_the_folder(canvas: Canvas, box: Box, how: str, folder: Path) -> None:
    """`folder` comes from `real_folder`, which is too slow to ask in every frame."""
    first, second = box.rows(2)
    canvas.text(how, first, theme.CAPTION.sized(28))
    canvas.text(legible(folder), second, theme.BODY.sized(26).coloured(theme.GILT))


def make(app: App, what: Callable[[], Path]) -> Path | None:
    """Writes something of the family's, or says why it cannot."""
    try:
        return what()
    except (OSError, PackError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        text = f"Nothing could be written in {legible(real_folder(app.cupboard.folder))} ({cause})."
        app.push(Notice(app, "It could not be done", text))
        return None
    finally:
        app.look_again()

"""Opens the game."""

from game.commands.mistakes import reporting
from game.storage import disk
from game.storage.folders import home_folder
from game.ui.busy import pause_alive
from game.ui.clock import WallClock
from game.ui.draw.pictures import Size
from game.ui.launch import launch
from game.ui.mishaps import BROKEN_BOX, CrashError
from game.ui.window import NoDisplayError

MISTAKES = (*BROKEN_BOX, CrashError, NoDisplayError)


@reporting(*MISTAKES)
def run(size: Size | None) -> None:
    disk.pause = pause_alive
    app = launch(WallClock(), home_folder(), size, must_be_seen=True)
    try:
        app.run()
    finally:
        app.window.destroy()

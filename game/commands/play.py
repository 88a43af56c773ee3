"""Opens the game."""

from game.commands.errors import reporting
from game.storage import disk
from game.storage.folders import home_folder
from game.ui.launch import launch
from game.ui.menus.errors import DAMAGED_INSTALL, CrashError
from game.ui.system.clock import WallClock
from game.ui.system.geometry import Size
from game.ui.system.window import NoDisplayError, pause_alive

MISTAKES = (*DAMAGED_INSTALL, CrashError, NoDisplayError)


@reporting(*MISTAKES)
def run(size: Size | None) -> None:
    disk.pause = pause_alive
    app = launch(WallClock(), home_folder(), size, must_be_seen=True)
    try:
        app.run()
    finally:
        app.window.destroy()

"""Opens the window at the title screen.

Importing takes most of a launch. So whatever the title's first frame can do without is imported where it is
first used: the games, the mansion, the Puzzlers and the saves' contents.
"""

from pathlib import Path

from game.table.home import Home
from game.ui.app import App
from game.ui.menus.title import Title
from game.ui.render.pictures import contained
from game.ui.system.clock import Clock
from game.ui.system.geometry import Size
from game.ui.system.runtime_tuning import tune_runtime
from game.ui.system.window import open_window


def launch(clock: Clock, home: Path, size: Size | None = None, *, must_be_seen: bool = False) -> App:
    """The game at its title screen, ready to run."""
    tune_runtime()
    kept = Home(home)
    settings = kept.settings.value
    window = open_window(size, settings.window, maximised=settings.maximised, must_be_seen=must_be_seen)
    window.set_icon(contained("icon.png", (128, 128)))
    app = App(window, clock, kept)
    open_title(app)
    return app


def open_title(app: App) -> None:
    app.ui.screens.push(Title(app.ui))

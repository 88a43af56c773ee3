"""Puts the games on the title screen and opens the window.

Importing takes most of a launch. So whatever the title's first frame can do without is imported where it is
first used: the games, the mansion, the Puzzlers and the saves' contents.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.ui.app import App
from game.ui.case.offering import CASE
from game.ui.clock import Clock
from game.ui.draw.pictures import Size
from game.ui.home import Home
from game.ui.housekeeping import set_house_in_order
from game.ui.night.offering import NIGHT
from game.ui.screens.title import Title
from game.ui.tour.offering import TOUR
from game.ui.window import open_window

GAMES = (TOUR, CASE, NIGHT)


def launch(clock: Clock, home: Path, size: Size | None = None, *, must_be_seen: bool = False) -> App:
    """The game at its title screen, ready to run."""
    set_house_in_order()
    kept = Home(home)
    settings = kept.settings.value
    window = open_window(size, settings.window, maximised=settings.maximised, must_be_seen=must_be_seen)
    app = App(window, clock, kept)
    open_title(app)
    return app


def open_title(app: App) -> None:
    app.welcome = partial(_welcome, app)
    app.push(Title(app, GAMES))


def _welcome(app: App, paths: Sequence[Path]) -> None:
    from game.ui.own.welcome import welcome

    welcome(app, paths)

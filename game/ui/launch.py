"""Puts the games on the title screen and opens the window."""

from functools import partial
from pathlib import Path

from game.ui.app import App
from game.ui.case import director as case_director
from game.ui.case import words as case_words
from game.ui.case.setup import CaseSetup
from game.ui.clock import Clock
from game.ui.draw.pictures import Size
from game.ui.home import Home
from game.ui.housekeeping import set_house_in_order
from game.ui.night import director as night_director
from game.ui.night import words as night_words
from game.ui.night.setup import NightSetup
from game.ui.own.welcome import welcome
from game.ui.screens.offering import Offering
from game.ui.screens.title import Title
from game.ui.tour import director as tour_director
from game.ui.tour import words as tour_words
from game.ui.tour.setup import TourSetup
from game.ui.window import open_window

GAMES = (
    Offering(
        "tour", "Race from room to room, solving Puzzlers", tour_words.PRIMER, TourSetup, tour_director.resume
    ),
    Offering("case", "Who did it, where, and with what?", case_words.PRIMER, CaseSetup, case_director.resume),
    Offering(
        "night", "The Tour and the Case in one evening", night_words.PRIMER, NightSetup, night_director.resume
    ),
)


def launch(clock: Clock, home: Path, size: Size | None = None, *, must_be_seen: bool = False) -> App:
    """The game at its title screen, ready to run."""
    set_house_in_order()
    kept = Home(home)
    app = App(open_window(size, kept.settings.value.window, must_be_seen=must_be_seen), clock, kept)
    open_title(app)
    return app


def open_title(app: App) -> None:
    app.welcome = partial(welcome, app)
    app.push(Title(app, GAMES))

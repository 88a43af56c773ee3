"""The Long Night's screens, as the menus find them."""

from game.ui.menus.game_screens import GameScreens
from game.ui.night.director import NightDirector
from game.ui.night.setup import NightSetup
from game.ui.night.words import PRIMER

SCREENS = GameScreens(PRIMER, NightSetup, NightDirector.open)

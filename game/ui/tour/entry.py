"""The Tour's screens, as the menus find them."""

from game.ui.menus.game_screens import GameScreens
from game.ui.tour.director import TourDirector
from game.ui.tour.setup import TourSetup
from game.ui.tour.words import PRIMER

SCREENS = GameScreens(PRIMER, TourSetup, TourDirector.open)

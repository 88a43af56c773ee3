"""The Case's screens, as the menus find them."""

from game.ui.case.director import CaseDirector
from game.ui.case.setup import CaseSetup
from game.ui.case.words import PRIMER
from game.ui.menus.game_screens import GameScreens

SCREENS = GameScreens(PRIMER, CaseSetup, CaseDirector.open)

"""What a newcomer is told about Destination Cards."""

from collections.abc import Iterator

from game.ui.roaming.bot_turn import BotTurn
from game.ui.roaming.puzzler import PuzzlerScreen
from game.ui.roaming.tips import roaming_tips
from game.ui.screen import Screen
from game.ui.screens.tip import Tip
from game.ui.tour.turn import TourRollScreen

AIM = Tip(
    "tour",
    "I am your host. Welcome!",
    "Each of you has a pile of rooms to visit. The next is under your name. Walk there and solve its Puzzler "
    "to be rid of that card. When your pile is gone, one last Puzzler wins the game.",
    "standing-",
)
LAST_PUZZLER = Tip(
    "tour-last",
    "The Little Room",
    "Solve this one and you win. Only a guest with The Magpie can Steal it, and only before you answer. If "
    "you miss, there will be another on your next turn.",
)


def tour_tips(screen: Screen) -> Iterator[Tip]:
    match screen:
        case TourRollScreen() | BotTurn():
            yield AIM
        case PuzzlerScreen() if screen.puzzler.last and screen.sitting.table.bot_to_move is None:
            if screen.seat == screen.puzzler.owner:
                yield LAST_PUZZLER
    yield from roaming_tips(screen)

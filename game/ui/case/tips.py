"""What a newcomer is told about the Case."""

from collections.abc import Iterator

from game.ui.case.turn import RoomScreen
from game.ui.screen import Screen
from game.ui.screens.tip import Tip
from game.ui.sleuthing.questions import BotThinking
from game.ui.sleuthing.tips import sleuthing_tips

AIM = Tip(
    "case",
    "Who, where, and with what?",
    "Three cards are sealed in the Case File. The other 18 lie in these nine rooms. Each turn, look at one "
    "room’s cards in secret and then question the others, until you know which three are missing.",
)


def case_tips(screen: Screen) -> Iterator[Tip]:
    if isinstance(screen, RoomScreen | BotThinking):
        yield AIM
    yield from sleuthing_tips(screen)

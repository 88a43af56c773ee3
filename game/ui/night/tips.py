"""What a newcomer is told about the Long Night."""

from collections.abc import Iterator

from game.engine.night.view import NightView
from game.ui.night.turn import AfarScreen, NightRollScreen, StayScreen
from game.ui.roaming.bot_turn import BotTurn
from game.ui.roaming.move import MoveScreen
from game.ui.roaming.tips import roaming_tips
from game.ui.screen import Screen
from game.ui.screens.tip import Tip
from game.ui.sleuthing.tips import sleuthing_tips
from game.ui.widgets.prompt import BAR

ENOUGH_TO_THINK_OF_CLIMBING = 4

AIM = Tip(
    "night",
    "A long night ahead",
    "Three cards are missing: who, where and with what. The rest lie in the rooms with lit names. Walk to "
    "one and solve its Puzzler to see its two. Once you know the three, climb to the Little Room and accuse.",
)
FREE_SEARCH = Tip(
    "night-free-search",
    "A miss is only a delay",
    "You may spend this turn’s move on searching the room that you stand in, with no Puzzler.",
    BAR.inset(-4),
)
AFAR = Tip(
    "night-afar",
    "A search from afar",
    "Pick any room. The emblems show who has searched it: one that nobody has will tell you things that no "
    "question could.",
)
CLIMB = Tip(
    "night-climb",
    "Are you nearly certain?",
    "You can accuse only in the Little Room. Look in your notebook, and when few "
    "cards are left, press “To the Little Room” to be shown the way.",
    BAR.inset(-4),
)


def night_tips(screen: Screen, view: NightView) -> Iterator[Tip]:
    match screen:
        case NightRollScreen() | BotTurn():
            yield AIM
        case StayScreen() if view.turn in view.missed and not view.in_little_room(view.turn):
            yield FREE_SEARCH
        case AfarScreen():
            yield AFAR
        case MoveScreen() if view.turn != view.ghost:
            if len(view.inquiry.searched(view.turn)) >= ENOUGH_TO_THINK_OF_CLIMBING:
                yield CLIMB
    yield from roaming_tips(screen)
    yield from sleuthing_tips(screen)

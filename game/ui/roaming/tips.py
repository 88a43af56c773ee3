"""What a newcomer is told about moving, Puzzlers, spells and the Ghost."""

from collections.abc import Iterator

from game.engine.roaming.actions import Accept
from game.ui.draw.box import Box
from game.ui.house.pictures import BOARD
from game.ui.roaming import puzzler_sides as sides
from game.ui.roaming.cards import SPELL_CARD
from game.ui.roaming.move import MoveScreen
from game.ui.roaming.puzzler import PuzzlerScreen
from game.ui.roaming.reveal import RevealScreen
from game.ui.roaming.spell import SpellScreen
from game.ui.roaming.tabletop import FLOORS
from game.ui.roaming.turn import RollScreen
from game.ui.screen import Screen
from game.ui.screens.tip import Tip

MOVE = Tip(
    "move",
    "Where will you go?",
    "Each glowing space is somewhere this roll can take you, and I have picked a good one. Point at another, "
    "or step through them with Left and Right. You need no exact count to enter a room.",
    "end-",
)
OTHER_FLOORS = Tip(
    "floors",
    "Other floors",
    "This way leads to another floor. Press a small floor to look at it, or use Page Up and Page Down. Point "
    "at stairs or a trapdoor to learn where they go.",
    FLOORS.inset(-6),
)
PUZZLER = Tip(
    "puzzler",
    "One try",
    "Take your time, and think in silence: if you miss, the others may try. A Hint makes it easier, and "
    "slows your next rolls a little.",
    sides.SOLVER.inset(-8),
)
STEAL = Tip(
    "steal",
    "Steal it!",
    "After a miss, everybody else gets a try, in this order. A wrong Steal costs nothing, so do guess.",
)
BOTS_PUZZLER = Tip(
    "bots-puzzler",
    "A computer player’s Puzzler",
    "It will wait for you to read this. Work out the answer, since you may Steal if it misses.",
)
APPEAL = Tip(
    "appeal",
    "Near enough?",
    "If the Decoder refused an answer that you all think is fair, press Accept beside it. If the Puzzler "
    "itself was unfair, swap it.",
    "accept-",
)
SPELL = Tip(
    "spell",
    "A Mystery Spell",
    "You ended your move on a purple eye. Most spells act at once. Some you keep: they lie under your name, "
    "and a button appears when you can use one.",
    Box.around(BOARD.centre, *SPELL_CARD).inset(-8),
)
GHOST = Tip(
    "ghost",
    "You are the Ghost",
    "No Puzzlers for you. Any room opens to you, and if you end a move where another guest stands, they "
    "become the Ghost and you go free.",
    "standing-",
)


def roaming_tips(screen: Screen) -> Iterator[Tip]:
    match screen:
        case RollScreen() if screen.view.turn == screen.view.ghost:
            yield GHOST
        case MoveScreen():
            yield MOVE
            if screen.view.board.spaces[screen.chosen].floor != screen.sitting.floor:
                yield OTHER_FLOORS
        case PuzzlerScreen() if screen.sitting.table.bot_to_move is not None:
            if screen.puzzler.stealers and not screen.puzzler.tries:
                yield BOTS_PUZZLER
        case PuzzlerScreen() if not screen.puzzler.last:
            steal = STEAL._replace(spot=sides.stealers_box(screen.view, screen.puzzler).inset(-8))
            yield PUZZLER if screen.seat == screen.puzzler.owner else steal
        case RevealScreen() if any(isinstance(action, Accept) for action in screen.view.actions):
            yield APPEAL
        case SpellScreen():
            yield SPELL

"""What a newcomer is told about moving, Puzzlers, spells and the Ghost."""

from collections.abc import Iterator

from game.engine.roaming.actions import Accept, TakeHint
from game.engine.roaming.events import Cause
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.ui.input.bindings import Caps
from game.ui.play.tip import Tip
from game.ui.roaming.context import RoamingScreen
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.sides import SidesScreen
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.roaming.spell import SpellScreen
from game.ui.roaming.turn import RollScreen
from game.ui.screen import Screen

MOVE = Tip(
    "move",
    msg("Where will you go?"),
    msg(
        "Each glowing space is somewhere this roll can take you, and I have picked a good one. Point at "
        "another, or step through them with Left and Right. You need no exact count to enter a room."
    ),
    "move",
    msg(
        "I have picked a good way, and Go takes it. Left and Right tell you the others. You need no exact "
        "count to enter a room."
    ),
)
OTHER_FLOORS = Tip(
    "floors",
    msg("Other floors"),
    msg(
        "This way leaves the floor at the glowing arrow: press that to take it. To look at another floor, "
        "press its small picture, or use Page Up and Page Down."
    ),
    "move",
    msg("This way leads to another floor. The steps that I tell you allow for stairs and secret passages."),
)
PUZZLER = Tip("puzzler", msg("One try"), "", "solver")
"""Its text depends on the table: see `_about_the_try`."""
POINTING = Tip(
    "pointing",
    msg("For a Little One"),
    msg(
        "Read the question out, and let them point. One click on a picture answers, and so do the arrows "
        "and Enter. There is no clock."
    ),
    "solver",
)
STEAL = Tip(
    "steal",
    msg("Steal it!"),
    msg(
        "After a miss, those who may Steal get a try, in this order. A wrong Steal costs nothing, so do "
        "guess."
    ),
    "rivals",
)
BOTS_PUZZLER = Tip(
    "bots-puzzler",
    msg("A computer player’s Puzzler"),
    msg("It will wait for you to read this. Work out the answer, since you may Steal if it misses."),
)
APPEAL = Tip(
    "appeal",
    msg("Near enough?"),
    msg(
        "If the Decoder refused an answer that the table thinks is fair, press Accept beside it. If the "
        "Puzzler itself was unfair, swap it."
    ),
    "refused",
)
SPELL = Tip(
    "spell",
    msg("A Mystery Spell"),
    msg(
        "You ended your move on a purple eye. Most spells act at once. Some you keep: they lie under your "
        "name, and a button appears when you can use one."
    ),
    "spell",
)
GHOST = Tip(
    "ghost",
    msg("You are the Ghost"),
    msg(
        "No Puzzlers for you. Any room opens to you, and if you end a move where another guest stands, they "
        "become the Ghost and you go free."
    ),
    "standing-",
)
FORKS = Tip(
    "forks",
    msg("The choice is yours"),
    msg(
        "These buttons are your best ways. Press one to go, or press any glowing space. Left and Right show "
        "each way first."
    ),
    "fork-",
    msg("Left and Right tell you each way, the best first. Press Go to take the one that you last heard."),
)
CANDLE_STEPS = Tip(
    "candle-steps",
    msg("A candle goes further"),
    msg(
        "Each candle buys two more steps. A place that shows candles costs that many: choose it, and I will "
        "burn them for you."
    ),
    "fork-",
    msg("Each candle buys two more steps. I tell you how many a way needs, and burn them if you take it."),
)
CANDLE_GIFT = Tip(
    "candle-gift",
    msg("A candle for the hindmost"),
    msg(
        "As each round ends, whoever is furthest behind gains a candle. You can hold five, so do spend them."
    ),
    "standing-",
)
CANDLE_HINT = Tip(
    "candle-hint",
    msg("A candle for a Hint"),
    msg("Stuck? Burn a candle, and your Hint has no penalty. Without one, a Hint slows your next rolls."),
    "buy-hint",
)
SIDES = Tip(
    "sides",
    msg("Agree or challenge?"),
    msg(
        "Agree if you think it is right. If not, challenge, and give your own answer. The right side wins a "
        "candle or a Steal, and the wrong side loses a candle. Staying out is safe."
    ),
)
_LIVELY_TEXTS = {
    BOTS_PUZZLER: msg(
        "It will wait for you to read this. Work out the answer, since you may agree or challenge."
    ),
    SPELL: msg(
        "A purple eye gives a candle and a spell. Any spell that could do nothing is passed over. Some you "
        "keep: they lie under your name until you can use them."
    ),
    GHOST: msg(
        "No Puzzlers for you, but you still take sides. End a move on another guest and they become the "
        "Ghost. A Mystery Spell frees you too."
    ),
}


def roaming_tips(screen: Screen) -> Iterator[Tip]:
    if not (isinstance(screen, RoamingScreen) and screen.view.options.has_candles):
        yield from _book_tips(screen)
        return
    for tip in _book_tips(screen):
        # FORKS and SIDES take the place of these two.
        if tip.key not in (MOVE.key, STEAL.key):
            yield tip._replace(text=_LIVELY_TEXTS.get(tip, tip.text))
    yield from _lively_tips(screen)


def _lively_tips(screen: RoamingScreen) -> Iterator[Tip]:
    context = screen.context
    match screen:
        case MoveScreen():
            yield FORKS
            if any(fork.prospect.candles for fork in screen.forks):
                yield CANDLE_STEPS
        case RollScreen() if any(news.cause is Cause.BEHIND for news in context.candle_news):
            yield CANDLE_GIFT
        case PuzzlerScreen() if TakeHint(candle=True) in context.view.actions:
            if context.table.bot_to_move is None:
                yield CANDLE_HINT
        case SidesScreen() if not screen.sides.free:
            yield SIDES


def _book_tips(screen: Screen) -> Iterator[Tip]:
    match screen:
        case RollScreen() if screen.view.turn == screen.view.ghost:
            yield GHOST
        case RollScreen() if screen.floor_is_vast and not screen.ui.settings.screen_reader:
            yield _looking_about(screen.ui.caps)
        case MoveScreen():
            yield MOVE
            if not screen.undecided and screen.view.board.spaces[screen.chosen].floor != screen.context.floor:
                yield OTHER_FLOORS
        case PuzzlerScreen() if screen.context.table.bot_to_move is not None:
            puzzler = screen.puzzler
            waiting = set(screen.context.people) & set(puzzler.waiting_to_steal)
            if waiting and not (puzzler.tries or puzzler.only_stolen_if_given_up):
                yield BOTS_PUZZLER
        case PuzzlerScreen() if screen.puzzler.pointed_at and screen.view.seats[screen.seat].little_one:
            yield POINTING
        case PuzzlerScreen() if screen.seat != screen.puzzler.owner:
            # A Magpie may try before anybody has missed.
            if screen.puzzler.own_tries:
                yield STEAL._replace(text=sentences(tr(STEAL.text), tr(screen.wording.steal_lesson)))
        case PuzzlerScreen() if not screen.puzzler.last:
            heading = msg("Your own try") if screen.view.one_side else PUZZLER.heading
            yield PUZZLER._replace(heading=heading, text=_about_the_try(screen))
        case RevealScreen() if any(isinstance(action, Accept) for action in screen.view.actions):
            yield APPEAL
        case SpellScreen():
            yield SPELL


def _looking_about(caps: Caps) -> Tip:
    if caps.pad:
        how = tr(
            "The right stick looks about, and {further} and {closer} zoom.",
            further=caps.of("zoom-out"),
            closer=caps.of("zoom-in"),
        )
    else:
        how = tr("Drag it to look about, and zoom with the wheel, or with these buttons and their keys.")
    return Tip(
        "camera",
        msg("A large floor"),
        sentences(tr("There is more of this floor than you see."), how),
        "zoom-",
    )


def _about_the_try(screen: PuzzlerScreen) -> str:
    """Only what holds at this table, for this Puzzler."""
    puzzler = screen.puzzler
    if screen.seconds_left is None:
        advice = [tr("Take your time.")]
    else:
        advice = [tr("Mind the clock: when it runs out, your try counts as it stands.")]
    if not (screen.view.one_side or puzzler.hands_on):
        advice.insert(0, tr("You give just one answer."))
    if screen.context.lively:
        return sentences(*advice, tr("Think in silence: the others may agree with you, or challenge you."))
    if screen.view.one_side:
        return sentences(*advice, tr("Answer alone. If you miss, everybody may help with a second try."))
    waiting = () if puzzler.only_stolen_if_given_up else puzzler.waiting_to_steal
    if set(screen.context.people) & set(waiting):
        advice.append(tr("Think in silence: if you miss, others may try."))
    elif waiting:
        advice.append(tr("If you miss, a computer player may Steal it."))
    if puzzler.hints_left:
        advice.append(tr("A Hint makes it easier, and slows your next rolls a little."))
    return sentences(*advice)

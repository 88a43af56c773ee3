"""Plays a Case from what each private screen shows. The first player accuses rashly, to be wrong."""

from game.engine.chance import Chance
from game.engine.clues import Card
from game.ui.case.turn import RoomScreen
from game.ui.rehearsal.hands import Hands
from game.ui.screens.pick_guest import PickGuest
from game.ui.sleuthing.accusing import AccusationPicker
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.ending import Ending
from game.ui.sleuthing.questions import QuestionScreen

RASH_ROUND = 2


def set_up_case(hands: Hands) -> None:
    """Three people, one of them with the Assistant, and a computer player."""
    hands.click("case", "add", "add", "player-3", "seat-option-1-back", "note-pad", "ok", "begin")
    hands.click("notebook-1", "open", "hide")


def play_case(hands: Hands, chance: Chance) -> bool:
    """Makes one decision. True once the ending is on show."""
    hands.wait_until_ready()
    match screen := hands.screen:
        case Ending():
            hands.click("review", "turn-page", "done")
            return True
        case RoomScreen() if screen.sitting.view.round == RASH_ROUND:
            hands.click("log", "done")
            hands.enter()
        case Desk():
            _work_at_desk(hands, screen, chance)
        case QuestionScreen() if hands.offers("ask") and chance.below(2):
            hands.click("end-turn")
        case QuestionScreen() if hands.offers("ask"):
            hands.click("ask")
            hands.click(chance.pick(hands.controls("card-")).key)
        case _:
            hands.enter()
    return False


def _work_at_desk(hands: Hands, desk: Desk, chance: Chance) -> None:
    hands.wait(1)
    names, found = desk.names, desk.secrets.in_hand
    assert found is not None
    left = cards_left(desk)
    if desk.seat == 0 and desk.sitting.inquiry.round == RASH_ROUND:
        accuse(hands, [names.card(card) for card in (*left, found.cards[0])])
    elif len(left) == 3:
        accuse(hands, [])
    else:
        line_up_questions(hands, desk, chance)


def cards_left(desk: Desk) -> list[Card]:
    return [line.card for line in desk.notebook.lines if not line.crossed_off]


def line_up_questions(hands: Hands, desk: Desk, chance: Chance) -> None:
    for card in chance.shuffled(cards_left(desk))[:2]:
        hands.click(f"ask-{desk.names.card(card)}")
        if isinstance(hands.screen, PickGuest):
            hands.click(chance.pick(hands.controls("guest-")).key)
        if not desk.sitting.table.needs_curtains:
            return
    hands.click("hide")


def accuse(hands: Hands, picks: list[str]) -> None:
    """Of each colour, the last card picked is the one accused."""
    hands.click("accuse")
    assert isinstance(hands.screen, AccusationPicker)
    hands.click(*(f"card-{name}" for name in picks), "accuse", "yes")

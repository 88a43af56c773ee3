"""What an inquiry's screens say, and its chapter of How to Play."""

from functools import partial
from typing import NamedTuple

from game.engine.inquiry import Accused, Answered, Entry, Forfeit, Glimpsed, Judged, Searched
from game.engine.notebook import Mark
from game.engine.seats import SeatId
from game.engine.sleuthing.view import InquiryView
from game.i18n.messages import msg, tr
from game.table.names import Names
from game.ui.menus.how_to_play import HelpTab, Lesson
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.sleuthing.notebook_pages import draw_mark
from game.ui.system.geometry import Box
from game.ui.text import theme

# Translators: under the name of a guest who has accused wrongly.
OUT = msg("out, but still answers")


class ForfeitWords(NamedTuple):
    """What is said of a forfeit: on the button, before accusing, to the wrong accuser, and in the log."""

    button: str
    warning: str
    sentence: str
    logged: str


FORFEITS = {
    Forfeit.THE_GAME: ForfeitWords(
        msg("Accuse (once only)"),
        msg("You may accuse only once."),
        msg("{name}, you take no more turns, but you must still answer questions."),
        msg("{name} was wrong, and is out."),
    ),
    Forfeit.A_TURN: ForfeitWords(
        msg("Accuse"),
        msg("If you are wrong you sit out a turn, and have one more chance."),
        msg("{name}, you sit out your next turn. You have one more chance."),
        msg("{name} was wrong, and must sit out a turn."),
    ),
    Forfeit.NOTHING: ForfeitWords(
        msg("Accuse (free guess)"),
        msg("This guess is free: if you are wrong, your turn merely ends."),
        msg("No harm done, {name}: that guess was free."),
        msg("{name} was wrong, but the guess was free."),
    ),
}
_LAST_CHANCE = FORFEITS[Forfeit.THE_GAME]._replace(
    button=msg("Accuse (last chance)"),
    warning=msg("This is your last chance: if you are wrong, you are out."),
)

_MARK_LESSONS = {
    Mark.SEEN: (
        msg("Seen"),
        msg("You saw this card in a room, so it is not in the Case File. The room is written beside it."),
    ),
    Mark.HEARD: (
        msg("Heard"),
        msg("Somebody said Yes to this card, or it was shown to all, so it is not in the Case File either."),
    ),
    Mark.RULED_OUT: (
        msg("Ruled out"),
        msg("You have worked out that it is innocent. Press the box beside a card to change your own mark."),
    ),
    Mark.SUSPECTED: (
        msg("Suspected"),
        msg(
            "A hunch of your own. A card that everybody says No to is well worth one, but a No grows old "
            "when that guest searches another room."
        ),
    ),
    Mark.PROVEN: (
        msg("Proven"),
        msg("It must be in the Case File. Ask the Assistant, and it leads you to this mark in steps."),
    ),
}
SECOND_CHANCE_LESSON = Lesson(
    "stirs/free-guess.jpg",
    msg("A second chance"),
    msg(
        "Under the Lively rules, nobody is shown the cards after a wrong accusation, and you only sit out a "
        "turn. A second mistake puts you out."
    ),
)
_CURTAIN_LESSON = Lesson(
    "scenes/curtain.jpg",
    msg("For your eyes only"),
    msg(
        "With two or more people, a curtain says who may look, and a bell calls the others back. If your "
        "notebook is on paper, the curtain shows you only the two cards."
    ),
)


def stakes(view: InquiryView, seat: SeatId) -> ForfeitWords:
    """For an accusation that this seat is thinking of."""
    forfeit = view.at_stake(seat)
    return _LAST_CHANCE if view.second_chance and forfeit is Forfeit.THE_GAME else FORFEITS[forfeit]


def log_line(entry: Entry, names: Names) -> str:
    match entry:
        case Searched(seat, room):
            return tr("{name} searched {room}.", name=names(seat), room=names.place(room))
        case Answered(asker, question, yes):
            fields = {
                "name": names(asker),
                "asked": names(question.asked),
                "card": names.the_card(question.card),
            }
            if yes:
                return tr("{name} asked {asked} about {card}: Yes.", **fields)
            return tr("{name} asked {asked} about {card}: No.", **fields)
        case Accused(seat, theory):
            return tr(
                "{name} accused {suspect}, in {room}, with {weapon}.",
                name=names(seat),
                **names.theory_fields(theory),
            )
        case Glimpsed(card):
            return tr("Everybody was shown {card}.", card=names.as_asked(card))
        case Judged(seat, right, forfeit):
            return tr(msg("{name} was right!") if right else FORFEITS[forfeit].logged, name=names(seat))


def _draw_sample(mark: Mark, canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, theme.PAPER, 4)
    draw_mark(canvas, box, mark, 4)


def _notebook_lessons(ui: Services) -> list[Lesson]:
    return [
        *(Lesson(partial(_draw_sample, mark), *words) for mark, words in _MARK_LESSONS.items()),
        _CURTAIN_LESSON,
    ]


NOTEBOOK_CHAPTER = HelpTab(msg("The notebook"), _notebook_lessons)

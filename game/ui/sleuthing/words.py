"""What an inquiry's screens say, and its chapter of How to Play."""

from functools import partial

from game.engine.clues import Theory, Weapon
from game.engine.inquiry import Accused, Answered, Entry, Judged, Searched
from game.engine.notebook import Mark
from game.engine.seats import Guest
from game.table.names import Names
from game.ui.menus.how_to_play import Chapter, Lesson
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.sleuthing.notebook_pages import draw_mark
from game.ui.system.geometry import Box
from game.ui.text import theme

_MOTIVES = {
    Guest.WREN: "had stuffed the last known pair of a very rare finch",
    Guest.TARN: "had bought a beloved old ship and made it into a tea shop",
    Guest.VESPER: "had peeped under the table during a séance, and meant to tell",
    Guest.QUILL: "had found out which cough mixture was only blackcurrant",
    Guest.ASHBY: "had noticed that the family diamonds were glass, and said so at dinner",
    Guest.KATO: "had patented somebody else’s clockwork umbrella",
}
_SLIPS = {
    Weapon.POISON_BOTTLE: "A fern that was given the dregs has not been itself since.",
    Weapon.FIRE_POKER: "One sooty glove told the whole story.",
    Weapon.LETTER_OPENER: "Next morning, one guest’s post had been torn open by thumb.",
    Weapon.MARBLE_BUST: "It was put back facing the wall, and short of a nose.",
    Weapon.GARDEN_SHEARS: "A trail of privet leaves led to one bedroom door.",
    Weapon.FLATIRON: "Only one guest came down to breakfast in a creased collar.",
}
_ANY_SLIP = "It was put back a little too neatly."

OUT = "out, but still answers"


def log_line(entry: Entry, names: Names) -> str:
    match entry:
        case Searched(seat, room):
            return f"{names(seat)} searched {names.place(room)}."
        case Answered(asker, question, yes):
            asked, card = names(question.asked), names.the_card(question.card)
            return f"{names(asker)} asked {asked} about {card}: {'Yes' if yes else 'No'}."
        case Accused(seat, theory):
            return f"{names(seat)} accused {names.theory(theory)}."
        case Judged(seat, right):
            return f"{names(seat)} was {'right!' if right else 'wrong, and is out.'}"


def crime(theory: Theory, names: Names) -> str:
    who, where, what = map(names.the_card, theory.cards)
    motive = f"{names.cast.victim} {_MOTIVES[theory.suspect.guest]}."
    deed = f"So, as the clock struck twelve, {who} waited in {where} with {what}."
    weapon = theory.weapon.weapon
    renamed = names.card(theory.weapon).casefold() != weapon.value.replace("-", " ")
    return f"{motive} {deed} {_ANY_SLIP if renamed else _SLIPS[weapon]}"


MARKS = {
    Mark.SEEN: (
        "Seen",
        "You saw this card in a room, so it is not in the Case File. The room is written beside it.",
    ),
    Mark.HEARD: ("Heard", "Somebody answered Yes about this card, so it is not in the Case File either."),
    Mark.RULED_OUT: (
        "Ruled out",
        "You have worked out that it is innocent. Press the box beside a card to change your own mark.",
    ),
    Mark.SUSPECTED: (
        "Suspected",
        "A hunch of your own. A card that everybody says No to is well worth one, but a No grows old when "
        "that guest searches another room.",
    ),
    Mark.PROVEN: (
        "Proven",
        "It must be in the Case File. Only the Assistant makes this mark, and it tells you why.",
    ),
}
SECRET = Lesson(
    "scenes/curtain.jpg",
    "For your eyes only",
    "With two or more people, a curtain says who may look. In your notebook, choose whether the game marks "
    "it, you do, or the Assistant deduces for you.",
)


def _draw_sample(mark: Mark, canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, theme.PAPER, 4)
    draw_mark(canvas, box, mark, 4)


def _notebook(ui: Services) -> list[Lesson]:
    return [*(Lesson(partial(_draw_sample, mark), *words) for mark, words in MARKS.items()), SECRET]


NOTEBOOK_CHAPTER = Chapter("The notebook", _notebook)

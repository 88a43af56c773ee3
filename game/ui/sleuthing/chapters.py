"""The chapter of How to Play that every game with a notebook has."""

from functools import partial

from game.engine.notebook import Mark
from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.screens.how_to_play import Chapter, Lesson
from game.ui.sleuthing.notebook_pages import draw_mark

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


def _notebook(app: App) -> list[Lesson]:
    return [*(Lesson(partial(_draw_sample, mark), *words) for mark, words in MARKS.items()), SECRET]


NOTEBOOK_CHAPTER = Chapter("The notebook", _notebook)

"""The twelve chapters in order. docs/chronicle-story.md has the plot, and what each one plants."""

from game.i18n.messages import tr
from game.ui.chronicle.story.beginning import BEGINNING
from game.ui.chronicle.story.end import END
from game.ui.chronicle.story.middle import MIDDLE
from game.ui.chronicle.story.tale import Tale

TALES = (*BEGINNING, *MIDDLE, *END)


def tale_of(number: int) -> Tale:
    return TALES[number - 1]


def chapter_heading(number: int) -> str:
    return tr("Chapter {number}: {title}", number=number, title=tr(tale_of(number).title))

"""What the screens of a chapter share: its rules, and its own words for the deed."""

from dataclasses import replace

from game.engine.midnight.chapters import Chapter, Novelty, chapter_numbered
from game.engine.mystery.premise import Premise, Staff
from game.i18n.messages import msg, tr
from game.table.mystery_words.words import MysteryWords
from game.table.names import Names
from game.ui.chronicle.story.excuses import EXCUSES
from game.ui.chronicle.story.tales import chapter_heading, tale_of
from game.ui.midnight.context import MidnightContext

SEQUEL = msg("The story goes on")


class ChapterWords(MysteryWords):
    def __init__(self, chapter: Chapter, premise: Premise, names: Names) -> None:
        super().__init__(premise, names.board, names.cast)
        self.chapter = chapter

    def title(self) -> str:
        return tr(tale_of(self.chapter.number).title)

    def opening(self) -> tuple[str, ...]:
        tale = tale_of(self.chapter.number)
        return tuple(tr(part, host=self.host) for part in (tale.telling, tale.puzzle, tale.challenge))

    @property
    def challenge(self) -> str:
        return tale_of(self.chapter.number).challenge

    def motive(self, staff: Staff) -> str:
        return EXCUSES[self.premise.misdeed][staff]

    @property
    def speaks_of_the_map(self) -> bool:
        return self.chapter.has(Novelty.MAP_CLUES)


class ChapterContext(MidnightContext):
    @property
    def chapter(self) -> Chapter:
        assert self.view.chapter is not None
        return chapter_numbered(self.view.chapter)

    @property
    def title(self) -> str:
        return tr("Chapter {number}", number=self.chapter.number)

    @property
    def billing(self) -> str:
        return chapter_heading(self.chapter.number)

    def reword(self) -> None:
        super().reword()
        self.sequel = self.sequel and replace(self.sequel, label=tr(SEQUEL))

    def word_the_mystery(self) -> MysteryWords:
        return ChapterWords(self.chapter, self.view.casebook.premise, self.names)

"""A Puzzler card."""

from enum import IntEnum

from game.engine.figure import Figure
from game.engine.value import Value


class Level(IntEnum):
    """How hard a guest's Puzzlers are. A Little One's is 0, so never test a level for truth."""

    LITTLE_ONE = 0
    CHILD = 1
    FAMILY = 2
    EXPERT = 3


READING_LEVELS = (Level.CHILD, Level.FAMILY, Level.EXPERT)
"""The levels of those who can read. A Little One is dealt pictures, and answers by pointing."""


class HandsOn(Value, frozen=True):
    """Which hands-on Puzzler this is, and the numbers from which it is laid out."""

    toy: str
    layout: tuple[int, ...]


class Puzzler(Value, frozen=True):
    """Both sides of one card.

    The first of `answers` is the one shown when the card turns. With `choices` the Puzzler is multiple
    choice, and any of them that is in `answers` is right. With `shuffle` they are dealt in a fresh order.
    `answer_figure` replaces `figure` when the card turns. `decoys` are believable wrong answers, for computer
    players to give. `photograph` names a family's picture, which is kept with its pack. `illustration` names
    one of the game's own scenes, to head a card that has no other picture.

    `spoken` is read aloud in place of the question, and tells all that any picture does, unless the card
    `needs_eyes` even so. One that is `spoilt_by_speech` is given away, or made unfair, by being read aloud.

    It is worded, judged and read aloud in its `language`. One that `adapts` an English Puzzler has its title.
    """

    title: str
    kind: str
    level: Level
    question: str
    answers: tuple[str, ...]
    hints: tuple[str, ...] = ()
    explanation: str = ""
    choices: tuple[str, ...] = ()
    exact_spelling: bool = False
    figure: Figure | None = None
    answer_figure: Figure | None = None
    hands_on: HandsOn | None = None
    shuffle: bool = False
    decoys: tuple[str, ...] = ()
    photograph: str = ""
    illustration: str = ""
    spoken: str = ""
    needs_eyes: bool = False
    spoilt_by_speech: bool = False
    language: str = "en"
    adapts: str = ""

    @property
    def right_choices(self) -> int:
        return sum(choice in self.answers for choice in self.choices)

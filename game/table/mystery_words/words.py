"""One mystery in the player's language."""

from collections.abc import Sequence

from game.engine.board import Board
from game.engine.mystery.clues import (
    Clue,
    FloorClue,
    Higher,
    IfThen,
    NextDoor,
    SameFloor,
    StaffStatement,
)
from game.engine.mystery.grid import GridMark, Heading, headings_of
from game.engine.mystery.premise import Difficulty, Premise, Solution, Staff
from game.engine.mystery.solver import Inference
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.storage.cast import Cast
from game.table.mystery_words.confessions import CONFESSIONS
from game.table.mystery_words.inferences import InferenceWords
from game.table.mystery_words.map_clues import MAP_CLUES
from game.table.mystery_words.marks import Mood, all_said, said
from game.table.mystery_words.naming import HeadingNames
from game.table.mystery_words.openings import AFFAIRS, CHALLENGES
from game.table.mystery_words.plain_clues import PLAIN_CLUES
from game.table.mystery_words.riddling_clues import RIDDLING_CLUES
from game.table.mystery_words.staff import VOICES
from game.table.mystery_words.statements import STATEMENTS

CLUE_WORDINGS = PLAIN_CLUES | RIDDLING_CLUES | MAP_CLUES | STATEMENTS


class MysteryWords(HeadingNames):
    """It is given only the premise, so it can let nothing slip."""

    def __init__(self, premise: Premise, board: Board, cast: Cast) -> None:
        super().__init__(premise, board)
        self.host = cast.host

    def title(self) -> str:
        return tr(AFFAIRS[self.premise.misdeed].title)

    def opening(self) -> tuple[str, ...]:
        """Paragraphs: what has happened, what is not known, and the host's challenge."""
        affair = AFFAIRS[self.premise.misdeed]
        # The premise picks the telling, so that it is the same whenever the game is opened.
        telling = affair.tellings[sum(self.premise.rooms) % len(affair.tellings)]
        return tuple(tr(paragraph, host=self.host) for paragraph in (telling, affair.puzzle, self.challenge))

    @property
    def challenge(self) -> str:
        """The last paragraph of the opening, as a message that is yet to be worded."""
        return CHALLENGES[list(AFFAIRS).index(self.premise.misdeed)]

    @property
    def speaks_of_the_map(self) -> bool:
        """Whether a clue may be about floors or neighbours."""
        return self.premise.difficulty is not Difficulty.EASY

    def ground_rules(self) -> tuple[str, ...]:
        """All that the clues take for granted, a sentence or two to a rule."""
        premise = self.premise
        rules = [
            tr(
                "When the deed was done, each suspect was alone in a room, with one object "
                "that nobody else had. Every clue is about that moment."
            ),
            tr("One suspect did it: the culprit. Find the culprit, and the culprit’s room and object."),
        ]
        if self.speaks_of_the_map and len(set(premise.floors)) > 1:
            rules.append(sentences(self._top_down(), tr("“Higher” means by one floor or more.")))
        if self.speaks_of_the_map and premise.neighbours:
            rules.append(self.neighbours())
        if premise.difficulty is Difficulty.HARD:
            rules.append(
                tr(
                    "The culprit always lies, even in writing. The other suspects tell the truth. "
                    "You might not hear from the culprit at all. Every other clue can be trusted."
                )
            )
        return tuple(rules)

    def clue(self, clue: Clue) -> str:
        """As it is found, with whatever must be known of the map or the rules to use it."""
        message = getattr(CLUE_WORDINGS[clue.form], clue.trace.value)
        gloss = self._gloss(clue)
        return sentences(self._filled(message, clue), gloss and f"({gloss})")

    def plainly(self, clue: Clue) -> str:
        """Its bare meaning. It leans on the ground rules."""
        return self._filled(CLUE_WORDINGS[clue.form].plain, clue)

    def mark(self, mark: GridMark) -> str:
        return said(self, mark)

    def look_at(self, inference: Inference, clues: Sequence[Clue], numbers: Sequence[int]) -> str:
        """The Assistant's first step. `clues` are those that the solver had, and `numbers` theirs on show."""
        return self._words(inference, clues).look_at(numbers)

    def notice(self, inference: Inference, clues: Sequence[Clue], numbers: Sequence[int]) -> str:
        """The Assistant's second step, which stops short of the mark."""
        return self._words(inference, clues).notice(numbers)

    def make(self, inference: Inference, clues: Sequence[Clue], numbers: Sequence[int]) -> str:
        """The Assistant's third step."""
        return self._words(inference, clues).make(numbers)

    def reason(self, inference: Inference, clues: Sequence[Clue]) -> str:
        """One step of the gathering."""
        return self._words(inference, clues).reason()

    def staff_name(self, staff: Staff) -> str:
        return tr(VOICES[staff].name)

    def introduction(self, staff: Staff) -> str:
        return tr(VOICES[staff].introduction)

    def protest(self, staff: Staff) -> str:
        """For a wrong accusation. It may be wrong only in its room or object, so this denies no more."""
        protests = VOICES[staff].protests
        return tr(protests[sum(self.premise.rooms) % len(protests)])

    def motive(self, staff: Staff) -> str:
        """As a message that is yet to be worded."""
        return CONFESSIONS[self.premise.misdeed][staff]

    def confession(self, solution: Solution) -> str:
        fields = self._solution_fields(solution)
        motive = self.motive(solution.suspect)
        return sentences(tr(VOICES[solution.suspect].admission, **fields), tr(motive, **fields))

    def gloat(self, solution: Solution) -> str:
        """The culprit's, when the table has lost."""
        fields = self._solution_fields(solution)
        motive = self.motive(solution.suspect)
        return sentences(tr(VOICES[solution.suspect].gloat, **fields), tr(motive, **fields))

    def verdict(self, solution: Solution) -> str:
        return tr("It was {suspect}, in {room}, with {object}.", **self._solution_fields(solution))

    def _words(self, inference: Inference, clues: Sequence[Clue]) -> InferenceWords:
        return InferenceWords(self, inference, clues, self.plainly)

    def _solution_fields(self, solution: Solution) -> dict[str, str]:
        return self._fields(headings_of(self.premise, solution))

    def _fields(self, about: Sequence[Heading]) -> dict[str, str]:
        return self.fields(about) | {"host": self.host}

    def _filled(self, message: str, clue: Clue) -> str:
        floor = {"floor": self.floor(clue.floor)} if isinstance(clue, FloorClue) else {}
        return tr(message, **self._fields(clue.about), **floor)

    def _top_down(self) -> str:
        return sentences(tr("Here are the floors, highest first."), self.floor_plan())

    def _gloss(self, clue: Clue) -> str:
        match clue:
            case FloorClue():
                marks = (mark for way in clue.ways(self.premise) for mark in way)
                return all_said(self, marks, Mood.CONCLUSION)
            case Higher():
                return self._top_down()
            case SameFloor():
                return sentences(self.floor_plan(least_rooms=2), tr("No other rooms share a floor."))
            case NextDoor():
                return self.neighbours()
            case IfThen():
                return tr(
                    "Perhaps {suspect} was somewhere else. Then {suspect2} may or may not have had {object}.",
                    **self.fields(clue.about),
                )
            case StaffStatement():
                return tr(
                    "If {suspect} is innocent, that is true. If {suspect} is the culprit, it is a lie.",
                    **self.fields(clue.about[:1]),
                )
        return ""

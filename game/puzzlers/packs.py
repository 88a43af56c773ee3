"""Packs of written Puzzlers: what one is once it is read, and what its Puzzlers must keep to.

A fault is a clause that can stand alone, such as "it has no answer". A mistake is a place with its faults.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.engine.figure import HEIGHT
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.photographs import PhotographError, check_photograph, photograph_in
from game.text_files.plain_text import quoted

MOST_MEGABYTES = 50
MOST_HINTS = 3
LONGEST = {"title": 32, "question": 260, "hint": 90, "explanation": 170, "answer": 80, "choice": 80}
LONGEST_SPOKEN = 900
FEWEST_CHOICES, MOST_CHOICES = 2, 6
SHORT_CHOICE = 24
LEVEL_NAMES = {
    Level.LITTLE_ONE: msg("Little One"),
    Level.CHILD: msg("Child"),
    Level.FAMILY: msg("Family"),
    Level.EXPERT: msg("Expert"),
}
_MOST_LINE_BREAKS = 4
_MOST_ANSWERS = 20
_LONGEST_CAPTION = 150
"""The question under a figure of full height. Each pixel that the figure gives up is worth a character."""
_TOO_LONG = {
    "title": msg("the title {text} has {length} characters, and the card holds {most}"),
    "question": msg("the question {text} has {length} characters, and the card holds {most}"),
    "hint": msg("the Hint {text} has {length} characters, and the card holds {most}"),
    "explanation": msg("the explanation {text} has {length} characters, and the card holds {most}"),
    "answer": msg("the answer {text} has {length} characters, and the card holds {most}"),
    "choice": msg("the choice {text} has {length} characters, and the card holds {most}"),
}


class PackError(Exception):
    """Packs cannot be read. The message has a line for each mistake: the file, the Puzzler and the cause."""


@dataclass(frozen=True)
class Pack:
    """The Puzzlers that can be played, and a sentence for each mistake, with its place in the file."""

    name: str
    puzzlers: tuple[Puzzler, ...]
    mistakes: tuple[str, ...]
    places: tuple[str, ...] = field(default=(), compare=False)
    """Where each Puzzler stands in the file, as a mistake would name it."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What the family should know, though it is no mistake."""
    doubts: tuple[str, ...] = ()
    """Those of the mistakes that the family can settle, by saying what the columns mean."""
    suggests: bool = field(default=False, compare=False)
    """Whether a column has a use that waits for the family to confirm it."""
    columns: tuple[str, ...] = field(default=(), compare=False)
    """A line for each column of a sheet, which says what it was taken for."""
    photographs: tuple[str, ...] = field(default=(), compare=False)
    """All that it names, whether or not they are to be had."""


def mistake_at(place: str, fault: str) -> str:
    # Translators: such as “Row 3: it has no answer.” The place may also be a file's name.
    return tr("{place}: {fault}.", place=place, fault=fault)


def in_a_row(choices: Sequence[str]) -> bool:
    """Whether the card sets them side by side. Others need a grid."""
    return max(map(len, choices), default=0) <= (SHORT_CHOICE if len(choices) <= 4 else 6)


def size_faults(puzzler: Puzzler) -> Iterator[str]:
    texts = {
        "title": (puzzler.title,),
        "question": (puzzler.question,),
        "hint": puzzler.hints,
        "explanation": (puzzler.explanation,),
        "answer": puzzler.answers + puzzler.decoys,
        "choice": puzzler.choices,
    }
    for part, most in LONGEST.items():
        for text in texts[part][:_MOST_ANSWERS]:
            if len(text) > most:
                yield tr(_TOO_LONG[part], text=quoted(text), length=len(text), most=most)
    if (length := len(puzzler.spoken)) > LONGEST_SPOKEN:
        yield tr(
            "its spoken form has {length} characters, and may have {most}", length=length, most=LONGEST_SPOKEN
        )
    if (count := puzzler.question.count("\n")) > _MOST_LINE_BREAKS:
        yield tr(
            "the question has {count} line breaks, and the card holds {most}",
            count=count,
            most=_MOST_LINE_BREAKS,
        )
    if (count := len(puzzler.hints)) > MOST_HINTS:
        yield tr("it has {count} Hints, and the card holds {most}", count=count, most=MOST_HINTS)
    if (count := len(puzzler.answers)) > _MOST_ANSWERS:
        yield tr("it has {count} answers, and the card holds {most}", count=count, most=_MOST_ANSWERS)


def choice_faults(puzzler: Puzzler) -> Iterator[str]:
    """What would keep its choices from being played."""
    choices = puzzler.choices
    if not choices:
        return
    if not FEWEST_CHOICES <= len(choices) <= MOST_CHOICES:
        yield tr_n(
            "it has {count} choice, and needs {fewest} to {most}",
            "it has {count} choices, and needs {fewest} to {most}",
            len(choices),
            fewest=FEWEST_CHOICES,
            most=MOST_CHOICES,
        )
    if len({choice.casefold() for choice in choices}) < len(choices):
        yield tr("it offers the same choice twice")
    elif not (right := set(choices) & set(puzzler.answers)):
        yield tr("none of its choices is among its answers")
    elif len(right) == len(choices) > 1:
        yield tr("all of its choices are right, so there is nothing to solve")


def photograph_faults(puzzler: Puzzler, folder: Path) -> Iterator[str]:
    if puzzler.photograph:
        try:
            check_photograph(photograph_in(folder, puzzler.photograph))
        except PhotographError as error:
            yield str(error)


def figure_faults(puzzler: Puzzler) -> Iterator[str]:
    if puzzler.photograph and (puzzler.figure or puzzler.answer_figure):
        yield tr("it has a photograph and a figure, and the card holds only one of them")
    if figure := puzzler.figure:
        question, most = puzzler.question, _LONGEST_CAPTION + round(HEIGHT - figure.height)
        if most < len(question) <= LONGEST["question"]:
            yield tr(_TOO_LONG["question"], text=quoted(question), length=len(question), most=most)
        if not in_a_row(puzzler.choices):
            yield tr("under a figure, its choices must be few and short enough to stand in one row")
        for part in figure.pictured:
            if part.choice not in puzzler.choices:
                yield tr(
                    "its figure shows the choice {choice}, which it does not offer",
                    choice=quoted(part.choice),
                )


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise PackError(
            mistake_at(str(folder), tr("cannot be read ({reason})", reason=error.strerror))
        ) from error

"""A mark on the grid, as a sentence."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from game.engine.mystery.clues import D, O, R, S
from game.engine.mystery.grid import GridMark, Heading, Sort
from game.i18n.grammar import OR, listed, sentences
from game.i18n.messages import msg, tr, tr_in
from game.table.mystery_words.naming import HeadingNames


class Mood(Enum):
    """What part a mark plays in an argument."""

    FACT = auto()
    CONCLUSION = auto()
    CONSEQUENCE = auto()
    OBJECTION = auto()


# For each block of the grid, a tick and a cross in each mood.
_SENTENCES = {
    (S, R): (
        (msg("{suspect:cap} was in {room}."), msg("{suspect:cap} was not in {room}.")),
        (msg("So {suspect} was in {room}."), msg("So {suspect} was not in {room}.")),
        (msg("Then {suspect} was in {room}."), msg("Then {suspect} was not in {room}.")),
        (msg("But {suspect} was in {room}!"), msg("But {suspect} was not in {room}!")),
    ),
    (S, O): (
        (msg("{suspect:cap} had {object}."), msg("{suspect:cap} did not have {object}.")),
        (msg("So {suspect} had {object}."), msg("So {suspect} did not have {object}.")),
        (msg("Then {suspect} had {object}."), msg("Then {suspect} did not have {object}.")),
        (msg("But {suspect} had {object}!"), msg("But {suspect} did not have {object}!")),
    ),
    (R, O): (
        (msg("{object:cap} was in {room}."), msg("{object:cap} was not in {room}.")),
        (msg("So {object} was in {room}."), msg("So {object} was not in {room}.")),
        (msg("Then {object} was in {room}."), msg("Then {object} was not in {room}.")),
        (msg("But {object} was in {room}!"), msg("But {object} was not in {room}!")),
    ),
    (S, D): (
        (msg("{suspect:cap} did it."), msg("{suspect:cap} did not do it.")),
        (msg("So {suspect} did it."), msg("So {suspect} did not do it.")),
        (msg("Then {suspect} did it."), msg("Then {suspect} did not do it.")),
        (msg("But {suspect} did it!"), msg("But {suspect} did not do it!")),
    ),
    (R, D): (
        (msg("The deed was done in {room}."), msg("The deed was not done in {room}.")),
        (msg("So the deed was done in {room}."), msg("So the deed was not done in {room}.")),
        (msg("Then the deed was done in {room}."), msg("Then the deed was not done in {room}.")),
        (msg("But the deed was done in {room}!"), msg("But the deed was not done in {room}!")),
    ),
    (O, D): (
        (msg("The culprit had {object}."), msg("The culprit did not have {object}.")),
        (msg("So the culprit had {object}."), msg("So the culprit did not have {object}.")),
        (msg("Then the culprit had {object}."), msg("Then the culprit did not have {object}.")),
        (msg("But the culprit had {object}!"), msg("But the culprit did not have {object}!")),
    ),
}
_SUPPOSITIONS = {
    (S, R): msg("Suppose that {suspect} was in {room}."),
    (S, O): msg("Suppose that {suspect} had {object}."),
    (R, O): msg("Suppose that {object} was in {room}."),
    (S, D): msg("Suppose that {suspect} did it."),
    (R, D): msg("Suppose that the deed was done in {room}."),
    (O, D): msg("Suppose that the culprit had {object}."),
}
_SEQUELS = {
    (S, R): msg("It follows that {suspect} was in {room}."),
    (S, O): msg("It follows that {suspect} had {object}."),
    (R, O): msg("It follows that {object} was in {room}."),
}


def said(names: HeadingNames, mark: GridMark, mood: Mood = Mood.FACT) -> str:
    return all_said(names, (mark,), mood)


def all_said(names: HeadingNames, marks: Iterable[GridMark], mood: Mood = Mood.FACT) -> str:
    """Like marks along a line share a sentence, with “or”. Only the first sentence is in the mood."""
    lines: dict[tuple[Heading, Sort, bool], list[GridMark]] = {}
    for mark in marks:
        subject, other = _subject_first(mark)
        lines.setdefault((subject, other.sort, mark.yes), []).append(mark)
    told: list[str] = []
    for (_, sort, yes), line in lines.items():
        block = _SENTENCES[line[0].cell.first.sort, line[0].cell.second.sort]
        message = block[0 if told else list(Mood).index(mood)][not yes]
        fields = names.fields(_subject_first(line[0]))
        if len(line) > 1:
            others = (names.noun(_subject_first(one)[1]) for one in line)
            fields[sort.value] = listed(others, OR if yes else _nor())
        told.append(tr(message, **fields))
    return sentences(*told)


def _nor() -> str:
    """What joins crosses, with its fields left for `listed` to fill."""
    # Translators: as in “The cook was not in the Library or the Crypt.”
    return tr_in("after “not”", "{others} or {last}", others="{others}", last="{last}")


def _subject_first(mark: GridMark) -> tuple[Heading, Heading]:
    first, second = mark.cell.first, mark.cell.second
    return (first, second) if first.sort is S else (second, first)


def supposed(names: HeadingNames, mark: GridMark) -> str:
    """That the mark's cell is ticked."""
    first, second = mark.cell.first, mark.cell.second
    return tr(_SUPPOSITIONS[first.sort, second.sort], **names.fields((first, second)))


def followed(names: HeadingNames, ticks: Sequence[GridMark]) -> str:
    """Ticks that the grid's own logic gives, none of them against the deed."""
    if not ticks:
        return ""
    first, second = ticks[0].cell.first, ticks[0].cell.second
    opening = tr(_SEQUELS[first.sort, second.sort], **names.fields((first, second)))
    return sentences(opening, all_said(names, ticks[1:]))

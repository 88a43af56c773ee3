"""From one row to its Puzzler, once it is known what the columns mean."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import msg, tr
from game.puzzlers.packs import LONGEST, choice_faults, photograph_faults, size_faults
from game.puzzlers.plain_words import words
from game.puzzlers.sheets.cells import cell_fault
from game.puzzlers.sheets.choices import (
    YES_OR_NO,
    ChoiceReader,
    Offered,
    pointed_at,
    right_places,
    setting,
    true_and_false,
    unlabelled,
)
from game.puzzlers.sheets.columns import POINTERS, ColumnRole, Meaning
from game.puzzlers.sheets.grid import Row
from game.puzzlers.sheets.markup import picture_in, pieces_of, with_a_gap, without_markup
from game.puzzlers.sheets.sections import Section
from game.text_files.plain_text import one_line, quoted, tidy_lines

HOME_MADE = "home-made"
# not a message
_LEVEL_WORDS = {
    Level.LITTLE_ONE: "knirps knirpse peque peques poussin poussins",
    Level.CHILD: "child children kid kids easy 1 kind kinder leicht einfach niño niños niña júnior fácil "
    "enfant enfants facile",
    Level.FAMILY: "family medium normal 2 familie mittel familia familiar medio media famille moyen",
    Level.EXPERT: "expert experts hard difficult 3 experte experten profi profis schwer schwierig "
    "experto difícil difficile",
}
_LITTLE_ONE = dict.fromkeys(("little one", "little ones"), Level.LITTLE_ONE)  # not a message
LEVELS = {word: level for level, some in _LEVEL_WORDS.items() for word in words(some)}
LEVELS |= _LITTLE_ONE | {"": Level.FAMILY}
_SETTINGS = (ColumnRole.LEVEL, ColumnRole.EXACT_SPELLING, ColumnRole.QUESTION_TYPE, ColumnRole.MARK)
_ASTRAY = {
    ColumnRole.ANSWER: msg("its answer {key} is none of its choices"),
    ColumnRole.LETTER: msg("its answer {key} is not the letter of one of its choices, as in the other rows"),
    **dict.fromkeys(
        (ColumnRole.NUMBER, ColumnRole.FROM_ZERO),
        msg("its answer {key} is not the number of one of its choices, as in the other rows"),
    ),
}
_TO_BE_TYPED = re.compile("(?i)fill|blank|short|typ")

_Answers = tuple[tuple[str, ...], Offered]
"""What is right, and what is offered."""


class _RowError(Exception):
    """The message is a fault."""


def _spelt_out(key: str, offered: Offered) -> frozenset[int]:
    """Among letters or numbers, a key such as “True” can only be the choice itself. “2” could be a place."""
    could_point = any(pointed_at(role, key) for role in POINTERS)
    return frozenset() if could_point else right_places(ColumnRole.ANSWER, key, offered)


class RowReader:
    """Reads the rows of one section. A pack's photographs lie in its `folder`."""

    def __init__(self, section: Section, meaning: Meaning, folder: Path) -> None:
        self._folder = folder
        self._columns = {role: meaning.columns(role) for role in ColumnRole}
        self._roles = meaning.roles
        self._key = next(
            (role for role in (*POINTERS, ColumnRole.MARK) if self._columns[role]), ColumnRole.ANSWER
        )
        self._lists = {one.column for one in section.named if one.place is None and one.plain}
        self._numbered = {one.column for one in section.named if one.place is not None}
        self._choices, self._wrong = (
            ChoiceReader(section.rows, self._columns[role], self._lists.intersection(self._columns[role]))
            for role in (ColumnRole.CHOICE, ColumnRole.WRONG)
        )
        # Under plain headings, True or False was always typed, and still is.
        open_rows = () if meaning.plain else (row for row in section.rows if not any(self._choices(row)))
        self._pair = true_and_false([said for row in open_rows if (said := self._text(row, self._key))])

    def is_blank(self, row: Row) -> bool:
        """A level may have been filled in ahead, all the way down."""
        cells = (row.cell(at) for at, role in self._roles.items() if role not in _SETTINGS)
        return not any(one_line(cell.replace("|", "")) for cell in cells)

    def loses_its_explanation(self, row: Row) -> bool:
        """Other sites allow long ones, and the card is good without."""
        return len(self._text(row, ColumnRole.EXPLANATION)) > LONGEST["explanation"]

    def puzzler(self, row: Row) -> Puzzler | str:
        """The Puzzler, or all that is wrong with the row."""
        spoilt = (row.cell_faults.get(at) or cell_fault(row, at, role) for at, role in self._roles.items())
        if faults := "; ".join(filter(None, spoilt)):
            return faults
        asked = self._cell(row, ColumnRole.QUESTION)
        question, gap = with_a_gap(tidy_lines(without_markup(asked)))
        try:
            answers, choices = ((one_line(gap),), ()) if gap else self._answers(row)
        except _RowError as error:
            return str(error)
        wrong = tuple(filter(None, self._wrong(row))) if answers and not choices else ()
        if self._pair and not (wrong or choices):
            answers, choices = self._true_or_false(answers)
        puzzler = Puzzler(
            title=self._text(row, ColumnRole.TITLE) or tr("Close to Home"),
            kind=HOME_MADE,
            level=LEVELS.get(setting(self._cell(row, ColumnRole.LEVEL)), Level.FAMILY),
            question=question,
            answers=answers,
            hints=tuple(self._parts(row, ColumnRole.HINT)),
            explanation="" if self.loses_its_explanation(row) else self._text(row, ColumnRole.EXPLANATION),
            choices=(answers[0], *wrong) if wrong else choices,
            exact_spelling=YES_OR_NO.get(setting(self._cell(row, ColumnRole.EXACT_SPELLING)), False),
            shuffle=bool(wrong),
            photograph=one_line(self._cell(row, ColumnRole.PHOTOGRAPH)) or picture_in(asked),
        )
        if wrong and not set(map(str.casefold, wrong)).isdisjoint(map(str.casefold, answers)):
            return tr("one of its wrong answers is also given as right")
        gaps = list(self._gaps(row, puzzler))
        unplayable = choice_faults(puzzler) if answers else ()
        return (
            "; ".join((*gaps, *size_faults(puzzler), *unplayable, *photograph_faults(puzzler, self._folder)))
            or puzzler
        )

    def _cell(self, row: Row, role: ColumnRole) -> str:
        return row.cell(columns[0]) if (columns := self._columns[role]) else ""

    def _text(self, row: Row, role: ColumnRole) -> str:
        return one_line(without_markup(cell)) if (cell := self._cell(row, role)) else ""

    def _parts(self, row: Row, role: ColumnRole) -> Iterator[str]:
        for column in self._columns[role]:
            cell = row.cell(column)
            splits = role is ColumnRole.ANSWER or column not in self._numbered
            yield from filter(None, map(one_line, pieces_of(cell) if splits else [without_markup(cell)]))

    def _answers(self, row: Row) -> _Answers:
        offered = self._choices(row)
        keys = [one_line(without_markup(row.cell(column))) for column in self._columns[self._key]]
        if not any(offered):
            return self._typed(row, keys), ()
        if not any(keys) and _TO_BE_TYPED.search(self._cell(row, ColumnRole.QUESTION_TYPE)):
            return tuple(dict.fromkeys(filter(None, offered))), ()
        places = self._right_places(row, keys, offered)
        as_offered = {choice.casefold(): choice for choice in offered}
        written = [as_offered.get(text.casefold(), text) for text in self._parts(row, ColumnRole.ANSWER)]
        if self._key is ColumnRole.ANSWER and places == {
            at for at, choice in enumerate(offered) if choice in written
        }:
            return tuple(dict.fromkeys(written)), tuple(filter(None, offered))
        offered = unlabelled(offered)
        answers, choices = tuple(offered[at] for at in sorted(places)), tuple(filter(None, offered))
        return answers, choices * (len(choices) > 1 or not answers)

    def _typed(self, row: Row, keys: list[str]) -> tuple[str, ...]:
        """A row with no choices may stand among those that have them, but its key must then be no pointer."""
        if self._key is ColumnRole.MARK:
            return ()
        for key in keys if self._key in POINTERS else ():
            if pointed_at(self._key, key) or (key.isdecimal() and self._key is not ColumnRole.LETTER):
                raise _RowError(tr("its answer {key} points to a choice, but it has none", key=quoted(key)))
        return tuple(dict.fromkeys(self._parts(row, self._key)))

    def _right_places(self, row: Row, keys: list[str], offered: Offered) -> frozenset[int]:
        if self._key is ColumnRole.MARK:
            marked = zip(keys, offered, strict=False)
            return frozenset(
                at for at, (key, choice) in enumerate(marked) if choice and YES_OR_NO.get(setting(key))
            )
        if self._key in POINTERS and self._choices.may_be_miscut(row):
            raise _RowError(tr("it has more commas in its choices than other rows; put | between them"))
        found = {
            key: right_places(self._key, key, offered) or _spelt_out(key, offered) for key in keys if key
        }
        astray = [key for key, places in found.items() if not places]
        if astray and (self._key in POINTERS or len(astray) == len(found)):
            raise _RowError(tr(_ASTRAY[self._key], key=quoted(astray[0])))
        return frozenset().union(*found.values())

    def _true_or_false(self, answers: tuple[str, ...]) -> _Answers:
        """The pair is offered in the answer's own style of letters. T stands for True."""
        said = answers[0] if len(answers) == 1 else ""
        styled = (
            str if len(said) < 2 else str.upper if said.isupper() else str.lower if said.islower() else str
        )
        pair = tuple(map(styled, self._pair))
        right = tuple(word for word in pair if said.casefold() in (word.casefold(), word[0].casefold()))
        return (right, pair) if right else (answers, ())

    def _gaps(self, row: Row, puzzler: Puzzler) -> Iterator[str]:
        if not puzzler.question:
            yield tr("it has no question") if puzzler.answers else tr("it has no question and no answer")
        elif not puzzler.answers:
            yield tr("it has no answer")
        if setting(self._cell(row, ColumnRole.LEVEL)) not in LEVELS:
            # Translators: the game reads these levels in English, German, Spanish and French.
            yield tr(
                "its level is {text}, but must be Little One, Child, Family or Expert",
                text=quoted(self._text(row, ColumnRole.LEVEL)),
            )
        if setting(self._cell(row, ColumnRole.EXACT_SPELLING)) not in YES_OR_NO:
            # Translators: keep the heading “exact spelling” in English.
            yield tr(
                "exact spelling is {text}, but must be yes or no",
                text=quoted(self._text(row, ColumnRole.EXACT_SPELLING)),
            )

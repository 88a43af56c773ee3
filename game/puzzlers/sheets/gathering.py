"""From a file's sheets to its pack: the good rows kept, the bad ones named, and no column dropped unsaid."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from game.engine.puzzler import Puzzler
from game.i18n.grammar import listed
from game.i18n.messages import tr, tr_n
from game.puzzlers.packs import LONGEST, Pack, mistake_at
from game.puzzlers.photographs import photographs_folder
from game.puzzlers.progress import OnProgress, unwatched
from game.puzzlers.sheets.columns import ROLE_NAMES, ColumnRole, Confirmations, Meaning
from game.puzzlers.sheets.delimited import ShiftFinder
from game.puzzlers.sheets.grid import Row, Sheet, SheetError, column_name
from game.puzzlers.sheets.headings import resembles_ours
from game.puzzlers.sheets.inference import meaning_of
from game.puzzlers.sheets.markup import picture_in
from game.puzzlers.sheets.rows import RowReader
from game.puzzlers.sheets.sections import Section, sections_in
from game.text_files.plain_text import one_line, quoted

_MOST_NAMED = 12


class Interpretation(NamedTuple):
    """A section, and what its columns are taken for."""

    section: Section
    meaning: Meaning
    confirmed: bool


def interpret(sheets: Sequence[Sheet], confirmations: Confirmations) -> list[Interpretation]:
    """Raises SheetError if there is nothing like a quiz in them."""
    sections = sections_in(sheets)
    beside_headed = any(section.certain for section in sections)
    found = []
    for section in sections:
        if confirmed := confirmations.get(section.key):
            section = section.headed(confirmed.headed)
        meaning = meaning_of(section, confirmed)
        if beside_headed and not (section.certain or confirmed):
            meaning = Meaning(meaning.roles, tr("this worksheet was left out, as it has no headings"))
        found.append(Interpretation(section, meaning, bool(confirmed)))
    return found


def cards_in(section: Section, meaning: Meaning, folder: Path) -> Iterator[tuple[Row, Puzzler | str]]:
    """Each row that is not blank, and its Puzzler or what is wrong there. A doubt is not looked at."""
    reader, shifts = RowReader(section, meaning, folder), ShiftFinder(section, meaning)
    for row in section.rows if meaning.roles else ():
        if fault := row.fault or shifts.fault(row):
            yield row, fault
        elif not reader.is_blank(row):
            yield row, reader.puzzler(row)


class _Place(NamedTuple):
    """The worksheet is named only where there are several."""

    row: int
    sheet: str | None

    def worded(self) -> str:
        if self.sheet is None:
            return tr("Row {row}", row=self.row)
        return tr("Row {row} of {sheet}", row=self.row, sheet=quoted(self.sheet))

    def says(self, fault: str) -> str:
        return mistake_at(self.worded(), fault)


class RowOutcome(NamedTuple):
    """A row's place, such as “Row 3”, and its Puzzler or what is wrong there."""

    place: str
    found: Puzzler | str


def first_outcomes(section: Section, meaning: Meaning, folder: Path, most: int) -> list[RowOutcome]:
    outcomes, first_asked = [], dict[tuple[str, ...], _Place]()
    for row, found in islice(cards_in(section, meaning, folder), 0 if meaning.refused else most):
        place = _Place(row.number, None)
        outcomes.append(RowOutcome(place.worded(), _unless_repeated(found, place, first_asked)))
    return outcomes


def pack_of(
    file: Path, sheets: Sequence[Sheet], confirmations: Confirmations, on_progress: OnProgress = unwatched
) -> Pack:
    """Raises SheetError if there is no quiz in them, or nothing under its headings."""
    puzzlers, mistakes, doubts, notes = [], [], [], list[str]()
    first_asked: dict[tuple[str, ...], _Place] = {}
    columns, photographs = list[str](), dict[str, None]()
    interpretations, folder = interpret(sheets, confirmations), photographs_folder(file)
    rows, done = sum(len(one.section.rows) for one in interpretations), count()
    for section, meaning, confirmed in interpretations:
        name = section.sheet.name if len(sheets) > 1 else None
        top = _Place(section.top.number, name)
        if meaning.doubt and section.rows:
            doubts.append(top.says(meaning.doubt))
            continue
        above = tr("it is above the headings; move it below row {row}", row=top.row)
        mistakes += [_Place(row.number, name).says(above) for row in section.strays]
        astray = {} if confirmed else _columns_astray(section, meaning)
        mistakes += map(top.says, astray.values())
        notes += map(top.says, _notes(section, meaning, set(astray), confirmed=confirmed))
        columns += _columns_taken(section, meaning, name)
        for row, found in cards_in(section, meaning, folder):
            on_progress(next(done) / rows)
            place = _Place(row.number, name)
            if isinstance(found := _unless_repeated(found, place, first_asked), str):
                mistakes.append(place.says(found))
                photographs[_photograph_named(row, meaning)] = None
            else:
                puzzlers.append(found)
                photographs[found.photograph] = None
    if not (puzzlers or mistakes or doubts):
        raise SheetError(tr("it has no Puzzlers; write one in each row under the headings"))
    read = {section.sheet.name for section, _, _ in interpretations}
    notes += [
        tr(
            "The worksheet {sheet} was passed over, as it seems to hold no Puzzlers.",
            sheet=quoted(sheet.name),
        )
        for sheet in sheets
        if sheet.name not in read
    ]
    places = tuple(place.worded() for place in first_asked.values())
    return Pack(
        file.stem,
        tuple(puzzlers),
        (*doubts, *mistakes),
        places,
        tuple(notes),
        tuple(doubts),
        suggests=any(one.meaning.suggested for one in interpretations),
        columns=tuple(columns),
        photographs=tuple(filter(None, photographs)),
    )


def _unless_repeated(
    found: Puzzler | str, place: _Place, first_asked: dict[tuple[str, ...], _Place]
) -> Puzzler | str:
    if isinstance(found, str) or (first := first_asked.setdefault(_wording(found), place)) is place:
        return found
    return _asked_before(first)


def _photograph_named(row: Row, meaning: Meaning) -> str:
    """A faulty row may lack only that."""
    named = (one_line(row.cell(at)) for at in meaning.columns(ColumnRole.PHOTOGRAPH))
    asked = (picture_in(row.cell(at)) for at in meaning.columns(ColumnRole.QUESTION))
    return next(named, "") or next(asked, "")


def _columns_taken(section: Section, meaning: Meaning, sheet: str | None) -> Iterator[str]:
    for at in sorted({*section.filled, *meaning.roles}):
        column, role = _column(section, at), tr(ROLE_NAMES[meaning.role_of(at)])
        if sheet is None:
            yield tr("Column {column}: {role}", column=column, role=role)
        else:
            yield tr("Column {column} of {sheet}: {role}", column=column, sheet=quoted(sheet), role=role)


def _asked_before(first: _Place) -> str:
    if first.sheet is None:
        return tr("it asks the same question as row {row}", row=first.row)
    return tr("it asks the same question as row {row} of {sheet}", row=first.row, sheet=quoted(first.sheet))


def _unused(section: Section, meaning: Meaning) -> list[int]:
    """The columns whose text is on no card. Rows may be numbered in the margin."""
    question = min(meaning.columns(ColumnRole.QUESTION), default=0)

    def is_margin(column: int) -> bool:
        numbers = (text.strip(" .").isdigit() for text in section.texts(column))
        return column < question and not section.heading(column) and all(numbers)

    unused = (at for at in section.filled if at not in meaning.roles and not is_margin(at))
    return [at for at in unused if any(map(one_line, section.texts(at)))]


def _columns_astray(section: Section, meaning: Meaning) -> dict[int, str]:
    """The faults of those that seem meant for the game, in a sheet that was written for it."""
    faults = {}
    for column in _unused(section, meaning) if meaning.plain else ():
        if not (heading := section.heading(column)):
            # Translators: the game reads these headings in English, German, Spanish and French.
            faults[column] = tr(
                "column {column} was left out, as it has no heading; "
                "head it Answer, Hint, Level, Explanation or, if it is not for the game, Notes",
                column=column_name(column),
            )
        elif resembles_ours(heading) and column not in meaning.suggested:
            # Translators: the game reads these headings in English, German, Spanish and French.
            faults[column] = tr(
                "column {column} was left out, as its heading {heading} is unknown or repeated; "
                "head it Answer, Hint, Level, Explanation or, if it is not for the game, Notes",
                column=column_name(column),
                heading=quoted(heading),
            )
    return faults


def _notes(section: Section, meaning: Meaning, named: set[int], *, confirmed: bool) -> Iterator[str]:
    """What was decided for the family. They need no telling of what they decided themselves."""
    if not (confirmed or section.headings):
        roles = (
            tr("{column}: {role}", column=column_name(column), role=tr(ROLE_NAMES[role]))
            for column, role in sorted(meaning.roles.items())
        )
        yield tr("there are no headings, so the columns were taken to be {roles}", roles=listed(roles))
    for column, role in meaning.suggested.items():
        yield tr(
            "column {column} could be used as “{role}”, once you say so in the pack’s preview",
            column=_column(section, column),
            role=tr(ROLE_NAMES[role]),
        )
    unused = (
        []
        if confirmed
        else [at for at in _unused(section, meaning) if at not in {*named, *meaning.suggested}]
    )
    if unused:
        yield tr_n(
            "column {columns} is not used",
            "columns {columns} are not used",
            len(unused),
            columns=listed(
                _column(section, at) if len(unused) <= _MOST_NAMED else column_name(at) for at in unused
            ),
        )
    if meaning.columns(ColumnRole.EXPLANATION) and (
        long := sum(map(RowReader(section, meaning, Path()).loses_its_explanation, section.rows))
    ):
        yield tr_n(
            "{count} explanation was left off its card, which holds {most} characters",
            "{count} explanations were left off their cards, which hold {most} characters",
            long,
            most=LONGEST["explanation"],
        )


def _column(section: Section, column: int) -> str:
    if heading := section.heading(column):
        # Translators: a column of a spreadsheet, as in: C (“Notes”).
        return tr("{letter} ({heading})", letter=column_name(column), heading=quoted(heading))
    return column_name(column)


def _wording(puzzler: Puzzler) -> tuple[str, ...]:
    """Signs count, for 2+2 is not 2×2. So do choices and photographs: many may ask who this is."""
    question = " ".join(puzzler.question.casefold().replace("’", "'").split())
    return question.rstrip("?. "), puzzler.photograph, *sorted(puzzler.choices)

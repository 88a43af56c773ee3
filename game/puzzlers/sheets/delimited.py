"""Text with commas, semicolons or tabs between its cells, and the slips of those who type it in an editor.

The csv module is not used: after a stray quote it either swallows the rows that follow or gives up.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from game.i18n.messages import msg, tr
from game.puzzlers.progress import OnProgress, unwatched
from game.puzzlers.sheets import grid
from game.puzzlers.sheets.columns import KEYS, ColumnRole, Meaning
from game.puzzlers.sheets.grid import Row, Sheet
from game.puzzlers.sheets.headings import heads_a_quiz, looks_like_headings
from game.puzzlers.sheets.sections import MOST_ROWS_ABOVE, Section

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_UNCLOSED = msg(
    'a quote (") opens a cell and is not closed; close it, and type any quote inside the cell twice'
)
_SHIFTED = {
    ",": msg('a comma too many seems to have shifted its cells; put quotes (") around text with a comma'),
    ";": msg(
        'a semicolon too many seems to have shifted its cells; put quotes (") around text with a semicolon'
    ),
    "\t": msg('a tab too many seems to have shifted its cells; put quotes (") around text with a tab'),
}
_SHIFTED_BY_A_SIGN = msg(
    'a {sign} too many seems to have shifted its cells; put quotes (") around text with a {sign}'
)
_SENTENCE_ENDS = ("?", "!", ".", ":")
_SAMPLE = 100_000
# Anki begins its exports with such lines.
_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)\n"
)
_SEPARATOR_NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}


def read_delimited(text: str, on_progress: OnProgress = unwatched) -> Sheet:
    separators = _SEPARATORS
    if declared := _DECLARED.match(text):
        # Excel shows no row for this line.
        text, separators = text[declared.end() :], declared[1] + separators
    directives, start = {}, 0
    while found := _DIRECTIVE.match(text, start):
        directives[found[1]], start = found[2], found.end()
    text = "\n" * text.count("\n", 0, start) + text[start:]
    if named := directives.get("separator"):
        separators = _SEPARATOR_NAMES.get(named.strip().lower(), named[0])
    if (lines := text.count("\n")) > grid.LAST_ROW or _rough_row_count(text) > grid.MOST_ROWS:
        raise grid.too_long()
    separator = max(separators, key=lambda separator: _promise(text[:_SAMPLE], separator))
    rows = []
    for row in _rows(text, separator):
        rows.append(row)
        on_progress(row.number / (lines + 1))
        if len(rows) > grid.MOST_ROWS:
            raise grid.too_long()
        if len(row.cells) > grid.LAST_COLUMN or any(row.cells[grid.MOST_COLUMNS :]):
            raise grid.too_wide()
    if directives and rows:
        rows.insert(0, _declared_headings(directives, separator, max(len(row.cells) for row in rows)))
    return Sheet(rows, separator=separator)


def _declared_headings(directives: dict[str, str], separator: str, width: int) -> Row:
    """Flashcards have the question and the answer first, among the columns that are not spoken for."""
    spoken_for = {place.strip(): name.split()[0] for name, place in directives.items() if " " in name}
    if heads_a_quiz(named := Row(1, directives.get("columns", "").split(separator))):
        return named
    sides = iter(("Question", "Answer"))  # not a message
    return Row(
        1, [spoken_for.get(str(at + 1)) or next(sides, named.cell(at) or "extra") for at in range(width)]
    )


def _rough_row_count(text: str) -> int:
    """Quick, and too low if anything, so that a huge sheet is refused before it is taken apart."""
    outside_quotes = "".join(text.split('"')[::2])
    return sum(1 for _ in re.finditer(r"\w.*", outside_quotes))


def _promise(sample: str, separator: str) -> tuple[int, ...]:
    """The right separator brings out the headings, or else the questions, or else rows of one width."""
    rows = list(islice(_rows(sample, separator), MOST_ROWS_ABOVE))
    if any(heads_a_quiz(row, plainly=True) for row in rows):
        return (3,)
    wide = [row for row in rows if len(row.texts) > 1]
    # Prose has commas and semicolons of its own, but no tabs.
    tabbed = separator == "\t" and 2 * len(wide) > len(rows)
    headed = any(heads_a_quiz(row) or looks_like_headings(row) for row in wide[:4])
    alike = max(Counter(len(row.cells) for row in wide).values(), default=0)
    return 2 * headed, tabbed, sum(row.asks for row in wide), alike, separator == ";"


def _rows(text: str, separator: str) -> Iterator[Row]:
    cell = _cell_pattern(separator)
    start = number = width = 0
    while start < len(text):
        number += 1
        end = text.find("\n", start) % (len(text) + 1)
        line = text[start:end]
        if '"' not in line:
            row = Row(number, line.split(separator, grid.LAST_COLUMN))
        else:
            row, last = _quoted_row(number, text, start, cell)
            if _swallowed_rows(text[start:last], width, separator):
                row, last = Row(number, line.split(separator), tr(_UNCLOSED)), end
            end = last
        if row.fault or len(row.cells) > grid.LAST_COLUMN or any(map(str.strip, row.cells)):
            width = len(row.cells)
            yield row
        start = end + 1


def _cell_pattern(separator: str) -> re.Pattern[str]:
    """A cell in quotes, or else a bare one, which may start with a quotation; and then the separator."""
    mark = re.escape(separator)
    in_quotes = rf'[ \xa0]*+"(?P<quoted>(?:[^"]++|"")*+)"[ \xa0]*+(?={mark}|\n|\Z)'
    bare = rf'(?P<bare>(?: *+"[^"\n]*+")?[^{mark}\n]*+)'
    return re.compile(rf"(?:{in_quotes}|{bare})(?P<more>{mark})?")


def _quoted_row(number: int, text: str, start: int, cell: re.Pattern[str]) -> tuple[Row, int]:
    """The row, and where it ends."""
    cells, fault, end = [], "", start
    for found in islice(cell.finditer(text, start), grid.LAST_COLUMN + 1):
        bare, end = found["bare"], found.end()
        cells.append(found["quoted"].replace('""', '"').strip() if bare is None else bare)
        if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            fault = tr(_UNCLOSED)
        if not found["more"]:
            break
    return Row(number, cells, fault), end


def _swallowed_rows(text: str, width: int, separator: str) -> bool:
    """Whether a second stray quote closed the first: each line is then as wide as the row before."""
    if width < 3 or "\n" not in text or text.count('"') != 2:
        return False
    lines = text.split("\n")
    widths = {line.count(separator) - line.count(separator + " ") + 1 for line in lines}
    return widths == {width}


class ShiftFinder:
    """Finds the rows whose cells a stray separator has shifted.

    A spreadsheet makes every row as wide as its headings. Rows typed in an editor need a closer look.
    """

    def __init__(self, section: Section, meaning: Meaning) -> None:
        self._separator, self._width = section.sheet.separator, section.width
        self._question = min(meaning.columns(ColumnRole.QUESTION), default=0)
        self._answer = meaning.columns(ColumnRole.ANSWER)[-1:]
        self._numeric = meaning.columns(*KEYS, ColumnRole.CHOICE, ColumnRole.WRONG, ColumnRole.LEVEL)
        widths = Counter(len(row.cells) for row in section.rows)
        self._typed = widths.keys() != {self._width}
        self._usual = {width for width, count in widths.items() if 2 * count > widths.total() > 1}

    def fault(self, row: Row) -> str:
        if not self._separator or not (self._overflows(row) or self._is_cut(row)):
            return ""
        return tr(_SHIFTED.get(self._separator, _SHIFTED_BY_A_SIGN), sign=self._separator)

    def _overflows(self, row: Row) -> bool:
        spare = row.cells[self._width :]
        unusual = len(row.cells) not in self._usual and self._separator != "\t"
        return bool(spare) and (unusual or any(map(str.strip, spare)))

    def _is_cut(self, row: Row) -> bool:
        if self._separator not in ",;":
            return False
        in_number = self._separator == "," and self._number_runs_on(row)
        return self._question_runs_on(row) or (self._typed and (in_number or _has_writers_comma(row)))

    def _question_runs_on(self, row: Row) -> bool:
        question, after = row.cell(self._question).rstrip(), row.cell(self._question + 1).rstrip()
        joins = after.startswith(" ") or (question[-1:].isdigit() and after[:1].isdigit())
        return joins and after.endswith("?") and not question.endswith(_SENTENCE_ENDS)

    def _number_runs_on(self, row: Row) -> bool:
        """As 1,000 and 1,5 do, into a column where a bare number has no place."""
        return any(
            at + 1 not in self._numeric and row.cell(at)[-1:].isdigit() and row.cell(at + 1).isdigit()
            for at in self._answer
        )


def _has_writers_comma(row: Row) -> bool:
    """One in mid-sentence with a space after it, where the row's other commas have none."""
    pairs = [(before, after) for before, after in pairwise(row.cells) if before and after.strip()]
    spaced = [before for before, after in pairs if after.startswith(" ")]
    return len(spaced) < len(pairs) and any(not before.endswith((*_SENTENCE_ENDS, " ")) for before in spaced)

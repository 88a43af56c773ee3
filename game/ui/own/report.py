"""Everything that is wrong with one of the family's files."""

from collections.abc import Callable, Sequence

from game.cupboard.files import legible
from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.own import missing_letters
from game.ui.screens.paged_list import PagedList


class Note(str):
    """A line that is no mistake. These come last."""


class Report(PagedList[str]):
    """`lines` is asked again after the family has been away, so the list shrinks as they mend things."""

    per_page = 7
    if_empty = "Nothing is wrong with it now."

    def __init__(self, app: App, heading: str, lines: Callable[[], Sequence[str]]) -> None:
        super().__init__(app, heading)
        self._ask = lines
        self.look_again()

    @property
    def items(self) -> Sequence[str]:
        return self._lines

    def look_again(self) -> None:
        self._lines = self._ask()

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: str) -> None:
        canvas.panel(row, theme.NIGHT)
        mistakes = sum(not isinstance(line, Note) for line in self._lines)
        place = "Note" if isinstance(item, Note) else f"{number + 1} of {mistakes}"
        canvas.text(place, row.column(14, 140).inset(0, 8), theme.CAPTION.sized(26))
        canvas.text(legible(item[:400]), row.trimmed(168, 8, 22, 8), theme.BODY.sized(28).left)


def report_on_names(app: App) -> Report:
    names = app.cupboard.names
    names.told = True
    usual = Note("Until it is mended, everybody keeps their usual name.")

    def lines() -> Sequence[str]:
        return (*names.mistakes, usual) if names.mistakes else notes_on_names(app)

    return Report(app, "Your Names File", lines)


def notes_on_names(app: App) -> list[Note]:
    return list(map(Note, missing_letters.in_names(app.cast)))

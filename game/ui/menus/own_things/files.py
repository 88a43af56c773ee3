"""What the screens for a family's own files share: their folder, a list of it, and a report on a file."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from game.content.files import legible
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.i18n.rewording import reworded
from game.puzzlers.packs import PackError
from game.storage.folders import real_folder
from game.ui.menus.dialogs import Notice, PagedList
from game.ui.menus.own_things import missing_letters
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option

T = TypeVar("T")


def draw_folder_path(canvas: Canvas, box: Box, how: str, folder: Path) -> None:
    """`folder` comes from `real_folder`, which is too slow to ask in every frame."""
    first, second = box.rows(2)
    canvas.text(how, first, theme.CAPTION.sized(28))
    canvas.text(legible(folder), second, theme.BODY.sized(26).coloured(theme.GILT))


def try_to_write(ui: HomeServices, what: Callable[[], T]) -> T | None:
    """Writes something of the family's, or says why it cannot."""
    try:
        return what()
    except (OSError, PackError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        folder = legible(real_folder(ui.user_content.folder))
        text = tr("Nothing could be written in {folder} ({cause}).", folder=folder, cause=cause)
        ui.screens.push(Notice(ui, tr("It could not be done"), text))
        return None
    finally:
        ui.look_again()


class FolderList(PagedList[T]):
    """What is in one of the family's folders. `how_to_add` is marked with `msg`, and leads to the path."""

    ui: HomeServices
    how_to_add: str
    how_to_start: str
    """The label of the button for `start_one`, marked with `msg`."""

    def __init__(self, ui: HomeServices, heading: str, folder: Path) -> None:
        super().__init__(ui, heading)
        self.folder = folder
        self._shown = real_folder(folder)
        self.look_again()

    @abstractmethod
    def start_one(self) -> None: ...

    def options(self) -> Sequence[Option]:
        show = Option("folder", tr("Open the folder"), lambda: self.ui.show_folder(self.folder))
        return [Option("start-one", tr(self.how_to_start), self.start_one), show, *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        foot = canvas.grown(92, 110)
        super().fill(canvas, inside.trimmed(bottom=foot))
        draw_folder_path(canvas, inside.strip(10 - foot, foot - 14), tr(self.how_to_add), self._shown)


class Note(str):
    """A line that is no mistake. These come last."""


class Report(PagedList[str]):
    """`lines` is asked again after the family has been away, so the list shrinks as they mend things."""

    per_page, per_large_page = 7, 3
    if_empty = msg("Nothing is wrong with it now.")

    def __init__(self, ui: HomeServices, heading: str, lines: Callable[[], Sequence[str]]) -> None:
        super().__init__(ui, heading)
        self._ask = lines
        self.look_again()

    @property
    def items(self) -> Sequence[str]:
        return self._lines

    def look_again(self) -> None:
        self._lines = self._ask()

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: str) -> None:
        canvas.panel(row, theme.NIGHT)
        mistakes = bisect_left(self._lines, True, key=lambda line: isinstance(line, Note))
        if isinstance(item, Note):
            place = tr_in("report on a file", "Note")
        else:
            place = tr_in("report on a file", "{number} of {total}", number=number + 1, total=mistakes)
        canvas.text(place, row.column(14, canvas.grown(140, 190)).inset(0, 8), theme.CAPTION.sized(26))
        canvas.text(
            legible(reworded(item)[:400]),
            row.trimmed(canvas.grown(168, 220), 8, 22, 8),
            theme.BODY.sized(28).left,
        )


def report_label(mistakes: int, notes: int) -> str:
    """For the button that opens a report. Notes are counted only when there are no mistakes."""
    if mistakes:
        return tr_n("{count} mistake", "{count} mistakes", mistakes)
    # Translators: remarks on a file, which are not mistakes.
    return tr_n("{count} note", "{count} notes", notes)


def report_on_names(ui: HomeServices) -> Report:
    names = ui.user_content.names
    names.told = True
    usual = Note(tr("Until it is mended, everybody keeps their usual name."))

    def lines() -> Sequence[str]:
        return (*names.mistakes, usual) if names.mistakes else notes_on_names(ui)

    return Report(ui, tr("Your Names File"), lines)


def notes_on_names(ui: HomeServices) -> list[Note]:
    return list(map(Note, missing_letters.in_names(ui.cast)))

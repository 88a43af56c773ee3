"""A list of what is in one of the family's folders."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from game.storage.folders import real_folder
from game.ui.app import App
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.own.folder import name_the_folder
from game.ui.screens.paged_list import PagedList
from game.ui.widgets.buttons import Option

T = TypeVar("T")


class FolderList(PagedList[T]):
    how_to_add: str

    def __init__(self, app: App, heading: str, folder: Path) -> None:
        super().__init__(app, heading)
        self.folder = folder
        self._shown = real_folder(folder)
        self.look_again()

    @abstractmethod
    def start_one(self) -> None: ...

    def options(self) -> Sequence[Option]:
        show = Option("folder", "Open the folder", lambda: self.app.show_folder(self.folder))
        return [Option("start-one", "Start a new one", self.start_one), show, *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        super().fill(canvas, inside.trimmed(bottom=92))
        name_the_folder(canvas, inside.strip(-82, 78), self.how_to_add, self._shown)

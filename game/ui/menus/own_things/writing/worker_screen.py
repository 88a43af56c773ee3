"""Slow work on the written pack, which a screen waits for without holding up the window."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, TypeVar

from game.content.written import OpenElsewhereError
from game.i18n.messages import tr
from game.puzzlers.photographs import PhotographError
from game.puzzlers.sheets.grid import SheetError
from game.storage.disk import BusyError
from game.ui.menus.dialogs import Confirmation, Notice
from game.ui.menus.services import HomeServices
from game.ui.screen import Screen

T = TypeVar("T")

_WORKERS_SHARE = 0.002
"""Seconds of each frame that are left to the worker, which shares the interpreter with the loop."""


class WorkerScreen(Screen):
    """While it is `busy` nothing on it can be pressed."""

    ui: HomeServices
    _jobs: tuple[tuple[Future[Any], Callable[[Any], object], Callable[[Exception], object]], ...] = ()

    @property
    def ready(self) -> bool:
        return super().ready and not self.busy

    def send(self, work: Callable[[], T], then: Callable[[T], object], trouble: str) -> None:
        """`then` gets what `work` gives. If it fails, a notice headed `trouble` says why."""
        self._send(work, then, partial(self._explain, trouble))

    def change_sheet(self, change: Callable[..., T], then: Callable[[T], object], trouble: str) -> None:
        """As `send`, but asks first if a spreadsheet has the sheet open. `change` takes `even_if_open`."""

        def failed(error: Exception) -> None:
            if not isinstance(error, OpenElsewhereError):
                self._explain(trouble, error)
                return
            text = tr(
                "“{file}” seems to be open in a spreadsheet. Close it there first, "
                "or saving it there would undo this change.",
                file=str(error),
            )
            anyway = partial(self.send, partial(change, even_if_open=True), then, trouble)
            self.ui.screens.push(Confirmation(self.ui, trouble, text, tr("It is closed now"), anyway))

        self._send(change, then, failed)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._jobs and wait([self._jobs[0][0]], _WORKERS_SHARE).done:
            (work, then, failed), self._jobs = self._jobs[0], self._jobs[1:]
            self.busy = bool(self._jobs)
            try:
                result = work.result()
            except (OSError, BusyError, SheetError, PhotographError, OpenElsewhereError) as error:
                failed(error)
            else:
                then(result)

    def back(self) -> None:
        if not self.busy:
            super().back()

    def _send(
        self, work: Callable[[], T], then: Callable[[T], object], failed: Callable[[Exception], object]
    ) -> None:
        self._jobs += ((self.ui.user_content.written.later(work), then, failed),)
        self.busy = True

    def _explain(self, heading: str, error: Exception) -> None:
        if isinstance(error, BusyError):
            text = tr("Another copy of the game is writing to your Puzzlers. Try again in a moment.")
        elif isinstance(error, OSError):
            text = tr(
                "A file could not be read or written ({cause}). "
                "If your Puzzlers are open in a spreadsheet, close them there and try again.",
                cause=error.strerror or str(error),
            )
        else:
            text = tr("Nothing was changed, because {fault}.", fault=str(error))
        self.ui.screens.push(Notice(self.ui, heading, text))

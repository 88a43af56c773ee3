"""Waiting for work on the family's packs, with its progress on show and a way back."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from game.content.jobs import Job
from game.i18n.messages import tr
from game.i18n.rewording import reworded
from game.puzzlers.progress import OnProgress
from game.ui.input.focus import Focus
from game.ui.menus.dialogs import Dialog
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option

if TYPE_CHECKING:
    from game.content.pack_copies import PackCopy

T = TypeVar("T")

UNSEEN = 0.2
"""Seconds before the panel shows. Most work is done by then, and a panel would only flash."""


def percent(share: float) -> str:
    return tr("{value}%", value=int(100 * share))


def progress_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.rounded(box, theme.NIGHT, 8)
    track = box.inset(6)
    # In steps, as each length is a picture of its own.
    canvas.veil(track.column(0, track.width * max(1, int(50 * share)) / 50), 1, theme.GILT)
    canvas.rounded(box, theme.PEWTER, 8, outline=2)


class Waiting(Dialog, Generic[T]):
    """`work` begins when this first comes to the top. Going back cancels it.

    Once it is done this closes, and `then` is given a function that returns its result or raises its error.
    """

    busy = True

    def __init__(
        self,
        ui: Services,
        text: str,
        work: Callable[[OnProgress], T],
        then: Callable[[Callable[[], T]], object],
    ) -> None:
        super().__init__(ui, tr("One Moment"), 1100, 470)
        self._text, self._work, self._then = text, work, then
        self._job: Job[T] | None = None

    def reword(self) -> None:
        super().reword()
        self._text = reworded(self._text)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._job = self._job or Job(self._work)
        if self._job.done:
            super().back()
            self._then(self._job.result)

    def back(self) -> None:
        if self._job:
            self._job.cancel()
        super().back()

    @property
    def worth_reading(self) -> bool:
        return self.age >= UNSEEN

    def draw(self, canvas: Canvas) -> None:
        if self.age >= UNSEEN:
            super().draw(canvas)
        else:
            canvas.focus = Focus(self._under.focus.key, caps=self.focus.caps)
            self._under.draw(canvas)
            canvas.focus = self.focus
            canvas.controls.clear()

    def fill(self, canvas: Canvas, inside: Box) -> None:
        share = self._job.share if self._job else 0
        canvas.text(self._text, inside.trimmed(bottom=84), theme.BODY)
        row = inside.strip(-72, 52, 60)
        progress_bar(canvas, row.trimmed(right=130).inset(0, 8), share)
        canvas.text(percent(share), row.column(-120, 120), theme.NAME)

    def options(self) -> Sequence[Option]:
        return [Option("back", tr("Go back"), self.back)]


def with_own_puzzlers(ui: HomeServices, open_game: Callable[[], object]) -> None:
    """If the game needs the family's Puzzlers, they are fetched off the loop, and it is opened again."""
    from game.content.pack_copies import NotReadyError

    copies = ui.user_content.pack_copies

    def again(copy: Callable[[], "PackCopy"]) -> None:
        with copies.without_waiting(copy()):
            open_game()

    try:
        with copies.without_waiting():
            open_game()
    except NotReadyError as wanted:
        ui.screens.push(Waiting(ui, tr("Your own Puzzlers are being read."), wanted.make, again))

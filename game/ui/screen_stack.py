"""The stack that screens lie on."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from game.engine.seats import Seat
from game.ui.input.focus import Focus
from game.ui.widgets.screen_keyboard import ScreenKeyboard


class Stackable(Protocol):
    """What the stack and the services ask of a `Screen`, which lies above them and cannot be imported."""

    secret: bool
    curtain: bool
    awaits_key: bool
    focus: Focus
    keyboard: ScreenKeyboard

    @property
    def has_globe(self) -> bool: ...
    @property
    def audience(self) -> Sequence[Seat]: ...
    def settle(self) -> None: ...
    def reword(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class ScreenStack(list[S]):
    """The title lies at the bottom. Only the top screen hears input, and only for it does time pass."""

    stale = True
    """Whether the next frame must be laid out afresh."""

    @property
    def top(self) -> S:
        return self[-1]

    @property
    def secret_on_show(self) -> bool:
        return any(screen.secret for screen in self)

    def redraw(self) -> None:
        """A screen need ask only for a change that comes with no input, while it is not `moving`."""
        self.stale = True

    def push(self, screen: S) -> None:
        if self:
            # A covered screen does not hear where the pointer goes.
            self.top.focus.hover = None
        self.append(screen)
        self.redraw()

    def close_top(self) -> None:
        self.pop()
        self.redraw()
        if self:
            self.top.settle()

    def show(self, screen: S) -> None:
        """Replaces all but the title."""
        del self[1:]
        self.push(screen)

    def hide_secrets(self) -> None:
        """Takes away every secret screen, and all above it."""
        while self.secret_on_show:
            self.close_top()

"""One page or dialog: how it is timed, and how it turns input into presses of its controls."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import isfinite

from game.engine.seats import Seat
from game.i18n.messages import language
from game.ui.audio import Cue, Effect
from game.ui.input.events import (
    Clicked,
    Command,
    Composing,
    Direction,
    Input,
    Pasted,
    Pointed,
    Shortcut,
    Typed,
    is_press,
)
from game.ui.input.focus import ABOUT, Control, Focus, control_at
from game.ui.input.pointer import DOUBLE_CLICK
from game.ui.render.canvas import Canvas
from game.ui.render.prefetcher import Prefetch
from game.ui.services import ServicesFor
from game.ui.system.geometry import Box
from game.ui.widgets.screen_keyboard import ScreenKeyboard

SETTLING = 0.25
"""Seconds for which a new screen ignores presses, so that one meant for the last cannot answer it."""


class Screen(ABC):
    """It draws itself afresh for every frame, and names its controls as it does."""

    secret = False
    """Whether only one player may look. Such a screen is taken away at the first sign of trouble."""

    curtain = False
    """Whether it tells the others to look away. They are called back once it and its secret have gone."""

    at_table = False
    """Whether it is one of a game's own, over which the turn may be called."""

    entrance = 0.0
    """Seconds for which it plays something out before it can be answered. A press skips them."""

    awaits_key = False
    """Whether it wants the next key by name, and not by what it usually does."""

    awaits_release = False
    """Whether it wants to hear the mouse's button come up, to tell a click from a drag."""

    camera_box: Box | None = None
    """Where it has a camera that the players can steer. The wheel, triggers and right stick then do that."""

    prompt_is_spoken = False
    """Whether Read aloud says the prompt line, after what is `spoken`."""

    busy = False
    """Whether it awaits work that takes real time. It is `moving` until its `tick` finds that done."""

    def __init__(self, ui: "Services") -> None:
        self.ui = ui
        self.focus = Focus()
        self.keyboard = ScreenKeyboard(self, ui.sound)
        self._dragging_in: str | None = None
        self._last_clicked: str | None = None
        self.controls: Sequence[Control] = ()
        self.age = 0.0
        self.deaf_until = SETTLING
        self._going_on: tuple[float, Callable[[], object]] | None = None
        self._cues: list[tuple[float, Effect]] = []

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_passing(self, canvas: Canvas) -> None:  # noqa: B027 - only a game has guests
        """What comes and goes over it while it is on top, and is no part of its layout."""

    @property
    def has_globe(self) -> bool:
        """Whether it shows the globe's badge. One that has a language button, or a pause menu, needs none."""
        return True

    @property
    def typing_language(self) -> str:
        """Whose letters the on-screen keyboard has."""
        return language()

    def spoken(self) -> Sequence[str]:
        """What it is about, for the voice. Each passage is read once, when it first appears here."""
        return ()

    def said_instead(self) -> Mapping[str, str]:
        """For the screen reader: texts on show that must be said in other words."""
        return {}

    def standings(self) -> Sequence[str]:
        """For the screen reader: how the game stands, if this screen is part of one."""
        return ()

    @property
    def worth_reading(self) -> bool:
        """False while the screen reader should wait, because what is on show is only passing."""
        return True

    @property
    def tip_is_due(self) -> bool:
        """Whether a tip is about to cover it, which would cut its reading short."""
        return False

    def to_spell(self) -> str:
        """The text, as it is written, whose words the Spell key goes through."""
        return " ".join(self.spoken())

    @property
    def audience(self) -> Sequence[Seat]:
        """Whom it is read to. For a secret screen, that is the one player who may look."""
        return ()

    def prefetch(self) -> Iterator[Prefetch]:
        """What may soon be drawn, the soonest first. Spare time is spent on making its pictures."""
        return iter(())

    def draw_offscreen(self, canvas: Canvas) -> None:
        """Draws a screen that is not yet on show as it will first look, focus and all."""
        canvas.focus, self.focus.caps = self.focus, self.ui.caps
        self.draw(canvas)
        if self.focus.mend(canvas.controls):
            self.draw(canvas)

    @property
    def moving(self) -> bool:
        """Whether the next frame may differ though nobody touches anything."""
        return self.busy or self.entering or self.goes_on_by_itself

    @property
    def goes_on_by_itself(self) -> bool:
        return self._going_on is not None and isfinite(self._going_on[0])

    @property
    def entering(self) -> bool:
        return self.age < self.entrance

    @property
    def ready(self) -> bool:
        """Whether a press would be heard as an answer."""
        return not self.entering and self.age >= self.deaf_until

    def tick(self, seconds: float) -> None:
        """Time passes only for the screen on top."""
        was_entering = self.entering
        self.age += seconds * (self.ui.pace if was_entering else 1)
        if was_entering and not self.entering:
            self.settle()
        while self._cues and self._cues[0][0] <= self.age:
            self.ui.sound(self._cues.pop(0)[1])
        if self.ui.voice.speaking:
            return
        if self._going_on and self.ready and self.age >= self.entrance + self._going_on[0] / self.ui.pace:
            self._going_on[1]()

    def go_on_after(self, seconds: float, then: Callable[[], object]) -> None:
        """Needs no answer: it moves on by itself this long after its entrance, or sooner at a press."""
        self._going_on = seconds, then

    def sound(self, cue: Effect, after: float = 0) -> None:
        """Plays `after` seconds from now, if this screen is still on top."""
        self._cues = sorted([*self._cues, (self.age + after, cue)])

    def settle(self) -> None:
        """What is on show has changed, so a press that is already on its way was meant for something else."""
        self.deaf_until = max(self.deaf_until, self.age + SETTLING)
        self.forget_click()

    def forget_click(self) -> None:
        """The rest of a double click is not to press the same control again."""
        self._last_clicked = None

    def is_stray(self, click: Clicked, key: str) -> bool:
        """Whether this is the rest of a double click that began on something else."""
        return click.gap <= DOUBLE_CLICK and key != self._last_clicked

    def back(self) -> None:
        self.ui.screens.close_top()

    def look_again(self) -> None:  # noqa: B027 - few screens show the family's own files
        """The family has been away from the window, and may have changed their files."""

    def reword(self) -> None:  # noqa: B027 - most word everything as they draw it
        """The language has changed, so any words that it has kept must be made afresh."""

    def interrupt(self) -> None:  # noqa: B027 - only a game has anything to stop
        """A gamepad has been unplugged, so somebody may be unable to answer."""

    def hear(self, heard: Input) -> None:
        if self.entering and is_press(heard):
            self._cues = [(at, cue) for at, cue in self._cues if at >= self.entrance]
            self.age = self.entrance
            self.settle()
            return
        if self._going_on and self.ready and is_press(heard):
            self.ui.voice.stop()
            self._going_on[1]()
            return
        if self.keyboard.hear(heard):
            return
        if isinstance(heard, Pointed | Clicked):
            self._hear_pointer(heard)
            return
        self.focus.hover = None
        focused = self.focus.among(self.controls)
        if focused and focused.line and self._edit(focused, heard):
            return
        match heard:
            case Command.BACK:
                self.back()
            case Command.CONFIRM | Typed(" ", held=False) if focused:
                self.press(focused)
            case Composing(""):
                pass
            case Typed() | Pasted() | Composing() if (
                main := self.focus.typing_in(self.controls)
            ) and main.line:
                self.focus.key = main.key
                main.line.hear(heard)
            case Shortcut(letters):
                self._press_shortcut(letters)
            case Command.NEXT | Command.PREVIOUS:
                self.focus.cycle(self.controls, 1 if heard is Command.NEXT else -1)
            case Direction.LEFT | Direction.RIGHT if focused and focused.step:
                focused.step(heard.value[0])
            case Direction():
                self.focus.move(self.controls, heard)

    def press(self, control: Control) -> None:
        if self.ready:
            self.ui.sound(Cue.PRESS)
            if not self.keyboard.is_open:
                self.ui.voice.stop()
            control.press()

    def _edit(self, field: Control, heard: Input) -> bool:
        """A gamepad types on the on-screen keyboard. Until that is called, it passes through a field."""
        if not self.focus.caps.pad:
            return bool(field.line and field.line.hear(heard))
        if heard is Command.CONFIRM and self.ready:
            self.focus.call_keyboard(field.key)
        return heard is Command.CONFIRM

    def _hear_pointer(self, heard: Pointed | Clicked) -> None:
        control = control_at(self.controls, heard.at)
        self.focus.hover = control.key if control else None
        if isinstance(heard, Clicked):
            self._click(heard)
        elif heard.dragging and (field := self.focus.among(self.controls)) and field.key == self._dragging_in:
            _point_in(field, Clicked(heard.at, selecting=True))

    def _click(self, click: Clicked) -> None:
        control = control_at([one for one in self.controls if not one.key.startswith(ABOUT)], click.at)
        self._dragging_in = control.key if control and control.line and click.count == 1 else None
        if control is None:
            return
        stray, self._last_clicked = self.is_stray(click, control.key), control.key
        if stray and not control.line:
            return
        if (left := self.focus.among(self.controls)) and left.line:
            left.line.hear(Composing(""))
        # A click leaves Enter on the way forward, unless it lands on something that keys go on to edit.
        self.focus.key = control.key if control.line or control.step else None
        if control.line:
            _point_in(control, click)
        else:
            self.press(control)

    def _press_shortcut(self, letters: str) -> None:
        if control := next((one for one in self.controls if one.shortcut and one.shortcut in letters), None):
            self.press(control)


Services = ServicesFor[Screen]


def _point_in(field: Control, click: Clicked) -> None:
    if field.line and field.place_at:
        field.line.point(field.place_at(click.at), click.count, selecting=click.selecting)

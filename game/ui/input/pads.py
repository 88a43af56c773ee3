"""Turns the gamepads' events into abstract input. Any number may be plugged in, and all share the focus."""

from collections import defaultdict
from contextlib import suppress
from math import hypot
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.ui.input.bindings import KEY_JOBS, MOVABLE, PadLayout
from game.ui.input.events import Command, Direction, Input, NamedButton, Shortcut, Tilted

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

FULL_TILT = 32767
PUSHED, LET_GO = 0.55, 0.35
"""Shares of full tilt. The gap keeps a stick that rests on the edge from chattering."""
DEAD_ZONE = 0.25
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.11

X, Y = (Shortcut("".join(job.key for job in KEY_JOBS.values() if job.pad == button)) for button in "XY")
# not a message: the stored names of buttons
_JOBS: dict[str, Input] = {
    "A": Command.CONFIRM,
    "B": Command.BACK,
    "X": X,
    "Y": Y,
    "LB": Command.PREVIOUS,
    "RB": Command.NEXT,
    "LT": Command.PAGE_UP,
    "RT": Command.PAGE_DOWN,
    "View": Command.HELP,
    "Start": Command.MENU,
    "LS": Command.REPEAT,
    "RS": Command.SPELL,
    **{direction.name: direction for direction in Direction},
}
# not a message
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_READINGS = {
    pygame.CONTROLLER_AXIS_RIGHTX: (Command.READ_ROW, Command.READ_ROW),
    pygame.CONTROLLER_AXIS_RIGHTY: (Command.READ_SCREEN, Command.READ_STANDINGS),
}
"""What the right stick asks of the screen reader, when it is pushed left or up, and right or down."""


class _Held(NamedTuple):
    pad: int
    meaning: Input
    due: float


class _Pad:
    def __init__(self) -> None:
        self.axes: dict[int, float] = defaultdict(float)
        self.leaning: Direction | None = None
        self.pulled: set[int] = set()

    def tilt(self, direction: Direction) -> float:
        return self.axes[_STICK[0]] * direction.value[0] + self.axes[_STICK[1]] * direction.value[1]


class Pads:
    """Only what moves the focus repeats, so a held button presses nothing twice."""

    def __init__(self) -> None:
        self.layout = PadLayout()
        self.naming = False
        self._started = False
        self._opened: list[Controller] = []
        self._pads: dict[int, _Pad] = defaultdict(_Pad)
        self._held: _Held | None = None

    def start(self) -> None:
        """SDL then announces the pads that are already plugged in. If it cannot, the game does without."""
        if not self._started:
            self._started = True
            with suppress(ImportError, pygame.error):
                from pygame._sdl2 import controller

                controller.init()

    def translate(self, event: pygame.Event, now: float) -> Input | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                return self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                return self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press(event.instance_id, self._meaning(_BUTTONS.get(event.button, "")), now)
            case pygame.CONTROLLERBUTTONUP:
                self._release(event.instance_id, self._meaning(_BUTTONS.get(event.button, "")))
            case pygame.CONTROLLERAXISMOTION:
                self._pads[event.instance_id].axes[event.axis] = event.value / FULL_TILT
                if event.axis in _TRIGGERS:
                    return self._pull(self._pads[event.instance_id], event.axis)
                if event.axis in _READINGS:
                    return self._flick(self._pads[event.instance_id], event.axis)
                return self._lean(event.instance_id, now)
        return None

    def repeated(self, now: float) -> Input | None:
        if self._held is None or now < self._held.due:
            return None
        self._held = self._held._replace(due=now + NEXT_REPEAT)
        return self._held.meaning

    @property
    def right_stick(self) -> Tilted | None:
        """That of the first pad on which it is pushed. It rises from 0 at the edge of the dead zone."""
        for pad in self._pads.values():
            across, down = (pad.axes[axis] for axis in _READINGS)
            if (tilt := hypot(across, down)) > DEAD_ZONE:
                strength = (min(1, tilt) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt
                return Tilted(across * strength, down * strength)
        return None

    def stop_repeating(self) -> None:
        self._held = None

    def _meaning(self, button: str) -> Input | None:
        return (
            NamedButton(button)
            if self.naming and button in MOVABLE
            else _JOBS.get(self.layout.job_of(button))
        )

    def _press(self, pad: int, meaning: Input | None, now: float) -> Input | None:
        self._pads.setdefault(pad, _Pad())
        repeats = isinstance(meaning, Direction) or meaning in (Command.NEXT, Command.PREVIOUS)
        self._held = _Held(pad, meaning, now + FIRST_REPEAT) if meaning and repeats else None
        return meaning

    def _release(self, pad: int, meaning: Input | None) -> None:
        if self._held and (self._held.pad, self._held.meaning) == (pad, meaning):
            self._held = None

    def _lean(self, number: int, now: float) -> Input | None:
        pad = self._pads[number]
        if pad.leaning and pad.tilt(pad.leaning) > LET_GO:
            return None
        self._release(number, pad.leaning)
        furthest = max(Direction, key=pad.tilt)
        pad.leaning = furthest if pad.tilt(furthest) > PUSHED else None
        return self._press(number, pad.leaning, now) if pad.leaning else None

    def _pull(self, pad: _Pad, trigger: int) -> Input | None:
        if pad.axes[trigger] < LET_GO:
            pad.pulled.discard(trigger)
        elif pad.axes[trigger] > PUSHED and trigger not in pad.pulled:
            pad.pulled.add(trigger)
            return self._meaning(_TRIGGERS[trigger])
        return None

    def _flick(self, pad: _Pad, axis: int) -> Input | None:
        if abs(pad.axes[axis]) < LET_GO:
            pad.pulled.discard(axis)
        elif abs(pad.axes[axis]) > PUSHED and pad.pulled.isdisjoint(_READINGS):
            pad.pulled.add(axis)
            return _READINGS[axis][pad.axes[axis] > 0]
        return None

    def _plug_in(self, index: int) -> Input | None:
        from pygame._sdl2.controller import Controller

        try:
            pad = Controller(index)
        except pygame.error:
            return None
        if pad in self._opened:
            return None
        self._opened.append(pad)
        return Command.PLUGGED

    def _unplug(self, number: int) -> Input | None:
        """SDL also reports joysticks that were never gamepads, and those are nobody's loss."""
        gone = [pad for pad in self._opened if not pad.attached()]
        for pad in gone:
            self._opened.remove(pad)
            pad.quit()
        if self._pads.pop(number, None) is None and not gone:
            return None
        self._held = None
        return Command.UNPLUGGED

"""Hears every device, acts on what concerns the whole game, and hands the rest to the screen on top."""

from typing import TYPE_CHECKING

import pygame

from game.ui.input.bindings import Bindings, Caps, PadLayout, key_for
from game.ui.input.devices import REPEATING, Devices
from game.ui.input.events import Command, Composing, Device, Dropped, Editing, Input, Shortcut, Typed
from game.ui.input.pads import Pads
from game.ui.input.text_input import TextInput, have_keys
from game.ui.input.wheel import Wheel
from game.ui.menus.dialogs import Confirmation
from game.ui.screen import Screen
from game.ui.system.geometry import Point
from game.ui.widgets.bulletin import Bulletin

if TYPE_CHECKING:
    from game.ui.app import App

PLUGGED = "A gamepad is ready. {} presses, {} goes back, and {} and {} reach every button."
UNPLUGGED = "A gamepad has been unplugged."
_DEVICES = {
    **dict.fromkeys((pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING), Device.KEYBOARD),
    pygame.MOUSEBUTTONDOWN: Device.MOUSE,
    **dict.fromkeys((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION), Device.PAD),
}
"""A jogged mouse does not count as used."""


class Listener:
    """`device` is the one last used. The window is `watched` while it has the desktop's focus."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self.pads = Pads()
        self.bulletin = Bulletin()
        self.device = Device.KEYBOARD
        self.watched = True
        self.text_input = TextInput()
        self._devices, self._wheel = Devices(), Wheel()
        self._chosen: dict[str, str] = {}
        self._pressed_on: Screen | None = None

    @property
    def bindings(self) -> Bindings:
        if self._chosen != self._app.settings.keys:
            self._chosen = self._app.settings.keys
            self._devices.bindings = Bindings(self._chosen)
        return self._devices.bindings

    @property
    def caps(self) -> Caps:
        return Caps(self.device, self.bindings, PadLayout(self._app.settings.buttons))

    def translate(self, event: pygame.Event) -> Input | None:
        if event.type == pygame.MOUSEWHEEL:
            self._wheel.note(event)
            return None
        self._devices.bindings, self._devices.naming = self.bindings, self._app.top.awaits_key
        self.pads.layout, self.pads.naming = self.caps.layout, self._app.top.awaits_key
        heard = self._devices.translate(event, self._to_page)
        if not heard and (heard := self.pads.translate(event, self._app.clock.now())):
            self._pressed_on = self._app.top
        # An input method may say that it is composing nothing when nobody has touched a key.
        if heard and not (isinstance(heard, Composing) and not heard.text):
            self.device = _DEVICES.get(event.type, self.device)
        return heard

    def repeated(self, now: float) -> Input | None:
        """The wheel's step, or what a held stick or button does again while the same screen is on top."""
        if step := self._wheel.step(now):
            self.device = Device.MOUSE
            return step
        if self._app.top is not self._pressed_on or self.device is not Device.PAD:
            self.pads.stop_repeating()
            self._pressed_on = None
        return self.pads.repeated(now)

    def hear(self, heard: Input) -> None:
        app = self._app
        app.top.focus.caps = self.caps
        match meant := self._meaning(heard):
            case None:
                pass
            case Command.LOOK_AWAY:
                self.watched = False
                self.pads.stop_repeating()
                app.hide_secrets()
            case Command.LOOK_BACK:
                self.watched = True
                app.top.settle()
                app.look_again()
            case Dropped(paths):
                app.hide_secrets()
                app.welcome(paths)
            case Command.PLUGGED:
                self.bulletin.say(PLUGGED.format(*map(self.pads.layout.button_for, ("A", "B", "LB", "RB"))))
            case Command.UNPLUGGED:
                self.bulletin.say(UNPLUGGED)
                self.device = Device.KEYBOARD
                app.hide_secrets()
                app.top.interrupt()
            case Command.FULL_SCREEN:
                app.change_settings(full_screen=not app.settings.full_screen)
            case Command.MUTE:
                app.toggle_mute()
            case Command.CLOSE:
                self._close()
            case Command.MENU if self._on_pad_keyboard:
                # Start is Done here, and a screen that opens a menu on it must not hear it first.
                app.top.keyboard.hear(meant)
            case Command.BACK if self._on_pad_keyboard:
                app.top.hear(meant)
            case Command.BACK if app.top.secret:
                app.hide_secrets()
            case _:
                app.top.hear(meant)

    def follow_focus(self) -> None:
        """Once a frame is laid out. SDL reads keys only between frames, so all of a batch are read alike."""
        top = self._app.top
        if caret := top.focus.caret:
            # SDL wants the window's units, which may not be pixels.
            sides = [round(side / self._density) for side in self._app.canvas.rect(caret)]
            self.text_input.aim(pygame.Rect(sides))
        self._devices.typing = top.focus.typing_in(top.controls) is not None
        chosen = (key for key in self.bindings.chosen.values() if len(key) == 1)
        self.text_input.switch(on=self._devices.typing or not have_keys(chosen))

    @property
    def _on_pad_keyboard(self) -> bool:
        return self.device is Device.PAD and self._app.top.keyboard.is_open

    @property
    def _density(self) -> float:
        return self._app.window.get_surface().width / self._app.window.size[0]

    def _meaning(self, heard: Input) -> Input | None:
        """While there is a field to type in, a letter is only a letter and no key is a shortcut."""
        top = self._app.top
        if top.awaits_key:
            return heard
        if top.focus.typing_in(top.controls):
            return None if isinstance(heard, Shortcut) and not self._on_pad_keyboard else heard
        if isinstance(heard, Editing):
            return heard.key
        if isinstance(heard, Typed) and len(heard.text) == 1:
            meanings = (self.bindings.meaning(key_for(one)) for one in heard.text + heard.also)
            bound = next(filter(None, meanings), None)
            if bound and (bound in REPEATING or not heard.held):
                return bound
        return heard

    def _close(self) -> None:
        app = self._app
        app.hide_secrets()
        if isinstance(app.top, Confirmation) and app.top.then == app.quit:
            app.top.asked_again()
        else:
            app.unless_unsaved("Quit?", "Quit", app.quit)

    def _to_page(self, position: Point) -> Point:
        return self._app.canvas.point_at((position[0] * self._density, position[1] * self._density))

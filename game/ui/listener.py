"""Hears every device, acts on what concerns the whole game, and hands the rest to the screen on top."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from game.i18n.messages import msg, tr
from game.ui.announcer import Announcer
from game.ui.input.bindings import key_for
from game.ui.input.devices import REPEATING, Devices, Wheel
from game.ui.input.events import (
    Clicked,
    Command,
    Composing,
    Device,
    Direction,
    Dropped,
    Editing,
    Flicked,
    Glance,
    Input,
    Pointed,
    Released,
    Shortcut,
    Typed,
    Wheeled,
)
from game.ui.input.pads import Pads
from game.ui.input.text_input import TextInput, have_keys
from game.ui.menus.dialogs import Confirmation
from game.ui.menus.languages import offer_languages
from game.ui.menus.services import HomeServices
from game.ui.renderer import Renderer
from game.ui.screen import Screen
from game.ui.screen_reader.reader import ScreenReader
from game.ui.system.geometry import Point
from game.ui.widgets.globe import GLOBE

UNPLUGGED = msg("A gamepad has been unplugged.")
_DEVICES = {
    **dict.fromkeys((pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING), Device.KEYBOARD),
    pygame.MOUSEBUTTONDOWN: Device.MOUSE,
    **dict.fromkeys((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION), Device.PAD),
}
"""A jogged mouse does not count as used."""
_KEYS = (
    Command.CONFIRM,
    Command.BACK,
    Command.NEXT,
    Command.PREVIOUS,
    Command.ERASE,
    Command.MENU,
    Command.HELP,
    Command.LANGUAGE,
)
"""The commands at which the screen reader stops, to say what has come of them."""
_PAD_AT_THE_CAMERA: dict[Input, Input] = {
    Command.PAGE_UP: Command.ZOOM_OUT,
    Command.PAGE_DOWN: Command.ZOOM_IN,
    Command.READ_SCREEN: Flicked(up=True),
    Command.READ_STANDINGS: Flicked(up=False),
}


class Listener:
    def __init__(self, window: pygame.Window, ui: HomeServices, renderer: Renderer) -> None:
        self._window, self._ui, self._renderer = window, ui, renderer
        self.announcer = Announcer(ui)
        self.screen_reader = ScreenReader(ui, renderer)
        self.pads = Pads()
        self.text_input = TextInput()
        self._devices, self._wheel = Devices(), Wheel()
        self._pressed_on: Screen | None = None
        self._pointer: Point | None = None

    def translate(self, event: pygame.Event, now: float) -> Input | None:
        if event.type == pygame.MOUSEWHEEL:
            self._wheel.note(event)
            return None
        self._devices.bindings, self._devices.naming = self._ui.bindings, self._ui.screens.top.awaits_key
        self.pads.layout, self.pads.naming = self._ui.caps.layout, self._ui.screens.top.awaits_key
        self._devices.looking = self._ui.screens.top.camera_box is not None
        heard = self._devices.translate(event, self._to_page)
        if isinstance(heard, Released) and not self._ui.screens.top.awaits_release:
            return None
        if isinstance(heard, Pointed | Clicked):
            self._pointer = heard.at
        if not heard and (heard := self.pads.translate(event, now)):
            self._pressed_on = self._ui.screens.top
            heard = _PAD_AT_THE_CAMERA.get(heard, heard) if self._pad_steers else heard
            if heard is Command.UNPLUGGED:
                self._ui.pad_claims.release(event.instance_id)
            elif heard is not Command.PLUGGED:
                self._ui.pad_claims.latest = event.instance_id
        # An input method may say that it is composing nothing when nobody has touched a key.
        if heard and not (isinstance(heard, Composing) and not heard.text):
            self._ui.device = _DEVICES.get(event.type, self._ui.device)
        return heard

    def repeated(self, now: float) -> Input | None:
        """The wheel's step, or what a held stick or button does again while the same screen is on top."""
        notches, step, box = self._wheel.notches, self._wheel.step(now), self._ui.screens.top.camera_box
        zoom = Wheeled(notches, at) if notches and box and (at := self._pointer) and box.holds(at) else None
        if turned := zoom or step:
            self._ui.device = Device.MOUSE
            return turned
        if self._ui.screens.top is not self._pressed_on or self._ui.device is not Device.PAD:
            self.pads.stop_repeating()
            self._pressed_on = None
        stick = self.pads.right_stick if self._pad_steers and self._ui.watched else None
        return self.pads.repeated(now) or stick

    def hear(self, heard: Input) -> None:
        ui = self._ui
        ui.screens.top.focus.caps = self._ui.caps
        heard = self._at_the_globe(self._renderer.speech_buttons.meaning(heard))
        if isinstance(heard, Direction | Typed | Shortcut | Editing | Clicked) or heard in _KEYS:
            self.screen_reader.key_pressed()
        match meant := self._meaning(heard):
            case None:
                pass
            case Command.LOOK_AWAY:
                self._ui.watched = False
                self.pads.stop_repeating()
                ui.screens.hide_secrets()
            case Command.LOOK_BACK:
                self._ui.watched = True
                ui.screens.top.settle()
                ui.look_again()
            case Dropped(paths):
                ui.screens.hide_secrets()
                self._take_in(paths)
            case Command.PLUGGED:
                self._greet_pad()
            case Command.UNPLUGGED:
                self._renderer.bulletin.say(tr(UNPLUGGED))
                self._ui.device = Device.KEYBOARD
                ui.screens.hide_secrets()
                ui.screens.top.interrupt()
            case Command.FULL_SCREEN:
                ui.change_settings(full_screen=not ui.settings.full_screen)
            case Command.MUTE:
                self._toggle_mute()
            case Command.LANGUAGE:
                offer_languages(ui)
            case Command.REPEAT:
                self.announcer.repeat()
            case Command.SPELL:
                self.announcer.spell()
            case Command.SCREEN_READER:
                self.screen_reader.switch()
            case Command.READ_SCREEN | Command.READ_STANDINGS | Command.READ_ROW:
                self.screen_reader.answer(meant)
            case Command.CLOSE:
                self._close()
            case Command.MENU if self._on_pad_keyboard:
                # Start is Done here, and a screen that opens a menu on it must not hear it first.
                ui.screens.top.keyboard.hear(meant)
            case Command.BACK if self._on_pad_keyboard:
                ui.screens.top.hear(meant)
            case Command.BACK if ui.screens.top.secret:
                ui.screens.hide_secrets()
            case Glance(direction) if not ui.screens.top.camera_box:
                ui.screens.top.hear(direction)
            case _:
                ui.screens.top.hear(meant)

    def follow_focus(self) -> None:
        """Once a frame is laid out. SDL reads keys only between frames, so all of a batch are read alike."""
        top = self._ui.screens.top
        if caret := top.focus.caret:
            # SDL wants the window's units, which may not be pixels.
            sides = [round(side / self._density) for side in self._renderer.canvas.rect(caret)]
            self.text_input.aim(pygame.Rect(sides))
        self._devices.typing = top.focus.typing_in(top.controls) is not None
        chosen = (key for key in self._ui.bindings.chosen.values() if len(key) == 1)
        self.text_input.switch(on=self._devices.typing or not have_keys(chosen))

    @property
    def _pad_steers(self) -> bool:
        """Somebody who plays without sight needs the triggers and the right stick for other things."""
        return self._ui.screens.top.camera_box is not None and not self._ui.settings.screen_reader

    @property
    def _on_pad_keyboard(self) -> bool:
        return self._ui.device is Device.PAD and self._ui.screens.top.keyboard.is_open

    @property
    def _density(self) -> float:
        return self._window.get_surface().width / self._window.size[0]

    def _at_the_globe(self, heard: Input) -> Input:
        """A click on its badge asks for the languages. So does Start there, as a pad has no spare button."""
        badge = self._renderer.canvas.landmarks.get(GLOBE)
        if badge is None or not self._ui.globe_on_show:
            return heard
        if isinstance(heard, Clicked):
            asked = badge.holds(heard.at) and not self._ui.screens.top.is_stray(heard, GLOBE)
        else:
            asked = heard is Command.MENU and self._ui.device is Device.PAD
        return Command.LANGUAGE if asked else heard

    def _meaning(self, heard: Input) -> Input | None:
        """While there is a field to type in, a letter is only a letter and no key is a shortcut."""
        top = self._ui.screens.top
        if top.awaits_key:
            return heard
        if top.focus.typing_in(top.controls):
            return None if isinstance(heard, Shortcut) and not self._on_pad_keyboard else heard
        if isinstance(heard, Editing):
            return heard.key
        if isinstance(heard, Typed) and len(heard.text) == 1:
            meanings = (self._ui.bindings.meaning(key_for(one)) for one in heard.text + heard.also)
            bound = next(filter(None, meanings), None)
            if bound and (bound in REPEATING or not heard.held):
                return bound
        return heard

    def _greet_pad(self) -> None:
        confirm, back, previous, following = map(self.pads.layout.button_for, ("A", "B", "LB", "RB"))
        # Translators: each field is a gamepad's button, such as A or LB.
        text = tr(
            "A gamepad is ready. {confirm} presses, {back} goes back, "
            "and {previous} and {next} reach every button.",
            confirm=confirm,
            back=back,
            previous=previous,
            next=following,
        )
        self._renderer.bulletin.say(text)

    def _toggle_mute(self) -> None:
        ui = self._ui
        ui.change_settings(muted=not ui.settings.muted)
        keys = ui.bindings.both("mute", "F9")
        ui.aside.say(
            tr("Silence. Press {keys} to break it.", keys=keys)
            if ui.settings.muted
            else tr("Sound again. How brave.")
        )

    def _take_in(self, dropped: Sequence[Path]) -> None:
        from game.ui.menus.own_things.dropped import welcome

        welcome(self._ui, dropped)

    def _close(self) -> None:
        ui = self._ui
        ui.screens.hide_secrets()
        if isinstance(ui.screens.top, Confirmation) and ui.screens.top.then == ui.quit:
            ui.screens.top.asked_again()
        else:
            ui.unless_unsaved(tr("Quit?"), tr("Quit"), ui.quit)

    def _to_page(self, position: Point) -> Point:
        return self._renderer.canvas.point_at((position[0] * self._density, position[1] * self._density))

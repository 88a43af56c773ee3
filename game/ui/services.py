"""What every screen is given, as `ui`."""

from functools import cached_property
from typing import Generic

import pygame
from msgspec.structs import replace

from game.engine.seats import Seat
from game.i18n.messages import language, set_language, spoken_languages
from game.storage.json_store import JsonStore
from game.storage.settings import Settings
from game.ui.audio import Cue, Effect, Speaker
from game.ui.host.aside import Aside
from game.ui.host.remarks import Remark
from game.ui.host.voice import HostVoice
from game.ui.input.bindings import Bindings, Caps, PadLayout
from game.ui.input.events import (
    Device,
)
from game.ui.input.own_controls import PadClaims
from game.ui.input.pointer import PointerParking
from game.ui.playlist import Playlist
from game.ui.screen_stack import S, ScreenStack
from game.ui.voice.audience import wears_headphones, with_seat
from game.ui.voice.voice import Privacy, Voice
from game.ui.widgets.look_back import LookBack
from game.ui.widgets.turn_call import TurnCall


class ServicesFor(Generic[S]):
    """All that a screen may use of the program: the stack, the settings, sound and the host's remarks.

    `device` is the one last used. The window is `watched` while it has the desktop's focus.
    """

    def __init__(self, window: pygame.Window, settings: JsonStore[Settings]) -> None:
        self._window, self._settings = window, settings
        self.screens = ScreenStack[S]()
        self.speaker = Speaker()
        self.playlist = Playlist()
        self.voice = Voice(lambda: self.settings, lambda: self.privacy)
        self.aside = Aside()
        self.host_voice = HostVoice(self.speaker, self.aside)
        self.look_back = LookBack()
        self.turn_call = TurnCall()
        self.parking = PointerParking(window)
        self.device = Device.KEYBOARD
        self.pad_claims = PadClaims()
        self.watched, self.minimised = True, False
        self._keys, self._bindings = self.settings.keys, Bindings(self.settings.keys)
        if self.settings.full_screen:
            window.set_fullscreen(desktop=True)
        self._set_volumes()

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: object) -> None:
        self._settings.change(lambda settings: replace(settings, **changes))
        self.screens.redraw()
        if "full_screen" in changes and self.settings.full_screen:
            self._window.set_fullscreen(desktop=True)
        elif "full_screen" in changes:
            self._window.set_windowed()
        self._set_volumes()

    @property
    def globe_on_show(self) -> bool:
        top = self.screens.top
        hidden = self.screens.secret_on_show or top.curtain or top.keyboard.is_open or top.awaits_key
        return top.has_globe and not hidden and self.has_languages

    @cached_property
    def has_languages(self) -> bool:
        """An edition may have only one."""
        return len(spoken_languages()) > 1

    def change_language(self, code: str) -> None:
        """Words that were only passing are dropped. Every screen rewords the rest, from the title up."""
        self.change_settings(language=code)
        set_language(code)
        self.voice.stop()
        self.silence_host()
        self.turn_call.end()
        for screen in self.screens:
            screen.reword()

    @property
    def pace(self) -> float:
        """How many times faster than usual animations run."""
        return self.settings.animation_speed / 100

    @property
    def bindings(self) -> Bindings:
        if self._keys != self.settings.keys:
            self._keys, self._bindings = self.settings.keys, Bindings(self.settings.keys)
        return self._bindings

    @property
    def caps(self) -> Caps:
        return Caps(self.device, self.bindings, PadLayout(self.settings.buttons))

    @property
    def privacy(self) -> Privacy:
        lookers = [screen.audience for screen in self.screens if screen.secret]
        if not lookers:
            return Privacy.PUBLIC
        private = all(len(seats) == 1 and wears_headphones(self.settings, seats[0]) for seats in lookers)
        return Privacy.HEADPHONES if private else Privacy.SILENCE

    def put_on_headphones(self, seat: Seat, on: bool) -> None:
        self.change_settings(headphones=with_seat(self.settings.headphones, seat, on))

    def sound(self, cue: Effect) -> None:
        """Those who look away can still hear, so nothing sounds while a secret is on show."""
        if not self.screens.secret_on_show:
            self.speaker.play(cue)

    def call_back(self) -> None:
        """Calls those who looked away, if all that they were not to see has just gone, however it went."""
        screens = self.screens
        if self.look_back.update(curtain=any(one.curtain for one in screens), secret=screens.secret_on_show):
            self.sound(Cue.RECALL)
            self.aside.start_again()

    def tell_the_sightless(self, text: str) -> None:
        """For something that happens, and is gone from the screen too soon to be read there."""
        if self.settings.screen_reader:
            self.voice.say(text, interrupt=False)

    def remark(self, text: str | None) -> None:
        """One that was held back while the language changed is not made."""
        if self.settings.remarks and not (isinstance(text, Remark) and text.language != language()):
            self.aside.say(text)

    def tick_sound(self, seconds: float) -> None:
        self.playlist.tick(seconds)
        self.speaker.play_music(None if self.minimised else self.playlist.tune)
        self.speaker.tick(seconds)

    def tick_host_voice(self, seconds: float) -> None:
        hushed = self.screens.secret_on_show or self.look_back.on_show
        self.host_voice.tick(seconds, hushed=hushed, reading=self.voice.speaking)

    def silence_host(self) -> None:
        """Takes his words away, and cuts him off if he is saying them."""
        self.aside.hush()
        self.host_voice.stop()

    def _set_volumes(self) -> None:
        audible = not self.settings.muted
        self.speaker.set_volumes(self.settings.music * audible, self.settings.effects * audible)
        self.speaker.set_host_volume(self.settings.host_volume * audible)

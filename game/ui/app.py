"""The loop, and the stack of screens that it shows."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from game.content.home import Home
from game.content.user import UserContent
from game.paths import ASSETS
from game.storage.autosaver import Autosaver
from game.storage.cast import Cast, CastError, load_cast
from game.storage.profiles import LastTable
from game.storage.settings import Settings
from game.ui.audio import Cue, Speaker
from game.ui.host.aside import Aside
from game.ui.input.events import Clicked, Input, Pointed
from game.ui.input.pointer import ClickTimer, PointerParking
from game.ui.listener import Listener
from game.ui.menus.dialogs import Confirmation, Notice
from game.ui.menus.errors import explain, give_up
from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.renderer import Renderer
from game.ui.screen import Screen
from game.ui.system.clock import Clock
from game.ui.system.file_manager import show_folder
from game.ui.system.runtime_tuning import collect_garbage
from game.ui.system.screensaver import Screensaver
from game.ui.system.window import WindowMemory

if TYPE_CHECKING:
    from game.content.bundled import BundledContent
    from game.table.saved import SavedGame
    from game.ui.board.pictures import HousePictures

FRAME = 1 / 60
AMBIENT_FRAME = 1 / 9
NAP, LONG_NAP = 0.04, 0.06
LONGEST_TICK = 0.25
STILL_AFTER = 10


class App:
    """Draws only when something may have changed, and naps otherwise."""

    def __init__(self, window: pygame.Window, clock: Clock, home: Home) -> None:
        self.window = window
        self.clock = clock
        self.new_seed: Callable[[], int] = lambda: secrets.randbits(63)
        self.screens: list[Screen] = []
        self.autosaver: Autosaver[SavedGame] | None = None
        """Where the game in progress saves itself."""
        self.on_leaving: Callable[[], None] | None = None
        """Makes final an ending that can be taken back until then."""
        self.ambience = 0.0
        """Seconds for which candles have flickered. It stops when the window is left alone."""
        self.home = home
        usual_cast = cache(partial(load_cast, ASSETS / "names.toml"))
        self.user_content = UserContent(home.folder, home.warn, lambda: self.box.mansion, usual_cast)
        self.house: HousePictures | None = None
        """The house of the game in progress, or of the one that is being set up."""
        self.welcome: Callable[[Sequence[Path]], None] = lambda paths: None
        """Takes in what is dropped on the window."""
        self.show_folder: Callable[[Path], None] = show_folder
        self.speaker = Speaker()
        self.aside = Aside()
        self.canvas = Canvas((1, 1))
        self.listener = Listener(self)
        self.clicks, self.parking = ClickTimer(), PointerParking(window)
        self._window_memory = WindowMemory(window, self.home.settings)
        self._screensaver = Screensaver()
        self.renderer = Renderer(self)
        self._ticked = self._touched = clock.now()
        self._watched_for = 0.0
        self._swept_for: Autosaver[SavedGame] | None = None
        if self.settings.full_screen:
            window.set_fullscreen(desktop=True)
        self._set_volumes()

    @cached_property
    def box(self) -> "BundledContent":
        from game.content.bundled import BundledContent

        return BundledContent()

    @property
    def settings(self) -> Settings:
        return self.home.settings.value

    def change_settings(self, **changes: object) -> None:
        self.home.settings.change(lambda settings: replace(settings, **changes))
        self.redraw()
        if "full_screen" in changes and self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif "full_screen" in changes:
            self.window.set_windowed()
        self._set_volumes()

    @property
    def cast(self) -> Cast:
        return self.user_content.names.cast

    @property
    def table(self) -> LastTable:
        return self.home.profiles.value.table

    def change_setup(self, **changes: object) -> None:
        self.home.profiles.change(
            lambda profiles: replace(profiles, table=replace(profiles.table, **changes))
        )

    def look_again(self) -> None:
        """At the family's own files, which they may have been editing."""
        with suppress(CastError):  # The box's own file is reported by whatever needs it.
            self.user_content.names.refresh()
        for screen in self.screens:
            screen.look_again()

    @property
    def lost_files(self) -> list[Path]:
        return [*pictures.LOST, *self.speaker.lost]

    @property
    def pace(self) -> float:
        """How many times faster than usual animations run."""
        return self.settings.animation_speed / 100

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        keys = self.listener.bindings.both("mute", "F9")
        self.aside.say(
            f"Silence. Press {keys} to break it." if self.settings.muted else "Sound again. How brave."
        )

    def sound(self, cue: Cue) -> None:
        """Those who look away can still hear, so nothing sounds while a secret is on show."""
        if not self.secret_on_show:
            self.speaker.play(cue)

    def remark(self, text: str | None) -> None:
        if self.settings.remarks:
            self.aside.say(text)

    def _set_volumes(self) -> None:
        audible = not self.settings.muted
        self.speaker.set_volumes(self.settings.music * audible, self.settings.effects * audible)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def secret_on_show(self) -> bool:
        return any(screen.secret for screen in self.screens)

    def redraw(self) -> None:
        """A screen need ask only for a change that comes with no input, while it is not `moving`."""
        self.renderer.stale = True

    def push(self, screen: Screen) -> None:
        if self.screens:
            # A covered screen does not hear where the pointer goes.
            self.top.focus.hover = None
        self.screens.append(screen)
        self.redraw()

    def pop(self) -> None:
        self.screens.pop()
        self.redraw()
        if self.screens:
            self.top.settle()

    def show(self, screen: Screen) -> None:
        """Replaces all but the title screen, which lies at the bottom."""
        del self.screens[1:]
        self.push(screen)

    def leave_game(self) -> None:
        self.put_game_away()
        self.aside.hush()
        while len(self.screens) > 1:
            self.pop()

    def put_game_away(self) -> None:
        conclude, self.on_leaving = self.on_leaving, None
        if conclude:
            conclude()
        if self.autosaver:
            self.autosaver.close()
        self.autosaver = None
        self.home.seen.wait()

    def unless_unsaved(self, heading: str, yes: str, then: Callable[[], None]) -> None:
        """Leaving a game that is safely saved needs no second thought."""
        if self.autosaver is None or self.on_leaving or self.autosaver.wait():
            then()
        else:
            self.push(
                Confirmation(self, heading, "This game could not be saved, and will be lost.", yes, then)
            )

    def quit(self) -> None:
        self._window_memory.keep()
        self.put_game_away()
        self.home.restore_missing()
        self.screens.clear()

    def hide_secrets(self) -> bool:
        """Takes away every secret screen and all above it. False if there was none."""
        found = False
        while self.secret_on_show:
            self.pop()
            found = True
        return found

    def run(self) -> None:
        while self.screens:
            began = self.clock.now()
            try:
                drew = self.step()
                self.get_ahead()
            except Exception as error:
                drew = self._recover(error)
            alone, moving = began - self._touched, bool(self.screens) and self.top.moving
            pause = FRAME if drew and (moving or alone < 1) else NAP if alone < STILL_AFTER else LONG_NAP
            self.clock.sleep(max(0, began + pause - self.clock.now()))

    def _recover(self, error: Exception) -> bool:
        """Goes back to the title, which shows no secret, and says what happened."""
        heading, text = explain(
            error, self.home.logs, saved=self.autosaver.wait() if self.autosaver else None
        )
        self.on_leaving = None
        try:
            self.leave_game()
            self.push(Notice(self, heading, text))
            return self.step()
        except Exception:
            raise give_up(heading, text) from error

    def step(self) -> bool:
        """Lets time pass, hears input and draws. False if there was nothing to draw."""
        if self.renderer.screen:  # Looking for gamepads can take a moment, so it waits for the first frame.
            self.listener.pads.start()
        self._pass_time(now := self.clock.now())
        for event in pygame.event.get():
            if self.screens:
                self._take(event)
        if self.screens and (repeated := self.listener.repeated(now)):
            self._hear(repeated)
        if not self.screens:
            return False
        self.parking.update(secret_on_show=self.secret_on_show)
        self._give_warnings()
        opening = self.renderer.screen is not self.top
        drew = self.renderer.show(now)
        if opening:
            # Making a new screen's pictures must not use up the start of its animation.
            self._ticked = self.clock.now()
        return drew

    def _pass_time(self, now: float) -> None:
        seconds, self._ticked = min(now - self._ticked, LONGEST_TICK), now
        if self.listener.watched and now - self._touched < STILL_AFTER:
            self._watched_for += seconds
            if self._watched_for - self.ambience >= AMBIENT_FRAME:
                self.ambience = self._watched_for
        moving, said = self.top.moving or self.aside.fading or self.listener.bulletin.text, self.aside.text
        self.listener.bulletin.tick(seconds)
        self.clicks.tick(seconds)
        self._window_memory.tick(now)
        self._screensaver.tick(now, self.top, self._touched, watched=self.listener.watched)
        self.aside.tick(seconds)
        if moving or self.aside.fading or self.aside.text != said:
            self.redraw()
        self.speaker.tick()
        self.top.tick(seconds)

    def _give_warnings(self) -> None:
        if lost := self.lost_files:
            text = f"{lost[0]} is missing or damaged. You can play on. To mend it, install the game again."
            self.home.warn.once("lost", text)
        # Over a secret, a notice would be taken away with it, perhaps unread.
        if self.home.warnings and not self.secret_on_show:
            self.push(Notice(self, "A file is giving trouble", self.home.warnings.pop(0)))

    def get_ahead(self) -> bool:
        """Spends a moment on what would otherwise hold up a later frame. False if there is nothing to do."""
        if not self.screens:
            return False
        if self.autosaver is not self._swept_for and not self.top.moving:
            self._swept_for = self.autosaver
            collect_garbage()
            return True
        return self.renderer.get_ahead()

    def _take(self, event: pygame.Event) -> None:
        self._window_memory.hear(event, self.clock.now())
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.renderer.lose_picture(self.clock.now())
        elif heard := self.listener.translate(event):
            self._hear(heard)

    def _hear(self, heard: Input) -> None:
        self._touched = self.clock.now()
        if not self.top.controls:
            self.renderer.lay_out()
        self.listener.hear(self.clicks.timed(heard) if isinstance(heard, Clicked) else heard)
        self.parking.update(secret_on_show=self.secret_on_show, clicked=isinstance(heard, Clicked))
        self.redraw()
        # What was just done may have changed the controls, and the next event must not press old ones.
        if self.screens and not isinstance(heard, Pointed):
            self.top.controls = ()

"""The loop: it lets time pass, hears input and draws."""

from pathlib import Path

import pygame

from game.content import jobs
from game.i18n.messages import tr
from game.table.home import Home
from game.ui.input.events import Clicked, Input, Pointed, is_press
from game.ui.input.pointer import ClickTimer
from game.ui.listener import Listener
from game.ui.menus.dialogs import Notice
from game.ui.menus.errors import explain, give_up
from game.ui.menus.services import HomeServices
from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.renderer import Renderer
from game.ui.system.clock import Clock
from game.ui.system.runtime_tuning import collect_garbage, spare_the_collector
from game.ui.system.window import Screensaver
from game.ui.widgets.effects import AMBIENT_FRAME

FRAME = 1 / 60
NAP, LONG_NAP, MINIMISED_NAP = 0.04, 0.06, 0.2
LONGEST_TICK = 0.25
STILL_AFTER = 10
BACK_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)


class App:
    """Draws only when something may have changed, and naps otherwise."""

    def __init__(self, window: pygame.Window, clock: Clock, home: Home) -> None:
        self.window = window
        self.clock = clock
        self.ui = HomeServices(window, home)
        self.renderer = Renderer(window, self.ui)
        self.listener = Listener(window, self.ui, self.renderer)
        self.clicks = ClickTimer()
        self._screensaver = Screensaver()
        self._ticked = self._touched = clock.now()
        self._watched_for = 0.0
        self._collected_for: object = None
        """The game for which garbage was last collected."""

    @property
    def canvas(self) -> Canvas:
        """The frame that was last laid out."""
        return self.renderer.canvas

    @property
    def lost_files(self) -> list[Path]:
        return [*pictures.LOST, *self.ui.speaker.lost]

    def run(self) -> None:
        while self.ui.screens:
            began = self.clock.now()
            try:
                drew = self.step()
                self.get_ahead()
            except Exception as error:
                drew = self._recover(error)
            self.clock.sleep(max(0, began + self._pause(began - self._touched, drew) - self.clock.now()))

    def _pause(self, alone: float, drew: bool) -> float:
        """From one frame to the next, so many seconds after the last touch."""
        ui = self.ui
        if drew and (alone < 1 or ui.turn_call.moving or (ui.screens and ui.screens.top.moving)):
            return FRAME
        if ui.minimised:
            return MINIMISED_NAP
        return NAP if alone < STILL_AFTER else LONG_NAP

    def _recover(self, error: Exception) -> bool:
        """Goes back to the title, which shows no secret, and says what happened."""
        heading, text = explain(
            error, self.ui.home.logs, saved=self.ui.autosaver.wait() if self.ui.autosaver else None
        )
        try:
            self.ui.put_game_away(conclude=False)
            self.ui.leave_game()
            self.ui.screens.push(Notice(self.ui, heading, text))
            return self.step()
        except Exception:
            raise give_up(heading, text) from error

    def step(self) -> bool:
        """Lets time pass, hears input and draws. False if there was nothing to draw."""
        if self.renderer.screen:  # Looking for gamepads can take a moment, so it waits for the first frame.
            self.listener.pads.start()
        if jobs.any_running():
            spare_the_collector()
        seconds = self._pass_time(now := self.clock.now())
        for event in pygame.event.get():
            if self.ui.screens:
                self._take(event)
        if self.ui.screens and (repeated := self.listener.repeated(now)):
            self._hear(repeated)
        if not self.ui.screens:
            return False
        self.ui.parking.update(secret_on_show=self.ui.screens.secret_on_show)
        self.ui.call_back()
        self._give_warnings()
        opening = self.renderer.screen is not self.ui.screens.top
        drew = self.renderer.show(now, self.listener.follow_focus)
        if drew:
            self.listener.announcer.follow(self.canvas.prompt_line)
        self.listener.screen_reader.follow(now)
        self.ui.voice.tick(0)
        self.ui.tick_host_voice(seconds)
        if opening:
            # Making a new screen's pictures must not use up the start of its animation.
            self._ticked = self.clock.now()
        return drew

    def _pass_time(self, now: float) -> float:
        seconds, self._ticked = min(now - self._ticked, LONGEST_TICK), now
        # While something else moves, nobody is looking at the candles.
        if self.ui.watched and now - self._touched < STILL_AFTER and not self.ui.screens.top.moving:
            self._watched_for += seconds
            self.renderer.ambience = int(self._watched_for / AMBIENT_FRAME)
        moving, said = (
            self.ui.screens.top.moving
            or self.ui.aside.fading
            or self.renderer.bulletin.text
            or self.ui.look_back.on_show,
            self.ui.aside.text,
        )
        self.renderer.bulletin.tick(seconds)
        self.ui.look_back.tick(seconds)
        moving = moving or self.ui.turn_call.moving
        self.ui.turn_call.tick(seconds * self.ui.pace, covered=not self.ui.screens.top.at_table)
        self.clicks.tick(seconds)
        self.ui.window_memory.tick(now)
        self._screensaver.tick(now, self.ui.screens.top, self._touched, watched=self.ui.watched)
        # The host waits his turn, because the call may hang just where he speaks.
        if not self.ui.look_back.on_show:
            self.ui.aside.tick(seconds)
        if moving or self.ui.turn_call.moving or self.ui.aside.fading or self.ui.aside.text != said:
            self.ui.screens.redraw()
        self.ui.tick_sound(seconds)
        self.ui.voice.tick(seconds)
        self.ui.screens.top.tick(seconds)
        return seconds

    def _give_warnings(self) -> None:
        if lost := self.lost_files:
            text = tr(
                "{file} is missing or damaged. You can play on. To mend it, install the game again.",
                file=lost[0],
            )
            self.ui.home.warn.once("lost", text)
        # Over a secret, a notice would be taken away with it, perhaps unread.
        if self.ui.screens.secret_on_show:
            return
        if trouble := self.ui.voice.untold_trouble():
            self.ui.screens.push(Notice(self.ui, tr("The game cannot speak"), trouble))
        elif lack := self.ui.voice.untold_lack():
            self.ui.screens.push(Notice(self.ui, tr("A voice is missing"), lack))
        elif self.ui.home.warnings:
            self.ui.screens.push(
                Notice(self.ui, tr("A file is giving trouble"), self.ui.home.warnings.pop(0))
            )

    def get_ahead(self) -> bool:
        """Spends a moment on what would otherwise hold up a later frame. False if there is nothing to do."""
        if not self.ui.screens:
            return False
        if self.ui.autosaver is not self._collected_for and not self.ui.screens.top.moving:
            self._collected_for = self.ui.autosaver
            collect_garbage()
            return True
        return self.renderer.get_ahead()

    def _take(self, event: pygame.Event) -> None:
        self.ui.window_memory.hear(event, self.clock.now())
        if event.type in (pygame.WINDOWMINIMIZED, *BACK_IN_SIGHT):
            self.ui.minimised = event.type == pygame.WINDOWMINIMIZED
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.renderer.lose_picture(self.clock.now())
        elif heard := self.listener.translate(event, self.clock.now()):
            self._hear(heard)

    def _hear(self, heard: Input) -> None:
        self._touched = self.clock.now()
        if not self.ui.screens.top.controls:
            self.renderer.lay_out()
        if is_press(heard):
            self.ui.turn_call.hurry()
        self.listener.hear(self.clicks.timed(heard) if isinstance(heard, Clicked) else heard)
        self.ui.parking.update(
            secret_on_show=self.ui.screens.secret_on_show, clicked=isinstance(heard, Clicked)
        )
        self.ui.screens.redraw()
        # What was just done may have changed the controls, and the next event must not press old ones.
        if self.ui.screens and not isinstance(heard, Pointed):
            self.ui.screens.top.controls = ()

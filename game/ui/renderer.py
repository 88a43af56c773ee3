"""Lays out the screen on top and puts it in the window, doing as little of that as will serve."""

from collections.abc import Callable

import pygame

from game.i18n.messages import language
from game.ui.input.focus import Focus
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Compositor
from game.ui.render.layout_cache import LayoutCache
from game.ui.render.prefetcher import Prefetcher
from game.ui.screen import Screen
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Size
from game.ui.widgets.bulletin import Bulletin
from game.ui.widgets.speech_buttons import SpeechButtons

RESIZE_PAUSE = 0.15
SCREENFULS_CACHED = 8


class Renderer:
    """`screen` is the one last laid out, on `canvas`. The `bulletin` lies over every screen."""

    def __init__(self, window: pygame.Window, ui: HomeServices) -> None:
        self._window, self._ui = window, ui
        self.canvas = Canvas((1, 1))
        self.bulletin = Bulletin()
        self.speech_buttons = SpeechButtons()
        self.ambience = 0
        """How many times the candles have flickered. It stops when the window is left alone."""
        self.screen: Screen | None = None
        self._compositor, self._layout_cache, self._prefetcher = Compositor(), LayoutCache(), Prefetcher()
        self._resized = -RESIZE_PAUSE

    def show(self, now: float, after_layout: Callable[[], None]) -> bool:
        """False if there was nothing to draw."""
        if not self._ui.screens.stale and self.canvas.ambience == self.ambience:
            return False
        # Laying out for every size that a dragged corner passes through would make the drag stutter.
        # Only the same screen may be put off, or a secret could outstay its hiding.
        if now - self._resized >= RESIZE_PAUSE or self.screen is not self._ui.screens.top:
            self.lay_out()
            after_layout()
            self._ui.screens.stale = False
        if self._compositor.show(self._window.get_surface(), self.canvas.layers):
            self._window.flip()
        return True

    def lose_picture(self, now: float) -> None:
        """The window has been uncovered or resized."""
        self._compositor.forget()
        self._ui.screens.stale = True
        if self._window.get_surface().size != self.canvas.size and self.canvas.layers:
            self._resized = now

    def lay_out(self) -> None:
        screen, size = self._ui.screens.top, self._window.get_surface().size
        if size != self.canvas.size:
            PICTURES.reset(budget=size[0] * size[1] * SCREENFULS_CACHED)
            self._compositor.forget()
        if screen is not self.screen:
            self._layout_cache.next_screen()
            self._prefetcher.expect(screen.prefetch())
        self.screen, screen.focus.caps = screen, self._ui.caps
        self._layout_cache.require((size, self._ui.settings, self._ui.device, self._ui.house, language()))
        while True:
            self.canvas = self.blank(size, screen.focus)
            self.draw_parts(self.canvas)
            screen.controls = self.canvas.controls
            if not screen.focus.mend(screen.controls):
                return

    def draw_parts(self, canvas: Canvas) -> None:
        screen = self._ui.screens.top
        self.speech_buttons.on_show = canvas.has_speech_buttons and not screen.keyboard.is_open
        screen.draw(canvas)
        screen.draw_passing(canvas)
        if screen.at_table and not self._ui.screens.secret_on_show:
            self._ui.turn_call.draw(canvas)
        for part in (screen.keyboard, self.speech_buttons, self._ui.look_back, self.bulletin):
            part.draw(canvas)

    def get_ahead(self) -> bool:
        return self._prefetcher.work(lambda: self.blank(self.canvas.size, Focus()))

    def blank(self, size: Size, focus: Focus) -> Canvas:
        settings = self._ui.settings
        canvas = Canvas(size, settings.text_size / 100, focus)
        canvas.reduced_motion, canvas.high_contrast = settings.reduced_motion, settings.high_contrast
        canvas.ambience, canvas.layout_cache = self.ambience, self._layout_cache
        canvas.has_globe = self._ui.globe_on_show
        canvas.has_speech_buttons = self._ui.voice.on and bool(
            self._ui.table and self._ui.screens.top.audience
        )
        return canvas

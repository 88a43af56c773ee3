"""Lays out the screen on top and puts it in the window, doing as little of that as will serve."""

from typing import TYPE_CHECKING

from game.ui.input.focus import Focus
from game.ui.render.canvas import Canvas, LayoutCache
from game.ui.render.compositor import Compositor
from game.ui.render.pictures import Size
from game.ui.render.prefetcher import Prefetcher
from game.ui.screen import Screen
from game.ui.system.cache import PICTURES
from game.ui.system.flipping import flip

if TYPE_CHECKING:
    from game.ui.app import App

RESIZE_PAUSE = 0.15
SCREENFULS_CACHED = 10


class Renderer:
    """`stale` asks for a new layout. `screen` is the one last laid out, on the app's canvas."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self.stale = True
        self.screen: Screen | None = None
        self._compositor, self._layout_cache, self._prefetcher = Compositor(), LayoutCache(), Prefetcher()
        self._resized = -RESIZE_PAUSE

    def show(self, now: float) -> bool:
        """False if there was nothing to draw."""
        app = self._app
        if not self.stale:
            if app.canvas.ambience == app.ambience:
                return False
            app.canvas.stir(app.ambience)
        # Laying out for every size that a dragged corner passes through would make the drag stutter.
        # Only the same screen may be put off, or a secret could outstay its hiding.
        elif now - self._resized >= RESIZE_PAUSE or self.screen is not app.top:
            self.lay_out()
            app.listener.follow_focus()
            self.stale = False
        flip(app.window, self._compositor.show(app.window.get_surface(), app.canvas.layers))
        return True

    def lose_picture(self, now: float) -> None:
        """The window has been uncovered or resized."""
        app = self._app
        self._compositor.forget()
        self.stale = True
        if app.window.get_surface().size != app.canvas.size and app.canvas.layers:
            self._resized = now

    def lay_out(self) -> None:
        app, screen, size = self._app, self._app.top, self._app.window.get_surface().size
        if size != app.canvas.size:
            PICTURES.reset(budget=size[0] * size[1] * SCREENFULS_CACHED)
            self._compositor.forget()
        if screen is not self.screen:
            self._layout_cache.turn_page()
            self._prefetcher.expect(screen.prefetch())
        self.screen, screen.focus.caps = screen, app.listener.caps
        self._layout_cache.open_for((size, app.settings, app.listener.device, app.house))
        while True:
            app.canvas = self.blank(size, screen.focus)
            screen.draw(app.canvas)
            screen.keyboard.draw(app.canvas)
            app.listener.bulletin.draw(app.canvas)
            screen.controls = app.canvas.controls
            if not screen.focus.mend(screen.controls):
                return

    def get_ahead(self) -> bool:
        return self._prefetcher.work(lambda: self.blank(self._app.canvas.size, Focus()))

    def blank(self, size: Size, focus: Focus) -> Canvas:
        settings = self._app.settings
        canvas = Canvas(size, settings.text_size / 100, focus)
        canvas.reduced_motion, canvas.high_contrast = settings.reduced_motion, settings.high_contrast
        canvas.ambience, canvas.layout_cache = self._app.ambience, self._layout_cache
        return canvas

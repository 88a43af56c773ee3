"""Drives the real screens, in a window and a home folder of their own."""

from contextlib import contextmanager
from functools import cache

import pygame

from game.content.bundled import BundledContent
from game.content.mansions import Venue
from game.selftest.driver import Driver
from game.selftest.run import scripted_app
from game.storage.address import MAIN
from game.storage.folders import home_folder
from game.table.games import GAMES
from game.table.home import Home
from game.table.start import start_from
from game.ui.app import App
from game.ui.launch import open_title
from game.ui.menus.game_screens import screens_of
from game.ui.menus.speech_settings import ReadingOffer
from game.ui.render.canvas import Canvas
from game.ui.roaming.replay import Replay
from game.ui.sleuthing.cards import card_key
from game.ui.system.window import SMALLEST

shared_content = cache(BundledContent)
"""Painting the house is slow, so every window shares the bundled content."""
_copies = []


def main_venue(ui):
    return Venue(MAIN, ui.bundled.mansion)


def show_game(ui, state):
    """Starts a game from this state, as Begin would from a fresh deal. Gives its context."""
    game = GAMES[type(state).__name__.lower()]
    return show_table(ui, start_from(game, state, main_venue(ui), ui.new_seed, ui.home))


def show_table(ui, table):
    return screens_of(table.game).open(ui, table)


@contextmanager
def open_driver(size=SMALLEST):
    with scripted_app(size) as app:
        app.ui.home.bundled = shared_content()
        # Or the first frame, being at a new size, would empty the picture cache.
        app.renderer.canvas = Canvas(size)
        pygame.event.set_allowed(None)
        pygame.event.clear()
        try:
            yield GameDriver(app)
        finally:
            # A copy that is still saving would write in the home folder as it is removed.
            while _copies:
                _copies.pop().ui.quit()


class GameDriver(Driver):
    """`context` is the game that was last opened."""

    context = None

    @property
    def view(self):
        return self.context.view

    @property
    def text(self):
        """All that can be read on the screen."""
        return "\n".join(writing.text for writing in self.app.canvas.writings)

    @property
    def secret_on_show(self):
        return any(screen.secret for screen in self.ui.screens)

    def open_tour(self, table):
        return self.open(table)

    open_case = open_night = open_tour

    def open(self, table):
        self.context = show_game(self.ui, table.state)
        self.wait()
        return self

    def another_copy(self):
        """The game opened again on the same home folder, in the same window."""
        app = App(self.app.window, self.app.clock, Home(home_folder()))
        app.ui.home.bundled, app.renderer.canvas, app.ui.new_seed = (
            self.ui.bundled,
            self.app.canvas,
            self.ui.new_seed,
        )
        app.ui.show_folder = self.ui.show_folder
        app.ui.voice.system = None
        open_title(app)
        _copies.append(app)
        return GameDriver(app)

    def next_evening(self):
        self.ui.quit()
        return self.another_copy()

    def begin(self):
        """Presses Begin, and turns down Read aloud if a child is offered it."""
        self.click("begin")
        if self.shows(ReadingOffer):
            self.click("no")

    def resume(self):
        self.click("continue")
        self.context = self.ui.screens[1].context
        return self

    def shows(self, kind):
        return type(self.screen) is kind

    def until(self, condition):
        for _ in range(300):
            if condition():
                return
            self.wait()
        raise AssertionError(f"Still waiting at {type(self.screen).__name__}")

    def until_called_back(self):
        """Until the large words that follow a curtain have gone, and what they lay over can be read."""
        self.until(lambda: not self.ui.look_back.on_show)

    def until_beat(self, event, share=0.5):
        """Until this kind of event has been played out so far."""

        def playing():
            screen = self.screen
            return self.shows(Replay) and isinstance(screen.events[0], event) and screen.share >= share

        self.until(playing)

    def happen(self, kind):
        """Something done to the window."""
        self.post(kind)
        self.wait()

    def right_click(self, key):
        self.wait_until_ready()
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(key), button=pygame.BUTTON_RIGHT)
        self.wait()

    def escape(self):
        self.strike(pygame.K_ESCAPE)

    def tab_to(self, *keys):
        """Presses controls with the keyboard alone."""
        for key in keys:
            self.wait_until_ready()
            for _ in self.screen.controls:
                if self.screen.focus.key != key:
                    self.strike(pygame.K_TAB)
            assert self.screen.focus.key == key, f"Tab never reaches {key!r}"
            self.enter()

    def cards(self, prefix, *cards):
        """The keys of the controls for these Clue Cards."""
        return [f"{prefix}-{card_key(card)}" for card in cards]

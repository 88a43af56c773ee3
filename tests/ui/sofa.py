"""A family at the real screens, with a window and a home folder of their own."""

from contextlib import contextmanager
from functools import cache

import pygame

from game.cupboard.mansions import Venue
from game.storage.address import MAIN
from game.storage.folders import home_folder
from game.ui.app import App
from game.ui.box_contents import BoxContents
from game.ui.case import director as case_director
from game.ui.draw.canvas import Canvas
from game.ui.home import Home
from game.ui.launch import open_title
from game.ui.night import director as night_director
from game.ui.rehearsal.hands import Hands
from game.ui.rehearsal.self_test import rehearsal
from game.ui.roaming.replay import Replay
from game.ui.tour import director as tour_director
from game.ui.window import SMALLEST

shared_box = cache(BoxContents)
"""Painting the house is slow, so every window uses one box."""
_copies = []


def main_venue(app):
    return Venue(MAIN, app.box.mansion)


@contextmanager
def sofa_at(size=SMALLEST):
    with rehearsal(size) as app:
        app.box = shared_box()
        # The first frame at a new size empties the picture cache, which would slow every test.
        app.canvas = Canvas(size)
        pygame.event.set_allowed(None)
        pygame.event.clear()
        try:
            yield Sofa(app)
        finally:
            # A copy that is still saving would write in the home folder as it is removed.
            while _copies:
                _copies.pop().quit()


class Sofa(Hands):
    """`sitting` is the game that was last opened."""

    sitting = None

    @property
    def view(self):
        return self.sitting.view

    @property
    def text(self):
        """All that can be read on the screen."""
        return "\n".join(writing.text for writing in self.app.canvas.writings)

    @property
    def secret_on_show(self):
        return any(screen.secret for screen in self.app.screens)

    def open_tour(self, table):
        self.sitting = tour_director.sit_down(self.app, table.state, main_venue(self.app))
        self.wait()
        return self

    def open_case(self, table):
        self.sitting = case_director.sit_down(self.app, table.state, main_venue(self.app))
        self.wait()
        return self

    def open_night(self, table):
        self.sitting = night_director.sit_down(self.app, table.state, main_venue(self.app))
        self.wait()
        return self

    def open(self, table):
        return getattr(self, f"open_{type(table.state).__name__.lower()}")(table)

    def another_copy(self):
        """The game opened again on the same home folder, in the same window."""
        app = App(self.app.window, self.app.clock, Home(home_folder()))
        app.box, app.canvas, app.new_seed = self.app.box, self.app.canvas, self.app.new_seed
        app.show_folder = self.app.show_folder
        open_title(app)
        _copies.append(app)
        return Sofa(app)

    def next_evening(self):
        self.app.quit()
        return self.another_copy()

    def resume(self):
        self.click("continue")
        self.sitting = self.app.screens[1].sitting
        return self

    def shows(self, kind):
        return type(self.screen) is kind

    def until(self, condition):
        for _ in range(300):
            if condition():
                return
            self.wait()
        raise AssertionError(f"Still waiting at {type(self.screen).__name__}")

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
        return [f"{prefix}-{self.sitting.names.card(card)}" for card in cards]

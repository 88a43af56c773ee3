"""Plays the same input on a game and on a redealt twin, and compares all that one viewer would see."""

import random
from copy import copy
from hashlib import sha1
from typing import NamedTuple
from unittest.mock import patch

import pygame

from game.engine.case.state import Case
from game.engine.night.state import Night
from game.ui.audio import Speaker
from game.ui.system.cache import PICTURES
from game.ui.voice.audience import wears_headphones
from tests.support.engine.redeal import redeal_case, redeal_tour
from tests.support.ui.driver import GameDriver, open_driver

TABLE = None


class Frame(NamedTuple):
    """`view` holds the legal actions too. `pixels` is a digest of the window itself.

    `sounds` are all that have been played so far, since those who look away can still hear. So is
    `speech`, with Read aloud on, but for what went into another player's headphones. `pointer` is where the
    system's pointer rests, and whether it is drawn. `music` is the tune, and all that will decide the next.
    """

    screen: str
    view: object
    controls: tuple
    title: str
    pixels: str
    sounds: tuple
    music: tuple
    speech: tuple
    pointer: tuple


class Mouse:
    """Stands in for `pygame.mouse`, which hears nothing of posted events."""

    def __init__(self):
        self.at, self.visible, self.over_window = (0, 0), True, True

    def get_pos(self):
        return self.at

    def set_pos(self, at):
        self.at = at if self.over_window else self.at

    def set_visible(self, visible):
        self.visible = visible

    def get_cursor(self):
        """It is changed while the game waits for a slow disk."""

    def set_cursor(self, cursor):
        pass

    def get_focused(self):
        return self.over_window


class FrameRecorder(GameDriver):
    """It keeps each frame that `viewer` may see. The script, not the screens, says who is looking."""

    def __init__(self, app, viewer, sounds):
        self._sounds = sounds
        self.viewer, self.looker, self.frames = viewer, TABLE, []
        self._speech = []
        super().__init__(app, self._keep)
        app.ui.voice.listeners.append(self._overhear)
        app.ui.change_settings(read_aloud="everybody")

    def _overhear(self, text):
        seats, settings = self.context.view.seats if self.context else (), self.ui.settings
        if self.looker in (TABLE, self.viewer) or not wears_headphones(settings, seats[self.looker]):
            self._speech.append(text)

    def point(self, key):
        pygame.mouse.at = super().point(key)
        return pygame.mouse.at

    def look(self, seat):
        """Opens the curtain. Everyone but `seat` looks away."""
        self.wait_until_ready()
        self.looker = seat
        self.click("open")

    def look_back(self, hide):
        """Everyone sees the very first frame after `hide`, which is a control's key or something to do."""
        self.wait_until_ready()
        self.looker = TABLE
        self.click(hide) if isinstance(hide, str) else hide(self)

    def _keep(self, app):
        if self.context and self.looker in (TABLE, self.viewer):
            view = self.context.table.view(self.viewer)
            controls = tuple(
                (control.key, control.box, control.tip) for control in app.ui.screens.top.controls
            )
            pixels = sha1(app.window.get_surface().get_buffer()).hexdigest()
            screen, sounds = type(app.ui.screens.top).__name__, tuple(self._sounds)
            pointer = pygame.mouse.at, pygame.mouse.visible
            title, speech = app.window.title, tuple(self._speech)
            music = app.ui.playlist.tune, app.ui.playlist.situation
            self.frames.append(Frame(screen, view, controls, title, pixels, sounds, music, speech, pointer))


def escape(driver):
    driver.escape()


def lose_focus(driver):
    driver.happen(pygame.WINDOWFOCUSLOST)


def minimise(driver):
    driver.happen(pygame.WINDOWMINIMIZED)


def close(driver):
    driver.happen(pygame.QUIT)


def film(table, script, viewer):
    """The viewer's frames, and the state in which the game was left."""
    sounds = []
    with (
        open_driver() as driver,
        patch.object(Speaker, "play", sounds.append),
        patch("pygame.mouse", Mouse()),
    ):
        # A picture left from the other deal could stand in for one that would have differed.
        PICTURES.reset(PICTURES.budget)
        recorder = FrameRecorder(driver.app, viewer, sounds)
        script(recorder.open(table))
        return recorder.frames, recorder.context.table._state


def twin(table, end, viewer, seed=0):
    """The same start, redealt so as to fit all that the viewer has learnt by the `end`."""
    rng, other = random.Random(seed), copy(table)
    if isinstance(end, Case | Night):
        other.state = redeal_case(table.state, viewer, rng)
        other.state.inquiry.clues = redeal_case(end, viewer, rng).inquiry.clues
        assert other.state.inquiry.clues != table.state.inquiry.clues
    else:
        other.state = redeal_tour(table.state, viewer, rng)
        if end.attempts:
            other.state.attempts.puzzler = redeal_tour(end, viewer, rng).attempts.puzzler
        assert other.state.players != table.state.players
    return other


def differences(frames, others):
    """Each screen on which two films differ, with what differs there."""
    assert len(frames) == len(others)
    pairs = zip(frames, others, strict=True)
    return {
        (a.screen, part) for a, b in pairs for part in Frame._fields if getattr(a, part) != getattr(b, part)
    }


def compare(table, script, viewer=TABLE):
    """The screens that the viewer saw, and what leaked on which."""
    frames, end = film(table, script, viewer)
    others, _ = film(twin(table, end, viewer), script, viewer)
    return {frame.screen for frame in frames}, differences(frames, others)

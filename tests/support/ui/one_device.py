"""Drivers with only one device. They take the same orders as a `GameDriver`, and may post nothing else."""

from weakref import WeakKeyDictionary

import pygame

from game.ui.input.events import Direction
from game.ui.input.focus import Focus
from game.ui.widgets.screen_keyboard import beside, key_at, keys
from tests.support.ui.driver import GameDriver

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")
LB, RB = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
START, VIEW = pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_BACK
D_PAD = {direction: getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{direction.name}") for direction in Direction}


def push(driver, *buttons, pad=0):
    for button in buttons:
        driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        driver.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)
    driver.wait()


def type_on_screen(driver, text, strike):
    """`strike` presses one of the on-screen keyboard's keys, by name."""

    def names(among):
        return [key.name for key in among]

    for letter in text:
        name = "space" if letter == " " else letter
        language = driver.screen.typing_language
        pages = (
            names(keys(accents=False, capitals=capitals, language=language)) for capitals in (False, True)
        )
        if (
            any(name in page for page in pages) != ("1" in names(driver.screen.keyboard.keys))
            and name != "space"
        ):
            strike("accents")
        if name not in names(driver.screen.keyboard.keys):
            strike("capitals")
        strike(name)


class OneDevice(GameDriver):
    events = ()

    def post(self, kind, **details):
        assert kind in self.events, pygame.event.event_name(kind)
        super().post(kind, **details)

    def control(self, key):
        return next(control for control in self.screen.controls if control.key == key)


class MouseAlone(OneDevice):
    events = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)

    def strike(self, key, modifiers=0):
        """Scripts use Right to choose another end for a move."""
        assert key == pygame.K_RIGHT
        if ends := self.controls("end-"):
            self.point(ends[0].key)
            self.wait()

    def click(self, *keys):
        if self.screen.keyboard.is_open and not keys[0].startswith("key-"):
            super().click("key-away")
        super().click(*keys)

    def enter(self):
        self.wait_until_ready()
        self.click("key-done" if self.screen.keyboard.is_open else self.screen.focus.key)

    def type(self, text):
        self.click(f"keyboard-{self.screen.focus.typing_in(self.screen.controls).key}")
        type_on_screen(self, text, lambda name: self.click(f"key-{name}"))


class Pointerless(OneDevice):
    def __init__(self, app):
        super().__init__(app)
        self._left_on = WeakKeyDictionary()

    def enter(self):
        """Scripts count on a click to leave the focus on the way forward, so it is taken back there."""
        self.wait_until_ready()
        if self._left_on.pop(self.screen, None) == self.screen.focus.key:
            (afresh := Focus()).mend(self.screen.controls)
            self.reach(afresh.key)
        self.confirm()

    def click(self, *keys):
        for key in keys:
            self.wait_until_ready()
            if key.endswith("-back"):
                self.reach(key.removesuffix("-back"))
                self.strike(pygame.K_LEFT)
            else:
                key = "go" if key == f"end-{getattr(self.screen, 'chosen', None)}" else key
                self.reach(key)
                if not self.control(key).line:
                    self._left_on[self.screen] = key
                    self.confirm()

    def reach(self, key):
        order = [control.key for control in self.screen.controls if not control.pointer_only]
        ahead = (order.index(key) - order.index(self.screen.focus.key)) % len(order)
        self.step(ahead if ahead <= len(order) / 2 else ahead - len(order))
        assert self.screen.focus.key == key


class KeyboardAlone(Pointerless):
    events = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)

    def confirm(self):
        self.strike(pygame.K_RETURN)

    def step(self, count):
        for _ in range(abs(count)):
            self.strike(pygame.K_TAB, pygame.KMOD_LSHIFT * (count < 0))


class PadAlone(Pointerless):
    events = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)

    def step(self, count):
        push(self, *[RB if count > 0 else LB] * abs(count))

    def strike(self, key, modifiers=0):
        push(self, D_PAD[{pygame.K_LEFT: Direction.LEFT, pygame.K_RIGHT: Direction.RIGHT}[key]])

    def confirm(self):
        push(self, START if self.screen.keyboard.is_open else A)

    def click(self, *keys):
        if self.screen.keyboard.is_open:
            push(self, B)
        super().click(*keys)

    def type(self, text):
        self.wait_until_ready()
        self.reach(self.screen.focus.typing_in(self.screen.controls).key)
        push(self, A)
        type_on_screen(self, text, self._strike_on_screen)

    def _strike_on_screen(self, name):
        keyboard = self.screen.keyboard
        ways = [(keyboard.spot, [])]
        for spot, way in ways:
            if key_at(keyboard.keys, spot).name == name:
                push(self, *way, A)
                return
            for direction, button in D_PAD.items():
                if (onward := beside(keyboard.keys, spot, direction)) not in dict(ways):
                    ways.append((onward, [*way, button]))
        raise AssertionError(f"The on-screen keyboard has no {name!r}")

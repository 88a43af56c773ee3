"""Turning the house rules on and off one by one."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.roaming.options import HouseRules
from game.ui.app import App
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.screens.dialogs import Dialog
from game.ui.widgets.buttons import OFF_OR_ON, labelled, stepper

HOUSE_RULES = {
    "gentle_ghost": "The Ghost may stop short on a guest, and goes free after three turns",
    "always_move": "A move is never less than 1",
    "no_stealing_down": "Nobody may Steal a Puzzler below their own level",
    "no_room_twice": "No room is dealt twice to one guest",
    "little_room_hints": "Hints are allowed in the Little Room",
}


class HouseRulesScreen(Dialog):
    def __init__(
        self, app: App, offered: Sequence[str], rules: HouseRules, choose: Callable[[HouseRules], None]
    ) -> None:
        super().__init__(app, "House Rules", 1300, 250 + 102 * len(offered))
        self._offered, self._rules, self._choose = offered, rules, choose

    def fill(self, canvas: Canvas, inside: Box) -> None:
        for row, name in zip(inside.rows(len(self._offered), 16), self._offered, strict=True):
            place = labelled(canvas, row, HOUSE_RULES[name], 0.2).inset(0, 8)
            stepper(canvas, name, place, OFF_OR_ON, getattr(self._rules, name), partial(self._set, name))

    def _set(self, name: str, on: bool) -> None:
        self._rules = replace(self._rules, **{name: on})
        self._choose(self._rules)

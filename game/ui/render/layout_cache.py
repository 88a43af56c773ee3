"""Reuses parts of earlier frames, where laying them out again would give the same."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.ui.input.focus import Control, Focus
from game.ui.render.canvas import Canvas
from game.ui.render.display_list import PlacedText
from game.ui.render.layer import Layer

P = ParamSpec("P")
T = TypeVar("T")

MOST_KEPT = 16
"""Of one function's drawings."""
SCREENS_KEPT = 5
"""A layout holds on to its pictures, so it goes once so many screens have done without it."""


@dataclass(slots=True)
class CachedLayout:
    """What one call added to a canvas. `marked` has which of its controls were focused and pointed at."""

    asked: tuple[object, ...]
    layers: list[Layer]
    controls: list[Control]
    writings: list[PlacedText]
    result: Any
    keys: frozenset[str] = frozenset()
    marked: tuple[str | None, str | None] = (None, None)
    screen: int = 0

    def marked_by(self, focus: Focus) -> tuple[str | None, str | None]:
        keys = self.keys
        return focus.key if focus.key in keys else None, focus.hover if focus.hover in keys else None


class LayoutCache:
    def __init__(self) -> None:
        self._layouts: dict[object, list[CachedLayout]] = {}
        self._conditions: object = None
        self._screen = 0

    def next_screen(self) -> None:
        self._screen += 1
        for recent in self._layouts.values():
            while recent and recent[-1].screen < self._screen - SCREENS_KEPT:
                recent.pop()

    def require(self, conditions: object) -> None:
        """`conditions` is all that any drawing may depend on unasked. If it changes, every layout goes."""
        if conditions != self._conditions:
            self._layouts.clear()
        self._conditions = conditions

    def draw(self, canvas: Canvas, part: Callable[..., T], args: tuple[object, ...]) -> T:
        recent, asked = self._layouts.setdefault(part, []), (args, canvas.stance)
        for place, cached in enumerate(recent):
            if cached.asked == asked and (not cached.keys or cached.marked == cached.marked_by(canvas.focus)):
                # The next frame is likely to ask with these very objects, which compare at a glance.
                cached.asked = asked
                canvas.layers += cached.layers
                canvas.controls += cached.controls
                canvas.writings += cached.writings
                del recent[place]
                break
        else:
            cached = _record(canvas, part, args)
            del recent[MOST_KEPT - 1 :]
        cached.screen = self._screen
        recent.insert(0, cached)
        result: T = cached.result
        return result


def _record(canvas: Canvas, draw: Callable[..., object], args: tuple[object, ...]) -> CachedLayout:
    layers, controls, writings = len(canvas.layers), len(canvas.controls), len(canvas.writings)
    result = draw(canvas, *args)
    added = canvas.layers[layers:], canvas.controls[controls:], canvas.writings[writings:]
    cached = CachedLayout(
        (args, canvas.stance), *added, result, frozenset(control.key for control in added[1])
    )
    cached.marked = cached.marked_by(canvas.focus)
    return cached


def cached_layout(draw: Callable[Concatenate[Canvas, P], T]) -> Callable[Concatenate[Canvas, P], T]:
    """For a drawing that only adds to the canvas, and is the same for equal positional arguments.

    It may also go by the player's settings, and by the focus on its own controls.
    """

    @wraps(draw)
    def cached(canvas: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if canvas.layout_cache is None or kwargs:
            return draw(canvas, *args, **kwargs)
        return canvas.layout_cache.draw(canvas, draw, args)

    return cached

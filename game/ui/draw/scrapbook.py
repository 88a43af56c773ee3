"""Parts of earlier frames, to be pasted in where laying them out again would give the same."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from game.ui.controls import Control, Focus
from game.ui.draw.collage import Writing
from game.ui.draw.compositor import Layer

if TYPE_CHECKING:
    from game.ui.draw.canvas import Canvas

P = ParamSpec("P")
T = TypeVar("T")

MOST_KEPT = 16
"""Of one function's drawings."""
PAGES_KEPT = 5
"""A scrap holds on to its pictures, so it goes once so many screens have done without it."""


@dataclass(slots=True)
class Scrap:
    """What one call added to a canvas. `marked` has which of its controls were focused and pointed at."""

    asked: tuple[object, ...]
    layers: list[Layer]
    controls: list[Control]
    writings: list[Writing]
    result: Any
    keys: frozenset[str] = frozenset()
    marked: tuple[str | None, str | None] = (None, None)
    page: int = 0

    def marked_by(self, focus: Focus) -> tuple[str | None, str | None]:
        keys = self.keys
        return focus.key if focus.key in keys else None, focus.hover if focus.hover in keys else None


class Scrapbook:
    def __init__(self) -> None:
        self._scraps: dict[object, list[Scrap]] = {}
        self._conditions: object = None
        self._page = 0

    def turn_page(self) -> None:
        """For a new screen."""
        self._page += 1
        for scraps in self._scraps.values():
            while scraps and scraps[-1].page < self._page - PAGES_KEPT:
                scraps.pop()

    def open_for(self, conditions: object) -> None:
        """`conditions` is all that any drawing may depend on unasked. If it changes, every scrap goes."""
        if conditions != self._conditions:
            self._scraps.clear()
        self._conditions = conditions

    def paste(self, canvas: "Canvas", draw: Callable[..., T], args: tuple[object, ...]) -> T:
        scraps, asked = self._scraps.setdefault(draw, []), (args, canvas.stance)
        for place, scrap in enumerate(scraps):
            if scrap.asked == asked and scrap.marked == scrap.marked_by(canvas.focus):
                # The next frame is likely to ask with these very objects, which compare at a glance.
                scrap.asked = asked
                canvas.layers += scrap.layers
                canvas.controls += scrap.controls
                canvas.writings += scrap.writings
                del scraps[place]
                break
        else:
            scrap = _cut(canvas, draw, args)
            del scraps[MOST_KEPT - 1 :]
        scrap.page = self._page
        scraps.insert(0, scrap)
        result: T = scrap.result
        return result


def _cut(canvas: "Canvas", draw: Callable[..., object], args: tuple[object, ...]) -> Scrap:
    layers, controls, writings = len(canvas.layers), len(canvas.controls), len(canvas.writings)
    result = draw(canvas, *args)
    added = canvas.layers[layers:], canvas.controls[controls:], canvas.writings[writings:]
    scrap = Scrap((args, canvas.stance), *added, result, frozenset(control.key for control in added[1]))
    scrap.marked = scrap.marked_by(canvas.focus)
    return scrap


def remembered(draw: Callable[Concatenate["Canvas", P], T]) -> Callable[Concatenate["Canvas", P], T]:
    """For a drawing that only adds to the canvas, and is the same for equal positional arguments.

    It may also go by the player's settings, and by the focus on its own controls.
    """

    @wraps(draw)
    def paste(canvas: "Canvas", /, *args: P.args, **kwargs: P.kwargs) -> T:
        if canvas.scrapbook is None or kwargs:
            return draw(canvas, *args, **kwargs)
        return canvas.scrapbook.paste(canvas, draw, args)

    return paste

"""What one game puts into the roaming screens: its words, its own events, and how each guest stands."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from game.engine.board import SpaceId
from game.engine.roaming.hindsight import Shown
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.house.stage import Stage
from game.ui.roaming.beat import Beat
from game.ui.roaming.words import Wording
from game.ui.widgets.buttons import Option


class Standing(NamedTuple):
    """`goal` and `detail` go in a guest's row, `summary` under their portrait, and `facts` on their sheet."""

    goal: str
    detail: str
    summary: str
    facts: str
    active: bool


class Staging(ABC, Generic[Shown]):
    wording: Wording

    @abstractmethod
    def after(self, view: Shown, event: Event) -> Shown:
        """How things stand once an event has happened."""

    @abstractmethod
    def beat_for(self, event: Event) -> Beat | None:
        """For an event that only this game has."""

    @abstractmethod
    def narrate(self, event: Event) -> str: ...

    @abstractmethod
    def standing(self, view: Shown, seat: SeatId) -> Standing: ...

    @property
    def chalked_up(self) -> object:
        """Whatever `standing` goes by that is not in the view."""
        return None

    @abstractmethod
    def draw_tally(self, canvas: Canvas, box: Box, view: Shown, seat: SeatId) -> None:
        """A guest's progress, at the end of their row."""

    @abstractmethod
    def draw_goals(self, canvas: Canvas, box: Box, view: Shown, seat: SeatId) -> None:
        """Where a guest is bound, on their sheet."""

    @abstractmethod
    def draw_spare(self, canvas: Canvas, box: Box, view: Shown) -> None:
        """Fills the room that a small table leaves in the side panel."""

    def mark_rooms(self, canvas: Canvas, stage: Stage, view: Shown, *, small: bool) -> None:
        """Draws on a floor, under its tokens."""

    def draw_notices(self, canvas: Canvas) -> None:
        """What the table must not miss, along the bottom of the board."""

    def searchers(self, view: Shown, room: SpaceId) -> list[SeatId]:
        """Whose emblems go on a room's picture."""
        return []

    def own_options(self, seat: SeatId) -> list[Option]:
        """What a guest can do at any time."""
        return []

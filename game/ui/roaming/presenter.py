"""What one game puts into the roaming screens: its words, its own events, and how each guest stands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.engine.board import SpaceId
from game.engine.roaming.advice import Prospect
from game.engine.roaming.decisions import Moving
from game.engine.roaming.hindsight import Shown
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.ui.audio import Cue
from game.ui.board.floor_view import FloorView
from game.ui.board.tokens import Journey
from game.ui.render.canvas import Canvas
from game.ui.roaming.words import Wording
from game.ui.system.geometry import Box
from game.ui.widgets.buttons import Option


@dataclass(frozen=True)
class Beat:
    """`draw` is given how far the beat has run, from 0 to 1, and `cues` are timed the same way.

    `face` is what the die comes to rest on, if it is cast. `ends` is called as the beat ends or is skipped.
    `worded` is whether it has a banner or a card to read. At each of its `key_frames` it needs a new picture.
    """

    seconds: float
    draw: Callable[[Canvas, float], None] | None = None
    journey: Journey | None = None
    cues: Sequence[tuple[float, Cue]] = ()
    face: int | None = None
    ends: Callable[[], object] | None = None
    worded: bool = False
    key_frames: Sequence[float] = ()


class Standing(NamedTuple):
    """`goal` and `detail` go in a guest's row, `summary` under their portrait, and `facts` on their sheet.

    The detail may be a `second_goal`, as good as the first.
    """

    goal: str
    detail: str
    summary: str
    facts: str
    active: bool
    second_goal: bool = False


class Presenter(ABC, Generic[Shown]):
    wording: Wording
    panel_heights = 0, 0
    """Of a panel of the game's own, which takes the die's place beside the board: at 100% and 200%."""

    @abstractmethod
    def after(self, view: Shown, event: Event) -> Shown:
        """How things stand once an event has happened."""

    def beat_for(self, event: Event) -> Beat | None:
        """For an event that only this game has."""
        return None

    @abstractmethod
    def narrate(self, event: Event) -> str: ...

    def has_own_screen(self, event: Event) -> bool:
        """If so, the screen reader does not tell it in passing as well."""
        return False

    @abstractmethod
    def standing(self, view: Shown, seat: SeatId) -> Standing: ...

    def progress(self, view: Shown, seat: SeatId) -> str:
        """How far a guest has got, for the spoken standings."""
        standing = self.standing(view, seat)
        return standing.goal if seat in view.out else standing.facts

    def state_of_play(self, view: Shown) -> list[str]:
        """What the spoken standings tell of the whole table."""
        return []

    @property
    def cache_key(self) -> object:
        """Whatever `standing` goes by that is not in the view."""
        return None

    def draw_tally(self, canvas: Canvas, box: Box, view: Shown, seat: SeatId) -> None:
        """A guest's progress, at the end of their row."""

    def draw_goals(self, canvas: Canvas, box: Box, view: Shown, seat: SeatId) -> None:
        """Where a guest is bound, on their sheet."""

    def draw_spare(self, canvas: Canvas, box: Box, view: Shown, up: SeatId) -> None:
        """Fills the room that a small table leaves in the side panel. `up` is whose row is lit."""

    def mark_rooms(self, canvas: Canvas, floor_view: FloorView, view: Shown, *, small: bool) -> None:
        """Draws on a floor, under its tokens."""

    def label_small_floor(self, canvas: Canvas, floor_view: FloorView, view: Shown) -> None:
        """Writes on a floor in the side panel, over all its marks."""

    def heading(self, view: Shown) -> str:
        """What stands over the side panel in place of the game's name, if anything."""
        return ""

    def draw_notices(self, canvas: Canvas, box: Box | None = None) -> None:
        """What the table must not miss, by default along the bottom of the board."""

    def about_a_room(self, view: Shown, room: SpaceId) -> str:
        """For the screen reader, in place of the emblems on a room's picture."""
        return ""

    def searchers(self, view: Shown, room: SpaceId) -> list[SeatId]:
        """Whose emblems go on a room's picture."""
        return []

    def own_options(self, seat: SeatId) -> list[Option]:
        """What a guest can do at any time."""
        return []

    def table_options(self) -> list[Option]:
        """What anybody can do at any time, even at a Puzzler."""
        return []

    def suggest(self, view: Shown, moving: Moving) -> Prospect | None:
        """A better move to suggest than the way to the nearest goal, if this game has one."""
        return None

    def about_conferring(self, view: Shown) -> str:
        """What the table's own try costs, where it has one."""
        return ""

    def lady(self, view: Shown) -> SpaceId | None:
        """Where the Lady in White is, if she is a piece of her own. An event that is no deed moves her."""
        return None

    def draw_panel(self, canvas: Canvas, box: Box, view: Shown) -> None:
        """See `panel_heights`."""

    def draw_onlookers(self, canvas: Canvas, box: Box, view: Shown) -> None:
        """Beside a Puzzler, where all are on one side and there is no queue to Steal."""

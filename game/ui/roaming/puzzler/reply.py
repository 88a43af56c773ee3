"""What every way of trying a Puzzler gives its screen."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.engine.attempts import Try
from game.engine.figure import Figure
from game.engine.roaming import actions as do
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.ui.render.canvas import Canvas
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.roaming.puzzler.given_answer import answer_foot
from game.ui.system.geometry import Box
from game.ui.widgets.choices import ROW


class Task(NamedTuple):
    """The messages that tell `{name}` how to reply: as solver, to Steal, as a bot's ally or as challenger."""

    own: str = ""
    steal: str = ""
    for_both: str = ""
    challenge: str = ""


class Reply(ABC):
    task = Task()
    by_person = True
    own_height = 0.0
    """What it needs of the column, with large text. `draw` is given that as `beside_hint`."""

    def __init__(self, screen: CardScreen, seat: SeatId) -> None:
        self.screen = screen
        self.seat = seat

    @property
    def figure(self) -> Figure | None:
        return self.screen.puzzler.figure

    @property
    def finished(self) -> bool:
        """Whether the try is over but still on show, so that nothing more can be done about it."""
        return False

    @property
    def overdue(self) -> bool:
        """Whether its time has run out, and the Reader has yet to say what was answered."""
        return False

    @property
    def second_thought(self) -> bool:
        """Whether the first answer of a challenged Child, or a near miss, stands unless another is given."""
        return do.KeepAnswer() in self.screen.view.actions

    @property
    def changed_answer(self) -> Try | None:
        """For a challenger: what the solver answered on second thoughts. To pass is to agree with it."""
        puzzler = self.screen.puzzler
        own = puzzler.own_tries
        return own[-1] if puzzler.is_challenger(self.seat) and any(made.withdrawn for made in own) else None

    @property
    def advice(self) -> str:
        """A sentence to follow the task, such as what a press would do now."""
        return ""

    def choosing(self, choice: str) -> Action | None:
        """What it is to give this choice as the answer. None if it has been tried."""
        if do.Choose(choice) in self.screen.view.actions:
            return do.Choose(choice)
        return do.Pass() if self.changed_answer and self.changed_answer.text == choice else None

    def at_time_up(self) -> Action | None:
        """What stands on the card counts, though it was never confirmed. None leaves it to the Reader."""
        return do.TimeOut()

    def tick(self) -> None:  # noqa: B027 - only a reply that ends by itself needs it
        pass

    @abstractmethod
    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        """`inside` is the whole card. Gives what is left of `beside_hint` for the Hint's button."""

    def draw_card(self, canvas: Canvas) -> Box:
        """The question, and the guests to either side. Gives the room below the title."""
        return self.screen.draw_card(canvas, self.seat, self.figure, self.foot(canvas))

    def foot(self, canvas: Canvas) -> float:
        """What it takes of the card's height, with the row for a Hint and giving up."""
        return answer_foot(canvas, self.screen.puzzler)

    def row(self, canvas: Canvas, inside: Box) -> Box:
        return inside.strip(-ROW, ROW) if canvas.large_text else inside.strip(-2 * ROW - 16, ROW, 20)

    def last_row(self, inside: Box, label_width: float) -> tuple[Box, Box]:
        """The room beside the Hint's button, with that button's own, and the place for giving up."""
        row, width = inside.strip(-ROW, ROW, 20), min(max(200, label_width + 36), 260)
        return row.trimmed(right=width + 16), row.column(-width, width)

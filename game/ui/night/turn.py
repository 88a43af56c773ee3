"""The decisions that only the Long Night has, or that it words in its own way."""

from game.engine.night.actions import Stay
from game.engine.roaming.actions import Proceed
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import EndTurn, Search
from game.engine.sleuthing.advice import freshest
from game.engine.sleuthing.decisions import Looking
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.night.sitting import NightSitting
from game.ui.reading import PRESS_ON, reading_time
from game.ui.roaming.board import BoardScreen
from game.ui.roaming.pick_room import room_grid
from game.ui.roaming.sitting import RoamingScreen
from game.ui.roaming.turn import RollScreen, roll_option
from game.ui.sleuthing.desk import notebook_option
from game.ui.sleuthing.openings import STRIP
from game.ui.sleuthing.questions import SeatScreen
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.portraits import headed_panel
from game.ui.widgets.prompt import prompt

GLANCE = 1.2
ROOMS = Box(260, 24, 1400, 946)
UNDER_ROOMS = STRIP._replace(x=ROOMS.x, width=ROOMS.width)


class NightRollScreen(RollScreen):
    sitting: NightSitting

    def errand(self) -> tuple[str, str]:
        if self.view.goals(self.view.turn) == (self.view.board.little_room,):
            return "Every room is searched: make for the Little Room.", "Little Room"
        if self.view.turn in self.sitting.climbing:
            return "You are making for the Little Room.", "Little Room"
        return "Make for a room with cards in it.", ""


class StayScreen(BoardScreen):
    """A guest who stands in a Destination may spend the move there."""

    sitting: NightSitting

    def draw(self, canvas: Canvas) -> None:
        view, seat = self.sitting.view, self.view.turn
        at = view.players[seat].at
        self.draw_board(canvas)
        if view.in_little_room(seat):
            label, text = "Stay", "stay to ask or accuse, or roll and leave."
        elif seat in view.missed:
            label, text = (
                "Search it",
                f"you may search {self.names.place(at)} with no Puzzler, or roll instead.",
            )
        else:
            label, text = (
                "Try its Puzzler",
                f"you stand in {self.names.place(at)}. Try its Puzzler, or roll instead.",
            )
        roll, stay = roll_option(canvas, self), self.does(Stay())
        if seat in self.sitting.climbing and not view.in_little_room(seat):
            text = f"roll to go on to the Little Room, or stay to search {self.names.place(at)}."
            choices = [Option("stay", label, stay), roll]
        else:
            choices = [Option("roll", "Roll", roll.press, shortcut="R"), go("stay", label, stay)]
        options = [*self.sitting.staging.own_options(seat), *choices]
        prompt(canvas, self.names.guest(seat), f"{self.names(seat)}, {text}", options, view.board.name(at))


class AfarScreen(RoamingScreen):
    sitting: NightSitting

    def __init__(self, sitting: NightSitting, seat: SeatId) -> None:
        super().__init__(sitting)
        self._seat = seat
        self._rooms = [action.room for action in self.view.actions if isinstance(action, Search)]
        self.focus.key = f"room-{freshest(sitting.inquiry, seat, self._rooms)}"

    def draw(self, canvas: Canvas) -> None:
        sitting, who = self.sitting, self.names(self._seat)
        sitting.house.draw_backdrop(canvas, sitting.floor)
        inside = headed_panel(canvas, ROOMS, f"{who}, search from afar")
        room_grid(canvas, inside, sitting, self._rooms, lambda room: sitting.act(Search(room)))
        sitting.draw_notices(canvas, UNDER_ROOMS)
        options = [*sitting.staging.own_options(self._seat), Option("menu", "Menu", self.back)]
        text = f"{who}, pick any room to search. Your token stays where it is."
        prompt(canvas, self.names.guest(self._seat), text, options)


class NothingToAsk(SeatScreen):
    """Until somebody has searched, a guest who cannot accuse has nothing to do but pass the turn."""

    def __init__(self, sitting: NightSitting, seat: SeatId) -> None:
        super().__init__(sitting, seat)
        self.go_on_after(reading_time(self.app.settings, GLANCE), self.does(EndTurn()))

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        canvas.controls.clear()
        text = "Nobody has seen a card to ask about yet, so the turn passes."
        prompt(canvas, self.names.guest(self.seat), text + f" {PRESS_ON}" * self.app.settings.wait_to_read)


class LookScreen(SeatScreen):
    """A guest has searched on another's turn."""

    def __init__(self, sitting: NightSitting, looking: Looking) -> None:
        super().__init__(sitting, looking.seat)
        self._room = looking.room

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        look = notebook_option(self.sitting, self.seat, "Look again")
        if self.sitting.has_looked:
            text, options = (
                "put the two cards back.",
                [look, go("carry-on", "Carry on", self.does(Proceed()))],
            )
        else:
            text, options = (
                f"look at the two cards in {self.names.place(self._room)}.",
                [go("notebook", "Look", look.press)],
            )
        prompt(canvas, self.names.guest(self.seat), f"{self.names(self.seat)}, {text}", options)

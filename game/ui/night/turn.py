"""The decisions that only the Long Night has, or that it words in its own way."""

from game.engine.night.actions import Stay
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import EndTurn, Search
from game.engine.sleuthing.advice import freshest
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr, tr_in
from game.ui.night.context import NightContext
from game.ui.play.game_screen import PRESS_ON, reading_time
from game.ui.render.canvas import Canvas
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.context import RoamingScreen
from game.ui.roaming.pick_room import room_grid
from game.ui.roaming.turn import Errand, RollScreen, roll_option
from game.ui.sleuthing.openings import STRIP
from game.ui.sleuthing.questions import SeatScreen
from game.ui.system.geometry import Box
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

GLANCE = 1.2
ROOMS = Box(260, 24, 1400, 946)
UNDER_ROOMS = STRIP._replace(x=ROOMS.x, width=ROOMS.width)


class NightRollScreen(RollScreen):
    context: NightContext

    def errand(self) -> Errand:
        # Translators: it is underlined where it stands in the next two messages, so spell it as they do.
        little_room = tr_in("underlined", "Little Room")
        if self.view.goals(self.view.turn) == (self.view.board.little_room,):
            return Errand(tr("Every room is searched: make for the Little Room."), little_room)
        if self.view.turn in self.context.climbing:
            return Errand(tr("You are making for the Little Room."), little_room)
        return Errand(tr("Make for a room with cards in it."))


class StayScreen(BoardScreen):
    """A guest who stands in a Destination may spend the move there."""

    context: NightContext

    def draw(self, canvas: Canvas) -> None:
        view, seat = self.context.view, self.view.turn
        at = view.players[seat].at
        self.draw_board(canvas)
        if view.in_little_room(seat):
            label, message = tr("Stay"), msg("{name}, stay to ask or accuse, or roll and leave.")
        elif seat in view.missed:
            label = tr("Search it")
            message = msg("{name}, you may search {room} with no Puzzler, or roll instead.")
        else:
            label = tr("Try its Puzzler")
            message = msg("{name}, you stand in {room}. Try its Puzzler, or roll instead.")
        roll, stay = roll_option(canvas, self), self.does(Stay())
        if seat in self.context.climbing and not view.in_little_room(seat):
            message = msg("{name}, roll to go on to the Little Room, or stay to search {room}.")
            choices = [Option("stay", label, stay), roll]
        else:
            choices = [Option("roll", tr("Roll"), roll.press, shortcut="R"), go("stay", label, stay)]
        options = [*self.context.presenter.own_options(seat), *choices]
        text = tr(message, name=self.names(seat), room=self.names.place(at))
        prompt(canvas, self.names.guest(seat), text, options, self.names.room(at))


class AfarScreen(RoamingScreen):
    context: NightContext

    def __init__(self, context: NightContext, seat: SeatId) -> None:
        super().__init__(context)
        self._seat = seat
        self._rooms = [action.room for action in self.view.actions if isinstance(action, Search)]
        self.focus.key = f"room-{freshest(context.inquiry, seat, self._rooms)}"

    @spread
    def draw(self, canvas: Canvas) -> None:
        context, who = self.context, self.names(self._seat)
        context.house.draw_backdrop(canvas, context.floor)
        inside = headed_panel(canvas, ROOMS, tr("{name}, search from afar", name=who))
        room_grid(canvas, inside, context, self._rooms, lambda room: context.act(Search(room)))
        context.draw_notices(canvas, UNDER_ROOMS)
        options = [*context.presenter.own_options(self._seat), Option("menu", tr("Menu"), self.back)]
        text = tr("{name}, pick any room to search. Your token stays where it is.", name=who)
        prompt(canvas, self.names.guest(self._seat), text, options)


class NothingToAsk(SeatScreen):
    """Until somebody has searched, a guest who cannot accuse has nothing to do but pass the turn."""

    def __init__(self, context: NightContext, seat: SeatId) -> None:
        super().__init__(context, seat)
        self.go_on_after(reading_time(self.ui.settings, GLANCE), self.does(EndTurn()))

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        canvas.controls.clear()
        text = tr("Nobody has seen a card to ask about yet, so the turn passes.")
        advice = tr(PRESS_ON) if self.ui.settings.wait_to_read else ""
        prompt(canvas, self.names.guest(self.seat), sentences(text, advice))

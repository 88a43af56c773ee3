"""The decisions over the board that only a Tour has, or that it words in its own way."""

from collections.abc import Sequence

from game.engine.roaming import actions as do
from game.engine.seats import SeatId
from game.engine.tour.actions import Discard
from game.engine.tour.decisions import RollingForFirst
from game.i18n.grammar import listed, sentences
from game.i18n.messages import tr, tr_in, tr_n
from game.ui.audio import Cue
from game.ui.input.focus import Control
from game.ui.play.game_screen import reading_time
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import settle, span
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.turn import Errand, RollScreen, roll_option
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.tour.context import TourContext, TourScreen
from game.ui.tour.destinations import DESTINATION_CARD, destination_back, destination_card
from game.ui.tour.presenter import is_last_call
from game.ui.tour.words import either_room
from game.ui.widgets.buttons import Option, go, pressable
from game.ui.widgets.ornaments import cameo, headed_panel
from game.ui.widgets.prompt import prompt
from game.ui.widgets.table_plan import BOARD, dim_board, over_board, table_plan

DEAL = 0.18
"""Seconds between one guest's card and the next."""
SECONDS_TO_READ_A_TIE = 2.0
CARD_GAP = 12
ONE_OF_TWO = 240
"""The width of a card that is dealt above or below another."""


class FirstRollScreen(TourScreen, BoardScreen):
    context: TourContext

    def __init__(self, context: TourContext, rolling: RollingForFirst) -> None:
        super().__init__(context)
        self._contenders = rolling.contenders
        self._dealing = not context.presenter.first_rolls
        for seat in range(len(self.view.seats) * self._dealing):
            self.sound(Cue.DEAL, seat * DEAL)
        if not self._dealing:
            self.go_on_after(reading_time(self.ui.settings, SECONDS_TO_READ_A_TIE), self.does(do.Roll()))

    @property
    def moving(self) -> bool:
        return self.age < DEAL * (len(self.view.seats) + 2) if self._dealing else super().moving

    def spoken(self) -> Sequence[str]:
        return () if self._dealing else [self._tie()]

    def _tie(self) -> str:
        return tr("A tie! {names} roll again.", names=listed(map(self.names, self._contenders)))

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        if self._dealing:
            with canvas.read_as(Role.SILENT):
                self._draw_deal(canvas)
            for seat in range(len(self.view.seats)):
                rooms = either_room(self.view.goals(seat), self.names)
                canvas.say(
                    tr("{name} is bound for {room}.", name=self.names(seat), room=rooms),
                    table_plan(canvas).aside,
                )
            text = tr("Here are your first Destinations. Everyone rolls, and the highest goes first.")
        else:
            text = self._tie()
        prompt(canvas, None, text, [roll_option(canvas, self)])

    def _draw_deal(self, canvas: Canvas) -> None:
        """Each guest's top card slides in and turns over, or under the Lively rules their top two."""
        canvas.dim(house := table_plan(canvas).house, 0.82)
        count, most = len(self.view.seats), max(len(player.face_up) for player in self.view.players)
        if canvas.large_text and count > 3:
            self._draw_deal_as_list(canvas, house)
            return
        places = house.inset(40, 0).columns(count, 16, DESTINATION_CARD[0])
        for seat, (place, player) in enumerate(zip(places, self.view.players, strict=True)):
            cards, dealt = len(player.face_up), self.age / DEAL - seat
            tallest = (
                (house.height - 270 - CARD_GAP * (most - 1))
                / most
                * DESTINATION_CARD[0]
                / DESTINATION_CARD[1]
            )
            width = min(place.width, tallest, ONE_OF_TWO if cards > 1 else tallest)
            height = width * DESTINATION_CARD[1] / DESTINATION_CARD[0]
            hand = Box.around(
                (place.centre[0], place.centre[1] - 126), width, (height + CARD_GAP) * cards - CARD_GAP
            )
            for row, room in zip(hand.rows(cards, CARD_GAP), player.face_up, strict=True):
                face, (x, y) = destination_card(canvas, self.context.house, room, width), row.centre
                with canvas.sliding(settle(span(dealt, 0, 1.5)), house.centre[0] - x, house.y - 350 - y):
                    canvas.turning(destination_back(face), face, (x, y), span(dealt, 1.5, 3))
            below = hand.bottom + 94
            cameo(canvas, Box.around((place.centre[0], below), 170), self.names.guest(seat))
            canvas.panel(plate := Box.around((place.centre[0], below + 122), place.width, 60), theme.PLUM)
            canvas.text(self.names(seat), plate.inset(12, 6), theme.NAME)

    def _draw_deal_as_list(self, canvas: Canvas, house: Box) -> None:
        """So many cards side by side would be too narrow for large letters."""
        rows = house.inset(24).rows(len(self.view.seats), 8, 190)
        for seat, row in enumerate(rows):
            with canvas.sliding(settle(span(self.age / DEAL - seat, 0, 1.5)), down=house.y - 350 - row.y):
                canvas.panel(row, theme.TEAL, lit=True)
                cameo(canvas, row.column(14, 110).inset(0, 8), self.names.guest(seat))
                name, goals = row.trimmed(140, 8, 20, 10).rows(2)
                canvas.text(self.names(seat), name, theme.NAME.sized(26).left)
                rooms = either_room(self.view.goals(seat), self.names)
                canvas.text(tr("Bound for {room}", room=rooms), goals, theme.BODY.sized(26).left)


class TourRollScreen(TourScreen, RollScreen):
    context: TourContext

    def errand(self) -> Errand:
        rooms = self.view.goals(self.view.turn)
        text = tr("You are bound for {room}.", room=either_room(rooms, self.names))
        if self.view.puzzlers_left == 1:
            text = sentences(text, tr("One more Puzzler, and your turn ends."))
        elif is_last_call(self.view):
            text = sentences(tr("Last call!"), text)
        return Errand(text, self.names.room(rooms[0]) if len(rooms) == 1 else "")


class ForfeitScreen(TourScreen, BoardScreen):
    context: TourContext

    def __init__(self, context: TourContext, seat: SeatId) -> None:
        super().__init__(context)
        self._seat = seat

    def draw(self, canvas: Canvas) -> None:
        room = self.view.players[self._seat].destination
        assert room is not None
        self.draw_board(canvas)
        dim_board(canvas)
        with over_board(canvas):
            canvas.place(destination_card(canvas, self.context.house, room), BOARD.centre)
        text = tr(
            "{name}, after that blurt you may discard {room}.",
            name=self.names(self._seat),
            room=self.names.place(room),
        )
        options = [
            Option("no", tr_in("a Destination Card", "Keep it"), self.does(do.Decline())),
            go("yes", tr_in("button", "Discard"), self.does(do.Agree())),
        ]
        prompt(canvas, self.names.guest(self._seat), text, options, self.names.room(room))


class DiscardScreen(TourScreen, BoardScreen):
    """Of two Destinations, one goes. The farther starts chosen. After a blurt, both may be kept."""

    context: TourContext

    def __init__(self, context: TourContext, seat: SeatId) -> None:
        super().__init__(context)
        self._seat = seat
        player = self.view.players[seat]
        self._steps = {room: self.view.board.steps_to(room).get(player.at, 0) for room in player.destinations}

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        dim_board(canvas)
        with over_board(canvas):
            inside = headed_panel(canvas, Box.around(BOARD.centre, 1040, 880), tr("Discard which?"))
            farthest = max(self._steps, key=self._steps.__getitem__)
            for box, (room, steps) in zip(
                inside.columns(len(self._steps), 30), self._steps.items(), strict=True
            ):
                discard, name = self.does(Discard(room)), self.names.room(room)
                pressable(canvas, Control(f"discard-{room}", box, discard, room == farthest, name=name))
                canvas.place(
                    destination_card(canvas, self.context.house, room),
                    box.strip(28, DESTINATION_CARD[1]).centre,
                )
                away = (
                    tr_n("{count} step away", "{count} steps away", steps) if steps else tr("You are in it")
                )
                canvas.text(away, box.strip(-100, 76, 20), theme.NAME.sized(38))
        name, options = self.names(self._seat), []
        if do.Decline() in self.view.actions:
            text = tr("{name}, after that blurt you may discard either Destination.", name=name)
            options.append(Option("no", tr("Keep both"), self.does(do.Decline())))
        else:
            text = tr(
                "{name}, you have earned a discard. Pick the room that you would rather not walk to.",
                name=name,
            )
        prompt(canvas, self.names.guest(self._seat), text, options)

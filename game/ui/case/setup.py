"""Setting up a Case."""

from game.cupboard.mansions import Venue
from game.engine.board import Board
from game.engine.case.state import start_case
from game.ui.app import App
from game.ui.case.director import sit_down
from game.ui.case.words import PRIMER
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.playing_time import case_minutes
from game.ui.screens.guest_list import GuestList, Place
from game.ui.sleuthing.setup import SleuthingSetup


class CaseSetup(SleuthingSetup):
    def __init__(self, app: App, guests: GuestList) -> None:
        super().__init__(app, PRIMER, guests)

    def minutes(self, board: Board) -> float:
        return case_minutes(len(self.guests.places))

    def draw_seat_option(self, canvas: Canvas, key: str, box: Box, place: Place) -> None:
        if not place.bot:
            self.draw_marking(canvas, key, box, place)

    def draw_options(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("cast/boddy-cameo.png", box.strip(0, 250))
        news = f"{self.app.cast.victim} is dead, and one of the six guests did it. It may even be yours."
        canvas.text(news, box.strip(258, 110), theme.CAPTION.sized(30))
        canvas.text("The youngest goes first", box.strip(380, 42), theme.BODY)
        self.draw_youngest(canvas, box.strip(440, 68, 60))
        self.draw_note_pad(canvas, box.strip(-72, 68, 60))

    def begin(self, venue: Venue) -> None:
        app, guests, board = self.app, self.guests, venue.mansion.board
        sit_down(app, start_case(board, guests.seats, guests.first, app.new_seed(), guests.markings), venue)

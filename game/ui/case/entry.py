"""The way into a Case: its set-up, and its screens as the menus find them."""

from game.content.mansions import Venue
from game.engine.board import Board
from game.engine.case.options import CaseOptions
from game.i18n.messages import msg, tr
from game.table.table import GameSetup
from game.ui.case.director import CaseDirector
from game.ui.case.words import PRIMER
from game.ui.menus.game_screens import GameScreens
from game.ui.menus.guest_list import GuestList, SeatChoice
from game.ui.menus.playing_time import case_minutes
from game.ui.menus.rule_cards import RuleCards
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.setup import SleuthingSetup
from game.ui.system.geometry import Box
from game.ui.text import theme


class CaseSetup(SleuthingSetup):
    def __init__(self, ui: HomeServices, guests: GuestList) -> None:
        super().__init__(ui, PRIMER, guests)

    def minutes(self, board: Board) -> float:
        return case_minutes(len(self.guests.places))

    def draw_seat_option(self, canvas: Canvas, key: str, box: Box, place: SeatChoice) -> None:
        if not place.bot:
            self.draw_marking(canvas, key, box, place)

    def draw_options(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("cast/boddy-cameo.png", box.strip(0, 250))
        news = tr(
            "{victim} is dead, and one of the six guests did it. It may even be yours.",
            victim=self.ui.cast.victim,
        )
        canvas.text(news, box.strip(258, 110), theme.CAPTION.sized(30))
        canvas.text(tr("The youngest goes first"), box.strip(380, 42), theme.BODY)
        self.draw_youngest(canvas, box.strip(440, 68, 60))
        self.draw_note_pad(canvas, box.strip(-72, 68, 60))

    def begin(self, venue: Venue) -> None:
        guests, options = self.guests, CaseOptions(self.lively)
        CaseDirector.begin(self.ui, GameSetup(guests.seats, options, guests.first, guests.markings), venue)


RULE_CARDS = RuleCards(
    book=(
        msg("The printed game, just as it is"),
        msg("Search a room, and ask until somebody says No"),
        msg("One accusation each: be wrong, and you are out"),
    ),
    lively=(
        msg("The house stirs: each round brings a surprise"),
        msg("Locked doors, séances, a full moon and more"),
        msg("A wrong accuser gets a second chance"),
    ),
)
SCREENS = GameScreens(PRIMER, CaseSetup, CaseDirector.open, RULE_CARDS)

"""The way into a Case: its set-up, and its screens as the menus find them."""

from functools import partial

from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.board import Board
from game.engine.case.options import CaseOptions
from game.engine.clues import junior_board
from game.i18n.messages import msg, tr
from game.storage.profiles import LastTable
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
from game.ui.widgets.buttons import labelled, stepper


class CaseSetup(SleuthingSetup):
    seat_option_heading = msg("Notebook")

    def __init__(self, ui: HomeServices, guests: GuestList) -> None:
        super().__init__(ui, PRIMER, guests)
        self.junior = ui.last_setup.junior

    @property
    def options(self) -> CaseOptions:
        return CaseOptions(self.lively, self.junior)

    @property
    def board(self) -> Board:
        return junior_board(super().board) if self.junior else super().board

    def laid(self, table: LastTable) -> LastTable:
        return replace(table, junior=self.junior)

    def minutes(self, board: Board) -> float:
        return case_minutes(len(self.guests.places), self.options)

    def draw_seat_option(self, canvas: Canvas, key: str, box: Box, place: SeatChoice) -> None:
        if not place.bot:
            self.draw_marking(canvas, key, box, place)

    def draw_options(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("cast/boddy-cameo.png", box.strip(0, 230))
        news = (
            msg("{victim} is dead, and one of four guests did it.")
            if self.junior
            else msg("{victim} is dead, and one of the six guests did it. It may even be yours.")
        )
        canvas.text(tr(news, victim=self.ui.cast.victim), box.strip(236, 104), theme.CAPTION.sized(30))
        sizes = [(False, tr("Full Case")), (True, tr("Junior Case"))]
        tip = tr(
            "A Junior Case has four Suspects, four Weapons and five rooms. A Full Case has six, six and nine."
        )
        place = labelled(canvas, box.strip(354, 68), tr("Size"), 0.6)
        stepper(canvas, "size", place, sizes, self.junior, partial(setattr, self, "junior"), tip)
        self.draw_youngest(canvas, labelled(canvas, box.strip(440, 68), tr("The youngest goes first"), 0.6))
        self.draw_note_pad(canvas, box.strip(-72, 68, canvas.grown(60, 300)))

    def begin(self, venue: Venue) -> None:
        guests, options = self.guests, self.options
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

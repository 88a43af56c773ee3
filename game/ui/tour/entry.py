"""The way into a Tour: its set-up, and its screens as the menus find them."""

from functools import partial

from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.board import Board
from game.engine.tour.options import Length, TourOptions
from game.i18n.messages import msg, tr
from game.storage.profiles import LastTable
from game.table.table import GameSetup
from game.ui.menus.game_screens import GameScreens
from game.ui.menus.guest_list import GuestList, SeatChoice
from game.ui.menus.playing_time import tour_minutes
from game.ui.menus.rule_cards import RuleCards
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.roaming.setup import RoamingSetup
from game.ui.system.geometry import Box
from game.ui.tour.director import TourDirector
from game.ui.tour.primer import PRIMER
from game.ui.widgets.buttons import labelled, stepper

LENGTHS = (
    (Length.NICKEL, msg("Nickel Tour")),
    (Length.DIME, msg("Dime Tour")),
    (Length.GRAND, msg("Grand Tour")),
)


class TourSetup(RoamingSetup):
    options: TourOptions

    def __init__(self, ui: HomeServices, guests: GuestList) -> None:
        super().__init__(ui, PRIMER, guests)
        self.take_up(ui.last_setup.tour)

    def minutes(self, board: Board) -> float:
        return tour_minutes(board, len(self.guests.places), self.options)

    def laid(self, table: LastTable) -> LastTable:
        return replace(table, tour=self.options)

    def draw_seat_option(self, canvas: Canvas, key: str, box: Box, place: SeatChoice) -> None:
        self.draw_level(canvas, key, box, place)

    def draw_options(self, canvas: Canvas, box: Box) -> None:
        place = labelled(canvas, self.option_rows(box, 1)[0], tr("Length"), 0.6)
        tip = tr("A Nickel Tour deals each guest 5 Destinations, a Dime Tour 10 and a Grand Tour 18.")
        lengths = [(length, tr(name)) for length, name in LENGTHS]
        stepper(canvas, "length", place, lengths, self.options.length, partial(self.choose, "length"), tip)
        self.draw_roaming_options(canvas, box, 1)

    def begin(self, venue: Venue) -> None:
        TourDirector.begin(self.ui, GameSetup(self.guests.seats, self.options), venue)


RULE_CARDS = RuleCards(
    book=(
        msg("The printed game, just as it is"),
        msg("One guest answers, and the others may Steal a miss"),
        msg("One Destination at a time"),
    ),
    lively=(
        msg("Everybody agrees or challenges, at every Puzzler"),
        msg("Win candles, and spend them on steps and Hints"),
        msg("Two Destinations, more magic, and a last call"),
    ),
)
SCREENS = GameScreens(PRIMER, TourSetup, TourDirector.open, RULE_CARDS)

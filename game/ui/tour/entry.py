"""The way into a Tour: its set-up, and its screens as the menus find them."""

from functools import partial

from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.board import Board
from game.engine.tour.options import Length, TourOptions
from game.i18n.messages import msg, tr
from game.storage.profiles import LastTable
from game.table.table import GameSetup
from game.ui.input.focus import Control
from game.ui.menus.game_screens import GameScreens
from game.ui.menus.guest_list import GuestList, SeatChoice
from game.ui.menus.playing_time import about_so_long, tour_minutes
from game.ui.menus.rule_cards import RuleCards
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas, Role
from game.ui.roaming.setup import RoamingSetup
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.tour.director import TourDirector
from game.ui.tour.primer import PRIMER
from game.ui.widgets.buttons import pressable
from game.ui.widgets.ornaments import tick_badge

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
        room = box.strip(0, canvas.grown(312, 200))
        cards = room.columns(len(LENGTHS), 14) if canvas.large_text else room.rows(len(LENGTHS), 12)
        for card, (length, name) in zip(cards, LENGTHS, strict=True):
            self._draw_length(canvas, card, length, tr(name))
        self.draw_more_options(canvas, box.trimmed(top=room.height + 14))

    def _draw_length(self, canvas: Canvas, card: Box, length: Length, name: str) -> None:
        chosen = length is self.options.length
        tip = tr("A Nickel Tour deals each guest 5 Destinations, a Dime Tour 10 and a Grand Tour 18.")
        control = Control(
            f"length-{length.name.lower()}", card, partial(self.choose, "length", length), tip=tip
        )
        pressable(canvas, control, theme.TEAL if chosen else theme.PLUM)
        title, time = card.inset(24, 10).rows(2)
        canvas.text(name, title, theme.NAME.sized(34))
        minutes = tour_minutes(
            self.booking.board, len(self.guests.places), replace(self.options, length=length)
        )
        canvas.text(about_so_long(minutes), time, theme.CAPTION.sized(28).coloured(theme.CREAM))
        if chosen:
            tick_badge(canvas, (card.x + 10, card.y + 6))
            canvas.say(tr("Chosen"), card, Role.STATE)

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

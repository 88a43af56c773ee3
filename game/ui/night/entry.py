"""The way into a Long Night: its set-up, and its screens as the menus find them."""

from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.board import Board
from game.i18n.messages import msg, tr
from game.storage.profiles import LastTable
from game.table.table import GameSetup
from game.ui.menus.game_screens import GameScreens
from game.ui.menus.guest_list import GuestList, SeatChoice
from game.ui.menus.playing_time import night_minutes
from game.ui.menus.rule_cards import RuleCards
from game.ui.menus.services import HomeServices
from game.ui.night.director import NightDirector
from game.ui.night.words import PRIMER
from game.ui.render.canvas import Canvas
from game.ui.roaming.setup import RoamingSetup
from game.ui.sleuthing.setup import SleuthingSetup
from game.ui.system.geometry import Box
from game.ui.widgets.buttons import labelled


class NightSetup(RoamingSetup, SleuthingSetup):
    # The Ghost's house rule is always on, and there are no piles for a room to be twice in.
    house_rules = ("always_move", "no_stealing_down", "little_room_hints")
    seat_option_heading = msg("Puzzlers and notebook")

    def __init__(self, ui: HomeServices, guests: GuestList) -> None:
        super().__init__(ui, PRIMER, guests)
        self.take_up(ui.last_setup.night)

    def minutes(self, board: Board) -> float:
        return night_minutes(board, len(self.guests.places), self.options)

    def laid(self, table: LastTable) -> LastTable:
        return replace(table, night=self.options)

    def draw_seat_option(self, canvas: Canvas, key: str, box: Box, place: SeatChoice) -> None:
        if place.bot:
            self.draw_level(canvas, key, box, place)
        else:
            level, marking = box.inset(0, -canvas.grown(25, 18)).rows(2, 7)
            self.draw_level(canvas, key, level, place)
            self.draw_marking(canvas, f"{key}-notebook", marking, place)

    def draw_options(self, canvas: Canvas, box: Box) -> None:
        top = 0 if canvas.large_text else 164
        if top:
            canvas.picture("cast/boddy-cameo.png", box.strip(0, top - 14))
        self.draw_youngest(canvas, labelled(canvas, box.strip(top, 68), tr("The youngest goes first"), 0.6))
        self.draw_note_pad(canvas, box.strip(top + 82, 68, canvas.grown(60, 300)))
        self.draw_more_options(canvas, box.trimmed(top=top + 162))

    def begin(self, venue: Venue) -> None:
        guests = self.guests
        NightDirector.begin(
            self.ui, GameSetup(guests.seats, self.options, guests.first, guests.markings), venue
        )


RULE_CARDS = RuleCards(
    book=(
        msg("The two printed games, joined in one"),
        msg("One guest answers, and the others may Steal a miss"),
        msg("One accusation each: be wrong, and you are out"),
    ),
    lively=(
        msg("Everybody agrees or challenges, at every Puzzler"),
        msg("Win candles, and spend them on steps and Hints"),
        msg("A wrong accuser gets a second chance"),
    ),
)
SCREENS = GameScreens(PRIMER, NightSetup, NightDirector.open, RULE_CARDS)

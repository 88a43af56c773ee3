"""Set-up: the guests at the left, and a game's own options at the right."""

from abc import abstractmethod
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from game.content.mansions import Venue, title_of
from game.engine.board import Board
from game.engine.seats import FEWEST_SEATS, LARGEST_TEAM, MOST_SEATS, Guest
from game.i18n.messages import msg, tr, tr_n
from game.mansion.errors import MansionError
from game.puzzlers.ear.rewording import with_pauses
from game.storage.profiles import LastTable, Profiles
from game.table.names import LONGEST_NAME, SKILLS
from game.ui.board.pictures import pictures_of
from game.ui.input.events import Command, Input
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Notice
from game.ui.menus.game_screens import screens_of
from game.ui.menus.guest_list import GuestList, SeatChoice, nobody_home
from game.ui.menus.how_to_play import HowToPlay, Primer
from game.ui.menus.own_things.mansions import MansionsScreen, chosen_mansion, report_on
from game.ui.menus.players import Players
from game.ui.menus.playing_time import about_so_long
from game.ui.menus.rule_cards import ChooseRules
from game.ui.menus.services import HomeServices
from game.ui.menus.speech_settings import SpeechSettings, offer_reading
from game.ui.render.canvas import Canvas, Role
from game.ui.screen import Screen
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import (
    Choice,
    Option,
    button,
    button_row,
    draw_choices,
    focus_ring,
    go,
    pressable,
    sign_button,
    stepper,
)
from game.ui.widgets.fields import field
from game.ui.widgets.ornaments import cameo, flourish
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

SEATS = Box(24, 146, 1180, 824)
ABOVE = {
    "how-to-play": Box(24, 56, 280, 62),
    "rules": Box(318, 56, 300, 62),
    "speech": Box(1296, 56, 186, 62),
}
TIME = Box(1496, 52, 400, 70)
OPTIONS = Box(1228, 146, 668, 824)
WHOLE_PAGE = Box(24, 160, 1872, 810)
SEAT_COLUMNS = {
    False: ((128, 400), (538, 56), (606, 226), (844, 254), (1110, 56)),
    True: ((128, 860), (1000, 72), (1084, 320), (1416, 358), (1786, 72)),
}
"""The left and the width of the names, +, who plays, the game's option and ×, for usual and large text."""


class Booking:
    """The mansion that is chosen at set-up, made ready to play in.

    There is no `venue` while it is gone, has mistakes, or does not suit this game.
    """

    def __init__(self, ui: HomeServices, primer: Primer) -> None:
        self._ui = ui
        self._primer = primer
        self.venue: Venue | None = None

    @property
    def board(self) -> Board:
        return (self.venue.mansion if self.venue else self._ui.bundled.mansion).board

    @property
    def choice(self) -> Choice:
        tip = tr("Choose where to play: one of the game’s mansions, or your own.")
        option = Option("mansion", title_of(self._ui.last_setup.mansion), self._choose, tip=tip)
        return Choice(tr("Mansion") if self.venue else tr("Pick another mansion"), option)

    def renew(self) -> None:
        ui = self._ui
        ui.user_content.mansions.refresh()
        self.venue = None
        if (chosen := chosen_mansion(ui)) and self._primer.suits(chosen.mansion):
            with suppress(MansionError):
                self.venue = ui.user_content.mansions.for_a_new_game(chosen)
        ui.house = pictures_of(self.venue.mansion) if self.venue else None

    def say_why_not(self) -> None:
        """The list lies under the reason, to pick another from."""
        self._choose()
        self._ui.screens.push(report_on(self._ui, self._ui.last_setup.mansion, self._primer))

    def _choose(self) -> None:
        self._ui.screens.push(MansionsScreen(self._ui, self._primer))


class Setup(Screen):
    ui: HomeServices
    booking_type = Booking
    seat_option_heading = ""
    """Marked with `msg`. It stands over what `draw_seat_option` draws."""

    def __init__(self, ui: HomeServices, primer: Primer, guests: GuestList) -> None:
        super().__init__(ui)
        self.primer = primer
        self.guests = guests
        self.pages = Pages()
        self.fewest_seats = 1 if primer.game.one_side else FEWEST_SEATS
        while len(guests.places) < self.fewest_seats:
            guests.add(guests.absent[0])
        self.booking = self.booking_type(ui, primer)
        self.look_again()

    @abstractmethod
    def draw_seat_option(self, canvas: Canvas, key: str, box: Box, place: SeatChoice) -> None:
        """The one thing that this game asks of each seat."""

    @abstractmethod
    def draw_options(self, canvas: Canvas, box: Box) -> None: ...

    @abstractmethod
    def begin(self, venue: Venue) -> None: ...

    @abstractmethod
    def minutes(self, board: Board) -> float:
        """How long a game is likely to take at this table."""

    @property
    def heading(self) -> str:
        return self.primer.title(self.ui)

    @property
    def lively(self) -> bool:
        """It may have changed whenever this page comes back into view."""
        return self.ui.last_setup.lively

    def contents(self) -> list[Choice]:
        """The buttons above the options, which choose a mansion, packs and the like."""
        return [self.booking.choice]

    def about_the_guests(self) -> list[Option]:
        """The buttons between Back and Begin."""
        tip = tr("Seat somebody who has played here before.")
        return [
            Option(
                "players",
                tr("Past players"),
                lambda: self.ui.screens.push(Players(self.ui, self.guests)),
                tip=tip,
            )
        ]

    def look_again(self) -> None:
        self.booking.renew()

    def laid(self, table: LastTable) -> LastTable:
        """The table with this game's own options, to be remembered."""
        return table

    def hear(self, heard: Input) -> None:
        if heard is Command.HELP:
            self._help()
        if not self.keyboard.is_open:
            self.pages.hear(heard)
        super().hear(heard)
        self.guests.recognise(self.ui.home.profiles.value)

    def settle(self) -> None:
        """Somebody may have left a team from the list of players."""
        super().settle()
        self.guests.recognise(self.ui.home.profiles.value)

    def _choose_speech(self) -> None:
        self.ui.screens.push(SpeechSettings(self.ui, self.guests.seats))

    def _help(self) -> None:
        self.ui.screens.push(HowToPlay(self.ui, [self.primer]))

    @spread
    def draw(self, canvas: Canvas) -> None:
        if self.ui.house:
            self.ui.house.prepare(canvas)
        canvas.wallpaper()
        if canvas.large_text:
            self._draw_a_half(canvas)
        else:
            self._draw_both_halves(canvas)
        tip = self.focus.tip(canvas.controls) or tr(
            "Choose your guests, type your names if you like, and begin."
        )
        others = [] if canvas.large_text else self.about_the_guests()
        prompt(
            canvas,
            None,
            tip,
            [Option("back", tr("Back"), self.back), *others, go("begin", tr("Begin"), self._begin)],
        )

    def _draw_both_halves(self, canvas: Canvas) -> None:
        canvas.text(self.heading, PAGE.strip(18, 76, 630), theme.TITLE.sized(62))
        flourish(canvas, PAGE.strip(94, 36))
        self._draw_time(canvas, TIME)
        for option in self._about_the_game():
            button(canvas, ABOVE[option.key], option)
        self._draw_guests(canvas, SEATS)
        self._draw_options_panel(canvas, OPTIONS)

    def _draw_a_half(self, canvas: Canvas) -> None:
        """Large text gives the guests and the options a page each."""
        canvas.text(self.heading, PAGE.strip(8, 72, 590), theme.TITLE.sized(62))
        self._draw_time(canvas, Box(1346, 10, 550, 68))
        self.pages.draw_tabs(canvas, Box(24, 12, 540, 64), [tr("Guests"), tr("Options")])
        button_row(canvas, Box(24, 88, 1872, 62), [*self._about_the_game(), *self.about_the_guests()])
        if self.pages.number == 0:
            self._draw_guests(canvas, WHOLE_PAGE)
        else:
            self._draw_options_panel(canvas, WHOLE_PAGE.inset(170, 0))

    def _draw_time(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("ornaments/hourglass.png", box.column(0, 52))
        minutes = self.minutes(self.booking.board)
        canvas.text(about_so_long(minutes), box.trimmed(left=66), theme.NAME.sized(34).left)

    def _about_the_game(self) -> list[Option]:
        ui = self.ui
        options = [Option("how-to-play", tr("How to Play"), self._help, tip=tr(self.primer.aim))]
        if cards := screens_of(self.primer.game).rule_cards:
            label = tr("Rules: Lively") if self.lively else tr("Rules: by the book")
            tip = tr("Choose between the rules by the book and the Lively rules.")

            def choose() -> None:
                ui.screens.push(ChooseRules(ui, self.primer.title(ui), cards))

            options.append(Option("rules", label, choose, theme.OAK, tip=tip))
        tip = tr("Have the game read aloud, and say who wears headphones.")
        return [*options, Option("speech", tr("Speech"), self._choose_speech, tip=tip)]

    def _draw_guests(self, canvas: Canvas, box: Box) -> None:
        headings = box.strip(0, canvas.grown(34, 46))
        self._draw_headings(canvas, headings.moved(0, -4))
        rows, places = box.trimmed(top=headings.height).rows(MOST_SEATS, 10), self.guests.places
        for number, place in enumerate(places):
            self._draw_seat(canvas, number, rows[number], place)
        for n, (row, guest) in enumerate(zip(rows[len(places) :], self.guests.absent, strict=True)):
            self._draw_absent(canvas, f"add-{n}" if n else "add", row, guest)

    def _draw_headings(self, canvas: Canvas, row: Box) -> None:
        names, plus, player, option, _ = (row.column(*one) for one in SEAT_COLUMNS[canvas.large_text])
        headings = (
            (msg("Your name"), names.inset(60, 0)),
            (msg("Team"), plus.inset(-canvas.grown(20, 36), 0)),
            (msg("Played by"), player.inset(canvas.grown(14, 26), 0)),
            (self.seat_option_heading, option.trimmed(right=-canvas.grown(0, 80)).inset(-10, 0)),
        )
        # Each control has a spoken name of its own.
        with canvas.read_as(Role.SILENT):
            for heading, box in headings:
                canvas.text(heading and tr(heading), box, canvas.held_to(theme.CAPTION.sized(26), 36))

    def _draw_options_panel(self, canvas: Canvas, box: Box) -> None:
        canvas.shadow(box)
        canvas.panel(box, theme.PLUM, lit=True)
        draw_choices(canvas, box.strip(26, canvas.grown(96, 108), 40), self.contents())
        self.draw_options(canvas, box.trimmed(40, canvas.grown(142, 148), 40, 30))

    def _draw_absent(self, canvas: Canvas, key: str, row: Box, guest: Guest) -> None:
        character = self.ui.cast.guests[guest]
        tip = tr("Up to six can play. Turns run down the list.")
        pressable(canvas, Control(key, row.inset(0, 4), partial(self._add, guest), tip=tip), theme.NIGHT)
        cameo(canvas, row.column(22, 88).inset(0, 16), guest, opacity=0.55)
        wide = 520 if canvas.large_text else 300
        # Translators: as in “Miss Juniper Wren, naturalist”.
        who = tr("{full_name}, {calling}", full_name=character.full_name, calling=character.calling)
        add = row.column(-30 - wide, wide).inset(0, 20)
        with canvas.read_as(Role.SILENT):
            canvas.text(
                who, row.column(146, row.width - 180 - wide).inset(0, 20), theme.CAPTION.sized(32).left
            )
            canvas.text(tr("+  Add this guest"), add, theme.NAME.coloured(theme.GILT))
        canvas.say(tr("Add {guest}", guest=who), add)

    def _draw_seat(self, canvas: Canvas, number: int, row: Box, place: SeatChoice) -> None:
        character = self.ui.cast.guests[place.guest]
        names, plus, player, option, minus = SEAT_COLUMNS[canvas.large_text]
        canvas.panel(row, theme.PLUM)
        change = partial(self.guests.change_guest, place)
        tip = tr(
            "{full_name}, {calling}. Press for another guest.",
            full_name=character.full_name,
            calling=character.calling,
        )
        portrait = Control(f"guest-{number}", row.column(16, 100).inset(0, 6), partial(change, 1), tip=tip)
        portrait.name = tr("Seat {number}: {guest}", number=number + 1, guest=character.name)
        canvas.controls.append(portrait)
        cameo(canvas, portrait.box, place.guest)
        focus_ring(canvas, portrait)
        self._draw_names(canvas, number, row.column(*names), place, character.name)
        middle = row.inset(0, canvas.grown(31, 22))
        if len(place.names) < LARGEST_TEAM and not place.bot:
            tip = tr("Add a teammate. A team shares one token and gives one answer.")
            teammate = Option(f"team-{number}", "+", partial(self._add_teammate, number, place), tip=tip)
            sign_button(canvas, middle.column(*plus), teammate)
        tip = tr("A person, or a computer player, which knows only what a person in its seat would.")
        hand_over = partial(setattr, place, "bot")
        players = SKILLS | {None: msg("A team")} if place.is_team else SKILLS
        stepper(
            canvas,
            f"player-{number}",
            middle.column(*player),
            [(skill, tr(label)) for skill, label in players.items()],
            place.bot,
            hand_over,
            tip,
            tr("Who plays {guest}", guest=character.name),
        )
        earlier = len(canvas.controls)
        self.draw_seat_option(canvas, f"seat-option-{number}", middle.column(*option), place)
        # A label would pass to the next control, since a computer player's seat may have none here.
        for control in canvas.controls[earlier:] if canvas.listening else ():
            control.name = with_pauses([character.name, control.name])
        if len(self.guests.places) > self.fewest_seats or place.is_team:
            tip = (
                tr("Remove the last teammate.")
                if place.is_team
                else tr("Remove {guest}.", guest=character.name)
            )
            remove = Option(f"remove-{number}", "×", partial(self._remove, place), theme.WINE, tip=tip)
            sign_button(canvas, middle.column(*minus), remove)

    def _draw_names(self, canvas: Canvas, number: int, box: Box, place: SeatChoice, guest: str) -> None:
        count = 1 if place.bot else len(place.names)
        cells = (
            box.inset(0, canvas.grown(31, 20)).columns(count, 12)
            if count == 1
            else box.inset(0, canvas.grown(9, 4)).grid((count + 1) // 2, 2, canvas.grown(10, 6))
        )
        for n, (cell, line) in enumerate(zip(cells, place.names, strict=False)):
            tip = tr_n(
                "Type a name of up to {count} letter, or play as {guest}.",
                "Type a name of up to {count} letters, or play as {guest}.",
                LONGEST_NAME,
                guest=guest,
            )
            onward = partial(self.focus.cycle, canvas.controls, 1)
            control = Control(f"name-{number}-{n}", cell, onward, tip=tip, line=line)
            control.name = tr("Teammate") if n else tr("The name of who plays {guest}", guest=guest)
            field(canvas, control, tr("Teammate") if n else guest)

    def _add_teammate(self, number: int, place: SeatChoice) -> None:
        self.focus.key = f"name-{number}-{len(place.names)}"
        place.add_teammate()

    def _add(self, guest: Guest) -> None:
        self.guests.add(guest)
        self._tell_of_the_seats(tr("{guest} is seated.", guest=self.ui.cast.guests[guest].name))

    def _tell_of_the_seats(self, news: str) -> None:
        """The button that was pressed may have gone, and Begin is a long way from the list."""
        self.ui.tell_the_sightless(news)
        if self.ui.settings.screen_reader:
            self.focus.key = "add" if self.guests.absent else f"guest-{MOST_SEATS - 1}"

    def _remove(self, place: SeatChoice) -> None:
        if place.is_team:
            place.names.pop()
            self.ui.tell_the_sightless(tr("The last teammate has left."))
        else:
            self.guests.places.remove(place)
            self._tell_of_the_seats(tr("{guest} has left.", guest=self.ui.cast.guests[place.guest].name))
        # The next guest's button has moved up under the pointer.
        self.settle()

    def _begin(self) -> None:
        self.look_again()
        guests = self.guests
        if len(guests.places) < FEWEST_SEATS:
            # A lone player has two guests.
            first, second = guests.places[0], guests.add(guests.absent[0])
            second.level, second.preferences = first.level, first.preferences
        if not (venue := self.booking.venue):
            self.booking.say_why_not()
        elif objection := nobody_home(seat.bot for seat in guests.seats) or guests.objection(self.ui.cast):
            self.ui.screens.push(Notice(self.ui, *objection))
        else:
            self.ui.home.profiles.change(self._remember)
            offer_reading(self.ui, guests.seats, partial(self.begin, venue))

    def _remember(self, profiles: Profiles) -> Profiles:
        guests = self.guests
        table = replace(profiles.table, seats=guests.seats, markings=guests.markings, youngest=guests.first)
        table = table.with_notebooks(guests.markings)
        return profiles.after_sitting_down(self.laid(table))

"""The title screen."""

from collections.abc import Iterator
from functools import partial

from game.edition import edition
from game.engine.seats import MOST_SEATS
from game.i18n.messages import tr
from game.storage.save_format import SaveEntry
from game.table.games import GameEntry, offered_games
from game.ui.input.events import Command, Input
from game.ui.input.focus import Control
from game.ui.menus.game_screens import screens_of
from game.ui.menus.guest_list import GuestList
from game.ui.menus.languages import language_button
from game.ui.menus.own_things.files import report_on_names
from game.ui.menus.pastimes import Pastime, offered_pastimes
from game.ui.menus.rule_cards import ChooseRules
from game.ui.menus.saved_games import SavedGames, Unfinished
from game.ui.menus.services import HomeServices
from game.ui.menus.settings import SettingsScreen
from game.ui.render.canvas import Canvas
from game.ui.render.prefetcher import Prefetch, background_job
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, button_row, pressable
from game.ui.widgets.effects import fog
from game.ui.widgets.ornaments import emblem
from game.ui.widgets.spreading import spread

LOGO = Box(70, 20, 700, 410)
MENU = Box(108, 464, 624, 462)
CONTINUE = Box(108, 344, 624, 108)
BUTTONS = Box(108, 950, 624, 66)
WITHOUT_SIGHT = Box(1240, 24, 640, 66)
LANGUAGE = Box(1600, 104, 280, 66)
SIDE_DOORS = Box(1440, 742, 440, 190)
KEEPSAKES = Box(1080, 950, 800, 66)
WIDER = 250
"""How much the buttons widen for the largest text."""


class Title(Screen):
    ui: HomeServices

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui)
        self._guests = GuestList(ui.last_setup)
        self._unfinished = Unfinished(ui)

    @property
    def has_globe(self) -> bool:
        return False

    def tick(self, seconds: float) -> None:
        # The music waits for the first frame, since opening the audio device takes a moment.
        if self.controls:
            self.ui.playlist.show_title()
        if not self.ui.user_content.names.told:
            self.ui.screens.push(report_on_names(self.ui))
        super().tick(seconds)

    def settle(self) -> None:
        """It has come back into view, and the saved games may have changed meanwhile."""
        super().settle()
        self.ui.house = None
        latest = self._unfinished.latest
        self._unfinished.refresh()
        if self._unfinished.latest != latest:
            self.focus.key = None

    def back(self) -> None:
        self.focus.key = "quit"

    def hear(self, heard: Input) -> None:
        if heard is Command.HELP:
            self._help()
        else:
            super().hear(heard)

    def _help(self) -> None:
        from game.ui.menus.how_to_play import HowToPlay

        self.ui.screens.push(
            HowToPlay(self.ui, [screens_of(game).primer for game in offered_games().values()])
        )

    def _make_it_your_own(self) -> None:
        from game.ui.menus.own_things.make_it_your_own import MakeItYourOwn

        self.ui.screens.push(MakeItYourOwn(self.ui))

    def _open_guest_book(self) -> None:
        from game.ui.menus.guest_book.front import GuestBookScreen

        self.ui.screens.push(GuestBookScreen(self.ui, self._guests))

    def prefetch(self) -> Iterator[Prefetch]:
        yield from (background_job(partial(screens_of, game)) for game in offered_games().values())
        if edition().packs:
            # A menu that lists the kinds of Puzzler must have read them.
            yield background_job(lambda: self.ui.bundled.puzzlers)

    @spread
    def draw(self, canvas: Canvas) -> None:
        ui, latest = self.ui, self._unfinished.latest
        canvas.cover("title/backdrop.jpg", canvas.window)
        fog(canvas, canvas.window.strip(-330, 300), 0.55)
        canvas.picture("title/logo.png", LOGO.strip(0, 316) if latest else LOGO)
        canvas.say(tr("The title screen"), LOGO)
        ui.aside.draw(canvas, Box(1180, 590, 700, 110))
        wider = canvas.grown(0, WIDER)
        if latest:
            self._draw_continue(canvas, latest)
        games = offered_games().values()
        for row, game in zip(MENU.trimmed(right=-wider).rows(len(games), 12, 132), games, strict=True):
            control = Control(game.key, row, partial(self._set_up, game))
            self._draw_choice(canvas, control, f"title/{game.key}.png", ui.title_of(game), tr(game.blurb))
        options = [
            Option("how-to-play", tr("How to Play"), self._help),
            Option("settings", tr("Settings"), lambda: ui.screens.push(SettingsScreen(ui))),
            Option("quit", tr("Quit"), ui.quit),
        ]
        button_row(canvas, BUTTONS.trimmed(right=-wider), options)
        doors = SIDE_DOORS.trimmed(left=-canvas.grown(0, 170), top=-canvas.grown(0, 30))
        pastimes = offered_pastimes()
        for row, pastime in zip(doors.rows(2, 12)[2 - len(pastimes) :], pastimes, strict=True):
            self._draw_pastime(canvas, row, pastime)
        saved = Option(
            "saved-games", tr("Saved games"), lambda: ui.screens.push(SavedGames(ui, self._unfinished))
        )
        book = Option("guest-book", tr("Guest book"), self._open_guest_book)
        own = Option("make-it-your-own", tr("Make it your own"), self._make_it_your_own)
        button_row(canvas, KEEPSAKES.trimmed(left=-wider / 3), [own, saved, book])
        on = ui.settings.screen_reader
        label = tr("Playing without sight: F5 turns it off") if on else tr("To play without sight, press F5")
        switch = Option("screen-reader", label, lambda: ui.change_settings(screen_reader=not on), theme.NIGHT)
        button(canvas, WITHOUT_SIGHT.trimmed(left=-wider), switch)
        language_button(canvas, LANGUAGE.trimmed(left=-wider / 2), ui, theme.NIGHT)

    def _draw_continue(self, canvas: Canvas, entry: SaveEntry) -> None:
        games = self._unfinished
        control = Control(
            "continue", CONTINUE.trimmed(right=-canvas.grown(0, WIDER)), partial(games.open, entry)
        )
        about = games.in_brief(entry)
        self._draw_choice(canvas, control, games.picture(entry), tr("Continue"), about, theme.TEAL)
        for n, guest in enumerate(reversed(entry.label.guests[:MOST_SEATS]) if entry.label else ()):
            canvas.picture(emblem(guest), control.box.column(-62 - 36 * n, 34).strip(20, 34))

    def _draw_choice(
        self,
        canvas: Canvas,
        control: Control,
        picture: str,
        name: str,
        about: str,
        colour: theme.Colour | None = None,
    ) -> None:
        pressable(canvas, control, colour or (theme.WINE if self.focus.key == control.key else theme.PLUM))
        canvas.picture(picture, control.box.column(22, 88))
        words = control.box.trimmed(130, 8, 20, 10)
        canvas.text(name, words.strip(0, words.height * 0.58), theme.NAME.sized(47).left)
        canvas.text(
            about,
            words.trimmed(top=words.height * 0.58),
            canvas.held_to(theme.CAPTION.sized(28), 38).coloured(theme.CREAM if colour else theme.MIST).left,
        )

    def _draw_pastime(self, canvas: Canvas, box: Box, pastime: Pastime) -> None:
        """Smaller and darker than a game, which is what a newcomer should press."""
        control = Control(pastime.key, box, partial(pastime.open, self.ui, self._guests))
        pressable(canvas, control, theme.WINE if self.focus.key == control.key else theme.NIGHT)
        canvas.picture(pastime.picture, box.column(18, 66))
        words = box.trimmed(98, 7, 16, 9)
        name, blurb = words.strip(0, words.height * 0.55), words.trimmed(top=words.height * 0.55)
        canvas.text(tr(pastime.name), name, canvas.held_to(theme.NAME.sized(34), 44).left)
        canvas.text(tr(pastime.blurb), blurb, canvas.held_to(theme.CAPTION, 36).left)

    def _set_up(self, game: GameEntry) -> None:
        ui, screens = self.ui, screens_of(game)
        ui.screens.push(screens.setup(ui, self._guests))
        if screens.rule_cards:
            ui.screens.push(ChooseRules(ui, ui.title_of(game), screens.rule_cards, leads_in=True))

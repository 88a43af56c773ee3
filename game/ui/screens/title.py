"""The title screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.seats import MOST_SEATS
from game.storage.label import Entry
from game.ui.app import App
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.foresight import Prospect, chore
from game.ui.inputs import Command, Input
from game.ui.own.report import report_on_names
from game.ui.screen import Screen
from game.ui.screens.guest_list import GuestList
from game.ui.screens.offering import Offering
from game.ui.screens.players import Players
from game.ui.screens.saved_games import SavedGames, Unfinished
from game.ui.screens.settings import SettingsScreen
from game.ui.sound import Tune
from game.ui.widgets.buttons import Option, button_row, pressable
from game.ui.widgets.portraits import emblem
from game.ui.widgets.weather import fog

LOGO = Box(70, 46, 700, 430)
MENU = Box(108, 530, 624, 380)
CONTINUE = Box(108, 404, 624, 112)
BUTTONS = Box(108, 950, 624, 66)
KEEPSAKES = Box(1080, 950, 800, 66)


class Title(Screen):
    def __init__(self, app: App, games: Sequence[Offering]) -> None:
        super().__init__(app)
        self._games = games
        self._guests = GuestList(app.table)
        self._unfinished = Unfinished(app, games)

    def tick(self, seconds: float) -> None:
        # The music waits for the first frame, since opening the audio device takes a moment.
        if self.controls:
            self.app.speaker.play_music(Tune.WALTZ)
        if not self.app.cupboard.names.told:
            self.app.push(report_on_names(self.app))
        super().tick(seconds)

    def settle(self) -> None:
        """It has come back into view, and the saved games may have changed meanwhile."""
        super().settle()
        self.app.house = None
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
        from game.ui.screens.how_to_play import HowToPlay

        self.app.push(HowToPlay(self.app, [game.unpack().primer for game in self._games]))

    def _make_it_your_own(self) -> None:
        from game.ui.own.hub import MakeItYourOwn

        self.app.push(MakeItYourOwn(self.app))

    def foresee(self) -> Iterator[Prospect]:
        return (chore(game.unpack) for game in self._games)

    def draw(self, canvas: Canvas) -> None:
        app, latest = self.app, self._unfinished.latest
        canvas.cover("title/backdrop.jpg", canvas.window)
        fog(canvas, canvas.window.strip(-330, 300), 0.55)
        canvas.picture("title/logo.png", LOGO.strip(-446, 350) if latest else LOGO)
        app.aside.draw(canvas, Box(1180, 826, 700, 110))
        if latest:
            self._draw_continue(canvas, latest)
        for row, game in zip(MENU.rows(len(self._games), 22, 132), self._games, strict=True):
            control = Control(game.key, row, partial(self._set_up, game))
            self._draw_choice(canvas, control, f"title/{game.key}.png", game.title(app), game.blurb)
        options = [
            Option("how-to-play", "How to Play", self._help),
            Option("settings", "Settings", lambda: app.push(SettingsScreen(app))),
            Option("quit", "Quit", app.quit),
        ]
        button_row(canvas, BUTTONS, options)
        saved = Option("saved-games", "Saved games", lambda: app.push(SavedGames(app, self._unfinished)))
        players = Option("players", "Players", lambda: app.push(Players(app, self._guests)))
        own = Option("make-it-your-own", "Make it your own", self._make_it_your_own)
        button_row(canvas, KEEPSAKES, [own, saved, players])

    def _draw_continue(self, canvas: Canvas, entry: Entry) -> None:
        games = self._unfinished
        control = Control("continue", CONTINUE.moved(0, -8), partial(games.open, entry))
        about = ", ".join([games.name(entry), *([entry.label.progress[:40].lower()] if entry.label else [])])
        self._draw_choice(canvas, control, games.picture(entry), "Continue", about, theme.TEAL)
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
        canvas.picture(picture, control.box.column(22, 92))
        words = control.box.trimmed(130, 16, 20, 16)
        canvas.text(name, words.trimmed(bottom=41), theme.NAME.sized(47).left)
        canvas.text(
            about,
            words.strip(-40, 36),
            theme.CAPTION.sized(28).coloured(theme.CREAM if colour else theme.MIST).left,
        )

    def _set_up(self, game: Offering) -> None:
        self.app.push(game.unpack().setup(self.app, self._guests))

"""What the menus are given besides `Services`: the family's files, and the ways out of a game."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from msgspec.structs import replace

from game.content.user import UserContent
from game.i18n.messages import tr
from game.i18n.rewording import remembered
from game.storage.autosaver import Autosaver
from game.storage.cast import Cast, CastError
from game.storage.profiles import LastTable
from game.table.games import GameEntry
from game.table.home import Home
from game.ui.menus.dialogs import Confirmation
from game.ui.screen import Services
from game.ui.system.file_manager import show_folder
from game.ui.system.window import WindowMemory

if TYPE_CHECKING:
    from game.content.bundled import BundledContent
    from game.table.table import AnyTable
    from game.ui.board.pictures import HousePictures


class HomeServices(Services):
    def __init__(self, window: pygame.Window, home: Home) -> None:
        super().__init__(window, home.settings)
        self.home = home
        self.new_seed: Callable[[], int] = lambda: secrets.randbits(63)
        self.today: Callable[[], date] = date.today
        self.show_folder: Callable[[Path], None] = show_folder
        self.window_memory = WindowMemory(window, home.settings)
        self.house: HousePictures | None = None
        """The house of the game in progress, or of the one that is being set up."""
        self.table: AnyTable | None = None
        """The game in progress."""

    @property
    def bundled(self) -> "BundledContent":
        return self.home.bundled

    @property
    def user_content(self) -> UserContent:
        return self.home.user_content

    @property
    def autosaver(self) -> "Autosaver[Any] | None":
        """Where the game in progress saves itself, until it is over."""
        return self.table.autosaver if self.table else None

    @property
    def cast(self) -> Cast:
        return self.home.cast

    @property
    def last_setup(self) -> LastTable:
        return self.home.last_setup

    def title_of(self, game: GameEntry) -> str:
        try:
            return remembered(tr(game.name, victim=self.cast.victim.split()[-1]), lambda: self.title_of(game))
        except CastError:  # The title screen must come up, if only to say what is missing.
            # Translators: it stands for the victim's surname in “The {victim} Case”.
            return tr(game.name, victim=tr("Murder"))

    def change_setup(self, **changes: object) -> None:
        self.home.profiles.change(
            lambda profiles: replace(profiles, table=replace(profiles.table, **changes))
        )

    def look_again(self) -> None:
        """At the family's own files, which they may have been editing."""
        with suppress(CastError):  # The game's own file is reported by whatever needs it.
            self.user_content.names.refresh()
        for screen in self.screens:
            screen.look_again()

    def change_language(self, code: str) -> None:
        super().change_language(code)
        self.look_again()

    def put_game_away(self, *, conclude: bool = True) -> None:
        """As `Table.close`."""
        table, self.table = self.table, None
        if table:
            table.close(conclude=conclude)

    def leave_game(self) -> None:
        self.put_game_away()
        self.silence_host()
        while len(self.screens) > 1:
            self.screens.close_top()

    def quit(self) -> None:
        self.voice.close()
        self.window_memory.keep()
        self.put_game_away()
        self.home.restore_missing()
        self.screens.clear()

    def unless_unsaved(self, heading: str, yes: str, then: Callable[[], None]) -> None:
        """Leaving a game that is safely saved needs no second thought."""
        if self.table is None or self.table.is_safe():
            then()
        else:
            text = tr("This game could not be saved, and will be lost.")
            self.screens.push(Confirmation(self, heading, text, yes, then))

"""The unfinished games: listing, opening and deleting them."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import partial

from game.engine.seats import MOST_SEATS
from game.i18n.grammar import listed
from game.storage.save_format import SaveEntry, SaveError, Trouble
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Notice, PagedList
from game.ui.menus.game_entry import GameEntry
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text.theme import Align
from game.ui.widgets.buttons import Option, button, pressable
from game.ui.widgets.ornaments import emblem


def when(saved_at: datetime, today: date) -> str:
    try:
        moment = saved_at.astimezone()
    except (OverflowError, ValueError, OSError):
        moment = saved_at
    day = {0: "today", 1: "yesterday"}.get(
        (today - moment.date()).days, f"{moment.day} {moment:%B} {moment.year}"
    )
    return f"{day} at {moment:%H:%M}"


class Unfinished:
    """The shelf as it was when last looked at."""

    def __init__(self, ui: HomeServices, games: Sequence[GameEntry]) -> None:
        self._ui, self._games = ui, {game.key: game for game in games}
        self.refresh()

    def refresh(self) -> None:
        saves = self._ui.home.saves
        self.entries = saves.entries()
        self._ui.user_content.copies.sweep(saves.copies_in_use)

    @property
    def latest(self) -> SaveEntry | None:
        """One that is damaged beyond even its label must not stand in the way of the rest."""
        playable = [entry for entry in self.entries if not entry.open_elsewhere]
        return next((entry for entry in playable if entry.label), playable[0] if playable else None)

    def name(self, entry: SaveEntry) -> str:
        game = self._games.get(entry.label.game) if entry.label else None
        return game.title(self._ui) if game else "A saved game"

    def picture(self, entry: SaveEntry) -> str:
        return (
            f"title/{entry.label.game}.png"
            if entry.label and entry.label.game in self._games
            else emblem(None)
        )

    def players(self, entry: SaveEntry) -> str:
        names = [name[:100] for name in entry.label.players[:MOST_SEATS]] if entry.label else []
        return listed(names) if names else ""

    def open(self, entry: SaveEntry, *, last_good: bool = False) -> None:
        from game.table.saved import game_of

        ui = self._ui
        try:
            saved, autosaver = ui.home.saves.open(entry, last_good)
        except SaveError as error:
            self.refresh()
            if error.has_last_good:
                text = f"{error} The last good save, from just before, is sound. The damaged one is kept."
                earlier = partial(self.open, entry, last_good=True)
                ui.screens.push(
                    Confirmation(ui, "This save cannot be opened", text, "Play on from there", earlier)
                )
            else:
                ui.screens.push(
                    Notice(ui, "This save cannot be opened", f"{error} Nothing has been deleted.")
                )
            return
        try:
            self._games[game_of(saved)].unpack().resume(ui, saved, autosaver)
        except BaseException:
            autosaver.close()
            raise

    def ask_to_delete(self, entry: SaveEntry) -> None:
        name, players = self.name(entry) if entry.label else "This saved game", self.players(entry)
        text = f"{name}{f', with {players},' * bool(players)} will be gone for good."
        self._ui.screens.push(
            Confirmation(self._ui, "Delete this game?", text, "Delete", partial(self._delete, entry))
        )

    def _delete(self, entry: SaveEntry) -> None:
        try:
            self._ui.home.saves.delete(entry)
        except SaveError as error:
            self._ui.screens.push(Notice(self._ui, "It was not deleted", str(error)))
        self.refresh()


class SavedGames(PagedList[SaveEntry]):
    per_page = 5
    if_empty = "No game is unfinished. Every game saves itself here, after every action, until it ends."

    def __init__(self, ui: HomeServices, unfinished: Unfinished) -> None:
        super().__init__(ui, "Saved Games")
        self._unfinished = unfinished
        unfinished.refresh()

    @property
    def items(self) -> Sequence[SaveEntry]:
        return self._unfinished.entries

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: SaveEntry) -> None:
        games, label = self._unfinished, item.label
        trouble = Trouble.OPEN_ELSEWHERE if item.open_elsewhere else item.trouble
        card = row.trimmed(right=170)
        pressable(
            canvas,
            Control(f"save-{number}", card, partial(games.open, item)),
            theme.NIGHT if trouble else theme.PLUM,
        )
        canvas.picture(games.picture(item), card.column(22, 88))
        top, foot = card.trimmed(128, 10, 24, 10).strip(0, 46), card.trimmed(128, 56, 24, 10)
        name = canvas.text(games.name(item), top.column(0, 380), theme.NAME.sized(36).left)
        for n, guest in enumerate(label.guests[:MOST_SEATS] if label else ()):
            canvas.picture(emblem(guest), Box(name.right + 18 + 38 * n, top.y, 34, top.height))
        facts = [
            *([label.progress[:40]] if label else []),
            when(item.saved_at, datetime.now(UTC).astimezone().date()),
        ]
        canvas.text(
            ", ".join(facts), top.column(-520, 520), theme.CAPTION.sized(28)._replace(align=Align.RIGHT)
        )
        words = theme.BODY.sized(28).coloured(theme.GILT if trouble else theme.CREAM).left
        where = f", in {label.mansion[:60]}" if label and label.mansion else ""
        canvas.text(trouble.value if trouble else games.players(item) + where, foot, words)
        delete = Option(f"delete-{number}", "Delete", partial(games.ask_to_delete, item), theme.WINE)
        button(canvas, row.column(-154, 154).inset(0, 28), delete)

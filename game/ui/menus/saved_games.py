"""The unfinished games: listing, opening and deleting them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial

from game.edition import edition
from game.engine.seats import MOST_SEATS
from game.i18n.dates import month_of
from game.i18n.grammar import listed, sentences
from game.i18n.messages import ENGLISH, in_language, msg, tr
from game.storage.cast import CastError
from game.storage.save_format import Progress, SaveEntry, SaveError, SaveLabel, Trouble
from game.table.games import GAMES
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Notice, PagedList
from game.ui.menus.game_screens import screens_of
from game.ui.menus.own_things.waiting import with_own_puzzlers
from game.ui.menus.pastimes import CHRONICLE
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text.theme import Align
from game.ui.widgets.buttons import Option, button, pressable
from game.ui.widgets.ornaments import emblem

_LONGEST_PROGRESS = 40


def how_far(progress: Progress) -> str:
    if progress.unit == "turn":
        return tr("Turn {number}", number=progress.number)
    return tr("Round {number}", number=progress.number)


def progress_on(label: SaveLabel) -> str:
    return how_far(reached) if (reached := _reached(label)) else label.progress[:_LONGEST_PROGRESS]


def _reached(label: SaveLabel) -> Progress | None:
    """Format 1 stored it in English."""
    if found := re.fullmatch("(Turn|Round) ([0-9]{1,6})", label.progress):  # not a message
        return Progress("turn" if found[1] == "Turn" else "round", int(found[2]))  # not a message
    return label.reached


def when(saved_at: datetime, today: date) -> str:
    try:
        moment = saved_at.astimezone()
    except (OverflowError, ValueError, OSError):
        moment = saved_at
    days_ago, time = (today - moment.date()).days, f"{moment:%H:%M}"
    if days_ago == 0:
        return tr("today at {time}", time=time)
    if days_ago == 1:
        return tr("yesterday at {time}", time=time)
    month = month_of(moment)
    day = str(moment.day)
    return tr("{day} {month} {year} at {time}", day=day, month=month, year=moment.year, time=time)


def _is_left_out(label: SaveLabel | None) -> bool:
    return label is not None and (CHRONICLE.key if label.bookmark else label.game) in edition().left_out.games


class Unfinished:
    """The saved games, as they were when last looked at."""

    def __init__(self, ui: HomeServices) -> None:
        self._ui = ui
        self.refresh()

    def refresh(self) -> None:
        saves = self._ui.home.saves
        # One that a later version of an edition has left out stays on the disk, and cannot be played.
        self.entries = [entry for entry in saves.entries() if not _is_left_out(entry.label)]
        self._ui.user_content.copies.sweep(saves.copies_in_use)

    @property
    def latest(self) -> SaveEntry | None:
        """One that is damaged beyond even its label must not stand in the way of the rest."""
        playable = [entry for entry in self.entries if not entry.open_elsewhere]
        return next((entry for entry in playable if entry.label), playable[0] if playable else None)

    def name(self, entry: SaveEntry) -> str:
        if entry.label and entry.label.bookmark:
            return tr("Chronicle, chapter {number}", number=entry.label.bookmark.chapter)
        game = GAMES.get(entry.label.game) if entry.label else None
        return self._ui.title_of(game) if game else tr("A saved game")

    def in_brief(self, entry: SaveEntry) -> str:
        name, label = self.name(entry), entry.label
        match label and _reached(label):
            case Progress("turn", number):
                return tr("{game}, turn {number}", game=name, number=number)
            case Progress(_, number):
                return tr("{game}, round {number}", game=name, number=number)
        return f"{name}, {progress_on(label).lower()}" if label else name

    def picture(self, entry: SaveEntry) -> str:
        return f"title/{entry.label.game}.png" if entry.label and entry.label.game in GAMES else emblem(None)

    def players(self, entry: SaveEntry) -> str:
        names = [name[:100] for name in entry.label.players[:MOST_SEATS]] if entry.label else []
        return listed(map(self._translated, names)) if names else ""

    def _translated(self, name: str) -> str:
        """A label is stored in English, and a seat may go by its guest's name."""
        from game.table.names import team_name

        with suppress(CastError):
            for guest, character in self._ui.user_content.names.as_written.guests.items():
                now = self._ui.cast.guests[guest].name
                with in_language(ENGLISH):
                    team = team_name(character.name)
                if name in (character.name, team):
                    return team_name(now) if name == team else now
        return name

    def open(self, entry: SaveEntry) -> None:
        with_own_puzzlers(self._ui, partial(self._open, entry))

    def _open(self, entry: SaveEntry, *, last_good: bool = False) -> None:
        """Falling back on the `last_good` sets the damaged save aside, so that is not begun twice."""
        from game.table.start import resume_game

        ui = self._ui
        try:
            table = resume_game(ui.home, entry, last_good=last_good)
        except SaveError as error:
            self.refresh()
            heading, why = tr("This save cannot be opened"), error.trouble.sentence
            if error.has_last_good:
                hope = tr("The last good save, from just before, is sound. The damaged one is kept.")
                earlier = partial(self._open, entry, last_good=True)
                ui.screens.push(
                    Confirmation(ui, heading, sentences(why, hope), tr("Play on from there"), earlier)
                )
            else:
                ui.screens.push(Notice(ui, heading, sentences(why, tr("Nothing has been deleted."))))
        else:
            screens_of(table.game).open(ui, table)

    def ask_to_delete(self, entry: SaveEntry) -> None:
        if players := self.players(entry):
            text = tr(
                "{game}, with {players}, will be gone for good.", game=self.name(entry), players=players
            )
        elif entry.label:
            text = tr("{game} will be gone for good.", game=self.name(entry))
        else:
            text = tr("This saved game will be gone for good.")
        self._ui.screens.push(
            Confirmation(self._ui, tr("Delete this game?"), text, tr("Delete"), partial(self._delete, entry))
        )

    def _delete(self, entry: SaveEntry) -> None:
        try:
            self._ui.home.saves.delete(entry)
        except SaveError as error:
            self._ui.screens.push(Notice(self._ui, tr("It was not deleted"), error.trouble.sentence))
        self.refresh()


class SavedGames(PagedList[SaveEntry]):
    per_page, per_large_page = 5, 3
    if_empty = msg("No game is unfinished. Every game saves itself here, after every action, until it ends.")

    def __init__(self, ui: HomeServices, unfinished: Unfinished) -> None:
        super().__init__(ui, tr("Saved Games"))
        self._unfinished = unfinished
        unfinished.refresh()

    @property
    def items(self) -> Sequence[SaveEntry]:
        return self._unfinished.entries

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: SaveEntry) -> None:
        games, label = self._unfinished, item.label
        trouble = Trouble.OPEN_ELSEWHERE if item.open_elsewhere else item.trouble
        line, wide = canvas.grown(46, 70), canvas.grown(1, 1.4)
        card = row.trimmed(right=170 * wide)
        pressable(
            canvas,
            Control(f"save-{number}", card, partial(games.open, item)),
            theme.NIGHT if trouble else theme.PLUM,
        )
        canvas.picture(games.picture(item), card.column(22, 88))
        top, foot = card.trimmed(128, 10, 24, 10).strip(0, line), card.trimmed(128, line + 10, 24, 10)
        name = canvas.text(games.name(item), top.column(0, 380 * wide), theme.NAME.sized(36).left)
        for n, guest in enumerate(label.guests[:MOST_SEATS] if label else ()):
            canvas.picture(emblem(guest), Box(name.right + 18 + 38 * n, top.y, 34, top.height))
        facts = when(item.saved_at, datetime.now(UTC).astimezone().date())
        if label:
            # Translators: as in “Turn 12, yesterday at 19:30”.
            facts = tr("{progress}, {when}", progress=progress_on(label), when=facts)
        canvas.text(
            facts,
            top.column(-canvas.grown(520, 610), canvas.grown(520, 610)),
            theme.CAPTION.sized(28)._replace(align=Align.RIGHT),
        )
        words = theme.BODY.sized(28).coloured(theme.GILT if trouble else theme.CREAM).left
        who = games.players(item)
        if label and label.mansion:
            who = tr("{players}, in {mansion}", players=who, mansion=label.mansion[:60])
        canvas.text(trouble.sentence if trouble else who, foot, words)
        delete = Option(f"delete-{number}", tr("Delete"), partial(games.ask_to_delete, item), theme.WINE)
        button(
            canvas,
            Box.around(row.column(-154 * wide, 154 * wide).centre, 154 * wide, min(row.height - 56, 100)),
            delete,
        )

"""A Chronicle's contents: its twelve chapters, and the way into the next."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.midnight.chapters import CHAPTERS, Chapter, chapter_numbered
from game.engine.seats import Seat
from game.i18n.grammar import listed, sentences
from game.i18n.messages import language, tr
from game.storage.chronicles import Chronicle
from game.table.names import Names, seat_name
from game.ui.chronicle.director import begin_chapter
from game.ui.chronicle.novelties import NOVELTIES
from game.ui.chronicle.reading import Reading, ending, story_so_far, tell
from game.ui.chronicle.setup import ChapterSetup
from game.ui.chronicle.shelf import ShelfScreen, fresh_chronicle, how_far, saves_of
from game.ui.chronicle.story.tales import chapter_heading, tale_of
from game.ui.input.focus import Control
from game.ui.menus.guest_list import GuestList
from game.ui.menus.saved_games import Unfinished
from game.ui.menus.services import HomeServices
from game.ui.midnight.pictures import misdeed_picture, sign
from game.ui.render.canvas import Canvas, Role
from game.ui.render.prefetcher import Prefetch, background_job
from game.ui.screen import Screen
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button_row, go, pressable
from game.ui.widgets.ornaments import cameo, flourish, ink_flourish, tick_badge
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

SPREAD = Box(24, 134, 1872, 746)
BUTTONS = Box(24, 898, 1872, 70)
INK = theme.BODY.coloured(theme.INK)


def show_contents(ui: HomeServices, chronicle: Chronicle) -> None:
    ui.home.chronicles.take_up(chronicle, lambda now: now)
    Contents(ui, GuestList(ui.last_setup)).open()


class Contents(Screen):
    """It shows the Chronicle at the front of the shelf or, if there is none, one that is yet to be begun.

    `guests` are offered to a Chronicle that has no table of its own yet.
    """

    ui: HomeServices

    def __init__(self, ui: HomeServices, guests: GuestList) -> None:
        super().__init__(ui)
        self._guests, self._unfinished = guests, Unfinished(ui)
        self.chronicle = self._blank = fresh_chronicle(())
        self.chosen = 1
        self._told_in = self._names
        """The names of an ending that is being told over this page."""
        self.look_again()

    def reword(self) -> None:
        self._blank = fresh_chronicle(())
        self._told_in.cast = self.ui.cast

    def open(self) -> None:
        self.ui.screens.push(self)
        self._tell_the_ending()

    def look_again(self) -> None:
        before, self.chronicle = self.chronicle, next(iter(self.ui.home.chronicles.all()), self._blank)
        self._unfinished.refresh()
        self._saves = saves_of(self.chronicle, self._unfinished.entries)
        if (before.id, before.played) != (self.chronicle.id, self.chronicle.played):
            self.chosen, self.focus.key = self.chronicle.next_chapter or len(CHAPTERS), None

    def settle(self) -> None:
        super().settle()
        self.look_again()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self.ui.playlist.show_title()
        self._tell_the_ending()

    def prefetch(self) -> Iterator[Prefetch]:
        yield background_job(lambda: self.ui.bundled.puzzlers)
        yield background_job(lambda: self.ui.bundled.puzzlers_in(language()))

    @property
    def audience(self) -> Sequence[Seat]:
        return self.chronicle.seats

    def spoken(self) -> Sequence[str]:
        return [chapter_heading(self.chosen), self._so_far]

    @property
    def _so_far(self) -> str:
        return tr(tale_of(self.chosen).so_far, host=self.ui.cast.host)

    @property
    def _names(self) -> Names:
        return Names(self.ui.cast, self.ui.bundled.mansion.board, self.chronicle.seats or self._guests.seats)

    @spread
    def draw(self, canvas: Canvas) -> None:
        canvas.wallpaper()
        canvas.text(self.chronicle.name, PAGE.strip(12, 80, 200), theme.TITLE.sized(62))
        flourish(canvas, PAGE.strip(92, 34))
        cards = SPREAD.column(0, canvas.grown(1060, 720))
        self._draw_page(canvas, SPREAD.trimmed(left=cards.width + 26))
        for card, chapter in zip(cards.grid(4, 3, 14), CHAPTERS, strict=True):
            self._draw_card(canvas, card, chapter)
        button_row(canvas, BUTTONS, self._other_options(), 460)
        options = [Option("leave", tr("Back"), self.back), go("play", self._invitation(), self._play)]
        prompt(canvas, None, how_far(self.chronicle), options)

    def _draw_card(self, canvas: Canvas, card: Box, chapter: Chapter) -> None:
        """One that has been played shows its keepsake, and one that is still to come gives nothing away."""
        number, chronicle, tale = chapter.number, self.chronicle, tale_of(chapter.number)
        foot = canvas.grown(74, 62)
        picture, words = card.trimmed(16, 14, 16, foot + 8), card.strip(-foot - 8, foot, 12)
        if number > chronicle.played + 1:
            canvas.panel(card, theme.NIGHT)
            with canvas.read_as(Role.SILENT):
                canvas.text(str(number), card.inset(20), theme.NAME.sized(64).coloured(theme.MIST))
            return
        control = Control(f"chapter-{number}", card, partial(self._choose, number))
        control.name = chapter_heading(number)
        chosen = number == self.chosen
        pressable(canvas, control, theme.WINE if chosen else theme.PLUM, lit=chosen)
        canvas.picture(tale.keepsake.picture if number <= chronicle.played else sign("clue"), picture)
        with canvas.read_as(Role.SILENT):
            if canvas.large_text:
                canvas.text(str(number), words, theme.NAME)
            else:
                canvas.text(tr(tale.title), words, theme.NAME.sized(26))
                canvas.text(str(number), Box(card.x + 12, card.y + 10, 48, 44), theme.HEADING.sized(34))
        if number in chronicle.won:
            tick_badge(canvas, (card.right - 30, card.y + 30))
            canvas.say(tr("Solved"), card)

    def _draw_page(self, canvas: Canvas, page: Box) -> None:
        number, tale = self.chosen, tale_of(self.chosen)
        canvas.shadow(page)
        canvas.sheet(page)
        inside = page.inset(44, 26)
        small = INK.sized(30).coloured(theme.FADED_INK)
        canvas.text(tr("Chapter {number}", number=number), inside.strip(0, 50), canvas.held_to(small, 40))
        canvas.text(tr(tale.title), inside.strip(50, 76), theme.NAME.sized(52).coloured(theme.WINE))
        ink_flourish(canvas, inside.strip(128, 28))
        seats = self.chronicle.seats
        low = canvas.grown(84, 108)
        table, news = inside.strip(-100, 100), inside.strip(-low - 106 * bool(seats), low)
        words = inside.trimmed(top=168, bottom=inside.bottom - news.y + 8)
        if not canvas.large_text:
            canvas.picture(misdeed_picture(tale.misdeed), words.strip(-170, 170))
            words = words.trimmed(bottom=174)
        canvas.text(self._so_far, words, canvas.held_to(INK.sized(34), 52))
        canvas.text(self._news(), news, canvas.held_to(INK.sized(30).coloured(theme.WINE), 40))
        for place, seat in zip(table.columns(len(seats), 10, 86), seats, strict=True):
            cameo(canvas, place, seat.guest)
        if seats:
            players = listed(seat_name(seat, self.ui.cast) for seat in seats)
            canvas.say(tr("With {players}.", players=players), table)

    def _news(self) -> str:
        number = self.chosen
        new = tr("New: {thing}.", thing=tr(NOVELTIES[chapter_numbered(number).brings].heading))
        if number <= self.chronicle.played:
            found = tr("Keepsake: {thing}.", thing=tr(tale_of(number).keepsake.label))
            return sentences(found, tr("It has a new mystery every time."))
        return new if number > 1 else tr(NOVELTIES[CHAPTERS[0].brings].text)

    def _invitation(self) -> str:
        if self.chosen in self._saves:
            return tr("Continue chapter {number}", number=self.chosen)
        if self.chosen <= self.chronicle.played:
            return tr("Play chapter {number} again", number=self.chosen)
        return tr("Play chapter {number}", number=self.chosen)

    def _other_options(self) -> list[Option]:
        ui, chronicle = self.ui, self.chronicle
        options = [Option("shelf", tr("Our Chronicles"), lambda: ui.screens.push(ShelfScreen(ui)))]
        if chronicle.played:
            options.append(Option("story", tr("The story so far"), self._read))
        if chronicle.seats and self.chosen not in self._saves:
            options.append(Option("table", tr("Change the players"), self._set_up))
        return options

    def _choose(self, number: int) -> None:
        self.chosen, self.focus.key = number, "play"

    def _read(self) -> None:
        ui, names = self.ui, self._names
        first = min(self.chosen, self.chronicle.played) - 1
        ui.screens.push(Reading(ui, story_so_far(self.chronicle, names), names, ui.screens.close_top, first))

    def _tell_the_ending(self) -> None:
        """It counts as told only once it is over, so one that a kill cut short is played again."""
        if result := self.chronicle.untold:

            def told() -> None:
                self.ui.home.chronicles.mark_told(chronicle_id, result.game)
                self.look_again()

            chronicle_id = self.chronicle.id
            self._told_in = self._names
            tell(self.ui, result.chapter, ending(won=result.won), self._told_in, told)

    def _play(self) -> None:
        chosen = self.chosen
        self.look_again()
        if chosen != self.chosen:
            return  # Another copy of the game has moved the story on, and the page now says so.
        if saves := self._saves.get(chosen):
            self._unfinished.open(saves[0])
        elif self.chronicle.seats:
            seated = replace(self.chronicle, seats=self._seats_today())
            begin_chapter(self.ui, seated, chosen, show_contents)
        else:
            self._set_up()

    def _seats_today(self) -> tuple[Seat, ...]:
        """Somebody may have moved to other Puzzlers since the last chapter."""
        profiles = self.ui.home.profiles.value
        return tuple(
            replace(seat, level=known.level, preferences=known.preferences)
            if (known := profiles.of(seat))
            else seat
            for seat in self.chronicle.seats
        )

    def _set_up(self) -> None:
        chronicle = replace(self.chronicle, seats=self._seats_today())
        guests = GuestList(chronicle.table) if chronicle.seats else self._guests
        self.ui.screens.push(
            ChapterSetup(self.ui, guests, chronicle, chapter_numbered(self.chosen), show_contents)
        )

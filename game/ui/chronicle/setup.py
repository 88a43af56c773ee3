"""Who sits down to a chapter. The chapter itself settles the mansion and the difficulty."""

from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.board import Board
from game.engine.midnight.chapters import Chapter, Novelty
from game.i18n.messages import tr
from game.storage.address import MAIN
from game.storage.chronicles import Chronicle
from game.storage.profiles import LastTable
from game.ui.board.pictures import pictures_of
from game.ui.chronicle.director import Onward, begin_chapter
from game.ui.chronicle.story.tales import tale_of
from game.ui.menus.guest_list import GuestList
from game.ui.menus.services import HomeServices
from game.ui.menus.setup import Booking
from game.ui.midnight.entry import MINUTES_A_TURN, MidnightSetup
from game.ui.midnight.pictures import misdeed_picture
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Choice, button

TURNS_A_CLUE = 2.2
"""As computer players take them: see docs/chronicle.md."""


class _MainMansion(Booking):
    def renew(self) -> None:
        self.venue = Venue(MAIN, self._ui.bundled.mansion)
        self._ui.house = pictures_of(self.venue.mansion)


class ChapterSetup(MidnightSetup):
    booking_type = _MainMansion

    def __init__(
        self, ui: HomeServices, guests: GuestList, chronicle: Chronicle, chapter: Chapter, onward: Onward
    ) -> None:
        super().__init__(ui, guests)
        self._chronicle, self._chapter, self._onward = chronicle, chapter, onward
        if chronicle.seats:
            self.take_up(chronicle.options)

    @property
    def heading(self) -> str:
        return tr("Chapter {number}", number=self._chapter.number)

    def minutes(self, board: Board) -> float:
        return self._chapter.clues * TURNS_A_CLUE * MINUTES_A_TURN[self._chapter.difficulty]

    def contents(self) -> list[Choice]:
        return [choice for choice in super().contents() if choice.option.key != "mansion"]

    def laid(self, table: LastTable) -> LastTable:
        """Its options are kept with the Chronicle."""
        return table

    def draw_options(self, canvas: Canvas, box: Box) -> None:
        heading, hints, limit, kinds = box.strip(0, 284).rows(4, 12)
        canvas.text(tr(tale_of(self._chapter.number).title), heading, theme.HEADING)
        self.draw_option(canvas, hints, "hints")
        self.draw_option(canvas, limit, "time_limit")
        button(canvas, kinds, self.kinds_option())
        advice = tr("Anybody may join or leave between chapters. The story belongs to the whole household.")
        canvas.text(advice, box.strip(296, 130), theme.CAPTION.sized(28).coloured(theme.MINT))
        if self._chapter.has(Novelty.GIFTS):
            self.draw_gifts(canvas, box.trimmed(top=432))
        else:
            picture = misdeed_picture(tale_of(self._chapter.number).misdeed)
            canvas.picture(picture, box.trimmed(top=432))

    def begin(self, venue: Venue) -> None:
        seated = replace(self._chronicle, seats=self.guests.seats, options=self.options)
        begin_chapter(self.ui, seated, self._chapter.number, self._onward)

"""What the screens of one inquiry share."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.engine.board import SpaceId
from game.engine.clues import Card
from game.engine.inquiry import Entry
from game.engine.rules import Action, Event
from game.engine.seats import Seat, SeatId
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import listed
from game.i18n.messages import language, msg, tr
from game.table.crime_words.search import finding
from game.table.log import CaseFileOpened, NotebookOpened
from game.table.names import Names
from game.table.sleuthing import SleuthingTable
from game.ui.board.pictures import HousePictures
from game.ui.menus.services import HomeServices
from game.ui.play.context import GameContext
from game.ui.play.curtain import Curtain
from game.ui.play.game_screen import GameScreen
from game.ui.render.canvas import Canvas, Drawing
from game.ui.sleuthing.cards import ClueCards
from game.ui.sleuthing.openings import STRIP, OpeningNotice, draw_notices, notices, opening_line
from game.ui.sleuthing.words import log_line
from game.ui.system.geometry import Box
from game.ui.widgets.effects import UNDER_BANNERS
from game.ui.widgets.table_plan import table_plan


class ReviewPage(NamedTuple):
    """`label` is on the button that turns to it, and `text` on the prompt line under it."""

    label: str
    text: str
    draw: Drawing


class SleuthingContext(GameContext):
    """`has_looked` says whether the cards of the latest search have been seen."""

    table: SleuthingTable[Any, Any]
    walks_to_accuse = False
    """Whether a guest who may accuse has gone out of their way to do so."""
    after_looking = msg("You may ask on your own turn.")
    """What comes next for a guest who is looking at two cards, and cannot yet ask."""

    def __init__(self, ui: HomeServices, table: SleuthingTable[Any, Any], house: HousePictures) -> None:
        super().__init__(ui, table, house)
        self.cards = ClueCards(house, self.names)
        self._notices: tuple[object, Sequence[OpeningNotice]] = None, ()
        self.has_looked = False
        table.awaits_telling = True

    @property
    @abstractmethod
    def inquiry(self) -> InquiryView:
        """As the whole table sees it."""

    @abstractmethod
    def own_inquiry(self, seat: SeatId) -> InquiryView:
        """Only a secret screen may ask for this."""

    @abstractmethod
    def draw_board(self, canvas: Canvas, seat: SeatId, *, untold: bool) -> None:
        """The house, with `seat` to play. If the latest answer is `untold`, nothing may give it away."""

    @abstractmethod
    def feats(self, seat: SeatId) -> str:
        """A few words for the review."""

    def review_pages(self) -> list[ReviewPage]:
        """Those that this game adds."""
        return []

    def word(self, event: Event, names: Names) -> str:
        match event:
            case NotebookOpened(opening):
                return opening_line(opening, self.inquiry, names)
            case CaseFileOpened(seat):
                return tr("The Case File was opened for {name}.", name=names(seat))
        return log_line(event, names) if isinstance(event, Entry) else super().word(event, names)

    def finding(self, card: Card) -> str:
        """It is as secret as the card."""
        return finding(card, self.names, self.table.story_seed)

    def on_the_way_to_accuse(self, seat: SeatId) -> bool:
        """Whether this guest needs no telling how to get to where they may accuse."""
        return True

    def walks_from(self, seat: SeatId) -> SpaceId | None:
        """Where this guest stands, in a game in which rooms must be walked to."""
        return None

    def hand_over(self, seat: SeatId, errand: str, secret: Callable[[], "SecretScreen"]) -> None:
        """The way from a public screen to a secret one. With anybody to hide from, it leaves a trace."""

        def reveal() -> SecretScreen:
            screen = secret()
            screen.leave_trace()
            return screen

        if self.table.needs_curtains:
            self.ui.screens.push(Curtain(self.ui, self.view.seats[seat], self.names(seat), errand, reveal))
        else:
            self.ui.screens.push(secret())

    @property
    def notices(self) -> Sequence[OpeningNotice]:
        if (asked := (tuple(self.table.openings), self.names, language())) != self._notices[0]:
            self._notices = asked, notices(self.table.openings, self.inquiry, self.names)
        return self._notices[1]

    def notice_box(self, canvas: Canvas) -> Box:
        """Where they go while the board is on show: along the bottom wall, where no room is hidden."""
        height = canvas.grown(STRIP.height, 96)
        return table_plan(canvas).board.strip(-height, height, 8)

    def draw_notices(self, canvas: Canvas, box: Box | None = None) -> None:
        if posted := self.notices:
            draw_notices(canvas, place := box or self.notice_box(canvas), posted)
            if box is None:
                canvas.landmarks[UNDER_BANNERS] = place


class SleuthingScreen(GameScreen):
    context: SleuthingContext


class SecretScreen(SleuthingScreen):
    secret = True

    def __init__(self, context: SleuthingContext, seat: SeatId) -> None:
        super().__init__(context)
        self.seat = seat
        self._read()

    @property
    def audience(self) -> Sequence[Seat]:
        return [self.context.view.seats[self.seat]]

    @abstractmethod
    def leave_trace(self) -> None:
        """It is about to be shown, and has the table log that."""

    def spoken(self) -> Sequence[str]:
        if not (found := self.secrets.in_hand):
            return ()
        return [
            tr("Found in {room}", room=self.names.place(found.room)),
            listed(map(self.names.card, found.cards)),
            *map(self.context.finding, found.cards),
        ]

    def back(self) -> None:
        self.ui.screens.hide_secrets()

    def write(self, action: Action) -> None:
        self.context.act_for(self.seat, action)
        self._read()

    def _read(self) -> None:
        self.own_view = self.context.own_inquiry(self.seat)
        assert self.own_view.secrets is not None
        self.secrets = self.own_view.secrets

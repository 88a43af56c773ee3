"""What the screens of one roaming game share."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, Protocol

from msgspec.structs import replace

from game.engine.interventions import Reseat, SwapPuzzler
from game.engine.roaming.events import CandlesChanged, DrewSpell
from game.engine.roaming.options import Options
from game.engine.roaming.view import PuzzlerView, RoamingView
from game.engine.rules import Event, Intervention, Over
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.i18n.messages import tr
from game.puzzlers.answers import prepare_to_judge
from game.puzzlers.languages import or_the_tables
from game.table.log import AnswerShown, PuzzlerSwapped, ReadersCardOpened
from game.table.names import Names
from game.table.roaming import RoamingLogged, RoamingTable
from game.ui.board.camera import Camera
from game.ui.board.pictures import HousePictures
from game.ui.board.plates import Plate
from game.ui.input.typing_line import TypingLine
from game.ui.menus.services import HomeServices
from game.ui.play.context import GameContext
from game.ui.play.game_screen import GameScreen
from game.ui.render.canvas import Canvas
from game.ui.render.photographs import Photograph
from game.ui.roaming.presenter import Presenter
from game.ui.roaming.standings import about_a_guest
from game.ui.roaming.words import Wording, narrate, spell_name, spell_text
from game.ui.system.geometry import Box
from game.ui.voice.audience import listening_of

LONGEST_ANSWER = 80


@dataclass
class Scribbles:
    """What outlasts an interruption to one Puzzler: each guest's half-typed answer or pick, and time used."""

    lines: dict[SeatId, TypingLine] = field(
        default_factory=lambda: defaultdict(lambda: TypingLine(LONGEST_ANSWER))
    )
    picks: dict[SeatId, str] = field(default_factory=dict)
    seconds: dict[SeatId, float] = field(default_factory=lambda: defaultdict(float))
    briefed: bool = False
    last_answer: str = ""


class Climax(Protocol):
    """What stands round a last Puzzler's card, in place of the solver's panel and the host's aside."""

    @property
    def stirring(self) -> bool: ...
    def follow(self, puzzler: PuzzlerView, seconds: float, *, judged: bool) -> None: ...
    def draw_light(self, canvas: Canvas, puzzler: PuzzlerView) -> None: ...
    def draw_host(self, canvas: Canvas, box: Box, puzzler: PuzzlerView, prize: str) -> None: ...
    def draw_guests(self, canvas: Canvas, column: Box, puzzler: PuzzlerView, rows_above: int) -> None: ...


class RoamingContext(GameContext):
    """`floor` is the floor on show, and `die` the face last rolled."""

    view: RoamingView
    before: RoamingView
    table: RoamingTable[Any, Any]
    presenter: Presenter[Any]
    may_swap = True
    """Whether the table may take another Puzzler in place of the one that was dealt."""

    def __init__(self, ui: HomeServices, table: RoamingTable[Any, Any], house: HousePictures) -> None:
        super().__init__(ui, table, house)
        for own in (None, *(seat.preferences.language for seat in self.view.seats)):
            prepare_to_judge(or_the_tables(own))
        self.floor = self.floor_of(self.view, self.view.turn)
        self.camera = Camera()
        self.plates: tuple[Plate, ...] = ()
        """Those that the camera wants just now."""
        self.rooms_page = 0
        self.steered_by_ear = False
        self.die: int | None = None
        self.last_rolled_in_turn: int | None = None
        self.scribbles = Scribbles()
        self._candle_news: dict[SeatId, tuple[int, CandlesChanged]] = {}
        self._photograph: tuple[str, Photograph | None] = "", None

    @property
    def lively(self) -> bool:
        return self.view.options.lively

    @property
    def turn(self) -> SeatId:
        return self.view.turn

    @property
    def puzzler_options(self) -> Options:
        return self.view.options

    @property
    def climax(self) -> Climax | None:
        """While there is a Puzzler on the table of which this game makes a scene."""
        return None

    @property
    def candle_news(self) -> tuple[CandlesChanged, ...]:
        """Each guest's latest gain or loss, until the next roll, Puzzler or turn."""
        return tuple(news for turn, news in self._candle_news.values() if turn == self.view.turns_played)

    def post_candle_news(self, changed: CandlesChanged) -> None:
        self._candle_news[changed.seat] = self.view.turns_played, changed

    def clear_candle_news(self) -> None:
        self._candle_news.clear()

    @property
    def people(self) -> list[SeatId]:
        """The seats that can hear what is said at the table."""
        return [seat for seat, one in enumerate(self.view.seats) if not one.computer]

    @property
    def photograph(self) -> Photograph | None:
        """That of the Puzzler on the table, which is read once for all its screens."""
        name = self.view.puzzler.photograph if self.view.puzzler else ""
        if name != self._photograph[0]:
            self._photograph = name, Photograph(self.table.photograph(name)) if name else None
        return self._photograph[1]

    def intervene(self, *interventions: Intervention) -> None:
        """Only a new Puzzler, or a new time limit, winds a clock back."""
        scribbles, before = self.scribbles, self.view
        super().intervene(*interventions)
        if SwapPuzzler() not in interventions:
            self.scribbles = scribbles
            for seat in scribbles.seconds:
                if before.time_limit(seat) != self.view.time_limit(seat):
                    scribbles.seconds[seat] = 0

    def _prepare_table(self) -> None:
        """The dealer goes by the seats, so they follow the settings for speech."""
        for number, seat in enumerate(self.table.seats):
            listening = listening_of(self.ui.settings, seat, self.table.seats)
            if listening is not seat.preferences.listening and not isinstance(self.view.pending, Over):
                preferences = replace(seat.preferences, listening=listening)
                self.table.intervene(Reseat(number, seat.bot, seat.level, preferences))

    def word(self, event: Event, names: Names) -> str:
        match event:
            case DrewSpell(seat, spell):
                return tr("{name} drew the spell {spell}.", name=names(seat), spell=spell_name(spell))
            case AnswerShown(title, answer):
                return tr("The answer to “{title}” was “{answer}”.", title=title, answer=answer)
            case PuzzlerSwapped():
                return tr("The table swapped the Puzzler for another.")
            case ReadersCardOpened(seat):
                return tr("The Reader’s card was opened for {name}.", name=names(seat))
        return narrate(event, names) if isinstance(event, RoamingLogged) else super().word(event, names)

    def standings(self) -> list[str]:
        view, presenter = self.view, self.presenter
        guests = (
            about_a_guest(view, seat, self.names, presenter.progress(view, seat))
            for seat in range(len(view.seats))
        )
        return [self.whose_turn(view.turn), *presenter.state_of_play(view), *guests]

    def place_of(self, view: RoamingView, seat: SeatId) -> str:
        """Where a guest faces their Puzzler."""
        return self.names.place(view.players[seat].at)

    def draw_backdrop(self, canvas: Canvas) -> None:
        """What lies behind a Puzzler's card."""
        self.house.draw_backdrop(canvas, self.floor)

    def floor_of(self, view: RoamingView, seat: SeatId) -> int:
        return view.board.spaces[view.players[seat].at].floor

    def spell_aloud(self, spell: Spell) -> list[str]:
        return [spell_name(spell), self.spell_text(spell)]

    def spell_text(self, spell: Spell) -> str:
        return spell_text(spell, self.presenter.wording, self.names)


class RoamingScreen(GameScreen):
    context: RoamingContext

    @property
    def view(self) -> RoamingView:
        return self.context.view

    @property
    def wording(self) -> Wording:
        return self.context.presenter.wording

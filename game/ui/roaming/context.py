"""What the screens of one roaming game share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Any

from game.engine.inquiry import Answered
from game.engine.interventions import SwapPuzzler
from game.engine.roaming.events import DrewSpell, Tried, TurnBegan
from game.engine.roaming.view import RoamingView
from game.engine.rules import Deed, Event, Intervention
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.puzzlers.sheets import HOME_MADE
from game.table.saved import LogEntry
from game.table.table import Table
from game.ui.board.pictures import HousePictures
from game.ui.input.typing_line import TypingLine
from game.ui.menus.services import HomeServices
from game.ui.play.context import GameContext, GameScreen
from game.ui.roaming.presenter import Presenter
from game.ui.roaming.words import Wording, spell_name, spell_text

LONGEST_ANSWER = 40


@dataclass
class Scribbles:
    """What outlasts an interruption to one Puzzler: each guest's half-typed answer or pick, and time used."""

    lines: dict[SeatId, TypingLine] = field(
        default_factory=lambda: defaultdict(lambda: TypingLine(LONGEST_ANSWER))
    )
    picks: dict[SeatId, str] = field(default_factory=dict)
    seconds: dict[SeatId, float] = field(default_factory=lambda: defaultdict(float))
    briefed: bool = False


class RoamingContext(GameContext):
    """`floor` is the floor on show, and `die` the face last rolled."""

    view: RoamingView
    before: RoamingView
    presenter: Presenter[Any]
    has_puzzlers = True

    def __init__(self, ui: HomeServices, table: Table[Any, Any], house: HousePictures) -> None:
        super().__init__(ui, table, house)
        self.floor = self.floor_of(self.view, self.view.turn)
        self.rooms_page = 0
        self.die: int | None = None
        self.last_rolled_in_turn: int | None = None
        self.scribbles = Scribbles()

    @property
    def people(self) -> list[SeatId]:
        """The seats that can hear what is said at the table."""
        return [seat for seat, one in enumerate(self.view.seats) if not one.computer]

    def intervene(self, *interventions: Intervention) -> None:
        """Only a new Puzzler winds its clock back."""
        scribbles = self.scribbles
        super().intervene(*interventions)
        if SwapPuzzler() not in interventions:
            self.scribbles = scribbles

    def chronicle(self, events: Sequence[Event]) -> Iterator[LogEntry]:
        for event in events:
            match event:
                case DrewSpell(seat, spell):
                    yield LogEntry(seat, f"{self.names(seat)} drew the spell {spell_name(spell)}.")
                case Tried(made):
                    yield LogEntry(made.seat, self.presenter.narrate(event))
                case Answered(seat) | Deed(seat) if not isinstance(event, TurnBegan):
                    yield LogEntry(seat, self.presenter.narrate(event))
        card, was = self.view.puzzler, self.before.puzzler
        if card and card.back and not (was and was.back):
            # A family's Puzzlers mostly share one title.
            name = shorten(card.question, 60, placeholder="…") if card.kind == HOME_MADE else card.title
            yield LogEntry(None, f"The answer to “{name}” was {card.back.answers[0]}.")

    def floor_of(self, view: RoamingView, seat: SeatId) -> int:
        return view.board.spaces[view.players[seat].at].floor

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

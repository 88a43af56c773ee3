"""What may be known of a roaming game."""

from msgspec.structs import replace

from game.engine.attempts import Attempts, Try
from game.engine.board import SpaceId
from game.engine.figure import Figure
from game.engine.puzzler import HandsOn, Level
from game.engine.roaming.decisions import Revealing
from game.engine.roaming.events import CandlesChanged
from game.engine.roaming.ghost import turns_left
from game.engine.roaming.options import Options
from game.engine.roaming.sealing import as_heard
from game.engine.roaming.siding import dues, winnings
from game.engine.roaming.state import Roaming
from game.engine.rules import Action, GameView
from game.engine.seats import SeatId
from game.engine.sides import Stance
from game.engine.spells import Spell
from game.engine.value import Value


class PlayerView(Value, frozen=True):
    at: SpaceId
    destinations: tuple[SpaceId, ...]
    kept: tuple[Spell, ...]
    penalty: int
    lost_turns: int
    safe: bool
    solves: int
    steals: int
    candles: int = 0
    sides_taken: int = 0
    sides_right: int = 0
    candles_won: int = 0
    candles_burnt: int = 0
    turns_as_ghost_left: int | None = None
    """Only for a Gentle Ghost, who goes free in the end."""
    level_on_offer: Level | None = None


class CardBack(Value, frozen=True):
    """The secret side of a Puzzler."""

    answers: tuple[str, ...]
    hints: tuple[str, ...]
    explanation: str
    figure: Figure | None


class SidesView(Value, frozen=True):
    """`takers` may take a side. Until it is `closed`, `stances` has the viewer's own and no other.

    It is `free` if the solver gave up. `order` is who answers, and with `may_change` the solver may again.
    Once the card has turned, `winnings` are the candles that putting it away would give and take. `dues` are
    the same before the limits on candles.
    """

    takers: tuple[SeatId, ...]
    stances: tuple[Stance, ...]
    free: bool
    closed: bool
    order: tuple[SeatId, ...]
    may_change: bool
    winnings: tuple[CandlesChanged, ...]
    dues: tuple[CandlesChanged, ...] = ()


class PuzzlerView(Value, frozen=True):
    """`hints` are those taken. `back` is there for the judging Reader, and for all once the card turns.

    While it is `sealed`, no try is shown as right. The clock waits while it is `being_read`.
    The card's face says how many `right_choices` it has.
    """

    title: str
    kind: str
    level: Level
    question: str
    choices: tuple[str, ...]
    figure: Figure | None
    hands_on: HandsOn | None
    moves: tuple[int, ...]
    owner: SeatId
    last: bool
    reader: SeatId | None
    judge: SeatId | None
    ally: SeatId | None
    hints: tuple[str, ...]
    hints_left: int
    tries: tuple[Try, ...]
    right_try: Try | None
    stealers: tuple[SeatId, ...]
    waiting_to_steal: tuple[SeatId, ...]
    back: CardBack | None
    sealed: bool = False
    aloud: bool = False
    being_read: bool = False
    hints_bought: int = 0
    sides: SidesView | None = None
    photograph: str = ""
    illustration: str = ""
    right_choices: int = 0
    conferring: bool = False
    came_close: bool = False
    """Whether the present try is the one more that a near miss earns."""
    spoken: str = ""
    needs_eyes: bool = False
    spoilt_by_speech: bool = False
    language: str = "en"

    @property
    def pointed_at(self) -> bool:
        """Whether it is a Little One's card whose choices are all pictures, and so need no words."""
        pictured = {one.choice for one in self.figure.pictured} if self.figure else set()
        return self.level is Level.LITTLE_ONE and bool(self.choices) and pictured >= set(self.choices)

    @property
    def own_tries(self) -> tuple[Try, ...]:
        """Its owner's: one, or two if they changed their answer."""
        return tuple(made for made in self.tries if made.seat == self.owner)

    def is_challenger(self, seat: SeatId) -> bool:
        return self.sides is not None and seat in self.sides.order

    @property
    def only_stolen_if_given_up(self) -> bool:
        """Whether a wrong pick by its owner, who has yet to try, would leave only right choices."""
        left = set(self.choices) - {made.text for made in self.tries}
        return len(left) == self.right_choices + 1 > 1 and all(made.seat != self.owner for made in self.tries)


class RoamingView(GameView, frozen=True):
    options: Options
    players: tuple[PlayerView, ...]
    turn: SeatId
    turns_played: int
    ghost: SeatId | None
    decider: SeatId | None
    puzzler: PuzzlerView | None

    @property
    def whereabouts(self) -> tuple[SpaceId, ...]:
        return tuple(player.at for player in (*self.players[self.turn :], *self.players[: self.turn]))

    @property
    def in_reach(self) -> list[SeatId]:
        """The guests whom the Ghost can chase."""
        return [
            seat for seat in range(len(self.seats)) if seat != self.ghost and not self.in_little_room(seat)
        ]

    @property
    def one_side(self) -> bool:
        """Whether all play together, so that nobody Steals and the table may confer."""
        return False

    @property
    def has_spells(self) -> bool:
        """Without them, a Mystery Spell's space gives only its candle."""
        return True

    @property
    def stops(self) -> tuple[SpaceId, ...]:
        """As the state's."""
        return ()

    def in_little_room(self, seat: SeatId) -> bool:
        return self.players[seat].at == self.board.little_room

    def time_limit(self, seat: SeatId) -> int | None:
        """The seconds for a seat's try, which it may share with an ally."""
        ally = self.puzzler.ally if self.puzzler and seat == self.puzzler.owner else None
        return self.options.time_limit_for(*(self.seats[one] for one in (seat, ally) if one is not None))

    def goals(self, seat: SeatId) -> tuple[SpaceId, ...]:
        """Where a guest is bound, for all that the table can tell: the Little Room comes last."""
        last = self.board.little_room
        return tuple(room for room in self.players[seat].destinations if room != last) or (last,)


def view_of(game: Roaming, seat: SeatId | None, actions: tuple[Action, ...]) -> RoamingView:
    return RoamingView(
        board=game.ways,
        seats=game.seats,
        pending=game.pending,
        actions=actions,
        options=game.options,
        players=tuple(_player_view(game, each) for each in range(len(game.seats))),
        turn=game.turn,
        turns_played=game.turns_played,
        ghost=game.ghost,
        out=game.out,
        decider=game.decider,
        puzzler=_card_in_play(game, seat) if game.attempts else None,
    )


def _player_view(game: Roaming, seat: SeatId) -> PlayerView:
    player = game.players[seat]
    return PlayerView(
        at=player.at,
        destinations=game.destinations(seat),
        kept=tuple(player.kept),
        penalty=player.penalty,
        lost_turns=player.lost_turns,
        safe=player.safe,
        solves=player.solves,
        steals=player.steals,
        candles=player.candles,
        sides_taken=player.sides_taken,
        sides_right=player.sides_right,
        candles_won=player.candles_won,
        candles_burnt=player.candles_burnt,
        turns_as_ghost_left=turns_left(game) if seat == game.ghost else None,
        level_on_offer=game.level_on_offer(seat),
    )


def _card_in_play(game: Roaming, seat: SeatId | None) -> PuzzlerView:
    attempts, turned = game.on_table, isinstance(game.pending, Revealing)
    card = _puzzler_view(attempts, seat, turned=turned)
    if attempts.sealed and not turned:
        card = replace(
            card, sealed=True, tries=tuple(as_heard(game, made) for made in attempts.tries), right_try=None
        )
    if contest := attempts.contest:
        sides = SidesView(
            takers=tuple(contest.takers),
            stances=tuple(stance for stance in contest.stances if contest.closed or stance.seat == seat),
            free=contest.free,
            closed=contest.closed,
            order=tuple(contest.order),
            may_change=contest.may_change,
            winnings=tuple(winnings(game)) if turned else (),
            dues=tuple(dues(game)) if turned else (),
        )
        card = replace(card, sides=sides)
    return card


def _puzzler_view(attempts: Attempts, seat: SeatId | None, *, turned: bool) -> PuzzlerView:
    card = attempts.puzzler
    sees_back = turned or (seat is not None and seat == attempts.judge)
    back = CardBack(card.answers, card.hints[: attempts.hints_offered], card.explanation, card.answer_figure)
    return PuzzlerView(
        title=card.title,
        kind=card.kind,
        level=card.level,
        question=card.question,
        choices=card.choices,
        figure=card.figure,
        hands_on=card.hands_on,
        moves=tuple(attempts.moves),
        owner=attempts.owner,
        last=attempts.last,
        reader=attempts.reader,
        judge=attempts.judge,
        ally=attempts.ally,
        hints=card.hints[: attempts.hints_taken],
        hints_left=attempts.hints_offered - attempts.hints_taken,
        tries=tuple(attempts.tries),
        right_try=attempts.right_try(),
        stealers=attempts.stealers,
        waiting_to_steal=tuple(attempts.waiting_to_steal()),
        back=back if sees_back else None,
        aloud=attempts.aloud,
        right_choices=card.right_choices,
        being_read=attempts.being_read,
        hints_bought=attempts.hints_bought,
        photograph=card.photograph,
        illustration=card.illustration,
        spoken=card.spoken,
        needs_eyes=card.needs_eyes,
        spoilt_by_speech=card.spoilt_by_speech,
        language=card.language,
        conferring=attempts.conferring,
        came_close=attempts.near_miss is not None and (attempts.contest is None or attempts.contest.closed),
    )

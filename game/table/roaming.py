"""The part of a table that deals and judges Puzzlers, and what it logs and saves."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import Any, ClassVar, Generic, TypeAlias

from msgspec.structs import replace

from game.bots.games import RoamingGame
from game.bots.simulation import Conditions
from game.content.pack_copies import PackCopy
from game.engine.attempts import Attempts, Manner
from game.engine.chance import Chance
from game.engine.feats import Feat
from game.engine.figure import drawable
from game.engine.inquiry import Answered
from game.engine.interventions import Reseated
from game.engine.puzzler import HandsOn, Puzzler
from game.engine.roaming import actions as do
from game.engine.roaming import events as ev
from game.engine.roaming.candles import MOST_CANDLES
from game.engine.roaming.decisions import Drawing, Revealing, Siding
from game.engine.roaming.spellbook import Game
from game.engine.roaming.state import Roaming
from game.engine.roaming.view import RoamingView
from game.engine.rules import Action, Deed, Event, IllegalActionError, Intervention, Outcome, View
from game.engine.seats import Preferences, Seat, SeatId
from game.engine.sides import Side
from game.engine.soundness import counts, require, seated
from game.i18n.messages import language, msg
from game.puzzlers.dealer import Dealing
from game.puzzlers.edition_packs import SPECIAL, edition_photograph
from game.puzzlers.hands_on import moves_for, position_of
from game.puzzlers.hands_on.position import START_AGAIN, Position, Result
from game.puzzlers.languages import or_the_tables
from game.puzzlers.rulings import Ruling, rule_on
from game.puzzlers.sheets import HOME_MADE
from game.storage.autosaver import Autosaver
from game.storage.finished_game import FinishedGame, PuzzlerScore, scores_with
from game.storage.profiles import Profiles
from game.table.awards.roaming import roaming_feats
from game.table.dealing import fresh_dealing, make_dealer, simulated_draw
from game.table.home import Home
from game.table.log import LONGEST_STORY, LONGEST_TEXT, AnswerShown, Logged, PuzzlerSwapped, ReadersCardOpened
from game.table.saved import Saved, SavedGame
from game.table.table import Seeds, Table

LONGEST_QUOTED = 200
"""Of a computer player's answer, in the log."""

LONGEST_SIDE = 64
"""A hands-on Puzzler's layout begins with its size. One that is larger could take for ever to lay out."""

_Walking: TypeAlias = ev.SatOut | ev.Waited | ev.Rolled | ev.Stayed | ev.Walked | ev.Sent | ev.Arrived
_Magic: TypeAlias = ev.DrewSpell | ev.UsedSpell | ev.LostTurn | ev.BecameGhost | ev.WentFree
_Solving: TypeAlias = ev.TookHint | ev.Tried | ev.Allied | ev.DeclinedAlliance | ev.Blurted | ev.ChoseReader
_Siding: TypeAlias = ev.Offered | ev.SidesShown | ev.CameClose | ev.KeptAnswer | ev.Ticked | ev.CandlesChanged
RoamingLogged: TypeAlias = (
    _Walking | _Magic | _Solving | _Siding | PuzzlerSwapped | AnswerShown | ReadersCardOpened
)


class SavedRoaming(Saved[Game, Logged], Generic[Game, Logged], kw_only=True):
    dealing: Dealing
    scores: tuple[PuzzlerScore, ...] = ()

    @property
    def copies(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.mansion.copy, self.dealing.own.copy)))


class RoamingTable(Table[Game, View]):
    """Its game's save is a `SavedRoaming`."""

    _bots: RoamingGame[Game, View]
    _rewards: ClassVar[tuple[type[Deed], ...]] = ()
    """The events with which this game pays for a Puzzler."""

    def __init__(
        self, saved: Any, home: Home | None = None, autosaver: Autosaver[SavedGame] | None = None
    ) -> None:
        super().__init__(saved, home, autosaver)
        self._scores: tuple[PuzzlerScore, ...] = saved.scores
        self._own = PackCopy()
        self._make_dealer(saved.dealing)

    def _make_dealer(self, dealing: Dealing) -> None:
        self._deal_from(self._home, dealing)

    def _deal_from(self, home: Home | None, dealing: Dealing) -> None:
        """From the game's packs and the family's, telling `home` which written Puzzlers are used."""
        if home:
            self._own = home.user_content.pack_copies.of_a_save(dealing.own, home.last_setup.packs_off)
        self._dealer, self._remember = make_dealer(home, dealing, self._state.options, self._own)

    @classmethod
    def apply_profiles(cls, state: Game, home: Home) -> None:
        """A run of hits or misses goes on from one game to the next."""
        for seat, player in zip(state.seats, state.players, strict=True):
            if (known := home.profiles.value.of(seat)) and known.level is seat.level:
                player.streak = known.streak

    @classmethod
    def fresh_parts(cls, seeds: Seeds, home: Home | None) -> dict[str, Any]:
        return super().fresh_parts(seeds, home) | {"dealing": fresh_dealing(home, seeds())}

    @classmethod
    def conditions(cls, *, lively: bool) -> Conditions:
        return Conditions(lively, simulated_draw())

    def actor(self, action: Action) -> SeatId | None:
        """A person who shares a try with a computer player is the `decider`, and so answers for both."""
        match action:
            case do.Claim(seat) | do.TakeSide(seat):
                return seat
            case do.Blurt():
                return None
            case do.Verdict() if self._state.attempts:
                return self._state.attempts.judge
            case do.FinishReading() if self._state.attempts:
                return self._state.attempts.reader
        return super().actor(action)

    def actions(self, seat: SeatId | None) -> tuple[Action, ...]:
        """The rules list a hands-on Puzzler's moves as one blank `Touch`. The table knows which there are."""
        actions = super().actions(seat)
        if do.Touch() not in actions or (position := self._position) is None:
            return actions
        others = tuple(action for action in actions if not isinstance(action, do.Touch | do.Finish))
        moves = tuple(map(do.Touch, position.moves))
        return (moves or (do.Finish(),)) + others

    def has_sided(self, seat: SeatId) -> bool:
        """Whether a guest has agreed or challenged. All may know that much, but not yet which."""
        contest = self._state.attempts.contest if self._state.attempts else None
        return contest is not None and seat in contest.takers and seat not in contest.on(Side.OUT)

    def photograph(self, name: str) -> Path | None:
        """The file of a dealt Puzzler's photograph, if it is still to be had."""
        return self._own.photograph(name) or edition_photograph(name)

    def open_readers_card(self, seat: SeatId) -> None:
        self._log_secret(seat, ReadersCardOpened(seat))

    def intervene(self, intervention: Intervention) -> tuple[Event, ...]:
        events = super().intervene(intervention)
        for event in events:
            if isinstance(event, Reseated) and self._home and not event.after.computer:
                self._home.profiles.change(partial(Profiles.after_reseating, seat=event.after))
        return events

    def _decide(self, state: Game, seat: SeatId, bot_chance: Chance) -> Action:
        return self._bots.bot_action(state, seat, bot_chance)

    def _play(self, action: Action) -> tuple[Event, ...]:
        siding = isinstance(self._state.pending, Siding)
        before, turn = self._state, self._state.turn
        events = super()._play(self._judged(action))
        if isinstance(before.pending, Revealing) and isinstance(action, do.Proceed):
            self._keep_score(before.on_table)
        if self._home and (streak := self._state.players[turn].streak) != before.players[turn].streak:
            self._home.profiles.change_soon(
                partial(Profiles.after_playing, seat=self.seats[turn], streak=streak)
            )
        return events + self._let_bots_claim(action) if siding else events

    def _keep_score(self, attempts: Attempts) -> None:
        """Only a person's own try at their own Puzzler tells what they are good at."""
        own = [made for made in attempts.own_tries if not (made.withdrawn or made.by_table)]
        if own and own[-1].manner is not Manner.MAGIC and own[-1].ally is None:
            card, seat = attempts.puzzler, attempts.owner
            if not self.seats[seat].computer:
                score = PuzzlerScore(seat, card.kind, card.level, 1, int(own[-1].right))
                self._scores = scores_with(self._scores, score)

    def _finished(self, outcome: Outcome) -> FinishedGame:
        people = {at for at, seat in enumerate(self.seats) if not seat.computer}
        scores = tuple(score for score in self._scores if score.seat in people)
        return replace(super()._finished(outcome), scores=scores)

    def _follow_up(self) -> tuple[Event, ...]:
        if not isinstance(drawing := self._state.pending, Drawing):
            return ()
        events = self._apply(deal := do.Deal(self._draw(drawing)))
        if self._watched:
            self._remember(self._dealer.seen)
        return events + self._let_bots_claim(deal)

    def _draw(self, drawing: Drawing) -> Puzzler:
        seat, room = self.seats[drawing.seat], self.board.name(self._state.players[drawing.seat].at)
        own = Preferences() if seat.computer else seat.preferences
        # A computer player's seat listens as the people do, who may Steal its card.
        listening = seat.preferences.listening
        return self._dealer.draw(drawing.level, own.without_kinds, room, listening, self._language_for(seat))

    def _language_for(self, seat: Seat) -> str:
        """A computer player has the table's, unless all the people, who may Steal its card, share another."""
        readers = [one for one in self.seats if not one.computer] if seat.computer else [seat]
        wanted = {or_the_tables(one.preferences.language) for one in readers}
        return wanted.pop() if len(wanted) == 1 else language()

    def ponder(self) -> None:
        """A language may have been chosen in mid-game, and its Puzzlers take a moment to read."""
        super().ponder()
        for seat in self.seats:
            self._dealer.stock(self._language_for(seat))

    def _let_bots_claim(self, after: Action) -> tuple[Event, ...]:
        claim = self._bots.claim_after(after, self._state, self._bot_chance)
        return self._apply(claim) if claim else ()

    @property
    def _position(self) -> Position | None:
        if (attempts := self._state.attempts) and (toy := attempts.puzzler.hands_on):
            return position_of(toy, attempts.moves, attempts.puzzler.language)
        return None

    def _judged(self, action: Action) -> Action:
        """Verdicts are the game's own, whatever the action claimed."""
        if isinstance(action, do.Answer):
            ruling = rule_on(action.text, self._state.on_table.puzzler)
            return do.Answer(action.text, ruling is Ruling.RIGHT, ruling is Ruling.CLOSE)
        if isinstance(action, do.Touch | do.Finish) and (position := self._position):
            return _played(action, position)
        if isinstance(action, do.Respond):
            return do.Respond(self._bots_moves())
        return action

    def _bots_moves(self) -> tuple[int, ...]:
        """The game's chance says whether the try succeeds, so it is rehearsed, and moves are found to fit."""
        if (toy := self._state.on_table.puzzler.hands_on) is None:
            return ()
        after, _ = self._rules.apply(self._state, do.Respond())
        return moves_for(toy, self._bot_chance, succeed=after.on_table.tries[-1].right)

    def _entries(self, events: Sequence[Event], before: Game) -> Iterator[tuple[SeatId | None, Event]]:
        for event in events:
            yield from self._lines(event)
        if isinstance(self._state.pending, Revealing) and not isinstance(before.pending, Revealing):
            card = self._state.on_table.puzzler
            # A family's Puzzlers mostly share one title.
            untitled = card.kind in (HOME_MADE, SPECIAL)
            title = shorten(card.question, 60, placeholder="…") if untitled else card.title
            right = [choice for choice in card.choices if choice in card.answers]
            yield None, AnswerShown(title, " / ".join(right) if len(right) > 1 else card.answers[0])

    def _lines(self, event: Event) -> Iterator[tuple[SeatId | None, Event]]:
        match event:
            case ev.Tried(made) | ev.Offered(made):
                # What a person typed is no part of the line, and may be of any length.
                said = made.text[:LONGEST_QUOTED] if self.seats[made.seat].computer else ""
                yield made.seat, replace(event, made=replace(made, text=said, moves=()))
            case ev.SidesShown():
                yield None, event
            case Answered(seat) | Deed(seat) if not isinstance(event, ev.TurnBegan):
                yield seat, event

    def _intervened(self, events: Sequence[Event]) -> Iterator[tuple[SeatId | None, Event]]:
        yield from super()._intervened(events)
        for event in events:
            match event:
                case ev.ChoseReader(seat) | ev.CandlesChanged(seat, cause=ev.Cause.SWAP):
                    yield seat, event

    def _feats(self, events: Sequence[Event], outcome: Outcome) -> Iterator[Feat]:
        yield from super()._feats(events, outcome)
        uncut = len(events) == len(self.story) < LONGEST_STORY
        view = self.view()
        assert isinstance(view, RoamingView)
        yield from roaming_feats(view, events, self._rewards, uncut=uncut)

    def _saved_parts(self) -> dict[str, Any]:
        return super()._saved_parts() | {"dealing": self._dealer.dealing, "scores": self._scores}


def _played(action: do.Touch | do.Finish, position: Position) -> Action:
    if isinstance(action, do.Finish):
        if position.result is Result.OPEN:
            raise IllegalActionError(msg("This Puzzler is neither solved nor failed yet."))
        return do.Finish(position.status, position.result is Result.SOLVED)
    if action.move not in position.moves:
        raise IllegalActionError(msg("This Puzzler does not allow that move."))
    return action


def check_puzzler(game: Roaming) -> None:
    """For a saved game. Raises, usually ValueError, unless the Puzzler in play can be played on."""
    require(not isinstance(game.pending, Drawing), "a Puzzler that was never dealt")
    if (attempts := game.attempts) and (toy := attempts.puzzler.hands_on):
        for moves in (attempts.moves, *(made.moves for made in attempts.tries if made.moves)):
            _check_toy(toy, moves)


def _check_toy(toy: HandsOn, moves: Sequence[int]) -> None:
    sides, most = toy.layout[:2], LONGEST_SIDE**2
    require(len(toy.layout) <= most and all(0 <= side <= LONGEST_SIDE for side in sides), "the toy")
    require(all(START_AGAIN <= move <= most for move in moves), "the toy's moves")
    position = position_of(toy, moves)
    require(drawable(position.figure), "the toy")
    for move in position.moves:
        position_of(toy, [*moves, move])


def can_tell_of_roaming(event: Event, game: Roaming) -> bool:
    """As `Saved.can_tell`. It has nothing against an event of another part of the game."""
    spaces = range(len(game.board.spaces))
    match event:
        case ev.Rolled(_, face, steps):
            return counts(face, steps)
        case ev.Walked(_, route):
            return bool(route) and all(at in spaces for at in route)
        case ev.Sent(_, at) | ev.Arrived(_, at):
            return at in spaces
        case ev.BecameGhost(_, other) | ev.Allied(_, other) | ev.ChoseReader(other):
            return seated(game.seats, [other])
        case ev.SidesShown(stances):
            return seated(game.seats, [stance.seat for stance in stances])
        case ev.CandlesChanged(_, change):
            return 0 < abs(change) <= MOST_CANDLES
        case ev.Tried(made) | ev.Offered(made):
            return seated(game.seats, [made.seat, made.ally]) and len(made.text) <= LONGEST_TEXT
        case AnswerShown(title, answer):
            return max(len(title), len(answer)) <= LONGEST_TEXT
    return True

"""The rules that every roaming game shares, and the gaps in them that each game fills."""

from abc import abstractmethod
from collections.abc import Iterator

from game.engine.attempts import Attempts, Manner
from game.engine.interventions import ChooseReader, Reseat, SwapPuzzler, reseat
from game.engine.roaming import actions as do
from game.engine.roaming import casting, ghost, legality, moving, pondering, reading, siding, solving
from game.engine.roaming import decisions as now
from game.engine.roaming.decisions import Drawing
from game.engine.roaming.events import Blurted, ChoseReader
from game.engine.roaming.flow import Next, Step, Then
from game.engine.roaming.spellbook import Game, Spellbook
from game.engine.rules import Action, Events, IllegalActionError, Intervention, Outcome, Over, Rules, View
from game.engine.seats import SeatId
from game.i18n.marker import msg


class RoamingRules(Rules[Game, View]):
    spellbook: Spellbook[Game]
    """A game without one must answer `Then.SPELL` itself."""

    @abstractmethod
    def _play(self, game: Game) -> Next:
        """How the active guest's move begins."""

    @abstractmethod
    def _pay_out(self, game: Game, attempts: Attempts) -> Step:
        """What comes of a Puzzler whose tries are over."""

    def _make_amends(self, game: Game, attempts: Attempts, blurter: SeatId) -> Next:
        """What the others get for a Puzzler that was given away. A last Puzzler is then replaced."""
        return Then.WIND_UP

    @abstractmethod
    def _wind_up(self, game: Game) -> Next:
        """What is left of a turn once its move is over."""

    @abstractmethod
    def _next_turn(self, game: Game) -> Step: ...

    def decider(self, state: Game) -> SeatId | None:
        return state.decider

    def objection(self, state: Game, action: Action) -> str | None:
        return legality.objection(state, action)

    def outcome(self, state: Game) -> Outcome | None:
        ending = state.pending
        return Outcome(ending.winner, ending.winners) if isinstance(ending, Over) else None

    def _candidates(self, state: Game) -> Iterator[Action]:
        return legality.candidates(state)

    def _perform(self, state: Game, action: Action) -> Events:
        then = yield from self._step(state, action)
        yield from self._follow(state, then)

    def _follow(self, state: Game, then: Next) -> Events:
        while isinstance(then, Then):
            then = yield from self._go_on(state, then)
        state.pending = then

    def _intervene(self, state: Game, intervention: Intervention) -> Events:
        match intervention:
            case Reseat():
                state.seats, event = reseat(state.seats, intervention)
                solving.follow_reseating(state, event)
                yield event
            case ChooseReader(seat):
                reading.choose_reader(state, seat)
                yield ChoseReader(seat)
            case SwapPuzzler() if state.attempts:
                yield from solving.withdraw(state)
                state.pending = Drawing(state.turn, state.seats[state.turn].level)
            case _:
                raise IllegalActionError(msg("That cannot be done now."))

    def _go_on(self, game: Game, then: Then) -> Step:
        match then:
            case Then.PLAY:
                return self._play(game)
            case Then.PUZZLER:
                return (yield from solving.arrive(game))
            case Then.SPELL:
                return (yield from casting.draw_spell(game, self.spellbook))
            case Then.WIND_UP:
                return self._wind_up(game)
            case Then.NEXT_TURN:
                return (yield from self._next_turn(game))

    def _step(self, game: Game, action: Action) -> Step:
        """A game that has decisions of its own answers those first."""
        match game.pending, action:
            case now.Rolling(), do.Roll():
                solving.pass_offer_over(game)
                return (yield from moving.roll(game))
            case now.Moving() as move, do.Move(end):
                return (yield from moving.move(game, move, end))
            case now.Moving() as move, do.BurnCandles(count):
                return (yield from moving.burn(game, move, count))
            case now.Moving(), do.Leap(room):
                return (yield from moving.leap(game, room))
            case now.Tagging(), do.Tag(seat):
                return (yield from ghost.tag(game, seat))
            case now.Casting(spell=spell), do.Aim() as aimed:
                return (yield from casting.aim(game, self.spellbook, spell, aimed))
            case now.Casting() as drawn, do.Proceed():
                return (yield from casting.obey(game, self.spellbook, drawn))
            case now.Warding() as threat, do.Agree():
                return (yield from casting.ward(game, threat))
            case now.Warding(_, spell, target, place), do.Decline():
                return (yield from casting.take_effect(game, self.spellbook, spell, do.Aim(target, place)))
            case now.Drawing(), do.Deal(puzzler):
                if puzzler is None:
                    raise IllegalActionError(msg("A deal must bring a Puzzler."))
                solving.deal(game, puzzler)
                return (yield from solving.carry_on(game))
            case _, do.FinishReading():
                game.on_table.being_read = False
            case now.Solving() | now.Siding(), do.Blurt(blurter):
                attempts, game.attempts = game.on_table, None
                yield Blurted(blurter)
                return self._make_amends(game, attempts, blurter)
            case now.Solving(seat), _:
                return (yield from _while_solving(game, seat, action))
            case now.Siding(), _:
                return (yield from _while_siding(game, action))
            case now.Allying(seat), _:
                return (yield from solving.answer_invitation(game, seat, joins=action == do.Agree()))
            case now.Revealing(), do.Accept(which):
                solving.accept(game, which)
            case now.Revealing(), do.Tick(which, right):
                yield from solving.tick(game, which, right=right)
            case now.Revealing(), do.Proceed():
                yield from solving.settle_stakes(game)
                return (yield from self._pay_out(game, solving.put_away(game)))
        return game.pending


def _while_siding(game: Game, action: Action) -> Step:
    contest = game.on_table.contest
    assert contest is not None
    if isinstance(action, do.TakeSide):
        contest.take(action.seat, action.side)
        return game.pending
    yield from siding.close_sides(game, contest)
    return (yield from solving.carry_on(game))


def _while_solving(game: Game, seat: SeatId, action: Action) -> Step:
    contest, near_miss = game.on_table.contest, game.on_table.near_miss
    match action:
        case do.Touch(move):
            game.on_table.moves.append(move)
            return game.pending
        case do.TakeHint(candle):
            return (yield from solving.take_hint(game, candle=candle))
        case do.Answer(text, right=False, close=True) if not near_miss:
            return (yield from solving.miss_narrowly(game, seat, text))
        case do.KeepAnswer() | do.TimeOut() | do.Pass() if near_miss or (contest and contest.may_change):
            return (yield from solving.keep_answer(game))
        case do.Respond(moves):
            return (yield from solving.respond(game, seat, moves))
        case do.Invite(ally):
            return now.Allying(ally)
        case do.Claim(claimer):
            return (yield from solving.claim(game, claimer))
    manner, right, text = _as_try(game, seat, action)
    return (yield from solving.make_try(game, seat, manner, right=right, text=text))


def _as_try(game: Game, seat: SeatId, action: Action) -> tuple[Manner, bool, str]:
    match action:
        case do.Answer(text, right):
            return Manner.TYPED, right, text
        case do.Choose(choice):
            return Manner.CHOSEN, choice in game.on_table.puzzler.answers, choice
        case do.Verdict(right):
            return Manner.SPOKEN, right, ""
        case do.Speak():
            return Manner.SPOKEN, False, ""
        case do.Finish(text, right):
            return Manner.PLAYED, right, text
        case do.Ponder():
            return Manner.PONDERED, pondering.succeeds(game, seat), ""
        case do.SolveByMagic():
            return Manner.MAGIC, True, ""
    return Manner.TIMED_OUT if isinstance(action, do.TimeOut) else Manner.PASSED, False, ""

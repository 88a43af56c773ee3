"""Agree or challenge: taking sides on a solver's answer, and the candles that come of it."""

from game.engine.attempts import Attempts, Manner
from game.engine.roaming import pondering
from game.engine.roaming.candles import within_limits
from game.engine.roaming.events import CameClose, CandlesChanged, Cause, SidesShown
from game.engine.roaming.state import Roaming
from game.engine.rules import Events
from game.engine.seats import SeatId
from game.engine.sides import Contest, Side, Stance


def is_due(game: Roaming) -> bool:
    """Sides are taken once: on the owner's answer, or before a hands-on try. Nobody argues with magic."""
    attempts = game.on_table
    answered = any(made.manner is not Manner.MAGIC for made in attempts.own_tries)
    return game.options.lively and attempts.contest is None and bool(answered or attempts.puzzler.hands_on)


def open_sides(game: Roaming) -> Events:
    """Computer players take theirs at once. With no person to wait for, that closes it."""
    attempts = game.on_table
    takers = [seat for seat in game.others(attempts.owner) if not attempts.has_tried(seat)]
    if free := attempts.known_miss and attempts.sealed:
        takers = [seat for seat in takers if game.seats[seat].can_try(attempts.puzzler.level)]
    attempts.contest = contest = Contest(list(map(Stance, takers)), free=free)
    for seat in takers:
        if game.seats[seat].computer:
            contest.knowing += [seat] * pondering.knows(game, seat)
            contest.mused.append(seat)
            contest.take(seat, pondering.side_for(game, seat, known=seat in contest.knowing))
    if contest.mused == takers:
        yield from close_sides(game, contest)


def sides_open_to(game: Roaming, contest: Contest, seat: SeatId) -> tuple[Side, ...]:
    """A challenge stakes a candle, unless the solver gave up; and then there is nothing to agree with."""
    if contest.closed or seat not in contest.takers or game.seats[seat].computer:
        return ()
    if contest.free:
        return Side.OUT, Side.CHALLENGE
    may_challenge = game.players[seat].candles and game.seats[seat].can_try(game.on_table.puzzler.level)
    return (Side.OUT, Side.AGREE, Side.CHALLENGE) if may_challenge else (Side.OUT, Side.AGREE)


def close_sides(game: Roaming, contest: Contest) -> Events:
    attempts, challengers = game.on_table, contest.on(Side.CHALLENGE)
    contest.closed = True
    if attempts.puzzler.hands_on:
        # The first to manage it shows everybody how, so those who could Steal go ahead of the rest.
        contest.order = sorted(challengers, key=lambda seat: seat not in attempts.stealers)
    else:
        written = [seat for seat in contest.on(Side.WRITTEN) if game.players[seat].candles]
        contest.order = sorted(challengers + written, key=lambda seat: game.seats[seat].level)
        contest.may_change = bool(challengers) and not contest.free and _child_may_change(game, attempts)
    if contest.stances:
        yield SidesShown(tuple(contest.stances), contest.free)
    if attempts.near_miss:
        contest.may_change = True
        yield CameClose(attempts.owner)


def _child_may_change(game: Roaming, attempts: Attempts) -> bool:
    people = [game.seats[seat] for seat in game.trying(attempts.owner) if not game.seats[seat].computer]
    another = not attempts.puzzler.choices or attempts.untried_choices()
    return bool(people and another) and people[0].young


def count_sides(game: Roaming) -> None:
    """Notes who called the solver's first answer rightly. An offer to answer after a pass is no side."""
    attempts = game.on_table
    contest, own = attempts.contest, attempts.own_tries
    if contest and not contest.free and own and own[0].manner is not Manner.MAGIC:
        for seat in contest.takers:
            if (side := attempts.counts_as(seat)) is not Side.OUT:
                game.players[seat].sides_taken += 1
                game.players[seat].sides_right += (side is Side.AGREE) == own[0].right


def winnings(game: Roaming) -> list[CandlesChanged]:
    """The candles that the tries have won and lost, as they are judged now."""
    return [paid for due in dues(game) for paid in within_limits(game, due.seat, due.change, due.cause)]


def dues(game: Roaming) -> list[CandlesChanged]:
    """What each side has earned or forfeited, whether or not its guest has a candle, or room for one."""
    attempts = game.on_table
    # At a hands-on Puzzler, spell 7 or 8 may have come between the sides and the try that they were on.
    if not (attempts.contest and (own := attempts.own_tries)) or own[0].manner is Manner.MAGIC:
        return []
    first, final, best = own[0], own[-1], attempts.right_try()
    changes = []
    for seat in attempts.contest.takers:
        match attempts.counts_as(seat):
            case Side.AGREE:
                changes.append(CandlesChanged(seat, 1 if first.right else -1, Cause.AGREED))
            case Side.CHALLENGE if final.right:
                changes.append(CandlesChanged(seat, -1 if first.right else 1, Cause.CHALLENGED))
            case Side.CHALLENGE if any(made.seat == seat and made.right for made in attempts.tries):
                if best is None or best.seat != seat:
                    changes.append(CandlesChanged(seat, 1, Cause.CHALLENGED))
    return changes

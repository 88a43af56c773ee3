"""A Puzzler, from being drawn to being put away."""

from msgspec.structs import replace

from game.engine.attempts import Attempts, Manner, Try
from game.engine.interventions import Reseated, Swapped
from game.engine.puzzler import Level, Puzzler
from game.engine.roaming import events as ev
from game.engine.roaming import pondering, sealing, siding
from game.engine.roaming.candles import change_candles
from game.engine.roaming.decisions import Drawing, Revealing, Siding, Solving
from game.engine.roaming.flow import Step
from game.engine.roaming.magic import use_kept
from game.engine.roaming.reading import reader_for
from game.engine.roaming.state import Roaming
from game.engine.roaming.streaks import Streak
from game.engine.rules import Events
from game.engine.seats import SeatId
from game.engine.spells import Spell


def arrive(game: Roaming) -> Step:
    game.active.penalty = 0
    yield ev.Arrived(game.turn, game.active.at)
    return Drawing(game.turn, game.seats[game.turn].level)


def deal(game: Roaming, puzzler: Puzzler) -> Solving | Revealing:
    options, last = game.options, game.in_little_room(game.turn)
    reader = reader_for(game, puzzler)
    judged = reader is not None and options.hints
    # A Reader's verdict would be seen as it was given, so under the Lively rules it waits for the card.
    # A family's card for a Little One may have no choices, and is never typed.
    aloud = options.aloud or (options.lively and judged) or puzzler.level is Level.LITTLE_ONE
    judge = reader if judged and not (aloud or puzzler.hands_on) else None
    hinted = options.hints and (not last or options.house.little_room_hints)
    rivals = [] if last and not game.last_call else _entitled_to_steal(game, puzzler, judge)
    hints = len(puzzler.hints) if hinted else 0
    game.attempts = attempts = Attempts(puzzler, game.turn, last, hints, tuple(rivals), reader, judge)
    attempts.aloud = aloud and not (puzzler.choices or puzzler.hands_on)
    attempts.being_read = reader is not None and game.time_limit(game.turn) is not None
    return Solving(game.turn)


def carry_on(game: Roaming, *, all_spoke: bool = False) -> Step:
    """Goes on to the next thing that somebody must decide. With `all_spoke`, so have those who may Steal."""
    attempts = game.on_table
    if siding.is_due(game):
        yield from siding.open_sides(game)
    if attempts.contest and not attempts.contest.closed:
        return Siding()
    while (seat := attempts.next_to_try()) is not None:
        if (made := sealing.foregone_try(game, seat, all_spoke=all_spoke)) is None:
            return Solving(seat)
        yield sealing.record(game, made)
    if attempts.sealed:
        yield from (ev.Tried(made) for made in attempts.tries if sealing.held_back(game, made))
    return Revealing()


def open_to_claims(game: Roaming) -> list[SeatId]:
    """Whom spell 7 would give a try. A last Puzzler has no queue, but is open to those who would be in it."""
    attempts = game.on_table
    if not attempts.last:
        return attempts.with_a_try_left(attempts.stealers)
    entitled = _entitled_to_steal(game, attempts.puzzler, attempts.judge)
    return attempts.with_a_try_left(seat for seat in entitled if seat not in attempts.declined)


def take_hint(game: Roaming, *, candle: bool = False) -> Step:
    game.on_table.hints_taken += 1
    if candle:
        game.on_table.hints_bought += 1
        yield from change_candles(game, game.turn, -1, ev.Cause.HINT)
    yield ev.TookHint(game.turn)
    return game.pending


def make_try(game: Roaming, seat: SeatId, manner: Manner, *, right: bool = False, text: str = "") -> Step:
    if manner is Manner.MAGIC:
        yield from _spend(game, seat, Spell.SOLVE)
    return (yield from submit(game, Try(seat, manner, right, text, game.on_table.ally_of(seat))))


def miss_narrowly(game: Roaming, seat: SeatId, text: str) -> Step:
    """Sides are taken on a near miss as on any answer, and only then does `close_sides` tell of it."""
    attempts = game.on_table
    made = Try(seat, Manner.TYPED, False, text, attempts.ally_of(seat))
    if game.options.lively and seat == attempts.owner and attempts.contest is None:
        yield sealing.record(game, made)
        attempts.near_miss = made
        return (yield from carry_on(game))
    attempts.near_miss, attempts.being_read = made, False
    yield ev.CameClose(seat)
    return game.pending


def respond(game: Roaming, seat: SeatId, moves: tuple[int, ...]) -> Step:
    """A computer player's whole try is one action, with any Hints that it buys."""
    known = pondering.knows(game, seat)
    while not known and pondering.would_buy_hint(game, seat):
        yield from take_hint(game, candle=True)
        known = pondering.helped(game)
    return (yield from submit(game, pondering.response(game, seat, moves, known=known)))


def submit(game: Roaming, made: Try) -> Step:
    attempts = game.on_table
    if attempts.contest and attempts.contest.may_change:
        attempts.contest.may_change = False
        attempts.tries[-1] = replace(attempts.tries[-1], withdrawn=True)
    made = replace(made, by_table=attempts.conferring)
    attempts.conferring = game.may_confer and not (made.right or made.by_table)
    yield sealing.record(game, made)
    return (yield from carry_on(game, all_spoke=made.manner is Manner.SPOKEN and not game.options.lively))


def keep_answer(game: Roaming) -> Step:
    attempts = game.on_table
    contest, near = attempts.contest, attempts.near_miss
    if near and not (contest and contest.may_change and near == attempts.tries[-1]):
        return (yield from submit(game, near))
    assert contest is not None
    contest.may_change, attempts.near_miss = False, None
    yield ev.KeptAnswer(game.turn)
    return (yield from carry_on(game))


def claim(game: Roaming, seat: SeatId) -> Step:
    yield from _spend(game, seat, Spell.STEAL_EARLY)
    game.on_table.claimer = seat
    if contest := game.on_table.contest:
        contest.excuse(seat)
    return (yield from carry_on(game))


def answer_invitation(game: Roaming, seat: SeatId, *, joins: bool) -> Step:
    if joins:
        game.on_table.ally = seat
        yield from _spend(game, game.turn, Spell.ALLIANCE)
        if contest := game.on_table.contest:
            contest.excuse(seat)
        yield ev.Allied(game.turn, seat)
    else:
        game.on_table.declined.append(seat)
        yield ev.DeclinedAlliance(seat)
    return (yield from carry_on(game))


def accept(game: Roaming, place: int) -> None:
    tries = game.on_table.tries
    tries[place] = replace(tries[place], right=True)


def tick(game: Roaming, place: int, *, right: bool) -> Events:
    tries = game.on_table.tries
    tries[place] = replace(tries[place], right=right)
    yield ev.Ticked(tries[place].seat, right)


def settle_stakes(game: Roaming) -> Events:
    """Once the verdicts are final: candles change hands, and a spell 8 that was not needed comes back."""
    attempts = game.on_table
    siding.count_sides(game)
    for won in siding.winnings(game):
        yield from change_candles(game, won.seat, won.change, won.cause)
    if attempts.tries[-1].manner is Manner.MAGIC and attempts.right_try() != attempts.tries[-1]:
        _give_back(game, attempts.tries[-1].seat, Spell.SOLVE)


def put_away(game: Roaming) -> Attempts:
    """Takes the Puzzler off the table, and counts the try that was right."""
    attempts, game.attempts = game.on_table, None
    if best := attempts.right_try():
        if best.seat == attempts.owner:
            game.players[best.seat].solves += 1
        else:
            game.players[best.seat].steals += 1
        if best.ally is not None:
            game.players[best.ally].solves += 1
    owner = game.seats[attempts.owner]
    if not owner.computer and owner.level is attempts.puzzler.level:
        game.players[attempts.owner].streak = game.players[attempts.owner].streak.after(attempts)
    return attempts


def pass_offer_over(game: Roaming) -> None:
    """To roll with another level on offer is to say no, thank you."""
    if game.level_on_offer(game.turn) is not None:
        game.active.streak, game.active.settled = Streak(0, game.active.streak.passed_over + 1), True


def withdraw(game: Roaming) -> Events:
    """Takes the Puzzler back as if it had never been dealt."""
    attempts, game.attempts = game.on_table, None
    for seat, spell in attempts.spent:
        _give_back(game, seat, spell)
    yield from change_candles(game, attempts.owner, attempts.hints_bought, ev.Cause.SWAP)
    yield Swapped(attempts.owner)


def follow_reseating(game: Roaming, change: Reseated) -> None:
    """A run ends with its level."""
    if change.before.level is not change.after.level:
        game.players[change.seat].streak, game.players[change.seat].settled = Streak(), True
    excuse_reader(game)


def excuse_reader(game: Roaming) -> None:
    """If the Reader can no longer read, the Decoder judges this Puzzler."""
    if attempts := game.attempts:
        if attempts.reader is not None and not game.seats[attempts.reader].can_read:
            attempts.reader = attempts.judge = None
        attempts.being_read &= attempts.reader is not None and game.time_limit(attempts.owner) is not None


def _entitled_to_steal(game: Roaming, puzzler: Puzzler, judge: SeatId | None) -> list[SeatId]:
    if game.options.lively and len(puzzler.choices) == 2:
        return []
    rivals = [
        seat for seat in game.rivals(game.turn) if seat != judge and game.seats[seat].can_try(puzzler.level)
    ]
    if game.options.house.no_stealing_down:
        return [seat for seat in rivals if game.seats[seat].level <= puzzler.level]
    return rivals


def _spend(game: Roaming, seat: SeatId, spell: Spell) -> Events:
    game.on_table.spent.append((seat, spell))
    yield from use_kept(game, seat, spell)


def _give_back(game: Roaming, seat: SeatId, spell: Spell) -> None:
    # Of two such cards it is the lower, since a used spell goes under the deck.
    del game.spells[-1 - game.spells[::-1].index(spell)]
    game.players[seat].kept.append(spell)

"""A Puzzler, from being drawn to being put away."""

from msgspec.structs import replace

from game.engine.attempts import Attempts, Manner, Try
from game.engine.interventions import Swapped
from game.engine.puzzler import Puzzler
from game.engine.roaming.decisions import Drawing, Revealing, Solving
from game.engine.roaming.events import Allied, Arrived, DeclinedAlliance, TookHint, Tried
from game.engine.roaming.flow import Step
from game.engine.roaming.magic import use_kept
from game.engine.roaming.state import Roaming
from game.engine.rules import Events
from game.engine.seats import SeatId, clockwise
from game.engine.spells import Spell


def arrive(game: Roaming) -> Step:
    game.active.penalty = 0
    yield Arrived(game.turn, game.active.at)
    return Drawing(game.turn, game.seats[game.turn].level)


def deal(game: Roaming, puzzler: Puzzler) -> Solving | Revealing:
    options, last = game.options, game.in_little_room(game.turn)
    reader = _reader(game)
    judge = reader if options.hints and not puzzler.hands_on else None
    hinted = options.hints and (not last or options.house.little_room_hints)
    rivals = [] if last else _entitled_to_steal(game, puzzler, judge)
    hints = len(puzzler.hints) if hinted else 0
    game.attempts = Attempts(puzzler, game.turn, last, hints, tuple(rivals), reader, judge)
    return _next_try(game)


def open_to_claims(game: Roaming) -> list[SeatId]:
    """Whom spell 7 would give a try. A last Puzzler has no queue, but is open to those who would be in it."""
    attempts = game.on_table
    if not attempts.last:
        return attempts.waiting_to_steal()
    return attempts.with_a_try_left(_entitled_to_steal(game, attempts.puzzler, attempts.judge))


def take_hint(game: Roaming) -> Step:
    game.on_table.hints_taken += 1
    yield TookHint(game.turn)
    return game.pending


def make_try(game: Roaming, seat: SeatId, manner: Manner, *, right: bool = False, text: str = "") -> Step:
    attempts = game.on_table
    if manner is Manner.MAGIC:
        yield from _spend(game, seat, Spell.SOLVE)
    made = Try(seat, manner, right, text, attempts.ally_of(seat))
    attempts.tries.append(made)
    attempts.claimer, attempts.moves = None, []
    yield Tried(made)
    return _next_try(game)


def claim(game: Roaming, seat: SeatId) -> Step:
    yield from _spend(game, seat, Spell.STEAL_EARLY)
    game.on_table.claimer = seat
    return _next_try(game)


def answer_invitation(game: Roaming, seat: SeatId, *, joins: bool) -> Step:
    if joins:
        game.on_table.ally = seat
        yield from _spend(game, game.turn, Spell.ALLIANCE)
        yield Allied(game.turn, seat)
    else:
        game.on_table.declined.append(seat)
        yield DeclinedAlliance(seat)
    return _next_try(game)


def accept(game: Roaming, place: int) -> None:
    tries = game.on_table.tries
    tries[place] = replace(tries[place], right=True)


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
    return attempts


def withdraw(game: Roaming) -> Events:
    """Takes the Puzzler back as if it had never been dealt."""
    attempts, game.attempts = game.on_table, None
    for seat, spell in attempts.spent:
        # Of two such cards it is the lower, since a used spell goes under the deck.
        del game.spells[-1 - game.spells[::-1].index(spell)]
        game.players[seat].kept.append(spell)
    yield Swapped(attempts.owner)


def excuse_reader(game: Roaming) -> None:
    """If the Reader's seat has gone to a computer player, the Decoder judges this Puzzler."""
    if (attempts := game.attempts) and attempts.reader is not None and game.seats[attempts.reader].computer:
        attempts.reader = attempts.judge = None


def _entitled_to_steal(game: Roaming, puzzler: Puzzler, judge: SeatId | None) -> list[SeatId]:
    rivals = [seat for seat in game.rivals(game.turn) if seat != judge]
    if game.options.house.no_stealing_down:
        return [seat for seat in rivals if game.seats[seat].level <= puzzler.level]
    return rivals


def _spend(game: Roaming, seat: SeatId, spell: Spell) -> Events:
    game.on_table.spent.append((seat, spell))
    yield from use_kept(game, seat, spell)


def _next_try(game: Roaming) -> Solving | Revealing:
    seat = game.on_table.next_to_try()
    return Revealing() if seat is None else Solving(seat)


def _reader(game: Roaming) -> SeatId | None:
    """The nearest earlier seat that is a person, if the table chose a Reader."""
    earlier = reversed(clockwise(game.turn, len(game.seats))) if game.options.reader else ()
    return next((seat for seat in earlier if not game.seats[seat].computer), None)

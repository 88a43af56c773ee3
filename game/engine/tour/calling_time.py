"""Ending a Tour early. What has been earned but not yet handed over is counted first."""

from game.engine.roaming.decisions import Casting, Revealing, Warding
from game.engine.roaming.solving import put_away
from game.engine.rules import Events
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.engine.tour.decisions import Discarding, Forfeiting, Won
from game.engine.tour.events import Escaped
from game.engine.tour.piles import discard, pass_bottom_card, reward
from game.engine.tour.state import Tour
from game.engine.value import Value, copied


class EarlyEnd(Value, frozen=True):
    """Who would win, and with how many cards. With `escaped`, it is for having solved a last Puzzler."""

    winners: tuple[SeatId, ...]
    cards: int
    escaped: bool


def call_time(tour: Tour) -> Events:
    escaper = _escaper(tour)
    yield from _hand_over(tour)
    if escaper is not None:
        yield Escaped(escaper, len(tour.places) + 1)
    winner, *level = _winners(tour, escaper)
    if escaper is not None and tour.played_on:
        tour.places += (escaper,)
    tour.attempts, tour.pending = None, Won(winner, tuple(level))
    tour.cut_short = escaper is None and not tour.places
    tour.record_race()


def early_end(tour: Tour) -> EarlyEnd:
    """What `call_time` would come to. It turns on nothing that is secret."""
    escaper = _escaper(tour)
    # Every view asks this, and at no other moment is anything owed, so the copy is spared.
    if isinstance(tour.pending, Revealing | Casting | Forfeiting | Discarding):
        tour = copied(tour)
        tuple(_hand_over(tour))
    winners = _winners(tour, escaper)
    return EarlyEnd(winners, len(tour.players[winners[0]].pile), escaper is not None or bool(tour.places))


def _escaper(tour: Tour) -> SeatId | None:
    """An answer counts only once its card has turned."""
    turned = isinstance(tour.pending, Revealing)
    return tour.turn if turned and tour.on_table.last and tour.on_table.solved else None


def _winners(tour: Tour, escaper: SeatId | None) -> tuple[SeatId, ...]:
    return tour.places[:1] or (tour.leaders if escaper is None else (escaper,))


def _hand_over(tour: Tour) -> Events:
    """Each choice that is still open goes the way that suits its maker: discards are taken, wards used."""
    match tour.pending:
        case Revealing():
            yield from reward(tour, put_away(tour))
        case Forfeiting(seat, waiting):
            for each in (seat, *waiting):
                yield from discard(tour, each)
        case Discarding(seat):
            yield from discard(tour, seat)
        case Casting() as casting:
            tour.spells.append(casting.spell)
            if not casting.idle:
                yield from _obey(tour, casting)
        case Warding(spell=spell):
            tour.spells.append(spell)


def _obey(tour: Tour, casting: Casting) -> Events:
    """Only three spells change a pile. Aimed at the rival with most cards, they disturb the race least."""

    def hindmost(seats: list[SeatId]) -> SeatId:
        return max(seats, key=lambda seat: len(tour.players[seat].pile))

    unwarded = [seat for seat in casting.targets if not tour.holds(seat, Spell.WARD)]
    match casting.spell:
        case Spell.DISCARD:
            yield from discard(tour, tour.turn)
        case Spell.GIVE if unwarded:
            yield from pass_bottom_card(tour, tour.turn, hindmost(unwarded))
        case Spell.RELIEVE if not tour.holds(tour.turn, Spell.WARD):
            yield from pass_bottom_card(tour, hindmost(list(casting.targets)), tour.turn)

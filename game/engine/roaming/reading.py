"""Who reads a Puzzler out."""

from msgspec.structs import replace

from game.engine.puzzler import Puzzler
from game.engine.roaming.state import Roaming
from game.engine.rules import IllegalActionError
from game.engine.seats import SeatId, clockwise
from game.i18n.marker import msg


def reader_for(game: Roaming, card: Puzzler) -> SeatId | None:
    """Whom the table chose, or else the nearest earlier person. A Child reads only if chosen.

    Somebody whose own Puzzlers are in the card's language comes before any whose are not.
    """
    if not game.options.reader:
        return None
    people = [seat for seat in clockwise(game.turn, len(game.seats)) if game.seats[seat].can_read]
    if game.options.chosen_reader in people:
        return game.options.chosen_reader
    owner = game.seats[game.turn]
    # Two who have no language of their own both have the table's.
    alike = card.language, None if owner.computer else owner.preferences.language
    grown = (seat for seat in reversed(people) if not game.seats[seat].young)
    return min(grown, key=lambda seat: game.seats[seat].preferences.language not in alike, default=None)


def choose_reader(game: Roaming, seat: SeatId | None) -> None:
    """They take over the Puzzler on the table too, if it has a Reader and nothing has been done about it.

    A Reader who was to judge it may have seen the answer, and so still cannot Steal.
    """
    if not game.options.reader:
        raise IllegalActionError(msg("This game has no Reader."))
    if seat is not None and not (0 <= seat < len(game.seats) and not game.seats[seat].computer):
        raise IllegalActionError(msg("Only a person can be the Reader."))
    if seat is not None and game.seats[seat].little_one:
        raise IllegalActionError(msg("A Little One cannot be the Reader."))
    game.options = replace(game.options, chosen_reader=seat)
    attempts = game.attempts
    reader = reader_for(game, attempts.puzzler) if attempts else None
    if not attempts or None in (reader, attempts.reader) or attempts.tries or attempts.spent:
        return
    if attempts.judge is not None:
        if game.decider != attempts.owner:
            return
        attempts.declined += [attempts.judge] * (attempts.judge != reader)
        attempts.judge, attempts.stealers = reader, tuple(one for one in attempts.stealers if one != reader)
    attempts.reader = reader

"""Which actions an inquiry allows, and why it refuses the rest. No answer here depends on a hidden card."""

from collections.abc import Iterator
from itertools import product

from game.engine.clues import Theory, all_cards, room_cards, suspect_cards, weapon_cards
from game.engine.inquiry import Question, said_yes
from game.engine.notebook import LONGEST_NOTES
from game.engine.rules import Action, unless
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing import actions as do
from game.engine.sleuthing import decisions as now
from game.engine.sleuthing.state import Sleuthing
from game.i18n.marker import msg


def candidates(game: Sleuthing) -> Iterator[Action]:
    yield from map(do.Search, game.board.clue_rooms)
    yield from (do.AskNext(), do.LineUp(), do.EndTurn(), do.Announce())
    yield from map(do.Jot, range(len(game.seats)))
    if isinstance(turn := game.pending, now.Questioning):
        for asked, card in product(clockwise(turn.seat, len(game.seats)), all_cards(game.board)):
            yield do.Ask(Question(asked, card))
        colours = suspect_cards(game.board), room_cards(game.board), weapon_cards(game.board)
        for cards in product(*colours) if turn.may_accuse else ():
            yield do.Accuse(Theory(*cards))


def objection(game: Sleuthing, action: Action) -> str | None:
    match game.pending, action:
        case now.Closed(), _:
            pass
        case _, do.Jot(seat, jottings):
            if not 0 <= seat < len(game.seats):
                return msg("Nobody sits there.")
            return unless(len(jottings.notes) <= LONGEST_NOTES, msg("Notes hold 200 characters."))
        case now.Questioning(seat), do.Ask(question):
            return _against_asking(game, seat, question)
        case now.Questioning(seat), do.LineUp(questions):
            if len(set(questions)) < len(questions):
                return msg("A question is lined up twice.")
            return next(filter(None, (_against_asking(game, seat, each) for each in questions)), None)
        case now.Questioning(), do.AskNext():
            return unless(bool(game.inquiry.lined_up), msg("No question is lined up."))
        case now.Questioning(may_accuse=False), do.Accuse():
            return msg(
                "An accusation is made in the Little Room: after solving its Puzzler, or on a later turn."
            )
        case now.Questioning(), do.Accuse(theory):
            if theory.room.room not in game.board.clue_rooms:
                return msg("That is not a clue room.")
            dealt = theory.suspect in suspect_cards(game.board) and theory.weapon in weapon_cards(game.board)
            return unless(dealt, msg("There is no such card."))
        case (now.Questioning(), do.EndTurn()) | (now.Checking(), do.Announce()):
            return None
    return game.pending.not_now


def _against_asking(game: Sleuthing, seat: SeatId, question: Question) -> str | None:
    if question.asked not in clockwise(seat, len(game.seats)):
        return msg("Ask another player.")
    if question.card not in all_cards(game.board):
        return msg("There is no such card.")
    return unless(
        not said_yes(game.inquiry.record, question), msg("They have said Yes to that card already.")
    )

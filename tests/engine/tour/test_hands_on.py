from game.engine.attempts import Manner, Try
from game.engine.roaming import actions as do
from game.engine.spells import Spell
from tests.support.engine.tables import RIGHT, TOY, TourTable


def test_everyone_sees_the_moves_and_a_stealer_starts_afresh():
    table = TourTable().arrive(TOY).do(do.Touch(2), do.Touch(0))
    assert table.view().puzzler.moves == (2, 0)
    card = table.do(do.Finish("No moves left")).view().puzzler
    assert (card.moves, card.tries) == ((), (Try(0, Manner.PLAYED, False, "No moves left"),))
    assert table.do(do.Touch(1), do.Finish(right=True), do.Proceed()).cards == [3, 2, 3]


def test_only_a_hands_on_puzzler_is_played_and_it_is_never_typed():
    TourTable().arrive().refuses(do.Touch(), "not played on the card")
    TourTable().arrive(TOY).refuses(RIGHT, "is played on the card")


def test_a_try_that_has_begun_can_be_neither_shared_nor_claimed():
    table = TourTable().give(0, Spell.ALLIANCE).give(1, Spell.STEAL_EARLY).arrive(TOY).do(do.Touch())
    table.refuses(do.Invite(1), "already begun")
    table.refuses(do.Claim(1), "already begun")

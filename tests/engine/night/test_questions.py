from game.engine.inquiry import Question
from game.engine.notebook import Jottings
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Rolling, Solving
from game.engine.sleuthing.actions import Ask, AskNext, Jot, LineUp, Search
from game.engine.sleuthing.decisions import Questioning
from game.engine.spells import Spell
from tests.support.engine.houses import LIBRARY, LITTLE_ROOM, STUDY
from tests.support.engine.tables import CARDS_IN, MISTAKE, RIGHT, SOLUTION, WRONG, NightTable


def after_a_walk():
    return NightTable().has_searched(1, LIBRARY).has_searched(2, STUDY).step(6, 7)


def test_a_turn_that_is_only_a_walk_ends_with_questions_until_a_no():
    table = after_a_walk()
    assert table.ask(1, CARDS_IN[LIBRARY][0])
    assert table.ask(2, CARDS_IN[STUDY][0])
    assert table.pending == Questioning(0, None, may_accuse=False)
    assert not table.ask(2, CARDS_IN[LIBRARY][1])
    assert table.pending == Rolling(1)


def test_one_may_stop_without_asking():
    assert after_a_walk().end_turn().pending == Rolling(1)


def test_there_are_no_questions_before_the_move():
    NightTable().refuses(Ask(Question(1, SOLUTION.weapon)), "waiting for a roll")


def test_questions_can_be_lined_up_and_go_when_the_turn_does():
    planned = Question(1, SOLUTION.weapon), Question(2, SOLUTION.weapon)
    table = after_a_walk().do(LineUp(planned))
    assert (table.secrets(0).lined_up, table.secrets(1).lined_up) == (planned, ())
    assert table.do(AskNext()).state.inquiry.lined_up == ()


def test_cards_got_by_a_spell_count_as_seen():
    table = NightTable().draw(Spell.DISCARD).do(do.Aim(None, STUDY)).end_turn().step(6, 7)
    assert table.ask(0, CARDS_IN[STUDY][0])


def test_cards_got_by_a_steal_count_as_seen():
    table = NightTable().arrive().do(WRONG, RIGHT, do.Proceed(), Search(STUDY), do.Proceed())
    assert table.ask(1, CARDS_IN[STUDY][0])


def test_the_ghost_a_guest_in_the_little_room_and_a_wrong_accuser_all_answer():
    table = NightTable(4).has_searched(0, LIBRARY).has_searched(2, LIBRARY).has_searched(3, LIBRARY)
    table.accuse(MISTAKE).make_ghost(2)[3].at = LITTLE_ROOM
    table.step(6, 7)
    assert [table.ask(seat, CARDS_IN[LIBRARY][0]) for seat in (0, 2, 3)] == [True] * 3


def test_a_notebook_can_be_marked_at_any_time():
    table = NightTable().arrive().do(Jot(2, Jottings(notes="Hmm.")))
    assert (table.pending, table.secrets(2).notebook.jottings.notes) == (Solving(0), "Hmm.")


def test_a_round_is_a_turn_for_each_however_many_are_extra_or_lost():
    table = NightTable(first=1).cast(Spell.EXTRA_TURN).end_turn().cast(Spell.SIT_OUT).end_turn().idle(3)
    turns = [(turn.seat, turn.round) for turn in table.view().inquiry.turns]
    assert turns == [(1, 1), (1, 1), (2, 1), (0, 1), (2, 2), (0, 2)]

import pytest

from game.engine.case.decisions import ChoosingRoom
from game.engine.inquiry import Question
from game.engine.notebook import LONGEST_NOTES, Jottings, Mark, Marking, OwnMark
from game.engine.sleuthing import actions as do
from tests.support.engine.houses import HOUSE, LIBRARY
from tests.support.engine.tables import CARDS_IN, SOLUTION, CaseTable

CARD = CARDS_IN[LIBRARY][0]
ELSEWHERE = [room for room in HOUSE.clue_rooms if room != LIBRARY]


def after_a_yes(**setup):
    """Seat 0 has seen CARD and told seat 1 so, with seat 2 listening."""
    return CaseTable(**setup).visit(LIBRARY).search().do(do.Ask(Question(0, CARD)))


def jot(seat, mark, marking=Marking.FOR_ME):
    return do.Jot(seat, Jottings(marking, (OwnMark(CARD, mark),)))


def test_a_new_notebook_has_21_blank_lines():
    assert [line.mark for line in CaseTable().view(0).secrets.notebook.lines] == [None] * 21


def test_a_search_marks_its_two_cards_seen_and_notes_the_room_in_your_notebook_alone():
    table = CaseTable().search(LIBRARY)
    marked = [line for line in table.view(0).secrets.notebook.lines if line.crossed_off]
    assert [(line.card, line.mark, line.seen_in) for line in marked] == [
        (card, Mark.SEEN, LIBRARY) for card in CARDS_IN[LIBRARY]
    ]
    assert table.line(1, CARD).mark is None


@pytest.mark.parametrize("seat", [1, 2])
def test_a_yes_is_marked_heard_by_the_asker_and_by_all_who_overhear_it(seat):
    line = after_a_yes().line(seat, CARD)
    assert (line.mark, line.heard_from, line.seen_in, line.crossed_off) == (Mark.HEARD, 0, None, True)


def test_seeing_outranks_hearing():
    assert after_a_yes().line(0, CARD).mark is Mark.SEEN


def test_a_heard_card_stays_credited_to_the_first_who_said_yes():
    table = CaseTable().search()
    assert not table.ask(1, CARD)
    table.visit(LIBRARY, LIBRARY).search()
    assert [table.ask(2, CARD), table.ask(1, CARD)] == [True, True]
    assert table.line(0, CARD).heard_from == 2


def test_a_no_is_noted_without_crossing_off_until_a_yes_replaces_it():
    table = CaseTable().search().do(do.Ask(Question(1, CARD)))
    assert (table.line(2, CARD).noes, table.line(2, CARD).crossed_off) == ((1,), False)
    assert table.line(2, SOLUTION.weapon).noes == ()
    assert table.visit(LIBRARY).search().do(do.Ask(Question(1, CARD))).line(2, CARD).noes == ()


def after_a_no():
    """Seat 1 has searched one room and said No to CARD. It is their turn again."""
    table = CaseTable().visit(*ELSEWHERE[:3]).search(ELSEWHERE[0])
    assert not table.ask(1, CARD)
    return table


@pytest.mark.parametrize("room", [LIBRARY, ELSEWHERE[3]])
def test_a_no_grows_old_when_that_guest_searches_a_new_room_whatever_lay_there(room):
    line = after_a_no().visit(room).line(0, CARD)
    assert (line.noes, line.old_noes) == ((), (1,))


def test_a_no_outlasts_a_second_look_at_the_same_room_and_the_searches_of_others():
    line = after_a_no().visit(ELSEWHERE[1], LIBRARY).line(0, CARD)
    assert (line.noes, line.old_noes) == ((1,), ())


@pytest.mark.parametrize(("room", "noes", "yeses"), [(ELSEWHERE[3], (1,), ()), (LIBRARY, (), (1,))])
def test_a_fresh_answer_replaces_an_old_no(room, noes, yeses):
    table = after_a_no().visit(room).search(ELSEWHERE[0])
    table.ask(1, CARD)
    line = table.line(0, CARD)
    assert (line.noes, line.old_noes, line.yeses) == (noes, (), yeses)


def test_a_notebook_that_you_mark_yourself_notes_a_yes_and_leaves_the_crossing_off_to_you():
    line = after_a_yes(markings=[Marking.MYSELF] * 3).line(2, CARD)
    assert (line.yeses, line.crossed_off) == ((0,), False)


def test_a_notebook_that_you_mark_yourself_is_left_blank():
    table = after_a_yes(markings=[Marking.MYSELF, Marking.MYSELF, Marking.FOR_ME])
    assert [table.line(seat, CARD).mark for seat in range(3)] == [None, None, Mark.HEARD]


def test_handing_the_pen_back_fills_in_what_was_missed():
    assert (
        after_a_yes(markings=[Marking.MYSELF] * 3).do(do.Jot(0, Jottings())).line(0, CARD).mark is Mark.SEEN
    )


@pytest.mark.parametrize(("mark", "crossed_off"), [(Mark.RULED_OUT, True), (Mark.SUSPECTED, False)])
def test_anybody_may_make_their_own_marks_in_secret_at_any_time(mark, crossed_off):
    table = CaseTable().do(jot(2, mark))
    assert (table.line(2, CARD).mark, table.line(2, CARD).crossed_off) == (mark, crossed_off)
    assert (table.line(0, CARD).mark, table.events, table.pending) == (None, [], ChoosingRoom(0))


def test_what_is_known_outranks_a_guess():
    assert after_a_yes().do(jot(1, Mark.SUSPECTED)).line(1, CARD).mark is Mark.HEARD


def test_your_own_marks_never_change_your_answers():
    assert not CaseTable().do(jot(1, Mark.SEEN, Marking.MYSELF)).search().ask(1, CARD)


def test_notes_are_kept_up_to_their_limit():
    notes = "x" * LONGEST_NOTES
    table = CaseTable().do(do.Jot(0, Jottings(notes=notes)))
    assert table.view(0).secrets.notebook.jottings.notes == notes
    table.refuses(do.Jot(0, Jottings(notes=notes + "x")), "Notes hold 200 characters")

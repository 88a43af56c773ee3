import re

import msgspec
import pytest

from game.engine.roaming import actions as do
from game.engine.roaming import events as saw
from game.engine.spells import Spell
from game.engine.tour.events import PassedCard
from tests.support.engine.houses import CRYPT, LIBRARY, STUDY
from tests.support.engine.tables import HINTS, QUIZ, WRONG, TourTable


def test_a_pile_shows_its_top_card_and_its_size():
    table = TourTable()
    table[1].pile = [STUDY, CRYPT]
    assert [(player.destination, player.cards) for player in table.view().players[:2]] == [
        (LIBRARY, 3),
        (STUDY, 2),
    ]


def test_the_view_shows_each_guests_place_penalty_and_lost_turns():
    table = TourTable()
    table[1].at, table[1].penalty, table[1].lost_turns = STUDY, 2, 1
    shown = table.view().players[1]
    assert (shown.at, shown.penalty, shown.lost_turns) == (STUDY, 2, 1)


@pytest.mark.parametrize("viewer", [None, 0, 1, 2])
def test_no_word_of_the_answer_or_of_an_untaken_hint_is_in_a_view(viewer):
    shown = msgspec.json.encode(TourTable().arrive().do(do.TakeHint(), WRONG).view(viewer)).decode()
    shown = re.sub(r'"\w+":', "", shown)  # The names of fields, such as a guest's candles, tell nothing.
    assert [words for words in ("candle", "It melts.", *HINTS) if words in shown] == [HINTS[0]]


def test_the_view_names_who_may_still_steal():
    card = TourTable(4).arrive().do(WRONG, WRONG).view().puzzler
    assert (card.owner, card.stealers, card.waiting_to_steal) == (0, (1, 2, 3), (2, 3))


def test_a_passed_card_is_not_named():
    assert TourTable().draw(Spell.GIVE).do(do.Aim(2)).events == [PassedCard(0, 2), saw.TurnBegan(1)]


def test_the_view_says_whose_turn_it_is_while_another_guest_decides():
    view = TourTable().idle().arrive().do(WRONG).view()
    assert (view.turn, view.pending.seat) == (1, 2)


def test_the_view_shows_the_choices_the_ally_and_whether_the_puzzler_is_a_last_one():
    card = TourTable().give(0, Spell.ALLIANCE).arrive(QUIZ).do(do.Invite(2), do.Agree()).view().puzzler
    assert (card.choices, card.ally, card.last) == (QUIZ.choices, 2, False)
    assert TourTable().last_puzzler().view().puzzler.last


@pytest.mark.parametrize(("hints", "judge"), [(True, 2), (False, None)])
def test_the_view_names_the_reader_as_judge_only_when_they_judge(hints, judge):
    assert TourTable(reader=True, hints=hints).arrive().view().puzzler.judge == judge


def test_a_spell_tells_the_table_whom_it_struck():
    assert TourTable().draw(Spell.SEND_TO_ROOM).do(do.Aim(2, CRYPT)).events[0] == saw.Sent(2, CRYPT)
    assert TourTable().cast(Spell.SIT_OUT).events[0] == saw.LostTurn(0)


def test_the_table_is_told_of_each_hint_refusal_spell_and_alliance():
    table = TourTable().give(0, Spell.ALLIANCE).arrive()
    table.do(do.TakeHint(), do.Invite(1), do.Decline(), do.Invite(2), do.Agree())
    spent = saw.UsedSpell(0, Spell.ALLIANCE)
    assert table.events == [saw.TookHint(0), saw.DeclinedAlliance(1), spent, saw.Allied(0, ally=2)]

"""What the Long Night changes, as the table is shown it."""

import pytest

from game.engine.roaming import actions as do
from game.engine.sleuthing.actions import Accuse
from game.engine.spells import Spell
from game.ui.sleuthing.pickers import AccusationPicker
from tests.support.engine.tables import RIDDLE, RIGHT, WRONG
from tests.support.ui.tables import BOARD, ROOMS, STAIR_FOOT, STAIR_HEAD, Night, beside
from tests.support.ui.transcript import Transcriber

CRYPT, DINING_ROOM, KITCHEN = ROOMS[:3]
LITTLE_ROOM = BOARD.little_room
QUESTIONS, PUZZLER, CURTAIN = "Ada, ask a question or end your turn.", "Now Solving", "behind this curtain"

OBEYED = {
    Spell.JUMP: ([f"room-{KITCHEN}"], "Ada found a Puzzler in the Kitchen.", PUZZLER),
    Spell.DISCARD: ([f"room-{KITCHEN}"], "Ada searched the Kitchen.", CURTAIN),
    Spell.GIVE: (["guest-1", f"room-{CRYPT}"], "Ben searched the Crypt.", CURTAIN),
    Spell.DOLL_ROOM: (["obey"], "Ada found a Puzzler in the Doll Room.", PUZZLER),
    Spell.GAME_ROOM: (["obey"], "Ada vanished, and turned up in the Game Room.", QUESTIONS),
    Spell.RELIEVE: (["guest-1", f"room-{DINING_ROOM}"], "Ada searched the Dining Room.", CURTAIN),
    Spell.GHOST: (["obey"], "Ada became the Ghost!", "Ben, roll"),
}


@pytest.fixture
def family(driver):
    return Transcriber(driver.app)


def uneven():
    return Night().has_searched(0, CRYPT, BOARD.game_room).has_searched(1, DINING_ROOM)


def may_accuse(family):
    return family.play("notebook", "open", "accuse").shows(AccusationPicker)


@pytest.mark.parametrize("spell", OBEYED)
def test_a_spell_that_differs_from_the_tours_shows_what_it_did(family, spell):
    keys, deed, then = OBEYED[spell]
    assert deed in family.open(uneven().draw(spell)).play(*keys).told
    assert then in family.text


def test_the_extra_turn_follows_the_questions(family):
    assert QUESTIONS in family.open(uneven().draw(Spell.EXTRA_TURN)).play("obey").text
    assert "Ada, roll" in family.play("end-turn").text


@pytest.mark.parametrize(
    ("spell", "room", "warder"), [(Spell.GIVE, CRYPT, "Ada"), (Spell.RELIEVE, DINING_ROOM, "Ben")]
)
def test_spells_4_and_14_are_warded_by_the_guest_who_would_show_a_room(family, spell, room, warder):
    family.open(uneven().give(0, Spell.WARD).give(1, Spell.WARD).draw(spell).do(do.Aim(1, room)))
    assert f"{warder}, use your Ward" in family.text
    assert QUESTIONS in family.play("yes").text


def test_spell_9_flies_to_any_room_not_yet_searched(family):
    family.open(uneven().give(0, Spell.LUCKY_SEVEN).roll(7)).play("leap")
    assert family.offered("room-") == set(ROOMS) - {CRYPT, BOARD.game_room}
    assert "Ada found a Puzzler in the Kitchen." in family.play(f"room-{KITCHEN}").told


def test_allies_search_this_room_and_any_one_and_each_sees_their_own_cards(family):
    night = Night().give(0, Spell.ALLIANCE).arrive(CRYPT).do(do.Invite(1), do.Agree(), RIGHT)
    assert "Ada searched the Crypt." in family.open(night).play("carry-on").told
    assert "Ben, search from afar" in family.text
    assert "You search the Kitchen" in family.play(f"room-{KITCHEN}", "open").text
    assert "You search the Crypt" in family.play("hide", "open").text


def test_a_blurt_gives_the_others_a_search_each_clockwise(family):
    assert "Cy, search from afar" in family.open(Night().arrive(CRYPT)).play("blurt", "guest-1").text
    family.play(f"room-{KITCHEN}", "open", "hide").until_called_back()
    assert "Ada, search from afar" in family.text


def test_a_steal_with_no_room_left_to_search_lapses(family):
    family.open(Night().has_searched(1, *ROOMS).arrive(CRYPT).do(WRONG, RIGHT)).play("carry-on")
    assert QUESTIONS in family.text
    assert "missed, but may search" in family.row(0)


def test_a_guest_who_was_moved_after_a_miss_may_try_the_new_rooms_puzzler_or_roll(family):
    night = Night(2).miss(CRYPT).end_turn().draw(Spell.SEND_TO_ROOM).do(do.Aim(0, KITCHEN)).end_turn()
    assert "you stand in the Kitchen. Try its Puzzler, or roll instead." in family.open(night).text
    assert PUZZLER in family.play("stay").text


def test_hints_come_off_the_next_roll(family):
    assert "Hints take 2 off each roll." in family.open(Night().solve(CRYPT, hints=2).end_turn().idle(2)).text


def test_the_ghost_may_stop_short_to_tag_and_asks_nothing(family):
    (night := Night().make_ghost(0))[2].at = STAIR_HEAD
    family.open(night.roll(3, start=STAIR_FOOT)).move_to(STAIR_HEAD)
    assert "Cy became the Ghost, tagged by Ada!" in family.told
    assert "Ben, roll" in family.text


def test_the_ghost_still_answers(family):
    night = Night().has_searched(1, CRYPT).make_ghost(1).walk()
    family.open(night).play("ask", *family.cards("card", night.cards_in(CRYPT)[0]), "guest-1")
    assert "Yes" in family.text.splitlines()


def test_solving_the_little_rooms_puzzler_allows_the_winning_accusation_at_once(family):
    family.open((night := Night()).arrive(LITTLE_ROOM)).answer("candle").play("carry-on")
    assert may_accuse(family)
    family.play(*family.cards("card", *night.solution.cards), "accuse", "yes", "open-file", "to-the-end")
    assert "Ada solved the case!" in family.text


def test_after_a_miss_in_the_little_room_the_accusation_waits_for_the_next_turn(family):
    night = Night().solve(ROOMS[0]).end_turn().idle(2)
    assert not may_accuse(family.open(night.miss(LITTLE_ROOM)))
    assert "stay to ask or accuse, or roll and leave" in family.open(night.end_turn().idle(2)).text
    assert may_accuse(family.play("stay"))


def test_walking_back_into_the_little_room_takes_a_new_puzzler(family):
    door = beside(LITTLE_ROOM)
    night = Night().solve(LITTLE_ROOM).end_turn().idle(2).step(LITTLE_ROOM, door).end_turn().idle(2)
    assert "Last Puzzler" in family.open(night.roll(3)).move_to(LITTLE_ROOM).text


def test_a_blurted_last_puzzler_earns_its_searches_and_is_replaced(family):
    family.open(Night().arrive(LITTLE_ROOM)).play("blurt", "guest-1")
    for who in ("Cy", "Ada"):
        assert f"{who}, pick any room to search." in family.text
        assert "You search the Crypt" in family.play(f"room-{CRYPT}", "open").text
        family.play("hide")
    family.until_called_back()
    assert "Last Puzzler" in family.text
    assert RIDDLE.question not in family.text


def test_a_wrong_accusers_token_leaves_the_board(family, monkeypatch):
    (night := Night())[1].at = beside(LITTLE_ROOM)
    family.open(night.solve(LITTLE_ROOM).do(Accuse(night.mistake)))
    assert "A false accusation" in family.play("open-file", "open", "announce").text
    assert {"Accused wrongly", "out, but still answers"} <= set(family.play("carry-on").row(0))
    assert family.tokens(monkeypatch) == {"tarn"}

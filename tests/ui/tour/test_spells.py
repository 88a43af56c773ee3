"""Each Mystery Spell and the Ghost, as a Tour's table is shown them."""

import pytest

from game.engine.roaming import actions as do
from game.engine.roaming.options import HouseRules
from game.engine.spells import KEPT, Spell
from game.ui.roaming.words import spell_name
from tests.support.engine.tables import RIGHT, WRONG
from tests.support.ui.tables import BOARD, ROOMS, SPELL_SPACE, STAIR_FOOT, STAIR_HEAD, Tour, beside, with_bots
from tests.support.ui.transcript import Transcriber

NEXT_TURN, PUZZLER = "Ben, roll the Magic Die.", "Now Solving"
GENTLE_GHOST = HouseRules(gentle_ghost=True)

OBEYED = {
    Spell.JUMP: (["obey"], "Ada vanished, and turned up in the Chapel.", PUZZLER),
    Spell.DISCARD: (["obey"], "Ada discarded the Chapel, and must now find the Conservatory.", NEXT_TURN),
    Spell.GIVE: (["guest-2"], "Ada passed a Destination Card to Cy.", NEXT_TURN),
    Spell.SEND_TO_START: (["guest-2"], "Cy vanished, and turned up on Start.", NEXT_TURN),
    Spell.SEND_TO_ROOM: (
        ["guest-2", f"room-{ROOMS[0]}"],
        "Cy vanished, and turned up in the Crypt.",
        NEXT_TURN,
    ),
    Spell.DOLL_ROOM: (["obey"], "Ada vanished, and turned up in the Doll Room.", NEXT_TURN),
    Spell.GO_TO_START: (["obey"], "Ada vanished, and turned up on Start.", NEXT_TURN),
    Spell.GAME_ROOM: (["obey"], "Ada vanished, and turned up in the Game Room.", NEXT_TURN),
    Spell.SIT_OUT: (["obey"], "Ada will sit out a turn.", NEXT_TURN),
    Spell.RELIEVE: (["guest-2"], "Cy passed a Destination Card to Ada.", NEXT_TURN),
    Spell.FREE_GHOST: (["obey"], "Ada, this time, nothing happens.", NEXT_TURN),
}


@pytest.fixture
def family(driver):
    return Transcriber(driver.app)


def haunting(guests=3, **options):
    """Ada is the Ghost, and Ben is at the head of the stairs."""
    tour = Tour(guests, **options).make_ghost(0)
    tour[1].at = STAIR_HEAD
    return tour


@pytest.mark.parametrize("spell", OBEYED)
def test_a_spell_shows_what_it_did(family, spell):
    keys, deed, then = OBEYED[spell]
    tour = Tour()
    tour[2].at = STAIR_FOOT
    assert deed in family.open(tour.draw(spell)).play(*keys).told
    assert then in family.text


def test_a_spell_drawn_on_a_spell_space_can_be_kept_in_sight_of_all(family):
    family.open(Tour().stack(Spell.WARD)).move_to(SPELL_SPACE)
    assert "Ada drew a Mystery Spell." in family.told
    assert "Ada, keep this spell." in family.text
    assert spell_name(Spell.WARD) in family.play("obey", "standing-0").text


def test_every_kept_spell_is_named_on_its_owners_sheet(family):
    sheet = family.open(Tour().give(1, *KEPT)).play("standing-1").text
    assert set(map(spell_name, KEPT)) <= set(sheet.splitlines())


def test_spell_10_is_an_arrival_for_one_who_is_bound_there(family):
    (tour := Tour())[0].pile[0] = BOARD.doll_room
    assert (
        "Ada found a Puzzler in the Doll Room." in family.open(tour.draw(Spell.DOLL_ROOM)).play("obey").told
    )


def test_spell_6_offers_all_18_rooms_but_neither_the_ghost_nor_a_guest_in_the_little_room(family):
    tour = Tour(4).make_ghost(1)
    tour[2].at, tour[2].pile = BOARD.little_room, []
    assert family.open(tour.draw(Spell.SEND_TO_ROOM)).offered("guest-") == {3}
    assert family.play("guest-3").offered("room-") == set(BOARD.rooms)


def test_spell_14_takes_an_only_card_and_sends_its_owner_to_the_little_room(family):
    del (tour := Tour(2))[1].pile[1:]
    assert "1 card, bound for" in family.open(tour.draw(Spell.RELIEVE)).text
    assert "Ben passed a Destination Card to Ada." in family.play("guest-1").told
    assert "Ben rose to the Little Room" in family.told
    assert "Last Puzzler" in family.text


def test_a_guest_who_sits_out_may_steal_and_is_then_seen_to_sleep(family):
    family.open(Tour(2).cast(Spell.SIT_OUT).arrive()).play("pass")
    assert "Ada, Steal it" in family.text
    assert "Ada slept through a turn." in family.play("pass", "carry-on").told
    assert "Ben found a Puzzler" in family.told


def test_spell_7_steals_before_the_owner_can_try(family):
    family.open(Tour().give(2, Spell.STEAL_EARLY).arrive()).play("claim-2")
    assert "Cy used The Magpie! Cy, Steal it" in family.text
    assert "Cy stole it from Ada!" in family.answer("candle").text


def test_after_a_wrong_claim_the_order_resumes_without_the_claimer(family):
    family.open(Tour().give(2, Spell.STEAL_EARLY).arrive().do(WRONG)).play("claim-2")
    assert "Cy missed. Ben, Steal it" in family.answer("a pig").text
    assert "Nobody solved it." in family.play("pass").text


def test_spell_9_flies_to_the_destination_on_a_seven_even_when_it_is_doubled(family):
    family.open(Tour(doubled=True).give(0, Spell.LUCKY_SEVEN).roll(7)).play("leap")
    assert "Ada used Lucky Seven!\n" in family.told
    assert {PUZZLER, "in the Chapel"} <= set(family.text.splitlines())


def test_allies_who_are_right_both_discard_and_the_owner_rolls_on(family):
    family.open(Tour().give(0, Spell.ALLIANCE).arrive()).play("invite", "guest-2")
    assert "Cy, will you share this with Ada?" in family.text
    assert "Ada and Cy share this try." in family.play("yes").text
    assert "Ada and Cy solved it!" in family.answer("candle").text
    assert "Cy discarded the Dining Room" in family.play("carry-on").told
    assert [family.row(seat)[-1] for seat in range(3)] == ["4", "5", "4"]
    assert "You are bound for the Conservatory." in family.text


def test_a_declined_alliance_can_be_offered_again_and_a_wrong_ally_cannot_steal(family):
    family.open(Tour().give(0, Spell.ALLIANCE).arrive().do(do.Invite(2))).play("no")
    assert "Cy declined the alliance." in family.text
    assert "Cy, Steal it" in family.play("invite", "guest-1", "yes", "pass").text


def test_a_ward_is_offered_to_the_target_once_the_room_is_known_and_cancels_the_spell(family):
    tour = Tour().give(2, Spell.WARD).draw(Spell.SEND_TO_ROOM)
    family.open(tour).play("guest-2", f"room-{ROOMS[0]}")
    assert "Cy, use your Ward against A Wrong Turning, cast by Ada, to the Crypt?" in family.text
    assert "Cy used The Ward!" in family.play("yes").told
    assert (family.view.players[2].at, family.view.players[2].kept) == (BOARD.start, ())


@pytest.mark.parametrize(("key", "news"), [("yes", "Ada used The Ward!"), ("no", "Ada became the Ghost!")])
def test_the_drawer_chooses_whether_to_ward_the_ghost(family, key, news):
    family.open(Tour().give(0, Spell.WARD).draw(Spell.GHOST))
    assert "Ada, use your Ward against The Lady in White?" in family.text
    assert news in family.play(key).told
    assert ("The Ghost" in family.row(0)) == (key == "no")


def test_a_person_may_ward_a_computer_players_spell(family):
    family.open(Tour(with_bots(0)[:2]).give(1, Spell.WARD).draw(Spell.GIVE)).play()
    assert "Ben, use your Ward against A Thoughtful Gift, cast by Ada?" in family.text


def test_a_second_spell_17_frees_the_old_ghost_and_swaps_the_tokens(family, monkeypatch):
    tour = Tour().make_ghost(2)
    tour[1].at = tour[2].at = beside(SPELL_SPACE)
    assert family.open(tour.draw(Spell.GHOST)).tokens(monkeypatch) == {"wren", "tarn", "lady"}
    assert "Cy went free." in family.play("obey").told
    assert family.tokens(monkeypatch) == {"lady", "tarn", "vesper"}


def test_the_ghost_rolls_with_no_penalty_and_enters_any_room_for_no_puzzler(family):
    tour = haunting().load_die(5)
    tour[0].at, tour[0].penalty = beside(ROOMS[0]), 2
    assert "You are the Ghost" in family.open(tour).text
    assert "Ada, move 5:" in family.play("roll").text
    assert NEXT_TURN in family.move_to(ROOMS[0]).text


def test_no_ward_stops_a_tag_and_the_freed_guest_is_marked_safe(family):
    family.open(haunting(2).give(1, Spell.WARD).roll(1, start=STAIR_FOOT)).move_to(STAIR_HEAD)
    assert "Ada went free.\n" in family.told
    assert "Ben became the Ghost, tagged by Ada!" in family.told
    assert ("safe" in family.row(0), "The Ghost" in family.row(1)) == (True, True)


@pytest.mark.parametrize(
    "ghost", [0, 1], ids=["the Ghost lands on a safe guest", "a guest lands on the Ghost"]
)
def test_some_meetings_tag_nobody(family, ghost):
    tour = haunting().make_ghost(ghost)
    tour[1].safe = ghost == 0
    assert "became the Ghost" not in family.open(tour.roll(1, start=STAIR_FOOT)).move_to(STAIR_HEAD).told
    assert "The Ghost" in family.row(ghost)


def test_the_ghost_picks_among_those_it_has_caught(family):
    assert family.open(Tour(4).corner(1, 3)).offered("guest-") == {1, 3}
    assert "Di became the Ghost, tagged by Ada!" in family.play("guest-3").told


def test_neither_the_ghost_nor_a_guest_in_the_little_room_is_in_the_queue_to_steal(family):
    tour = Tour(4).make_ghost(1).give(1, Spell.STEAL_EARLY)
    tour[2].at, tour[2].pile = BOARD.little_room, []
    family.open(tour.arrive())
    assert not family.controls("claim-")
    assert "Di, Steal it" in family.play("pass").text


@pytest.mark.parametrize(
    ("spell", "news"), [(Spell.FREE_GHOST, "Ada went free."), (Spell.JUMP, "no hold on a Ghost")]
)
def test_only_spell_18_works_on_the_ghost(family, spell, news):
    assert news in family.open(haunting().draw(spell)).play("obey").told
    assert ("The Ghost" in family.row(0)) == (spell is Spell.JUMP)


def test_the_ghost_goes_free_when_nobody_is_left_to_haunt(family):
    del (tour := Tour(2).make_ghost(1))[0].pile[1:]
    assert "Ben went free." in family.open(tour.arrive().do(RIGHT)).play("carry-on").told


@pytest.mark.parametrize("house", [HouseRules(), GENTLE_GHOST])
def test_only_a_gentle_ghost_may_stop_short_on_a_guest(family, house):
    family.open(haunting(house=house).roll(3, start=STAIR_FOOT))
    assert (STAIR_HEAD in family.ends) == house.gentle_ghost


def test_a_gentle_ghost_goes_free_on_its_third_turn(family):
    tour = Tour(house=GENTLE_GHOST).make_ghost(0)
    tour.state.ghost_turns = 2
    assert "Ada went free." in family.open(tour.roll(1, start=STAIR_HEAD)).move_to(STAIR_FOOT).told


def test_the_ghost_is_warned_that_a_safe_guest_cannot_be_tagged(family):
    (tour := haunting())[1].safe = True
    family.open(tour.roll(1, start=STAIR_FOOT)).play(f"far-end-{STAIR_HEAD}")
    assert "with Ben, who is safe from the Ghost" in family.text


def test_a_gentle_ghost_is_told_that_three_turns_free_it(family):
    assert "or wait three turns" in family.open(haunting(house=HouseRules(gentle_ghost=True))).text


def test_a_guest_whom_shown_the_door_would_not_move_is_marked(driver):
    tour = Tour()
    tour[1].at = BOARD.rooms[0]
    assert driver.open(tour.draw(Spell.SEND_TO_START)).text.count("already on Start") == 1

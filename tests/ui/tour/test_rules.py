"""The Tour's moves, Puzzlers and ending, as the table is shown them."""

import pytest
from msgspec.structs import replace

from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.options import HouseRules
from game.engine.spells import Spell
from game.engine.tour.decisions import RollingForFirst
from game.table.peeking import peek
from game.ui.tour.words import who_would_win
from tests.support.engine.tables import HINTS, QUIZ, RIDDLE, RIGHT, WRONG
from tests.support.ui.tables import BOARD, SPELL_SPACE, STAIR_FOOT, STAIR_HEAD, Tour, beside, named, with_bots
from tests.support.ui.transcript import Transcriber

MOUTH = next(at for at, space in enumerate(BOARD.spaces) if space.passages)
(FAR_END,) = BOARD.spaces[MOUTH].passages


@pytest.fixture
def family(driver):
    return Transcriber(driver.app)


def penalised(hints, **options):
    tour = Tour(**options)
    tour[0].penalty = hints
    return tour


def on_last_card(seat):
    tour = Tour()
    del tour[seat].pile[1:]
    return tour


def test_a_tie_for_first_is_rolled_again_and_the_highest_goes_first(family):
    tour = Tour().fix_dice(3, 9, 9, 1, 5)
    tour.state.pending = RollingForFirst((0, 1, 2))
    family.open(tour).play("roll")
    family.until(lambda: "Cy, roll" in family.text)
    assert "A tie! Ben and Cy roll again." in family.told
    assert "Cy will go first." in family.told
    assert "Cy, roll the Magic Die." in family.text


def test_a_roll_is_doubled_and_then_the_hints_come_off(family):
    family.open(penalised(2, doubled=True).load_die(3))
    assert "Hints take 2 off each roll." in family.text
    assert "Ada rolled 3, which is worth 4 steps." in family.play("roll").told
    assert "Ada, move 4, as Hints take 2 off." in family.text


def test_a_roll_worth_nothing_stays_put_and_draws_no_spell(family):
    tour = penalised(2).load_die(1)
    tour[0].at = SPELL_SPACE
    assert "Ada stayed put." in family.open(tour).play("roll").told
    assert "Ada rolled 1, and Hints took it all off." in family.told
    assert "Ben, roll" in family.text


def test_with_its_house_rule_a_move_is_never_less_than_one(family):
    family.open(penalised(2, house=HouseRules(always_move=True)).load_die(1)).play("roll")
    assert "Ada, move 1, as Hints take 2 off." in family.text


def test_the_grand_stairway_takes_two_steps_to_reach_the_upper_floor(family):
    floors = [BOARD.floors[space.floor] for space in BOARD.spaces]
    steps = ((at, near) for at, space in enumerate(BOARD.spaces) for near in space.neighbours)
    lower, upper = next((a, b) for a, b in steps if (floors[a], floors[b]) == ("Ground Floor", "Upper Floor"))
    (foot,) = set(BOARD.spaces[lower].neighbours) - {upper}
    assert "Ada took 2 steps." in family.open(Tour(doubled=True).roll(1, start=foot)).move_to(upper).told


def test_the_little_room_cannot_be_walked_into_and_says_so(family):
    family.open(Tour().roll(1, start=beside(BOARD.little_room))).play(f"barred-{BOARD.little_room}")
    assert "You cannot enter the Little Room" in family.text


def test_a_destination_is_entered_with_steps_to_spare_and_brings_a_puzzler(family):
    room = (tour := Tour())[0].destination
    family.open(tour.roll(11, start=beside(room))).move_to(room)
    assert "Ada took 1 step, into the Chapel.\n" in family.told
    assert {"Now Solving", "in the Chapel"} <= set(family.text.splitlines())


def test_a_secret_passage_into_a_destination_is_one_step_and_an_arrival(family):
    (tour := Tour())[0].pile[0] = FAR_END
    assert "by a secret passage!" in family.open(tour.roll(5, start=MOUTH)).text
    assert f"Ada took 1 step, into the {BOARD.name(FAR_END)}." in family.play("go").told
    assert "Now Solving" in family.text


def test_a_secret_passage_into_another_room_is_walked_on_from(family):
    family.open(Tour().roll(3, start=MOUTH))
    end = min(at for at in family.ends if BOARD.spaces[at].floor == BOARD.spaces[FAR_END].floor)
    assert "This secret way" in family.move_to(end).told
    assert "Ada took 3 steps." in family.told


def test_a_solved_puzzler_shows_why_turns_up_the_next_card_and_charges_for_its_hints(family):
    assert "Take a Hint (3 left)" in family.open(Tour().arrive()).play().text
    family.play("hint", "hint").answer("candle").wait(0.4)
    assert {"Candle", RIDDLE.explanation, "“candle”"} <= set(family.text.splitlines())
    assert "Ada discarded the Chapel, and must now find the Conservatory." in family.play("carry-on").told
    assert {"To the Conservatory", "4", "−2"} <= set(family.row(0))
    assert "You are bound for the Conservatory. Hints take 2 off each roll." in family.text


def test_a_stealer_reads_the_hints_taken_and_discards_without_moving(family):
    family.open(Tour().arrive().do(do.TakeHint())).answer("a pig")
    assert "Ada missed. Ben, Steal it" in family.text
    assert (HINTS[0] in family.text, family.offers("hint")) == (True, False)
    assert "Cy stole it from Ada!" in family.play("pass").answer("candle").text
    assert {"“a pig”", "passed", "“candle”"} <= set(family.text.splitlines())
    assert "Cy discarded the Dining Room" in family.play("carry-on").told
    assert [family.row(seat)[-1] for seat in range(3)] == ["5", "5", "4"]
    assert (family.view.players[2].at, "Ben, roll" in family.text) == (BOARD.start, True)


def test_a_stealer_still_owes_for_the_hints_that_they_took_before(family):
    (tour := Tour())[1].penalty = 2
    assert "Ben discarded" in family.open(tour.arrive().do(WRONG, RIGHT)).play("carry-on").told
    assert ("−2" in family.row(1), "Hints take 2 off each roll." in family.text) == (True, True)


def test_a_guest_who_missed_faces_a_fresh_puzzler_next_turn_with_no_roll(family):
    tour = Tour(2).arrive().do(WRONG, WRONG, do.Proceed()).roll(1, start=STAIR_FOOT)
    assert "Ada found a Puzzler in the Chapel." in family.open(tour).move_to(STAIR_HEAD).told
    assert "Now Solving" in family.text
    assert RIDDLE.question not in family.text


def test_steals_stop_when_one_choice_is_left(family):
    family.open(Tour().arrive(QUIZ)).play("choice-0", "answer")
    assert family.offered("choice-") == {1, 2}
    assert "Nobody solved it." in family.play("choice-1", "answer").text


def test_an_accepted_try_beats_a_later_right_one(family):
    assert "Ben stole it" in family.open(Tour().arrive().do(WRONG, RIGHT)).text
    assert "Ada solved it!" in family.play("accept-0").text
    assert "Ada discarded the Chapel" in family.play("carry-on").told


def test_after_a_blurt_the_others_may_discard_and_the_owner_rolls_on_owing_nothing(family):
    family.open(Tour().arrive().do(do.TakeHint())).play("blurt", "guest-1")
    assert "Ben blurted! That Puzzler is void." in family.told
    assert "Cy, after that blurt you may discard the Dining Room." in family.text
    assert "Ada, after that blurt" in family.play("no").text
    assert "You are bound for the Conservatory." in family.play("yes").text
    assert "Hints take" not in family.text


def test_a_blurt_after_the_owners_miss_ends_the_turn_and_passes_over_the_ghost(family):
    family.open(Tour().make_ghost(2).arrive().do(WRONG)).play("blurt", "guest-1")
    assert "Ada, after that blurt" in family.text
    assert "Ben, roll" in family.play("yes").text


def test_a_blurted_last_puzzler_earns_its_discards_and_is_replaced(family):
    family.open(Tour().last_puzzler()).play("blurt", "guest-1")
    assert "Cy, after that blurt you may discard the Dining Room." in family.text
    assert "Last Puzzler" in family.play("yes").text
    assert RIDDLE.question not in family.text
    assert [player.cards for player in family.view.players] == [0, 5, 4]


def test_the_reader_is_left_out_of_the_steals_and_the_alliances(family):
    family.open(Tour(reader=True).give(0, Spell.ALLIANCE).arrive()).play("open", "hide")
    assert "Cy, read it out. Ada, answer aloud. Cy will judge." in family.text
    assert {"Ben", "Cy"} & set(family.text.splitlines()) == {"Ben"}
    assert family.play("invite").offered("guest-") == {1}


@pytest.mark.parametrize(("bots", "words"), [((2,), "Only Ben may look"), ((1, 2), "Ada, type your answer.")])
def test_reading_falls_to_the_nearest_earlier_person_or_else_to_the_decoder(family, bots, words):
    assert words in family.open(Tour(with_bots(*bots), reader=True).arrive()).play().text


def test_two_guests_who_choose_a_reader_are_advised_to_turn_hints_off(family):
    assert "try the Decoder, or turn Hints off" in family.play("tour", "options", "reader").text
    assert "try the Decoder" not in family.play("hints").text


def test_with_its_house_rule_nobody_is_offered_a_steal_below_their_level(family):
    ada, ben, cy = named("Ada", "Ben", "Cy")
    tour = Tour([ada, replace(ben, level=Level.EXPERT), cy], house=HouseRules(no_stealing_down=True))
    assert "Cy, Steal it" in family.open(tour.arrive()).play("pass").text


def test_the_rule_of_no_room_twice_reaches_the_deal(family):
    family.play("tour", "length-grand", "options", "each-rule", "no_room_twice", "done", "done", "begin")
    piles = [player.pile for player in peek(family.screen.context.table).state.players]
    assert [len(set(pile)) for pile in piles] == [18, 18]


def test_a_last_card_brings_the_little_room_and_its_puzzler_at_once(family):
    family.open(on_last_card(0).give(0, Spell.ALLIANCE).arrive().do(RIGHT)).play("carry-on")
    assert "Ada rose to the Little Room" in family.told
    assert {"Last Puzzler", "Who May Steal"} & set(family.text.splitlines()) == {"Last Puzzler"}
    assert not any(map(family.offers, ("hint", "invite")))
    family.play("pass", "carry-on")
    assert ("In the Little Room" in family.row(0), "Ben, roll" in family.text) == (True, True)


def test_a_last_card_lost_to_a_steal_waits_in_the_little_room_for_its_turn(family):
    family.open(on_last_card(2).arrive().do(WRONG, WRONG, RIGHT)).play("carry-on")
    assert "Cy rose to the Little Room" in family.told
    assert "Ben, roll" in family.text


def test_with_its_house_rule_the_last_puzzler_has_hints(family):
    family.open(Tour(house=HouseRules(little_room_hints=True)).last_puzzler())
    assert HINTS[0] in family.play("hint").text


def test_last_hints_at_set_up_allows_hints_in_the_little_room_and_nothing_else(family):
    assert "Last Hints" in family.play("tour", "options", "house", "done").text
    assert family.play("begin").screen.view.options.house == HouseRules(little_room_hints=True)


def test_spell_8_wins_in_the_little_room_and_the_ending_grants_a_wish_and_the_way_out(family):
    family.open(Tour().give(0, Spell.SOLVE).last_puzzler()).play("magic")
    assert "used magic" in family.text
    assert "It is singing at the gate." in family.play("carry-on").text
    assert "Ada may leave." in family.text


def test_a_tour_ended_from_the_answer_card_counts_the_solved_card(family):
    assert "Ada, with 4." in who_would_win(family.open(Tour().arrive().do(RIGHT)).view, family.context.names)
    assert "Ada won!" in family.play("menu", "end-now", "yes").text


def test_a_tour_ended_from_a_solved_last_puzzler_is_not_shared_with_the_little_room(family):
    (tour := Tour())[1].at, tour[1].pile = BOARD.little_room, []
    family.open(tour.last_puzzler().do(RIGHT))
    assert who_would_win(family.view, family.context.names) == "Ada solved the last Puzzler, and will win."
    assert "Ada may leave." in family.play("menu", "end-now", "yes").text


def test_a_computer_players_puzzler_says_how_many_hints_it_has(family):
    assert "The card has 3 Hints." in family.open(Tour(with_bots(0)).arrive()).play().text

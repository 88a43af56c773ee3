import pytest

from game.engine.clues import WEAPONS
from game.engine.notebook import Mark, Marking
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.options import GENTLE
from game.engine.sleuthing.decisions import Questioning
from game.engine.spells import Spell
from game.ui.night import presenter as clue_rooms
from game.ui.night.words import WORDING as NIGHT_WORDING
from game.ui.play.curtain import Curtain
from game.ui.roaming.moving.move import MoveScreen
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.sleuthing.questions import QuestionScreen
from game.ui.tour.words import WORDING as TOUR_WORDING
from tests.support.engine.tables import RIGHT
from tests.support.ui.tables import BOARD, ROOMS, STAIR_FOOT, STAIR_HEAD, Night, named, with_bots


def watching(driver):
    """The kinds of screen that come up from now on."""
    seen = set()
    driver._watch = lambda app: seen.add(type(app.ui.screens.top))
    return seen


def stolen(guests=3):
    return Night(guests).arrive(ROOMS[0]).do(do.Pass(), RIGHT, do.Proceed())


@pytest.mark.parametrize(
    "end_turn", [lambda driver: driver.click("end-turn"), lambda driver: driver.type("e")]
)
def test_a_turn_with_nothing_secret_has_no_curtain_and_ends_with_one_press(driver, end_turn):
    seen = watching(driver.open_night(Night().has_searched(1, ROOMS[0]).roll(1, start=STAIR_FOOT)))
    driver.click(f"far-end-{STAIR_HEAD}", "go")
    driver.wait_until_ready()
    end_turn(driver)
    assert driver.view.pending == Rolling(1)
    assert not seen & {Curtain, Desk}


def test_until_somebody_has_searched_a_walk_ends_the_turn_with_no_press(driver):
    assert "the turn passes" in driver.open_night(Night().walk()).text
    driver.wait_until_ready()
    assert driver.view.pending == Rolling(1)


def test_a_search_goes_behind_the_curtain_and_its_turn_can_end_from_the_desk(driver):
    driver.open_night(night := Night().arrive(ROOMS[0]).do(RIGHT)).click("carry-on", "open")
    assert driver.screen.secrets.in_hand.cards == night.cards_in(ROOMS[0])
    driver.click("accuse")
    assert driver.shows(Desk)
    driver.click("end-turn")
    assert (driver.view.pending, driver.secret_on_show) == (Rolling(1), False)


def test_one_person_among_bots_needs_no_curtain(driver):
    seen = watching(driver.open_night(Night(with_bots(1, 2)).arrive(ROOMS[0]).do(RIGHT)))
    driver.click("carry-on")
    driver.until(lambda: driver.shows(Desk))
    assert Curtain not in seen


def test_a_stealer_picks_a_room_looks_in_secret_and_hands_back_for_the_questions(driver):
    driver.open_night(stolen()).click(f"room-{ROOMS[5]}", "open")
    assert (driver.screen.seat, driver.offers("line-up")) == (1, False)
    driver.click("hide")
    assert (driver.shows(QuestionScreen), driver.screen.seat, driver.secret_on_show) == (True, 0, False)


def test_a_stealer_who_hides_the_cards_can_look_again_or_carry_on(driver):
    driver.open_night(stolen()).click(f"room-{ROOMS[5]}", "back")
    assert not driver.offers("carry-on")
    driver.click("notebook", "open")
    driver.escape()
    driver.click("carry-on")
    assert driver.view.pending == Questioning(0, None, False)


def test_a_free_search_is_one_press(driver):
    driver.open_night(Night().miss(ROOMS[0]).end_turn().idle(2))
    assert "with no Puzzler" in driver.text
    driver.enter()
    assert driver.view.pending == Questioning(0, ROOMS[0], False)


def test_the_board_marks_the_rooms_that_the_active_guest_has_yet_to_search(driver, monkeypatch):
    marked = {}
    monkeypatch.setattr(
        clue_rooms, "_mark_room", lambda canvas, box, view, room, left: marked.update({room: left})
    )
    driver.open_night(Night().has_searched(0, ROOMS[1], ROOMS[8]).has_searched(1, ROOMS[2]))
    driver.click("floor-0", "floor-2", "floor-3")
    assert marked == {room: room not in (ROOMS[1], ROOMS[8]) for room in ROOMS}


def test_the_suggested_move_makes_for_a_clue_room_until_asked_for_the_little_room(driver):
    door = BOARD.spaces[BOARD.little_room].neighbours[0]
    driver.open_night(Night().roll(11, start=door))
    assert driver.screen.chosen in ROOMS
    driver.click("head-for")
    assert driver.screen.chosen == BOARD.little_room


@pytest.mark.parametrize(
    ("arrange", "keys", "action"),
    [
        (lambda night: night.draw(Spell.JUMP), [f"room-{ROOMS[3]}"], do.Aim(None, ROOMS[3])),
        (lambda night: night.draw(Spell.GIVE), ["guest-2", f"room-{ROOMS[0]}"], do.Aim(2, ROOMS[0])),
        (lambda night: night.draw(Spell.RELIEVE), ["guest-1", f"room-{ROOMS[1]}"], do.Aim(1, ROOMS[1])),
        (
            lambda night: night.give(0, Spell.LUCKY_SEVEN).roll(7),
            ["leap", f"room-{ROOMS[8]}"],
            do.Leap(ROOMS[8]),
        ),
        (lambda night: night.miss(ROOMS[3]).end_turn().idle(2), ["roll"], do.Roll()),
    ],
)
def test_each_choice_can_be_made_with_the_keys_alone(driver, arrange, keys, action):
    night = arrange(Night().has_searched(0, ROOMS[0]).has_searched(1, ROOMS[1]))
    played = []
    driver.open_night(night).context.act = played.append
    driver.tab_to(*keys)
    assert played == [action]


def test_the_spells_that_differ_have_this_games_wording():
    differing = {spell.value for spell in Spell if NIGHT_WORDING.spells[spell] != TOUR_WORDING.spells[spell]}
    assert differing == {1, 2, 3, 4, 9, 10, 12, 14, 15, 17}
    assert not any(
        word in text for text in NIGHT_WORDING.spells.values() for word in ("Destination", "iscard")
    )


def test_a_notebook_can_be_opened_and_marked_in_the_middle_of_a_move(driver):
    driver.open_night(Night(markings=[Marking.MYSELF] * 3).roll(5)).click("notebook", "open")
    driver.click(*driver.cards("mark", WEAPONS[0]))
    assert driver.screen.notebook.line(WEAPONS[0]).mark is Mark.SEEN
    driver.click("hide")
    assert driver.shows(MoveScreen)


def test_a_reader_is_briefed_and_judges_for_a_team(driver):
    driver.open_night(Night(named(("Ada", "Di"), "Ben", "Cy"), reader=True).arrive(ROOMS[0]))
    driver.click("open", "hide", "right", "carry-on")
    assert driver.view.pending == Questioning(0, ROOMS[0], False)


def test_set_up_gives_each_seat_a_level_and_a_notebook_and_starts_with_the_youngest(driver):
    driver.click("night", "seat-option-1-back", "seat-option-1-notebook", "youngest")
    driver.click("options", "ghost", "done")
    driver.begin()
    context = driver.screen.context
    assert (context.view.turn, context.view.seats[1].level) == (1, Level.CHILD)
    assert context.own_inquiry(1).secrets.notebook.jottings.marking is Marking.MYSELF
    assert (context.view.options.ghost, context.view.options.house) == (False, GENTLE)


@pytest.mark.slow
def test_once_the_only_person_is_out_the_bots_finish_by_themselves(driver):
    night = Night(with_bots(1, 2), doubled=True).has_searched(1, *ROOMS[1:]).has_searched(2, *ROOMS[:-1])
    driver.open_night(night.accuse(night.mistake))
    for _ in range(3000):
        if not driver.shows(InquiryEnding):
            driver.wait()
    assert driver.view.pending.winner in (1, 2)
    assert "Ada" not in driver.screen.ending.heading

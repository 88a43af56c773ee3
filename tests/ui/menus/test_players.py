import pytest

from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.roaming.options import HouseRules
from game.engine.seats import Guest
from game.engine.sleuthing.actions import Accuse, Announce, Search
from game.storage.folders import home_folder
from game.ui.menus.dialogs import Notice

ADAS = (Guest.VESPER, Level.CHILD, Marking.ASSISTANT)


def first_evening(driver):
    """Ada makes ADAS her choices. Ben and Cy are a team, and go first. A computer player makes three."""
    driver.click("night", "guest-0", "seat-option-0-back", "seat-option-0-notebook-back", "name-0-0")
    driver.type("Ada")
    driver.click("name-1-0")
    driver.type("Ben")
    driver.click("team-1")
    driver.type("Cy")
    driver.click("add", "player-2", "youngest", "options", "doubled", "done")
    driver.begin()
    return driver.screen.context


def choices(place):
    return place.guest, place.level, place.marking


def profiles(driver):
    return {profile.name: profile for profile in driver.ui.home.profiles.value.profiles}


def test_the_last_table_is_laid_again_with_its_options(driver):
    before = first_evening(driver).view
    later = driver.next_evening()
    later.click("night", "begin")
    view = later.screen.view
    assert (view.seats, view.options, view.turn) == (before.seats, before.options, 1)
    assert later.screen.context.own_inquiry(0).secrets.notebook.jottings.marking is Marking.ASSISTANT


def test_gentle_rules_that_came_with_a_child_leave_with_the_child(driver):
    first_evening(driver)
    later = driver.next_evening()
    later.click("night", "seat-option-0")
    assert later.screen.options.house == HouseRules()


def test_each_named_person_gets_a_profile_and_a_win_goes_to_the_whole_team(driver):
    driver.click("case", "name-0-0")
    driver.type("Ben")
    driver.click("team-0")
    driver.type("Cy")
    driver.click("name-1-0")
    driver.type("Di")
    driver.begin()
    context = driver.screen.context
    for action in (
        Search(context.view.board.clue_rooms[0]),
        Accuse(context.table._state.inquiry.clues.solution),
        Announce(),
    ):
        context.act(action)
    driver.wait()
    driver.click("to-the-end")
    driver.wait_until_ready()
    later = driver.next_evening()
    assert {name: one.wins for name, one in profiles(later).items()} == {
        "Ben": {"case": 1},
        "Cy": {"case": 1},
        "Di": {},
    }
    later.click("tour", "players")
    assert "Has won 1 Case" in later.text


def test_typing_a_known_name_brings_its_choices_and_typing_on_takes_them_away(driver):
    first_evening(driver)
    later = driver.next_evening()
    later.click("night", "players", "seat-0", "done", "add", "name-2-0")
    place = later.screen.guests.places[2]
    place.guest = Guest.KATO
    own = choices(place)
    later.type("ADA")
    assert choices(place) == ADAS
    later.type("m")
    assert choices(place) == own


def test_a_player_can_be_seated_from_the_list(driver):
    first_evening(driver)
    later = driver.next_evening()
    later.click("tour", "players", "seat-0", "seat-0", "done")
    assert (choices(place := later.screen.guests.places[-1]), place.typed) == (ADAS, ["Ada"])


@pytest.mark.slow
def test_a_deleted_player_is_forgotten_and_does_not_come_back_with_the_last_table(driver):
    first_evening(driver)
    driver.ui.leave_game()
    driver.wait()
    driver.click("tour", "players", "delete-1", "yes")
    later = driver.next_evening()
    later.click("case", "begin")
    assert set(profiles(later)) == {"Ada", "Cy"}


@pytest.mark.parametrize(
    "damage", ["{", '{"table": {"seats": [{"guest": "wren"}]}}', '{"profiles": [{"name": ""}]}']
)
def test_damaged_profiles_are_set_aside_with_a_notice(driver, damage):
    (home_folder() / "profiles.json").write_text(damage)
    later = driver.next_evening()
    assert later.shows(Notice)
    later.click("ok", "case", "begin")
    assert (home_folder() / "profiles unreadable.json").read_text() == damage


def levels(driver):
    return [seat.level for seat in driver.screen.guests.seats]


def test_a_seat_that_is_handed_to_the_computer_and_back_keeps_its_level(driver):
    driver.click("tour", "seat-option-1", "player-1", "player-1-back")
    assert levels(driver) == [Level.FAMILY, Level.EXPERT]
    driver.click("player-1", "seat-option-1-back", "player-1-back")
    assert levels(driver) == [Level.FAMILY, Level.EXPERT]


def test_so_it_does_on_another_evening(driver):
    first_evening(driver)
    second = driver.next_evening()
    second.click("tour", "player-0")
    second.begin()
    third = second.next_evening()
    third.click("tour", "player-0-back")
    assert levels(third)[0] is Level.CHILD


def test_a_team_that_breaks_up_gives_back_what_was_chosen_before_it(driver):
    driver.click("tour", "seat-option-0-back", "team-0", "seat-option-0-back", "remove-0")
    assert levels(driver)[0] is Level.CHILD


@pytest.mark.slow
@pytest.mark.parametrize("break_up", [("remove-0",), ("players", "seat-1", "done")])
def test_a_teams_level_never_becomes_a_members_own(driver, break_up):
    first_evening(driver)
    second = driver.next_evening()
    second.click("tour", "team-0")
    second.type("Di")
    second.click("seat-option-0", "seat-option-0")
    second.begin()
    assert second.screen.view.seats[0].level is Level.EXPERT
    third = second.next_evening()
    third.click("tour", *break_up)
    third.begin()
    assert [profiles(third)[name].level for name in ("Ada", "Di")] == [Level.CHILD, Level.FAMILY]


@pytest.mark.parametrize("game", ["tour", "night"])
@pytest.mark.parametrize("bot_first", [False, True])
def test_a_computer_player_gets_puzzlers_that_every_person_may_steal(driver, game, bot_first):
    people, bot = ("seat-option-0-back", "seat-option-1"), ("add", "player-2")
    driver.click(game, *((*bot, *people) if bot_first else (*people, *bot)))
    assert levels(driver) == [Level.CHILD, Level.EXPERT, Level.EXPERT]


def test_a_level_chosen_for_a_computer_player_stays_and_its_cost_is_told(driver):
    driver.click("tour", "seat-option-0-back", "add", "player-2", "seat-option-2-back", "seat-option-1")
    assert "too low for everybody to Steal" in driver.text
    driver.begin()
    later = driver.next_evening()
    later.click("tour")
    assert levels(later) == [Level.CHILD, Level.EXPERT, Level.CHILD]

import pytest

from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.roaming.options import HouseRules
from game.engine.seats import Guest
from game.engine.sleuthing.actions import Accuse, Announce, Search
from game.storage.folders import home_folder
from game.ui.screens.dialogs import Notice

ADAS = (Guest.VESPER, Level.CHILD, Marking.ASSISTANT)


def first_evening(sofa):
    """Ada makes ADAS her choices. Ben and Cy are a team, and go first. A computer player makes three."""
    sofa.click("night", "guest-0", "seat-option-0-back", "seat-option-0-notebook-back", "name-0-0")
    sofa.type("Ada")
    sofa.click("name-1-0")
    sofa.type("Ben")
    sofa.click("team-1")
    sofa.type("Cy")
    sofa.click("add", "player-2", "youngest", "doubled", "begin")
    return sofa.screen.sitting


def choices(place):
    return place.guest, place.level, place.marking


def profiles(sofa):
    return {profile.name: profile for profile in sofa.app.home.profiles.value.profiles}


def test_the_last_table_is_laid_again_with_its_options(sofa):
    before = first_evening(sofa).view
    later = sofa.next_evening()
    later.click("night", "begin")
    view = later.screen.view
    assert (view.seats, view.options, view.turn) == (before.seats, before.options, 1)
    assert later.screen.sitting.own_inquiry(0).secrets.notebook.jottings.marking is Marking.ASSISTANT


def test_gentle_rules_that_came_with_a_child_leave_with_the_child(sofa):
    first_evening(sofa)
    later = sofa.next_evening()
    later.click("night", "seat-option-0")
    assert later.screen.options.house == HouseRules()


def test_each_named_person_gets_a_profile_and_a_win_goes_to_the_whole_team(sofa):
    sofa.click("case", "name-0-0")
    sofa.type("Ben")
    sofa.click("team-0")
    sofa.type("Cy")
    sofa.click("name-1-0")
    sofa.type("Di")
    sofa.click("begin")
    sitting = sofa.screen.sitting
    for action in (
        Search(sitting.view.board.clue_rooms[0]),
        Accuse(sitting.table._state.inquiry.clues.solution),
        Announce(),
    ):
        sitting.act(action)
    later = sofa.next_evening()
    assert {name: one.wins for name, one in profiles(later).items()} == {
        "Ben": {"case": 1},
        "Cy": {"case": 1},
        "Di": {},
    }
    later.click("players")
    assert "Has won 1 Case" in later.text


def test_typing_a_known_name_brings_its_choices_and_typing_on_takes_them_away(sofa):
    first_evening(sofa)
    later = sofa.next_evening()
    later.click("players", "seat-0", "done", "night", "add", "name-2-0")
    place = later.screen.guests.places[2]
    place.guest = Guest.KATO
    own = choices(place)
    later.type("ADA")
    assert choices(place) == ADAS
    later.type("m")
    assert choices(place) == own


def test_a_player_can_be_seated_from_the_list(sofa):
    first_evening(sofa)
    later = sofa.next_evening()
    later.click("tour", "players", "seat-0", "seat-0", "done")
    assert (choices(place := later.screen.guests.places[-1]), place.typed) == (ADAS, ["Ada"])


def test_a_deleted_player_is_forgotten_and_does_not_come_back_with_the_last_table(sofa):
    first_evening(sofa).app.leave_game()
    sofa.wait()
    sofa.click("players", "delete-1", "yes")
    later = sofa.next_evening()
    later.click("case", "begin")
    assert set(profiles(later)) == {"Ada", "Cy"}


@pytest.mark.parametrize(
    "damage", ["{", '{"table": {"seats": [{"guest": "wren"}]}}', '{"profiles": [{"name": ""}]}']
)
def test_damaged_profiles_are_set_aside_with_a_notice(sofa, damage):
    (home_folder() / "profiles.json").write_text(damage)
    later = sofa.next_evening()
    assert later.shows(Notice)
    later.click("ok", "case", "begin")
    assert (home_folder() / "profiles unreadable.json").read_text() == damage


def levels(sofa):
    return [seat.level for seat in sofa.screen.guests.seats]


def test_a_seat_that_is_handed_to_the_computer_and_back_keeps_its_level(sofa):
    sofa.click("tour", "seat-option-1", "player-1", "player-1-back")
    assert levels(sofa) == [Level.FAMILY, Level.EXPERT]
    sofa.click("player-1", "seat-option-1-back", "player-1-back")
    assert levels(sofa) == [Level.FAMILY, Level.EXPERT]


def test_so_it_does_on_another_evening(sofa):
    first_evening(sofa)
    second = sofa.next_evening()
    second.click("tour", "player-0", "begin")
    third = second.next_evening()
    third.click("tour", "player-0-back")
    assert levels(third)[0] is Level.CHILD


def test_a_team_that_breaks_up_gives_back_what_was_chosen_before_it(sofa):
    sofa.click("tour", "seat-option-0-back", "team-0", "seat-option-0-back", "remove-0")
    assert levels(sofa)[0] is Level.CHILD


@pytest.mark.parametrize("break_up", [("remove-0",), ("players", "seat-1", "done")])
def test_a_teams_level_never_becomes_a_members_own(sofa, break_up):
    first_evening(sofa)
    second = sofa.next_evening()
    second.click("tour", "team-0")
    second.type("Di")
    second.click("seat-option-0-back", "begin")
    assert second.screen.view.seats[0].level is Level.EXPERT
    third = second.next_evening()
    third.click("tour", *break_up, "begin")
    assert [profiles(third)[name].level for name in ("Ada", "Di")] == [Level.CHILD, Level.FAMILY]


@pytest.mark.parametrize("game", ["tour", "night"])
@pytest.mark.parametrize("bot_first", [False, True])
def test_a_computer_player_gets_puzzlers_that_every_person_may_steal(sofa, game, bot_first):
    people, bot = ("seat-option-0-back", "seat-option-1"), ("add", "player-2")
    sofa.click(game, *((*bot, *people) if bot_first else (*people, *bot)))
    assert levels(sofa) == [Level.CHILD, Level.EXPERT, Level.EXPERT]


def test_a_level_chosen_for_a_computer_player_stays_and_its_cost_is_told(sofa):
    sofa.click("tour", "seat-option-0-back", "add", "player-2", "seat-option-2-back", "seat-option-1")
    assert "too low for everybody to Steal" in sofa.text
    sofa.click("begin")
    later = sofa.next_evening()
    later.click("tour")
    assert levels(later) == [Level.CHILD, Level.EXPERT, Level.CHILD]

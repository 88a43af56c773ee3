"""What each chapter of the Chronicle has, and what its turn of events does."""

import pytest

from game.engine.midnight import events as ev
from game.engine.midnight import hindsight
from game.engine.midnight.actions import UseGift
from game.engine.midnight.chapters import ATTIC, CELLAR, CHAPTERS, FLOORS, OMENS, UPPER_FLOOR, Novelty, Twist
from game.engine.midnight.decisions import Twisting
from game.engine.midnight.gifts import nearest_room
from game.engine.midnight.options import MidnightOptions
from game.engine.midnight.rules import MIDNIGHT
from game.engine.midnight.setup import start_chapter
from game.engine.midnight.soundness import check_midnight
from game.engine.mystery.generator import range_of
from game.engine.mystery.premise import Misdeed
from game.engine.mystery.proof import possible_solutions
from game.engine.mystery.solver import grade
from game.engine.roaming.actions import Proceed
from tests.support.engine.chapters import RandomChapter, SteeredChapter, dealt
from tests.support.engine.houses import COTTAGE, mansion, seats
from tests.support.engine.midnight import SteeredMidnight
from tests.support.engine.random_play import check_game, play
from tests.support.long_run import GAMES, LONG_RUN, ONLY_IN_A_LONG_RUN

EACH = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.brings.value)


def floors_of(places):
    return [mansion().spaces[at].floor for at in places]


def twisted(twist, arrange=lambda state: None):
    """The state before and after."""
    table = SteeredChapter(next(one.number for one in CHAPTERS if one.twist is twist)).half_way()
    arrange(table.state)
    before = table.state
    after = table.do(Proceed()).state
    check_midnight(after)
    assert table.happened(ev.Twisted) == [ev.Twisted(twist)]
    assert len(after.hidden) == len(before.hidden)
    view = MIDNIGHT.view(before)
    for event in table.events:
        view = hindsight.after(view, event)
    assert (view.hidden, view.lady, view.coming) == (tuple(sorted(after.hidden)), after.lady, after.coming)
    return before, after


def spread_out(state):
    for player, room in zip(state.players, state.rooms[3:], strict=False):
        player.at = room


def spend_the_gifts(state):
    for player in state.players:
        player.has_gift = False


def test_each_chapter_has_a_novelty_and_a_turn_of_events_of_its_own():
    assert [(one.number, one.brings, one.twist) for one in CHAPTERS] == list(
        zip(range(1, 13), Novelty, Twist, strict=True)
    )


@EACH
def test_a_mystery_has_one_answer_and_only_what_has_been_brought_in(chapter):
    for seed in range(max(2, GAMES // 10)):
        game = dealt(chapter.number, tuple(seats(3)), seed)
        premise, clues = game.mystery.premise, game.mystery.clues
        check_midnight(game)
        assert list(possible_solutions(premise, clues)) == [game.mystery.solution]
        assert (len(clues), grade(premise, clues)) == (chapter.clues, chapter.difficulty)
        assert max(map(range_of, clues)) is chapter.clue_range
        assert set(floors_of((*premise.rooms, *game.hidden))) <= chapter.floors
        assert chapter.brings not in FLOORS or FLOORS[chapter.brings] in floors_of(game.hidden)
        assert chapter.brings not in OMENS or game.coming.kind in OMENS[chapter.brings]


def test_a_chapter_has_another_mystery_when_it_is_played_again():
    assert len({dealt(1, tuple(seats(2)), seed).mystery.solution for seed in range(8)}) > 5


@EACH
def test_every_unlocked_room_can_be_reached_from_every_other_and_no_locked_floor(chapter):
    game = dealt(chapter.number, tuple(seats(3)))
    for room in game.rooms:
        reached = game.ways.steps_from(room)
        assert set(game.rooms) <= set(reached)
        assert set(floors_of(reached)) == chapter.floors


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(240 if LONG_RUN else 12))
def test_random_play_meets_nothing_that_has_not_been_brought_in(seed):
    game = RandomChapter(seed)
    chapter, twists = CHAPTERS[game.start.chapter - 1], 0
    for step in play(game):
        check_midnight(step.after)
        kinds = {type(one) for one in (step.action, *step.events)}
        assert chapter.has(Novelty.LADY) or not kinds & {ev.LadyDrifted, ev.LadyBanished}
        assert chapter.has(Novelty.GIFTS) or not kinds & {UseGift, ev.GiftsReturned}
        assert all(one.omen.kind in chapter.omens for one in step.events if isinstance(one, ev.Foretold))
        twists += ev.Twisted in kinds
        assert twists == step.after.twisted


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize("seed", range(36))
def test_a_random_chapter_is_sound(seed):
    check_game(RandomChapter(seed))


def test_the_turn_of_events_comes_at_nine_to_a_table_that_has_found_nothing():
    table = SteeredChapter(1).at_minute(150).idle()
    assert table.pending != Twisting()
    assert table.at_minute(179).idle().pending == Twisting()


def test_a_plain_game_has_no_turn_of_events():
    table = SteeredMidnight().at_minute(200).idle()
    assert table.pending != Twisting()
    table.state.pending = Twisting()
    with pytest.raises(ValueError, match="the chapter"):
        check_midnight(table.state)


def test_candles_are_left_for_everybody():
    assert [one.candles for one in twisted(Twist.CANDLES)[1].players] == [3, 3, 3]


def test_the_clues_go_upstairs():
    def downstairs(state):
        state.hidden = list(state.rooms[: len(state.hidden)])

    assert set(floors_of(twisted(Twist.UPSTAIRS, downstairs)[1].hidden)) == {UPPER_FLOOR}


def test_the_guests_change_places():
    before, after = ([one.at for one in game.players] for game in twisted(Twist.CHANGE_PLACES, spread_out))
    assert after == [before[2], before[0], before[1]]


def test_the_lady_comes_down_wide_awake():
    _, after = twisted(Twist.LADY_DESCENDS)
    assert after.lady == after.board.start
    assert MIDNIGHT.view(after).ladys_goal is not None


def test_there_are_second_helpings():
    _, after = twisted(Twist.SECOND_HELPINGS, spend_the_gifts)
    assert {(one.has_gift, one.candles) for one in after.players} == {(True, 1)}


def test_the_clues_are_hoarded():
    before, after = twisted(Twist.HOARD)
    assert len(set(before.hidden)) > len(set(after.hidden)) == 2


def test_the_guests_and_some_clues_slide_to_the_cellar():
    before, after = twisted(Twist.CHUTE)
    assert set(floors_of(one.at for one in after.players)) == {CELLAR}
    assert floors_of(after.hidden).count(CELLAR) > floors_of(before.hidden).count(CELLAR)


def test_a_gale_blows_clues_to_the_attic():
    before, after = (floors_of(game.hidden).count(ATTIC) for game in twisted(Twist.GALE))
    assert after >= 3 > before


@pytest.mark.parametrize(("twist", "minutes"), [(Twist.SLOW_CLOCK, 8), (Twist.FAST_CLOCK, 15)])
def test_the_clock_changes_its_pace(twist, minutes):
    assert twisted(twist, lambda state: setattr(state, "turn_minutes", 12))[1].turn_minutes == minutes


def test_the_lady_brings_a_clue_to_each_guest_and_leaves_the_board():
    before, after = twisted(Twist.LADY_RELENTS, spread_out)
    assert {nearest_room(after.ways, one.at, None) for one in after.players} <= set(after.hidden)
    assert (before.has_lady, after.has_lady, MIDNIGHT.view(after).ladys_goal) == (True, False, None)


def test_the_house_has_done_with_omens():
    before, after = twisted(Twist.HOUSE_RELENTS, spend_the_gifts)
    assert before.coming
    assert (after.coming, after.in_force, after.omens) == (None, None, [])
    assert all(one.has_gift for one in after.players)


@pytest.mark.parametrize(
    ("board", "number", "cause"),
    [(COTTAGE, 1, "four floors"), (None, 13, "no chapter 13"), (None, 0, "1 to 12")],
)
def test_a_chapter_that_cannot_be_played_is_refused(board, number, cause):
    with pytest.raises(ValueError, match=cause):
        start_chapter(board or mansion(), seats(2), MidnightOptions(), 1, number, Misdeed.CAT)


def test_a_save_with_a_guest_on_a_locked_floor_is_unsound():
    table = SteeredChapter(1).place(mansion().rooms[0])
    with pytest.raises(ValueError, match="a player"):
        check_midnight(table.state)

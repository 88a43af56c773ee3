"""What holds through any game, in any house."""

from itertools import islice

import pytest

from game.engine.midnight import events as ev
from game.engine.midnight import hindsight
from game.engine.midnight.actions import UseGift
from game.engine.midnight.omens import Omen, OmenKind, stairs_of, under_omen, unlocked
from game.engine.midnight.rules import MIDNIGHT
from game.engine.rules import Reason
from game.engine.seats import Guest
from game.mansion.loading import load_mansion
from game.paths import MAPS
from tests.support.engine.games import RandomMidnight
from tests.support.engine.houses import CRYPT, DOORS, HOUSE, PASSAGE_MOUTH, STAIR_FOOT, STAIR_HEAD, mansion
from tests.support.engine.midnight import SteeredMidnight
from tests.support.engine.random_play import check_game, play
from tests.support.long_run import GAMES
from tests.support.mansion.odd_mansions import odd_mansion

pytestmark = pytest.mark.slow

ODD = ["six rooms", "five spaces", "no spells", "corridor", "two floors", "twelve floors", "tiny attic"]


def board_of(name):
    bundled = {"main": mansion, "gatehouse": lambda: load_mansion(MAPS / "gatehouse").board}
    return bundled[name]() if name in bundled else odd_mansion(name).board


def changed_ways(board):
    omens = [Omen(OmenKind.TURNED_STAIR, stair=stair) for stair in stairs_of(board)]
    return [
        board,
        unlocked(board),
        *(under_omen(board, omen) for omen in (*omens, Omen(OmenKind.SEALED_PASSAGES))),
    ]


@pytest.mark.parametrize("seed", range(max(1, GAMES // 50)))
@pytest.mark.parametrize("house", ["gatehouse", *ODD])
def test_a_random_game_is_sound_in_any_house(house, seed):
    check_game(RandomMidnight(seed + len(house), board_of(house)))


@pytest.mark.parametrize("house", ["main", "gatehouse", *ODD])
def test_whatever_the_omens_do_every_clue_is_in_reach_once_they_have_passed(house):
    board = board_of(house)
    for kind in OmenKind:
        table = SteeredMidnight(6, board=board)
        table.state.omens = [kind] * 3
        table.place(*islice(board.rooms, 2), *board.spaces[board.rooms[-1]].neighbours)
        for _ in range(5):
            table.state.lady_rests = 2
            table.strike()
            assert len(table.state.hidden) == len(table.state.mystery.clues)
            assert table.state.destinations(0)
        for seat, player in enumerate(table.state.players):
            assert set(table.state.hidden) <= set(table.state.ways.steps_from(player.at))
            assert set(table.state.destinations(seat)) == set(table.state.hidden)


@pytest.mark.parametrize("house", ["main", "gatehouse", "twelve floors"])
def test_a_guest_has_a_move_from_either_end_of_a_turned_stair(house):
    board = board_of(house)
    for stair in stairs_of(board):
        for start in stair:
            table = SteeredMidnight(board=board).under(Omen(OmenKind.TURNED_STAIR, stair=stair))
            assert table.roll(5, start=start).ends


@pytest.mark.parametrize("house", ["main", "gatehouse"])
def test_steps_from_and_steps_to_agree_whichever_ways_are_open(house):
    for board in changed_ways(board_of(house)):
        spaces = range(len(board.spaces))
        there = {(start, goal): steps for start in spaces for goal, steps in board.steps_from(start).items()}
        assert there == {
            (start, goal): steps for goal in spaces for start, steps in board.steps_to(goal).items()
        }


def test_steps_are_counted_the_way_that_one_walks():
    turned = under_omen(HOUSE, Omen(OmenKind.TURNED_STAIR, stair=(STAIR_FOOT, STAIR_HEAD)))
    assert (turned.steps_from(STAIR_FOOT)[STAIR_HEAD], turned.steps_to(STAIR_HEAD)[STAIR_FOOT]) == (23, 23)
    assert (turned.steps_from(STAIR_HEAD)[STAIR_FOOT], turned.steps_to(STAIR_FOOT)[STAIR_HEAD]) == (1, 1)
    assert (HOUSE.steps_from(PASSAGE_MOUTH)[DOORS[CRYPT]], HOUSE.steps_to(PASSAGE_MOUTH)[DOORS[CRYPT]]) == (
        2,
        8,
    )


def on_show(view):
    guests = [(one.at, one.candles, one.destinations) for one in view.players]
    clock = view.minutes, view.hour, view.coming, view.in_force, view.unlocked_until
    return (
        guests,
        clock,
        view.turn,
        view.hidden,
        view.stuck,
        view.lady,
        [one.has_gift for one in view.investigators],
    )


@pytest.mark.parametrize("seed", range(2 * GAMES))
def test_hindsight_comes_to_what_the_view_shows(seed):
    for step in play(RandomMidnight(seed)):
        view = MIDNIGHT.view(step.before)
        for event in step.events:
            view = hindsight.after(view, event)
        assert on_show(view) == on_show(MIDNIGHT.view(step.after)), step.events


def test_random_play_meets_every_omen_gift_event_and_ending():
    endings = {Reason.ACCUSED_RIGHTLY, Reason.ALL_ACCUSED_WRONGLY, Reason.MIDNIGHT}
    unmet = {*OmenKind, *Guest, *ev.MidnightEvent.__args__, *endings} - {ev.Twisted}
    steps = (step for seed in range(60) for step in play(RandomMidnight(seed)))
    while unmet and (step := next(steps, None)):
        unmet -= {*map(type, step.events), getattr(step.after.pending, "reason", None)}
        unmet -= {event.omen.kind for event in step.events if isinstance(event, ev.CameTrue)}
        if isinstance(step.action, UseGift):
            unmet -= {step.after.seats[step.action.seat].guest}
    assert not unmet

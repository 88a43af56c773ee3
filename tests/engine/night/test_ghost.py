from game.engine.night.actions import Stay
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.events import WentFree
from game.engine.spells import Spell
from tests.support.engine.houses import DOORS, LIBRARY, LITTLE_ROOM
from tests.support.engine.tables import MISTAKE, NightTable


def test_the_ghost_neither_searches_nor_asks():
    table = NightTable().make_ghost(0).step(DOORS[LIBRARY], LIBRARY)
    assert (table.pending, table.searched(0)) == (Rolling(1), [])
    table.idle(2).refuses(Stay(), "stands in a Destination")


def test_the_ghost_may_stop_short_on_a_guest_and_asks_nothing_that_turn():
    table = NightTable().make_ghost(0)
    table[2].at = 3
    table.roll(11, start=1).do(do.Move(3))
    assert (table.state.ghost, table.pending, table[0].safe) == (2, Rolling(1), True)


def test_the_ghost_picks_among_several():
    table = NightTable().make_ghost(0).roll(11, start=1).do(do.Move(0), do.Tag(2))
    assert (table.state.ghost, table.pending) == (2, Rolling(1))


def test_the_ghost_goes_free_after_three_turns():
    table = NightTable().make_ghost(0).idle(6)
    assert table.state.ghost == 0
    assert table.idle().state.ghost is None


def test_the_ghost_does_not_steal():
    assert NightTable().make_ghost(1).arrive().all_pass() == [0, 2]


def test_the_little_room_is_safe_from_the_ghost():
    table = NightTable().make_ghost(0)
    table[1].at = LITTLE_ROOM
    assert LITTLE_ROOM not in table.roll(1, start=DOORS[LITTLE_ROOM]).ends


def test_the_ghost_goes_free_when_the_last_other_guest_walks_into_the_little_room():
    table = NightTable().accuse(MISTAKE).make_ghost(2).step(DOORS[LITTLE_ROOM], LITTLE_ROOM)
    assert WentFree(2) in table.events


def test_a_ghost_freed_where_it_missed_still_has_its_free_search():
    table = NightTable().miss().end_turn().make_ghost(0).cast(Spell.GHOST).idle()
    assert table.do(Stay()).searched(0) == [LIBRARY]

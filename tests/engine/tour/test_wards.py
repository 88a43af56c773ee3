import pytest

from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.spells import Spell
from tests.support.engine.houses import CHAPEL, SPELL_SPACE, START, STUDY
from tests.support.engine.tables import PILE, TourTable

DRAWER, TARGET = 0, 1
AIMS = {4: do.Aim(TARGET), 5: do.Aim(TARGET), 6: do.Aim(TARGET, CHAPEL), 14: do.Aim(TARGET)}
WARDERS = dict.fromkeys((4, 5, 6), TARGET) | dict.fromkeys((10, 11, 12, 13, 14, 17), DRAWER)


def drawn(spell, *holders):
    table = TourTable()
    table[TARGET].at = STUDY
    for holder in holders:
        table[holder].kept.append(Spell.WARD)
    table.draw(Spell(spell))
    return table.do(AIMS[spell]) if spell in AIMS else table


def settled(table):
    return table.do(do.Proceed()) if isinstance(table.pending, now.Casting) else table


def fortunes(table):
    return [(player.at, player.pile, player.lost_turns) for player in table.state.players], table.state.ghost


@pytest.mark.parametrize("spell", range(1, 19))
@pytest.mark.parametrize("holder", [DRAWER, TARGET, 2])
def test_a_ward_is_offered_only_to_the_guest_whom_the_spell_harms(spell, holder):
    table = drawn(spell, holder)
    offered_to = table.pending.seat if isinstance(table.pending, now.Warding) else None
    assert offered_to == (holder if WARDERS.get(spell) == holder else None)


@pytest.mark.parametrize(("spell", "warder"), WARDERS.items())
def test_a_ward_cancels_the_spell_and_both_go_under_the_deck(spell, warder):
    table = drawn(spell, warder).do(do.Agree())
    assert fortunes(table) == ([(SPELL_SPACE, PILE, 0), (STUDY, PILE, 0), (START, PILE, 0)], None)
    assert set(table.state.spells[-2:]) == {spell, Spell.WARD}
    assert (table[warder].kept, table.pending) == ([], now.Rolling(1))


@pytest.mark.parametrize(("spell", "warder"), WARDERS.items())
def test_a_ward_held_back_is_kept_and_the_spell_takes_effect(spell, warder):
    table = drawn(spell, warder).do(do.Decline())
    assert fortunes(table) == fortunes(settled(drawn(spell)))
    assert table[warder].kept == [Spell.WARD]


def test_a_ward_is_offered_once_the_target_and_the_room_are_known():
    assert drawn(6, TARGET).pending == now.Warding(TARGET, Spell(6), TARGET, CHAPEL)
    assert drawn(14, DRAWER).pending == now.Warding(DRAWER, Spell(14), TARGET)


@pytest.mark.parametrize("spell", [14, 17])
def test_no_ward_is_offered_against_a_spell_that_will_do_nothing(spell):
    table = TourTable(2).give(0, Spell.WARD).put_in_little_room(1)
    assert table.draw(Spell(spell)).actions == (do.Proceed(),)

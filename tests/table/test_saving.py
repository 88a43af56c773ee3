from inspect import getsource

import msgspec
import pytest
from msgspec import inspect
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS, position_of
from game.storage.save_folder import SaveFolder
from game.storage.save_format import SaveLabel
from game.table.peeking import peek
from game.table.saved import check_saved, read_saved
from game.table.start import open_table
from tests.support.long_run import GAMES
from tests.support.table.random_games import PLAYERS, VARIANTS, Evening, bundled

LABEL = SaveLabel("", (), (), "")


@pytest.mark.slow
@pytest.mark.parametrize("number", range(max(1, GAMES // 50)))
@pytest.mark.parametrize(("game", "player"), [*PLAYERS.items(), *VARIANTS])
def test_a_game_reopened_before_every_action_plays_just_as_one_left_open(home, game, player, number):
    saves = SaveFolder(home, read_saved, pytest.fail)
    evening = Evening(game, number, player)
    autosaver, table = saves.new(), open_table(evening.start)
    for unbroken in Evening(game, number, player).saves():
        autosaver.keep(peek(table), LABEL)
        autosaver.close()
        [entry] = saves.entries()
        saved, autosaver = saves.open(entry)
        assert saved == unbroken
        table = open_table(saved)
        evening.play(table)
    autosaver.close()
    assert table.outcome


def test_a_dealer_made_from_anothers_memory_deals_what_that_one_would():
    def dealer(dealing):
        return Dealer(bundled().puzzlers, (*GENERATORS, *TOYS), dealing)

    unbroken, memory = dealer(Dealing(Chance(1))), Dealing(Chance(1))
    for _ in range(30):
        resumed = dealer(msgspec.json.decode(msgspec.json.encode(memory), type=Dealing))
        assert resumed.draw(Level.CHILD) == unbroken.draw(Level.CHILD)
        memory = resumed.dealing


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_every_puzzler_that_is_bundled_can_be_saved_in_play(level):
    made = [
        maker.make(level, Chance(seed))
        for maker in (*GENERATORS, *TOYS)
        if level in maker.levels
        for seed in range(max(2, GAMES // 20))
    ]
    saved = next(one for one in Evening("tour", 0).saves() if one.state.attempts)
    for card in (*made, *(card for card in bundled().puzzlers if card.level is level)):
        saved.state.attempts = replace(saved.state.attempts, puzzler=card, hints_offered=len(card.hints))
        assert read_saved(msgspec.json.encode(saved)) == saved


def test_each_maker_has_a_name_of_its_own():
    assert len({maker.name for maker in (*GENERATORS, *TOYS)}) == len(GENERATORS) + len(TOYS)


@pytest.mark.slow
@pytest.mark.parametrize("maker", TOYS, ids=lambda maker: maker.name)
def test_a_hands_on_puzzler_can_be_saved_after_any_moves(maker):
    saved, chance = next(one for one in Evening("tour", 0).saves() if one.state.attempts), Chance(1)
    for level in [*maker.levels] * max(1, GAMES // 100):
        card = maker.make(level, chance)
        saved.state.attempts = attempts = replace(
            saved.state.attempts, puzzler=card, hints_offered=0, moves=[]
        )
        while len(attempts.moves) < 25 and (targets := position_of(card.hands_on, attempts.moves).targets):
            attempts.moves.append(chance.pick(targets).move)
            check_saved(saved)


def stored_classes(kind):
    if isinstance(kind, inspect.StructType):
        yield kind
    parts = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ()), getattr(kind, "item_type", None)]
    for part in filter(None, [*parts, *(field.type for field in getattr(kind, "fields", ()))]):
        yield from stored_classes(part)


@pytest.mark.parametrize("game", PLAYERS)
def test_every_stored_tag_is_spelt_out_so_that_renaming_a_class_cannot_break_a_save(game):
    saved = inspect.type_info(type(Evening(game, 0).start))
    tags = {kind.cls: kind.tag for kind in stored_classes(saved) if kind.tag}
    assert len(tags) > 10
    assert [cls for cls, tag in tags.items() if f'tag="{tag}"' not in getsource(cls)] == []

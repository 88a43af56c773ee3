import gzip
import os
import tracemalloc

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.storage.disk import MOST_BYTES
from game.storage.save_folder import MOST_DAMAGED
from game.storage.save_format import SaveError, Trouble
from tests.support.saves import (
    Race,
    contents,
    label,
    play,
    refusal,
    save_in,
    saved,
    saves_in,
    sealed,
    turns_in,
)


def rezipped(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new))


def resealed(**changes):
    return lambda data: sealed(save_in(data) | changes)


DAMAGE = {
    "emptied": (Trouble.EMPTY, lambda _: b""),
    "zeroed": (Trouble.EMPTY, lambda data: bytes(len(data))),
    "halved": (Trouble.CUT_SHORT, lambda data: data[: len(data) // 2]),
    "a byte short": (Trouble.CUT_SHORT, lambda data: data[:-1]),
    "added to": (Trouble.ALTERED, lambda data: data + b"\n"),
    "unzipped": (Trouble.ALTERED, gzip.decompress),
    "game edited": (Trouble.ALTERED, rezipped(b'"turn":2', b'"turn":9')),
    "label edited": (Trouble.ALTERED, rezipped(b"Ben", b"Bob")),
    "format 0": (Trouble.ALTERED, rezipped(b'"format":2', b'"format":0')),
    "nested deeply": (Trouble.ALTERED, lambda _: gzip.compress(b'{"save":' + b"[" * 100_000)),
    "huge": (Trouble.TOO_LARGE, lambda data: data + bytes(MOST_BYTES)),
    "huge unpacked": (Trouble.TOO_LARGE, lambda _: gzip.compress(bytes(MOST_BYTES + 1))),
    "no label": (Trouble.SENSELESS, resealed(label=None)),
    "no time zone": (Trouble.SENSELESS, resealed(saved_at="2026-01-01T00:00:00")),
}


@pytest.mark.parametrize(("trouble", "damage"), DAMAGE.values(), ids=DAMAGE)
def test_damage_is_named_and_play_goes_on_from_the_last_good_one(home, trouble, damage):
    path, saves = saved(home, 1, 2), saves_in(home)
    path.write_bytes(damaged := damage(path.read_bytes()))
    before = contents(home)
    [entry] = saves.entries()
    error = refusal(saves.open, entry)
    assert (entry.trouble, entry.label) == (trouble, label(1))
    assert (error.trouble, str(error), error.has_last_good) == (trouble, trouble.sentence, True)
    assert contents(home) == before
    game, autosaver = saves.open(entry, last_good=True)
    play(autosaver, 5, 6)
    autosaver.close()
    assert (game, turns_in(home)) == (Race(1), [6])
    assert path.with_suffix(".damaged").read_bytes() == damaged


@pytest.mark.parametrize("game", [{"type": "Race", "turn": -1}, {"type": "Snap"}])
def test_a_game_that_makes_no_sense_is_refused_and_each_such_file_is_kept(home, game):
    path, saves = saved(home, 1, 2), saves_in(home)
    senseless = resealed(game=game)(path.read_bytes())
    for _ in range(2):
        path.write_bytes(senseless)
        error = refusal(saves.open, *saves.entries())
        assert (str(error), error.has_last_good) == (Trouble.SENSELESS.value, True)
        saves.open(*saves.entries(), last_good=True)[1].close()
    assert (turns_in(home), len(list(home.glob("*.damaged")))) == ([1], 2)


@pytest.mark.parametrize(("before", "removed"), [(MOST_DAMAGED - 1, 0), (MOST_DAMAGED, 1)])
def test_only_the_newest_damaged_files_are_kept_and_the_family_hears_of_one_that_goes(home, before, removed):
    path, told = saved(home, 1, 2), []
    path.write_bytes(b"The latest to be found, though the first to be written")
    older = [home / f"{number}.damaged" for number in range(before)]
    for age, file in enumerate([path, *older]):
        file.touch()
        os.utime(file, (10**9 + age, 10**9 + age))
    saves = saves_in(home, told.append)
    saves.open(*saves.entries(), last_good=True)[1].close()
    assert set(home.glob("*.damaged")) == {path.with_suffix(".damaged"), *older[removed:]}
    assert [str(older[0]) in warning for warning in told] == [True] * removed


@pytest.mark.parametrize("turns", [[1], [-1, 2]])
def test_a_last_good_one_that_is_missing_or_bad_is_not_offered(home, turns):
    saved(home, *turns).write_bytes(b"")
    saves, before = saves_in(home), contents(home)
    error = refusal(saves.open, *saves.entries(), True)
    assert (error.trouble, error.has_last_good, contents(home)) == (Trouble.EMPTY, False, before)


def test_a_folder_in_place_of_a_save_is_unreadable_and_is_not_deleted(home):
    (home / "odd.save").mkdir(parents=True)
    [entry] = (saves := saves_in(home)).entries()
    assert (entry.label, entry.trouble) == (None, Trouble.UNREADABLE)
    assert refusal(saves.open, entry).trouble is Trouble.UNREADABLE
    assert refusal(saves.delete, entry).trouble is Trouble.UNDELETABLE


def test_playing_on_from_before_a_newer_versions_save_leaves_its_files_alone(home):
    saved(home, 1, 2).write_bytes(gzip.compress(b'{"format": 4, "all": "different"}'))
    saves, before = saves_in(home), contents(home)
    [entry] = saves.entries()
    assert entry.trouble is refusal(saves.open, entry).trouble is Trouble.NEWER
    game, autosaver = saves.open(entry, last_good=True)
    assert (game, play(autosaver, 5, 6), len(saves.entries())) == (Race(1), True, 2)
    autosaver.retire()
    assert contents(home) == before


def test_a_bomb_is_refused_in_bounded_memory(home):
    saved(home, 1).write_bytes(gzip.compress(bytes(16 * MOST_BYTES), 1))
    tracemalloc.start()
    [entry] = saves_in(home).entries()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (entry.trouble, peak < 4 * MOST_BYTES) == (Trouble.TOO_LARGE, True)


@pytest.fixture
def opened_as(home):
    """A good save's bytes, and what a file opens as in its place: a game or None."""
    path, saves = saved(home, 2), saves_in(home)

    def attempt(data):
        path.write_bytes(data)
        [entry] = saves.entries()
        try:
            game, autosaver = saves.open(entry)
        except SaveError:
            return None
        autosaver.close()
        assert entry.trouble is None
        return game

    return path.read_bytes(), attempt


many = settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
WORDS = st.text("aë0-\0\ud800", max_size=4) | st.sampled_from(["type", "turn", "Hunt", "kato"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@many
@given(st.booleans(), st.integers(0, 400), st.integers(0, 9), st.binary(max_size=9))
def test_spliced_bytes_give_the_same_game_or_a_refusal(opened_as, inside, where, cut, added):
    good, attempt = opened_as
    data = gzip.decompress(good) if inside else good
    where %= len(data)
    data = data[:where] + added + data[where + cut :]
    assert attempt(gzip.compress(data) if inside else data) in (Race(2), None)


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@many
@given(st.data(), st.just(...) | JSON)
def test_any_json_with_a_right_digest_gives_a_checked_game_or_a_refusal(opened_as, data, other):
    good, attempt = opened_as
    spots = list(places(save := save_in(good)))
    node, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    if other is ...:
        del node[key]
    else:
        node[key] = other
    assert getattr(attempt(sealed(save)), "turn", 0) >= 0

"""Kills and failures at each system call, and disks that are full or read-only."""

import errno
import os
import shutil
from contextlib import contextmanager
from itertools import count

import pytest

from game.storage import disk
from game.storage.json_store import JsonStore
from game.storage.profiles import SeenPuzzlers
from game.storage.settings import Settings
from game.storage.warner import Warner
from tests.support.saves import Race, label, play, saved, saves_in, turns_in

CALLS = ("mkdir", "open", "write", "fsync", "replace", "unlink")


@contextmanager
def before_each_call(hook, calls=CALLS):
    def watched(name, call):
        def wrapper(*arguments, **options):
            hook(name)
            return call(*arguments, **options)

        return wrapper

    with pytest.MonkeyPatch.context() as patch:
        for name in calls:
            patch.setattr(os, name, watched(name, getattr(os, name)))
        yield


def failing(number, *calls):
    def fail(_):
        raise OSError(number, os.strerror(number))

    return before_each_call(fail, calls)


def test_a_kill_between_any_two_calls_loses_at_most_one_action_and_leaves_no_litter(home, tmp_path):
    home.mkdir()
    autosaver, remains = saves_in(home).new(), []

    def photograph(_):
        files = {file.name: b"" if file.suffix == ".lock" else file.read_bytes() for file in home.iterdir()}
        remains.append((allowed, files))

    with before_each_call(photograph, (*CALLS, "close")):
        for turn in (1, 2, 3):
            allowed = [[turn - 1] if turn > 1 else [], [turn]]
            play(autosaver, turn)
        allowed = [[3], []]
        autosaver.retire()
    assert len(remains) > 20
    for number, (allowed, files) in enumerate(remains):
        (folder := tmp_path / str(number)).mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
        assert turns_in(folder) in allowed
        assert {file.suffix for file in folder.iterdir()} <= {".save", ".last-good"}


def test_a_draft_is_flushed_before_it_replaces_anything_and_the_folder_after(home):
    play(autosaver := saves_in(home).new(), 1)
    with before_each_call((calls := []).append, ("write", "fsync", "replace")):
        play(autosaver, 2)
    assert calls == ["write", "fsync", "replace", "replace", *["fsync"] * (os.name != "nt")]


@pytest.mark.parametrize("for_good", [False, True], ids=["once", "from then on"])
def test_a_failure_of_each_call_in_turn_harms_nothing(tmp_path, for_good):
    for doomed in count():
        saved(folder := tmp_path / str(doomed), 1, 2)
        saves, calls = saves_in(folder, (warnings := []).append), count()
        [entry] = saves.entries()

        def fail(_, doomed=doomed, calls=calls):
            if (number := next(calls)) == doomed or (for_good and number > doomed):
                raise OSError(errno.EIO, "Input/output error")

        with before_each_call(fail):
            _, autosaver = saves.open(entry)
            safe = play(autosaver, 3)
            autosaver.close()
        assert turns_in(folder) in ([[3]] if safe else [[2], [3]])
        assert (safe, len(warnings)) in ([(True, 0), (False, 1)] if for_good else [(True, 0), (True, 1)])
        if next(calls) <= doomed:
            break
    # Windows flushes no folder.
    assert doomed > (6 if os.name == "nt" else 8)


def test_a_full_disk_warns_once_and_saving_resumes(home):
    resource = pytest.importorskip("resource")
    play(autosaver := saves_in(home, (warnings := []).append).new(), 1)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, limits[1]))
    try:
        safe = play(autosaver, 2, 3)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (safe, len(warnings), list(home.glob("*.part"))) == (False, 1, [])
    assert saves_in(home).entries()[0].label == label(1)
    autosaver.close()
    assert turns_in(home) == [3]


def test_an_unwritable_home_gives_one_warning_in_all_and_saving_resumes(home):
    home.write_text("A file where the folder should be")
    warn = Warner((warnings := []).append)
    saves = saves_in(home / "saves", warn)
    JsonStore(home / "settings.json", Settings, warn).keep(Settings(muted=True))
    JsonStore(home / "seen.json", SeenPuzzlers, warn).keep(SeenPuzzlers(keys=("a",)))
    autosaver = saves.new()
    assert (saves.entries(), play(autosaver, 1), play(saves.new(), 1), len(warnings)) == ([], False, False, 1)
    home.unlink()
    play(autosaver, 2)
    autosaver.close()
    assert turns_in(home / "saves") == [2]


@pytest.mark.skipif(os.name == "nt", reason="the lock is not opened with os.open, so it cannot be failed")
@pytest.mark.parametrize(("meanwhile", "turns"), [([], [5]), ([2, 3], [3, 5])])
def test_a_game_opened_while_read_only_never_overwrites_another_copys_play(home, meanwhile, turns):
    saved(home, 1)
    saves = saves_in(home)
    with failing(errno.EROFS, "open"):
        _, autosaver = saves.open(*saves.entries())
    _, other = saves.open(*saves.entries())
    play(other, *meanwhile)
    other.close()
    play(autosaver, 5)
    autosaver.close()
    assert sorted(turns_in(home)) == turns


def test_a_damaged_file_that_cannot_be_set_aside_is_not_overwritten(home):
    (path := saved(home, 1, 2)).write_text("Precious")
    saves = saves_in(home)
    with failing(errno.EROFS, "replace"):
        _, autosaver = saves.open(*saves.entries(), last_good=True)
    assert (play(autosaver, 5, 6), path.read_text()) == (True, "Precious")


def test_a_game_can_be_deleted_when_there_is_no_room_for_a_lock(home):
    saved(home, 1, 2)
    with failing(errno.ENOSPC, "open"):
        saves_in(home).delete(*saves_in(home).entries())
    assert list(home.iterdir()) == []


def test_a_game_that_cannot_be_retired_brings_a_warning(home):
    play(autosaver := saves_in(home, (warnings := []).append).new(), 1)
    with failing(errno.EROFS, "unlink"):
        autosaver.retire()
    assert (len(warnings), turns_in(home)) == (1, [1])


def test_a_share_without_locks_or_flushing_still_saves(home, monkeypatch):
    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", no_locks)
    with failing(errno.EINVAL, "fsync"):
        saved(home, 1)
    assert turns_in(home) == [1]


@pytest.mark.skipif(os.name == "nt", reason="the open lock file keeps the folder")
def test_a_folder_removed_in_mid_game_is_made_again(home):
    play(autosaver := saves_in(home).new(), 1)
    shutil.rmtree(home)
    play(autosaver, 2)
    autosaver.close()
    assert turns_in(home) == [2]


def test_a_virus_scanner_is_outwaited(home, monkeypatch):
    monkeypatch.setattr(disk, "RETRIES", 3)
    calls = count()

    def glance(_):
        if next(calls) < 3:
            raise PermissionError(errno.EACCES, "In use by another process")

    with before_each_call(glance, ["replace"]):
        saved(home, 1)
    assert turns_in(home) == [1]


def test_a_game_too_large_to_open_does_not_replace_one_that_opens(home):
    play(autosaver := saves_in(home, (warnings := []).append).new(), 1)
    autosaver.keep(Race(2, [10**15] * (disk.MOST_BYTES // 16)), label(2))
    autosaver.close()
    assert (len(warnings), turns_in(home)) == (1, [1])

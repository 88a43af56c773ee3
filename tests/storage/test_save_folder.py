import shutil
import threading
from datetime import UTC, datetime

import pytest

from game.storage import disk, save_format
from game.storage.save_format import Trouble
from tests.support.saves import Hunt, Race, label, play, refusal, saved, saves_in, sealed, turns_in

FORMAT_1 = {
    "saved_at": "2026-01-02T03:04:05Z",
    "label": {"game": "tour", "players": ["Zoë", "Ben"], "guests": ["wren", "kato"], "progress": "Turn 7"},
    "game": {"type": "Race", "turn": 7},
}


def test_nothing_is_created_until_something_is_kept(home):
    saves = saves_in(home)
    saves.new().close()
    assert (saves.entries(), home.exists()) == ([], False)


def test_a_game_comes_back_from_a_folder_with_any_name(home):
    saves = saves_in(home / "Zoë’s 屋敷 [1]")
    before, autosaver = datetime.now(UTC), saves.new()
    autosaver.keep(Hunt("flatiron"), label(1))
    autosaver.close()
    [entry] = saves.entries()
    assert (entry.id, entry.label) == (autosaver.id, label(1))
    assert before <= entry.saved_at <= datetime.now(UTC)
    assert saves.open(entry)[0] == Hunt("flatiron")


def test_games_are_listed_newest_first_and_playing_on_makes_no_second_one(home):
    home.mkdir()
    for turn in (2, 3, 1):
        game = {"game": {"type": "Race", "turn": turn}, "saved_at": f"200{turn}-01-01T00:00:00Z"}
        game["label"] = FORMAT_1["label"] | {"progress": f"Turn {turn}"}
        (home / f"{turn % 3}.save").write_bytes(sealed(game))
    saves = saves_in(home)
    _, autosaver = saves.open(saves.entries()[-1])
    play(autosaver, 9)
    autosaver.close()
    assert turns_in(home) == [9, 3, 2]


def test_an_older_format_is_migrated(home, monkeypatch):
    home.mkdir()
    (home / "old.save").write_bytes(sealed(FORMAT_1))
    monkeypatch.setitem(save_format.MIGRATIONS, 1, lambda old: old | {"game": old["game"] | {"moves": [4]}})
    saves = saves_in(home)
    assert saves.open(*saves.entries())[0] == Race(7, [4])


@pytest.mark.parametrize("moment", ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00"])
def test_any_time_of_saving_can_be_shown(home, moment):
    home.mkdir()
    (home / "odd.save").write_bytes(sealed(FORMAT_1 | {"saved_at": moment}))
    assert 1970 <= saves_in(home).entries()[0].saved_at.astimezone().year <= 3000


def test_a_copied_save_is_a_game_and_other_files_are_not(home):
    shutil.copy(saved(home, 1), home / "Gran’s game - Copy.save")
    for stray in ("notes.txt", "._twin.save"):
        (home / stray).write_text("Not a game")
    assert turns_in(home) == [1, 1]


def test_keep_encodes_at_once_and_writes_one_at_a_time_on_another_thread(home, monkeypatch):
    go, steps = threading.Event(), []

    def write(path, data, write=disk._write):
        steps.append("begin" if go.wait(10) else "held up the caller")
        write(path, data)
        steps.append("end")

    monkeypatch.setattr(disk, "_write", write)
    autosaver, game = saves_in(home).new(), Race(1)
    autosaver.keep(game, label(1))
    go.set()
    game.turn = 2
    autosaver.keep(game, label(2))
    game.turn = 3
    assert steps[:2] == ["begin", "end"]
    autosaver.close()
    assert turns_in(home) == [2]


def test_a_new_game_never_takes_a_name_in_use(home, monkeypatch):
    names = iter(["closed", "open", "closed", "open", "free"])
    monkeypatch.setattr("game.storage.autosaver.fresh_id", lambda: next(names))
    saved(home, 1)
    play(still_open := saves_in(home).new(), 2)
    assert saved(home, 3).stem == "free"
    still_open.close()
    assert sorted(turns_in(home)) == [1, 2, 3]


def test_a_finished_game_leaves_nothing_and_is_not_brought_back(home):
    autosaver = saves_in(home).new()
    play(autosaver, 1, 2)
    autosaver.keep(Race(3), label(3))
    autosaver.retire()
    assert not play(autosaver, 4)
    autosaver.close()
    assert list(home.iterdir()) == []


def test_a_closed_autosaver_does_not_disturb_whoever_has_the_game_now(home):
    saves = saves_in(home)
    play(old := saves.new(), 1)
    old.close()
    _, autosaver = saves.open(*saves.entries())
    old.retire()
    assert saves.entries()[0].open_elsewhere
    autosaver.close()
    assert turns_in(home) == [1]


def test_deleting_removes_one_game_whole(home):
    spared, doomed = saved(home, 1), saved(home, 2, 3)
    saves = saves_in(home)
    [entry] = [entry for entry in saves.entries() if entry.id == doomed.stem]
    saves.delete(entry)
    assert refusal(saves.open, entry).trouble is Trouble.GONE
    assert list(home.iterdir()) == [spared]

"""A pack is read only when it is on and has changed, and what was read is kept between launches."""

import os
from pathlib import Path

import pytest

from game.content import packs as module
from game.content.packs import Packs
from game.puzzlers.progress import BATCH
from game.puzzlers.sheets import read_pack
from game.puzzlers.sheets.columns import ColumnRole, Confirmed
from game.puzzlers.sheets.confirmations import columns_file, encoded
from game.storage.warner import Warner
from tests.support.bypass import in_pseudo
from tests.support.own_files import CAT, PACK, write
from tests.support.photographs import photograph

PICTURED = "Question,Answer,Card photograph\nWho?,Gran,1.jpg\n"
SWAPPED = {"\tquestion\tanswer\thint\tlevel": Confirmed((ColumnRole.ANSWER, ColumnRole.QUESTION))}


@pytest.fixture
def readings(monkeypatch):
    """The name of each file that has been read in earnest."""
    names = []
    monkeypatch.setattr(
        module, "read_pack", lambda file, *more: names.append(file.name) or read_pack(file, *more)
    )
    return names


@pytest.fixture
def launch(tmp_path):
    return lambda: Packs(tmp_path / "packs", tmp_path / "cache", Warner(pytest.fail))


@pytest.fixture
def cat(tmp_path):
    return write(tmp_path / "packs" / "Cat.csv", CAT)


def answers(packs, off=()):
    packs.refresh()
    return [card.answers[0] for card in packs.puzzlers(off)]


def test_one_that_is_off_is_listed_and_not_read(launch, cat, readings):
    packs = launch()
    assert (answers(packs, ["Cat.csv"]), [own.name for own in packs.all], readings) == ([], ["Cat.csv"], [])
    assert len(answers(packs)) == 3


@pytest.mark.parametrize("text", [CAT, "question,answer\nWho?,\n", "eggs\nmilk\n", PICTURED])
def test_it_is_read_once_however_bad_it_is(launch, cat, readings, text):
    write(cat, text)
    first, second = launch(), launch()
    for packs in (first, first, second, second):
        answers(packs)
    assert readings == ["Cat.csv"]
    assert first.all[0].reading.pack == second.all[0].reading.pack


def test_all_of_a_long_reading_is_kept(launch, cat, readings):
    rows = "".join(f"What is {n}?,{n if n % 3 else ''},Ours\n" for n in range(2 * BATCH))
    write(cat, "Question,Answer,Feedback\n" + rows)
    for packs in (launch(), launch()):
        answers(packs)
    assert vars(packs.all[0].reading.pack) == vars(read_pack(cat)) | {"name": "Cat.csv"}
    assert len(readings) == 1


def test_an_edit_between_launches_is_seen_though_the_size_and_date_are_the_same(launch, cat):
    answers(launch())
    before = cat.stat()
    write(cat, CAT.replace("Biscuit", "Crumpet"))
    os.utime(cat, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert answers(launch())[0] == "Crumpet"


@pytest.mark.parametrize("relaunch", [False, True])
def test_what_is_said_of_its_columns_has_it_read_again(launch, cat, relaunch):
    answers(packs := launch())
    columns_file(cat).write_bytes(encoded(SWAPPED))
    assert answers(launch() if relaunch else packs)[0] == "What is the name of our cat?"


@pytest.mark.parametrize("relaunch", [False, True])
@pytest.mark.parametrize(("name", "text"), [("Us.csv", PICTURED), ("Us.toml", PACK + 'photograph = "1.jpg"')])
def test_so_does_a_photograph_that_comes_or_goes(launch, tmp_path, name, text, relaunch):
    write(tmp_path / "packs" / name, text)
    counts = [len(answers(packs := launch()))]
    for change in (photograph, Path.unlink):
        change(tmp_path / "packs" / "1.jpg")
        counts.append(len(answers(launch() if relaunch else packs)))
    assert counts == [0, 1, 0]


def test_a_damaged_cache_never_changes_a_card(launch, cat, tmp_path):
    expected = launch().puzzlers(())
    [kept] = (tmp_path / "cache").iterdir()
    sound = kept.read_bytes()
    for at in range(0, len(sound), 23):
        for damaged in (sound[:at], sound[:at] + bytes([sound[at] ^ 4]) + sound[at + 1 :]):
            kept.write_bytes(damaged)
            assert launch().puzzlers(()) == expected


def test_another_language_or_version_reads_it_afresh(launch, cat, readings, monkeypatch):
    usual = launch().puzzlers(())[0].title
    with in_pseudo():
        assert launch().puzzlers(())[0].title != usual
    launch().puzzlers(())
    monkeypatch.setattr("game.content.pack_cache._reader", lambda: "9.0")
    launch().puzzlers(())
    assert len(readings) == 4


def test_with_no_room_for_a_cache_it_is_read_all_the_same(launch, cat, tmp_path):
    write(tmp_path / "cache", "in the way")
    assert len(answers(launch())) == 3


def test_nothing_is_kept_of_a_pack_that_has_gone(launch, cat, tmp_path):
    answers(launch())
    cat.unlink()
    answers(launch())
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_locked_file_is_tried_again(launch, cat, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "In use")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert answers(packs := launch()) == []
    assert "In use" in packs.all[0].reading.pack.mistakes[0]
    assert len(answers(packs)) == 3


@pytest.mark.parametrize(("text", "cause"), [('{"format": 1', "damaged"), ('{"format": 2}', "newer version")])
def test_with_its_columns_file_unreadable_nothing_is_guessed(launch, cat, text, cause):
    write(columns_file(cat), text)
    assert answers(packs := launch()) == []
    assert cause in packs.all[0].reading.pack.mistakes[0]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_progress_runs_from_start_to_end(tmp_path, suffix):
    module.write_template(file := tmp_path / f"ours{suffix}")
    read_pack(file, None, (shares := []).append)
    assert shares == sorted(shares)
    assert shares[0] < 0.3 < 0.6 < shares[-1] <= 1

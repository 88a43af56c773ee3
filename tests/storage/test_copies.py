import os

import pytest

from game.storage.copies import Copies, digest_of, read_bundle
from game.storage.warner import Warner

HOUSE = {"ground.tmx": b"rooms", "pictures/cät.png": b"purr"}


@pytest.fixture
def told():
    return []


@pytest.fixture
def copies(tmp_path, told):
    return Copies(tmp_path / "copies", Warner(told.append))


def age(folder):
    os.utime(folder, (0, 0))
    return folder


def test_the_same_contents_are_kept_once_and_other_contents_apart(copies, tmp_path):
    first, again = copies.keep(HOUSE), copies.keep(dict(reversed(HOUSE.items())))
    edited, renamed = copies.keep(HOUSE | {"ground.tmx": b"more"}), copies.keep({"upper.tmx": b"rooms"})
    assert first == again
    assert {folder.name for folder in (tmp_path / "copies").iterdir()} == {first, edited, renamed}
    assert read_bundle(copies.find(first)) == HOUSE


def test_the_digest_is_the_one_that_saves_hold():
    assert digest_of(HOUSE) == "ff9b42eb755b32d6c29ad49537b6d542"


def test_an_altered_copy_is_not_found_until_it_is_kept_again(copies):
    folder = copies.find(digest := copies.keep(HOUSE))
    (folder / "ground.tmx").write_bytes(b"")
    assert copies.find(digest) is None
    assert read_bundle(copies.find(copies.keep(HOUSE))) == HOUSE


def test_looking_at_a_copy_in_a_file_manager_does_not_spoil_it(copies):
    folder = copies.find(digest := copies.keep(HOUSE))
    for litter in (".DS_Store", "Thumbs.db", "._ground.tmx"):
        (folder / litter).write_bytes(b"x")
    assert copies.find(digest) == folder


@pytest.mark.parametrize("digest", ["", "..", "../copies", "0" * 32])
def test_what_is_no_copys_digest_finds_nothing(copies, digest):
    copies.keep(HOUSE)
    assert copies.find(digest) is None


def test_with_nowhere_to_write_there_is_one_warning(copies, tmp_path, told):
    (tmp_path / "copies").write_text("in the way")
    assert [copies.find(copies.keep(HOUSE)) for _ in range(2)] == [None, None]
    assert len(told) == 1


def test_only_copies_that_are_idle_and_unused_are_swept_away(copies, tmp_path):
    used, unused, fresh = (copies.find(copies.keep({"a": bytes([n])})) for n in range(3))
    (stranger := tmp_path / "copies" / "holiday photos").mkdir()
    for folder in (used, unused, stranger):
        age(folder)
    copies.sweep(lambda: None)
    assert unused.exists()
    copies.sweep(lambda: {used.name})
    assert set((tmp_path / "copies").iterdir()) == {used, fresh, stranger}

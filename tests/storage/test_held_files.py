"""Files and folders that a virus scanner holds on Windows. Time passes only as the game sleeps."""

import errno
import os
import runpy
import sys
import threading
import time
from unittest.mock import Mock

import pygame
import pytest

from game.commands import play
from game.content.user import UserContent
from game.storage import disk
from game.storage.copies import Copies, read_bundle, write_bundle
from game.storage.warner import Warner
from tests.support.own_files import write
from tools.package import places

BUNDLE = {"ground.tmx": b"<map/>", "art/rug.png": b"rug"}


class Scanner:
    def __init__(self, monkeypatch):
        self.waited = 0.0
        self._patch = monkeypatch

    def sleep(self, seconds):
        self.waited += seconds

    def hold(self, call, seconds, code=errno.EACCES):
        usual, until = getattr(os, call), self.waited + seconds

        def refusing(*words, **more):
            if self.waited < until:
                raise OSError(code, "In use by another process")
            return usual(*words, **more)

        self._patch.setattr(os, call, refusing)


@pytest.fixture
def scanner(monkeypatch):
    with monkeypatch.context() as on_windows:
        on_windows.setattr(sys, "platform", "win32")
        retries = runpy.run_path(disk.__file__)["RETRIES"]
    monkeypatch.setattr(disk, "RETRIES", retries)
    monkeypatch.setattr(time, "sleep", (scanner := Scanner(monkeypatch)).sleep)
    return scanner


def test_a_new_folder_that_is_held_for_ten_seconds_arrives_whole(scanner, home):
    scanner.hold("replace", 10)
    write_bundle(home / "Ours", BUNDLE)
    assert (read_bundle(home / "Ours"), list(home.iterdir())) == (BUNDLE, [home / "Ours"])
    assert scanner.waited < 10.2


def test_a_mansion_that_is_held_is_still_put_aside(scanner, home):
    write_bundle(ours := home / "mansions/Ours", BUNDLE)
    scanner.hold("replace", 10)
    assert read_bundle(UserContent(home, Warner(print), Mock(), Mock()).put_aside(ours)) == BUNDLE


def test_an_altered_copy_that_is_held_is_still_replaced(scanner, home):
    copies = Copies(home, Warner(pytest.fail))
    write(home / copies.keep(BUNDLE) / "ground.tmx", "altered")
    scanner.hold("unlink", 3)
    assert read_bundle(copies.find(copies.keep(BUNDLE))) == BUNDLE


@pytest.mark.parametrize(("call", "code"), [("unlink", errno.EACCES), ("rmdir", errno.ENOTEMPTY)])
def test_the_last_build_is_removed_though_it_is_held(scanner, tmp_path, call, code):
    write_bundle(folder := tmp_path / "dist", BUNDLE)
    archive = write(tmp_path / "game.zip", "")
    scanner.hold(call, 3, code)
    places.remove(archive, folder)
    assert not list(tmp_path.iterdir())


def test_a_file_that_is_never_let_go_holds_the_game_up_once_and_is_waited_for_again_when_it_yields(
    scanner, tmp_path
):
    file = tmp_path / "settings.json"
    scanner.hold("replace", 60)
    for _ in range(5):
        with pytest.raises(PermissionError):
            disk.write_durably(file, b"first")
    assert 3 < scanner.waited < 5
    scanner.sleep(60)
    disk.write_durably(file, b"second")
    scanner.hold("replace", 3)
    disk.write_durably(file, b"third")
    assert file.read_bytes() == b"third"


def test_a_full_disk_is_not_waited_for(scanner, home):
    scanner.hold("replace", 1, errno.ENOSPC)
    with pytest.raises(OSError, match="In use"):
        write_bundle(home / "Ours", BUNDLE)
    assert (scanner.waited, list(home.iterdir())) == (0, [])


def test_the_window_is_kept_alive_in_a_wait_but_never_from_another_thread(scanner, home, monkeypatch):
    monkeypatch.setattr(disk, "pause", disk.pause)
    monkeypatch.setattr(play, "launch", Mock())
    monkeypatch.setattr(pygame, "mouse", mouse := Mock())
    monkeypatch.setattr(pygame.event, "pump", pump := Mock())
    play.run(None)
    scanner.hold("replace", 2)
    (worker := threading.Thread(target=write_bundle, args=(home / "Theirs", BUNDLE))).start()
    worker.join()
    assert (pump.called, read_bundle(home / "Theirs")) == (False, BUNDLE)
    scanner.hold("replace", 2)
    write_bundle(home / "Ours", BUNDLE)
    assert pump.call_count >= 20
    pointers = [call.args[0] for call in mouse.set_cursor.call_args_list]
    assert pointers[-2:] == [pygame.SYSTEM_CURSOR_WAIT, mouse.get_cursor()]

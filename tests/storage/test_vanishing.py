"""Files that are deleted or altered while their game is open."""

import shutil
import sys

import pytest

from game.storage.save_format import Trouble
from tests.support.saves import play, refusal, saved, saves_in, turns_in

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete a held lock")


def delete(pattern):
    return lambda folder: [path.unlink() for path in folder.glob(pattern)]


def empty(folder):
    next(folder.glob("*.save")).write_bytes(b"")


@pytest.mark.parametrize("harm", [shutil.rmtree, delete("*"), delete("*.save"), empty])
@pytest.mark.parametrize("resumed", [False, True])
def test_closing_writes_the_game_again(home, harm, resumed):
    if resumed:
        saved(home, 1, 2)
        _, autosaver = saves_in(home).open(saves_in(home).entries()[0])
    else:
        play(autosaver := saves_in(home).new(), 1, 2)
    harm(home)
    autosaver.close()
    assert turns_in(home) == [2]


def test_a_game_that_is_gone_and_cannot_be_written_again_is_not_called_safe(home):
    warnings = []
    play(autosaver := saves_in(home, warnings.append).new(), 1)
    shutil.rmtree(home)
    home.write_text("A file is in the folder's way.")
    assert not autosaver.wait()
    assert "cannot be saved" in warnings[0]
    autosaver.close()


@pytest.mark.parametrize("harm", [shutil.rmtree, delete("*.lock")])
def test_the_next_action_brings_back_the_lock(home, harm):
    play(autosaver := saves_in(home).new(), 1)
    harm(home)
    play(autosaver, 2)
    [entry] = saves_in(home).entries()
    assert refusal(saves_in(home).open, entry).trouble is Trouble.OPEN_ELSEWHERE
    autosaver.close()


@pytest.mark.parametrize("still_open", [False, True])
def test_if_another_copy_got_in_meanwhile_both_games_are_kept(home, still_open):
    play(first := saves_in(home).new(), 1)
    delete("*.lock")(home)
    _, second = saves_in(home).open(saves_in(home).entries()[0])
    play(second, 20)
    if not still_open:
        second.close()
    play(first, 2)
    first.close()
    assert sum(entry.open_elsewhere for entry in saves_in(home).entries()) == still_open
    second.close()
    assert sorted(turns_in(home)) == [2, 20]

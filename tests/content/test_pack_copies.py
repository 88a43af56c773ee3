"""A game's copy of the packs keeps their photographs."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.content.pack_copies import PackCopies
from game.engine.puzzler import Level, Puzzler
from game.storage.copies import Copies
from game.storage.warner import Warner
from tests.support.photographs import photograph


def card(name):
    return Puzzler("Ours", "home-made", Level.FAMILY, "Who is this?", ("Gran",), photograph=name)


@pytest.fixture
def original(tmp_path):
    return photograph(tmp_path / "packs" / "album" / "Gran.JPG")


@pytest.fixture
def cards():
    return [card("album/Gran.JPG")]


@pytest.fixture
def copies(tmp_path, original, cards):
    packs = SimpleNamespace(
        folder=tmp_path / "packs", refresh=lambda: None, puzzlers=lambda off, on_progress: tuple(cards)
    )
    return PackCopies(packs, Copies(tmp_path / "copies", Warner(pytest.fail)))


def begin(copies):
    own = copies.for_a_new_game(50, ())
    copies.copying.join()
    return own


def kept(copies, own):
    copy = copies.of_a_save(own, ())
    return copy.photograph(copy.puzzlers[0].photograph)


@pytest.mark.parametrize("links", [True, False])
@pytest.mark.parametrize("change", [Path.unlink, lambda file: photograph(file, (30, 90))])
def test_a_photograph_outlasts_its_original(copies, original, change, links, monkeypatch):
    if not links:
        monkeypatch.setattr(Path, "hardlink_to", lambda *_: Path("no such file").stat())
    before, own = original.read_bytes(), begin(copies)
    change(original)
    assert kept(copies, own).read_bytes() == before


def test_a_photograph_is_there_before_any_is_copied(copies, original, monkeypatch):
    monkeypatch.setattr(shutil, "copyfile", lambda *_: Path("no such file").stat())
    own = begin(copies)
    assert kept(copies, own).samefile(original)
    photograph(original, (30, 90))
    assert kept(copies, own) is None


def test_copies_share_a_photograph(copies, cards):
    first = begin(copies)
    cards.append(card(""))
    second = begin(copies)
    assert first.copy != second.copy
    assert kept(copies, first).samefile(kept(copies, second))


def test_a_card_whose_photograph_is_missing_or_outside_is_left_out(copies, cards, tmp_path):
    photograph(tmp_path / "private.png")
    cards += [card("gone.png"), card("../private.png")]
    assert len(copies.of_a_save(begin(copies), ()).puzzlers) == 1


def test_a_card_whose_photograph_is_no_picture_cannot_be_shown(copies, original):
    original.write_text("A letter")
    copy = copies.of_a_save(begin(copies), ())
    assert not copy.can_show(copy.puzzlers[0])
    assert copy.can_show(card(""))


def test_no_name_or_link_leads_out_of_a_copy(copies, original):
    own = begin(copies)
    copy, file = copies.of_a_save(own, ()), kept(copies, own)
    for name in (str(original), "../../../packs/album/Gran.JPG", "../puzzlers.json", "\0"):
        assert copy.photograph(name) is None
    file.unlink()
    try:
        file.symlink_to(original)
    except OSError:
        pytest.skip("This system has no symbolic links.")
    assert kept(copies, own) is None


def test_a_lost_copy_is_made_again_with_its_photographs(copies, original, tmp_path):
    own = begin(copies)
    shutil.rmtree(tmp_path / "copies")
    assert kept(copies, own).read_bytes() == original.read_bytes()
    copies.copying.join()

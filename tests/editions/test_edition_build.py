import shutil
from pathlib import Path

import pytest

from game.commands import check, edition_check
from game.edition import OURS, RECORD, in_edition, read_record
from game.puzzlers.edition_packs import edition_cards, edition_photograph
from game.puzzlers.toml_packs import load_packs
from tests.support.editions import EXAMPLE, write_edition
from tools.package import contents
from tools.package.edition import check_content, choose, gather
from tools.package.errors import PackagingError

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _ours_again_afterwards():
    with in_edition(OURS):
        yield


def bundled(scratch):
    places = {Path(folder, Path(file).name).as_posix(): Path(file) for file, folder in contents.data(scratch)}
    return {place.removeprefix("game/_data/"): file for place, file in places.items()}


def test_a_build_has_the_examples_things_and_lacks_what_it_leaves_out(tmp_path):
    choose(EXAMPLE)
    files = bundled(tmp_path / "scratch")
    assert {
        RECORD,
        "edition/logo.png",
        "edition/packs/1/bird.jpg",
        "assets/puzzlers/riddle-child.toml",
    } <= set(files)
    gone = (
        "voice/",
        "locale/es",
        "puzzlers/es",
        "puzzlers/cryptic",
        "pictures/chronicle",
        "pictures/title/logo",
    )
    assert not [place for place in files if place.removeprefix("assets/").startswith(gone)]
    assert "maps/attic.tmx" not in files
    assert "game.ui.tour.entry" in contents.unseen()
    assert {"game.ui.night.entry", "game.ui.chronicle.entry"}.isdisjoint(contents.unseen())


def test_what_is_gathered_is_the_same_edition_wherever_it_is_put(tmp_path):
    choose(shutil.copytree(EXAMPLE.parent, tmp_path / "source") / EXAMPLE.name)
    expected = edition_check.report()
    gather(tmp_path / "gathered")
    shutil.rmtree(tmp_path / "source")
    with in_edition(read_record((tmp_path / "gathered").rename(tmp_path / "moved"))):
        assert (edition_check.mistakes(), edition_check.report()) == ([], expected)
        assert any(edition_photograph(card.photograph) for card in edition_cards())


def test_a_pack_of_two_kinds_keeps_only_the_one(tmp_path):
    choose(write_edition(tmp_path, '[leave_out]\npuzzlers = "logic"'))
    pack = bundled(tmp_path / "scratch")["assets/puzzlers/pictured-sums-child.toml"]
    assert {card.kind for card in load_packs(pack)} == {"numbers"}


def test_a_mistake_in_the_file_stops_the_build(tmp_path):
    with pytest.raises(PackagingError, match="the nearest is packs"):
        choose(write_edition(tmp_path, 'pack = "quiz.csv"'))


@pytest.mark.parametrize("within", ["", "school"])
def test_a_sheet_among_our_own_puzzlers_stops_a_plain_build(tmp_path, monkeypatch, own_puzzlers_in, within):
    (tmp_path / within).mkdir(exist_ok=True)
    write_edition(tmp_path / within, "").unlink()
    own_puzzlers_in(tmp_path)
    monkeypatch.setattr(check, "MAKERS", ())
    monkeypatch.setattr(edition_check, "inspect_mansion", lambda folder: None)
    with pytest.raises(PackagingError, match=r"(?s)quiz\.csv: only \.toml packs.*Nothing was built"):
        check_content()

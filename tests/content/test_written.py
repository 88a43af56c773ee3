"""The game's own pack on the disk: whose files it may touch, and what becomes of photographs."""

import errno
import os

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from game.content.pack_drafts import PackDraft
from game.content.written import OpenElsewhereError, UnfinishedCard, WrittenPack
from game.puzzlers.progress import unwatched
from game.puzzlers.sheets import read_pack, write_template
from game.puzzlers.sheets.card_drafts import CardDraft
from game.puzzlers.sheets.columns import ColumnRole
from game.puzzlers.sheets.confirmations import columns_file, encoded
from game.puzzlers.sheets.grid import SheetError
from game.storage.warner import Warner
from tests.support.photographs import photograph

CAT, DOG = CardDraft("Our cat?", ("Biscuit",)), CardDraft("Our dog?", ("Rex",))
SHEET = "Written in the game.xlsx"


@pytest.fixture
def written(home):
    (home / "packs").mkdir(parents=True)
    return WrittenPack(home / "packs", Warner(pytest.fail))


@pytest.fixture
def pictured(written, tmp_path):
    jpeg = photograph(tmp_path / "it.jpg").read_bytes()
    return lambda draft: replace(draft, photograph=written.add_photograph(jpeg))


def photographs(written):
    written.wait()
    return {file.relative_to(written.folder).as_posix() for file in written.folder.glob("*/*")}


@pytest.mark.parametrize("make", [write_template, lambda file: file.write_bytes(b"PK\3\4 damaged")])
def test_a_file_of_the_familys_with_the_games_name_is_left_alone(written, make):
    make(theirs := written.folder / SHEET)
    before = theirs.read_bytes()
    written.keep(UnfinishedCard(CAT))
    written.keep(UnfinishedCard(DOG))
    assert theirs.read_bytes() == before
    assert read_pack(written.folder / "Written in the game 2.xlsx").puzzlers == (CAT.card, DOG.card)


@pytest.mark.parametrize("mark", [f"~${SHEET}", f".~lock.{SHEET}#"])
def test_a_sheet_that_is_open_elsewhere_is_changed_only_when_the_family_insists(written, mark):
    before = written.keep(UnfinishedCard(CAT)).data
    (written.folder / mark).touch()
    with pytest.raises(OpenElsewhereError):
        written.keep(UnfinishedCard(DOG))
    assert (written.folder / SHEET).read_bytes() == before
    assert len(written.keep(UnfinishedCard(DOG), even_if_open=True).cards) == 2


def test_a_write_that_fails_leaves_the_sheet_and_the_unfinished_card(written, monkeypatch):
    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space")

    before = written.keep(UnfinishedCard(CAT)).data
    written.remember(UnfinishedCard(DOG))
    written.wait()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        written.keep(UnfinishedCard(DOG))
    assert [file.read_bytes() for file in written.folder.iterdir()] == [before]
    assert WrittenPack(written.folder, Warner(pytest.fail)).unfinished == UnfinishedCard(DOG)


def test_an_emptied_sheet_goes_unless_the_family_has_saved_it(written):
    written.keep(UnfinishedCard(CAT))
    written.delete(CAT)
    file = written.folder / SHEET
    assert not file.exists()
    written.keep(UnfinishedCard(CAT))
    load_workbook(file).save(file)
    assert (written.delete(CAT).cards, file.exists()) == ([], True)


def test_photographs_go_when_no_card_uses_them(written, pictured):
    pictured(CAT)
    written.keep(UnfinishedCard(first := pictured(CAT)))
    assert photographs(written) == {first.photograph}
    written.keep(UnfinishedCard(second := pictured(CAT), first))
    written.remember(UnfinishedCard(unfinished := pictured(DOG)))
    assert photographs(written) == {second.photograph, unfinished.photograph}
    written.delete(second)
    assert photographs(written) == {unfinished.photograph}
    written.throw_away()
    assert photographs(written) == set()


def test_a_photograph_stays_if_it_is_the_familys_or_their_sheet_may_want_it(written, pictured, tmp_path):
    own = photograph(written.folder / "Card photographs" / "gran.jpg").relative_to(written.folder).as_posix()
    written.keep(UnfinishedCard(replace(CAT, photograph=own)))
    for card in (DOG, CAT):
        written.keep(UnfinishedCard(pictured(card)))
    cards = [card.draft for card in written.read().cards]
    (written.folder / "Ours.txt").write_text(f"Who?\tRex\t{cards[1].photograph}", encoding="utf-16")
    written.delete(cards[0])
    written.delete(cards[1])
    (written.folder / SHEET).rename(tmp_path / SHEET)
    written.keep(UnfinishedCard(DOG))
    assert photographs(written) == {card.photograph for card in cards}


def say_in_the_preview(written, roles):
    file = written.keep(UnfinishedCard(CAT)).file
    draft = PackDraft(file, file, unwatched)
    for column, role in roles.items():
        draft.sections[0].give(column, role)
    columns_file(file).write_bytes(encoded(draft.confirmations))
    return file


def test_the_editor_goes_by_what_the_family_said_of_the_columns(written):
    file = say_in_the_preview(written, {1: ColumnRole.QUESTION})
    [card] = written.read().cards
    assert card.draft == CardDraft("Biscuit", ("Our cat?",))
    written.keep(UnfinishedCard(changed := replace(card.draft, hints=("Miaow",)), card.draft))
    written.keep(UnfinishedCard(DOG))
    assert read_pack(file).puzzlers == (changed.card, DOG.card)
    written.delete(changed)
    written.delete(DOG)
    assert (file.exists(), columns_file(file).exists()) == (False, False)


@pytest.mark.parametrize(
    ("roles", "draft"),
    [
        ({6: ColumnRole.UNUSED}, replace(DOG, explanation="He barks.")),
        (dict.fromkeys(range(8, 12), ColumnRole.UNUSED), replace(DOG, wrong=("Al, Bo, Cy",))),
    ],
)
def test_a_card_that_the_columns_can_no_longer_hold_is_refused(written, roles, draft):
    before = (file := say_in_the_preview(written, roles)).read_bytes()
    with pytest.raises(SheetError):
        written.keep(UnfinishedCard(draft))
    assert file.read_bytes() == before
    assert len(written.keep(UnfinishedCard(DOG)).cards) == 2


@pytest.mark.parametrize("damaged", [False, True])
def test_a_sheet_whose_columns_the_editor_cannot_follow_is_left_alone(written, damaged):
    before = (file := say_in_the_preview(written, {7: ColumnRole.ANSWER})).read_bytes()
    if damaged:
        columns_file(file).write_text("{")
    other = written.keep(UnfinishedCard(DOG)).file
    assert (file.read_bytes(), written.recast, read_pack(other).puzzlers) == (before, SHEET, (DOG.card,))


def test_what_was_said_of_a_sheet_that_has_gone_does_not_turn_new_cards_round(written):
    say_in_the_preview(written, {1: ColumnRole.QUESTION}).unlink()
    assert read_pack(written.keep(UnfinishedCard(DOG)).file).puzzlers == (DOG.card,)

"""Whatever is said of a sheet in its preview, the cards that were shown are the cards that are dealt."""

from contextlib import suppress
from random import Random

import pytest

from game.content.pack_drafts import PackDraft
from game.engine.puzzler import Puzzler
from game.puzzlers.packs import PackError
from game.puzzlers.progress import unwatched
from game.puzzlers.sheets.columns import ColumnRole
from tests.support.own_files import CAT, write

SHEETS = [
    CAT,
    "Who?,Gran\n",
    "Question,Answer\n",
    "Land\tHauptstadt\nPeru\tLima\nChad\tN’Djamena\tand more\n",
    "Legs?,2,3,4,2\nMoons?,2,1,3,1\nHorns?,3,2,1,3\n",
    "Question,A,B,C,Key,Picture\nLegs?,Two,Three,Four,B,1.jpg\nMoons?,Two,One,,A,\nMoons?,Two,One,,A,\n",
    "Question,Answer 1,Answer 2,Answer 3,Answer 4\nOur cat?,Biscuit,Rex,Tom,Bo\nOur dog?,Rex,Al,Cy,Di\n",
]


def change(section, rng):
    roles = [one.roles for one in section.query.replies] if section.query else []
    rng.choice(
        [
            *[lambda: section.give(rng.choice(section.columns), rng.choice(list(ColumnRole)))] * 3,
            *[lambda: section.head(not section.said.headed)] * (not section.certain),
            *[lambda: section.reply(rng.choice(roles))] * bool(roles),
            lambda: section.use(True),
        ]
    )()


@pytest.mark.slow
@pytest.mark.parametrize("text", SHEETS)
def test_the_cards_shown_are_those_dealt(tmp_path, text):
    file, rng, compared = write(tmp_path / "Quiz.csv", text), Random(1), 0
    for _ in range(30):
        [section] = (draft := PackDraft(file, file, unwatched)).sections
        for _ in range(4):
            change(section, rng)
            if not (section.open or section.lack):
                dealt = ()
                with suppress(PackError):
                    dealt = draft.read(unwatched).puzzlers
                assert tuple(found for _, found in section.outcomes if isinstance(found, Puzzler)) == dealt
                compared += 1
    assert compared > 20


def test_a_sheet_with_a_row_for_each_choice_is_offered_no_reply(tmp_path):
    """Any would take each question's first choice for the right one."""
    rows = "Question,Answer,Correct\nCat?,Bo,no\nCat?,Al,yes\nDog?,Rex,yes\nDog?,Al,no\n"
    [section] = PackDraft(file := write(tmp_path / "Quiz.csv", rows), file, unwatched).sections
    assert (section.open, section.query.replies) == (True, [])

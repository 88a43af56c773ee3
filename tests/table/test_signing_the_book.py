"""From the end of a game to the guest book, and out of it again."""

import os
import shutil
from contextlib import suppress
from itertools import count

import pytest

from game.content.mansions import Venue
from game.engine.attempts import Manner
from game.engine.interventions import CallTime
from game.engine.notebook import Marking
from game.engine.roaming.decisions import Revealing
from game.engine.seats import Guest, Seat
from game.storage.address import MAIN
from game.storage.chronicles import Chronicle
from game.storage.profiles import LastTable
from game.storage.settings import Settings
from game.table.games import GAMES
from game.table.parlour_memory import ParlourMemory
from game.table.peeking import peek
from game.table.start import open_table, resume_game, start_game
from game.table.table import GameSetup
from tests.support.table.random_games import Evening, bundled, home_in
from tools.benchmark.guest_book import family_game

SEATS = (Seat(Guest.WREN, ("Zoë", "Ben")), Seat(Guest.TARN, ("Cy",)))


def seat_them(home):
    home.profiles.change(lambda old: old.after_sitting_down(LastTable(SEATS, (Marking.FOR_ME,) * 2)))


def new_tour(home):
    seat_them(home)
    return start_game(
        GAMES["tour"], GameSetup(SEATS), Venue(MAIN, bundled().mansion), count(1).__next__, home
    )


def end_early(table):
    table.intervene(CallTime())
    table.close()


def wins(home):
    return {one.name: one.wins for one in home.profiles.value.profiles}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_game_is_written_with_its_result_awards_and_own_tries(tmp_path, game):
    evening, home, tried, solved = Evening(game, 1), home_in(tmp_path), 0, 0
    table = open_table(evening.start)
    while not table.outcome:
        before = peek(table)
        evening.play(table)
        if isinstance(before.state.pending, Revealing) and not isinstance(
            peek(table).state.pending, Revealing
        ):
            card = before.state.attempts
            own = [one for one in card.own_tries if not one.by_table][-1:]
            if own and own[0].manner is not Manner.MAGIC and card.ally is None:
                counts = not table.seats[card.owner].computer
                tried, solved = tried + counts, solved + (counts and own[0].right)
    # The scores must outlast a save.
    open_table(peek(table), home, home.saves.new()).save()
    (kept,) = home_in(tmp_path).guest_book.games()
    assert (kept.game, kept.reason) == (game, table.outcome.reason.value)
    assert {at for at, seat in enumerate(kept.seats) if seat.won} == set(table.outcome.winners)
    assert (tuple(seat.award for seat in kept.seats), kept.moments) == (
        table.honours().awards,
        table.honours().moments,
    )
    assert (sum(one.tried for one in kept.scores), sum(one.solved for one in kept.scores)) == (tried, solved)
    assert bool(tried) == (game != "case")


class Killed(BaseException):
    pass


@pytest.mark.slow
def test_a_kill_at_any_step_of_the_ending_leaves_one_game_and_one_win(tmp_path, monkeypatch):
    new_tour(home_in(tmp_path / "start")).close()
    for step in count():
        folder = shutil.copytree(tmp_path / "start", tmp_path / str(step))
        home, steps = home_in(folder), count()
        table = resume_game(home, *home.saves.entries())
        autosaver = table.autosaver

        def dying(call, step=step, steps=steps):
            def or_die(path, *rest, **named):
                if not str(path).endswith(".lock") and next(steps) == step:
                    raise Killed
                return call(path, *rest, **named)

            return or_die

        with monkeypatch.context() as patch, suppress(Killed):
            for name in ("replace", "unlink"):
                patch.setattr(os, name, dying(getattr(os, name)))
            end_early(table)
        autosaver._let_go()
        later = home_in(folder)
        for entry in later.saves.entries():
            end_early(resume_game(later, entry))
        assert len(later.guest_book.games()) == 1
        assert wins(later) == {name: {"tour": 1} for name in ("Zoë", "Ben", "Cy")}
        if next(steps) <= step:
            break
    assert step >= 6


@pytest.mark.slow
def test_the_same_deal_played_twice_is_two_games_and_one_taken_back_is_none(tmp_path):
    home = home_in(tmp_path)
    for _ in range(2):
        end_early(new_tour(home))
    (table := new_tour(home)).intervene(CallTime())
    table.take_back()
    table.close()
    assert (len(home.guest_book.games()), wins(home)["Cy"]) == (2, {"tour": 2})


@pytest.mark.slow
def test_a_deleted_player_is_in_no_file_and_the_others_keep_everything(tmp_path):
    home = home_in(tmp_path)
    seat_them(home)
    home.guest_book.write_in(family_game(0))
    home.chronicles.take_up(Chronicle("a", "Ours", SEATS), lambda one: one)
    home.parlour.keep(ParlourMemory(sofa=(Seat(Guest.WREN, ("Zoë",)), Seat(Guest.KATO, ("Ben",)))))
    home.settings.keep(Settings(read_to=("zoë", "cy"), offered_reading=("zoë",), headphones=("zoë",)))
    for file in list(tmp_path.rglob("*.json")):
        text = file.read_text(encoding="utf-8")
        file.with_stem(f"{file.stem} unreadable").write_text(text[:-9], encoding="utf-8")
        file.with_stem(f"{file.stem} unreadable 2").write_text(text, encoding="utf-16")
        file.with_name(f"{file.name}.part").write_text(text, encoding="utf-8")
    (spare := home.guest_book.folder / "volume-1-spare.json").write_bytes(spare.read_bytes()[:-9])
    home_in(tmp_path).forget("Zoë")
    texts = {file: file.read_text(encoding="utf-8") for file in tmp_path.rglob("*") if file.is_file()}
    assert [file.name for file, text in texts.items() if "zoë" in text.lower()] == []
    assert all("Ben" in text for file, text in texts.items() if not file.name.startswith("settings"))
    later = home_in(tmp_path)
    assert later.guest_book.games()[0].seats[:3] == family_game(0).seats[:3]
    assert (later.settings.value.read_to, later.warnings) == (("cy",), [])

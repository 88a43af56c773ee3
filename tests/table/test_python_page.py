"""What docs/python.md promises, by its own examples."""

import re

import pytest

from game.engine.roaming.actions import Answer, Ponder
from game.engine.rules import Reason
from game.engine.seats import Guest, Seat, Skill
from game.engine.tour.options import Length, TourOptions
from game.paths import MAPS, data_folder
from game.table.games import GAMES
from game.table.peeking import peek
from game.table.start import new_game

PEOPLE = [Seat(Guest.WREN), Seat(Guest.TARN)]


@pytest.fixture(scope="module")
def page():
    text, names = (data_folder() / "docs" / "python.md").read_text(encoding="utf-8"), {}
    for example in re.findall("```python\n(.*?)```", text, re.DOTALL):
        exec(example, names)
    return names


@pytest.mark.slow
def test_the_examples_play_every_game_to_its_end(page):
    reasons = {game: outcome.reason for game, outcome in page["outcomes"].items()}
    assert reasons.keys() == GAMES.keys()
    assert (reasons["tour"], reasons["case"]) == (Reason.ESCAPED, Reason.ACCUSED_RIGHTLY)


@pytest.mark.parametrize("game", GAMES)
def test_a_program_that_knows_its_answers_wins_with_no_computer_player_and_no_files(page, game, home):
    table = new_game(game, PEOPLE, seed=2, mansion=MAPS / "gatehouse")
    if GAMES[game].one_side:
        # The page's player knows nothing of the clock.
        peek(table).state.turn_minutes = 1

    def well_read(view, seat, actions):
        if Answer() in actions:
            return Answer(peek(table).state.on_table.puzzler.answers[0])
        return page["my_player"](view, seat, actions)

    assert page["play"](table, well_read).winners in (((0, 1),) if GAMES[game].one_side else ((0,), (1,)))
    assert not home.exists()


def test_a_program_may_play_a_computers_seat_and_ponder(page):
    table = new_game("tour", [Seat(guest, bot=Skill.EXPERT) for guest in (Guest.WREN, Guest.TARN)], seed=1)
    while Ponder() not in (actions := table.actions(seat := table.decider)):
        table.act(seat, page["my_player"](table.view(seat), seat, actions))
    table.act(seat, Ponder())
    assert table.view(None).puzzler.tries


def test_a_seed_and_the_options_decide_the_game():
    one, same, other = (
        peek(new_game("tour", PEOPLE, seed, options=TourOptions(length=Length.DIME))) for seed in (1, 1, 2)
    )
    assert one == same != other
    assert len(one.state.players[0].pile) == Length.DIME


@pytest.mark.parametrize(("game", "seats"), [("chess", PEOPLE), ("case", PEOPLE[:1]), ("tour", PEOPLE * 2)])
def test_a_game_that_cannot_be_played_is_refused(game, seats):
    with pytest.raises(ValueError, match=r"not one of|seats"):
        new_game(game, seats, seed=1)

"""Neither the rest of a double click nor a held key does anything that cannot be undone."""

import pygame
import pytest

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.sleuthing.actions import Accuse, Announce
from game.puzzlers.hands_on import snuffer
from game.ui.screens.dialogs import Confirmation
from tests.engine.tables import RIGHT
from tests.ui.sofa import Sofa
from tests.ui.tables import Case, Night, Tour

FRAME = 0.05


def quick(sofa):
    """The same family, with a frame fine enough to time their clicks."""
    fine = Sofa(sofa.app, frame=FRAME)
    fine.sitting = sofa.sitting
    return fine


def drum(sofa, at, gaps, counted=False):
    for count, gap in enumerate((*gaps, 2), 1):
        sofa.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT, clicks=count if counted else 1)
        sofa.wait(gap)


def box_of(sofa, key):
    return sofa.app.canvas.rect(next(one.box for one in sofa.screen.controls if one.key == key))


def where_end_it_will_appear(sofa):
    sofa.open(Tour()).click("menu", "end-now")
    yes = box_of(sofa, "yes")
    sofa.click("no")
    sofa.wait(2)
    overlap = yes.clip(box_of(sofa, "end-now"))
    assert overlap
    return overlap.center


@pytest.mark.parametrize("gaps", [[0.3], [0.45], [0.8], [0.35] * 6])
def test_clicking_again_on_end_the_tour_does_not_end_it(sofa, gaps):
    at = where_end_it_will_appear(sofa)
    drum(quick(sofa), at, gaps)
    assert sofa.shows(Confirmation)
    drum(sofa, at, [])
    assert "won!" in sofa.text


def test_a_system_that_is_set_for_very_slow_double_clicks_is_believed(sofa):
    drum(quick(sofa), where_end_it_will_appear(sofa), [1.4], counted=True)
    assert sofa.shows(Confirmation)


def delete_a_game(sofa):
    sofa.open(Tour()).click("menu", "leave", "saved-games", "delete-0")


def delete_a_player(sofa):
    sofa.click("case", "name-0-0")
    sofa.type("Ada")
    sofa.click("begin", "menu", "leave", "players", "delete-0")


def accuse(sofa):
    case = Case().search()
    sofa.open(case).click("notebook", "open", "accuse", *sofa.cards("card", *case.mistake.cards), "accuse")


def swap(sofa):
    sofa.open(Tour().arrive()).click("swap")


QUESTIONS = [delete_a_game, delete_a_player, accuse, swap]


@pytest.mark.parametrize("ask", QUESTIONS)
def test_no_confirmation_takes_a_click_that_comes_on_the_heels_of_another(sofa, ask):
    ask(sofa)
    asking, at = sofa.screen, box_of(sofa, "yes").center
    asking.settle()
    drum(quick(sofa), at, [0.4, 0.4])
    assert sofa.screen is asking
    assert sofa.shows(Confirmation)


@pytest.mark.parametrize("ask", QUESTIONS)
def test_no_confirmation_takes_a_key_that_was_already_down(sofa, ask):
    ask(sofa)
    asking = sofa.screen
    asking.settle()
    sofa.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    asking.focus.key = "yes"
    for _ in range(10):
        sofa.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        sofa.wait()
    assert sofa.screen is asking


def test_a_double_click_on_the_windows_close_button_does_not_lose_an_unsaved_game(sofa):
    sofa.open(Tour()).app.slot.wait = lambda: False
    for _ in range(8):
        sofa.happen(pygame.QUIT)
    assert sofa.shows(Confirmation)
    sofa.wait(1.2)
    sofa.happen(pygame.QUIT)
    assert not sofa.app.screens


def test_a_double_click_takes_one_hint(sofa):
    sofa.open(Tour().arrive()).wait(1)
    drum(quick(sofa), box_of(sofa, "hint").center, [0.4])
    assert len(sofa.view.puzzler.hints) == 1


def test_a_double_click_on_give_up_does_not_pass_for_the_next_guest_too(sofa):
    sofa.open(Tour().arrive()).wait(1)
    drum(quick(sofa), box_of(sofa, "pass").center, [0.4])
    assert [made.seat for made in sofa.view.puzzler.tries] == [0]


def test_a_double_click_spends_one_move_of_a_hands_on_puzzler(sofa):
    sofa.open(Tour().arrive(snuffer.make(Level.EXPERT, Chance(1)))).wait(1)
    drum(quick(sofa), box_of(sofa, sofa.controls("touch-")[0].key).center, [0.2])
    assert len(sofa.view.puzzler.moves) == 1


def test_a_double_click_removes_one_guest(sofa):
    sofa.click("tour", "add", "add")
    sofa.wait(1)
    drum(quick(sofa), box_of(sofa, "remove-1").center, [0.35])
    assert len(sofa.screen.guests.places) == 3


def test_quick_clicks_still_turn_a_stepper(sofa):
    sofa.click("tour")
    sofa.wait(1)
    drum(quick(sofa), box_of(sofa, "time_limit").center, [0.15, 0.15], counted=True)
    assert sofa.screen.options.time_limit == 30


def won(game):
    if game is Tour:
        return Tour().last_puzzler().do(RIGHT, do.Proceed())
    table = Case().search() if game is Case else Night().solve(Night().state.board.little_room)
    return table.do(Accuse(table.solution), Announce())


@pytest.mark.parametrize("game", [Tour, Case, Night])
def test_carrying_on_as_usual_neither_leaves_an_ending_nor_starts_a_rematch(sofa, game):
    ending = sofa.open(won(game)).screen
    for _ in range(4):
        sofa.enter()
    sofa.wait(1)
    drum(quick(sofa), box_of(sofa, "review").center, [0.3] * 5)
    assert sofa.app.screens[1] is ending
    assert max(ending.controls, key=lambda control: control.box.right).key == "review"

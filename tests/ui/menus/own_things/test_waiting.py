"""While a pack is being read the window lives, shows how far it is, and offers a way back."""

from threading import Event

import pygame
import pytest

from game.content import jobs, packs
from game.puzzlers.sheets import read_pack
from game.storage.folders import home_folder
from game.ui.menus.own_things.waiting import Waiting
from tests.support.own_files import CAT, write
from tests.support.ui.tables import Tour


@pytest.fixture
def slow(driver, monkeypatch):
    """A pack whose reading stays at 40% until this is set."""
    finish, begun = Event(), Event()

    def read(file, confirmations, on_progress):
        while not finish.is_set():
            on_progress(0.4)
            begun.set()
            finish.wait(0.005)
        return read_pack(file, confirmations, on_progress)

    monkeypatch.setattr(packs, "read_pack", read)
    write(home_folder() / "packs" / "Cat.csv", CAT)
    driver.ui.change_setup(own_share=100)
    driver.patient = False
    driver.click("tour")
    assert begun.wait(20)
    driver.wait()
    yield finish
    finish.set()
    driver.ui.user_content.packs.puzzlers(off=())


def kind_dealt(driver):
    return driver.ui.table._dealer.draw(driver.ui.table.seats[0].level).kind


def test_set_up_and_the_list_show_how_far_it_is(driver, slow):
    assert "Reading: 40%" in driver.text
    driver.click("packs")
    assert "It is being read: 40%" in driver.text
    slow.set()
    driver.patient = True
    driver.wait()
    assert "3 Puzzlers" in driver.text


def test_begin_waits_and_going_back_leaves_no_game(driver, slow):
    driver.click("begin", "back")
    assert (driver.offers("begin"), driver.ui.home.saves.entries()) == (True, [])
    driver.click("begin")
    driver.wait(1)
    assert driver.shows(Waiting)
    slow.set()
    driver.patient = True
    driver.wait()
    assert kind_dealt(driver) == "home-made"


def test_switching_it_off_stops_the_reading_and_begin_does_not_wait(driver, slow):
    [own] = driver.ui.user_content.packs.all
    job = own._job
    driver.click("packs", "pack-0")
    job.wait(20)
    assert (job.done, own.reading, "switched off" in driver.text) == (True, None, True)
    driver.click("done", "begin")
    assert kind_dealt(driver) != "home-made"


def test_an_edit_while_begin_waits_is_what_is_dealt(driver, slow):
    driver.click("begin")
    write(home_folder() / "packs" / "Cat.csv", "question,answer\nWho?,Rex\n")
    driver.happen(pygame.WINDOWFOCUSGAINED)
    slow.set()
    driver.patient = True
    driver.wait()
    assert [card.answers for card in driver.ui.table._own.puzzlers] == [("Rex",)]


def test_quitting_does_not_wait_for_it(driver, slow):
    driver.click("begin")
    driver.happen(pygame.QUIT)
    assert (driver.ui.screens, jobs.any_running()) == ([], True)


@pytest.mark.parametrize("way", ["continue", "rematch"])
def test_other_ways_into_a_game_fetch_its_puzzlers_off_the_loop(driver, way):
    write(home_folder() / "packs" / "Cat.csv", CAT)
    driver.ui.change_setup(own_share=100)
    driver.open(Tour())
    if way == "continue":
        driver = driver.next_evening()
        driver.patient = False
        driver.click("continue")
    else:
        driver.context.director.rematch()
    assert driver.shows(Waiting)
    driver.patient = True
    driver.wait()
    assert kind_dealt(driver) == "home-made"

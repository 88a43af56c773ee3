"""The awards on the screen."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.engine.interventions import Reseat
from game.engine.roaming.actions import Proceed
from game.engine.seats import Skill
from game.paths import ASSETS
from game.table.awards.choosing import AWARDS
from game.table.awards.words import word_award, word_moment
from game.table.start import resume_game
from game.ui.menus.title import Title
from game.ui.play.awards import ROGUISH, AwardsScreen, BestMoments, RollOfHonour
from game.ui.tour.ending import RaceReview, TourEnding
from game.ui.widgets.rosette import BADGES
from tests.support.engine.tables import RIGHT
from tests.support.table.feat_checker import let_bots_act
from tests.support.ui.driver import show_table
from tests.support.ui.ear import Ear
from tests.support.ui.tables import Tour

FIRST_RELEASE = Path(__file__).parents[2] / "fixtures/format-1/saves"


def at_the_ending(driver):
    driver.open(Tour().last_puzzler().do(RIGHT, Proceed()))
    players = list(map(driver.context.names, range(len(driver.view.seats))))
    return driver.context.table.honours(), players


def test_every_award_has_a_badge():
    assert BADGES.keys() == AWARDS.keys() >= ROGUISH
    assert all((ASSETS / "pictures" / badge).is_file() for badge in BADGES.values())


@pytest.mark.slow
def test_each_guest_is_called_up_and_read_out_with_the_winner_last(driver):
    said = []
    driver.ui.voice.listeners.append(said.append)
    driver.ui.change_settings(read_aloud="everybody")
    honours, players = at_the_ending(driver)
    driver.tab_to("awards")
    for seat in (*range(1, len(players)), 0):
        driver.wait_until_ready()
        title, text = word_award(honours.awards[seat], players)
        assert all(words in driver.text for words in (players[seat], title, text))
        assert f"The award for {players[seat]}: {title}" in " ".join(said)
        assert text in " ".join(said)
        driver.enter()
    assert driver.shows(RollOfHonour)
    driver.enter()
    driver.wait_until_ready()
    for moment in honours.moments:
        assert word_moment(moment, players) in driver.text
        assert word_moment(moment, players) in " ".join(said)
    driver.enter()
    assert driver.shows(TourEnding)
    driver.enter()
    assert driver.shows(Title)


@pytest.mark.slow
def test_it_can_be_skipped_or_left_and_the_review_is_one_press_in(driver):
    honours, players = at_the_ending(driver)
    driver.click("review")
    assert driver.shows(RaceReview)
    driver.click("done", "awards", "review")
    assert driver.shows(RaceReview)
    driver.click("done")
    assert driver.shows(AwardsScreen)
    driver.click("skip-awards")
    driver.wait_until_ready()
    heard = Ear(driver).after(pygame.K_F5)
    assert all(heard.count(word_award(award, players).text) == 1 for award in honours.awards)
    driver.escape()
    assert driver.shows(TourEnding)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tour", "case", "night"])
def test_a_game_saved_by_the_first_release_ends_with_awards(driver, game):
    home = driver.ui.home
    (home.folder / "saves").mkdir(exist_ok=True)
    shutil.copy(FIRST_RELEASE / f"{game}.save", home.folder / "saves")
    (entry,) = home.saves.entries()
    table = resume_game(home, entry)
    table.close()
    for seat, one in enumerate(table.seats):
        table.intervene(Reseat(seat, Skill.EXPERT, one.level))
    while not table.outcome:
        let_bots_act(table)
    given = {award.key for award in table.honours().awards}
    assert len(given) == len(table.seats)
    assert not given & {"worn-slippers", "spellbound", "longest-haunting"}, "Its log is not whole."
    show_table(driver.ui, table)
    driver.wait()
    driver.click(*["to-the-end"] * (game != "tour"), "awards", "skip-awards", "on")
    driver.wait_until_ready()
    assert driver.shows(BestMoments)
    assert "ink has faded" not in driver.text

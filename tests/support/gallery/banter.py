"""The gallery's scenes of guests who react and speak, and of the warning of a win."""

from game.engine.clues import SuspectCard
from game.engine.inquiry import Question
from game.engine.night.actions import Stay
from game.engine.roaming import actions as do
from game.engine.sleuthing.actions import Accuse, LineUp
from game.engine.spells import Spell
from game.ui.banter.reactions import BanterTopic
from tests.support.engine.tables import RIGHT
from tests.support.gallery import midnight
from tests.support.gallery.crowds import CROWD, bare_tour
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, Tour, with_bots


def on_show(driver):
    return {said.topic: said for said in driver.context.ensemble.banter.utterances if said.on_show}


def until_said(driver, topic):
    driver.until(lambda: (said := on_show(driver).get(topic)) and said.opacity == 1)


def until_warned(driver):
    driver.until(lambda: driver.context.ensemble.calls)
    driver.wait(0.8)


def saying(topic, table, *keys):
    def stage(driver):
        driver.open(table()).click(*keys)
        until_said(driver, topic)

    return stage


def warning(table, *keys):
    def stage(driver):
        driver.open(table()).click(*keys)
        until_warned(driver)

    return stage


def stolen():
    return bare_tour().arrive().do(do.Pass(), RIGHT)


def about_a_guest():
    """Ada will ask Ben about Mister Kato."""
    case = Case(CROWD).visit(*ROOMS[:6]).search(ROOMS[6])
    return case.do(LineUp((Question(1, SuspectCard(CROWD[5].guest)),)))


def accusing():
    case = Case(CROWD).search()
    return case.do(Accuse(case.mistake))


def two_cards_left(guests=CROWD):
    tour = Tour(guests)
    del tour[0].pile[2:]
    return tour.draw(Spell.DISCARD)


def crowned():
    night = Night(CROWD)
    night[0].at = night[4].at = BOARD.little_room
    return night.do(Stay())


def nearly_eleven():
    return midnight.about_to_strike().hide(*BOARD.rooms[:4]).at_minute(295)


def last_clues():
    return midnight.evening(guests=CROWD).hide(*BOARD.rooms[:3]).arrive(BOARD.rooms[0]).do(RIGHT)


SCENES = {
    "robbed": saying(BanterTopic.ROBBED, stolen),
    "hexed": saying(BanterTopic.HEXED, lambda: bare_tour().draw(Spell.SEND_TO_START), "guest-3"),
    "named": saying(BanterTopic.NAMED, about_a_guest, "notebook", "open", "hide"),
    "accused": saying(BanterTopic.ACCUSED, accusing),
    "bot": saying(BanterTopic.CASTING, lambda: Tour(with_bots(0, people=CROWD)).draw(Spell.WARD)),
    "close": warning(two_cards_left, "obey"),
    "crowns": lambda driver: driver.open(crowned()),
    "answer-is-near": warning(last_clues, "carry-on"),
    "last-hour": warning(nearly_eleven, "no-deduction"),
}

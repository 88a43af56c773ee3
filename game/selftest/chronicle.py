"""Visits the Chronicle: names one, plays its first chapter, and reads the story so far."""

from game.engine.chance import Chance
from game.i18n.messages import tr
from game.selftest.driver import Driver, Script, SelfTestError
from game.selftest.midnight import play_midnight
from game.ui.chronicle.contents import Contents
from game.ui.midnight.gathering import GatheringScreen


def set_up_chronicle(driver: Driver) -> None:
    driver.click("chronicle", "shelf", "another")
    driver.wait_until_ready()
    # Translators: the self-test types it as the name of a family's Chronicle.
    driver.type(tr("The Night Owls"))
    driver.click("done", "play", "begin")


def play_chapter(driver: Driver, chance: Chance) -> bool:
    """Makes one decision. True once the ending has been told, and the contents are on show again."""
    driver.wait_until_ready()
    if isinstance(driver.screen, Contents):
        return True
    if isinstance(driver.screen, GatheringScreen) and driver.offers("sequel"):
        driver.click("sequel")
    else:
        play_midnight(driver, chance)
    return False


def play_and_read(driver: Driver, chance: Chance) -> bool:
    if not play_chapter(driver, chance):
        return False
    if not (isinstance(driver.screen, Contents) and driver.screen.chronicle.next_chapter == 2):
        raise SelfTestError("The Chronicle did not move on to its second chapter.")
    driver.click("story", "done", "shelf", "done")
    return True


SCRIPTS = (Script(set_up_chronicle, play_and_read),)

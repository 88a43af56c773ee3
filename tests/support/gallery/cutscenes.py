"""The gallery's scenes of the openings, of the Little Room, and of the Chronicle's story."""

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.options import HouseRules
from game.table.names import Names
from game.ui.chronicle.story.scenes import scene
from game.ui.chronicle.story.tale import Part
from game.ui.staging.cutscene import Cutscene
from tests.support.engine.tables import RIDDLE, RIGHT
from tests.support.gallery import midnight
from tests.support.gallery.crowds import CROWD, LONG_MISS, at
from tests.support.ui.tables import BOARD, STAIR_FOOT, STAIR_HEAD, Case, Tour


def hurry_to(driver, shot, line=0):
    """Passes over what comes first without drawing it."""
    screen = driver.screen
    assert isinstance(screen, Cutscene)
    while screen.shot.name != shot or screen.line is not screen.shot.lines[line]:
        screen.tick(0.2)


def opening(table, shot, line=0, into=1.2, **settings):
    def stage(driver):
        driver.ui.change_settings(**settings)
        driver.open(table()).context.watch_opening()
        hurry_to(driver, shot, line)
        driver.screen.tick(into)

    return stage


def reception(shot, into=1.2):
    def stage(driver):
        context = driver.open(Tour(CROWD).last_puzzler()).context
        driver.ui.change_settings(cutscenes="once")
        context.director.carry_on()
        hurry_to(driver, shot)
        driver.screen.tick(into)

    return stage


def chapter(number, part, shot, line=0):
    def stage(driver):
        def script():
            return scene(number, part, Names(driver.ui.cast, BOARD, CROWD))[shot:]

        driver.ui.screens.show(Cutscene(driver.ui, script, CROWD, lambda: None))
        hurry_to(driver, script()[0].name, line)
        driver.screen.tick(2.2)

    return stage


def last(seats=CROWD, puzzler=RIDDLE, **options):
    """The first guest's turn has begun in the Little Room."""
    tour = Tour(seats, house=HouseRules(little_room_hints=True), **options)
    tour[0].at, tour[0].pile = BOARD.little_room, []
    tour.state.turn, tour.state.pending = len(seats) - 1, Rolling(len(seats) - 1)
    return tour.step(STAIR_FOOT, STAIR_HEAD).do(do.Deal(puzzler))


SCENES = {
    "opening-house": opening(lambda: Tour(CROWD), "house"),
    "opening-guests": opening(lambda: Tour(CROWD), "guests", 5, into=0.8),
    "opening-host": opening(lambda: Tour(CROWD), "host"),
    "opening-promise": opening(lambda: Tour(CROWD), "promise"),
    "opening-body": opening(lambda: Case(CROWD), "body", into=3),
    "opening-alarm": opening(lambda: midnight.beginning(midnight.USUAL), "alarm"),
    "opening-waits": opening(lambda: Tour(CROWD), "house", wait_to_read=True),
    "tale-title": chapter(7, Part.OPENING, 0),
    "tale-servant": chapter(9, Part.OPENING, 1, 1),
    "tale-found": chapter(12, Part.LOST, 1, 5),
    "little-room-reception": reception("little-room"),
    "little-room-offer": reception("last-puzzler"),
    "little-room-hint": at(lambda: last(time_limit=120), "hint"),
    "little-room-missed": at(lambda: last().do(LONG_MISS)),
    "little-room-beaten": at(lambda: last(CROWD[:2]).do(RIGHT)),
    "little-room-sides": at(lambda: last(CROWD[:3], lively=True).do(LONG_MISS)),
    "little-room-challenged": at(lambda: last(lively=True).do(LONG_MISS).take_sides(challenge=[2]).do(RIGHT)),
}

"""The gallery's scenes of learning a game, and of changing it in play."""

from game.engine.case.stirs import StirKind
from game.engine.inquiry import Question
from game.engine.interventions import SwapPuzzler
from game.engine.roaming.actions import Pass
from game.engine.sleuthing.actions import Ask, LineUp
from game.engine.spells import Spell
from game.ui.case import director as case_tips
from game.ui.night import director as night_tips
from game.ui.play.tip import TipScreen
from game.ui.roaming import tips as roaming_tips
from game.ui.sleuthing import director as sleuthing_tips
from game.ui.tour import director as tour_tips
from tests.support.gallery import levels, lively_board
from tests.support.gallery.crowds import (
    CROWD,
    LONG_MISS,
    all_miss,
    at,
    bare_tour,
    crowded_case,
    crowded_night,
    crowded_tour,
    night_standing_in,
    night_stolen,
    presses,
    questioning,
)
from tests.support.gallery.lively_case import stirred
from tests.support.ui.tables import BOARD, ROOMS, Case, Night, Tour, with_bots


def tip(which, under):
    def stage(driver):
        under(driver)
        driver.ui.change_settings(tips=True, tips_seen=tuple(other.key for other in TIPS if other != which))
        driver.until(lambda: driver.shows(TipScreen))

    return stage


def pointing(under, key):
    def stage(driver):
        under(driver)
        driver.point(driver.controls(key)[0].key)

    return stage


def _log(driver):
    driver.open(crowded_tour().arrive())
    for action in [*[LONG_MISS] * len(CROWD), SwapPuzzler(), *[Pass()] * len(CROWD)]:
        (driver.context.intervene if action == SwapPuzzler() else driver.context.act)(action)
    driver.click("carry-on", "whole-log", "earlier", "later")


def _hear_a_yes(driver):
    case = crowded_case().search()
    case.do(LineUp((Question(1, case.cards_in(ROOMS[4])[1]),)))
    driver.open(case).click("notebook", "open", "hide")


def _with_an_old_no():
    case = Case(3).search(ROOMS[0])
    case.do(Ask(Question(1, case.solution.weapon)))
    return case.visit(ROOMS[1]).search(ROOMS[2])


def _bound_upstairs():
    tour = bare_tour()
    tour[0].pile[0] = next(room for room in BOARD.rooms if BOARD.spaces[room].floor == 2)
    return tour.roll(11)


def _barred(driver):
    driver.open(crowded_tour().roll(3)).click(driver.controls("barred-")[0].key)


TIPS = {
    tour_tips.AIM: at(crowded_tour),
    tour_tips.LAST_PUZZLER: at(lambda: crowded_tour().last_puzzler()),
    roaming_tips.MOVE: at(lambda: bare_tour().roll(7)),
    roaming_tips.OTHER_FLOORS: at(_bound_upstairs),
    roaming_tips.PUZZLER: at(lambda: bare_tour().arrive()),
    roaming_tips.POINTING: at(levels.pointing),
    roaming_tips.STEAL: at(lambda: bare_tour().arrive().do(LONG_MISS)),
    roaming_tips.BOTS_PUZZLER: at(lambda: Tour(with_bots(0, people=CROWD)).arrive()),
    roaming_tips.APPEAL: at(lambda: all_miss(bare_tour().arrive())),
    roaming_tips.SPELL: at(lambda: bare_tour().draw(Spell.ALLIANCE)),
    roaming_tips.GHOST: at(lambda: bare_tour().make_ghost(0)),
    tour_tips.LIVELY_AIM: at(lambda: crowded_tour(lively=True)),
    tour_tips.CHALLENGED_LAST: at(lively_board.last_puzzler),
    roaming_tips.FORKS: at(lively_board.forked),
    roaming_tips.CANDLE_STEPS: at(lively_board.forked),
    roaming_tips.CANDLE_GIFT: lively_board.behind,
    roaming_tips.CANDLE_HINT: at(lambda: Tour(CROWD, lively=True).arrive()),
    roaming_tips.SIDES: at(lambda: Tour(CROWD, lively=True).arrive().do(LONG_MISS)),
    case_tips.AIM: at(lambda: Case(CROWD)),
    case_tips.STIRRED: at(lambda: stirred(StirKind.FULL_MOON)),
    sleuthing_tips.SECOND_CHANCE: at(
        lambda: stirred(StirKind.DRAUGHT).stirred(StirKind.SEANCE).search(), "notebook", "open"
    ),
    sleuthing_tips.NOTEBOOK: at(lambda: questioning(0), "notebook", "open"),
    sleuthing_tips.QUESTIONS: at(lambda: questioning(0), "notebook", "open", "hide"),
    sleuthing_tips.OLD_NO: at(_with_an_old_no, "notebook", "open"),
    sleuthing_tips.OVERHEARING: _hear_a_yes,
    night_tips.AIM: at(lambda: Night(3)),
    night_tips.FREE_SEARCH: at(lambda: night_standing_in(ROOMS[6], missed=True)),
    night_tips.AFAR: at(night_stolen),
    night_tips.CLIMB: at(lambda: crowded_night().has_searched(0, *ROOMS[1:3]).roll(7)),
}
SCENES = {
    **{f"learn-tour-{n}": presses("how-to-play", f"chapter-{n}") for n in (1, 2, 3)},
    **{f"learn-night-{n}": presses("how-to-play", "next", "next", f"chapter-{n}") for n in (2, 3, 4)},
    **{f"learn-tip-{one.key}": tip(one, under) for one, under in TIPS.items()},
    "learn-label-guest": pointing(at(crowded_tour), "about-wren"),
    "learn-label-spell": pointing(at(crowded_tour), "standing-2-spell"),
    "learn-label-board": pointing(at(crowded_tour), "about-1-"),
    "learn-barred": _barred,
    "learn-log": _log,
    "evening-players": at(crowded_tour, "menu", "change-players", "player-3"),
    "evening-players-case": at(crowded_case, "menu", "change-players"),
    "evening-swap": at(lambda: crowded_tour().arrive(), "swap"),
    "evening-end-now": at(crowded_tour, "menu", "end-now"),
    "evening-shared": at(crowded_tour, "menu", "end-now", "yes"),
}

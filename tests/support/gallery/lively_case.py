"""The gallery's scenes of a Lively Case, and of a Junior one."""

from functools import partial

from game.bots.simulation import play_out_case
from game.engine.case.stirs import StirKind
from game.engine.chance import Chance
from game.engine.inquiry import Question
from game.engine.sleuthing import actions as do
from game.ui.sleuthing.questions import AnswerScreen
from tests.support.gallery.crowds import CROWD, at, presses
from tests.support.ui.tables import ROOMS, Case, with_bots


def lively(**options):
    return Case(CROWD, lively=True, **options)


def about_to_stir(kind):
    return lively().to_stir(kind)


def stirred(kind):
    return lively().stirred(kind)


def accusing():
    case = lively().search()
    return case.do(do.Accuse(case.mistake))


def junior():
    case = Case(CROWD, junior=True)
    return case.visit(*case.state.board.clue_rooms).search(case.state.board.clue_rooms[0])


def _after_mistakes():
    """One guest has sat out their turn, and another has yet to."""
    case = accusing().do(do.Announce()).stirred(StirKind.LOCKED_ROOM)
    return case.accuse(case.mistake, ROOMS[-1])


def _noticed(driver):
    """Both notices are posted, which leaves the side panel least room."""
    driver.open(stirred(StirKind.DRAUGHT).search()).click("notebook", "open", "hide")
    driver.click("notebook", "open", "hide", "notebook-1", "open", "hide")


def _answered(kind):
    def stage(driver):
        case = stirred(kind).search()
        driver.open(case.do(do.LineUp((Question(1, case.solution.weapon),))))
        driver.click("notebook", "open", "hide")
        driver.until(lambda: driver.shows(AnswerScreen) and not driver.ui.look_back.on_show)

    return stage


def _solved(**options):
    case = Case(with_bots(*range(3), people=CROWD[:3]), lively=True, **options)
    case.state = play_out_case(case.state, Chance(1))
    return case


SCENES = {
    **{f"stir-{kind.value}": at(partial(about_to_stir, kind)) for kind in StirKind},
    "stirred-dark": at(partial(stirred, StirKind.LIGHTS_OUT)),
    "stirred-locked": at(_after_mistakes),
    "stirred-backwards": at(partial(stirred, StirKind.BACKWARDS)),
    "stirred-notices": _noticed,
    "stirred-first-look": at(lambda: stirred(StirKind.FULL_MOON).search()),
    "stirred-second-room": at(lambda: stirred(StirKind.FULL_MOON).search(), "notebook", "open", "hide"),
    "stirred-desk": at(lambda: stirred(StirKind.DRAUGHT).search(), "notebook", "open"),
    "stirred-seance": _answered(StirKind.SEANCE),
    "stirred-spare-no": _answered(StirKind.LOOSE_TONGUES),
    "stirred-review": at(_solved, "to-the-end", "awards", "review", "turn-page", "turn-page"),
    "second-chance-accusation": at(accusing),
    "second-chance-wrong": at(accusing, "well"),
    "junior-setup": presses("case", "size"),
    "junior-room": at(lambda: Case(CROWD, junior=True)),
    "junior-desk": at(junior, "notebook", "open"),
    "junior-picker": at(junior, "notebook", "open", "accuse"),
    "junior-review-cards": at(partial(_solved, junior=True), "to-the-end", "awards", "review", "turn-page"),
    **{f"lively-lessons-{n}": presses("how-to-play", "next", f"chapter-{n}") for n in (2, 3)},
}

"""The gallery's scenes of a Puzzler under the Lively rules, answered aloud, or tried by a computer player."""

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.sides import Side
from game.engine.spells import Spell
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.ui.roaming.puzzler.bot_answer import BotAnswerScreen
from tests.support.engine.tables import CLOSE, QUIZ, RIDDLE, RIGHT, TRICKY, WRONG
from tests.support.gallery.crowds import CROWD, LONG_MISS, at, crowded_tour, presses, sample
from tests.support.ui.tables import ROOMS, Night, Tour, named, with_bots


def family():
    """A Child, two grown-ups and a computer player."""
    child, *others = with_bots(3, people=named("Ada", "Ben", "Cy", "Di"))
    return [replace(child, level=Level.CHILD), *others]


def crowd(puzzler=RIDDLE, **options):
    tour = Tour(CROWD, lively=True, **options)
    tour[3].candles, tour[4].candles = 0, 5
    return tour.arrive(puzzler)


def challenged(**options):
    return crowd(**options).do(LONG_MISS).take_sides(agree=[3, 4], challenge=[1, 2, 5])


def child_challenged(puzzler=RIDDLE, answer=WRONG):
    return Tour(family(), lively=True).arrive(puzzler).do(answer).take_sides(agree=[1], challenge=[2])


def changed_choice():
    return child_challenged(QUIZ, do.Choose("bee")).do(do.Choose(QUIZ.answers[0]))


def all_spoke():
    return crowd(aloud=True).do(do.Speak()).take_sides(agree=[3], challenge=[1, 2]).do(do.Speak(), do.Speak())


def _sides_shown(driver):
    driver.open(crowd(QUIZ).do(do.Choose("bee"))).click("agree-1", "agree-3", "show-sides")
    driver.screen.entrance = driver.screen.tip_after = 60
    driver.wait(1.6)


def _bot_answers(puzzler):
    def stage(driver):
        driver.ui.change_settings(wait_to_read=True)
        driver.open(Tour(with_bots(0, people=CROWD)).arrive(puzzler())).click("let-try")
        assert driver.shows(BotAnswerScreen)

    return stage


def _typed_with_a_figure():
    return sample(next(maker for maker in GENERATORS if maker.name == "staircase"))


def _lettered_steal(driver):
    card = next(maker for maker in GENERATORS if maker.name == "odd_one_out").make(Level.EXPERT, Chance(1))
    wrong = next(choice for choice in card.choices if choice not in card.answers)
    driver.open(Tour().arrive(card).do(do.Choose(wrong))).click(
        f"choice-{card.choices.index(card.answers[0])}"
    )


SCENES = {
    "tour-lively-solving": at(lambda: crowded_tour(lively=True, time_limit=120).arrive()),
    "tour-lively-solving-fullest": at(
        lambda: crowded_tour(lively=True, time_limit=120).arrive(sample(TOYS[0])).take_sides(agree=[1])
    ),
    "tour-lively-solving-choices": at(lambda: Tour(family(), lively=True).arrive(QUIZ)),
    "tour-lively-solving-toy": at(lambda: crowd(sample(TOYS[0])).take_sides(agree=[1], challenge=[2])),
    "tour-sides": at(lambda: crowd().do(LONG_MISS, do.TakeSide(2, Side.AGREE))),
    "tour-sides-family": at(lambda: Tour(family(), lively=True).arrive().do(WRONG), "challenge-1"),
    "tour-sides-choice": at(lambda: Tour(2, lively=True).arrive(QUIZ).do(do.Choose("bee"))),
    "tour-sides-figure": at(lambda: crowd(_typed_with_a_figure()).do(do.TakeHint(), do.Answer("5 3"))),
    "tour-sides-toy": at(lambda: crowd(sample(TOYS[0]))),
    "night-sides-free": at(lambda: Night(CROWD[:5], lively=True).arrive(ROOMS[6]).do(do.Pass())),
    "tour-sides-shown": _sides_shown,
    "tour-sides-second-thought": at(child_challenged),
    "puzzler-near-miss": at(lambda: crowded_tour(time_limit=120).arrive().do(CLOSE)),
    "tour-sides-near-miss": at(lambda: crowd().do(CLOSE).take_sides(agree=[3], challenge=[1])),
    "tour-sides-challenger": at(lambda: challenged(time_limit=120).do(LONG_MISS)),
    "tour-sides-reveal": at(lambda: challenged().do(LONG_MISS, RIGHT, RIGHT)),
    "tour-sides-reveal-changed": at(lambda: child_challenged().do(RIGHT, RIGHT)),
    "tour-sides-reveal-full": at(lambda: crowd().do(RIGHT).take_sides(agree=[3, 4], challenge=[1]).do(WRONG)),
    "tour-sides-changed-choice": at(changed_choice),
    "tour-sides-reveal-swap": at(lambda: Tour(family()).arrive().do(RIGHT), "swap"),
    "tour-sides-reveal-toy": at(
        lambda: Tour(family(), lively=True).arrive(sample(TOYS[1])).take_sides().do(do.Pass())
    ),
    "tour-lively-solving-spells": at(
        lambda: Tour(family(), lively=True).give(0, Spell.ALLIANCE).give(0, Spell.SOLVE).arrive()
    ),
    "puzzler-lettered-steal": _lettered_steal,
    "tour-aloud": at(lambda: Tour(CROWD[:4], aloud=True).arrive()),
    "tour-aloud-reveal": at(lambda: Tour(CROWD, aloud=True).arrive().do(do.Speak()), "tick-2"),
    "tour-aloud-lively-reveal": at(all_spoke),
    "tour-aloud-reading": at(lambda: crowd(reader=True, time_limit=60)),
    "tour-aloud-who-reads": at(lambda: crowd(reader=True), "who-reads"),
    "tour-aloud-setup": presses("tour", "options", "reader-back"),
    "tour-bot-says": _bot_answers(lambda: TRICKY),
    "tour-bot-says-choice": _bot_answers(lambda: QUIZ),
    "tour-bot-says-moves": _bot_answers(lambda: sample(TOYS[0])),
}

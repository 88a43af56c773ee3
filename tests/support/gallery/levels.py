"""The gallery's scenes of a Little One, of each player's own Puzzlers, and of the offer of another level."""

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.streaks import HITS, MISSES, Streak
from game.engine.seats import UNTIMED, Preferences
from game.engine.spells import Spell
from game.puzzlers.generators import GENERATORS, counting, what_comes_next
from tests.support.engine.tables import RIDDLE
from tests.support.gallery.crowds import CROWD, at, presses
from tests.support.ui.tables import Night, Tour, with_bots

POINTED = counting.make(Level.LITTLE_ONE, Chance(1))
HIT = do.Choose(POINTED.answers[0])
MISS = do.Choose(next(choice for choice in POINTED.choices if choice not in POINTED.answers))


def with_little_ones(*little, people=CROWD):
    return [replace(one, level=Level.LITTLE_ONE) if at in little else one for at, one in enumerate(people)]


def pointing(**options):
    return Tour(with_little_ones(0, 1), **options).arrive(POINTED)


def changed_picture():
    return pointing(lively=True).do(MISS).take_sides(challenge=[2]).do(HIT)


def on_a_run(run, level=Level.FAMILY, game=Tour):
    table = game([replace(CROWD[0], level=level), *CROWD[1:]])
    table[0].streak = Streak(run)
    return table


def _particular():
    seats = with_little_ones(0)
    seats[1] = replace(seats[1], preferences=Preferences(("cryptic", "trivia"), UNTIMED))
    seats[2] = replace(seats[2], preferences=Preferences((), 30))
    return Tour(seats, time_limit=60)


def bilingual():
    """The first guest's Puzzlers are in German."""
    return Tour([replace(CROWD[0], preferences=Preferences(language="de")), *CROWD[1:]])


def _by_ear(driver):
    driver.ui.voice.system = None
    driver.ui.change_settings(screen_reader=True)
    driver.open(_particular()).click("menu", "change-players", "preferences", "sight-1")


SCENES = {
    "little-one-setup": presses("tour", "seat-option-0-back", "seat-option-0-back"),
    "little-one": at(pointing, "hint"),
    **{
        f"playroom-{maker.name}": at(
            lambda maker=maker: Tour().arrive(maker.make(Level.EXPERT, Chance(1))), "hint"
        )
        for maker in GENERATORS
        if maker.name in ("odd_one_out", "stars")
    },
    "little-one-train": at(
        lambda: Tour(with_little_ones(0)).arrive(what_comes_next.make(Level.LITTLE_ONE, Chance(0)))
    ),
    "little-one-steal": at(lambda: pointing().do(MISS)),
    "little-one-magpie": at(lambda: Tour(with_little_ones(0, 1)).give(1, Spell.STEAL_EARLY).arrive(POINTED)),
    "little-one-sides": at(lambda: pointing(lively=True).do(MISS)),
    "little-one-may-only-agree": at(
        lambda: Tour(with_little_ones(1), lively=True).arrive().do(do.Answer("a"))
    ),
    "little-one-left-out": at(lambda: Tour(with_little_ones(1)).arrive()),
    "little-one-second-thought": at(lambda: pointing(lively=True).do(MISS).take_sides(challenge=[2])),
    "little-one-changed": at(changed_picture),
    "little-one-changed-reveal": at(lambda: changed_picture().do(do.Pass())),
    "little-one-right": at(lambda: pointing().do(HIT)),
    "little-one-stolen": at(lambda: pointing().do(MISS, HIT)),
    "little-one-bot": at(lambda: Tour(with_bots(0, people=with_little_ones(0, 1))).arrive(POINTED)),
    "little-one-home-made": at(
        lambda: Tour(with_little_ones(0)).arrive(replace(RIDDLE, level=Level.LITTLE_ONE))
    ),
    "levels-change": at(lambda: _particular().arrive(POINTED), "menu", "change-players"),
    "levels-preferences": at(lambda: _particular().arrive(POINTED), "menu", "change-players", "preferences"),
    "levels-steal-in-german": at(lambda: bilingual().arrive(replace(RIDDLE, language="de")).do(do.Pass())),
    "levels-sight": _by_ear,
    "levels-own-kinds": at(
        lambda: _particular().arrive(POINTED), "menu", "change-players", "preferences", "kinds-1"
    ),
    "levels-offer-harder": at(lambda: on_a_run(HITS)),
    "levels-offer-pictures": at(lambda: on_a_run(-MISSES, Level.CHILD, Night)),
}

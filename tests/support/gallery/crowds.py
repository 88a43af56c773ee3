"""Games at their most crowded, and ways to put them on show."""

from itertools import cycle

from game.bots import case as case_bots
from game.bots import tour as tour_bots
from game.bots.games import NIGHT_GAME
from game.bots.simulation import steps
from game.engine.chance import Chance
from game.engine.clues import all_cards
from game.engine.inquiry import Question
from game.engine.notebook import LONGEST_NOTES, Jottings, Marking
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.seats import Skill
from game.engine.sleuthing import actions as case_do
from game.engine.spells import KEPT
from game.engine.tour.options import Length
from game.i18n.messages import language
from game.ui.roaming.puzzler.panels import SHORT_TRY
from tests.support.engine.tables import QUIZ, RIGHT
from tests.support.ui.tables import ROOMS, Case, Night, Tour, named, with_bots

CROWD = named(
    "Wilhelmina Woods",
    ("Bartholomew", "Wilmot"),
    "Maximilian Moody",
    ("Gwendolyn Hammon", "Montgomery Marsh", "Rosamund Newcomb", "Maximus Wadhams"),
    "Grandma Margaret",
    "Muhammad Mahmoud",
)
LONG_MISS = do.Answer("a weathervane on a windmill somewhere warm"[:SHORT_TRY])
LONG_NOTES = ("Wilhelmina keeps asking about the Conservatory. " * 5)[:LONGEST_NOTES]


def crowded_tour(**options):
    tour = Tour(CROWD, length=Length.GRAND, **options).give(0, *KEPT).give(2, *KEPT)
    tour[2].penalty, tour[2].lost_turns, tour[2].safe = 3, 2, True
    return tour


def sample(maker):
    return maker.make_in(language(), Level.FAMILY, Chance(1))


def bare_tour():
    return Tour(CROWD)


def all_miss(tour):
    """Every guest has a long, wrong try, and the card turns."""
    return tour.do(*[LONG_MISS] * len(CROWD))


def crowded_case():
    """Two rounds in. All have searched one room, and all have said Yes to one card and No to another."""
    case = Case(CROWD).visit(*[ROOMS[4]] * len(CROWD))
    for seat, room in enumerate(ROOMS[: len(CROWD)]):
        case.search(room).ask(asked := (seat + 1) % len(CROWD), case.cards_in(ROOMS[4])[0])
        case.ask(asked, case.solution.weapon)
    return case.do(case_do.Jot(0, Jottings(notes=LONG_NOTES)))


def questioning(count=6):
    case = crowded_case().search(ROOMS[1])
    cards = [card for card in all_cards(case.state.board) if card not in case.cards_in(ROOMS[4])]
    return case.do(case_do.LineUp(tuple(map(Question, cycle((1, 2)), cards[2 : 2 + count]))))


def checking(theory):
    case = crowded_case().search()
    return case.do(case_do.Accuse(getattr(case, theory)))


def after_a_mistake():
    return checking("mistake").do(case_do.Announce())


def nobody_wins():
    case = crowded_case()
    for _ in CROWD:
        case.accuse(case.mistake)
    return case


def played_out(tour):
    while not tour.outcome:
        seat, simple = tour.rules.decider(tour.state), (do.Roll(), do.Proceed())
        if do.Deal() in tour.actions:
            tour.do(do.Deal(QUIZ))
        elif seat is None:
            tour.do(next(action for action in simple if action in tour.actions))
        else:
            tour.do(tour_bots.choose(tour.view(seat), seat, Chance(seat)))
    return tour


def solved_by_bots():
    case, chance = Case(CROWD), Chance(1)
    while not case.outcome:
        case.do(case_bots.choose(case.view(case.pending.seat), Skill.CAREFUL, chance))
    return case


def assisted():
    case = Case(CROWD, 0, [Marking.ASSISTANT] * 6).visit(*ROOMS[:6], *ROOMS[3:])
    case.search(ROOMS[1])
    for asked in range(1, 6):
        case.ask(asked, case.solution.weapon)
        case.visit(*[ROOMS[asked + 3]] * 5).search(ROOMS[asked + 1])
    return case


def crowded_night(**options):
    night = Night(CROWD, **options).give(0, *KEPT).give(2, *KEPT)
    for seat in range(len(CROWD)):
        night.has_searched(seat, ROOMS[4], *ROOMS[: seat + 1 if seat < 4 else 2])
    night[2].penalty, night[2].lost_turns, night[2].safe = 3, 2, True
    return night


def night_stolen():
    return crowded_night().arrive(ROOMS[6]).do(do.Pass(), RIGHT, do.Proceed())


def night_standing_in(room, *, missed=False):
    night = crowded_night()
    night[0].at, night[0].missed = room, missed
    return night


def night_by_bots():
    night = Night(with_bots(*range(4), people=CROWD[:4]), doubled=True)
    *_, (night.state, _) = steps(NIGHT_GAME, night.state, Chance(1))
    return night


def presses(*keys):
    return lambda driver: driver.click(*keys)


def at(table, *keys, beat=None):
    def stage(driver):
        driver.open(table()).click(*keys)
        if beat:
            driver.until_beat(beat)

    return stage

"""How long a game is likely to take. `python -m tools.playing_time` makes these figures."""

from functools import lru_cache
from statistics import fmean

from game.engine.board import Board
from game.engine.case.options import CaseOptions
from game.engine.roaming.options import Options
from game.engine.seats import FEWEST_SEATS
from game.engine.tour.options import Length, TourOptions
from game.i18n.messages import tr, tr_n

# Minutes, from the smallest table to the largest. The flag is whether rolls are doubled.
CASE = {
    CaseOptions(): (10, 13, 16, 18, 21),
    CaseOptions(junior=True): (5, 7, 8, 9, 10),
    CaseOptions(lively=True): (11, 14, 17, 20, 21),
    CaseOptions(lively=True, junior=True): (6, 7, 8, 10, 10),
}
NIGHT = {
    False: (36, 41, 46, 51, 60),
    True: (31, 38, 46, 53, 58),
}
TOUR = {
    (Length.NICKEL, False): (16, 18, 24, 23, 27),
    (Length.DIME, False): (32, 39, 48, 54, 63),
    (Length.GRAND, False): (63, 74, 90, 108, 122),
    (Length.NICKEL, True): (15, 18, 19, 21, 22),
    (Length.DIME, True): (30, 34, 41, 48, 59),
    (Length.GRAND, True): (52, 68, 78, 96, 117),
}
DISTANCE = 12.4
"""The mean steps between rooms in the mansion where those were measured."""
NIGHT_WALKING = {False: 0.24, True: 0.13}
TOUR_WALKING = {False: 0.39, True: 0.17}
"""The share of those minutes that grows with that distance."""


def case_minutes(seats: int, options: CaseOptions) -> int:
    return CASE[options][seats - FEWEST_SEATS]


def night_minutes(board: Board, seats: int, options: Options) -> float:
    return NIGHT[options.doubled][seats - FEWEST_SEATS] * _stretch(board, NIGHT_WALKING[options.doubled])


def tour_minutes(board: Board, seats: int, options: TourOptions) -> float:
    minutes = TOUR[options.length, options.doubled][seats - FEWEST_SEATS]
    return minutes * _stretch(board, TOUR_WALKING[options.doubled])


def _stretch(board: Board, walking: float) -> float:
    return 1 + walking * (mean_distance(board) / DISTANCE - 1)


@lru_cache(maxsize=4)
def mean_distance(board: Board) -> float:
    """Between rooms. In a very large mansion, a sample of them is enough for a guess."""
    rooms = board.rooms
    ways = (board.steps_to(goal) for goal in rooms[:: 1 + len(rooms) // 20])
    return fmean(steps[room] for steps in ways for room in rooms if steps[room])


def about_so_long(minutes: float) -> str:
    """No more exact than such a guess deserves."""
    if minutes < 57.5:
        return tr_n("About {count} minute", "About {count} minutes", 5 * max(1, round(minutes / 5)))
    hours, quarters = divmod(round(minutes / 15), 4)
    if quarters:
        mixed = f"{hours}{'¼½¾'[quarters - 1]}"
        # Translators: {hours} has a fraction, as in “1½”.
        return tr("About {hours} hours", hours=mixed)
    return tr_n("About {count} hour", "About {count} hours", hours)

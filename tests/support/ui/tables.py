"""The engine's hand-steered games, moved into the real mansion so that the screens can show them."""

from msgspec.structs import replace

from game.engine.board import Ground
from game.engine.case.options import CaseOptions
from game.engine.case.state import start_case
from game.engine.chance import Chance
from game.engine.clues import SUSPECTS, WEAPONS
from game.engine.die import roll_die
from game.engine.night.rules import NIGHT
from game.engine.night.state import start_night
from game.engine.roaming.actions import Deal, Move
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.options import Options
from game.engine.seats import Seat, Skill
from game.engine.tour.options import TourOptions
from game.engine.tour.rules import TOUR
from game.engine.tour.setup import start_tour
from tests.support.engine import tables
from tests.support.engine.houses import mansion, seats

BOARD = mansion()
ROOMS = BOARD.clue_rooms
SPELL_SPACE = next(at for at, space in enumerate(BOARD.spaces) if space.ground is Ground.SPELL)
STAIR_FOOT, STAIR_HEAD = next(
    (at, beside)
    for at, space in enumerate(BOARD.spaces)
    for beside in space.neighbours
    if BOARD.spaces[beside].floor > space.floor and BOARD.spaces[beside].ground is Ground.RUNNER
)


def named(*names):
    """Seats for these people. A tuple of names is a team."""
    teams = [(name,) if isinstance(name, str) else name for name in names]
    return [Seat(seat.guest, team) for seat, team in zip(seats(len(teams)), teams, strict=True)]


def with_bots(*bots, people=None):
    seated = people or _seated(3)
    return [replace(seat, bot=Skill.CAREFUL if at in bots else None) for at, seat in enumerate(seated)]


def beside(at):
    return next(other for other in BOARD.spaces[at].neighbours if not BOARD.is_room(other))


def _seated(guests):
    return named(*["Ada", "Ben", "Cy", "Di", "Eve", "Flo"][:guests]) if isinstance(guests, int) else guests


class Roaming(tables.RoamingTable):
    def load_die(self, face):
        chance = self.state.chance
        while roll_die(Chance(chance.seed, chance.draws)) != face:
            chance.draws += 1
        return self

    def stack(self, spell):
        """Leaves the active guest one step from drawing `spell`."""
        self.state.spells.remove(spell)
        self.state.spells.insert(0, spell)
        return self.roll(1, start=beside(SPELL_SPACE))

    def draw(self, spell):
        return self.stack(spell).do(Move(SPELL_SPACE))


class Tour(Roaming, tables.TourTable):
    """Seat 0 is about to roll."""

    def __init__(self, guests=3, **options):
        tables.Table.__init__(self, TOUR, start_tour(BOARD, _seated(guests), TourOptions(**options), 1))
        self.state.pending = Rolling(0)

    def arrive(self, puzzler=tables.RIDDLE):
        room = self.state.active.destination
        return self.step(beside(room), room).do(Deal(puzzler))

    def last_puzzler(self):
        del self.state.active.pile[1:]
        return self.solve().do(Deal(tables.RIDDLE))

    def corner(self, *prey):
        """The Ghost, in seat 0, has landed on these guests."""
        for seat in prey:
            self[seat].at = STAIR_HEAD
        return self.make_ghost(0).step(STAIR_FOOT, STAIR_HEAD)


class Sleuthing(tables.SleuthingTable):
    @property
    def solution(self):
        return self.state.inquiry.clues.solution

    @property
    def mistake(self):
        """A theory with the wrong suspect and the wrong weapon."""
        suspect = next(card for card in SUSPECTS if card != self.solution.suspect)
        weapon = next(card for card in WEAPONS if card != self.solution.weapon)
        return replace(self.solution, suspect=suspect, weapon=weapon)

    def cards_in(self, room):
        return self.state.inquiry.clues.cache_in(room).cards


class Night(Roaming, Sleuthing, tables.NightTable):
    def __init__(self, guests=3, markings=(), **options):
        night = start_night(BOARD, _seated(guests), Options(**options), 0, 1, markings)
        tables.Table.__init__(self, NIGHT, night)

    def walk(self):
        """The active guest's move ends on a plain space."""
        return self.step(STAIR_FOOT, STAIR_HEAD)

    def idle(self, turns=1):
        for _ in range(turns):
            self.walk().end_turn()
        return self


class Case(Sleuthing, tables.CaseTable):
    def __init__(self, guests=3, first=0, markings=(), **options):
        case = start_case(BOARD, _seated(guests), first, 1, markings, CaseOptions(**options))
        tables.Table.__init__(self, tables.CASE, case)

    def search(self, room=ROOMS[0]):
        return super().search(room)

    def accuse(self, theory, room=ROOMS[0]):
        return super().accuse(theory, room)

"""Each game as the random-play harness sees it: a table drawn from a seed, and a careless player."""

import random
from collections import Counter
from itertools import product
from typing import ClassVar

from msgspec.structs import replace

from game.engine.case.options import CaseOptions
from game.engine.case.rules import CASE
from game.engine.case.soundness import check_case
from game.engine.case.state import start_case
from game.engine.clues import SUSPECTS, WEAPONS, RoomCard, Theory
from game.engine.inquiry import Question
from game.engine.midnight import actions as midnight_do
from game.engine.midnight.options import MidnightOptions
from game.engine.midnight.rules import MIDNIGHT
from game.engine.midnight.setup import start_midnight
from game.engine.midnight.soundness import check_midnight
from game.engine.mystery.grid import GridMark, cells
from game.engine.mystery.premise import Difficulty
from game.engine.night.actions import Stay
from game.engine.night.rules import NIGHT
from game.engine.night.soundness import check_night
from game.engine.night.state import start_night
from game.engine.notebook import Jottings, Mark, Marking, OwnMark
from game.engine.puzzler import Level
from game.engine.roaming import actions as tour_do
from game.engine.roaming.advice import best_end
from game.engine.roaming.decisions import Casting, Warding
from game.engine.roaming.options import HouseRules, Options
from game.engine.seats import Guest, Seat, Skill
from game.engine.sides import Side
from game.engine.sleuthing import actions as case_do
from game.engine.tour.actions import Discard
from game.engine.tour.options import Length, TourOptions
from game.engine.tour.rules import TOUR
from game.engine.tour.setup import start_tour
from game.engine.tour.soundness import check_tour
from tests.support.engine.houses import COTTAGE, ENCHANTED_HOUSE, HOUSE, mansion
from tests.support.engine.redeal import redeal_case, redeal_midnight, redeal_night, redeal_tour
from tests.support.engine.tables import EITHER, HINTS, QUIZ, RIDDLE, SEVERAL, TOY, TRICKY


class RandomGame:
    """`WEIGHTS` says how often the player picks each kind of action, where that is not 1."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        guests = self.rng.sample(list(Guest), 2 + seed % 5)
        bots = [self.rng.choice(list(Skill)) if self.rng.random() < 0.4 else None for _ in guests]
        levels = [self.rng.choice(list(Level)) for _ in guests]
        seats = [Seat(guest, (), level, bot) for guest, level, bot in zip(guests, levels, bots, strict=True)]
        self.start = self.set_up(seats, seed)

    def toss(self):
        return self.rng.random() < 0.5

    def steer(self, state, action):
        return action

    def fill_in(self, state, action):
        return action

    def cards(self, state):
        return Counter()

    def choose(self, state, actions):
        kinds = list(dict.fromkeys(map(type, actions)))
        [kind] = self.rng.choices(kinds, [self.WEIGHTS.get(kind, 1) for kind in kinds])
        action = self.rng.choice([action for action in actions if type(action) is kind])
        return self.fill_in(state, self.steer(state, action))


class RandomRoaming(RandomGame):
    lively = aloud = False
    WEIGHTS: ClassVar = {
        tour_do.Answer: 4,
        tour_do.Choose: 4,
        tour_do.Verdict: 4,
        tour_do.Touch: 4,
        tour_do.Finish: 4,
        tour_do.Ponder: 2,
        tour_do.Respond: 4,
        tour_do.Speak: 4,
        tour_do.TakeSide: 3,
        tour_do.Tick: 1.5,
        tour_do.BurnCandles: 0.3,
        tour_do.TakeHint: 3,
        tour_do.Blurt: 0.3,
    }

    def options(self, kind, **own):
        return kind(
            **own,
            lively=self.lively,
            aloud=self.aloud,
            ghost=self.toss(),
            hints=self.toss(),
            doubled=self.toss(),
            reader=self.toss(),
            time_limit=self.rng.choice([None, 30]),
            house=HouseRules(*(self.toss() for _ in HouseRules.__struct_fields__)),
        )

    def steer(self, state, action):
        if isinstance(action, tour_do.Move) and self.toss():
            return tour_do.Move(best_end(self.rules.view(state), state.pending))
        return super().steer(state, action)

    def fill_in(self, state, action):
        match action:
            case tour_do.Deal():
                card = self.rng.choice([RIDDLE, TRICKY, self.rng.choice([QUIZ, EITHER, SEVERAL]), TOY])
                hints = HINTS[: self.rng.randint(0, len(HINTS))]
                return tour_do.Deal(replace(card, level=state.pending.level, hints=hints))
            case tour_do.Answer():
                return tour_do.Answer("a guess", right=self.toss(), close=self.toss())
            case tour_do.Touch():
                return tour_do.Touch(self.rng.randrange(3))
            case tour_do.Finish():
                return tour_do.Finish("How it ended", right=self.toss())
        return super().fill_in(state, action)

    def cards(self, state):
        drawn = [state.pending.spell] if isinstance(state.pending, Casting | Warding) else []
        kept = [spell for player in state.players for spell in player.kept]
        return Counter(("spell", spell) for spell in state.spells + drawn + kept) + super().cards(state)


class RandomSleuthing(RandomGame):
    WEIGHTS: ClassVar = {
        case_do.Search: 4,
        case_do.Ask: 5,
        case_do.AskNext: 5,
        case_do.LineUp: 2,
        case_do.Accuse: 1.5,
    }

    def markings(self, seats):
        return [self.rng.choice(list(Marking)) for _ in seats]

    def steer(self, state, action):
        """Blind guesses are seldom right, so the player sometimes peeks."""
        if isinstance(action, case_do.Accuse) and self.rng.random() < 0.2:
            return case_do.Accuse(state.inquiry.clues.solution)
        return action

    def fill_in(self, state, action):
        match action:
            case case_do.LineUp():
                questions = [
                    ask.question for ask in self.rules.actions(state) if isinstance(ask, case_do.Ask)
                ]
                return case_do.LineUp(tuple(self.rng.sample(questions, self.rng.randint(0, 3))))
            case case_do.Jot(seat):
                mark = OwnMark(self.rng.choice(WEAPONS), self.rng.choice(list(Mark)))
                return case_do.Jot(seat, Jottings(self.rng.choice(list(Marking)), (mark,), "Hmm."))
        return action

    def cards(self, state):
        hidden = [card for cache in state.inquiry.clues.caches for card in cache.cards]
        return Counter([*state.inquiry.clues.solution.cards, *hidden])


class RandomTour(RandomRoaming):
    rules = TOUR
    check = staticmethod(check_tour)
    redeal = staticmethod(redeal_tour)

    def set_up(self, seats, seed):
        options = self.options(TourOptions, length=self.rng.choice([Length.NICKEL, *Length]))
        return start_tour([mansion(), ENCHANTED_HOUSE, COTTAGE][seed % 3], seats, options, seed)

    def cards(self, state):
        return Counter(
            state.spare + [room for player in state.players for room in player.pile]
        ) + super().cards(state)


class RandomCase(RandomSleuthing):
    rules = CASE
    check = staticmethod(check_case)
    redeal = staticmethod(redeal_case)
    OPTIONS = CaseOptions()

    def set_up(self, seats, seed):
        markings, first = self.markings(seats), self.rng.randrange(len(seats))
        return start_case([mansion(), HOUSE][seed % 2], seats, first, seed, markings, self.OPTIONS)


class RandomJuniorCase(RandomCase):
    OPTIONS = CaseOptions(junior=True)


class RandomLivelyCase(RandomCase):
    OPTIONS = CaseOptions(lively=True)


class RandomLivelyJuniorCase(RandomCase):
    OPTIONS = CaseOptions(lively=True, junior=True)


OTHER_CASES = [RandomJuniorCase, RandomLivelyCase, RandomLivelyJuniorCase]


class RandomNight(RandomRoaming, RandomSleuthing):
    rules = NIGHT
    check = staticmethod(check_night)
    redeal = staticmethod(redeal_night)
    WEIGHTS: ClassVar = (
        RandomRoaming.WEIGHTS
        | RandomSleuthing.WEIGHTS
        | {case_do.Jot: 0.1, case_do.EndTurn: 6, case_do.Accuse: 6}
    )

    def set_up(self, seats, seed):
        board, first = [ENCHANTED_HOUSE, HOUSE, mansion()][seed % 3], self.rng.randrange(len(seats))
        return start_night(board, seats, self.options(Options), first, seed, self.markings(seats))

    def steer(self, state, action):
        """Left to the advice, it would search all nine rooms before it climbed."""
        if isinstance(action, tour_do.Move) and state.turns_played > 20 and self.toss():
            return tour_do.Move(best_end(NIGHT.view(state), state.pending, [state.board.little_room]))
        return super().steer(state, action)


class RandomMidnight(RandomRoaming):
    rules = MIDNIGHT
    check = staticmethod(check_midnight)
    redeal = staticmethod(redeal_midnight)
    WEIGHTS: ClassVar = RandomRoaming.WEIGHTS | {
        midnight_do.Deduce: 3,
        midnight_do.UseGift: 0.4,
        midnight_do.Pencil: 0.1,
        midnight_do.AskForMark: 0.03,
        midnight_do.NameCulprit: 0.01,
    }

    def __init__(self, seed, board=None):
        self.board = board or [mansion(), HOUSE, COTTAGE][seed % 3]
        super().__init__(seed)

    def set_up(self, seats, seed):
        options = self.options(MidnightOptions, difficulty=self.rng.choice(list(Difficulty)))
        return start_midnight(self.board, seats[:1] if seed % 7 == 6 else seats, options, seed)

    def fill_in(self, state, action):
        book = state.casebook
        match action:
            case midnight_do.Deduce():
                return midnight_do.Deduce(self.rng.choice([*self.marks(book)[:9], *book.to_ink]))
            case midnight_do.Pencil():
                return midnight_do.Pencil(tuple(self.marks(book)[: self.rng.randrange(6)]), self.toss())
            case midnight_do.NameCulprit():
                untried = [row for row in state.mystery.truth if row not in book.wrongly_accused]
                return midnight_do.NameCulprit(self.rng.choice(untried))
        return super().fill_in(state, action)

    def marks(self, book):
        """One for each cell that has no ink, in any order."""
        inked = {mark.cell for mark in book.inked}
        marks = [GridMark(cell, self.toss()) for cell in cells(book.premise) if cell not in inked]
        return self.rng.sample(marks, len(marks))

    def cards(self, state):
        return Counter(clues=len(state.hidden) + len(state.casebook.finds))


class LivelyTour(RandomTour):
    lively = True


class LivelyNight(RandomNight):
    lively = True


class AloudTour(RandomTour):
    aloud = True


class AloudLivelyNight(RandomNight):
    lively = aloud = True


OTHER_ROAMING = [LivelyTour, LivelyNight, AloudTour, AloudLivelyNight]


def every_action(board):
    """Every game's actions, with seats, spaces and places that exist and some that do not."""
    seats, spaces = range(-1, 7), range(-1, len(board.spaces) + 1)
    rooms = [*board.rooms, board.start, board.little_room, -1, len(board.spaces)]
    cards = [SUSPECTS[0], WEAPONS[0], *map(RoomCard, rooms)]
    by_seat = (tour_do.Tag, tour_do.Invite, tour_do.Claim, tour_do.Blurt, tour_do.Accept, case_do.Jot)
    return [
        *(
            tour_do.Roll(),
            tour_do.Proceed(),
            tour_do.Agree(),
            tour_do.Decline(),
            tour_do.Deal(),
        ),
        *(tour_do.TakeHint(), tour_do.Answer(), tour_do.Pass(), tour_do.TimeOut(), tour_do.SolveByMagic()),
        *(tour_do.Touch(), tour_do.Finish(), tour_do.Ponder(), Stay()),
        *(case_do.LineUp(), case_do.AskNext(), case_do.EndTurn(), case_do.Announce()),
        *(tour_do.Respond(), tour_do.Speak(), tour_do.KeepAnswer(), tour_do.FinishReading()),
        *(tour_do.TakeHint(candle=True), *map(tour_do.BurnCandles, seats), *map(Discard, rooms)),
        *(tour_do.TakeSide(seat, side) for seat, side in product(seats, Side)),
        *(tour_do.Tick(place, right) for place, right in product(seats, (True, False))),
        *(midnight_do.SearchHere(), midnight_do.Deduce(), midnight_do.Pencil()),
        *(midnight_do.AskForMark(), midnight_do.NameCulprit()),
        *(midnight_do.UseGift(*use) for use in product(seats, (None, -1, 0, 1), (None, rooms[0], -1))),
        *map(tour_do.Verdict, (True, False)),
        *map(tour_do.Choose, ("", "candle", *SEVERAL.choices)),
        *(kind(seat) for kind, seat in product(by_seat, seats)),
        *(kind(space) for kind, space in product((tour_do.Move, tour_do.Leap, case_do.Search), spaces)),
        *(tour_do.Aim(seat, room) for seat, room in product([None, *seats], [None, *rooms])),
        *(case_do.Ask(Question(seat, card)) for seat, card in product(seats, cards)),
        *(case_do.Accuse(Theory(SUSPECTS[0], RoomCard(room), WEAPONS[0])) for room in rooms),
    ]

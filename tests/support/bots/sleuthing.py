"""Positions to reason about, and the truth about them by brute force."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

from game.bots.case import choose
from game.engine.case.decisions import ChoosingRoom
from game.engine.case.rules import CASE
from game.engine.case.state import start_case
from game.engine.case.view import view_of
from game.engine.chance import Chance
from game.engine.clues import SUSPECTS, WEAPONS, Theory, all_cards, room_cards
from game.engine.inquiry import Accused, Answered, Judged, Question, rooms_searched, said_yes, wrong_accusers
from game.engine.seats import Guest, Seat, Skill, clockwise
from game.engine.sleuthing import actions as do
from game.engine.sleuthing import decisions as now
from tests.support.engine.houses import HOUSE, STUDY, seats
from tests.support.engine.tables import CARDS_IN, SOLUTION, CaseTable

CARDS = all_cards(HOUSE)
NOVICE, CAREFUL, EXPERT = Skill
MOST_ROUNDS = 9
"""By then a player has searched every room."""


def seen_by(state, seat):
    return view_of(state, seat, ())


def moving(state, skill, seed=0):
    return choose(seen_by(state, state.pending.seat), skill, Chance(seed))


@cache
def bot_game(skills, seed):
    """Every state of a game between computer players, the last included."""
    table = [Seat(guest, bot=skill) for guest, skill in zip(Guest, skills, strict=False)]
    states, chance = [start_case(HOUSE, table, seed % len(skills), seed)], Chance(-seed - 1)
    while (seat := CASE.decider(states[-1])) is not None:
        assert states[-1].inquiry.turns[-1].round <= MOST_ROUNDS
        states.append(CASE.apply(states[-1], choose(seen_by(states[-1], seat), skills[seat], chance))[0])
    return states


@cache
def muddled_game(seed):
    """The start of each turn in a game with bluffs, repeated searches and near-miss accusations."""
    rng = random.Random(seed)
    state, states = start_case(HOUSE, seats(2 + seed % 5), 0, seed), []
    # Harping on a few cards piles up the Noes that the harder arguments need.
    favourites = [*state.inquiry.clues.solution.cards, *rng.sample(CARDS, 6)]
    while state.inquiry.turns[-1].round <= MOST_ROUNDS:
        if isinstance(state.pending, ChoosingRoom):
            states.append(state)
        state, _ = CASE.apply(state, _muddled_move(state, rng, favourites))
    return states


def _muddled_move(state, rng, favourites):
    match state.pending:
        case ChoosingRoom():
            return do.Search(rng.choice(HOUSE.clue_rooms))
        case now.Checking():
            return do.Announce()
    if (
        state.inquiry.turns[-1].round > 3
        and rng.random() < 0.06
        and len(wrong_accusers(state.inquiry.record)) + 1 < len(state.seats)
    ):
        cards = list(state.inquiry.clues.solution.cards)
        slip = rng.randrange(3)
        cards[slip] = rng.choice(
            [card for card in CARDS if type(card) is type(cards[slip]) and card not in cards]
        )
        return do.Accuse(Theory(*cards))
    asked = rng.choice(clockwise(state.pending.seat, len(state.seats)))
    question = Question(asked, rng.choice(rng.choice([CARDS, favourites])))
    return do.EndTurn() if said_yes(state.inquiry.record, question) else do.Ask(question)


def two_wrong_accusations():
    """Seat 0 has all rooms but the Study, and each rival has blamed its Suspect with a different Weapon."""
    suspect, weapon = CARDS_IN[STUDY]
    table = CaseTable(first=1)
    for named in (weapon, SOLUTION.weapon):
        table.accuse(Theory(suspect, SOLUTION.room, named))
    return table.visit(*(room for room in HOUSE.clue_rooms if room != STUDY)).state


def replies(record):
    """Each answer, with the rooms that its giver had searched by then."""
    return [
        (entry.question, entry.yes, set(rooms_searched(record[:at], entry.question.asked)))
        for at, entry in enumerate(record)
        if isinstance(entry, Answered)
    ]


def wrong_theories(record):
    wrong = {entry.seat for entry in record if isinstance(entry, Judged) and not entry.right}
    return {
        entry.seat: entry.theory for entry in record if isinstance(entry, Accused) and entry.seat in wrong
    }


def every_deal(view):
    """Deals the unseen cards in every way that would have drawn the same answers.

    Gives how many of those deals have each solution, and how many have each card in each room.
    """
    seen = {card for cache in view.secrets.found for card in cache.cards}
    rooms = [room for room in HOUSE.clue_rooms if room not in view.searched(view.secrets.seat)]
    told = replies(view.record)
    fits = {
        (card, place)
        for card, place in product(set(CARDS) - seen, [None, *rooms])
        if all((place in theirs) == yes for question, yes, theirs in told if question.card == card)
    }

    def layouts(cards, rooms):
        if not rooms:
            yield []
            return
        for pair in combinations([card for card in cards if (card, rooms[0]) in fits], 2):
            for rest in layouts(cards - set(pair), rooms[1:]):
                yield [(pair[0], rooms[0]), (pair[1], rooms[0]), *rest]

    solutions, places, wrong = Counter(), Counter(), wrong_theories(view.record).values()
    for three in product(SUSPECTS, room_cards(HOUSE), WEAPONS):
        if all((card, None) in fits for card in three) and Theory(*three) not in wrong:
            for layout in layouts(set(CARDS) - seen - set(three), rooms):
                solutions[Theory(*three)] += 1
                places.update(layout)
    return solutions, places

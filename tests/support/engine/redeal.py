"""Copies of a game in which all that a viewer cannot know is different.

Whatever is shown to the viewer must be the same for the copy, or it leaks. The viewer None is the table.
"""

from msgspec.structs import replace

from game.engine.attempts import Manner
from game.engine.case.decisions import Stirring
from game.engine.chance import Chance
from game.engine.clues import Cache, Clues, Theory, all_cards
from game.engine.figure import Figure
from game.engine.inquiry import Accused, Answered, Glimpsed, Question, Searched, mistakes, said_yes
from game.engine.midnight.decisions import Gathering
from game.engine.mystery.clues import Apart
from game.engine.mystery.grid import cells
from game.engine.mystery.premise import Solution
from game.engine.notebook import Jottings, Mark, Marking, OwnMark
from game.engine.roaming.decisions import Revealing
from game.engine.sides import Side
from game.engine.sleuthing.decisions import Closed
from game.engine.value import copied

ASIDE = "set aside"
SWAPS = 300


def redeal_night(night, viewer, rng):
    return _redeal_roaming(redeal_case(night, viewer, rng), viewer, rng)


def redeal_case(case, viewer, rng):
    """Another deal that fits all the viewer has seen and heard, with other jottings, plans and luck."""
    other = copied(case)
    other.chance = Chance(rng.getrandbits(64))
    if not isinstance(case.pending, Closed):
        other.inquiry.clues = _other_clues(case, viewer, rng)
    for seat in range(len(case.seats)):
        if seat != viewer:
            other.inquiry.jottings[seat] = _scribbles(case.board, case.inquiry.jottings[seat].marking, rng)
    if case.inquiry.lined_up and case.pending.seat != viewer:
        other.inquiry.lined_up = _other_questions(case, rng)
    return other


def redeal_tour(tour, viewer, rng):
    """Other cards under each Destination too."""
    other = _redeal_roaming(tour, viewer, rng)
    shown = 2 if tour.options.lively else 1
    hidden = other.spare + [room for player in other.players for room in player.pile[shown:]]
    rng.shuffle(hidden)
    for player in other.players:
        player.pile[shown:] = [hidden.pop() for _ in player.pile[shown:]]
    other.spare = hidden
    return other


def redeal_midnight(game, viewer, rng):
    """Another answer, other clues still to find, and other omens to come."""
    other, mystery, premise = _redeal_roaming(game, viewer, rng), game.mystery, game.mystery.premise
    rng.shuffle(other.omens)
    if not isinstance(game.pending, Gathering):
        rooms, objects = (rng.sample(some, premise.size) for some in (premise.rooms, premise.objects))
        truth = tuple(map(Solution, premise.suspects, rooms, objects))
        unfound = (
            Apart((cell.first, cell.second)) for cell in rng.sample(cells(premise), len(mystery.clues))
        )
        clues = (*game.casebook.clues, *(clue for clue in unfound if clue not in game.casebook.clues))
        other.mystery = replace(
            mystery, clues=clues[: len(mystery.clues)], truth=truth, solution=rng.choice(truth)
        )
    return other


def _redeal_roaming(game, viewer, rng):
    """Another spell deck, other rolls to come, another Puzzler back."""
    other = copied(game)
    other.chance = Chance(rng.getrandbits(64))
    rng.shuffle(other.spells)
    if attempts := other.attempts:
        sees_back = isinstance(game.pending, Revealing) or (viewer is not None and viewer == attempts.judge)
        attempts.puzzler = _other_back(attempts, sees_back, rng)
        if not isinstance(game.pending, Revealing):
            _other_verdicts_and_sides(other, attempts, viewer, rng)
    return other


def _other_verdicts_and_sides(game, attempts, viewer, rng):
    """On a sealed card: who is right, what computer players would Steal with, and sides not yet shown."""
    lively = game.options.lively
    sealers = [made.manner is Manner.SPOKEN or (lively and made.seat == game.turn) for made in attempts.tries]
    for place in range(sealers.index(True), len(sealers)) if attempts.sealed else ():
        made = attempts.tries[place]
        if made.seat != game.turn and game.seats[made.seat].computer:
            made = replace(made, text=_words("Guess", rng))
        unjudged = made.gave_up or made.manner is Manner.SPOKEN
        attempts.tries[place] = replace(made, right=not unjudged and rng.random() < 0.5)
    if contest := attempts.contest:
        contest.knowing = [seat for seat in contest.mused if rng.random() < 0.5]
        for seat in () if contest.closed else set(contest.takers) - {viewer}:
            contest.take(seat, rng.choice(list(Side)))
        if not contest.closed and (made := next(iter(attempts.own_tries), None)):
            close = made.manner is Manner.TYPED and not made.right and rng.random() < 0.5
            attempts.near_miss = made if close else None


def _other_clues(case, viewer, rng):
    """Swaps pairs of cards at random, wherever the viewer could not tell."""
    possible = _possible_places(case)
    known = {
        entry.room for entry in case.inquiry.record if isinstance(entry, Searched) and entry.seat == viewer
    }
    accusers = {entry.seat for entry in case.inquiry.record if isinstance(entry, Accused)}
    disproved = [theory.cards for theory in mistakes(case.inquiry.record)]
    if viewer in accusers and not case.inquiry.second_chance:
        known.add(ASIDE)
    rooms = [cache.room for cache in case.inquiry.clues.caches]
    places = [ASIDE] * 3 + [room for room in rooms for _ in range(2)]
    cards = [
        *case.inquiry.clues.solution.cards,
        *(card for cache in case.inquiry.clues.caches for card in cache.cards),
    ]
    unknown = [index for index, place in enumerate(places) if place not in known]
    for _ in range(SWAPS if unknown else 0):
        one, two = sorted(rng.choices(unknown, k=2))
        if places[one] == ASIDE and type(cards[one]) is not type(cards[two]):
            continue
        if places[one] in possible[cards[two]] and places[two] in possible[cards[one]]:
            cards[one], cards[two] = cards[two], cards[one]
            if tuple(cards[:3]) in disproved:
                cards[one], cards[two] = cards[two], cards[one]
    pairs = zip(cards[3::2], cards[4::2], strict=True)
    return Clues(Theory(*cards[:3]), tuple(map(Cache, rooms, pairs)))


def _possible_places(case):
    """Where each card can lie, given every answer and the rooms that its giver had searched by then."""
    possible = {card: {ASIDE, *case.board.clue_rooms} for card in all_cards(case.board)}
    searched = [set() for _ in case.seats]
    for entry in case.inquiry.record:
        match entry:
            case Searched(seat, room):
                searched[seat].add(room)
            case Answered(_, Question(asked, card), True):
                possible[card] &= searched[asked]
            case Answered(_, Question(asked, card), False):
                possible[card] -= searched[asked]
            case Glimpsed(card):
                possible[card].discard(ASIDE)
    if isinstance(case.pending, Stirring) and case.pending.stir.card:
        possible[case.pending.stir.card].discard(ASIDE)
    return possible


def _scribbles(board, marking, rng):
    """The table can see whose notebook is on paper, but not which of the other settings a player has."""
    marks = tuple(OwnMark(card, rng.choice(list(Mark))) for card in rng.sample(all_cards(board), 5))
    alike = [one for one in Marking if (one is Marking.PAPER) == (marking is Marking.PAPER)]
    return Jottings(rng.choice(alike), marks, _words("Note", rng))


def _other_questions(case, rng):
    """At least one, since the table is offered the next question for as long as there is one."""
    others = [seat for seat in range(len(case.seats)) if seat != case.pending.seat]
    questions = [Question(seat, card) for seat in others for card in all_cards(case.board)]
    allowed = [question for question in questions if not said_yes(case.inquiry.record, question)]
    return tuple(rng.sample(allowed, rng.randint(1, 3)))


def _other_back(attempts, sees_back, rng):
    card = attempts.puzzler
    shown = attempts.hints_offered if sees_back else attempts.hints_taken
    card = replace(card, hints=(*card.hints[:shown], *(_words("Hint", rng) for _ in card.hints[shown:])))
    if sees_back:
        return card
    # The card's face says how many choices are right. Those that are untried come first.
    choices = sorted(card.choices, key=lambda one: (one not in attempts.untried_choices(), rng.random()))
    answers = tuple(choices[: card.right_choices]) or (_words("Answer", rng),)
    if card.choices and not attempts.sealed and set(attempts.untried_choices()) <= set(card.answers):
        return card  # It is plain, from the end of the stealing, that every choice left is right.
    figure = Figure(_words("Backdrop", rng), ())
    return replace(card, answers=answers, explanation=_words("Because", rng), answer_figure=figure)


def _words(opening, rng):
    return f"{opening} {rng.randrange(10**9)}"

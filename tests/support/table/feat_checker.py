"""Follows a whole game, and can then say whether a feat is true.

It shares nothing with the code that finds feats. That reads the log and the last view; this is shown the
state before and after every action, and keeps its own notes.
"""

from collections import Counter, defaultdict
from functools import partial
from itertools import count

from game.content.mansions import Venue
from game.engine.attempts import Manner
from game.engine.case.options import CaseOptions
from game.engine.inquiry import Accused, Answered, Searched
from game.engine.interventions import CallTime
from game.engine.midnight import events as midnight
from game.engine.midnight.actions import NameCulprit
from game.engine.midnight.decisions import LastWord
from game.engine.roaming import events as ev
from game.engine.roaming.decisions import Revealing, Warding
from game.engine.roaming.options import Options
from game.engine.seats import Guest, Seat, Skill
from game.engine.sides import Side
from game.engine.spells import Spell
from game.engine.tour.events import PassedCard, RolledForFirst
from game.engine.tour.options import TourOptions
from game.engine.value import copied
from game.storage.address import MAIN
from game.table.games import GAMES
from game.table.peeking import peek
from game.table.start import open_table, start_game
from game.table.table import GameSetup
from tests.support.table.random_games import PLAYERS, VARIANTS, Evening, bundled

OPTIONS = {"tour": TourOptions, "case": CaseOptions, "night": Options}
CARELESS = [*PLAYERS.items(), *VARIANTS]


def table_of_bots(number):
    """The four games in turn, under each of the rules, with two to six guests of every skill."""
    game, lively = list(GAMES)[number % 4], number // 4 % 2 == 1
    seats = [
        Seat(list(Guest)[(number + n) % 6], bot=list(Skill)[(number // 4 + n) % 3])
        for n in range(2 + number % 5)
    ]
    options = OPTIONS[game](lively=lively) if game in OPTIONS else None
    venue = Venue(MAIN, bundled().mansion)
    return start_game(GAMES[game], GameSetup(seats, options), venue, count(10 * number).__next__, None)


def let_bots_act(table):
    if table.bot_to_move is not None:
        return table.let_bot_act()
    return table.act(table.decider, table.actions(table.decider)[0])


def _lucky_at_midnight(play, table):
    state = peek(table).state
    if isinstance(state.pending, LastWord) and state.has_people:
        return table.act(None, NameCulprit(state.mystery.solution))
    return play(table)


def watched(number):
    """Even games are between computer players, and odd ones have careless people. Some Tours end early."""
    if number % 2:
        game, player = CARELESS[number // 2 % len(CARELESS)]
        evening = Evening(game, number // 2, player)
        table, play = open_table(copied(evening.start)), partial(_lucky_at_midnight, evening.play)
    else:
        table, play = table_of_bots(number // 2), let_bots_act
    early = table.game.key == "tour" and number % 3 == 0
    return FeatChecker(table, play, (0, 4, 15, 60)[number // 24 % 4] if early else None)


class FeatChecker:
    def __init__(self, table, play, call_time_after=None):
        self.table, self.end = table, peek(table).state
        self.events, self.cards, self.hauntings, self.race = [], [], [], []
        self.wards, self.tags, self.sent_back_at = set(), set(), {}
        self.found, self.rounds = [], defaultdict(list)
        self.called_time, self._sitting, self._mover = False, 0, None
        for actions in count():
            if table.outcome:
                break
            self.called_time = actions == call_time_after
            events = table.intervene(CallTime()) if self.called_time else play(table)
            before, self.end = self.end, peek(table).state
            self._watch(before, events, self.end)
        self.board, self.seats, self.winners = self.end.board, self.end.seats, table.outcome.winners

    def _watch(self, before, events, after):
        self.events += events
        if isinstance(before.pending, Revealing) and not isinstance(after.pending, Revealing):
            self.cards.append((before.attempts, self._sitting))
        if isinstance(before.pending, Warding):
            held = [state.players[before.pending.seat].kept.count(Spell.WARD) for state in (before, after)]
            self.wards |= {before.pending.seat} if held[1] < held[0] else set()
        for event in events:
            self._hear(before, event)
        if hasattr(after, "ghost") and after.ghost not in (None, before.ghost):
            self.hauntings.append([after.ghost, 0])
            self.tags |= {(before.ghost, after.ghost)} if before.ghost == before.turn else set()
        if hasattr(after, "race") and after.turns_played > before.turns_played:
            self.race.append([len(player.pile) for player in after.players])

    def _hear(self, before, event):
        if isinstance(event, ev.Rolled | ev.Arrived):
            self._sitting, self._mover = self._sitting + (event.seat != self._mover), event.seat
        if isinstance(event, ev.Rolled) and before.ghost == event.seat:
            self.hauntings[-1][1] += 1
        if isinstance(event, ev.Sent) and event.to == before.board.start != before.players[event.seat].at:
            self.sent_back_at.setdefault(event.seat, len(self.cards))
        if isinstance(event, midnight.FoundClue):
            self.found.append(
                (event.seat, before.board.name(event.room), self.end.casebook.finds[-1].minutes)
            )
        if isinstance(event, Accused):
            self.rounds[event.seat].append((event.theory, before.inquiry.turns[-1].round))

    def of(self, kind, seat):
        return [event for event in self.events if isinstance(event, kind) and event.seat == seat]

    def titled(self, feat, since=0):
        start = feat.puzzler.removesuffix("…")
        return [card for card, _ in self.cards[since:] if card.puzzler.title.startswith(start) and start]

    def won(self, feat, seat=None, since=0):
        """The cards of that title that went to the seat, each with the try that counted."""
        tries = ((card, card.right_try()) for card in self.titled(feat, since))
        return [
            (card, best)
            for card, best in tries
            if best and best.seat == (feat.seat if seat is None else seat)
        ]

    def tries_that_counted(self):
        return [(card, best) for card, _ in self.cards if (best := card.right_try())]

    def solves(self, seat):
        won = self.tries_that_counted()
        return sum(seat == best.ally or seat == best.seat == card.owner for card, best in won)

    def asked(self, seat):
        return [event for event in self.events if isinstance(event, Answered) and event.asker == seat]

    def replies(self, seat):
        return [one.yes for one in self.events if isinstance(one, Answered) and one.question.asked == seat]

    def searchers(self, room):
        return [one.seat for one in self.events if isinstance(one, Searched) and one.room == room]

    @property
    def solution(self):
        return self.end.inquiry.clues.solution

    def is_true(self, feat):
        return bool(TRUTHS[feat.key](self, feat))


def in_a_row(wanted, times, happened):
    return times > 0 and any(happened[at : at + times] == [wanted] * times for at in range(len(happened)))


def by_own_wits(card):
    best = card.right_try()
    return card.solved and best.manner is not Manner.MAGIC and not best.by_table


def on(card, side):
    return card.contest.on(side) if card.contest and not card.contest.free else []


def calls(w, seat):
    """Whether each side that a guest took was the right one."""
    argued = (
        card for card, _ in w.cards if card.contest and not card.contest.free and seat in card.contest.takers
    )
    return [
        (card.counts_as(seat) is Side.AGREE) == card.own_tries[0].right
        for card in argued
        if card.counts_as(seat) is not Side.OUT
        and card.own_tries
        and card.own_tries[0].manner is not Manner.MAGIC
    ]


def leads(w, seat):
    piles = [*w.race, [len(player.pile) for player in w.end.players]]
    return [min(cards for other, cards in enumerate(pile) if other != seat) - pile[seat] for pile in piles]


def came_back(w, f):
    gaps = leads(w, f.seat)
    return -f.count in gaps and max(gaps[gaps.index(-f.count) :]) > 0


def bluffs(w, seat):
    clues, total = w.end.inquiry.clues, 0
    for place, event in enumerate(w.events):
        if isinstance(event, Answered) and event.asker == seat:
            been_in = (one for one in clues.caches if Searched(seat, one.room) in w.events[:place])
            total += any(event.question.card in one.cards for one in been_in)
    return total


def missed(w, theory):
    return [
        part for part in ("suspect", "room", "weapon") if getattr(theory, part) != getattr(w.solution, part)
    ]


def rolled_running(w, f):
    return in_a_row(f.total, f.count, [one.face for one in w.of(ev.Rolled, f.seat)])


def candles(w, seat):
    return [(one.change, one.cause) for one in w.of(ev.CandlesChanged, seat)]


def is_culprit(w, f):
    return w.seats[f.seat].guest is w.solution.suspect.guest


def ended_with(w, f, cards):
    return f.seat not in w.winners and len(w.end.players[f.seat].pile) == cards


TRUTHS = {
    "boldest-challenge": lambda w, f: any(
        f.seat in on(card, Side.CHALLENGE) and len(on(card, Side.AGREE)) == f.count for card, _ in w.won(f)
    ),
    "unshakeable": lambda w, f: any(
        card.own_tries == [best] and len(on(card, Side.CHALLENGE)) == f.count for card, best in w.won(f)
    ),
    "better-together": lambda w, f: any(
        {best.seat, best.ally} == {f.seat, f.other} for _, best in w.won(f) + w.won(f, f.other)
    ),
    "second-thoughts": lambda w, f: any(card.solved and card.own_tries[0].withdrawn for card, _ in w.won(f)),
    "bounced-back": lambda w, f: f.seat in w.sent_back_at and w.won(f, since=w.sent_back_at[f.seat]),
    "abracadabra": lambda w, f: any(best.manner is Manner.MAGIC for _, best in w.won(f)),
    "many-heads": lambda w, f: any(best.by_table for _, best in w.won(f)),
    "nimble-fingers": lambda w, f: any(card.puzzler.hands_on and by_own_wits(card) for card, _ in w.won(f)),
    "hot-streak": lambda w, f: in_a_row(
        True, f.count, [by_own_wits(card) for card, _ in w.cards if card.owner == f.seat]
    ),
    "second-helpings": lambda w, f: any(
        solved >= f.count
        for solved in Counter(
            at for card, at in w.cards if card.owner == f.seat and by_own_wits(card)
        ).values()
    ),
    "took-a-hint": lambda w, f: any(card.solved and card.hints_taken == f.count for card, _ in w.won(f)),
    "quick-to-pounce": lambda w, f: any(card.owner != f.seat for card, _ in w.won(f)),
    "magpie": lambda w, f: (
        f.count == sum(best.seat == f.seat != card.owner for card, best in w.tries_that_counted())
    ),
    "terror-of-puzzlers": lambda w, f: f.count == w.solves(f.seat),
    "good-judge": lambda w, f: (f.count, f.total) == (sum(calls(w, f.seat)), len(calls(w, f.seat))),
    "firm-friend": lambda w, f: any(f.seat in on(card, Side.AGREE) for card, _ in w.won(f, f.other)),
    "cracked-it": lambda w, f: any(by_own_wits(card) for card, _ in w.won(f)),
    "had-a-go": lambda w, f: any(
        made.seat == f.seat and not made.gave_up for card in w.titled(f) for made in card.tries
    ),
    "longest-haunting": lambda w, f: (
        [f.seat, f.count] in w.hauntings and all(n <= f.count for _, n in w.hauntings)
    ),
    "lovely-in-white": lambda w, f: [f.seat, f.count] in w.hauntings,
    "boo": lambda w, f: (f.seat, f.other) in w.tags,
    "not-today": lambda w, f: f.seat in w.wards,
    "high-roller": lambda w, f: f.total == 11 and rolled_running(w, f),
    "scenic-route": lambda w, f: f.total == 1 and rolled_running(w, f),
    "seven-league-boots": lambda w, f: any(len(one.route[1:]) == f.count for one in w.of(ev.Walked, f.seat)),
    "flying-visit": lambda w, f: any(w.board.name(one.to) == f.room for one in w.of(ev.Sent, f.seat)),
    "forty-winks": lambda w, f: w.of(ev.SatOut, f.seat),
    "up-a-sleeve": lambda w, f: len(w.end.players[f.seat].kept) == f.count,
    "spellbound": lambda w, f: len(w.of(ev.DrewSpell, f.seat)) == f.count,
    "both-ends": lambda w, f: (
        f.count
        == -sum(change for change, cause in candles(w, f.seat) if cause in (ev.Cause.STEPS, ev.Cause.HINT))
    ),
    "chandler": lambda w, f: f.count == sum(max(0, change) for change, _ in candles(w, f.seat)),
    "worn-slippers": lambda w, f: f.count == sum(len(one.route[1:]) for one in w.of(ev.Walked, f.seat)),
    "fine-roll": lambda w, f: any(one.face == f.count for one in w.of(ev.Rolled | RolledForFirst, f.seat)),
    "comeback": came_back,
    "foot-in-the-door": lambda w, f: ended_with(w, f, 0) and w.end.players[f.seat].at == w.board.little_room,
    "by-a-whisker": lambda w, f: ended_with(w, f, 1),
    "great-escape": lambda w, f: (
        f.count == w.solves(f.seat)
        and next(best.seat for card, best in w.tries_that_counted() if card.last and card.solved) == f.seat
    ),
    "pacesetter": lambda w, f: in_a_row(True, f.count, [lead > 0 for lead in leads(w, f.seat)]),
    "generous": lambda w, f: any(one.to == f.other for one in w.of(PassedCard, f.seat)),
    "time-called": lambda w, f: w.called_time,
    "caught-red-handed": lambda w, f: is_culprit(w, f) and w.winners == (f.seat,),
    "innocent-face": is_culprit,
    "two-out-of-three": lambda w, f: any(missed(w, theory) == [f.detail] for theory, _ in w.rounds[f.seat]),
    "not-guilty": lambda w, f: (
        not is_culprit(w, f)
        and any(theory.suspect.guest is w.seats[f.seat].guest for theory, _ in w.rounds[f.other])
    ),
    "master-detective": lambda w, f: (w.solution, f.count) in w.rounds[f.seat],
    "grand-theory": lambda w, f: any(
        missed(w, theory) and when == f.count for theory, when in w.rounds[f.seat]
    ),
    "unsolved": lambda w, f: not w.winners and f.count == max(n for own in w.rounds.values() for _, n in own),
    "first-on-the-scene": lambda w, f: (
        f.room == w.board.name(w.solution.room.room) and w.searchers(w.solution.room.room)[:1] == [f.seat]
    ),
    "yes-yes-yes": lambda w, f: in_a_row(True, f.count, [one.yes for one in w.asked(f.seat)]),
    "poker-face": lambda w, f: f.count == bluffs(w, f.seat),
    "getting-warm": lambda w, f: (
        f.count == sum(one.question.card in w.solution.cards for one in w.asked(f.seat))
    ),
    "no-stone-unturned": lambda w, f: (
        f.total == len(w.end.inquiry.clues.caches)
        and f.count == len({one.room for one in w.of(Searched, f.seat)})
    ),
    "trailblazer": lambda w, f: f.count == sum(w.searchers(room)[:1] == [f.seat] for room in w.board.rooms),
    "star-witness": lambda w, f: f.count == w.replies(f.seat).count(True),
    "sealed-lips": lambda w, f: f.count == w.replies(f.seat).count(False),
    "one-more-thing": lambda w, f: f.count == sum(one.question.asked == f.other for one in w.asked(f.seat)),
    "inquiring-mind": lambda w, f: f.count == len(w.asked(f.seat)),
    "rummager": lambda w, f: [w.board.name(one.room) for one in w.of(Searched, f.seat)][:1] == [f.room],
    "fresh-as-a-daisy": lambda w, f: not (w.of(ev.Rolled, f.seat) or w.asked(f.seat) or w.rounds[f.seat]),
    "ghost-shooer": lambda w, f: w.of(midnight.LadyBanished, f.seat),
    "eleventh-hour": lambda w, f: any((seat, 360 - at) == (f.seat, f.count) for seat, _, at in w.found),
    "bloodhound": lambda w, f: (f.count, f.total) == (len(w.of(midnight.FoundClue, f.seat)), len(w.found)),
    "thinking-cap": lambda w, f: f.count == sum(one.proved for one in w.of(midnight.Deduced, f.seat)),
    "friend-in-need": lambda w, f: midnight.UsedGift(f.seat, f.other) in w.events,
    "early-bird": lambda w, f: w.found[0][:2] == (f.seat, f.room),
    "sharp-eyes": lambda w, f: any(find[:2] == (f.seat, f.room) for find in w.found),
    "on-the-stroke": lambda w, f: w.winners and midnight.Struck(12) in w.events,
    "time-to-spare": lambda w, f: w.winners and f.count == 360 - w.end.minutes,
    "got-away": lambda w, f: not w.winners,
    "good-neighbour": lambda w, f: (f.other + 1) % len(w.seats) == f.seat,
    "hard-act": lambda w, f: (f.other - 1) % len(w.seats) == f.seat,
    "steady-nerves": lambda w, f: f.count == len(w.board.rooms),
    "good-company": lambda w, f: f.count == len(w.seats),
    "not-afraid": lambda w, f: f.count == len({w.board.spaces[room].floor for room in w.board.rooms}),
    "own-chair": lambda w, f: (f.count - 1, f.total) == (f.seat, len(w.seats)),
    "doors-closed": lambda w, f: f.count == len(w.seats),
    "house-waited": lambda w, f: f.count == len(w.board.rooms),
}

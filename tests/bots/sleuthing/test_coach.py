"""The coach, over seeded games: all that it says is true, legal, of use, and known to the seat."""

import random
import re
from collections import Counter
from copy import deepcopy
from functools import cache

import pytest
from msgspec.structs import replace

from game.bots.sleuthing import arguments as by
from game.bots.sleuthing.advice import Topic
from game.bots.sleuthing.evidence import evidence_in, solutions
from game.engine.case.rules import CASE
from game.engine.case.stirs import StirKind
from game.engine.clues import RoomCard, all_cards
from game.engine.inquiry import Forfeit, Judged, Question, answers, glimpsed, mistakes, truthful_answer
from game.engine.night.rules import NIGHT
from game.engine.night.state import Night
from game.engine.notebook import Jottings, Mark, Marking, OwnMark
from game.engine.roaming.actions import Proceed
from game.engine.sleuthing.actions import Accuse, Ask, EndTurn, Jot, LineUp, Search
from tests.support.bots.follower import CAST, SEATS, Consulted, Follower, coach_of, helps, inquiry_view
from tests.support.bots.sleuthing import muddled_game, seen_by, two_wrong_accusations
from tests.support.bypass import in_pseudo, on_screen
from tests.support.engine.houses import HOUSE
from tests.support.engine.redeal import redeal_case
from tests.support.long_run import GAMES
from tests.support.ui import tables
from tests.support.ui.tables import BOARD, ROOMS

pytestmark = pytest.mark.slow

SEEDS = range(max(4, GAMES // 25))
MUDDLES = range(max(60, GAMES // 3))
HARD = by.RoomsFull | by.CrowdedOut | by.WronglyAccused | by.Counted
CASES = ({}, {"lively": True}, {"junior": True}, {"lively": True, "junior": True})


def rules_of(state):
    return NIGHT if isinstance(state, Night) else CASE


@cache
def followed():
    """What followers were told in whole games, and how each game ended."""
    games = []
    for seed in SEEDS:
        marking = [Marking.ASSISTANT, Marking.MYSELF][seed % 2]
        for options in CASES:
            games.append((follower := Follower(seed % 4), follower.play_case(seed, marking, **options)))
        if seed % 4 < 2:
            games.append(
                (follower := Follower(seed % 4), follower.play_night(seed, marking, lively=seed % 4 == 1))
            )
    return games


def lessons_in(state, seat):
    """Takes every lesson on offer, one after another."""
    for _ in range(40):
        if not (lesson := coach_of(state, seat).lesson):
            return
        yield Consulted(state, seat, Topic.DEDUCTION, lesson)
        state, _ = rules_of(state).apply(state, lesson.action)
    raise AssertionError("The lessons never end.")


@cache
def consultations():
    """Followers' games, also on other topics and for another seat, and muddled games for the hard proofs."""
    told = [one for follower, _ in followed() for one in follower.consulted]
    for one in told[::7]:
        for seat in (one.seat, (one.seat + 1) % 4):
            coach = coach_of(one.state, seat)
            told += [Consulted(one.state, seat, topic, coach.advice(topic)) for topic in Topic]
    for seed in MUDDLES:
        for at, state in enumerate(muddled_game(seed)):
            seat = at % len(state.seats)
            if any(isinstance(one.argument, HARD) for one in by.proofs(evidence_in(seen_by(state, seat)))):
                told += lessons_in(state, seat)
    for kind in StirKind:
        case = tables.Case(markings=[Marking.MYSELF] * 3, lively=True).visit(*ROOMS[1:3]).stirred(kind)
        told += lessons_in(case.state, seat := case.pending.seat)
        for topic in (Topic.ROOM, Topic.QUESTION):
            told.append(
                Consulted(case.state, seat, topic, advice := coach_of(case.state, seat).advice(topic))
            )
            case.do(advice.action or Proceed())
    return [*told, *lessons_in(two_wrong_accusations(), 0)]


class Truth:
    """The real deal and the record, against which one step's claims are checked."""

    def __init__(self, told, step):
        self.told, self.step, self.view = told, step, inquiry_view(told.state, told.seat)
        self.clues, self.notebook = told.state.inquiry.clues, self.view.secrets.notebook
        self.guilty = set(self.clues.solution.cards)
        self.cards, self.rooms = set(step.cards), set(step.rooms)
        self.unsearched = set(self.view.board.clue_rooms) - self.searched_by([told.seat])
        self.in_rooms = {card for room in step.rooms for card in self.clues.cache_in(room).cards}

    def searched_by(self, seats):
        return {room for seat in seats for room in self.view.searched(seat)}

    def searchers(self):
        return [seat for seat in range(len(self.view.seats)) if self.rooms <= self.searched_by([seat])]

    def gave(self, yes, card):
        return {
            one.question.asked
            for one in answers(self.view.record)
            if (one.yes, one.question.card) == (yes, card)
        }

    def steps_to(self, room):
        return self.view.board.steps_to(room)[self.told.state.players[self.told.seat].at]

    def marked(self, mark):
        return [card for card in self.cards if self.notebook.line(card).mark is mark]

    def left(self):
        return [card for card in self.cards if not self.notebook.line(card).crossed_off]

    def answer(self):
        return truthful_answer(self.clues, self.view.record, self.told.advice.action.question)


CLAIMS = {
    r"You found": lambda t: t.cards <= t.in_rooms and not t.rooms & t.unsearched,
    r"A Yes means": lambda t: all(t.gave(True, card) for card in t.cards),
    r"shown to everybody": lambda t: t.cards <= glimpsed(t.view.record),
    r"passes your question on": lambda t: t.view.pending.leeway.goes_round,
    r"first No does not end": lambda t: t.view.pending.leeway.spare_no,
    r"Only one is left": lambda t: len(t.left()) == 1,
    r"said No to|said No\. That leaves|said No before": lambda t: (
        set(t.step.seats) <= t.gave(False, t.step.cards[0])
    ),
    r"the card was not there": lambda t: (
        t.unsearched == t.rooms <= t.searched_by(t.step.seats) and not t.cards & t.in_rooms
    ),
    r"the other (\d+) ringed cards must be there": lambda t, n: (
        set(t.step.cards[1:]) == t.in_rooms and len(t.in_rooms) == int(n)
    ),
    r"or else in the Case File": lambda t: t.cards <= t.in_rooms | t.guilty,
    r"That is (\d+) cards, with space for only (\d+)": lambda t, n, space: (
        len(t.cards) == int(n) > int(space) == len(t.in_rooms)
    ),
    r"named them, but got it wrong": lambda t: any(
        set(one.cards) == t.cards for one in mistakes(t.view.record)
    ),
    r"Two of them are right": lambda t: len(t.cards & t.guilty) == len(t.marked(Mark.PROVEN)) == 2,
    r"^(?!After).*must be in the Case File!": lambda t: t.cards & t.guilty == {t.step.cards[0]},
    r"cannot be in the Case File": lambda t: not t.cards & t.guilty,
    r"and you have not\. The card|You have not been in them": lambda t: (
        set() < t.rooms <= t.unsearched & t.searched_by(t.step.seats)
    ),
    r"After a No, it must be": lambda t: t.answer() or t.cards <= t.guilty,
    r"Nobody has searched it yet": lambda t: not t.searchers(),
    r"Nobody but": lambda t: len(t.searchers()) == 1 and t.rooms <= t.unsearched,
    r"either there or in the Case File": lambda t: t.cards <= t.in_rooms | t.guilty,
    r"Nobody has searched a room that you have not": lambda t: (
        not t.unsearched & t.searched_by(range(len(t.view.seats)))
    ),
    r"It is (\d+) steps? away": lambda t, n: t.steps_to(t.told.advice.goal) == int(n),
    r"I tried every way": lambda t: len(t.cards & t.guilty) == 1 < len(t.cards),
    r"They must be the answer": lambda t: t.cards == t.guilty,
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_every_step_is_true_of_the_real_deal(claim):
    verdicts = Counter(
        bool(CLAIMS[claim](Truth(told, step), *said.groups()))
        for told in consultations()
        for step in told.advice.steps
        if (said := re.search(claim, step.text))
    )
    assert set(verdicts) == {True}


def test_every_action_is_legal_and_is_that_seats_to_take():
    acted = [told for told in consultations() if told.advice.action]
    assert {type(told.advice.action) for told in acted} == {Jot, Search, Ask, Accuse, EndTurn}
    for state, seat, _, advice in acted:
        assert rules_of(state).objection(state, advice.action) is None
        assert seat == (
            advice.action.seat if isinstance(advice.action, Jot) else rules_of(state).decider(state)
        )


def test_every_mark_is_true_and_is_named_only_in_the_last_of_three_steps():
    for state, _, _, advice in consultations():
        if advice.stepwise:
            assert len(advice.steps) == 3
            assert not any(
                re.search("must be in the Case File|Cross it off", one.text) for one in advice.steps[:2]
            )
            for own in advice.action.jottings.marks:
                assert (own.mark is Mark.PROVEN) == (own.card in state.inquiry.clues.solution.cards)


def test_every_question_and_every_room_could_settle_a_card_in_doubt():
    checked = Counter()
    for state, seat, topic, advice in consultations():
        view = inquiry_view(state, seat)
        evidence = evidence_in(view)
        named = [set(theory.cards) for theory in solutions(evidence)]
        doubtful = set.union(*named) - set.intersection(*named)
        if isinstance(advice.action, Ask):
            asked, card = advice.action.question.asked, advice.action.question.card
            assert card in doubtful
            assert evidence.places[card] & set(view.searched(asked))
            checked[topic] += 1
        elif topic is Topic.ROOM and advice.steps[0].rooms:
            assert any(advice.goal in evidence.places[card] for card in doubtful)
            checked[topic] += 1
    assert set(checked) == {Topic.QUESTION, Topic.ROOM}


def test_it_says_the_same_however_the_unknown_cards_lie():
    for state, seat, topic, advice in consultations()[::9]:
        assert coach_of(redeal_case(state, seat, random.Random(1)), seat).advice(topic) == advice


def test_a_follower_has_something_to_do_on_every_turn_risks_no_accusation_and_can_win():
    for follower, end in followed():
        verdicts = [
            one for one in end.inquiry.record if isinstance(one, Judged) and one.seat == follower.seat
        ]
        assert all(one.right or one.forfeit is Forfeit.NOTHING for one in verdicts)
        if not isinstance(end, Night):
            searches = [told for told in follower.consulted if isinstance(told.advice.action, Search)]
            assert len(searches) >= sum(turn.seat == follower.seat for turn in end.inquiry.turns)
    assert sum(end.pending.winner == follower.seat for follower, end in followed()) > len(followed()) / 4


def test_a_room_is_always_on_offer_in_the_night():
    for state, seat, _, _ in [told for told in consultations() if isinstance(told.state, Night)][::5]:
        coach = coach_of(state, seat)
        assert coach.lesson or helps(coach.advice(Topic.ROOM))


def test_the_words_are_short_enough_for_a_child():
    for text in {step.text for told in consultations() for step in told.advice.steps}:
        assert len(text) <= 230, text
        assert max(len(sentence.split()) for sentence in re.split(r"[.?!] ", text)) <= 26, text


def test_all_that_it_says_is_from_the_catalogue():
    with in_pseudo():
        again = (coach_of(told.state, told.seat).advice(told.topic) for told in consultations()[::11])
        said = {text for advice in again for step in advice.steps for text in (step.heading, step.text)}
    names = [*(seat.names[0] for seat in SEATS), *(guest.name for guest in CAST.guests.values())]
    assert on_screen(said, [*names, *map(HOUSE.name, HOUSE.clue_rooms)]) == set()


def second_round(**choices):
    return tables.Case(**choices).visit(*ROOMS[:3]).search(ROOMS[3])


@pytest.mark.parametrize("guilty", [True, False])
def test_a_guess_is_challenged_in_the_same_words_whether_or_not_it_is_right(guilty):
    case = second_round()
    card = case.solution.weapon if guilty else case.cards_in(ROOMS[8])[0]
    case.do(Jot(0, Jottings(marks=(OwnMark(card, Mark.RULED_OUT),), notes="Mine")))
    lesson = coach_of(case.state, 0).lesson
    assert "It could be the answer!" in lesson.steps[1].text
    assert lesson.action == Jot(0, Jottings(notes="Mine"))


def test_three_cards_left_by_guessing_are_no_reason_to_accuse():
    case = second_round()
    guesses = (OwnMark(card, Mark.RULED_OUT) for card in all_cards(BOARD) if card not in case.solution.cards)
    coach = coach_of(case.do(Jot(0, Jottings(marks=tuple(guesses)))).state, 0)
    assert not any(isinstance(coach.advice(topic).action, Accuse) for topic in Topic)


def test_a_culprit_whose_colour_has_been_rubbed_out_clears_it_again():
    case = tables.Case(2).visit(*[room for pair in zip(ROOMS[:4], ROOMS[4:8], strict=True) for room in pair])
    case.visit(ROOMS[0], ROOMS[8]).search(ROOMS[0]).ask(1, culprit := case.solution.room)
    case.do(Jot(0, Jottings(marks=(OwnMark(culprit, Mark.PROVEN),))))
    lesson = coach_of(case.state, 0).lesson
    assert "always holds just one Room" in lesson.steps[1].text
    assert {type(own.card) for own in lesson.action.jottings.marks} == {RoomCard}


def test_a_list_gets_a_new_card_each_time_until_there_is_nothing_to_add():
    case, planned = second_round(), []
    while action := coach_of(case.state, 0).advice(Topic.QUESTION).action:
        planned.append(action.question)
        case.do(LineUp(tuple(planned)))
    assert len({question.card for question in planned}) == len(planned) > 6


def test_asking_again_after_a_no_is_explained():
    case = tables.Case(2).visit(*ROOMS[:2]).search(ROOMS[2])
    case.ask(1, card := case.solution.weapon)
    case.visit(ROOMS[3]).search(ROOMS[4])
    case.do(LineUp(tuple(Question(1, other) for other in all_cards(BOARD) if other != card)))
    advice = coach_of(case.state, 0).advice(Topic.QUESTION)
    assert "Ben said No before" in advice.steps[1].text
    assert advice.steps[1].rooms == (ROOMS[3],)


@pytest.mark.parametrize("room", ROOMS)
def test_in_the_night_it_picks_the_nearest_of_rooms_that_are_alike(room):
    night = deepcopy(tables.Night().state)
    night.players[0] = replace(night.players[0], at=tables.beside(room))
    advice = coach_of(night, 0).advice(Topic.ROOM)
    assert BOARD.steps_to(advice.goal)[night.players[0].at] == 1
    assert "No useful room is nearer" in advice.steps[0].text


@pytest.mark.parametrize("kind", [StirKind.LOCKED_ROOM, StirKind.LIGHTS_OUT])
def test_nobody_is_sent_to_a_room_that_is_shut_even_before_their_turn(kind):
    case = tables.Case(lively=True).stirred(kind)
    for seat in range(3):
        assert coach_of(case.state, seat).advice(Topic.ROOM).goal in set(ROOMS) - set(case.state.shut)


def test_a_player_who_is_out_is_told_of_no_move():
    case = tables.Case().accuse(tables.Case().mistake)
    assert not any(helps(coach_of(case.state, 0).advice(topic)) for topic in Topic)

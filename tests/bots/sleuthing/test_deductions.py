import random
import re
from functools import cache
from typing import get_args

import pytest

from game.bots.sleuthing import arguments as by
from game.bots.sleuthing.deductions import Deduction, Explainer, deductions
from game.bots.sleuthing.evidence import evidence_in, theories
from game.bots.sleuthing.odds import Odds
from game.engine.clues import SUSPECTS, WEAPONS, RoomCard, SuspectCard, WeaponCard
from tests.support.bots.sleuthing import (
    CARDS,
    muddled_game,
    replies,
    seen_by,
    two_wrong_accusations,
    wrong_theories,
)
from tests.support.bypass import in_pseudo, on_screen
from tests.support.engine.houses import HOUSE, KITCHEN, LIBRARY, STUDY
from tests.support.engine.redeal import redeal_case
from tests.support.engine.tables import SOLUTION, CaseTable
from tests.support.long_run import GAMES

PLAYERS = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")
ROOMS = {LIBRARY: "the Library", KITCHEN: "the Kitchen", STUDY: "the Study"}
SEEDS = range(min(3 * GAMES, 400))


def card_name(card):
    match card:
        case SuspectCard(guest):
            return guest.value.title()
        case WeaponCard(weapon):
            return f"the {weapon.value.replace('-', ' ').title()}"
    return ROOMS.get(card.room, "the Conservatory")


def advice(view):
    return deductions(view, PLAYERS.__getitem__, card_name)


@cache
def positions():
    """Views from the later part of many games, each with its deal and its proofs."""
    late = (state for seed in SEEDS for state in muddled_game(seed) if state.inquiry.turns[-1].round > 3)
    states = [two_wrong_accusations(), *late]
    views = [seen_by(state, at % len(state.seats)) for at, state in enumerate(states)]
    return [
        (view, state, list(by.proofs(evidence_in(view)))) for view, state in zip(views, states, strict=True)
    ]


class Facts:
    """What a seat knows, worked out afresh from its view, and the proofs that it has been given so far."""

    def __init__(self, view, earlier):
        self.view, self.told = view, replies(view.record)
        self.seen = {card for cache in view.secrets.found for card in cache.cards}
        self.cleared = self.seen | {question.card for question, yes, _ in self.told if yes}
        self.innocent = self.cleared | {proof.card for proof in earlier if not proof.guilty}
        self.guilty = {proof.card for proof in earlier if proof.guilty}

    def rooms_for(self, card, heeding=range(6)):
        told = [(yes, theirs) for q, yes, theirs in self.told if q.card == card and q.asked in heeding]
        rooms = set(HOUSE.clue_rooms) - set(self.view.searched(self.view.secrets.seat))
        return {room for room in rooms if all((room in theirs) == yes for yes, theirs in told)}

    def said_no(self, card):
        return {question.asked for question, yes, _ in self.told if question.card == card and not yes}

    def confined_to(self, rooms):
        return {card for card in set(CARDS) - self.seen if self.rooms_for(card) <= rooms}

    def bear_out(self, proof):
        card, rest = proof.card, {other for other in CARDS if type(other) is type(proof.card)} - {proof.card}
        match proof.guilty, proof.argument:
            case True, by.LastOfColour(deduced):
                return rest <= (self.innocent if deduced else self.cleared)
            case True, by.InNoRoom(deniers):
                return set(deniers) <= self.said_no(card) and not self.rooms_for(card, deniers)
            case False, by.CulpritKnown(culprit):
                return culprit in rest & self.guilty
            case False, by.WronglyAccused(accuser):
                return set(wrong_theories(self.view.record)[accuser].cards) - self.guilty == {card}
            case True, by.RoomsFull(deniers, rooms, fillers):
                full = (
                    len(set(fillers) & self.innocent & self.confined_to(rooms))
                    == 2 * len(rooms)
                    == len(fillers)
                )
                return (
                    full
                    and set() < set(deniers) <= self.said_no(card)
                    and self.rooms_for(card, deniers) <= rooms
                )
            case False, by.CrowdedOut(rooms, rivals):
                without_them = theories(list(set(CARDS) - self.innocent - set(rivals)))
                confined = self.confined_to(rooms)
                overflow = all(len(confined - set(each.cards)) > 2 * len(rooms) for each in without_them)
                return overflow and set(rivals) <= rest
            case _, by.Counted(left):
                odds = Odds(evidence_in(self.view))
                return left == sum(odds.of(each) > 0 for each in theories(list(set(CARDS) - self.cleared)))
        return False


def test_it_never_marks_wrongly():
    for view, state, _ in positions():
        for each in advice(view):
            assert each.guilty == (each.card in state.inquiry.clues.solution.cards)


def test_it_marks_just_what_the_exact_odds_make_certain_and_the_notebook_lacks():
    for view, _, _ in positions():
        unmarked = {line.card for line in view.secrets.notebook.lines if line.mark is None}
        guilt = Odds(evidence_in(view)).guilt
        certain = {card: guilt[card] == 1 for card in unmarked if guilt[card] in (0, 1)}
        assert {each.card: each.guilty for each in advice(view)} == certain


@pytest.mark.parametrize("kind", get_args(by.Argument))
def test_each_kind_of_argument_is_borne_out_by_the_facts(kind):
    checks = [
        Facts(view, proofs[:at]).bear_out(proof)
        for view, _, proofs in positions()
        for at, proof in enumerate(proofs)
        if isinstance(proof.argument, kind)
    ]
    assert set(checks) == {True}


def test_counting_is_seldom_the_only_argument():
    arguments = [proof.argument for _, _, proofs in positions() for proof in proofs]
    assert sum(isinstance(argument, by.Counted) for argument in arguments) < 0.02 * len(arguments)


@pytest.mark.parametrize("padding", [0, 30, 200])
def test_every_reason_is_one_short_sentence_however_long_the_names(padding):
    wording = Explainer(
        lambda seat: PLAYERS[seat] + "a" * padding, lambda card: card_name(card) + "a" * padding
    )
    for _, _, proofs in positions():
        for proof in proofs:
            assert re.fullmatch(r"[A-Z0-9][^.]{20,148}\.", wording.sentence(proof))


def test_in_a_wordier_language_every_reason_is_still_given_and_is_from_the_catalogue():
    wording = Explainer(lambda seat: "X", lambda card: "Z")
    with in_pseudo():
        reasons = {wording.sentence(proof) for _, _, proofs in positions() for proof in proofs}
    assert reasons
    assert on_screen(reasons) == set()


def test_it_uses_only_what_the_seat_knows():
    for view, state, _ in positions()[::40]:
        seat = view.secrets.seat
        assert advice(seen_by(redeal_case(state, seat, random.Random(1)), seat)) == advice(view)


def test_a_no_from_someone_who_has_searched_the_other_rooms_names_a_culprit_and_clears_its_colour():
    table = CaseTable(2).visit(*HOUSE.clue_rooms[1:]).search(LIBRARY)
    assert not table.ask(1, SOLUTION.weapon)
    reason = "Ben said No and had searched every room that you have not"
    first, *rest = advice(table.view(0))
    assert first == Deduction(
        SOLUTION.weapon, True, f"{reason}, so the Poison Bottle must be in the Case File."
    )
    assert {(type(each.card), each.guilty) for each in rest} == {(WeaponCard, False)}


@pytest.mark.parametrize(
    ("guilty", "argument", "reason"),
    [
        (True, by.LastOfColour(False), "You have seen, or heard a Yes to, every other Suspect"),
        (True, by.LastOfColour(True), "Every other Suspect has been ruled out"),
        (True, by.InNoRoom(()), "You have searched every room without finding it"),
        (
            True,
            by.InNoRoom((1, 2)),
            "Ben and Cy said No and between them had searched every room that you have not",
        ),
        (False, by.CulpritKnown(SUSPECTS[1]), "Only one Suspect is the answer and it must be Tarn"),
        (
            False,
            by.WronglyAccused(3, SOLUTION),
            "Di accused wrongly with this card and two that must be right",
        ),
        (
            True,
            by.RoomsFull((1,), frozenset({STUDY}), (WEAPONS[5], RoomCard(KITCHEN))),
            "After Ben said No, that left only the Study, which the Flatiron and the Kitchen card must fill",
        ),
        (
            False,
            by.CrowdedOut(frozenset({STUDY, LIBRARY}), SUSPECTS[1:3]),
            "Too many cards would lie in the Library and the Study unless the answer is Tarn or Vesper",
        ),
        (True, by.Counted(1), "Only one solution fits all that you have seen and heard"),
        (
            False,
            by.Counted(4),
            "Only 4 solutions fit all that you have seen and heard, and none has this card",
        ),
    ],
)
def test_a_sentence_names_the_facts_of_its_argument(guilty, argument, reason):
    sentence = Explainer(PLAYERS.__getitem__, card_name).sentence(by.Proof(SUSPECTS[0], guilty, argument))
    assert sentence == f"{reason}, so Wren {'must' if guilty else 'cannot'} be in the Case File."


def test_the_table_as_a_whole_has_no_assistant():
    with pytest.raises(ValueError, match="one seat's view"):
        advice(CaseTable().view())

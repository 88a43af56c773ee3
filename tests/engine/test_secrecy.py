"""Nobody can tell a game from a copy in which all that they cannot know is different."""

import random

import pytest
from msgspec.structs import replace

from game.engine.case.state import Case
from game.engine.clues import WEAPONS
from game.engine.inquiry import Answered, Question, truthful_answer
from game.engine.midnight.actions import NameCulprit
from game.engine.midnight.events import ClueMoved, Foretold
from game.engine.midnight.state import Midnight
from game.engine.night.state import Night
from game.engine.roaming import view as tour_view
from game.engine.roaming.actions import Choose, Ponder, Respond, Roll
from game.engine.roaming.decisions import Revealing
from game.engine.roaming.events import DrewSpell, SidesShown
from game.engine.roaming.state import Roaming
from game.engine.sleuthing import legality as case_legality
from game.engine.sleuthing import view as case_view
from game.engine.sleuthing.actions import Accuse, AskNext, LineUp
from game.engine.sleuthing.events import Found
from game.engine.tour import rules as tour_rules
from game.engine.tour.events import Discarded, PassedCard
from game.engine.value import copied
from tests.support.engine.games import (
    OTHER_CASES,
    OTHER_ROAMING,
    LivelyTour,
    RandomCase,
    RandomMidnight,
    RandomNight,
    RandomTour,
)
from tests.support.engine.houses import HOUSE, LIBRARY
from tests.support.engine.midnight import SteeredMidnight
from tests.support.engine.random_play import play
from tests.support.engine.redeal import redeal_case, redeal_midnight, redeal_tour
from tests.support.engine.tables import MISTAKE, RIDDLE, CaseTable, TourTable
from tests.support.long_run import GAMES


def check_secrecy(game):
    rules, rng = game.rules, random.Random(0)
    for step in play(game):
        for viewer in (None, *range(len(game.start.seats))):
            other = game.redeal(step.after, viewer, rng)
            view, other_view = rules.view(step.after, viewer), rules.view(other, viewer)
            assert view.actions == other_view.actions, "The legal actions leak"
            assert view == other_view, "The view leaks"
            before = game.redeal(step.before, viewer, rng)
            if isinstance(before, Case | Night):
                keep_what_an_inquiry_reveals(step, before, other)
            if isinstance(before, Midnight):
                keep_what_midnight_reveals(step, before)
            if isinstance(before, Roaming):
                keep_what_roaming_reveals(step, before)
            _, events = rules.apply(before, step.action)
            assert shown(events, viewer) == shown(step.events, viewer), "An event leaks"


def shown(events, viewer):
    return [event for event in events if event.shown_to(viewer)]


def keep_what_an_inquiry_reveals(step, before, redealt_after):
    before.inquiry.clues = redealt_after.inquiry.clues
    if step.action == AskNext():
        before.inquiry.lined_up = (step.before.inquiry.lined_up[0], *before.inquiry.lined_up[1:])


def keep_what_midnight_reveals(step, before):
    """The omen drawn, where a clue flies to, and whether an accusation was right."""
    if any(isinstance(event, Foretold | ClueMoved) for event in step.events):
        before.chance, before.omens = step.before.chance, step.before.omens
    if isinstance(step.action, NameCulprit):
        before.mystery = step.before.mystery


def keep_what_roaming_reveals(step, before):
    """The roll, the spell drawn, the card turned up, a computer player's answer, the sides once they are all
    in, and whether a try was right.
    """
    turned = isinstance(step.after.pending, Revealing) and step.after.attempts.sealed
    sides_shown = any(isinstance(event, SidesShown) for event in step.events)
    answered = step.action in (Ponder(), Respond())
    if step.action == Roll() or answered or turned or sides_shown:
        before.chance, before.attempts = step.before.chance, copied(step.before.attempts)
    if (
        before.attempts
        and before.attempts.puzzler.choices
        and (isinstance(step.action, Choose) or not before.attempts.sealed)
    ):
        before.attempts.puzzler = replace(
            before.attempts.puzzler, answers=step.before.attempts.puzzler.answers
        )
    for event in step.events:
        if isinstance(event, DrewSpell):
            before.spells[0] = event.spell
        elif isinstance(event, Discarded):
            turned_up = slice(2, 3) if before.options.lively else slice(1, 2)
            before.players[event.seat].pile[turned_up] = step.before.players[event.seat].pile[turned_up]
        elif isinstance(event, PassedCard) and event.turned_up is not None:
            before.players[event.seat].pile[-1] = step.before.players[event.seat].pile[-1]


def redeals(redeal, table, viewer):
    return [redeal(table.state, viewer, random.Random(seed)) for seed in range(30)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(GAMES // 3))
@pytest.mark.parametrize("game", [RandomTour, RandomCase, RandomNight, RandomMidnight])
def test_views_legal_actions_and_events_are_the_same_after_a_redeal(game, seed):
    check_secrecy(game(seed))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(GAMES // 8))
@pytest.mark.parametrize("game", OTHER_ROAMING)
def test_nor_do_sides_or_verdicts_leak_under_the_lively_rules_or_when_answering_aloud(game, seed):
    check_secrecy(game(seed + issubclass(game, RandomTour)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(GAMES // 5))
@pytest.mark.parametrize("game", OTHER_CASES)
def test_neither_a_lively_nor_a_junior_case_leaks(game, seed):
    check_secrecy(game(seed))


@pytest.mark.parametrize(
    "secret",
    [
        lambda tour: tour.players[0].pile[1],
        lambda tour: tour.spare[0],
        lambda tour: tour.spells[0],
        lambda tour: tour.chance.seed,
        lambda tour: tour.attempts.puzzler.answers,
        lambda tour: tour.attempts.puzzler.hints[0],
        lambda tour: tour.attempts.puzzler.explanation,
        lambda tour: tour.attempts.puzzler.answer_figure,
    ],
)
def test_a_redeal_changes_each_secret_of_a_tour(secret):
    assert len(set(map(secret, redeals(redeal_tour, TourTable().arrive(), 0)))) > 5


@pytest.mark.parametrize(
    "secret",
    [lambda game: game.mystery.solution, lambda game: game.mystery.truth, lambda game: game.mystery.clues],
)
def test_a_redeal_changes_each_secret_of_a_mystery(secret):
    assert len(set(map(secret, redeals(redeal_midnight, SteeredMidnight().solve(), 0)))) > 5


def test_a_redeal_leaves_the_reader_the_back_of_the_card():
    others = redeals(redeal_tour, TourTable(reader=True).arrive(), 2)
    assert {tour.attempts.puzzler for tour in others} == {RIDDLE}


@pytest.mark.parametrize(
    "secret",
    [
        lambda case: case.inquiry.clues.solution,
        lambda case: case.inquiry.clues.cache_in(LIBRARY),
        lambda case: case.inquiry.jottings[0],
        lambda case: case.inquiry.lined_up,
    ],
)
def test_a_redeal_changes_each_secret_of_a_case_but_not_for_the_seat_that_knows_it(secret):
    table = CaseTable().accuse(MISTAKE, LIBRARY).search().do(LineUp((Question(0, WEAPONS[0]),)))
    knower = 1 if secret(table.state) == table.state.inquiry.lined_up else 0
    assert len(set(map(secret, redeals(redeal_case, table, 2)))) > 5
    assert set(map(secret, redeals(redeal_case, table, knower))) == {secret(table.state)}


@pytest.mark.parametrize("seed", range(5))
def test_a_redealt_case_has_all_its_cards_and_fits_every_answer(seed):
    game = RandomCase(seed)
    case = list(play(game))[-1].before
    other = redeal_case(case, None, game.rng)
    assert game.cards(other) == game.cards(case)
    for at, entry in enumerate(case.inquiry.record):
        if isinstance(entry, Answered):
            assert truthful_answer(other.inquiry.clues, case.inquiry.record[:at], entry.question) == entry.yes


def test_a_redealt_case_never_makes_a_wrong_accusation_right():
    # The Library holds the accused suspect and one other, and seat 1 has seen every other room.
    table = CaseTable(2).visit(*(room for room in HOUSE.clue_rooms[1:] for _ in range(2))).accuse(MISTAKE)
    solutions = {case.inquiry.clues.solution for case in redeals(redeal_case, table, 1)}
    assert len(solutions) == 2
    assert MISTAKE not in solutions


def bottom_card_in_the_view(view, tour, seat):
    return replace(view, kept=tuple(tour.players[seat].pile[-1:]))


def answer_in_the_view(view, attempts, _):
    return replace(view, title=attempts.puzzler.answers[0])


def answer_figure_in_the_view(view, attempts, _):
    return replace(view, figure=attempts.puzzler.answer_figure)


def verdict_in_the_view(view, tour, _):
    return replace(view, right_try=tour.attempts.right_try())


def sides_in_the_view(view, tour, _):
    return replace(
        view, sides=view.sides and replace(view.sides, stances=tuple(tour.attempts.contest.stances))
    )


def spare_card_in_an_event(events, tour, seat, _):
    return [*events, PassedCard(seat, tour.spare[0])]


def solution_in_the_view(secrets, case, _):
    return replace(secrets, case_file=case.inquiry.clues.solution)


def only_the_true_weapon_may_be_accused(reason, case, action):
    return (
        "No."
        if isinstance(action, Accuse) and action.theory.weapon != case.inquiry.clues.solution.weapon
        else reason
    )


def find_shown_to_all(*_):
    return True


@pytest.mark.parametrize(
    ("game", "owner", "name", "leak", "complaint"),
    [
        (RandomTour, tour_view, "_player_view", bottom_card_in_the_view, "view"),
        (RandomTour, tour_view, "_puzzler_view", answer_in_the_view, "view"),
        (RandomTour, tour_view, "_puzzler_view", answer_figure_in_the_view, "view"),
        (LivelyTour, tour_view, "_card_in_play", verdict_in_the_view, "view"),
        (LivelyTour, tour_view, "_card_in_play", sides_in_the_view, "view"),
        (RandomTour, tour_rules, "discard", spare_card_in_an_event, "event"),
        (RandomCase, case_view, "_secrets", solution_in_the_view, "view"),
        (RandomCase, case_legality, "objection", only_the_true_weapon_may_be_accused, "legal actions"),
        (RandomCase, Found, "shown_to", find_shown_to_all, "event"),
        (RandomNight, tour_view, "_puzzler_view", answer_in_the_view, "view"),
        (RandomNight, case_view, "_secrets", solution_in_the_view, "view"),
        (RandomNight, Found, "shown_to", find_shown_to_all, "event"),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, game, owner, name, leak, complaint):
    honest = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: leak(honest(*given, **named), *given))
    with pytest.raises(AssertionError, match=f"{complaint} leak"):
        check_secrecy(game(0))

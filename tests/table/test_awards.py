"""Every award and moment can be earned in a game that is really played, and is true whenever it is given."""

from collections import Counter
from functools import cache
from itertools import chain

import msgspec
import pytest
from msgspec.structs import replace

from game.engine.feats import Feat, Honours
from game.engine.interventions import CallTime
from game.engine.seats import Guest, Seat, Skill
from game.engine.tour.options import Length, TourOptions
from game.table.awards.choosing import AWARDS, FALL_BACKS, MOMENTS
from game.table.awards.citations import CITATIONS
from game.table.awards.tellings import TELLINGS
from game.table.awards.words import word_award, word_moment
from game.table.log import LONGEST_STORY, LogEntry
from game.table.peeking import peek
from game.table.start import new_game, open_table
from tests.support.long_run import LONG_RUN, ONLY_IN_A_LONG_RUN
from tests.support.table.feat_checker import TRUTHS, FeatChecker, let_bots_act, table_of_bots, watched

LIKELY = (
    39,
    48,
    50,
    51,
    61,
    64,
    70,
    80,
    99,
    107,
    118,
    121,
    131,
    147,
    157,
    158,
    160,
    175,
    176,
    189,
    195,
    200,
    211,
    219,
    232,
    239,
    240,
    241,
    250,
    264,
    288,
    328,
    329,
    352,
    369,
)
"""Between them these games earn everything. If a change to the rules spoils that, others are tried."""
FURTHEST = 1500
CALLED_WITH_A_CARD_TURNED = 552
PLAYERS = ("Ada", "Ben", "Cy", "Di & Ed", "Flo", "Gus")


@cache
def evening(number):
    return watched(number)


def evenings():
    return map(evening, range(600) if LONG_RUN else (*LIKELY, CALLED_WITH_A_CARD_TURNED))


def candidates(table):
    return set(table._feats([entry.event for entry in table.story if entry.event], table.outcome))


def assert_everybody_is_honoured(table):
    awards, moments = msgspec.structs.astuple(table.honours())
    assert [award.seat for award in awards] == list(range(len(table.seats)))
    assert len({word_award(award, PLAYERS).title for award in awards}) == len(awards)
    assert len({word_moment(moment, PLAYERS) for moment in moments}) == 3
    said = [word_award(award, PLAYERS).text for award in awards] + [
        word_moment(one, PLAYERS) for one in moments
    ]
    assert not any("ink has faded" in text for text in said)


def test_each_has_a_merit_a_wording_and_a_check():
    assert AWARDS.keys() == CITATIONS.keys()
    assert MOMENTS.keys() == TELLINGS.keys()
    assert TRUTHS.keys() == AWARDS.keys() | MOMENTS.keys()
    assert len({title for title, _ in CITATIONS.values()}) == len(AWARDS) >= 30 + len(FALL_BACKS)


@pytest.mark.slow
def test_every_award_and_moment_is_given_in_some_game_and_is_true_there():
    awards, moments = set(AWARDS), set(MOMENTS)
    for checker in map(evening, chain(LIKELY, range(FURTHEST))):
        honours = checker.table.honours()
        assert all(map(checker.is_true, honours.awards + honours.moments))
        awards -= {award.key for award in honours.awards}
        moments -= {moment.key for moment in honours.moments}
        if not (awards or moments):
            break
    assert (awards, moments) == (set(), set())


@pytest.mark.slow
def test_all_that_might_have_been_given_is_true_too():
    for checker in evenings():
        assert [feat for feat in candidates(checker.table) if not checker.is_true(feat)] == []
        assert_everybody_is_honoured(checker.table)


@pytest.mark.slow
def test_the_checker_denies_a_feat_of_every_kind_when_it_is_misreported():
    claimed, denied = set(), set()
    for checker in evenings():
        for feat in candidates(checker.table):
            claimed.add(feat.key)
            lies = [replace(feat, seat=seat) for seat in range(len(checker.seats)) if feat.seat is not None]
            lies.append(replace(feat, count=feat.count + 1))
            denied |= {lie.key for lie in lies if not checker.is_true(lie)}
        denied |= {
            key for key in ("time-called", "got-away", "on-the-stroke") if not checker.is_true(Feat(key))
        }
    assert denied == claimed


@pytest.mark.slow
@pytest.mark.parametrize(("kept", "sentences"), [(0, 0), (0.4, 0), (0.8, 1)])
def test_a_log_that_lacks_its_beginning_or_has_it_in_sentences_leads_to_no_untruth(kept, sentences):
    for checker in evenings():
        story = checker.table.story
        lost = len(story) - int(len(story) * kept)
        thin = (LogEntry(None, "Something happened."),) * sentences + story[lost:]
        table = open_table(replace(peek(checker.table), story=thin))
        assert [feat for feat in candidates(table) if not checker.is_true(feat)] == []
        assert_everybody_is_honoured(table)


@pytest.mark.slow
def test_nor_does_the_log_of_a_grand_tour_that_has_forgotten_its_beginning():
    seats = [Seat(guest, bot=Skill.NOVICE) for guest in Guest]
    table = new_game("tour", seats, 1, options=TourOptions(lively=True, length=Length.GRAND))
    checker = FeatChecker(table, let_bots_act)
    assert len(table.story) == LONGEST_STORY
    assert [feat for feat in candidates(table) if not checker.is_true(feat)] == []
    assert_everybody_is_honoured(table)


@pytest.mark.slow
def test_a_full_table_that_never_had_a_turn_gets_six_different_awards():
    table = new_game("tour", [Seat(guest) for guest in Guest], 1)
    with pytest.raises(ValueError, match="not over"):
        table.honours()
    table.intervene(CallTime())
    assert_everybody_is_honoured(table)


@pytest.mark.slow
@ONLY_IN_A_LONG_RUN
def test_no_award_is_given_too_often_and_a_fall_back_hardly_ever():
    given = Counter()
    for table in map(table_of_bots, range(400)):
        while not table.outcome:
            let_bots_act(table)
        given.update(award.key for award in table.honours().awards)
    assert max(given.values()) < given.total() / 8
    assert sum(given[key] for key in FALL_BACKS) < given.total() / 50


@pytest.mark.slow
def test_they_can_be_stored_and_a_reopened_game_gives_the_same():
    for checker in evenings():
        honours = checker.table.honours()
        assert msgspec.json.decode(msgspec.json.encode(honours), type=Honours) == honours
        assert open_table(peek(checker.table)).honours() == honours


@pytest.mark.parametrize(
    ("feat", "citation"),
    [
        (Feat("longest-haunting", 0, 7), "Haunted the house for 7 turns,"),
        (Feat("good-judge", 0, 7, 9), "Took the right side 7 times out of 9."),
        (Feat("boo", 0, other=3), "Crept up on Di & Ed as the Ghost"),
        (Feat("early-bird", 0, room="Library"), "in the Library."),
        (Feat("boldest-challenge", 0, 1, puzzler="{Odd} Socks"), "“{Odd} Socks” while one other agreed"),
        (Feat("two-out-of-three", 0, detail="weapon"), "the right culprit and the right room."),
        (Feat("from-a-newer-version", 0), "The ink has faded"),
        (Feat("boo", 0, other=-1), "The ink has faded"),
        (Feat("two-out-of-three", 0, detail="motive"), "The ink has faded"),
    ],
)
def test_a_citation_gives_the_fact_and_never_raises(feat, citation):
    assert citation in word_award(feat, PLAYERS).text

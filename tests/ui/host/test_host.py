import re
from itertools import pairwise

import font_source_serif_pro
import pygame.freetype
import pytest
from msgspec.structs import replace

from game.engine.attempts import Manner, Try
from game.engine.case.events import TurnPassed
from game.engine.chance import Chance
from game.engine.clues import SUSPECTS, WEAPONS, RoomCard, Theory
from game.engine.inquiry import Accused, Answered, Judged, Question, Searched
from game.engine.midnight import events as midnight
from game.engine.midnight.omens import Omen, OmenKind
from game.engine.mystery.grid import DEED, Heading, Sort, tick
from game.engine.roaming import events as ev
from game.engine.seats import Guest, Seat
from game.engine.sides import Side, Stance
from game.engine.spells import Spell
from game.engine.tour.events import Escaped, RolledForFirst, WentFirst
from game.i18n.messages import shown
from game.paths import ASSETS
from game.storage.cast import load_cast
from game.table.names import LONGEST_TEAM, Names
from game.ui.host.host import QUIET_ACTIONS, Host
from game.ui.host.moment_finder import MomentFinder
from game.ui.host.remarks import (
    COMMONPLACE,
    LONGEST_REMARK,
    REMARKS,
    Moment,
    Occasion,
    RemarksError,
    load_remarks,
)
from tests.support.bypass import in_pseudo, on_screen
from tests.support.engine.games import RandomCase, RandomTour
from tests.support.engine.houses import (
    CRYPT,
    HOUSE,
    LIBRARY,
    LITTLE_ROOM,
    PASSAGE_MOUTH,
    START,
    mansion,
    seats,
)
from tests.support.engine.random_play import play

OURS = load_remarks()
CAST = load_cast(ASSETS / "names.toml")
NAMES = Names(CAST, HOUSE, seats(3))

ARRIVES = [ev.Arrived(0, LIBRARY)]
SEARCHES = [Searched(1, LIBRARY)]
YES = [Answered(1, Question(2, WEAPONS[0]), True)]
NO = [Answered(1, Question(2, WEAPONS[0]), False), TurnPassed(2)]


def tries(seat, manner=Manner.TYPED, right=False):
    return [ev.Tried(Try(seat, manner, right))]


def sides(*taken):
    return [ev.SidesShown(tuple(Stance(seat, side) for seat, side in enumerate(taken, 1)))]


# The actions that lead up to each occasion, and whom it is about.
STORIES = {
    Moment(Occasion.WIN, 1): [[Escaped(1)]],
    Moment(Occasion.WRONG_ACCUSATION, 1): [[Judged(1, False), TurnPassed(2)]],
    Moment(Occasion.ACCUSATION, 1): [[Accused(1, Theory(SUSPECTS[0], RoomCard(CRYPT), WEAPONS[0]))]],
    Moment(Occasion.CLUE_TAKEN, 0): [[midnight.LadyDrifted((CRYPT,), takes=True)]],
    Moment(Occasion.OMEN_FOILED, 0): [[midnight.CameTrue(Omen(OmenKind.DRAUGHT), foiled=True)]],
    Moment(Occasion.LADY_SENT_BACK, 1): [[midnight.UsedGift(1), midnight.LadyBanished(1)]],
    Moment(Occasion.GIFT, 1): [[midnight.UsedGift(1, 0)]],
    Moment(Occasion.LITTLE_ROOM, 1): [[ev.Sent(1, LITTLE_ROOM), ev.Arrived(1, LITTLE_ROOM)]],
    Moment(Occasion.TAG, 2): [[ev.WentFree(1), ev.BecameGhost(2, tagged_by=1)]],
    Moment(Occasion.GHOST, 2): [[ev.WentFree(1), ev.BecameGhost(2)]],
    Moment(Occasion.FREE, 1): [[ev.WentFree(1), ev.SatOut(2)]],
    Moment(Occasion.WARD, 1): [[ev.UsedSpell(1, Spell.WARD), ev.TurnBegan(0), *ARRIVES]],
    Moment(Occasion.BLURT, 2): [[ev.Blurted(2)]],
    Moment(Occasion.FIRST_TURN, 1): [[RolledForFirst(1, 11), WentFirst(1)]],
    Moment(Occasion.STEAL, 1): [ARRIVES, tries(0), tries(1, right=True)],
    Moment(Occasion.MAGIC, 0): [ARRIVES, [ev.UsedSpell(0, Spell.SOLVE), *tries(0, Manner.MAGIC, True)]],
    Moment(Occasion.SECOND_THOUGHT, 0): [
        ARRIVES,
        sides(Side.CHALLENGE),
        [ev.Tried(Try(0, Manner.TYPED, withdrawn=True)), *tries(0, right=True)],
    ],
    Moment(Occasion.CHALLENGE_WON, 1): [ARRIVES, sides(Side.CHALLENGE), tries(0) + tries(1, right=True)],
    Moment(Occasion.CHALLENGE_LOST, 0): [
        ARRIVES,
        sides(Side.CHALLENGE),
        tries(0, right=True) + tries(1, right=True),
    ],
    Moment(Occasion.ALL_FOOLED, 0): [ARRIVES, sides(Side.AGREE, Side.AGREE), tries(0)],
    Moment(Occasion.ALLIANCE, 0): [[ev.UsedSpell(0, Spell.ALLIANCE), ev.Allied(0, 1)]],
    Moment(Occasion.SENT_TO_START, 1): [[ev.Sent(1, START)]],
    Moment(Occasion.RUN_OF_YESES, 1): [SEARCHES, YES, YES, YES],
    Moment(Occasion.SITTING_OUT, 1): [[ev.SatOut(1), ev.TurnBegan(2)]],
    Moment(Occasion.PASSAGE, 1, CRYPT): [[ev.Walked(1, (17, PASSAGE_MOUTH, CRYPT, 10))]],
    Moment(Occasion.TIME_OUT, 0): [tries(0, Manner.TIMED_OUT)],
    Moment(Occasion.SEARCH_AGAIN, 1, LIBRARY): [SEARCHES, SEARCHES],
    Moment(Occasion.LAST_PUZZLER, 1, LITTLE_ROOM): [[ev.Arrived(1, LITTLE_ROOM)]],
    Moment(Occasion.DEDUCTION, 1): [[midnight.Deduced(1, tick(Heading(Sort.ROOM, 0), DEED), proved=True)]],
    Moment(Occasion.UNPROVED, 1): [[midnight.Deduced(1, tick(Heading(Sort.ROOM, 0), DEED), proved=False)]],
    Moment(Occasion.SOLVE, 0): [ARRIVES, tries(0, right=True)],
    Moment(Occasion.MISS, 1): [ARRIVES, tries(0), tries(1)],
    Moment(Occasion.PASS, 0): [tries(0, Manner.PASSED)],
    Moment(Occasion.HINT, 0): [[ev.TookHint(0)]],
    Moment(Occasion.ROLL_OF_ONE, 1): [[ev.Rolled(1, 1, 1)]],
    Moment(Occasion.ROLL_OF_ELEVEN, 1): [[ev.Rolled(1, 11, 22)]],
    Moment(Occasion.SPELL, 1): [[ev.DrewSpell(1, Spell.JUMP)]],
    Moment(Occasion.ARRIVAL, 0, LIBRARY): [[ev.Walked(0, (2, LIBRARY)), *ARRIVES]],
    Moment(Occasion.SEARCH, 1, LIBRARY): [[Searched(0, LIBRARY)], SEARCHES],
    Moment(Occasion.YES, 2): [SEARCHES, YES, YES, [TurnPassed(2)], YES],
    Moment(Occasion.NO, 2): [SEARCHES, YES, YES, NO],
}


def played(kind, seed):
    """A real game's public events, action by action, and its names."""
    game = kind(seed)
    actions = [[event for event in step.events if event.shown_to(None)] for step in play(game)]
    return actions, Names(CAST, game.start.board, game.start.seats)


def talk(actions, names=NAMES, seed=1, remarks=OURS):
    host = Host(Chance(seed), remarks)
    return [host.remark_on(events, names) for events in actions]


def test_there_are_plenty_of_remarks_and_most_for_what_happens_most():
    assert len(OURS.lines) >= 150
    assert all(len(OURS.occasions[frequent]) >= 10 for frequent in ("solve", "miss", "steal", "search", "no"))


def test_remarks_stay_short_with_the_longest_names():
    room = max((f"the {mansion().name(room)}" for room in mansion().rooms), key=len)
    assert [
        line
        for line in OURS.lines
        if len(line.format(name="x" * LONGEST_TEAM, room=room, victim="x" * 24)) > LONGEST_REMARK
    ] == []


def test_remarks_suit_a_team_and_a_room_never_opens_a_sentence():
    clumsy = re.compile(
        r"\{name\}(’s| (is|was|has|\w+s)\b)|\{name\}.*\b(he|she|him|her|his)\b|(^|[.!?] )\{room\}"
    )
    assert [line for line in OURS.lines if clumsy.search(line)] == []


def test_no_remark_names_a_clue_card():
    cards = [*CAST.weapons.values(), *(guest.name for guest in CAST.guests.values())]
    cards += map(mansion().name, mansion().clue_rooms)
    assert [line for line in OURS.lines if any(card.lower() in line.lower() for card in cards)] == []


@pytest.mark.parametrize("face", ["", "It"])
def test_the_font_has_every_character(face):
    pygame.freetype.init()
    font = pygame.freetype.Font(font_source_serif_pro.font_files_ttf[f"SourceSerifPro{face}"], 20)
    lacking = "\N{DIE FACE-1}"
    assert {letter for letter in "".join([*OURS.lines, lacking]) if font.get_metrics(letter) == [None]} == {
        lacking
    }


def test_every_occasion_has_a_story_here():
    cued_by_screens = [Occasion.TOUR_WELCOME, Occasion.CASE_WELCOME, Occasion.NIGHT_WELCOME]
    cued_by_screens += [Occasion.MYSTERY_SOLVED, Occasion.TOO_LATE, Occasion.WRONG_AGAIN]
    cued_by_screens += [Occasion.RIGHT_ACCUSATION, Occasion.UNSOLVED]
    noticed = [occasion for occasion in Occasion if occasion not in cued_by_screens]
    assert [moment.occasion for moment in STORIES] == noticed


@pytest.mark.parametrize("moment", STORIES, ids=lambda moment: moment.occasion)
def test_each_occasion_is_noticed_and_remarked_on(moment):
    finder = MomentFinder()
    assert [finder.watch(events, HOUSE) for events in STORIES[moment]][-1] == moment
    room = "" if moment.room is None else NAMES.place(moment.room)
    fitting = {
        line.format(name=NAMES(moment.seat), room=room, victim=CAST.victim)
        for line in OURS.occasions[moment.occasion]
    }
    assert {talk(STORIES[moment], seed=seed)[-1] for seed in range(600)} - {None} == fitting


def test_remarks_for_one_room_are_made_there_and_nowhere_else():
    board = mansion()
    names = Names(CAST, board, seats(2))
    assert set(OURS.rooms) == set(map(board.name, board.rooms))
    for room in board.rooms:
        said = {talk([[ev.Arrived(0, room)]], names, seed)[0] for seed in range(100)}
        assert said & {line for lines in OURS.rooms.values() for line in lines} == set(
            OURS.rooms[board.name(room)]
        )


def test_he_calls_nothing_a_steal_while_answers_given_aloud_wait_to_be_ticked():
    finder, spoken = MomentFinder(), [ev.Offered(Try(0, Manner.SPOKEN)), *tries(1, Manner.SAID, True)]
    moments = [finder.watch(events, HOUSE) for events in (ARRIVES, spoken, [ev.Ticked(0, True)])]
    assert moments[1:] == [None, Moment(Occasion.SOLVE, 0)]


def test_he_ignores_the_unremarkable():
    dull = [[], [ev.Rolled(0, 5, 5)], [ev.Walked(0, (0, 1, 2)), ev.TurnBegan(1)], [ev.Sent(0, CRYPT)]]
    assert set(talk(dull * 50)) == {None}


def test_he_falls_silent_rather_than_repeat_himself_to_somebody_else():
    said, count = (
        talk([[ev.BecameGhost(turn % 3)] for turn in range(30)]),
        len(OURS.occasions[Occasion.GHOST]),
    )
    assert len(set(said[:count]) - {None}) == count
    assert set(said[count:]) == {None}


def test_he_pauses_between_commonplace_remarks():
    for seed in range(20):
        spoke = [turn for turn, remark in enumerate(talk([[ev.Rolled(0, 1, 1)]] * 40, seed=seed)) if remark]
        assert min(later - earlier for earlier, later in pairwise(spoke)) > QUIET_ACTIONS
    assert max(COMMONPLACE.values()) < 50


@pytest.mark.parametrize(
    ("kind", "seed"), [(RandomTour, 0), (RandomTour, 3), (RandomCase, 2), (RandomCase, 4)]
)
def test_in_a_real_game_he_speaks_now_and_then_never_twice_alike_and_has_the_last_word(kind, seed):
    actions, names = played(kind, seed)
    remarks = talk(actions, names)
    said = list(filter(None, remarks))
    assert len(actions) / 30 < len(said) == len(set(said)) < len(actions) / 2
    # In an inquiry his last word waits for the story's ending.
    assert bool(remarks[-1]) == (kind is RandomTour)
    assert talk(actions, names) == remarks != talk(actions, names, seed=2)


@pytest.mark.parametrize("name", ["{}", "%s", "{room}", "{name}", r"\1", "Ann & Bob"])
def test_a_name_is_only_text(name):
    remarks = replace(OURS, occasions={**OURS.occasions, Occasion.PASSAGE: ("{name} in {room}.",)})
    names = Names(CAST, HOUSE, [Seat(Guest.WREN, (name,))])
    walk = [ev.Walked(0, (PASSAGE_MOUTH, CRYPT))]
    assert talk([walk], names, remarks=remarks) == [f"{name} in Room {CRYPT}."]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "format"),
        ("format = 1", "format = ", "line 6"),
        ("\nward = [", "\nwart = [", "wart"),
        ("\nward = [", "\nward = [7,", "Expected `str`, got `int`"),
        ("\nward = [", '\nward = ["Hello, {who}.",', "“Hello, {who}.” has braces"),
        ("\nward = [", '\nward = ["In {room}.",', "ward has none"),
        ("\nward = [", f'\nward = ["{"z" * 81}",', "longer than 80"),
        ("\nward = [", '\nward = ["Boo.", "Boo.",', "“Boo.” is there twice"),
        ("\nward = [", '\nward = [" ",', "not one line of text"),
        ("\nward = [", '\nward = ["a\\u0000",', "not one line of text"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, old, new, cause):
    path = tmp_path / "remarks.toml"
    path.write_text(REMARKS.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(RemarksError, match=f"remarks.toml: .*{re.escape(cause)}"):
        load_remarks(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"\xff\xfe", "UTF-8"),
        (b"format = 1\n[occasions]", "has no remark for tour"),
    ],
)
def test_a_missing_garbled_or_bare_file_is_refused_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "remarks.toml"
    if content:
        path.write_bytes(content)
    with pytest.raises(RemarksError, match=cause):
        load_remarks(path)


def test_every_remark_is_in_the_catalogue():
    with in_pseudo():
        assert [line for line in OURS.lines if shown(line) == line] == []


def test_a_remark_is_translated_but_the_name_in_it_is_not():
    line = next(line for line in OURS.occasions[Occasion.FIRST_TURN] if "{name}" in line)
    remarks = replace(OURS, occasions={**OURS.occasions, Occasion.PASSAGE: (line,)})
    names = Names(CAST, HOUSE, [Seat(Guest.WREN, ("Ada",))])
    with in_pseudo():
        [said] = talk([[ev.Walked(0, (PASSAGE_MOUTH, CRYPT))]], names, remarks=remarks)
    assert "Ada" in said
    assert on_screen([said], {"Ada"}) == set()

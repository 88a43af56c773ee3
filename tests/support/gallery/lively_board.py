"""The gallery's scenes of the board in a Lively Tour and a Lively Night."""

from game.bots.games import NIGHT_GAME, TOUR_GAME
from game.bots.simulation import steps
from game.engine.chance import Chance
from game.engine.interventions import PlayOn
from game.engine.night.actions import Stay
from game.engine.roaming import actions as do
from game.engine.roaming import events as ev
from game.engine.roaming.decisions import Rolling
from game.engine.sleuthing.actions import Accuse, Announce
from game.engine.spells import Spell
from game.engine.tour.decisions import RollingForFirst
from game.engine.tour.events import Discarded, LastCall, Rested
from tests.support.engine.tables import RIDDLE, RIGHT
from tests.support.gallery.crowds import CROWD, at, crowded_night, crowded_tour, presses
from tests.support.ui.tables import BOARD, SPELL_SPACE, STAIR_FOOT, STAIR_HEAD, Night, Tour, with_bots

ROOM = {BOARD.name(room): room for room in BOARD.rooms}


def bound_for(*rooms, guests=CROWD[:4], candles=2):
    """Seat 0 has these rooms on top."""
    tour = Tour(guests, lively=True)
    tour[0].pile[: len(rooms)], tour[0].candles = [ROOM[name] for name in rooms], candles
    return tour


def forked():
    """One room is in reach, and the other is for candles."""
    return bound_for("Library", "Kitchen", candles=5).roll(5)


def haunting():
    tour = Tour(CROWD, lively=True).make_ghost(0)
    tour[1].at, tour[2].at, tour[3].at = STAIR_HEAD, ROOM["Library"], ROOM["Kitchen"]
    return tour.roll(3)


def one_card_left():
    tour = bound_for("Library")
    del tour[0].pile[1:]
    return tour.draw(Spell.DISCARD)


def last_puzzler():
    tour = bound_for("Library")
    tour[0].at, tour[0].pile = BOARD.little_room, []
    tour.state.turn, tour.state.pending = 3, Rolling(3)
    return tour.step(STAIR_FOOT, STAIR_HEAD).do(do.Deal(RIDDLE))


def second_puzzler():
    tour = bound_for("Library", "Kitchen").arrive().do(RIGHT, do.Proceed(), do.Proceed())
    return tour.arrive().do(RIGHT, do.Proceed())


def by_bots(table, game):
    *_, (table.state, _) = steps(game, table.state, Chance(1))
    return table


def won(guests=6):
    return by_bots(Tour(with_bots(*range(guests), people=CROWD[:guests]), lively=True), TOUR_GAME)


def _first_roll():
    tour = Tour(CROWD, lively=True)
    tour.state.pending = RollingForFirst(tuple(range(len(CROWD))))
    return tour


def ending_a_round(guests=CROWD):
    """The last seat is about to move, and seat 1 is furthest behind."""
    tour = Tour(guests, lively=True)
    tour[1].pile.append(tour[1].pile[0])
    tour.state.turn = len(tour.state.seats) - 1
    tour.state.pending = Rolling(tour.state.turn)
    return tour.roll(1, start=STAIR_FOOT)


def slowed_by_a_hint():
    tour = bound_for("Library", candles=0)
    tour[0].penalty = 1
    return tour.load_die(1)


def behind(driver, guests=CROWD):
    driver.open(ending_a_round(guests)).context.act(do.Move(STAIR_HEAD))
    driver.wait_until_ready()


def after_a_mistake():
    night = crowded_night(lively=True)
    night[0].at = BOARD.little_room
    night.do(Stay())
    return night.do(Accuse(night.mistake), Announce())


def _pointing(driver):
    driver.open(bound_for("Library", "Kitchen", candles=5).roll(1, start=STAIR_FOOT))
    driver.point(f"fork-{ROOM['Kitchen']}")


def _noticed(driver):
    driver.open(crowded_night(lively=True).roll(7)).click("notebook", "open", "hide")
    driver.until_called_back()


def _night_review():
    return by_bots(Night(with_bots(*range(4), people=CROWD[:4]), lively=True, doubled=True), NIGHT_GAME)


SCENES = {
    "tour-first-roll": at(_first_roll),
    "tour-roll": at(lambda: crowded_tour(lively=True)),
    "tour-roll-three": at(lambda: bound_for("Crypt", "Wine Cellar", guests=3).give(0, Spell.WARD)),
    "tour-behind": behind,
    "tour-guest-sheet": at(lambda: crowded_tour(lively=True), "standing-2"),
    "tour-forks": at(forked),
    "tour-forks-pointed": _pointing,
    "tour-forks-far": at(
        lambda: bound_for("Portrait Gallery", "Master Bedroom", guests=CROWD[:5]).roll(3), "go"
    ),
    "tour-forks-way-off": at(lambda: bound_for("Trunk Room", "Study", guests=3).roll(5)),
    "tour-forks-hidden-end": at(lambda: bound_for("Study", "Doll Room", guests=3, candles=5).roll(1)),
    "tour-behind-three": lambda driver: behind(driver, 3),
    "tour-beat-stayed": at(slowed_by_a_hint, "roll", beat=ev.Stayed),
    "tour-way-off-upstairs": at(
        lambda: bound_for("Trunk Room", "Crypt", guests=2).roll(11, start=ROOM["Doll Room"])
    ),
    "tour-forks-ghost": at(haunting),
    "tour-discard": at(lambda: bound_for("Library", "Observatory").cast(Spell.DISCARD)),
    "tour-forfeit": at(lambda: bound_for("Library", "Kitchen").arrive().do(do.Blurt(1))),
    "tour-jump": at(lambda: bound_for("Library", "Observatory").draw(Spell.JUMP)),
    "tour-beat-candle": at(
        lambda: bound_for("Library").stack(Spell.WARD), f"end-{SPELL_SPACE}", beat=ev.DrewSpell
    ),
    "tour-beat-discard": at(
        lambda: bound_for("Library", "Crypt").cast(Spell.DISCARD), f"discard-{ROOM['Crypt']}", beat=Discarded
    ),
    "tour-beat-last-call": at(one_card_left, "obey", beat=LastCall),
    "tour-beat-rested": at(second_puzzler, "carry-on", beat=Rested),
    "tour-last-call": at(lambda: one_card_left().do(do.Proceed())),
    "tour-pause": at(forked, "menu"),
    "tour-ending": at(won),
    "tour-places": at(lambda: by_bots(won().intervene(PlayOn()), TOUR_GAME)),
    "tour-review": at(won, "awards", "review", "turn-page"),
    "night-forks": _noticed,
    "night-second-chance": at(after_a_mistake),
    "night-review": at(_night_review, "to-the-end", "awards", "review", "turn-page", "turn-page"),
    "learn-tour": presses("how-to-play", "rules"),
    **{f"learn-tour-{n}": presses("how-to-play", "rules", f"chapter-{n}") for n in range(1, 6)},
    "learn-night": presses("how-to-play", "rules", "next", "next"),
}

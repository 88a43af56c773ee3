"""Each animated moment, frame by frame: nothing flashes, and with reduced motion nothing travels."""

from itertools import chain, product

import pygame
import pytest

from game.engine.roaming import actions as do
from game.engine.roaming import events as ev
from game.engine.spells import Spell
from game.ui.render.pictures import DIE_FRAMES, die_frame
from game.ui.text import theme
from game.ui.widgets.effects import AMBIENT_FRAME
from tests.support.engine.tables import RIGHT
from tests.support.gallery import banter, camera, cutscenes, lively_board, midnight, story
from tests.support.gallery import scenes as gallery
from tests.support.gallery.crowds import CROWD, at, bare_tour, crowded_tour
from tests.support.long_run import LONG_RUN
from tests.support.ui.driver import open_driver
from tests.support.ui.flashes import MOST_FLASHES, Film
from tests.support.ui.tables import ROOMS, SPELL_SPACE, STAIR_FOOT, Case, Night, Tour, with_bots

SLOW_FRAME = 0.09
"""Long enough for the fog to move in every frame."""
MOMENTS = {
    "title": (lambda driver: None, 1),
    "deal": (gallery.SCENES["tour-first-roll"], 1.5),
    "turn-call": (at(crowded_tour), 2),
    "die": (at(crowded_tour, "roll"), 1.3),
    "walk": (at(lambda: crowded_tour().roll(9), "go"), 2.5),
    "stairs": (at(lambda: crowded_tour().make_ghost(0).roll(11, start=STAIR_FOOT), "go"), 3),
    "arrival": (camera.setting_off, 2),
    "zoom": (camera.zoomed_in, 0.5),
    "spell": (at(lambda: bare_tour().stack(Spell.JUMP), f"end-{SPELL_SPACE}"), 1.5),
    "used-spell": (at(lambda: crowded_tour().roll(7), "leap"), 3.5),
    "discard": (at(lambda: bare_tour().draw(Spell.DISCARD), "obey"), 2.4),
    "pass-card": (at(lambda: bare_tour().draw(Spell.GIVE), "guest-1"), 1.8),
    "ghost": (at(lambda: bare_tour().corner(1, 2), "guest-1"), 3),
    "puzzler": (at(lambda: crowded_tour().arrive()), 0.6),
    "stolen": (at(lambda: crowded_tour().arrive().do(do.Pass(), RIGHT)), 1.6),
    "candles": (gallery.SCENES["tour-sides-reveal"], 1.8),
    "bots-moves": (gallery.SCENES["tour-bot-says-moves"], 2.6),
    "tour-ending": (gallery.SCENES["tour-ending"], 2),
    "award": (gallery.SCENES["awards-given"], 2.7),
    "best-moments": (gallery.SCENES["awards-moments"], 2.2),
    "travel": (at(lambda: Case(CROWD), f"room-{ROOMS[-1]}"), 2),
    "curtain": (at(gallery.questioning, "notebook"), 0.6),
    "desk": (at(gallery.questioning, "notebook", "open"), 1.2),
    "look-back": (gallery.SCENES["case-paper-look-back"], 2.4),
    "yes": (gallery.SCENES["case-answer-untold"], 2.4),
    "stir": (gallery.SCENES["case-stir-draught"], 1.5),
    **story.MOMENTS,
    "candle": (at(lambda: lively_board.bound_for("Library").stack(Spell.WARD), f"end-{SPELL_SPACE}"), 1.5),
    "last-call": (at(lively_board.one_card_left, "obey"), 6),
    "search": (at(gallery.night_stolen, f"room-{ROOMS[6]}"), 1.7),
    "complaint": (at(banter.stolen), 2),
    "warning": (at(banter.two_cards_left, "obey"), 6),
    "opening": (gallery.SCENES["midnight-opening"], 1),
    "lightning": (cutscenes.opening(lambda: Tour(CROWD), "house", into=0), 3.6),
    "entrances": (cutscenes.opening(lambda: Tour(CROWD), "guests", 4, into=1), 4),
    "body": (cutscenes.opening(lambda: Case(CROWD), "body", into=0), 1),
    "reception": (cutscenes.reception("little-room", into=0), 1.4),
    "beaten": (gallery.SCENES["little-room-beaten"], 1.6),
    "clue": (gallery.SCENES["midnight-clue-easy"], 1),
    "deduction": (gallery.SCENES["midnight-proved"], 1),
    "lady-and-hour": (at(midnight.lady_about_to_take, "no-deduction"), 11),
    "gathering": (gallery.SCENES["midnight-gathering"], 1.2),
    "confession": (gallery.SCENES["midnight-confession"], 1.6),
}
BOTS = {
    table.__name__: (at(lambda table=table: table(with_bots(0, 1, 2, people=CROWD[:3]))), 40)
    for table in (Tour, Case, Night)
}


def frames(driver, seconds, frame):
    for _ in range(round(seconds / frame)):
        driver.app.clock.sleep(frame)
        driver.app.step()
        yield driver.app.canvas


def fleeting(moment, *, reduced_motion):
    """Whatever travels, turns or flickers is in some place for a single frame. A fade or a cut is not."""
    begin, seconds = MOMENTS[moment]
    frame = AMBIENT_FRAME + 0.01 if moment == "title" else SLOW_FRAME
    with open_driver() as driver:
        driver.ui.change_settings(reduced_motion=reduced_motion)
        begin(driver)
        # Pixels are compared, as a picture that has dropped out of the cache is made anew.
        places = [
            {(layer.x, layer.y, layer.picture.size, _sampled(layer.picture)) for layer in canvas.layers}
            for canvas in chain([driver.app.canvas], frames(driver, seconds, frame))
        ]
    return [
        place[:3]
        for before, now, after in zip(places, places[1:], places[2:], strict=False)
        for place in now - before - after
    ]


def _sampled(picture):
    return tuple(picture.get_at((picture.width * n // 5, picture.height * n // 5))[:] for n in range(1, 5))


@pytest.mark.slow
@pytest.mark.parametrize("moment", MOMENTS)
def test_with_reduced_motion_nothing_travels(moment):
    assert fleeting(moment, reduced_motion=True) == []


@pytest.mark.parametrize("moment", MOMENTS if LONG_RUN else ["title", "puzzler", "curtain", "candles"])
def test_without_it_something_does(moment):
    assert fleeting(moment, reduced_motion=False)


def test_with_reduced_motion_the_same_is_told_for_as_long():
    def told(reduced_motion):
        with open_driver() as driver:
            driver.ui.change_settings(reduced_motion=reduced_motion)
            MOMENTS["walk"][0](driver)
            return [(type(driver.screen), canvas.writings[-1].text) for canvas in frames(driver, 4, 0.2)]

    usual = told(False)
    assert len(set(usual)) > 1
    assert told(True) == usual


def test_with_reduced_motion_the_die_lies_showing_the_roll(driver):
    driver.ui.change_settings(reduced_motion=True)
    MOMENTS["die"][0](driver)
    driver.until_beat(ev.Rolled, 0.3)
    at_rest = die_frame(driver.screen.events[0].face, DIE_FRAMES - 1, driver.app.canvas.pixels(250))
    assert at_rest in [layer.picture for layer in driver.app.canvas.layers]


def test_with_reduced_motion_the_way_walked_is_numbered(driver):
    driver.ui.change_settings(reduced_motion=True)
    MOMENTS["walk"][0](driver)
    driver.until_beat(ev.Walked, 0.1)
    route, board = driver.screen.events[0].route, driver.app.canvas.size[0] * 0.75
    numbers = [w.text for w in driver.app.canvas.writings if w.text.isdigit() and w.rect.x < board]
    assert numbers == [str(step) for step in range(1, len(route))]


def flashes(begin, seconds, speed, setting):
    with open_driver() as driver:
        driver.ui.change_settings(**{setting: True} if setting else {})
        begin(driver)
        driver.ui.change_settings(animation_speed=speed)
        film = Film(30)
        for _ in frames(driver, max(1.2, seconds * 100 / speed), 1 / 30):
            film.add(driver.app.window.get_surface())
    return film.flashes()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moment", "speed", "setting"),
    list(product(MOMENTS | BOTS, (100, 300), ("", "reduced_motion", "high_contrast")))
    if LONG_RUN
    else [
        (moment, 300, "")
        for moment in ("stairs", "used-spell", "discard", "stolen", "bots-moves", "lightning", "Night")
    ],
)
def test_nothing_flashes(moment, speed, setting):
    assert flashes(*(MOMENTS | BOTS)[moment], speed, setting) <= MOST_FLASHES


@pytest.mark.parametrize(
    ("colours", "side", "frames_each", "expected"),
    [
        ((theme.NIGHT, theme.CREAM), 260, 3, 5),
        ((theme.NIGHT, theme.CREAM), 260, 5, 3),
        ((theme.NIGHT, theme.CREAM), 100, 3, 0),
        ((theme.NIGHT, theme.PLUM), 260, 3, 0),
        ((theme.NIGHT, (150, 0, 0)), 260, 3, 5),
    ],
    ids=["fast", "slow", "small", "faint", "red"],
)
def test_the_check_counts_planted_flashes(colours, side, frames_each, expected):
    film, window = Film(30), pygame.Surface((1280, 720))
    for frame in range(60):
        window.fill(colours[frame // frames_each % 2], (400, 200, side, side))
        film.add(window)
    assert film.flashes() == expected

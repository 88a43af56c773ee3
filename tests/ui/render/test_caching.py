"""What makes frames quick must change nothing that is seen: cached layouts and prefetching."""

import time
from threading import current_thread, main_thread

import pygame
import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.selftest.driver import Driver
from game.selftest.run import scripts_of
from game.table import games
from game.table.peeking import peek
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import SCREENS_KEPT, LayoutCache, cached_layout
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.roaming.replay import Replay
from game.ui.system.cache import PICTURES, NotYetError, PictureCache
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import pressable
from tests.support.gallery.scenes import stage
from tests.support.ui.driver import open_driver
from tests.support.ui.monkey import Monkey
from tests.support.ui.tables import Tour, beside


def gist(canvas):
    """A card that is turning is a new picture every time, so pictures go by a few of their pixels."""

    def pixels(picture):
        return [picture.get_at((picture.width * n // 4, picture.height * n // 4)) for n in (1, 2, 3)]

    return (
        [(one.rect, one.alpha, pixels(one.picture)) for one in canvas.layers],
        [(one.key, one.box, one.tip, one.default, one.shortcut) for one in canvas.controls],
        [one.text for one in canvas.writings],
    )


def check_against_a_fresh_layout(app):
    fresh = app.renderer.blank(app.canvas.size, app.ui.screens.top.focus)
    fresh.layout_cache, fresh.ambience = None, app.canvas.ambience
    app.renderer.draw_parts(fresh)
    assert gist(app.canvas) == gist(fresh), type(app.ui.screens.top).__name__


def get_all_the_way_ahead(app):
    while app.get_ahead():
        time.sleep(0.0005)


def play(game, decisions, watch):
    with open_driver() as driver:
        set_up, player = scripts_of(game)[0]
        set_up(driver)
        driver, chance = Driver(driver.app, watch, frame=0.4), Chance(1)
        any(player(driver, chance) for _ in range(decisions))
        return replace(peek(driver.ui.screens[1].context.table), id="")  # No two games share an id.


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_every_frame_is_as_if_laid_out_afresh_and_getting_ahead_changes_no_game(game):
    def watch(app):
        check_against_a_fresh_layout(app)
        for _ in range(6):
            app.get_ahead()

    assert play(game, 30, watch) == play(game, 30, lambda app: None)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tour-move", "tour-puzzler", "case-desk", "night-afar"])
def test_aimless_input_leaves_nothing_out_of_date(driver, name):
    stage(driver, name)
    monkey = Monkey(driver, name, moments_ahead=3)
    monkey._resize = monkey._click
    for _ in range(30):
        monkey.frame()
        check_against_a_fresh_layout(monkey.driver.app)


def test_a_drawing_that_goes_by_more_than_its_arguments_is_caught(driver):
    driver.open_tour(Tour())
    driver.context.presenter.standing = lambda view, seat, real=driver.context.presenter.standing: real(
        view, 0
    )
    driver.point("menu")
    driver.wait()
    with pytest.raises(AssertionError):
        check_against_a_fresh_layout(driver.app)


def test_a_puzzler_that_was_prefetched_on_the_way_to_it_reads_no_file_on_the_loop(driver, monkeypatch):
    driver.open_tour((tour := Tour()).roll(1, start=beside(tour[0].pile[0])))
    PICTURES.reset(PICTURES.budget * 3)
    driver.click("go")
    assert driver.shows(Replay)
    get_all_the_way_ahead(driver.app)
    read, load = {}, pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda at: read.update({at: current_thread()}) or load(at))
    driver.until(lambda: driver.shows(PuzzlerScreen))
    PICTURES.reset(PICTURES.budget // 3)
    # The camera's painter reads the map's pictures meanwhile, on a thread of its own.
    assert [path for path, thread in read.items() if thread is main_thread()] == []


class TestLayoutCache:
    @pytest.fixture
    def draw(self):
        book, calls = LayoutCache(), []

        @cached_layout
        def button(canvas, label):
            calls.append(label)
            pressable(canvas, Control("own", Box(0, 0, 90, 50), print))
            return canvas.text(label, Box(0, 0, 90, 50), theme.NAME)

        def draw(label, focus=None):
            canvas = Canvas((1024, 600))
            canvas.layout_cache, canvas.focus.key, before = book, focus, len(calls)
            button(canvas, label)
            return len(calls) > before

        draw.book = book
        with open_driver():
            yield draw

    def test_equal_arguments_are_laid_out_once(self, draw):
        assert [draw(label) for label in "abab"] == [True, True, False, False]

    def test_only_the_focus_on_its_own_controls_matters(self, draw):
        assert [draw("a", focus) for focus in (None, "other", "own")] == [True, False, True]

    def test_new_conditions_empty_it(self, draw):
        draw("a")
        draw.book.require("larger text")
        assert draw("a")

    def test_what_many_screens_have_done_without_is_let_go(self, draw):
        draw("a")
        for _ in range(SCREENS_KEPT + 1):
            draw.book.next_screen()
            draw("b")
        assert (draw("a"), draw("b")) == (True, False)


class TestCache:
    now = 0

    @pytest.fixture
    def cache(self):
        return PictureCache(100_000, lambda: self.now)

    def made(self, cache, key, side, seconds=0, made_from=None):
        made = []

        def make():
            self.now += seconds
            made.append(key)
            if made_from:
                cache.get(made_from, pytest.fail)
            return pygame.Surface((side, side))

        cache.get(key, make)
        return bool(made)

    def test_of_pictures_that_are_alike_the_one_used_longest_ago_goes(self, cache):
        for key in ("first", "second", "third", "fourth", "second", "fifth"):
            self.made(cache, key, 180)
        assert [self.made(cache, key, 180) for key in ("second", "fifth", "third")] == [False, False, True]

    @pytest.mark.parametrize(("backdrops", "kept"), [(20, True), (400, False)])
    def test_a_picture_that_was_slow_to_make_outlasts_many_quick_ones_but_not_all(
        self, cache, backdrops, kept
    ):
        self.made(cache, "portrait", 50, seconds=0.003)
        for number in range(backdrops):
            self.made(cache, number, 200)
        assert self.made(cache, "portrait", 50) is not kept

    def test_a_picture_is_worth_the_time_of_what_it_was_made_from(self, cache):
        self.made(cache, "original", 200, seconds=0.003)
        self.made(cache, "small copy", 50, made_from="original")
        for number in range(20):
            self.made(cache, number, 200)
        assert [self.made(cache, key, 50) for key in ("small copy", "original")] == [False, True]

    def test_a_moment_that_is_over_before_it_begins_still_makes_one_picture(self, cache):
        with cache.for_a_moment(-1):
            assert self.made(cache, "first", 10)
            with pytest.raises(NotYetError):
                self.made(cache, "second", 10)

    def test_a_dropped_picture_that_is_still_in_use_is_not_made_again(self, cache):
        held = cache.get("held", lambda: pygame.Surface((250, 250)))
        self.made(cache, "other", 250)
        assert cache.get("held", pytest.fail) is held

    @pytest.mark.parametrize("let_go", [False, True])
    def test_a_dropped_picture_takes_up_room_until_it_is_let_go(self, cache, let_go):
        held = [cache.get("held", lambda: pygame.Surface((250, 250)))]
        self.made(cache, "first", 180)
        if let_go:
            held.clear()
        self.made(cache, "second", 180)
        assert self.made(cache, "first", 180) is not let_go

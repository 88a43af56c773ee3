"""That the benchmark counts and reports truly. Its timings belong to the benchmark, not to tests."""

import json
import sys
import time

import pytest

from game.engine.seats import Skill
from game.mansion.loading import load_mansion
from game.paths import MAPS
from game.puzzlers.sheets import read_pack
from game.selftest.driver import Driver
from game.selftest.run import scripted_app
from tools.benchmark import frames, growth, launching, memory, table, waiting
from tools.benchmark.figures import Figure, as_json, as_table, percentile
from tools.benchmark.stopwatch import Frame, Stopwatch, Take, quickest
from tools.benchmark.wings import write_wings

pytestmark = pytest.mark.slow

FIGURES = [Figure("Quick", "ms", 3, 1.5, 3), Figure("Slow", "ms", 3.14, 1.5, 3)]


@pytest.fixture(autouse=True)
def _no_wait_at_set_up(monkeypatch):
    monkeypatch.setattr(table, "SET_UP_SECONDS", 0)


def take(times, full_blit=1, pressed=False):
    return Take(dict(enumerate(Frame("case-room", pressed, taken) for taken in times)), [full_blit])


def test_the_json_says_of_each_figure_whether_it_met_its_budget():
    quick, slow = json.loads(as_json(FIGURES))
    assert quick == {"name": "Quick", "unit": "ms", "value": 3, "baseline": 1.5, "budget": 3, "met": True}
    assert slow["met"] is False


def test_the_table_marks_a_miss():
    assert as_table(FIGURES).splitlines()[-1] == "| Slow | 3.14 ms | 1.50 ms | 3.00 ms | NO |"


@pytest.mark.parametrize(("count", "expected"), [(1, 1), (100, 99), (101, 100), (1000, 990)])
def test_the_99th_percentile_leaves_out_at_most_one_value_in_a_hundred(count, expected):
    assert percentile(range(count, 0, -1), 99) == expected


@pytest.mark.parametrize("pressed", [False, True])
def test_two_slow_frames_in_a_hundred_miss_the_percentile_but_not_the_median(pressed):
    figures = frames.judge("case", take([2] * 98 + [9, 20], pressed=pressed))
    assert [(figure.value, figure.budget) for figure in figures] == [(2, 3), (9, 8), (20, 30)]


def test_the_frames_in_which_the_camera_moves_have_a_figure_of_their_own():
    filmed = take([1] * 9)
    filmed.frames.update({9 + n: Frame("tour-walked", False, 4 + n, camera_moved=True) for n in range(3)})
    figures = {figure.name: (figure.value, figure.met) for figure in frames.judge("Tour", filmed)}
    assert figures["Tour: frame, median"] == (1, True)
    assert figures["Tour: frame with the camera moving, median"] == (5, False)


def test_a_frame_counts_as_slow_only_if_it_is_slow_in_every_take():
    assert quickest([take([1, 50, 30], 2), take([9, 40, 2], 1)]) == take([1, 40, 2], 1)


def test_the_stopwatch_marks_the_answer_to_a_press_and_leaves_out_frames_at_rest():
    with scripted_app((1024, 600)) as app:
        app.clock = stopwatch = Stopwatch()
        driver = Driver(app, stopwatch.watch)
        driver.wait(2)
        driver.click("settings")
        driver.wait(2)
    assert [(frame.screen, frame.pressed) for frame in stopwatch.take.frames.values()] == [("settings", True)]


@pytest.mark.parametrize("game", table.PLAYERS)
def test_six_are_seated(game):
    with scripted_app((1024, 600)) as app:
        table.seat_six(driver := Driver(app), game)
        driver.click("begin")
        assert [seat.bot for seat in driver.screen.context.view.seats] == [None] * 4 + [Skill.EXPERT] * 2


def test_a_film_holds_every_frame_of_an_animation():
    filmed = frames.film("tour", decisions=2, size=(1024, 600))
    assert sum("rolled" in frame.screen and not frame.pressed for frame in filmed.frames.values()) > 50
    opened = [frame.screen for frame in filmed.frames.values() if frame.pressed]
    assert "tour-setup" in opened
    assert opened[-2] == "title"


def test_a_mansion_of_wings_has_so_many_times_the_rooms_and_the_furniture(tmp_path):
    main, palace = load_mansion(MAPS), load_mansion(write_wings(tmp_path, 4))
    assert len(palace.board.rooms) + 1 == 4 * (len(main.board.rooms) + 1)
    assert all(
        len(wide.sprites) >= 4 * len(one.sprites)
        for one, wide in zip(main.floors, palace.floors, strict=True)
    )


def test_every_row_of_the_made_up_pack_is_a_puzzler(tmp_path):
    assert len(read_pack(growth.write_pack(tmp_path / "pack.csv", 30)).puzzlers) == 30


def test_a_loop_that_naps_takes_less_of_a_core_than_one_that_spins():
    def loop(nap):
        clock = waiting.AlarmClock(100, 0.2)
        while True:
            clock.sleep(nap)
            sum(range(10_000))

    assert waiting.percent_of_a_core(lambda: loop(0.1)) < waiting.percent_of_a_core(lambda: loop(0))


def test_launch_time_leaves_out_sleeping():
    began = time.perf_counter()
    counted = launching.time_to_run("import time; time.sleep(0.3)")
    assert 0 < counted < 1000 * (time.perf_counter() - began - 0.3)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_peak_memory_counts_what_has_been_freed():
    report = f"print(*open({memory.STATUS!r}).read().split())"
    bare, used = (launching.last_words(first + report) for first in ("", "len(b'x' * 100_000_000); "))
    assert memory.peak_megabytes(used) - memory.peak_megabytes(bare) == pytest.approx(100, abs=5)

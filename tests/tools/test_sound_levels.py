"""The shipped sounds, measured as the game's mixer decodes them."""

import math
from functools import cache
from statistics import median

import pytest

from game.ui.audio import SAMPLE_RATE, SOUNDS, Cue, Tune
from tools.sound.measure import HOP, Recording, decode, loudness

EFFECTS = [file for cue in Cue for file in cue.files]
TUNES = [tune.file for tune in Tune]


@cache
def shipped(file):
    return decode(SOUNDS / file)


def is_seamless(recording):
    return recording.seam_step < 3 and abs(recording.seam_change) < 3


def test_each_cue_and_tune_has_its_own_file_and_no_file_is_spare():
    files = list(SOUNDS.iterdir())
    assert sorted(file.name for file in files) == sorted(EFFECTS + TUNES)
    assert len({file.read_bytes() for file in files}) == len(files)


def test_the_sounds_fit_their_budget():
    assert sum(file.stat().st_size for file in SOUNDS.iterdir()) <= 2_200_000


def test_the_meter_reads_a_full_scale_tone_as_zero_and_discounts_deep_bass():
    def tone(hertz):
        return [math.sin(2 * math.pi * hertz * n / SAMPLE_RATE) for n in range(SAMPLE_RATE // 2)]

    assert loudness(tone(997)) == pytest.approx(0, abs=0.1)
    assert loudness(tone(20)) < -10


@pytest.mark.slow
@pytest.mark.parametrize("file", EFFECTS + TUNES)
def test_nothing_clips_or_sits_off_centre(file):
    assert shipped(file).peak <= -1
    assert shipped(file).offset < -70


@pytest.mark.parametrize("file", EFFECTS)
def test_an_effect_starts_and_ends_in_silence(file):
    assert shipped(file).ends < -66


@pytest.mark.parametrize("file", EFFECTS)
def test_an_effect_is_neither_faint_nor_startling(file):
    assert -25 < shipped(file).loudness < -14


def test_the_loudest_effect_over_the_loudest_music_does_not_clip():
    peaks = [max(shipped(file).peak for file in files) for files in (EFFECTS, TUNES)]
    assert sum(10 ** (peak / 20) for peak in peaks) < 1


def test_a_miss_is_gentler_than_a_solve():
    assert shipped("wrong.ogg").loudness < shipped("right.ogg").loudness - 2


def test_the_die_is_still_moving_at_eight_tenths_of_a_second_and_then_rests():
    die = shipped("die.ogg").left

    def peak_from(seconds):
        return max(map(abs, die[round(seconds * SAMPLE_RATE) :]))

    assert peak_from(0.8) > peak_from(0) / 20
    assert peak_from(0.87) < peak_from(0) / 100


@pytest.mark.slow
@pytest.mark.parametrize("file", TUNES)
def test_music_at_its_loudest_stays_under_every_effect(file):
    effects = [shipped(effect).loudness for effect in EFFECTS]
    assert -32 < shipped(file).loudness < min(min(effects) - 3, median(effects) - 8)


@pytest.mark.parametrize("file", TUNES)
def test_a_tune_loops_after_a_minute_or_more_with_no_click_or_gap(file):
    assert 60 <= shipped(file).seconds <= 90
    assert is_seamless(shipped(file))


@pytest.mark.parametrize("file", TUNES)
def test_a_tune_cut_short_or_padded_with_silence_would_be_caught(file):
    left, right = list(shipped(file).left[: 2 * SAMPLE_RATE]), list(shipped(file).right[: 2 * SAMPLE_RATE])
    crest = left.index(max(left))
    assert not is_seamless(Recording(left[:crest], right[:crest]))
    assert not is_seamless(Recording(left + [0] * HOP, right + [0] * HOP))

"""The shipped sounds, measured as the game's mixer decodes them."""

import math
from functools import cache
from statistics import median

import pytest

from game.ui.audio import SAMPLE_RATE, SOUNDS, Cue, RoomSound, Tune
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tools.sound.measure import decode, loudness

EFFECTS = [file for cue in Cue for file in cue.files]
ROOMS = [file for sound in RoomSound for file in sound.files]
TUNES = [tune.file for tune in Tune]
# Measuring a tune takes some seconds.
MEASURED_TUNES = [TUNES[0], *(pytest.param(file, marks=ONLY_IN_A_LONG_RUN) for file in TUNES[1:])]


@cache
def shipped(file):
    return decode(SOUNDS / file)


def test_each_cue_and_tune_has_its_own_file_and_no_file_is_spare():
    files = list(SOUNDS.rglob("*.*"))
    assert sorted(files) == sorted(SOUNDS / file for file in EFFECTS + ROOMS + TUNES)
    assert len({file.read_bytes() for file in files}) == len(files)


def test_the_sounds_fit_their_budget():
    assert sum(file.stat().st_size for file in SOUNDS.rglob("*.*")) <= 4_100_000


def test_the_meter_reads_a_full_scale_tone_as_zero_and_discounts_deep_bass():
    def tone(hertz):
        return [math.sin(2 * math.pi * hertz * n / SAMPLE_RATE) for n in range(SAMPLE_RATE // 2)]

    assert loudness(tone(997)) == pytest.approx(0, abs=0.1)
    assert loudness(tone(20)) < -10


@pytest.mark.slow
@pytest.mark.parametrize("file", EFFECTS + ROOMS + MEASURED_TUNES)
def test_nothing_clips_or_sits_off_centre(file):
    assert shipped(file).peak <= -1
    assert shipped(file).offset < -70


@pytest.mark.slow
@pytest.mark.parametrize("file", EFFECTS + ROOMS + MEASURED_TUNES)
def test_a_sound_starts_and_ends_in_silence(file):
    assert shipped(file).ends < -66


@pytest.mark.parametrize("file", EFFECTS)
def test_an_effect_is_neither_faint_nor_startling(file):
    assert -25 < shipped(file).loudness < -14


@pytest.mark.slow
@pytest.mark.parametrize("file", ROOMS)
def test_a_room_is_brief_and_quieter_than_any_effect_but_not_lost_under_the_music(file):
    assert -28 < shipped(file).loudness < min(shipped(effect).loudness for effect in EFFECTS)
    assert shipped(file).seconds < 3


@pytest.mark.slow
@pytest.mark.parametrize("file", MEASURED_TUNES)
def test_the_loudest_effect_over_the_loudest_music_does_not_clip(file):
    peaks = max(shipped(effect).peak for effect in EFFECTS), shipped(file).peak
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
@pytest.mark.parametrize("file", MEASURED_TUNES)
def test_music_at_its_loudest_stays_under_every_effect(file):
    effects = [shipped(effect).loudness for effect in EFFECTS]
    assert -32 < shipped(file).loudness < min(min(effects) - 3, median(effects) - 8)


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_lasts_over_a_minute_and_as_long_as_the_playlist_allows_it(tune):
    ogg = (SOUNDS / tune.file).read_bytes()
    # An Ogg file's last page says how many samples have gone by (RFC 3533, section 6).
    samples = int.from_bytes(ogg[ogg.rindex(b"OggS") :][6:14], "little")
    assert 60 < tune.seconds - 1 < samples / SAMPLE_RATE <= tune.seconds

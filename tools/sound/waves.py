"""Samples, and the plain things done to them: noise, filters, envelopes and mixing."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from game.ui.audio import SAMPLE_RATE

Wave: TypeAlias = NDArray[np.float64]
"""One row for each sample. A stereo wave has two columns."""


def samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / SAMPLE_RATE


def noise(seconds: float, seed: int) -> Wave:
    return np.random.default_rng(seed).standard_normal(samples(seconds))


def band(wave: Wave, low: float, high: float) -> Wave:
    filters = signal.butter(2, (low, high), "bandpass", fs=SAMPLE_RATE, output="sos")
    return np.asarray(signal.sosfilt(filters, wave, axis=0))


def resonate(wave: Wave, resonances: Iterable[tuple[float, float]], sharpness: float) -> Wave:
    """As heard through a hollow body that rings at each (hertz, strength)."""
    rung = (
        gain * signal.lfilter(*signal.iirpeak(hz, sharpness, SAMPLE_RATE), wave) for hz, gain in resonances
    )
    return np.asarray(sum(rung))


def contour(seconds: float, values: Sequence[float]) -> Wave:
    """Eases from each value to the next, at even intervals."""
    place = np.linspace(0, len(values) - 1, samples(seconds))
    eased = np.floor(place) + np.sin(place % 1 * np.pi / 2) ** 2
    return np.asarray(np.interp(eased, range(len(values)), values))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Rises from silence and returns to it, since a wave that is cut off clicks."""
    rise, fall = contour(attack, (0, 1)), contour(release, (1, 0))
    envelope = np.ones(len(wave))
    envelope[: len(rise)] *= rise
    envelope[-len(fall) :] *= fall
    return np.asarray((wave.T * envelope).T)


def phase(hertz: Wave) -> Wave:
    """The angle reached by a pitch that changes as it goes."""
    return 2 * np.pi * np.cumsum(hertz) / SAMPLE_RATE


def unit(wave: Wave) -> Wave:
    """Scaled to a peak of 1."""
    return wave / float(np.abs(wave).max())


def mix(*sounds: tuple[float, Wave]) -> Wave:
    """The sum of sounds, each given with the time at which it starts."""
    length = max(samples(start) + len(wave) for start, wave in sounds)
    total = np.zeros((length, *sounds[0][1].shape[1:]))
    for start, wave in sounds:
        total[samples(start) : samples(start) + len(wave)] += wave
    return total


def panned(wave: Wave, side: float = 0) -> Wave:
    """In stereo, from -1 (left) to 1 (right), with the same power anywhere."""
    angle = (side + 1) * np.pi / 4
    return np.column_stack((wave * np.cos(angle), wave * np.sin(angle)))

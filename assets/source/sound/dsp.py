"""Signal tools shared by the instruments and the effects."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
TAU = 2 * np.pi

Wave = NDArray[np.float64]


def create_time_axis(seconds: float) -> Wave:
    """Return the time of each sample, in seconds."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def to_decibels(gain: float) -> float:
    return float(20 * np.log10(max(gain, 1e-10)))


def to_gain(level: float) -> float:
    return float(10 ** (level / 20))


def create_attack_envelope(t: Wave, seconds: float) -> Wave:
    """Return a smooth ramp from 0 at t = 0 to 1 at t = `seconds`."""
    return np.sin(np.clip(t / seconds, 0, 1) * np.pi / 2) ** 2


def fade_edges(wave: Wave, attack: float = 0.001, release: float = 0.02) -> Wave:
    """Fade in over `attack` seconds and out over `release` seconds, to prevent clicks."""
    t = np.arange(len(wave), dtype=np.float64) / RATE
    return wave * create_attack_envelope(t, attack) * create_attack_envelope(t[::-1], release)


def integrate_phase(hertz: Wave) -> Wave:
    return TAU * np.cumsum(hertz) / RATE


def filter_band(wave: Wave, low: float, high: float) -> Wave:
    """Apply a band-pass filter with second-order slopes. It is circular, so a loop stays seamless."""
    f = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    shape = ((1 + (low / f) ** 4) * (1 + (f / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * shape, len(wave))


def generate_noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Return noise limited to the band from `low` to `high` Hz, with an RMS of 1."""
    wave = filter_band(np.random.default_rng(seed).standard_normal(round(seconds * RATE)), low, high)
    return wave / float(wave.std())


def synthesize_modes(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Sum decaying sinusoids.

    Each partial is (frequency in Hz, amplitude, decay time constant in seconds).
    """
    t = create_time_axis(seconds)
    wave = np.zeros_like(t)
    for hertz, amplitude, decay in partials:
        if hertz < 17_000:
            active_times = t[: round(10 * decay * RATE)]
            wave[: len(active_times)] += (
                amplitude * np.sin(TAU * hertz * active_times) * np.exp(-active_times / decay)
            )
    return wave


def layer_waves(seconds: float, *sounds: tuple[float, Wave]) -> Wave:
    """Sum (start time, wave) pairs, truncated to `seconds`."""
    wave = np.zeros_like(create_time_axis(seconds))
    for start, sound in sounds:
        target = wave[round(start * RATE) :][: len(sound)]
        target += sound[: len(target)]
    return wave


def add_wrapped(loop: Wave, sound: Wave, start: int) -> None:
    """Add `sound` to `loop` at sample `start`, wrapping past the end to the beginning."""
    head = min(len(sound), len(loop) - start)
    loop[start : start + head] += sound[:head]
    loop[: len(sound) - head] += sound[head:]


def apply_reverb(wave: Wave, seconds: float, wet: float, *, loop: bool) -> Wave:
    """Add reverberation that decays by 60 dB in `seconds`, and faster at high frequencies."""
    t = create_time_axis(seconds)
    response = np.zeros_like(t)
    for seed, (low, high, fraction, level) in enumerate(
        [(180, 900, 1.0, 0.6), (900, 3_500, 0.8, 1.0), (3_500, 9_000, 0.45, 0.9)]
    ):
        response += level * generate_noise(seconds, low, high, seed) * np.exp(-6.9 * t / (seconds * fraction))
    response *= create_attack_envelope(t - 0.014, 0.02)
    response *= wet / np.linalg.norm(response) * 0.45  # its energy lies in a fifth of the spectrum
    size = len(wave) if loop else len(wave) + len(response)
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)
    return wave + echo[: len(wave)]


def compute_loudness_curve(wave: Wave, window: float) -> Wave:
    """Return the mean square per `window` seconds, approximately K-weighted, with a hop of a
    quarter window.
    """
    f = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    shelf = np.sqrt((1 + 2.51 * (f / 1_680) ** 4) / (1 + (f / 1_680) ** 4))
    weighted = np.fft.irfft(np.fft.rfft(wave) * shelf / (1 + (38 / f) ** 2), len(wave))
    size = round(window * RATE)
    total = np.cumsum(np.pad(weighted**2, (1, max(0, size - len(wave)))))
    curve: Wave = (total[size:] - total[:-size])[:: size // 4] / size
    return curve


def measure_loudness(wave: Wave) -> float:
    """Return the gated loudness of a long sound, in dB. Near-silent windows are excluded."""
    curve = compute_loudness_curve(wave, 0.4)
    return to_decibels(float(curve[curve > curve.mean() / 10].mean()) ** 0.5)


def measure_peak_loudness(wave: Wave) -> float:
    """Return the loudness of the loudest 0.1 s of a short sound, in dB."""
    return to_decibels(float(compute_loudness_curve(wave, 0.1).max()) ** 0.5)

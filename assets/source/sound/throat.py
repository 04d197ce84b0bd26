"""A voice: a buzz at the vocal folds, shaped by the resonances of the mouth."""

from collections.abc import Sequence

import numpy as np

from source.sound.dsp import RATE, Wave, generate_noise, integrate_phase

# The first three resonances of each vowel, in hertz. "m" is a closed mouth.
_VOWELS = {
    "a": (800, 1_250, 2_700),
    "e": (600, 1_900, 2_650),
    "i": (330, 2_300, 3_050),
    "o": (480, 850, 2_600),
    "u": (340, 720, 2_400),
    "m": (250, 320, 2_200),
}


def interpolate_contour(frames: int, points: Sequence[float]) -> Wave:
    """Interpolate `points`, evenly spaced in time, over `frames` samples."""
    return np.interp(np.linspace(0, len(points) - 1, frames), np.arange(len(points)), points)


def synthesize_vowels(
    hertz: Wave, vowels: str, *, size: float = 1.0, rough: float = 0.0, tilt: float = 0.7
) -> Wave:
    """Synthesize a voice that interpolates through `vowels`.

    `size` scales the vocal tract; a larger `tilt` gives a softer voice.
    """
    seconds = len(hertz) / RATE
    angle = integrate_phase(hertz * (1 + 0.05 * rough * generate_noise(seconds, 15, 140, 1)))
    peaks = [
        interpolate_contour(len(hertz), [_VOWELS[vowel][n] / size for vowel in vowels]) for n in range(3)
    ]
    wave = np.zeros_like(hertz)
    for n in range(1, int(6_000 / hertz.mean()) + 1):
        mouth = sum(
            level / (1 + ((n * hertz - peak) / (70 + 0.05 * peak)) ** 2)
            for peak, level in zip(peaks, (1.0, 0.9, 0.6), strict=True)
        )
        wave += (mouth + 0.3 / n**2) / n**tilt * np.sin(n * angle + 0.3 * n * n)
    # Hoarse folds close unevenly, and leak air in puffs.
    wave *= (1 + 0.45 * rough * np.sin(angle / 2)) / wave.std()
    wave += 0.15 * rough * generate_noise(seconds, 1_200 / size, 4_000 / size, 2) * (1 + np.sin(angle))
    return wave

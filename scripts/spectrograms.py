"""Contact sheets of spectrograms, for looking at sound."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from orbkeeper.audio.samples import SAMPLE_RATE

_RANGE = 70  # decibels from black to white


def render_spectrogram(wave: NDArray[np.float64], width: int, height: int) -> Image.Image:
    """Time runs across; frequency runs up from 50 Hz to 20 kHz, in octaves of equal height."""
    size = 4096 if len(wave) > 10 * SAMPLE_RATE else 512
    wave = np.pad(wave, size // 2)
    starts = np.linspace(0, len(wave) - size, width).astype(int)
    spectra = np.abs(np.fft.rfft(wave[starts[:, None] + np.arange(size)] * np.hanning(size), 8192))
    # Each row shows the strongest of its frequencies, so that no thin line is missed.
    edges = (np.geomspace(50, 20_000, height + 1) * 8192 / SAMPLE_RATE).round().astype(int)
    rows = np.maximum.reduceat(spectra, edges, axis=1)[:, -2::-1].T
    level = np.clip(1 + (20 * np.log10(rows * 4 / size + 1e-9) + 12) / _RANGE, 0, 1)
    colours = np.stack([level**1.2, level**2.5, level * (1 - level) * 2], axis=-1)
    return Image.fromarray((colours * 255).astype(np.uint8))


def render_contact_sheet(waves: Mapping[str, NDArray[np.float64]], columns: int, height: int) -> Image.Image:
    width, step = 1600 // columns, height + 12
    sheet = Image.new("RGB", (1600, -(-len(waves) // columns) * step), (40, 40, 40))
    for index, (label, wave) in enumerate(waves.items()):
        left, top = index % columns * width, index // columns * step
        ImageDraw.Draw(sheet).text((left + 1, top), label)
        sheet.paste(render_spectrogram(wave, width - 3, height), (left, top + 12))
    return sheet

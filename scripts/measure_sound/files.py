"""Measurements and spectrograms of the shipped sound files."""

import time
from pathlib import Path

import numpy as np
import soundfile

from orbkeeper.audio.catalog import (
    LOOPING_EFFECTS,
    SYNCED_PIECES,
    is_looped,
)
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE
from scripts.spectrograms import render_contact_sheet
from source.sound.dsp import measure_loudness, measure_peak_loudness, to_decibels
from tests.support.audio_measurements import (
    Wave,
    find_shipped_file,
    get_short_name,
    list_sound_names,
    measure_loop_discontinuity,
    measure_onset_ms,
    read_mono,
)


def measure_energy_fraction(wave: Wave, low: float, high: float) -> float:
    """Return the fraction of the signal's energy between two frequencies."""
    power, hertz = np.abs(np.fft.rfft(wave)) ** 2, np.fft.rfftfreq(len(wave), 1 / SAMPLE_RATE)
    return float(power[(low <= hertz) & (hertz < high)].sum() / power.sum())


def print_file_table() -> None:
    print("| File | Seconds | Peak dB | Loudness dB | Onset ms | Offset | Ends | Seam | <150 Hz | >6 kHz |")
    print("|---" * 10 + "|")
    for name in list_sound_names():
        wave, stem, music = read_mono(name), get_short_name(name), "/music/" in name
        level = measure_loudness(wave) if music else measure_peak_loudness(wave)
        joint = (
            f"| {measure_loop_discontinuity(wave):.2f}"
            if music or stem in LOOPING_EFFECTS
            else f"{np.abs(wave[[0, -1]]).max():.0e} |"
        )
        balance = (
            f"{measure_energy_fraction(wave, 0, 150):.0%} | "
            f"{measure_energy_fraction(wave, 6_000, SAMPLE_RATE):.0%}"
        )
        figures = f"{len(wave) / SAMPLE_RATE:.2f} | {to_decibels(np.abs(wave).max()):.1f} | {level:.1f}"
        onset_ms = measure_onset_ms(wave)
        print(f"| {stem} | {figures} | {onset_ms:.1f} | {abs(wave.mean()):.0e} | {joint} | {balance} |")
    print(f"\n{sum(find_shipped_file(name).stat().st_size for name in list_sound_names()) / 1e6:.1f} MB")


def print_codec_table() -> None:
    print("| Loop | Format | kbit/s | Decoding ms | Frames off the bars | Raw step | Raw seam | Seam |")
    print("|---" * 8 + "|")
    for name in filter(is_looped, list_sound_names()):
        path = find_shipped_file(name)
        raw, _ = soundfile.read(path)
        start_time = time.process_time()
        wave = read_mono(name)
        milliseconds = (time.process_time() - start_time) * 1000
        bit_rate = path.stat().st_size * 8 * SAMPLE_RATE / len(wave) / 1000
        piece = SYNCED_PIECES.get(get_short_name(name))
        length_error = len(wave) - round(piece.beat_count * 60 / piece.bpm * SAMPLE_RATE) if piece else ""
        raw_seam = measure_loop_discontinuity(raw)
        seam = measure_loop_discontinuity(wave)
        seams = f"{abs(raw[0] - raw[-1]) * FULL_SCALE:.0f} | {raw_seam:.2f} | {seam:.2f}"
        encoding = f"{path.suffix} | {bit_rate:.0f} | {milliseconds:.0f}"
        print(f"| {get_short_name(name)} | {encoding} | {length_error} | {seams} |")


def write_spectrograms(directory: Path) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    pieces = {get_short_name(name): read_mono(name) for name in list_sound_names() if "/music/" in name}
    # Rotating a loop by half its length puts its seam in the middle of the image.
    turned = {name: np.roll(wave, len(wave) // 2) for name, wave in pieces.items()}
    render_contact_sheet(turned, 2, 170).save(directory / "music.png")
    effects = [name for name in list_sound_names() if "/effects/" in name]
    for page, first in enumerate(range(0, len(effects), 144), 1):
        waves = {get_short_name(name): read_mono(name) for name in effects[first : first + 144]}
        labelled = {
            f"{name.removeprefix('trials/')} {measure_peak_loudness(wave):.0f}": wave
            for name, wave in waves.items()
        }
        render_contact_sheet(labelled, 12, 100).save(directory / f"effects-{page}.png")

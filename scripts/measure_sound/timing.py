"""The offset between the mixed music and its beat grid."""

import time

import numpy as np

from orbkeeper.audio.catalog import (
    SYNCED_PIECES,
    get_music_asset_name,
    select_defenders_piece,
    select_trials_piece,
)
from orbkeeper.audio.mixer import Mixer
from orbkeeper.audio.music import SyncCue
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE
from source.sound.dsp import measure_loudness
from tests.support.audio_measurements import (
    Wave,
    load_shipped_clip,
    measure_beat_offsets_ms,
    read_mono,
)


def locate_samples(pattern: Wave, wave: Wave, near: int, reach: int) -> tuple[int, float]:
    """Return the pattern's offset from `near` in frames, and its correlation (at most 1)."""
    pattern, field = np.diff(pattern), np.diff(wave[near - reach : near + reach + len(pattern)])
    energy = np.convolve(field**2, np.ones(len(pattern)), "valid") * (pattern @ pattern)
    likeness = np.correlate(field, pattern) / np.sqrt(energy + 1e-20)
    return int(likeness.argmax()) - reach, float(likeness.max())


def measure_latency(source: Wave, beats: int, recorded: Wave, due: list[tuple[int, float]]) -> Wave:
    """Return the onset latency in milliseconds for each (beat, expected time in seconds)."""
    starts = [round(beat % beats * len(source) / beats) for beat, _ in due]
    results = [
        locate_samples(source[start : start + 400], recorded, round(second * SAMPLE_RATE), SAMPLE_RATE // 20)[
            0
        ]
        for start, (_, second) in zip(starts, due, strict=True)
    ]
    return np.array(results, np.float64) * 1000 / SAMPLE_RATE


def print_tempo_table() -> None:
    print(
        "| bpm | Piece | Median ms | Worst ms | Loudness change dB | Share of a core |\n" + "|---" * 6 + "|"
    )
    for bpm in (15, 30, 50, 72, 90, 100, 110, 132, 180, 300, 600):
        piece = select_defenders_piece(bpm)
        name, beats = get_music_asset_name(piece), SYNCED_PIECES[piece].beat_count
        mixer = Mixer({name: load_shipped_clip(name)})
        mixer.music.cue = SyncCue(piece, 0, bpm, 0)
        count = min(beats, bpm)
        start_time = time.process_time()
        blocks = [
            mixer.render(1024, at / SAMPLE_RATE)
            for at in range(0, round(count * 60 / bpm * SAMPLE_RATE), 1024)
        ]
        cost = (time.process_time() - start_time) / (count * 60 / bpm)
        source, samples = read_mono(name), np.concatenate(blocks)[:, 0] / FULL_SCALE
        late = np.abs(
            measure_latency(source, beats, samples, [(beat, beat * 60 / bpm) for beat in range(1, count)])
        )
        change = measure_loudness(samples) - measure_loudness(source[: len(source) * count // beats])
        print(f"| {bpm} | {piece} | {np.median(late):.1f} | {late.max():.1f} | {change:+.1f} | {cost:.1%} |")


def print_trials_table() -> None:
    print("| bpm | Piece | Median ms | Earliest ms | Latest ms |\n" + "|---" * 5 + "|")
    for bpm in (100, 120, 140, 160, 180):
        for piece in (select_trials_piece(bpm), "trials-boss"):
            late = measure_beat_offsets_ms(piece, bpm, SYNCED_PIECES[piece].beat_count)
            print(
                f"| {bpm} | {piece} | {np.median(np.abs(late)):.1f} | {late.min():+.1f} | {late.max():+.1f} |"
            )

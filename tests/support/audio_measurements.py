"""Signal measurements of the shipped sounds."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from orbkeeper.audio.catalog import get_effect_asset_name, get_music_asset_name
from orbkeeper.audio.decoding import load_clip
from orbkeeper.audio.mixer import Mixer
from orbkeeper.audio.music import LoopCue, SyncCue
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE, Clip
from orbkeeper.audio.voices import PlayRequest
from orbkeeper.content.directories import GAME_ASSETS, find_asset_files, get_asset_name
from orbkeeper.simulation.clock import TICKS_PER_SECOND

Wave = NDArray[np.float64]


def find_shipped_file(name: str) -> Path:
    return find_asset_files(GAME_ASSETS, name)[0]


@lru_cache(maxsize=8)
def load_shipped_clip(name: str) -> Clip:
    """Decode a shipped sound as the game does."""
    return load_clip(name, find_shipped_file(name))


def read_mono(name: str) -> Wave:
    wave: Wave = load_shipped_clip(name).mean(axis=1) / FULL_SCALE
    return wave


def list_sound_names() -> list[str]:
    paths = GAME_ASSETS.glob("sounds/**/*.*")
    return sorted({name for path in paths if (name := get_asset_name(path.relative_to(GAME_ASSETS)))})


def get_short_name(name: str) -> str:
    """As the game asks for it: "hit", or "trials/frog-jump"."""
    return name.split("/", 2)[2]


def measure_onset_ms(wave: Wave) -> float:
    """Milliseconds until it first comes within 20 dB of its peak."""
    return int((np.abs(wave) > np.abs(wave).max() / 10).argmax()) * 1000 / SAMPLE_RATE


def measure_loop_discontinuity(wave: Wave) -> float:
    """The kink where a loop meets itself, against the largest within 5 ms. Over 1 would be a click."""
    kinks = np.abs(np.diff(np.concatenate([wave[-221:], wave[:221]]), 2))
    return float(kinks[219:221].max() / max(kinks[:219].max(), kinks[221:].max()))


def measure_beat_offsets_ms(piece: str, bpm: float, beats: int) -> Wave:
    """For each beat after the first, how many milliseconds late the sharpest attack within half a beat is.

    The mixer follows a clock that moves in the game's ticks, and counts in from beat -1.
    """
    mixer = Mixer({get_music_asset_name(piece): load_shipped_clip(get_music_asset_name(piece))})
    period, blocks = round(60 / bpm * SAMPLE_RATE), []
    for at in range(0, (beats + 2) * period, 1024):
        tick = at * TICKS_PER_SECOND // SAMPLE_RATE / TICKS_PER_SECOND
        mixer.music.cue = SyncCue(piece, tick * bpm / 60 - 1, bpm, tick)
        blocks.append(mixer.render(1024, at / SAMPLE_RATE))
    # The slope favours the treble, where an attack is sharp.
    energy = np.cumsum(np.diff(np.concatenate(blocks)[:, 0].astype(np.float64)) ** 2)
    span, late = SAMPLE_RATE // 200, []
    for beat in range(1, beats + 1):
        due = (beat + 1) * 60 / bpm * SAMPLE_RATE
        near = round(due) + np.arange(-period // 2, period // 2 - span)
        gained = energy[near + span] - 2 * energy[near] + energy[near - span]
        late.append((near[gained.argmax()] - due) * 1000 / SAMPLE_RATE)
    return np.array(late)


def render_mine_mix(strike: str, others: Sequence[str] = ()) -> Wave:
    """The Mine's loop at full volume under ten strikes a second, with one of `others` every two seconds."""
    files = [get_music_asset_name("mine"), *map(get_effect_asset_name, [strike, *others])]
    clips = {name: load_shipped_clip(name) for name in files}
    mixer = Mixer(clips)
    mixer.music.cue = LoopCue("mine")
    rng = np.random.default_rng(0)
    blocks = []
    for tenth in range(len(clips[files[0]]) * 10 // SAMPLE_RATE):
        mixer.voices.requests.append(PlayRequest(strike, tenth / 10, pitch=2 ** rng.uniform(-0.25, 0.25)))
        if others and tenth % 20 == 0:
            mixer.voices.requests.append(PlayRequest(others[tenth // 20 % len(others)], tenth / 10))
        blocks.append(mixer.render(SAMPLE_RATE // 10, tenth / 10))
    return np.concatenate(blocks)[:, 0].astype(np.float64) / FULL_SCALE

"""The game's audio API. Each call only sets state that the mixer's thread reads."""

import logging
import math
import random
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from orbkeeper.audio.catalog import (
    PRELOADED_EFFECTS,
    get_effect_asset_name,
    get_music_asset_name,
    get_pitch_spread,
)
from orbkeeper.audio.clip_cache import ClipCache, LoadCallback
from orbkeeper.audio.mixer import Mixer
from orbkeeper.audio.music import LoopCue, PauseCue, SyncCue
from orbkeeper.audio.voices import PlayRequest

if TYPE_CHECKING:
    from orbkeeper.audio.device import Device

# An update may come before the first frame is drawn, and that frame should not wait for sound.
_START_ON_UPDATE = 2
# A piece takes up to 8 MB, and is quick to read again.
_MAX_CACHED_PIECES = 2

log = logging.getLogger(__name__)


class AudioEngine:
    def __init__(
        self, find_files: Callable[[str], list[Path]], on_error: Callable[[Path, str], None]
    ) -> None:
        """`find_files("sounds/effects/hit")` lists files in order of precedence, on the loader thread.

        `update` calls `on_error(path, message)` for each file that was rejected.
        """
        self._clip_cache = ClipCache(find_files, on_error)
        self._mixer = Mixer(self._clip_cache.clips)
        self._device: Device | None = None
        self._preloaded = dict.fromkeys(PRELOADED_EFFECTS)
        # Least recently used first.
        self._recent_piece_assets: list[str] = []
        self._update_count = 0
        self._closed = False
        self._random = random.Random()

    def set_volumes(self, music: float, effects: float) -> None:
        # Squared, so that a slider's steps sound about even.
        self._mixer.volumes = (_clamp(music, 0, 1) ** 2, _clamp(effects, 0, 1) ** 2)

    def set_idle(self, is_idle: bool) -> None:
        """If `is_idle`, fade out and release the device. Otherwise reopen it."""
        self._mixer.muted = is_idle
        if self._device:
            self._device.set_idle(is_idle)

    def preload(self, effects: Collection[str]) -> None:
        """Load `effects` in advance, so that their first playback is not delayed."""
        for effect in effects:
            self._preloaded[effect] = None
            self._request_clip(get_effect_asset_name(effect))

    def play(self, effect: str, *, pan: float = 0.0, pitch: float = 1.0, volume: float = 1.0) -> None:
        """`pan` runs from -1 (left) to 1; `pitch` is a ratio of frequencies."""
        self._request_clip(get_effect_asset_name(effect))
        pitch = _clamp(pitch, 0.25, 4) * 2 ** (self._random.uniform(-1, 1) * get_pitch_spread(effect) / 12)
        request = PlayRequest(effect, time.perf_counter(), _clamp(pan, -1, 1), pitch, _clamp(volume, 0, 2))
        self._mixer.voices.requests.append(request)

    def set_looping_effects(self, effects: Collection[str]) -> None:
        """Loop exactly `effects`. Any other looping effect fades out."""
        for effect in effects:
            self._request_clip(get_effect_asset_name(effect))
        self._mixer.voices.looping_effects = frozenset(effects)

    def play_music(self, piece: str | None) -> None:
        """Loop `piece` at its own tempo, or stop for None. The current piece is not restarted."""
        if piece is not None:
            self._request_music(piece)
        self._mixer.music.cue = None if piece is None else LoopCue(piece)

    def sync_music_to_beat(self, piece: str, beat: float, bpm: float, playing: bool) -> None:
        """Synchronize `piece` to the round's beat. Call every frame. The piece is silent before beat 0."""
        self._request_music(piece)
        is_advancing = playing and math.isfinite(beat) and 0 < bpm < math.inf
        self._mixer.music.cue = SyncCue(piece, beat, bpm, time.perf_counter()) if is_advancing else PauseCue()

    def update(self, delta_time: float) -> None:
        self._update_count += 1
        if self._update_count == _START_ON_UPDATE and not self._closed:
            self._open_device()
        self._clip_cache.dispatch_results()

    def reload(self, name: str, on_complete: LoadCallback | None = None) -> None:
        """Decode a changed sound, such as "sounds/music/menu". Music keeps its position.

        A later `update` calls `on_complete` with the files that were rejected.
        """
        self._clip_cache.reload_clip(name, on_complete)

    def close(self) -> None:
        self._closed = True
        self._clip_cache.close()
        if self._device:
            self._device.close()

    def _request_clip(self, name: str) -> None:
        if self._update_count >= _START_ON_UPDATE:
            self._clip_cache.request_clip(name)

    def _request_music(self, piece: str) -> None:
        name = get_music_asset_name(piece)
        self._request_clip(name)
        self._recent_piece_assets = [
            *(asset_name for asset_name in self._recent_piece_assets if asset_name != name),
            name,
        ]
        if len(self._recent_piece_assets) > _MAX_CACHED_PIECES:
            self._clip_cache.evict_clip(self._recent_piece_assets.pop(0))

    def _open_device(self) -> None:
        try:
            from orbkeeper.audio.device import Device

            self._device = Device(self._mixer.render)
        except Exception:  # importing pyglet.media loads native libraries, which can fail in any way
            log.info("No sound", exc_info=True)
        # After the import above, which would otherwise compete with the loader thread for the GIL.
        if isinstance(cue := self._mixer.music.cue, LoopCue | SyncCue):
            self._clip_cache.request_clip(get_music_asset_name(cue.piece))
        for effect in self._preloaded:
            self._clip_cache.request_clip(get_effect_asset_name(effect))


def _clamp(value: float, low: float, high: float) -> float:
    # In this order NaN becomes `low`, and does not propagate into the mix.
    return min(high, max(low, value))

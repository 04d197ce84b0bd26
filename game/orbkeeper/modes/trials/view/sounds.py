"""The sound of a run: its music, the host, the fuse, and each game's own cues."""

import math
from collections.abc import Iterable

from orbkeeper.audio.catalog import TRIALS_EFFECTS, select_trials_piece
from orbkeeper.audio.engine import AudioEngine
from orbkeeper.modes.trials.simulation.microgame import Cue, Microgame
from orbkeeper.modes.trials.simulation.rules import Event, PhaseEntered, Run
from orbkeeper.modes.trials.view.hud import COUNTDOWN_BEATS

# Seconds from asking for an effect to hearing it. The music allows for that itself.
EFFECT_DELAY = 0.07
_PHASE_SOUNDS = {
    "command": ("trials-command",),
    "won": ("trials-won", "trials-grumble"),
    "lost": ("trials-lost", "trials-cackle"),
    "faster": ("trials-faster",),
    "boss": ("trials-boss",),
    "cleared": ("trials-cleared",),
    "over": ("trials-over",),
}


class Sounds:
    def __init__(self, audio: AudioEngine) -> None:
        self._speaker = audio
        self._game: Microgame[object] | None = None
        # The game's beat up to which its notes have been started.
        self._last_started_beat = -math.inf
        audio.preload(TRIALS_EFFECTS)

    def play_events(self, run: Run, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, PhaseEntered):
                for effect in _PHASE_SOUNDS.get(event.phase, ()):
                    self._speaker.play(effect)
            elif isinstance(event, Cue) and run.game:
                self._play_cue(run.game, event)

    def sync_audio(self, run: Run, tick_fraction: float, speed: float, lead: float, playing: bool) -> None:
        """Synchronize the music and scheduled notes.

        Audio runs `lead` seconds ahead of the video, to offset the device's latency.
        """
        game = run.game
        bpm = run.bpm * speed
        lead_beats = (tick_fraction / 3600 * run.bpm) + lead * bpm / 60
        if run.is_over:
            self._speaker.play_music("trials-map" if run.beat - run.phase_start_beat > 8 else None)
            return
        is_boss = run.phase == "boss" or (not run.is_in_hall and game and game.metadata.kind == "boss")
        self._speaker.sync_music_to_beat(
            "trials-boss" if is_boss else select_trials_piece(bpm), run.beat + lead_beats, bpm, playing
        )
        if game and game is not self._game:
            self._game = game
            self._last_started_beat = -math.inf
            self._speaker.preload([f"trials/{game.setup.id}-{name}" for name in game.metadata.sounds])
        if game and playing and run.phase in ("command", "play"):
            beat = run.beat - run.phase_end_beat if run.phase == "command" else game.beat
            self._start_notes(game, beat + lead_beats + EFFECT_DELAY * bpm / 60)

    def _start_notes(self, game: Microgame[object], beat: float) -> None:
        for note in game.notes:
            if self._last_started_beat < note.beat <= beat:
                self._play_cue(game, note)
        # In a rhythm game a tick would be taken for a note.
        ticks = (
            ()
            if game.metadata.kind == "rhythm"
            else range(game.metadata.beats - COUNTDOWN_BEATS, game.metadata.beats)
        )
        if any(self._last_started_beat < tick <= beat for tick in ticks):
            self._speaker.play("trials-tick")
        self._last_started_beat = max(beat, self._last_started_beat)

    def _play_cue(self, game: Microgame[object], cue: Cue) -> None:
        if cue.name in game.metadata.sounds:
            self._speaker.play(f"trials/{game.setup.id}-{cue.name}", pan=(cue.x - 320) / 480, pitch=cue.pitch)

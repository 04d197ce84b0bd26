"""Sound effects for Outpost events, with priorities that limit the number of voices."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from orbkeeper.audio.catalog import OUTPOST_EFFECT_SECONDS
from orbkeeper.audio.engine import AudioEngine
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation import events
from orbkeeper.modes.outpost.simulation.events import Event
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.upgrades.gear import Attack, ShotLook


class Priority(IntEnum):
    """Each value is the maximum number of active voices once the sound starts. The mixer has 16."""

    CROWD = 5
    NEWS = 8
    HERO = 10
    VITAL = 15


class SoundCue(NamedTuple):
    name: str
    priority: Priority
    # The minimum time in seconds between two plays at this priority.
    min_interval: float
    x: float = field.WIDTH / 2
    volume: float = 1.0
    pitch: float = 1.0


_SHOTS: dict[ShotLook, str] = {
    "stone": "sling",
    "bolt": "bolt",
    "boomerang": "boomerang",
    "bluemerang": "boomerang",
    "pellet": "blunderbuss",
    "grenade": "lob",
    "ball": "lob",
    "spark": "spark",
    "missile": "missile",
}
_MAX_PAN = 0.7
# Sounds that start together are heard as one, and their peaks add up.
_MAX_STARTS_PER_TICK = 2
# While a VITAL sound plays, CROWD and NEWS sounds start at this volume.
_DUCKED_VOLUME = 0.6


class Sounds:
    def __init__(self, audio: AudioEngine) -> None:
        audio.preload(OUTPOST_EFFECT_SECONDS)
        self._speaker = audio
        self._tick = 0
        self._last_play_ticks: dict[tuple[str, Priority], int] = {}
        # The tick on which each voice ends.
        self._active_voices: list[tuple[float, Priority]] = []

    def play_events(self, tick_events: Iterable[Event]) -> None:
        """Call once per tick. Sounds that cannot start now are dropped, since a late sound would mislead."""
        self._tick += 1
        self._active_voices = [voice for voice in self._active_voices if voice[0] > self._tick]
        cues = {(cue.name, cue.priority): cue for cue in map(_create_cue, tick_events) if cue}
        started = 0
        # Within a priority the least recently played goes first, so that frequent sounds cannot starve the
        # rest.
        for cue in sorted(
            cues.values(), key=lambda cue: (cue.priority, self._get_seconds_since_played(cue)), reverse=True
        ):
            has_free_voice = len(self._active_voices) < cue.priority and (
                started < _MAX_STARTS_PER_TICK or cue.priority is Priority.VITAL
            )
            if has_free_voice and self._get_seconds_since_played(cue) >= cue.min_interval:
                self._play(cue)
                started += 1

    def _get_seconds_since_played(self, cue: SoundCue) -> float:
        last = self._last_play_ticks.get((cue.name, cue.priority))
        return float("inf") if last is None else (self._tick - last) / TICKS_PER_SECOND

    def _play(self, cue: SoundCue) -> None:
        effect = f"outpost-{cue.name}"
        ducked = cue.priority < Priority.HERO and any(
            priority is Priority.VITAL for _, priority in self._active_voices
        )
        pan = _MAX_PAN * max(-1, min(1, 2 * cue.x / field.WIDTH - 1))
        self._speaker.play(
            effect, pan=pan, pitch=cue.pitch, volume=cue.volume * (_DUCKED_VOLUME if ducked else 1)
        )
        self._last_play_ticks[cue.name, cue.priority] = self._tick
        self._active_voices.append(
            (self._tick + OUTPOST_EFFECT_SECONDS[effect] / cue.pitch * TICKS_PER_SECOND, cue.priority)
        )


def _get_weapon_sound(attack: Attack) -> str:
    if attack.speed is not None:
        return _SHOTS[attack.shot]
    return "swing-heavy" if attack.crushes or attack.arc >= 180 else "swing"


def _create_cue(event: Event) -> SoundCue | None:
    match event:
        case events.Struck(creature=creature, glanced=glanced):
            return SoundCue("glance" if glanced else "hit", Priority.CROWD, 0.12, creature.body.x)
        case events.Attacked(attack=attack, position=(x, _), turret=None):
            return SoundCue(_get_weapon_sound(attack), Priority.HERO, 0.1, x)
        case events.Attacked(attack=attack, position=(x, _)):
            return SoundCue(_get_weapon_sound(attack), Priority.CROWD, 0.25, x, volume=0.55, pitch=0.85)
        case events.Killed(creature=creature) if creature.kind.boss:
            return SoundCue("blast-hostile", Priority.VITAL, 1, creature.body.x, volume=1.3, pitch=0.6)
        case events.Killed(creature=creature):
            # A larger creature has a lower voice.
            return SoundCue(
                "kill", Priority.NEWS, 0.13, creature.body.x, pitch=(6 / float(creature.kind.size)) ** 0.6
            )
        case events.Arced(points=(*_, (x, _))):
            return SoundCue("spark", Priority.CROWD, 0.25, x, volume=0.55, pitch=1.2)
        case events.Blasted(position=(x, _), radius=radius, hostile=hostile):
            size = max(0.4, min(1, radius / 46))
            return SoundCue("blast-hostile" if hostile else "blast", Priority.NEWS, 0.3, x, size, size**-0.4)
        case events.Spawned(creature=creature) if creature.kind.boss:
            return SoundCue("boss", Priority.VITAL, 3, creature.body.x)
        case events.Cast(creature=creature):
            return SoundCue("hex", Priority.NEWS, 0.5, creature.body.x)
        case events.Damaged(piece=piece) if piece.kind == "wreck":
            return SoundCue("wreck", Priority.VITAL, 0.8)
        case events.Damaged(piece=piece):
            return SoundCue("wall", Priority.CROWD, 0.2, piece.center[0])
        case events.Broke(piece=piece) if piece.kind != "wreck":
            return SoundCue("break", Priority.HERO, 0.3, piece.center[0])
        case events.Worked(job=job, piece=piece):
            return SoundCue(
                "repair" if job.action == "repair" else "place", Priority.HERO, 0.07, piece.center[0]
            )
        case events.Removed(piece=piece):
            return SoundCue("remove", Priority.HERO, 0.07, piece.center[0])
        case events.Refused() | events.OutOfAmmo():
            return SoundCue("refused", Priority.HERO, 0.2)
        case events.HeroHurt(downed=downed):
            return SoundCue("downed", Priority.VITAL, 1) if downed else SoundCue("hurt", Priority.HERO, 0.3)
        case events.HeroBack():
            return SoundCue("back", Priority.VITAL, 1)
        case events.Gathered():
            return SoundCue("scrap", Priority.CROWD, 0.1)
        case events.Extracted(piece=piece):
            return SoundCue("nebulite", Priority.CROWD, 0.9, piece.center[0])
        case events.Dusk():
            return SoundCue("dusk", Priority.VITAL, 1)
        case events.NightOver(won=won):
            return SoundCue("dawn" if won else "fall", Priority.VITAL, 1)
    return None

"""Sound effects and music for a run."""

import math

from orbkeeper.audio.catalog import select_defenders_piece
from orbkeeper.audio.engine import AudioEngine
from orbkeeper.modes.defenders.simulation.events import Appeared, Blocked, Cast, Ended, Event, Fizzled, Hit
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.modes.defenders.view.arena import Arena
from orbkeeper.simulation.clock import TICKS_PER_SECOND

MAX_SOUNDS_PER_TICK = 8


def _compute_pan(attack: Attack) -> float:
    return 0.7 * math.sin(math.radians(attack.bearing))


def play_events(audio: AudioEngine, arena: Arena, events: list[Event]) -> None:
    for event in events[-MAX_SOUNDS_PER_TICK:]:
        match event:
            case Appeared(attack) if attack in arena.wizards.entrances:
                audio.play("charge" if attack.kind == "beam" else "appear", pan=_compute_pan(attack))
            case Cast(attack) if attack.kind == "spell":
                audio.play(f"cast-{attack.look}", pan=_compute_pan(attack))
            case Blocked(attack):
                audio.play(
                    f"block-{'mana' if attack.kind == 'beam' else attack.look}", pan=_compute_pan(attack)
                )
            case Hit():
                audio.play("hit" if arena.defence.lives else "shatter")
            case Fizzled(attack):
                audio.play("deny", pan=_compute_pan(attack), volume=0.5)
            case Ended("won"):
                audio.play("win" if arena.defence.hits else "flawless")
            case Ended("lost"):
                audio.play("lose")


def sync_audio(
    audio: AudioEngine, defence: Defence, tick_fraction: float, speed: float, running: bool
) -> None:
    """Call every frame to synchronize the music with the round's clock and sustain the beam loops."""
    running = running and not defence.outcome
    bpm = float(defence.schedule.round.bpm)
    beat = (defence.tick + tick_fraction) / TICKS_PER_SECOND * bpm / 60
    audio.sync_music_to_beat(
        select_defenders_piece(bpm, defence.schedule.round.arena), beat, bpm * speed, running
    )
    holders = defence.beams.values() if running else ()
    looping_effects = ["beam"] if holders else []
    if any(holder is not None for holder in holders):
        looping_effects.append("beam-spray")
    audio.set_looping_effects(looping_effects)

"""Sound effects for climb events."""

from collections.abc import Iterable

from orbkeeper.audio.engine import AudioEngine
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation import events as ev
from orbkeeper.modes.climb.simulation.rules import Climb

# Pixels of cliff between two hand-holds.
_GRIP_SPACING = 22


def _compute_pan(x: float) -> float:
    return (x - face.MIDDLE) / (face.RIGHT - face.LEFT) * 1.4


def play_events(audio: AudioEngine, climb: Climb, events: Iterable[ev.Event]) -> None:
    climber_pan = _compute_pan(climb.x)
    if not climb.outcome and climb.height % _GRIP_SPACING < climb.rise:
        audio.play("climb-grip", pan=climber_pan)
    # Each event type plays once per tick, or a row of rocks would be too loud.
    for event in {type(event): event for event in events}.values():
        match event:
            case ev.Dusted(rock):
                audio.play("climb-dust", pan=_compute_pan(rock.get_pose(0)[0]), pitch=(13 / rock.size) ** 0.3)
            case ev.Struck(x, _, speed):
                audio.play("climb-strike", pan=_compute_pan(x), volume=min(speed / 150, 1))
            case ev.Shattered(rock):
                audio.play("climb-shatter", pan=_compute_pan(rock.get_pose(climb.tick)[0]))
            case ev.Dodged(rock):
                # The pitch rises with progress, to indicate the distance to the top.
                audio.play(
                    "climb-dodge",
                    pan=_compute_pan(rock.get_pose(climb.tick)[0]),
                    pitch=1 + climb.progress / 2,
                )
            case ev.Hit():
                audio.play("climb-hit", pan=climber_pan)
            case ev.Caught():
                audio.play("climb-catch", pan=climber_pan)
            case ev.GustBegan(direction):
                audio.play("climb-wind", pan=-direction / 2)
            case ev.CutBegan():
                audio.play("climb-beam")
            case ev.GoatFound() | ev.GoatLeft():
                audio.play("climb-goat", pan=climber_pan)
            case ev.Ended(won):
                audio.play("climb-win" if won else "climb-lose")

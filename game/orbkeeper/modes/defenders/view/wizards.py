"""Draws the wizards. Their state is a function of the tick alone, so a round can be scrubbed."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.defenders.simulation.geometry import WIZARD_DISTANCE
from orbkeeper.modes.defenders.simulation.schedule import Attack, Schedule
from orbkeeper.modes.defenders.view import art
from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.simulation.replay import Outcome
from orbkeeper.ui import theme
from orbkeeper.ui.theme import WizardPose

# In ticks.
PUFF_TICKS = 20
FOLLOW_THROUGH_TICKS = 16
DEPARTURE_DELAY_TICKS = 30
MAX_DRAWN_WIZARDS = 64


@dataclass
class Appearance:
    """One wizard's time on screen. Spells from one bearing in quick succession share a wizard."""

    attacks: list[Attack]
    arrival_tick: int
    departure_tick: int


def _get_cast_end_tick(attack: Attack) -> int:
    return attack.ends if attack.kind == "beam" else attack.casts


def is_mirrored(bearing: float) -> bool:
    """The sprites face right, so those on the east side are flipped to face the orb."""
    return 0 < bearing % 360 < 180


class Wizards:
    def __init__(self, schedule: Schedule, from_tick: int) -> None:
        self._is_skyship = schedule.round.arena == "skyship"
        self._appearances: list[Appearance] = []
        latest: dict[int, Appearance] = {}
        for attack in sorted(schedule.attacks, key=lambda attack: attack.appears):
            if attack.ends <= from_tick:
                continue
            sector = round(attack.bearing / 3)
            appearance = latest.get(sector) if attack.kind == "spell" else None
            if appearance and attack.appears <= appearance.departure_tick + PUFF_TICKS:
                appearance.attacks.append(attack)
                appearance.departure_tick = max(
                    appearance.departure_tick, _get_cast_end_tick(attack) + DEPARTURE_DELAY_TICKS
                )
            else:
                self._appearances.append(
                    Appearance([attack], attack.appears, _get_cast_end_tick(attack) + DEPARTURE_DELAY_TICKS)
                )
                if attack.kind == "spell":
                    latest[sector] = self._appearances[-1]
        for appearance in self._appearances:
            appearance.attacks.sort(key=lambda attack: attack.casts)
        self._spans = np.array(
            [
                (appearance.arrival_tick, appearance.departure_tick + PUFF_TICKS)
                for appearance in self._appearances
            ]
        ).reshape(-1, 2)
        # The attacks whose wizard arrives for them, and is not there already.
        self.entrances = {
            min(appearance.attacks, key=lambda attack: attack.appears) for appearance in self._appearances
        }

    def draw(self, canvas: Canvas, tick: float, time: float) -> None:
        present = np.flatnonzero((self._spans[:, 0] <= tick) & (tick < self._spans[:, 1]))[:MAX_DRAWN_WIZARDS]
        placed = [
            (appearance, appearance.attacks[0].bearing_at(tick))
            for appearance in map(self._appearances.__getitem__, present)
        ]
        for appearance, bearing in sorted(
            placed, key=lambda entry: bearing_to_offset(entry[1], WIZARD_DISTANCE)[1]
        ):
            first = appearance.attacks[0]
            # Smoke must not hide who has come, so it is behind a wizard who arrives.
            _draw_puff(canvas, bearing, tick - appearance.arrival_tick)
            if tick < appearance.departure_tick + PUFF_TICKS / 3:
                pose, frame = _select_pose(appearance, tick, time)
                look = "beam" if first.kind == "beam" else first.look
                _draw_footing(canvas, bearing, time, self._is_skyship)
                _draw_wizard(canvas, look, bearing, pose, frame)
            _draw_puff(canvas, bearing, tick - appearance.departure_tick)


def _draw_puff(canvas: Canvas, bearing: float, ticks: float) -> None:
    if 0 <= ticks < PUFF_TICKS:
        canvas.draw_sprite(
            art.PUFF,
            *bearing_to_offset(bearing, WIZARD_DISTANCE),
            ticks / PUFF_TICKS * art.PUFF.columns,
            alpha=0.7,
        )


def _select_pose(appearance: Appearance, tick: float, time: float) -> tuple[WizardPose, float]:
    cast_count = bisect_right(appearance.attacks, tick, key=lambda attack: attack.casts)
    if cast_count:
        last = appearance.attacks[cast_count - 1]
        if last.kind == "beam":
            if tick < last.ends:
                return WizardPose.CAST, 1 + tick // 6 % 2
            return WizardPose.STARTLED, min((tick - last.ends) / 6, 3)
        if tick - last.casts < FOLLOW_THROUGH_TICKS:
            return WizardPose.CAST, (tick - last.casts) / FOLLOW_THROUGH_TICKS * 4
    if (
        cast_count < len(appearance.attacks)
        and tick >= (next_attack := appearance.attacks[cast_count]).appears
    ):
        return WizardPose.WIND_UP, 4 * (tick - next_attack.appears) / (
            next_attack.casts - next_attack.appears
        )
    return WizardPose.IDLE, time * 5


def _draw_footing(canvas: Canvas, bearing: float, time: float, is_skyship: bool) -> None:
    """A shadow on the summit, and a cloud in the air."""
    x, y = bearing_to_offset(bearing, WIZARD_DISTANCE)
    canvas.draw_sprite(
        art.MOUNT if is_skyship else theme.SHADOW, x + (2 if is_mirrored(bearing) else -2), y + 18, time * 6
    )


def _draw_wizard(canvas: Canvas, look: str, bearing: float, pose: WizardPose, frame: float) -> None:
    canvas.draw_sprite(
        theme.WIZARDS[look],
        *bearing_to_offset(bearing, WIZARD_DISTANCE),
        frame,
        pose,
        flip=is_mirrored(bearing),
    )


def draw_ending(canvas: Canvas, outcome: Outcome, seconds: float, is_skyship: bool) -> None:
    """Draw the wizards celebrating after a loss, or fleeing after a win."""
    looks = list(theme.WIZARDS)
    for index in range(8):
        look = looks[index % 4]
        bearing = 22.5 + index * 45
        elapsed = seconds - 0.07 * index
        if elapsed < 0:
            continue
        if outcome == "lost" or elapsed < 0.7:
            _draw_footing(canvas, bearing, elapsed, is_skyship)
        if outcome == "lost":
            _draw_wizard(canvas, look, bearing, WizardPose.CAST, elapsed * 5)
        elif elapsed < 0.7:
            _draw_wizard(canvas, look, bearing, WizardPose.STARTLED, min(elapsed * 8, 3))
        elif elapsed < 3:
            x, y = bearing_to_offset(bearing, WIZARD_DISTANCE)
            distance = 190 * (elapsed - 0.7) ** 2 + 30 * (elapsed - 0.7)
            x, y = x + (distance if x > 0 else -distance), y - distance * 0.4
            canvas.draw_sprite(theme.WIZARDS[look], x, y, elapsed * 10, WizardPose.FLEE, flip=x < 0)
        _draw_puff(canvas, bearing, elapsed * 60)

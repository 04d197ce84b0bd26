"""The arena's visual effects for each event: bursts, debris, sparks, recoil and shake.

They do not affect the simulation.
"""

import math
from dataclasses import dataclass

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.particles import Particles
from orbkeeper.graphics.shake import get_shake_offset, get_shake_strength
from orbkeeper.modes.defenders.simulation.events import Blocked, Ended, Event, Fizzled, Hit
from orbkeeper.modes.defenders.simulation.geometry import ORB_RADIUS, RING_RADIUS, compute_arc_points
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.modes.defenders.view import art, hazards
from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.bodies import Barrier, Debris
from orbkeeper.simulation.random_streams import create_random_stream

# In seconds.
DEBRIS_SECONDS = 2.2
BURST_SECONDS = 0.3
STREAK_SECONDS = 0.07
HIT_STOP = 5 / TICKS_PER_SECOND
FLASH_SECONDS = 0.12
# Nothing flashes more than three times a second.
MIN_FLASH_INTERVAL = 0.34
# The maximum number of events shown for one tick, which can have thousands.
MAX_EVENTS = 24

_LONG_AGO = -99.0


@dataclass
class Impact:
    """The times of an object's last hit and last flash."""

    hit_time: float = _LONG_AGO
    flash_time: float = _LONG_AGO

    def record_hit(self, current_time: float) -> None:
        self.hit_time = current_time
        if current_time - self.flash_time >= MIN_FLASH_INTERVAL:
            self.flash_time = current_time

    def get_flash_intensity(self, current_time: float) -> float:
        return max(1 - (current_time - self.flash_time) / FLASH_SECONDS, 0)


class Effects:
    def __init__(self, seed: int) -> None:
        self.time = 0.0
        self.shields = (Impact(), Impact())
        self.orb = Impact()
        self.ended_at: float | None = None
        self.debris = Debris(max_count=1000, damping=0.35)
        self.particles = Particles(seed)
        self._random = create_random_stream(seed, "debris")
        self._bursts: list[tuple[float, tuple[float, float], int]] = []
        self._streaks: list[tuple[float, Attack]] = []
        self._shield_config = (0, 0.0)

    def step(self, defence: Defence, events: list[Event]) -> None:
        """Advance by one tick."""
        self.time += 1 / TICKS_PER_SECOND
        if self._shield_config != (defence.shield_count, defence.arc):
            self._shield_config = (defence.shield_count, defence.arc)
            self.debris.set_barriers([_create_barrier(defence.arc) for _ in range(defence.shield_count)])
        for event in events[-MAX_EVENTS:]:
            self._handle_event(event, defence)
        if not defence.outcome:
            self._spawn_trails(defence)
        angles = [math.radians(bearing) for bearing in defence.bearings[: defence.shield_count]]
        self.debris.step(1 / TICKS_PER_SECOND, angles, DEBRIS_SECONDS)
        self.particles.update(1 / TICKS_PER_SECOND)
        self._bursts = [
            effect for effect in self._bursts[-MAX_EVENTS:] if self.time - effect[0] < BURST_SECONDS
        ]
        self._streaks = [effect for effect in self._streaks if self.time - effect[0] < STREAK_SECONDS]

    def _handle_event(self, event: Event, defence: Defence) -> None:
        match event:
            case Blocked(attack, shield):
                self.shields[shield].record_hit(self.time)
                self._spawn_block_effects(attack, attack.bearing_at(defence.tick))
            case Hit(attack):
                self.orb.record_hit(self.time)
                self._spawn_miss_effects(attack)
                self.particles.emit_burst((0, 0), 50, art.COLOR_RAMPS["orb"], speed=190, life=0.7, size=3)
            case Fizzled(attack):
                self._spawn_miss_effects(attack)
            case Ended(outcome):
                self.ended_at = self.time
                colors = (
                    art.COLOR_RAMPS["orb"]
                    if outcome == "lost"
                    else (palette.GOLD, palette.LEMON, palette.ICE)
                )
                self.particles.emit_burst((0, 0), 220, colors, speed=330, life=1.5, size=3)

    def _spawn_block_effects(self, attack: Attack, bearing: float) -> None:
        position = bearing_to_offset(bearing, art.SHIELD_FACE_RADIUS + 4)
        row = art.ROWS["beam" if attack.kind == "beam" else attack.look]
        self._bursts.append((self.time, position, row))
        self.particles.emit_burst(
            position, 18, hazards.get_color_ramp(attack), speed=170, life=0.45, bearing=bearing, spread=80
        )
        for index in range(7):
            # Most debris slides along the shield's face, where the shield's next rotation can hit it.
            direction = bearing + self._random.uniform(-100, 100)
            x, y = bearing_to_offset(direction, self._random.uniform(1, 4))
            velocity = bearing_to_offset(direction, self._random.uniform(35, 110))
            kind = row if index else art.ROWS["beam"]
            self.debris.add((position[0] + x, position[1] + y), velocity, self._random.uniform(-14, 14), kind)

    def _spawn_miss_effects(self, attack: Attack) -> None:
        if attack.kind == "spell":
            self._streaks.append((self.time, attack))
            position = bearing_to_offset(attack.bearing, ORB_RADIUS)
            self.particles.emit_burst(
                position,
                12,
                hazards.get_color_ramp(attack),
                speed=90,
                life=0.4,
                bearing=attack.bearing,
                spread=90,
            )

    def _spawn_trails(self, defence: Defence) -> None:
        for attack in hazards.get_next_attacks(defence)[:MAX_EVENTS]:
            bearing = attack.bearing_at(defence.tick)
            colors = hazards.get_color_ramp(attack)
            if attack in defence.beams:
                position = bearing_to_offset(
                    bearing, ORB_RADIUS if defence.beams[attack] is None else art.SHIELD_FACE_RADIUS + 1
                )
                side = 68 if defence.tick % 2 else -68
                self.particles.emit_burst(
                    position, 4, colors, speed=210, life=0.45, bearing=bearing + side, spread=24
                )
            elif (
                attack.kind == "spell"
                and defence.tick > attack.casts
                and (defence.tick + attack.lands) % 4 == 0
            ):
                position = bearing_to_offset(bearing, hazards.compute_distance(attack, defence.tick) + 5)
                self.particles.emit_burst(position, 1, colors[:1], speed=18, life=0.45)

    def get_shake_offset(self, strength: float) -> tuple[int, int]:
        return get_shake_offset(5 * strength * get_shake_strength(self.time - self.orb.hit_time), self.time)

    def draw_debris(self, canvas: Canvas) -> None:
        if len(poses := self.debris.get_poses()):
            alphas = np.clip((DEBRIS_SECONDS - poses[:, 4]) / 0.6, 0, 1)
            canvas.draw_sprites(
                art.DEBRIS, poses[:, :2], poses[:, 2] / math.tau * art.DEBRIS.columns, poses[:, 3], alphas
            )

    def draw_sparks(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)
        for start_time, position, row in self._bursts:
            canvas.draw_sprite(
                art.BURST, *position, (self.time - start_time) / BURST_SECONDS * art.BURST.columns, row
            )
        for start_time, spell in self._streaks:
            position = bearing_to_offset(
                spell.bearing,
                RING_RADIUS - (RING_RADIUS - ORB_RADIUS) * (self.time - start_time) / STREAK_SECONDS,
            )
            canvas.draw_sprite(
                art.SPELLS[spell.look], *position, 0, art.get_direction_index(spell.bearing + 180)
            )


def _create_barrier(arc: float) -> Barrier:
    points = compute_arc_points(-arc / 2, arc / 2, RING_RADIUS)
    return Barrier([points[index : index + 3] for index in range(0, len(points) - 1, 2)], thickness=6)

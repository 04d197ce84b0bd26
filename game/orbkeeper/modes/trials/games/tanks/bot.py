import math
from functools import lru_cache
from typing import NamedTuple

from orbkeeper.modes.trials.games.tanks.field import (
    Field,
    compute_closest_approach,
    normalize,
    to_screen_position,
)
from orbkeeper.modes.trials.games.tanks.rules import SHELL_SPEED, SPEED, Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps

_DIRECTIONS = [complex(across, down) for across in (0, -1, 1) for down in (0, -1, 1)]
# The distance to keep from an enemy, in squares.
_PREFERRED_RANGE = 5.0
_LOOKAHEAD_BEATS = 1.3


class _ShellSegment(NamedTuple):
    """One straight part of a shell's predicted path. `velocity` is in squares per beat."""

    start_position: complex
    velocity: complex
    start_beat: float
    duration_beats: float


def _snap_to_square_center(position: complex) -> complex:
    return complex(int(position.real) + 0.5, int(position.imag) + 0.5)


@lru_cache(256)
def _compute_step_counts(field: Field, goal: complex) -> dict[complex, int]:
    free = set(field.list_free_squares())
    steps = {goal: 0}
    queue = [goal]
    for position in queue:
        for neighbor in (position + 1, position - 1, position + 1j, position - 1j):
            if neighbor in free and neighbor not in steps:
                steps[neighbor] = steps[position] + 1
                queue.append(neighbor)
    return steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        while True:
            # With two things to do at once, a child often looks only at the aim.
            yield from self._attack(avoids_shells=not self.makes_mistake(12))
            yield from self._wait(1.5, avoids_shells=not self.makes_mistake(11))

    def _wait(self, think_steps: float, avoids_shells: bool) -> Steps:
        for tick, _ in enumerate(self.wait_to_think(think_steps)):
            if tick % 6 == 0:
                self._steer(avoids_shells)
            yield

    def _find_nearest_enemy(self) -> tuple[complex, complex] | None:
        own_position = complex(*self.player_state)
        nearest = min(self.observation.enemies, key=lambda enemy: abs(enemy[0] - own_position), default=None)
        return nearest and (nearest[0] + nearest[1] * self.lag, nearest[1])

    def _attack(self, avoids_shells: bool) -> Steps:
        dx, dy = self.sample_aim_error()
        # A child fires at where a tank is, and not where it will be.
        leads = not self.makes_mistake(12)
        own_position = complex(*self.player_state)
        field = self.observation.field
        if (
            not (enemy := self._find_nearest_enemy())
            or not field.is_clear(own_position, enemy[0], 0.1)
            or not self.observation.loaded_count
        ):
            return
        x, y = to_screen_position(enemy[0] + enemy[1] * leads * abs(enemy[0] - own_position) / SHELL_SPEED)
        self.target = min(max(x + 2 * dx, 0), 640), min(max(y + 2 * dy, 0), 360)
        while math.dist(self.input[:2], self.target) > 1:
            yield
        yield from self.tap()
        yield from self._wait(1 if self.skill.mistake_probability else 3, avoids_shells)

    def _steer(self, avoids_shells: bool) -> None:
        own_position = complex(*self.player_state)
        field = self.observation.field
        preferred = 0j
        if enemy := self._find_nearest_enemy():
            enemy_position = field.resolve_collisions(enemy[0])
            if abs(enemy_position - own_position) > _PREFERRED_RANGE or not field.is_clear(
                own_position, enemy_position, 0.25
            ):
                steps = _compute_step_counts(field, _snap_to_square_center(enemy_position))
                current_square = _snap_to_square_center(own_position)
                neighbors = (
                    current_square + direction
                    for direction in _DIRECTIONS[1:]
                    if field.is_clear(current_square, current_square + direction, 0.3)
                )
                preferred = normalize(
                    min(neighbors, key=lambda position: steps.get(position, 99), default=current_square)
                    - own_position
                )
            elif abs(enemy_position - own_position) < 2.5:
                preferred = normalize(own_position - enemy_position)
        threats = (
            [
                segment
                for segment in self._predict_shell_segments()
                if abs(segment.start_position - own_position) < 8
            ]
            if avoids_shells
            else []
        )

        def compute_cost(direction: complex) -> float:
            velocity = (
                field.resolve_collisions(own_position + normalize(direction) * 0.4) - own_position
                if threats
                else 0j
            )
            velocity *= SPEED / 0.4
            danger = sum(
                max(
                    0.95
                    - compute_closest_approach(
                        position - own_position - velocity * start, speed - velocity, duration
                    ),
                    0,
                )
                for position, speed, start, duration in threats
            )
            return 20 * danger + abs(normalize(direction) - preferred)

        best = min(_DIRECTIONS, key=compute_cost)
        self.direction = int(best.real), int(best.imag)

    def _predict_shell_segments(self) -> list[_ShellSegment]:
        """Return the segments that the shells cover within the next `_LOOKAHEAD_BEATS`."""
        segments = []
        own_position = complex(*self.player_state)
        for position, velocity in self.observation.shells:
            distance, bounce = self.observation.field.cast_ray(position, normalize(velocity))
            beats_to_wall = distance / abs(velocity) - self.lag
            if beats_to_wall > 0 and ((own_position - position) * velocity.conjugate()).real > 0:
                segments.append(
                    _ShellSegment(
                        position + velocity * self.lag, velocity, 0.0, min(beats_to_wall, _LOOKAHEAD_BEATS)
                    )
                )
            if beats_to_wall < _LOOKAHEAD_BEATS:
                bounce_position = (
                    position
                    + normalize(velocity) * distance
                    + bounce * abs(velocity) * max(-beats_to_wall, 0)
                )
                segments.append(
                    _ShellSegment(
                        bounce_position,
                        bounce * abs(velocity),
                        max(beats_to_wall, 0),
                        _LOOKAHEAD_BEATS - max(beats_to_wall, 0),
                    )
                )
        return segments

"""Enemy tank AI. A sitter only fires, a roamer leads its shot, and the witch dodges and banks hers."""

import math
from collections.abc import Mapping
from random import Random

from orbkeeper.modes.trials.games.tanks.field import RADIUS, Field, compute_closest_approach, normalize
from orbkeeper.modes.trials.games.tanks.pieces import Shell, Tank, rotate_toward

# In beats: the warning before a shot, in which the gun holds still, and a dodge.
WARNING_BEATS = 0.9
DODGE_BEATS = 0.55
# Squares a beat in a dodge, and how near to the hero one cares to drive.
_DODGE_SPEED = 2.6
_MIN_HERO_DISTANCE = 3


class Enemy:
    def __init__(self, tank: Tank, field: Field, parameters: Mapping[str, float], random: Random) -> None:
        self.tank = tank
        self._field = field
        self._parameters = parameters
        self._random = random
        self._free_squares = field.list_free_squares()
        self._destination = tank.position
        self._target_aim = tank.aim
        self._loaded_at = max(tank.lands_at, 0) + random.uniform(1.5, 3)
        self._next_ai_beat = self._next_dodge_beat = 0.0
        self.fires_at = math.inf
        self.dodged_at = -math.inf
        self._dodge = 0j
        self._shot_count = 0

    def step(self, beat: float, dt: float, hero: Tank, shells: list[Shell]) -> bool:
        """Advance by one tick, and return whether the tank fires."""
        tank = self.tank
        if beat >= self._next_ai_beat:
            self._next_ai_beat = beat + 0.25
            self._update_ai(beat, hero, shells)
        if beat < self.dodged_at + DODGE_BEATS:
            tank.drive(self._field, self._dodge * _DODGE_SPEED, dt)
        elif tank.kind != "sitter":
            # It stops to fire, which is the time to hit it.
            speed = self._parameters["speed"] * (self.fires_at == math.inf)
            offset = self._destination - tank.position
            tank.drive(self._field, normalize(offset) * speed * (abs(offset) > 0.1), dt)
        tank.aim = rotate_toward(tank.aim, self._target_aim, 4 * dt)
        if beat < self.fires_at:
            return False
        reload = self._parameters["reload"] * (0.6 if tank.kind == "witch" else 1)
        self.fires_at = math.inf
        self._loaded_at = beat + reload * self._random.uniform(0.8, 1.2)
        self._shot_count += 1
        return True

    def _update_ai(self, beat: float, hero: Tank, shells: list[Shell]) -> None:
        tank = self.tank
        if tank.kind != "sitter" and (abs(self._destination - tank.position) < 0.3 or not tank.velocity):
            self._choose_destination(hero.position)
        if tank.kind == "witch" and beat >= self._next_dodge_beat:
            self._dodge_shells(beat, shells)
        if self.fires_at == math.inf:
            shot = self._find_shot_direction(hero)
            self._target_aim = shot or normalize(hero.position - tank.position)
            if shot and beat >= self._loaded_at:
                self.fires_at = beat + WARNING_BEATS

    def _choose_destination(self, hero: complex) -> None:
        """From a few squares in line of sight, choose the one at the best range from `hero`."""
        position = self.tank.position
        field = self._field
        candidates = [
            square
            for square in self._random.sample(self._free_squares, 10)
            if abs(square - position) > 1.5 and field.is_clear(position, square, RADIUS - 0.1)
        ]
        self._destination = min(
            candidates,
            key=lambda square: (
                abs(abs(square - hero) - 5)
                + 9 * (compute_closest_approach(position - hero, square - position, 1) < _MIN_HERO_DISTANCE)
            ),
            default=position,
        )

    def _dodge_shells(self, beat: float, shells: list[Shell]) -> None:
        position = self.tank.position
        for shell in shells:
            if (
                shell.is_from_hero
                and compute_closest_approach(
                    shell.position - position, shell.direction, min(shell.wall_distance, 3.5)
                )
                < 0.7
            ):
                sides = shell.direction * 1j, shell.direction * -1j
                self._dodge = max(sides, key=lambda side: self._field.cast_ray(position, side)[0])
                self.dodged_at = beat
                self._next_dodge_beat = beat + self._parameters["dodge_rest"]
                self._destination = self._field.resolve_collisions(
                    position + self._dodge * _DODGE_SPEED * DODGE_BEATS
                )
                return

    def _find_shot_direction(self, hero: Tank) -> complex | None:
        position = self.tank.position
        field = self._field
        goal = hero.position
        is_open = field.is_clear(position, goal)
        if (
            self.tank.kind == "witch"
            and (self._shot_count % 2 or not is_open)
            and (bank := field.find_bank_shot(position, goal))
        ):
            return bank
        if self.tank.kind != "sitter":
            goal += hero.velocity * min(
                WARNING_BEATS + abs(goal - position) / self._parameters["shell_speed"], 1.5
            )
        return normalize(goal - position) if is_open else None

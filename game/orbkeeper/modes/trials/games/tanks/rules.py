"""Toy tanks on the library table: three waves, of which the last is the witch herself."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.games.tanks.enemies import Enemy
from orbkeeper.modes.trials.games.tanks.field import (
    RADIUS,
    START,
    Field,
    from_screen_position,
    normalize,
    to_screen_position,
)
from orbkeeper.modes.trials.games.tanks.pieces import Kind, Shell, Tank
from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# The hero's, in squares a beat, and how many of his shells can be in the air.
SPEED = 1.7
SHELL_SPEED = 3.8
MAX_SHELLS = 3
# In beats: between his shots, a click's wait for the gun, safety after a hit, a descent, the last show.
RELOAD_BEATS = 0.5
INPUT_BUFFER_BEATS = 0.4
HERO_INVULNERABILITY_BEATS = 3.5
WITCH_INVULNERABILITY_BEATS = 2.0
DESCENT_BEATS = 2.5
FINISH_BEATS = 3.0
# In squares: how near a shell must come to an enemy, to the hero and to another shell.
_ENEMY_HIT_RADIUS = 0.66
_HERO_HIT_RADIUS = 0.42
_SHELL_HIT_RADIUS = 0.36
# His own shell cannot hurt him before it has flown this far, so a shot at a book close by is forgiven.
_ARMING_DISTANCE = 3.0


class Observation(NamedTuple):
    field: Field
    # The position and velocity of each.
    enemies: tuple[tuple[complex, complex], ...]
    shells: tuple[tuple[complex, complex], ...]
    loaded_count: int


class TanksGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.field = Field.generate(self.random)
        self.hero = Tank("hero", START, self.get_int_parameter("hearts"), 1, 1)
        self.enemies: list[Enemy] = []
        self.wrecks: list[Tank] = []
        self.shells: list[Shell] = []
        self.wave = 0
        self.wave_at = 0.0
        self.beaten_at = math.inf
        self._fire_requested_at = -math.inf
        self._spawn_wave()

    @property
    def hearts(self) -> int:
        return self.hero.armour

    @property
    def loaded_count(self) -> int:
        return MAX_SHELLS - sum(shell.is_from_hero for shell in self.shells)

    @property
    def aim(self) -> complex:
        return (
            normalize(from_screen_position(self.input.x, self.input.y) - self.hero.position) or self.hero.aim
        )

    def _spawn_wave(self) -> None:
        self.wave, self.wave_at = self.wave + 1, self.beat
        roamers: list[Kind] = ["roamer"] * self.get_int_parameter("roamers")
        waves: list[list[Kind]] = [["sitter"] * 2, [*roamers, "sitter"], ["witch"]]
        hero = self.hero.position
        taken = [wreck.position for wreck in self.wrecks]
        for n, kind in enumerate(waves[self.wave - 1]):
            squares = self.field.list_free_squares()
            self.random.shuffle(squares)
            # The first of a wave is in plain view, and the rest must be driven to or reached by a bounce.
            position = max(
                squares,
                key=lambda square: (
                    5 < abs(square - hero) < 11 and all(abs(square - other) > 2 for other in taken),
                    self.field.is_clear(hero, square, 0.4 * (n == 0)) == (n == 0),
                ),
            )
            taken.append(position)
            tank = Tank(
                kind,
                position,
                self.get_int_parameter("armour") if kind == "witch" else 1,
                aim=normalize(hero - position),
            )
            if self.wave > 1:
                tank.lands_at = self.beat + DESCENT_BEATS
            self.enemies.append(Enemy(tank, self.field, self.parameters, self.random))

    def update(self) -> None:
        if self.beaten_at < self.beat:
            if self.beat > self.beaten_at + FINISH_BEATS:
                self.win()
            return
        hero = self.hero
        hero.drive(self.field, normalize(complex(self.input.move_x, self.input.move_y)) * SPEED, self.dt)
        if self.pressed:
            self._fire_requested_at = self.beat
            if not self.loaded_count:
                self._emit_cue_at("empty", hero.position)
        if (
            self.beat < self._fire_requested_at + INPUT_BUFFER_BEATS
            and self.beat >= hero.fired_at + RELOAD_BEATS
            and self.loaded_count
        ):
            hero.aim = self.aim
            self._fire_requested_at = -math.inf
            self._fire(hero, SHELL_SPEED)
        for enemy in self.enemies:
            tank = enemy.tank
            if self.beat < tank.lands_at:
                continue
            if self.beat - self.dt < tank.lands_at:
                self._emit_cue_at("land", tank.position)
            if enemy.step(self.beat, self.dt, hero, self.shells):
                self._fire(tank, self.parameters["shell_speed"])
            if enemy.dodged_at == self.beat:
                self._emit_cue_at("dodge", tank.position)
            if (distance := abs(offset := hero.position - tank.position)) < 2 * RADIUS:
                hero.position = self.field.resolve_collisions(
                    hero.position + normalize(offset) * min(2 * RADIUS - distance, 0.2)
                )
        for shell in self.shells:
            self._advance_shell(shell)
        self.shells = [shell for shell in self.shells if not shell.is_spent]
        if not self.enemies and not self.outcome:
            self._advance_wave()

    def _advance_wave(self) -> None:
        for shell in self.shells:
            self._emit_cue_at("fizzle", shell.position)
        self.shells = []
        if self.wrecks[-1].kind == "witch":
            self.beaten_at = self.beat
            self._emit_cue_at("spring", self.wrecks[-1].position)
        else:
            self._spawn_wave()
            self.emit_cue("wave")

    def _emit_cue_at(self, name: str, position: complex, shakes_screen: bool = False) -> None:
        self.emit_cue(name, *to_screen_position(position), shakes_screen=shakes_screen)

    def _fire(self, tank: Tank, speed: float) -> None:
        tank.fired_at = self.beat
        self.shells.append(Shell.from_tank(self.field, tank, speed))
        self._emit_cue_at("shot" if tank is self.hero else "volley", tank.position)

    def _advance_shell(self, shell: Shell) -> None:
        if shell.advance(self.field, self.dt):
            self._emit_cue_at("fizzle" if shell.is_spent else "bounce", shell.position)
        if shell.is_spent:
            return
        if abs(shell.position - self.hero.position) < _HERO_HIT_RADIUS and (
            not shell.is_from_hero or (shell.has_bounced and shell.distance_flown > _ARMING_DISTANCE)
        ):
            self._apply_hit(shell, self.hero, HERO_INVULNERABILITY_BEATS)
        elif shell.is_from_hero:
            for enemy in self.enemies:
                if (
                    abs(shell.position - enemy.tank.position) < _ENEMY_HIT_RADIUS
                    and self.beat >= enemy.tank.lands_at
                ):
                    self._apply_hit(shell, enemy.tank, WITCH_INVULNERABILITY_BEATS)
                    self.enemies = [survivor for survivor in self.enemies if survivor.tank.armour]
                    return
            for other in self.shells:
                if not other.is_from_hero and abs(shell.position - other.position) < _SHELL_HIT_RADIUS:
                    shell.is_spent = other.is_spent = True
                    self._emit_cue_at("clash", shell.position)

    def _apply_hit(self, shell: Shell, tank: Tank, invulnerability_beats: float) -> None:
        shell.is_spent = True
        if self.beat < tank.hurt_at + invulnerability_beats:
            self._emit_cue_at("clash", shell.position)
            return
        tank.armour = tank.armour - 1
        tank.hurt_at = self.beat
        self._emit_cue_at(
            "hurt" if tank is self.hero else "dent" if tank.armour else "wreck",
            tank.position,
            shakes_screen=True,
        )
        if not self.hearts:
            self.lose()
        elif not tank.armour:
            self.wrecks.append(tank)

    def on_timeout(self) -> None:
        if self.beaten_at <= self.beat:
            self.win()
        else:
            self.lose()

    def get_observation(self) -> Observation:
        return Observation(
            self.field,
            tuple(
                (enemy.tank.position, enemy.tank.velocity)
                for enemy in self.enemies
                if self.beat > enemy.tank.lands_at
            ),
            tuple((shell.position, shell.direction * shell.speed) for shell in self.shells),
            self.loaded_count,
        )

    def get_player_state(self) -> tuple[float, ...]:
        return self.hero.position.real, self.hero.position.imag

"""Draws a run of Crystal Defenders to a canvas."""

import math
from functools import partial

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, make_tint
from orbkeeper.modes.defenders.simulation.events import Event
from orbkeeper.modes.defenders.simulation.geometry import RING_RADIUS
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.modes.defenders.view import art, hazards
from orbkeeper.modes.defenders.view.effects import HIT_STOP, Effects
from orbkeeper.modes.defenders.view.flight import draw_flight
from orbkeeper.modes.defenders.view.scenery import draw_scenery
from orbkeeper.modes.defenders.view.shield_art import warp_shield_image
from orbkeeper.modes.defenders.view.wizards import Wizards, draw_ending
from orbkeeper.simulation.bearings import bearing_to_offset, get_signed_angle
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import theme
from orbkeeper.ui.theme import HeroPose

# A crest would hide a narrower shield's ends, so there it stands behind the wall.
CREST_ARC = 36
_CIRCLE = np.array([bearing_to_offset(degrees, 1) for degrees in range(0, 360, 3)])


def get_orb_damage_level(defence: Defence) -> int:
    """Return the orb's sprite row: 0 if undamaged, 1 if cracked, 2 on its last life."""
    return 0 if not defence.hits else 2 if defence.lives <= 1 else 1


class Arena:
    def __init__(self, defence: Defence, seed: int = 0) -> None:
        self.defence = defence
        self.effects = Effects(seed)
        self._schedule = defence.schedule
        self._wizards = Wizards(defence.schedule, defence.from_tick)
        self._previous_bearings = self._current_bearings = tuple(defence.bearings)
        # The attacks that shield assist will stop.
        self.assist_attacks: tuple[Attack, ...] = ()

    @property
    def wizards(self) -> Wizards:
        if self._schedule is not self.defence.schedule:
            self._schedule = self.defence.schedule
            self._wizards = Wizards(self._schedule, self.defence.from_tick)
        return self._wizards

    def step(self, events: list[Event]) -> None:
        """Call once a tick with that tick's events, and with none once the run is over."""
        self._previous_bearings, self._current_bearings = self._current_bearings, tuple(self.defence.bearings)
        self.effects.step(self.defence, events)

    def draw(
        self, canvas: Canvas, time: float, tick_fraction: float = 1.0, shake: float = 1.0, flash: float = 1.0
    ) -> None:
        """`time` animates the scenery, even while paused.

        `tick_fraction` is 0 at the previous tick and 1 at the current one.
        """
        defence = self.defence
        effects = self.effects
        tick = defence.tick - 1 + tick_fraction
        shake_offset = effects.get_shake_offset(shake)
        sky = defence.schedule.round.sky
        is_skyship = defence.schedule.round.arena == "skyship"
        if is_skyship:
            draw_flight(canvas, sky, time, shake_offset, min(max(tick / defence.last_tick, 0), 1))
        else:
            draw_scenery(canvas, sky, time, shake_offset)
        canvas.origin = (art.CENTRE[0] + shake_offset[0], art.CENTRE[1] + shake_offset[1])
        attacks = [] if defence.outcome else hazards.get_next_attacks(defence)
        hazards.draw_signs(canvas, defence, attacks, tick, self.assist_attacks)
        effects.draw_debris(canvas)
        self._draw_hero(canvas, time)
        self._draw_orb(canvas, time, flash)
        for shield in reversed(range(defence.shield_count)):
            self._draw_shield(canvas, shield, tick_fraction, flash)
        if not defence.outcome:
            self.wizards.draw(canvas, tick, time)
        elif effects.ended_at is not None:
            draw_ending(canvas, defence.outcome, effects.time - effects.ended_at, is_skyship)
        effects.draw_sparks(canvas)
        hazards.draw_hazards(canvas, defence, attacks, tick, self.assist_attacks)
        canvas.origin = (0, 0)

    def _draw_hero(self, canvas: Canvas, time: float) -> None:
        since_hit = self.effects.time - self.effects.orb.hit_time
        if self.defence.outcome == "won":
            pose = HeroPose.CHEER
            frame = time * 7
        elif self.defence.outcome == "lost" or since_hit < 0.5:
            pose = HeroPose.FLINCH
            frame = min(since_hit * 10, 2)
        else:
            pose = HeroPose.IDLE
            frame = time * 4
        canvas.draw_sprite(theme.SHADOW, -24, 30)
        canvas.draw_sprite(theme.HERO, -24, 15, frame, pose)

    def _draw_orb(self, canvas: Canvas, time: float, flash: float) -> None:
        defence = self.defence
        effects = self.effects
        since_hit = effects.time - effects.orb.hit_time
        if defence.outcome == "lost" and since_hit > HIT_STOP:
            for index in range(art.SHARD.columns):
                x, y = bearing_to_offset(
                    20 + index * 60, (24 + index % 3 * 6) * theme.ease_out(since_hit * 1.6)
                )
                canvas.draw_sprite(art.SHARD, x, y * 0.7 + 16 * theme.ease_out(since_hit * 1.2), index)
            return
        # Hit-stop holds the orb still. The clock is the music's, and runs on.
        is_hit_stop = since_hit < HIT_STOP
        beats = max(defence.tick, 0) / TICKS_PER_SECOND * float(defence.schedule.round.bpm) / 60
        bob = 0 if is_hit_stop else math.sin(time * 2.2) * 1.4
        canvas.draw_sprite(
            theme.GLOW, 0, bob, color=palette.BLUE, alpha=0.4, glow=True, scale=1.25 - 0.15 * (beats % 1)
        )
        flash_intensity = effects.orb.get_flash_intensity(effects.time) * flash
        canvas.draw_sprite(
            theme.ORB,
            0,
            bob,
            0 if is_hit_stop else time * 8,
            get_orb_damage_level(defence),
            flash=flash_intensity,
        )
        if defence.is_immune and not defence.outcome:
            # A shrinking ring, since a blinking orb would flash too often.
            remaining_seconds = (defence.immune_until - defence.tick) / TICKS_PER_SECOND
            fraction = remaining_seconds / max(float(defence.schedule.round.immunity), remaining_seconds)
            canvas.draw_dots(
                _CIRCLE[: math.ceil(len(_CIRCLE) * fraction)] * 22, 2.0, make_tint(palette.ICE, 0.9)
            )

    def _draw_shield(self, canvas: Canvas, shield: int, tick_fraction: float, flash: float) -> None:
        defence = self.defence
        impact = self.effects.shields[shield]
        current_time = self.effects.time
        previous_bearing = self._previous_bearings[shield]
        bearing = (
            round(
                previous_bearing
                + get_signed_angle(previous_bearing, self._current_bearings[shield]) * tick_fraction
            )
            % 360
        )
        recoil = 3 * max(1 - (current_time - impact.hit_time) / 0.16, 0)
        if shield in defence.beams.values() and not defence.outcome:
            recoil = max(recoil, defence.tick // 3 % 2)
        x, y = bearing_to_offset(bearing, -recoil)
        flash_intensity = 0.8 * impact.get_flash_intensity(current_time) * flash
        wall = partial(warp_shield_image, canvas.sprites.get_pixels(art.WALLS[shield]), defence.arc, bearing)
        canvas.draw_generated_image((shield, defence.arc, bearing), wall, x, y, flash_intensity)
        crest = RING_RADIUS if defence.arc >= CREST_ARC else RING_RADIUS - 16
        canvas.draw_sprite(
            art.CREST, *bearing_to_offset(bearing, crest - recoil), shield, flash=flash_intensity
        )

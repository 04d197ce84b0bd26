"""The Outpost's field on screen. It reads the rules' state and never changes it."""

import math
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.palette import Color
from orbkeeper.modes.outpost.simulation import events as happened
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Job
from orbkeeper.modes.outpost.view import art, build_preview, event_effects, missiles, swings
from orbkeeper.modes.outpost.view.crowd import Crowd
from orbkeeper.modes.outpost.view.depth_sorter import DepthSorter, Flashes, Point, draw_health_bars
from orbkeeper.modes.outpost.view.effects import Effects
from orbkeeper.modes.outpost.view.hero import HeroFigure
from orbkeeper.modes.outpost.view.meadow import Meadow
from orbkeeper.modes.outpost.view.pieces import BEHIND_WRECK, ORB, Pieces
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

_LABEL_TICKS = 50


class Label(NamedTuple):
    amount: int
    position: Point
    sign: int
    color: Color
    start_tick: int


class Battlefield:
    def __init__(self, outpost: Outpost, seed: int) -> None:
        self._outpost = outpost
        self._meadow = Meadow(outpost, seed)
        self._pieces = Pieces(outpost)
        self._crowd = Crowd(outpost)
        self._hero = HeroFigure(outpost)
        self.effects = Effects(seed)
        self._flashes = Flashes()
        self._swings: deque[swings.Swing] = deque(maxlen=12)
        self._labels: deque[Label] = deque(maxlen=6)

    def step(self, events: Iterable[happened.Event]) -> None:
        clock = self._outpost.clock
        self._flashes.step(clock)
        for part in (self._meadow, self._pieces, self._crowd, self.effects):
            part.step()
        for event in events:
            self._handle_event(event)
            event_effects.spawn_event_effects(self.effects, self._outpost, event)
        event_effects.spawn_trails(self.effects, self._outpost)
        while self._swings and clock - self._swings[0].start_tick >= swings.SWING_TICKS:
            self._swings.popleft()
        while self._labels and clock - self._labels[0].start_tick >= _LABEL_TICKS:
            self._labels.popleft()

    def _handle_event(self, event: happened.Event) -> None:
        clock = self._outpost.clock
        match event:
            case happened.Struck(creature=creature):
                self._flashes.begin(creature, clock)
            case happened.Damaged(piece=piece):
                self._flashes.begin(piece.cell, clock)
            case happened.HeroHurt():
                self._flashes.begin("hero", clock)
            case happened.Killed(creature=creature):
                self._crowd.add_corpse(creature)
            case happened.Attacked(attack=attack, turret=turret):
                if not turret:
                    self._hero.record_attack(event)
                if not attack.speed:
                    self._swings.append(swings.Swing(event, clock, self._hero.backhand))
            case happened.Worked(job=job) if job.action != "repair":
                self._pieces.record_placement(job.cell)
            case happened.Broke(piece=piece) if piece.kind == "wreck":
                self._pieces.fell_at = clock
            case happened.Extracted(piece=piece, nebulite=nebulite):
                position = piece.center[0], piece.center[1] - 26
                self._labels.append(Label(nebulite, position, art.CRYSTAL, palette.PINK, clock))
            case happened.Removed(piece=piece, scrap=scrap) if scrap:
                self._labels.append(Label(scrap, piece.center, art.COG, palette.WHITE, clock))
            case happened.NightOver(won=True, fled=fled):
                self._hero.cheers_until = clock + 80
                for creature in fled:
                    # The sun comes from the left.
                    delay = round(max(creature.body.x, 0) / 16)
                    self._crowd.add_corpse(creature, delay, dawn=True)
                    self.effects.spawn_puff(
                        (creature.body.x, creature.body.y - 2), art.FIRE, 24, (0, -16), delay
                    )

    def draw(
        self,
        canvas: Canvas,
        time: float,
        tick_fraction: float,
        shake: float,
        flash: float,
        job: Job | None,
        aim: tuple[float, float],
    ) -> None:
        outpost = self._outpost
        meadow = self._meadow
        origin = canvas.origin
        # After a loss the bodies stop, so their previous positions are stale and must not be interpolated.
        tick_fraction = 1.0 if outpost.phase == "lost" else tick_fraction
        hero = self._hero.get_position(tick_fraction)
        flashing = self._flashes.get_active_keys(outpost.clock)
        dx, dy = self.effects.get_shake_offset(shake)
        canvas.origin = origin[0] + dx, origin[1] + dy
        meadow.draw_ground(canvas, time, hero)
        if job:
            build_preview.draw_build_grid(canvas, meadow.darkness)
        self._pieces.draw_shadows(canvas)
        self.effects.draw_below(canvas, flash)
        missiles.draw_drops(canvas, outpost, time)

        sorter = DepthSorter(canvas)
        bars = self._pieces.add_sprites(sorter, time, meadow.light, flashing, flash)
        bars += self._crowd.add_sprites(sorter, time, tick_fraction, flashing, flash)
        self._hero.add_sprites(sorter, time, tick_fraction, flash * ("hero" in flashing))
        sorter.draw(hidden=BEHIND_WRECK)
        canvas.submit_pending()
        if outpost.base.wreck.health > 0:
            glow = 0.2 + 0.25 * meadow.darkness + 0.05 * math.sin(time * 2)
            canvas.draw_sprite(theme.GLOW, *ORB, color=palette.SKY, alpha=glow, glow=True, scale=0.75)

        for swing in self._swings:
            position = swing.event.position if swing.event.turret else hero
            swings.draw_swing(canvas, swing, position, outpost.clock + tick_fraction - swing.start_tick)
        self.effects.draw_above(canvas, flash)
        self._hero.draw_overlay(canvas, time, tick_fraction, meadow.darkness)
        meadow.draw_air(canvas, time)
        draw_health_bars(canvas, bars)
        if outpost.phase != "lost":
            missiles.draw_shots(canvas, outpost, time, tick_fraction)
            missiles.draw_warnings(canvas, outpost)
            missiles.draw_hexes(canvas, outpost, time, tick_fraction)
        if outpost.phase == "day":
            build_preview.draw_fissure_markers(canvas, outpost, time)
        if job:
            build_preview.draw_build_preview(
                canvas, outpost, job, self._pieces.get_connection_mask(job.cell), time, hero
            )
        canvas.origin = origin
        if not job and outpost.hero.tool != "hammer" and outpost.phase != "lost":
            canvas.draw_sprite(art.SIGNS, *aim, art.RETICLE)

    def draw_labels(self, ui: Overlay, scientific: bool = False) -> None:
        original_alpha = ui.alpha
        for label in self._labels:
            fraction = (self._outpost.clock - label.start_tick) / _LABEL_TICKS
            x, y = label.position[0], label.position[1] - round(14 * theme.ease_out(fraction))
            # Quantized, since each text appearance is cached.
            ui.alpha = original_alpha * min(math.ceil((1 - fraction) * 12) / 4, 1)
            ui.draw_sprite(art.SIGNS, x - 7, y, label.sign)
            ui.draw_text(f"+{format_amount(label.amount, scientific)}", x - 2, y, theme.SMALL, label.color)
        ui.alpha = original_alpha

"""Draws a climb to a canvas, and starts the visual effects for its events."""

import math

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, Canvas
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation import events
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.simulation.state import Ledge, Rock
from orbkeeper.modes.climb.view import art, hazards, scenery
from orbkeeper.modes.climb.view.breeze import Breeze
from orbkeeper.modes.climb.view.climber import (
    ARRIVED,
    AT_LIP,
    LANDED,
    MAX_HELMETS_DRAWN,
    VICTORY_POSITION,
    Climber,
    smoothstep,
)
from orbkeeper.modes.climb.view.effects import CONFETTI, GLINTS, Effects
from orbkeeper.modes.climb.view.goat import Goat
from orbkeeper.modes.climb.view.layout import SUMMIT_GROUND, SUMMIT_SEAM
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.tumbling import polygon_touches_circle
from orbkeeper.ui import theme

# The summit's seam starts at least this far above the screen, which hides its lip, and ends here.
_SEAM_HIDDEN = 80
_SEAM_AT_REST = VICTORY_POSITION[1] - SUMMIT_GROUND + SUMMIT_SEAM
_HEAD_Y = face.ROW - 14


class Mountainside:
    def __init__(self, climb: Climb, seed: int) -> None:
        self.climb = climb
        self.effects = Effects(seed)
        self._climber = Climber(climb)
        self._goat = Goat(climb)
        self._breeze = Breeze(seed)
        self._smashed: set[Ledge] = set()
        self._tick = climb.tick
        # Whether the last step advanced the simulation. If not, there is nothing to interpolate.
        self._moved = False
        self._ticks_since_end = 0

    @property
    def seconds_since_end(self) -> float:
        return self._ticks_since_end / TICKS_PER_SECOND

    def step(self, tick_events: list[events.Event]) -> None:
        """Call once a tick with that tick's events, and with none once the climb is over."""
        climb = self.climb
        effects = self.effects
        self._moved = climb.tick != self._tick
        self._tick = climb.tick
        if climb.outcome and not self._moved:
            self._ticks_since_end += 1
        effects.step()
        self._climber.step()
        self._goat.step(effects.time)
        self._breeze.step(climb.weather, climb.tick, bool(climb.outcome))
        for event in tick_events:
            self._handle_event(event)
        tick = climb.tick + self._ticks_since_end
        for rock in self._get_visible_rocks(tick):
            self._smash_ledges(rock, tick)
            if self._ticks_since_end and tick == rock.last_tick and rock.flight.shatters:
                effects.spawn_shatter(rock.get_pose(tick)[:2], rock.size)
        if (cut := climb.cut) and tick <= cut.last_tick and not cut.gap[0] < cut.get_x(tick) < cut.gap[1]:
            position = (cut.get_x(tick), hazards.CUT_ROW)
            colors = (palette.LIME, palette.LEMON)
            effects.particles.emit_burst(
                position, 3, colors, speed=120, life=0.5, bearing=180, spread=70, fall=200
            )
        if climb.outcome == "won":
            self._spawn_victory_effects()

    def _spawn_victory_effects(self) -> None:
        x, ground = VICTORY_POSITION
        if self._ticks_since_end == round(AT_LIP * TICKS_PER_SECOND):
            for index in range(min(self.climb.helmets, MAX_HELMETS_DRAWN)):
                self.effects.spawn_lost_helmet((x + 34, ground - 8 - 6 * index), (-0.8, 0.7, -0.4)[index])
        cheer_ticks = self._ticks_since_end - round(LANDED * TICKS_PER_SECOND)
        if cheer_ticks >= 0 and cheer_ticks % 90 == 0:
            position = x, ground - 30
            self.effects.particles.emit_burst(
                position, 70, CONFETTI, speed=240, life=1.8, spread=45, fall=110, size=3
            )

    def _handle_event(self, event: events.Event) -> None:
        climb = self.climb
        effects = self.effects
        head = climb.x, _HEAD_Y
        match event:
            case events.Dusted(rock):
                effects.spawn_puff((rock.get_pose(climb.tick)[0], 6))
            case events.Struck(x, y, speed):
                effects.spawn_puff((x, y))
                effects.spawn_chips((x, y), 1 + min(int(speed / 50), 4))
            case events.Shattered(rock):
                effects.spawn_shatter(rock.get_pose(climb.tick)[:2], rock.size)
                effects.start_shake(rock.size / 12)
            case events.Dodged(rock, points):
                effects.spawn_score_popup(
                    (rock.get_pose(climb.tick)[0], face.ROW + 14), points, palette.WHITE
                )
            case events.Hit(rock, points, fatal):
                x, y, _ = rock.get_pose(climb.tick)
                self._climber.record_hit(effects.time)
                effects.spawn_shatter((x, y), rock.size)
                effects.particles.emit_burst(head, 16, GLINTS, speed=170, life=0.35)
                effects.spawn_score_popup((climb.x, _HEAD_Y - 22), points, palette.FLAME)
                effects.start_shake(7 if fatal else 5)
                if not fatal:
                    effects.spawn_lost_helmet(head, math.copysign(1, climb.x - x))
            case events.Caught(points):
                self._climber.record_helmet_catch(effects.time)
                effects.particles.emit_burst(head, 26, GLINTS, speed=130, life=0.6)
                effects.spawn_score_popup((climb.x, _HEAD_Y - 22), points, palette.LEMON)
            case events.GoatFound() | events.GoatLeft():
                effects.spawn_puff(self._goat.position)
                effects.particles.emit_burst(
                    self._goat.position, 30, (palette.LIME, *GLINTS), speed=140, life=0.7
                )
            case events.GustBegan() | events.CutBegan():
                effects.start_shake(1.5)
            case events.Ended(won=True):
                for rock in climb.rocks:
                    if 0 < (position := rock.get_pose(climb.tick)[:2])[1] < HEIGHT:
                        effects.spawn_shatter(position, rock.size)
                effects.start_shake(3)

    def _get_visible_rocks(self, tick: float) -> list[Rock]:
        """After a loss, announced rocks keep falling. After a win there are none."""
        climb = self.climb
        if climb.outcome == "won":
            return []
        return [rock for rock in climb.rocks if rock.announce_tick <= climb.tick and tick <= rock.last_tick]

    def _smash_ledges(self, rock: Rock, tick: int) -> None:
        pose = rock.get_pose(tick)
        for ledge in self.climb.ledges:
            y = ledge.get_y(self.climb.tick)
            if (
                y <= face.BRITTLE_LINE
                or abs(y - pose[1]) > 50
                or abs(ledge.x - pose[0]) > 60
                or ledge in self._smashed
            ):
                continue
            cos, sin = math.cos(ledge.tilt), math.sin(ledge.tilt)
            points = [(ledge.x + cos * distance, y + sin * distance) for distance in range(-24, 25, 8)]
            if any(
                polygon_touches_circle(face.OUTLINES[rock.shape], rock.size, pose, point, 2)
                for point in points
            ):
                self._smashed = self._smashed.intersection(self.climb.ledges) | {ledge}
                for point in points[::2]:
                    self.effects.spawn_chips(point, 4, 5)
                    self.effects.spawn_puff(point)
                self.effects.start_shake(1.5)

    def draw(
        self, canvas: Canvas, time: float, tick_fraction: float = 1.0, shake: float = 1.0, flash: float = 1.0
    ) -> None:
        """`time` animates the scenery, even while paused.

        `tick_fraction` is 0 at the previous tick and 1 at the current one.
        """
        climb = self.climb
        effects = self.effects
        scene = self.climb.cliff.scene
        sheets = art.SCENE_SHEETS[scene]
        won = climb.outcome == "won"
        tick_lag = (1 - tick_fraction) * self._moved
        ticks_since_end = max(self._ticks_since_end - 1 + tick_fraction, 0)
        tick = climb.tick - tick_lag + ticks_since_end
        seconds = ticks_since_end / TICKS_PER_SECOND
        height = climb.height - tick_lag * climb.rise
        seam = -math.inf
        summit_progress = smoothstep(seconds / ARRIVED) * won
        if won:
            # Measured on the cliff, where it lies between two bands of the face.
            level = math.floor((-climb.height - _SEAM_HIDDEN) / scenery.BAND_HEIGHT) * scenery.BAND_HEIGHT
            height += (_SEAM_AT_REST - level - height) * summit_progress
            seam = level + round(height)
        canvas.origin = (0, 0)
        scenery.draw_background(canvas, scene, height, time, summit_progress)
        canvas.origin = effects.get_shake_offset(shake)
        scenery.draw_face(canvas, scene, height, time, self._breeze.strength, seam)
        for ledge in climb.ledges:
            # Rounded as the face is, so that the two never slip by a pixel.
            y = round(ledge.get_y(climb.tick) - climb.height + 0.01) + round(height)
            if max(seam + 30, -40) < y < HEIGHT + 30 and ledge not in self._smashed:
                canvas.draw_sprite(sheets.ledge, ledge.x, y + 4, int(ledge.tilt > 0))
        self._goat.draw_bush(canvas, height, time, max(seam + 30, -40))
        if won:
            self._draw_summit(canvas, seam, time)
        else:
            scenery.draw_near_clouds(canvas, scene, height, time)
        self._breeze.draw(canvas, sheets.leaves, height, time, tick_fraction)
        if climb.cliff.beam:
            hazards.draw_wizard(canvas, sheets.clouds, climb.cut, tick, time, seconds * won)
        effects.draw_rubble(canvas)
        self._goat.draw(canvas, effects.time, tick_fraction)
        if won:
            self._climber.draw_victory(canvas, seconds, effects.time, flash)
        elif climb.outcome:
            self._climber.draw_fall(canvas, seconds, effects.time, flash)
        else:
            x = climb.x + (climb.last_x - climb.x) * tick_lag
            self._climber.draw(canvas, x, height, effects.time, time, flash)
        effects.draw_sparks(canvas)
        for helmet in climb.falling_helmets:
            position = helmet.get_position(tick)
            if (alpha := 1 - min(seconds * 3, 1)) > 0:
                canvas.draw_sprite(
                    theme.GLOW, *position, color=palette.SKY, alpha=0.3 * alpha, glow=True, scale=0.7
                )
                canvas.draw_sprite(art.HELMET, *position, (tick - helmet.spawn_tick) / 8, alpha=alpha)
        rocks = self._get_visible_rocks(tick)
        hazards.draw_warnings(canvas, rocks, tick)
        hazards.draw_rocks(canvas, rocks, tick)
        canvas.origin = (0, 0)

    def _draw_summit(self, canvas: Canvas, seam: float, time: float) -> None:
        ground = seam - SUMMIT_SEAM + SUMMIT_GROUND
        canvas.draw_sprite(art.FLAG, 74, ground - 32, time * 9)
        scenery.draw_summit(canvas, self.climb.cliff.scene, seam)
        if self.climb.met_goat:
            hop = 7 * abs(math.sin(time * 1.5 * math.pi))
            canvas.draw_sprite(
                art.GOAT, VICTORY_POSITION[0] + 60, ground - 13 - hop, time * 9, art.GoatPose.HOP, flip=True
            )

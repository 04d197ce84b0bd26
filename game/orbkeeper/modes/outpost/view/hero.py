"""The hero, and the weapon in hand."""

import math

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.outpost.simulation.events import Attacked
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import NO_TINT, DepthSorter, Point, create_rotated_quad
from orbkeeper.modes.outpost.view.swings import MAX_THRUST_DEGREES, SWING_TICKS
from orbkeeper.ui import theme
from orbkeeper.ui.theme import HeroPose, ease_out

# The grip point, in fractions of the icon's size, and the held weapon's length in pixels.
_GRIP = (0.22, 0.78)
_LENGTH = 19


class HeroFigure:
    def __init__(self, outpost: Outpost) -> None:
        self._outpost = outpost
        self._last_attack: Attacked | None = None
        # Swings go to and fro.
        self.backhand = False
        self.cheers_until = 0

    def record_attack(self, event: Attacked) -> None:
        self._last_attack = event
        self.backhand = not self.backhand

    def get_position(self, tick_fraction: float) -> Point:
        body = self._outpost.hero.body
        return body.was[0] + (body.x - body.was[0]) * tick_fraction, body.was[1] + (
            body.y - body.was[1]
        ) * tick_fraction

    def add_sprites(self, sorter: DepthSorter, time: float, tick_fraction: float, flash: float) -> None:
        canvas = sorter.canvas
        hero = self._outpost.hero
        clock = self._outpost.clock
        (x, y) = self.get_position(tick_fraction)
        faces_left = math.cos(hero.facing) < 0
        canvas.draw_sprite(theme.SHADOW, x + 1, y + 6, alpha=0.6, scale=0.8)
        if hero.respawn_at is not None:
            lean = ease_out((clock - hero.hurt_at) / 14) * math.pi / 2
            for sheet in (theme.HERO, art.HERO_RIM):
                frame = canvas.get_frame_region(sheet, 3, HeroPose.FLINCH)
                sorter.add(
                    y + 60,
                    create_rotated_quad(canvas, frame, (x + 5, y + 2), -lean, pivot=(0.5, 0.75), flash=flash),
                )
            for star in range(3):
                angle = time * 4 + star * math.tau / 3
                position = x - 8 + 8 * math.cos(angle), y - 2 + 3 * math.sin(angle)
                sorter.add_sprite(y + 61, art.PUFFS, *position, 4, art.STAR)
            return
        pose, column = self._select_pose(time)
        # While invulnerable after respawning, the hero is translucent rather than blinking.
        color = (0.7, 0.8, 0.9, 0.65) if clock < hero.safe_until else NO_TINT
        sorter.add_sprite(y, theme.HERO, x, y + 8, column, pose, color, flash * 0.8, faces_left)
        if pose != HeroPose.CHEER:
            self._add_weapon_sprite(sorter, (x, y), faces_left, clock + tick_fraction - hero.used_at)

    def draw_overlay(self, canvas: Canvas, time: float, tick_fraction: float, darkness: float) -> None:
        """A faint copy over everything, rimmed at night, so that no wreck or crowd can hide the hero."""
        if self._outpost.hero.respawn_at is not None:
            return
        (x, y) = self.get_position(tick_fraction)
        (pose, column) = self._select_pose(time)
        faces_left = math.cos(self._outpost.hero.facing) < 0
        height = canvas.get_frame_region(theme.HERO)[3]
        y = round(y + 8) - height + height // 2
        canvas.draw_sprite(theme.HERO, x, y, column, pose, flip=faces_left, alpha=0.7)
        if darkness:
            canvas.draw_sprite(art.HERO_RIM, x, y, column, pose, flip=faces_left, alpha=darkness)

    def _select_pose(self, time: float) -> tuple[HeroPose, int]:
        hero = self._outpost.hero
        clock = self._outpost.clock
        if clock - hero.hurt_at < 14:
            return HeroPose.FLINCH, (clock - hero.hurt_at) // 4
        if self._outpost.phase == "lost":
            return HeroPose.FLINCH, 1
        if hero.moving:
            return HeroPose.RUN, int(time * 10)
        return (
            (HeroPose.CHEER, int(time * 7)) if clock < self.cheers_until else (HeroPose.IDLE, int(time * 4))
        )

    def _add_weapon_sprite(
        self, sorter: DepthSorter, position: Point, faces_left: bool, ticks_since_use: float
    ) -> None:
        outpost = self._outpost
        hero = self._outpost.hero
        if not (node := getattr(outpost.loadout, hero.tool)):
            return
        side = -1 if faces_left else 1
        angle = hero.facing
        extension = 5.0
        attack = node.weapon
        if hero.tool == "hammer" or not attack:
            angle += side * (0.5 - 1.5 * ease_out(ticks_since_use / 12))
        elif attack.speed:
            if attack.returns and any(
                shot.attack is attack and not shot.turret for shot in outpost.combat.shots
            ):
                return
            if attack.shot == "grenade" and ticks_since_use < 24:
                return
            recoil = 1 - ease_out(ticks_since_use / 12)
            angle = angle - side * recoil * 0.5
            extension = extension - 5 * recoil
        elif attack.arc <= MAX_THRUST_DEGREES:
            extension += max(float(attack.reach) - 26, 6) * math.sin(
                min(ticks_since_use / SWING_TICKS, 1) ** 0.5 * math.pi
            )
        elif ticks_since_use < SWING_TICKS and self._last_attack:
            sweep = math.radians(attack.arc) * (ease_out(ticks_since_use / SWING_TICKS * 1.6) - 0.5)
            angle = self._last_attack.heading + (-sweep if self.backhand else sweep)
            extension = 8
            faces_left = self.backhand
        else:
            angle -= side * 0.6
        frame = sorter.canvas.get_frame_region(SpriteSheet(node.icon))
        hand = position[0] + math.cos(angle) * extension, position[1] - 2 + math.sin(angle) * extension * 0.8
        # An icon points up and to the right.
        tilt = -math.pi / 4 if faces_left else math.pi / 4
        scale = _LENGTH / max(*frame[2:], 1)
        if attack and attack.speed and (attack.returns or attack.lobs):
            scale *= 0.7
        quad = create_rotated_quad(
            sorter.canvas, frame, hand, angle + tilt, pivot=_GRIP, scale=scale, mirror=faces_left
        )
        sorter.add(position[1] + (-0.01 if math.sin(angle) < -0.75 else 0.01), quad)

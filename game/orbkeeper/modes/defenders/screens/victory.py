"""The scene behind the result of the last round."""

import math

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.particles import Particles
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import theme


class VictoryScene(Scene):
    """Dawn on the summit, with the wizards in full flight."""

    _SKY = SpriteSheet("victory/sky")
    _CLOUDS = SpriteSheet("title/clouds")
    _FRONT = SpriteSheet("victory/front")
    _CONFETTI_COLORS = (palette.GOLD, palette.RED, palette.SKY, palette.WHITE, palette.ORCHID, palette.LIME)

    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._confetti = Particles(game.launch.seed)
        self._age = 0.0
        self._burst_count = 0

    def update(self, delta_time: float) -> None:
        self.game.audio.play_music("victory")
        delta_time = min(delta_time, 0.1)
        self._age += delta_time
        self._confetti.update(delta_time)
        if self._age >= self._burst_count * 0.7:
            self._burst_count += 1
            position = (330 + self._burst_count * 113 % 270, 40 + self._burst_count * 37 % 80)
            self._confetti.emit_burst(position, 70, self._CONFETTI_COLORS, speed=150, life=3, fall=70, size=3)

    def draw_world(self, canvas: Canvas) -> None:
        time = self._age
        canvas.draw_layer(self._SKY)
        canvas.draw_layer(self._CLOUDS, scroll=1 + time * 5)
        for index, sheet in enumerate([*theme.WIZARDS.values()] * 2):
            progress = (time * 0.11 + 0.62 - index * 0.075) % 1
            x, y = (
                190 + 520 * progress,
                215 - 230 * progress + (index * 23 % 60 - 30) + 5 * math.sin(time * 3 + index),
            )
            canvas.draw_sprite(
                sheet, x, y, time * 10 + index, theme.WizardPose.FLEE, alpha=min(progress * 8, 1)
            )
        canvas.draw_layer(self._FRONT)
        bob = 3 * math.sin(time * 2.5)
        canvas.draw_sprite(theme.SHADOW, 420, 261)
        canvas.draw_sprite(theme.HERO, 420, 246, time * 7, theme.HeroPose.CHEER)
        canvas.draw_sprite(theme.GLOW, 420, 206 + bob, color=palette.SKY, alpha=0.5, scale=1.3)
        canvas.draw_sprite(theme.ORB, 420, 206 + bob, time * 8)
        self._confetti.draw(canvas)

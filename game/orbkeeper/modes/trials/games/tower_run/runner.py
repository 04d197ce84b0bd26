"""How the hero runs and jumps. Speeds are in units a beat."""

import math
from dataclasses import dataclass

SPEED = 2.7
GRAVITY = 7.6
JUMP_SPEED = 5.9
BOUNCE_SPEED = 8.4
# His acceleration, and how much heavier he is when rising with the button let go.
ACCELERATION = 16
JUMP_CUT_FACTOR = 2.2
# In beats: how late after an edge and how early before a landing a jump still counts, and the shortest press.
COYOTE_BEATS = 0.26
JUMP_BUFFER_BEATS = 0.32
MIN_HOLD_BEATS = 0.25
# How far past an end his feet still hold, and how far below a ledge he still scrambles on to it.
EDGE_TOLERANCE = 0.3
LEDGE_GRAB_DEPTH = 0.45


@dataclass
class Runner:
    x: float = 0
    y: float = 0
    vx: float = 0
    vy: float = 0
    facing: int = 1
    # The index of the ledge under him.
    ledge_index: int | None = 0
    # Beats.
    stood_at: float = 0
    jumped_at: float = -math.inf
    jump_requested_at: float = -math.inf
    is_flung: bool = False

    def try_jump(self, beat: float) -> bool:
        """Jump if a press is buffered and the hero was on the ground within COYOTE_BEATS.

        Return whether he jumped.
        """
        if beat > self.jump_requested_at + JUMP_BUFFER_BEATS or beat > self.stood_at + COYOTE_BEATS:
            return False
        self.launch(JUMP_SPEED, is_flung=False)
        self.jumped_at = beat
        self.jump_requested_at = -math.inf
        return True

    def launch(self, speed: float, is_flung: bool = True) -> None:
        """Being flung is not cut short by letting go."""
        self.vy = speed
        self.ledge_index = None
        self.stood_at = -math.inf
        self.is_flung = is_flung

    def steer(self, move_x: int, dt: float) -> None:
        self.facing = move_x or self.facing
        self.vx += min(max(move_x * SPEED - self.vx, -ACCELERATION * dt), ACCELERATION * dt)

    def move(self, held: bool, beat: float, dt: float) -> None:
        self.x += self.vx * dt
        if self.ledge_index is None:
            is_cut = self.vy > 0 and not (held or self.is_flung) and beat > self.jumped_at + MIN_HOLD_BEATS
            self.vy -= GRAVITY * (JUMP_CUT_FACTOR if is_cut else 1) * dt
            self.y += self.vy * dt

    def lands_on(self, left: float, right: float, top: float, dt: float) -> bool:
        depth = LEDGE_GRAB_DEPTH - self.vy * dt
        return (
            self.vy <= 0
            and left - EDGE_TOLERANCE < self.x < right + EDGE_TOLERANCE
            and top - depth < self.y <= top
        )

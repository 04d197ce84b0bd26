"""Builders for Climb content and simulations."""

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation.rules import MAX_PUSH, Climb
from orbkeeper.modes.climb.simulation.state import Helmet, Rock
from orbkeeper.simulation.physics.tumbling import Trajectory
from tests.support.mine_builders import SHIPPED, parse_spec

CLIMB = SHIPPED.get(ClimbFile)


def build_climb_yaml(top="", **cliff):
    keys = ", ".join(f"{key}: {value}" for key, value in ({"id": "a", "name": "A"} | cliff).items())
    return f"format: 1\n{top}\nrocks: [{{id: r, name: R, size: 11}}]\ncliffs:\n  - {{{keys}}}\n"


def create_climb(top="", seed=0, helmets=0, **cliff):
    spec = parse_spec(build_climb_yaml(top, **cliff))
    return Climb(spec, spec.cliffs[0], seed, helmets)


def create_quiet_climb(helmets=0, **cliff):
    """Create a climb in which no rock spawns for 300 ticks."""
    climb = create_climb("goat: {chance: 0}", helmets=helmets, helmet_every=0, **cliff)
    climb._fall_timer = 300
    return climb


def drop_rock(climb, x, after=1):
    """Add a rock that is released in `after` ticks and reaches the climber's row 10 ticks later."""
    poses = [(x, face.ROW + 4.0 * tick, 0.0) for tick in range(-10, 12)]
    climb.rocks.append(Rock("round", 11.0, 200.0, climb.tick, climb.tick + after, Trajectory(poses)))


def drop_helmet(climb, x):
    climb.falling_helmets.append(Helmet(x, climb.tick - 210))


def run_ticks(climb, ticks, push=0):
    return [event for _ in range(ticks) for event in climb.step(push)]


def compute_push_toward(climb, x):
    return round(min(max((x - climb.x) / climb.stride, -1), 1) * MAX_PUSH)

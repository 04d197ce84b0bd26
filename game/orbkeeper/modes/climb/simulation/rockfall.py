"""Spawns rocks. Each fall is simulated to its end first, and is spawned only if it can be dodged."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.schema import Beam, Cliff, ClimbFile, RockKind
from orbkeeper.modes.climb.simulation import pathfinding
from orbkeeper.modes.climb.simulation.state import Cut, Ledge, Rock
from orbkeeper.modes.climb.simulation.weather import Weather
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.tumbling import FallingBody, Shelf, Trajectory, TrajectorySimulator
from orbkeeper.simulation.random_streams import create_random_stream

# Ledges are laid out this many ticks ahead, which is as long as any rock stays above the bounce line.
_LOOKAHEAD_TICKS = 8 * TICKS_PER_SECOND
_REACTION_TICKS = round(face.REACTION_SECONDS * TICKS_PER_SECOND)


class Throw(NamedTuple):
    kind: RockKind
    x: float
    # Sideways, in pixels a second.
    drift: float
    # Ticks after the first of its fall.
    delay: int = 0


class Rockfall:
    def __init__(self, spec: ClimbFile, cliff: Cliff, seed: int) -> None:
        self.rocks: list[Rock] = []
        # Those in sight, and those that are still above it.
        self.ledges: list[Ledge] = []
        self._seed = seed
        self._random = create_random_stream(seed, "rocks")
        self._ledge_random = create_random_stream(seed, "ledges")
        self._chute = TrajectorySimulator(face.BOTTOM)
        self._next_ledge = -round(face.BOUNCE_LINE / float(cliff.rise) * TICKS_PER_SECOND)
        self.reload(spec, cliff)
        self.spawn_ledges(0)

    def reload(self, spec: ClimbFile, cliff: Cliff) -> None:
        self._cliff = cliff
        self.weather = Weather(cliff.wind, self._seed)
        self._kinds = [
            kind
            for kind in spec.rocks
            if kind.chance and spec.compute_dodge_distance(kind) <= spec.compute_max_move_distance(cliff)
        ]
        self._chances = [float(kind.chance) for kind in self._kinds]
        self._gravity = float(cliff.gravity)
        self._warning_ticks = round(cliff.warn * TICKS_PER_SECOND)
        self._size = float(spec.climber.size)
        self._clearance = float(spec.climber.room)
        self.stride = math.floor(spec.climber.speed / TICKS_PER_SECOND)

    def spawn_ledges(self, tick: int) -> None:
        interval_ticks = float(self._cliff.ledge_every) * TICKS_PER_SECOND
        random = self._ledge_random
        self.ledges = [ledge for ledge in self.ledges if ledge.get_y(tick) < face.BOTTOM]
        while interval_ticks and self._next_ledge < tick + _LOOKAHEAD_TICKS:
            x = random.uniform(face.LEFT + 20, face.RIGHT - 20)
            # Near an edge it slopes inward, so that rocks stay on the face.
            direction = (
                random.choice((-1, 1)) if abs(x - face.MIDDLE) < 80 else math.copysign(1, face.MIDDLE - x)
            )
            speed = float(self._cliff.rise) / TICKS_PER_SECOND
            self.ledges.append(Ledge(x, direction * face.LEDGE_TILT, self._next_ledge, speed))
            self._next_ledge += round(interval_ticks * random.uniform(0.7, 1.3))
        if not interval_ticks:
            self._next_ledge = tick

    def spawn_random_fall(self, tick: int) -> bool:
        """Try to announce a fall at a random position. Return whether it was accepted as fair."""
        x = self._random.uniform(face.LEFT - 8, face.RIGHT + 8)
        return self._try_spawn(
            tick, self._build_cluster(Throw(self._choose_kind(), x, self._random.uniform(-25, 25)))
        )

    def try_aimed_fall(self, tick: int, x: float) -> bool:
        """Try to announce a fall that would hit a climber who stayed at `x`.

        Return whether it was accepted.
        """
        seconds = face.compute_fall_seconds(self._gravity, face.ROW - face.TOP)
        start = face.clamp_x(x + self._random.uniform(-70, 70))
        drift = (x - start - self._compute_wind_offset(tick + self._warning_ticks, seconds)) / seconds
        throw = Throw(self._choose_kind(), start, drift)
        return not self._may_hit_ledge(throw, tick + self._warning_ticks) and self._try_spawn(
            tick, self._build_cluster(throw), x
        )

    def spawn_cut(self, tick: int, beam: Beam) -> Cut | None:
        """Announce a row of rocks with one gap in it."""
        width = float(beam.gap)
        sweep = round(beam.sweep * TICKS_PER_SECOND)
        left = self._random.uniform(face.LEFT, face.RIGHT - width)
        start, end = self._random.choice([(face.LEFT, face.RIGHT), (face.RIGHT, face.LEFT)])
        spacing = (face.RIGHT - face.LEFT - width) / beam.rocks
        smallest = min(self._kinds, key=lambda kind: kind.size)
        throws = []
        for index in range(beam.rocks):
            x = face.LEFT + (index + 0.5) * spacing
            kind = self._choose_kind()
            x += width * (x > left)
            delay = round(sweep * (x - start) / (end - start))
            throws.append(Throw(kind if kind.size <= spacing / 2 else smallest, x, 0.0, delay))
        return (
            Cut(start, end, (left, left + width), tick, tick + sweep)
            if self._try_spawn(tick, throws)
            else None
        )

    def _choose_kind(self) -> RockKind:
        return self._random.choices(self._kinds, self._chances)[0]

    def _may_hit_ledge(self, throw: Throw, tick: int) -> bool:
        """A heuristic that avoids simulating an aimed fall that a ledge would deflect."""
        for ledge in self.ledges:
            closing_speed = face.RELEASE_SPEED - ledge.speed * TICKS_PER_SECOND
            seconds = face.compute_fall_seconds(self._gravity, ledge.get_y(tick) - face.TOP, closing_speed)
            is_solid = (
                ledge.get_y(tick) > face.TOP
                and ledge.get_y(tick + seconds * TICKS_PER_SECOND) < face.BRITTLE_LINE
            )
            if (
                is_solid
                and abs(throw.x + throw.drift * seconds - ledge.x)
                < face.LEDGE_LENGTH / 2 + float(throw.kind.size) / 2
            ):
                return True
        return False

    def _compute_wind_offset(self, tick: int, seconds: float) -> float:
        """Return the wind's displacement of a rock that is released at `tick`."""
        if not self.weather.push:
            return 0.0
        ticks = round(seconds * TICKS_PER_SECOND)
        pushes = sum(self.weather.get_wind_direction(tick + step) * (ticks - step) for step in range(ticks))
        return pushes * self.weather.push / TICKS_PER_SECOND**2

    def _build_cluster(self, first: Throw) -> list[Throw]:
        random = self._random
        throws = [first]
        for _ in range(random.randrange(self._cliff.together)):
            kind = self._choose_kind()
            x = random.uniform(face.LEFT - 8, face.RIGHT + 8)
            if all(abs(x - throw.x) > kind.size + throw.kind.size for throw in throws):
                # Nearby rocks drift toward each other, and so often collide.
                drift = (first.x - x) * 0.9 if abs(first.x - x) < 80 else random.uniform(-35, 35)
                throws.append(Throw(kind, x, drift, random.randrange(14)))
        return throws

    def _try_spawn(self, tick: int, throws: Sequence[Throw], target: float | None = None) -> bool:
        new = []
        thrown = []
        for kind, x, drift, delay in throws:
            pose = (x, face.TOP, self._random.uniform(0, math.tau))
            release_tick = tick + delay + self._warning_ticks
            new.append(
                Rock(
                    kind.shape,
                    float(kind.size),
                    float(kind.strength),
                    tick + delay,
                    release_tick,
                    Trajectory([]),
                )
            )
            motion = (drift, face.RELEASE_SPEED, self._random.uniform(-5, 5))
            thrown.append(
                FallingBody(
                    face.OUTLINES[kind.shape], new[-1].size, new[-1].strength, release_tick, pose, motion
                )
            )
        start = min(rock.release_tick for rock in new)
        # A rock that is past the climber by then can no longer matter.
        older = [
            existing
            for existing in self.rocks
            if existing.last_tick > max(start, existing.release_tick)
            and existing.get_pose(start)[1] < face.ROW
        ]
        thrown += [_resume_throw(rock, start) for rock in older]
        flights = self._chute.simulate(thrown, self._build_shelves(start), self._get_acceleration)
        if any(map(_bounces_below_line, flights)):
            return False
        flights[len(new) :] = [
            _splice_flight(rock, start, remainder)
            for rock, remainder in zip(older, flights[len(new) :], strict=True)
        ]
        if target is not None and not any(_passes_through(flight, target) for flight in flights[: len(new)]):
            return False
        changed = dict(zip([*new, *older], flights, strict=True))
        unsafe = {
            rock: pathfinding.compute_unsafe_masks(
                flight, rock.release_tick, rock.size + self._size + self._clearance
            )
            for rock, flight in changed.items()
        }
        before = pathfinding.merge_masks(rock.unsafe for rock in self.rocks)
        after = pathfinding.merge_masks(
            [*(rock.unsafe for rock in self.rocks if rock not in unsafe), *unsafe.values()]
        )
        # Every position that could escape at the reaction tick must still be able to escape.
        reaction_tick = start + _REACTION_TICKS
        if pathfinding.find_escapable_positions(
            before, reaction_tick, self.stride
        ) & ~pathfinding.find_escapable_positions(after, reaction_tick, self.stride):
            return False
        for rock, flight in changed.items():
            rock.flight, rock.unsafe = flight, unsafe[rock]
        self.rocks += new
        return True

    def _get_acceleration(self, tick: int) -> tuple[float, float]:
        return self.weather.push and self.weather.push * self.weather.get_wind_direction(tick), self._gravity

    def _build_shelves(self, tick: int) -> list[Shelf]:
        shelves = []
        for ledge in self.ledges:
            last = ledge.spawn_tick + math.floor((face.BRITTLE_LINE - face.TOP) / ledge.speed)
            if last > tick:
                dx, dy = (face.LEDGE_LENGTH / 2 * part(ledge.tilt) for part in (math.cos, math.sin))
                ends = ((ledge.x - dx, ledge.get_y(tick) - dy), (ledge.x + dx, ledge.get_y(tick) + dy))
                shelves.append(Shelf(ends, face.LEDGE_THICKNESS, ledge.speed * TICKS_PER_SECOND, last))
        return shelves


def _resume_throw(rock: Rock, tick: int) -> FallingBody:
    tick = max(tick, rock.release_tick)
    current_pose, next_pose = rock.get_pose(tick), rock.get_pose(tick + 1)
    dx, dy, spin = (
        (after - before) * TICKS_PER_SECOND for before, after in zip(current_pose, next_pose, strict=True)
    )
    return FallingBody(
        face.OUTLINES[rock.shape], rock.size, rock.strength, tick, current_pose, (dx, dy, spin)
    )


def _splice_flight(rock: Rock, tick: int, remainder: Trajectory) -> Trajectory:
    strikes = {
        strike_tick: strike for strike_tick, strike in rock.flight.impacts.items() if strike_tick <= tick
    }
    return Trajectory(
        rock.flight.poses[: max(tick - rock.release_tick, 0)] + remainder.poses,
        strikes | remainder.impacts,
        remainder.shatters,
    )


def _bounces_below_line(flight: Trajectory) -> bool:
    return any(strike.y > face.BOUNCE_LINE for strike in flight.impacts.values())


def _passes_through(flight: Trajectory, x: float) -> bool:
    crossing = next((pose for pose in flight.poses if pose[1] >= face.ROW), None)
    return crossing is not None and abs(crossing[0] - x) <= 5

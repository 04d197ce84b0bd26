"""One climb of one cliff."""

import math
import zlib

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.schema import Cliff, ClimbFile
from orbkeeper.modes.climb.simulation import pathfinding
from orbkeeper.modes.climb.simulation.events import (
    Caught,
    CutBegan,
    Dodged,
    Dusted,
    Ended,
    Event,
    GoatFound,
    GoatLeft,
    GustBegan,
    Hit,
    Shattered,
    Struck,
)
from orbkeeper.modes.climb.simulation.rockfall import Rockfall
from orbkeeper.modes.climb.simulation.state import Cut, Guide, Helmet, Hideout, Ledge, Rock
from orbkeeper.modes.climb.simulation.weather import Weather
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.tumbling import polygon_touches_circle
from orbkeeper.simulation.random_streams import create_random_stream
from orbkeeper.simulation.replay import Outcome

# Increment this when a change makes old replays diverge.
VERSION = 2
# The input ranges from -MAX_PUSH (left) to MAX_PUSH.
MAX_PUSH = 100
# A climber who moves less than this many pixels counts as stationary.
MIN_MOVE_DISTANCE = 30
# After this many rejected attempts, one per tick, an aimed fall or a cut is replaced by a random fall.
MAX_SPAWN_ATTEMPTS = 12


class Climb:
    def __init__(self, spec: ClimbFile, cliff: Cliff, seed: int, helmets: int = 0) -> None:
        self.seed = seed
        self.starting_helmets = helmets
        self.tick = 0
        self.outcome: Outcome | None = None
        self.x = self.last_x = float(face.MIDDLE)
        # Pixels climbed, which is how far the cliff has scrolled.
        self.height = 0.0
        self.score = self.dodged = self.hits = self.caught = 0
        # Those worn now.
        self.helmets = helmets
        # Rocks do no harm before this tick.
        self.safe_until = 0
        self.falling_helmets: list[Helmet] = []
        # The beam's latest cut.
        self.cut: Cut | None = None
        self.hideout: Hideout | None = None
        self.guide: Guide | None = None
        self.met_goat = False
        self._rockfall = Rockfall(spec, cliff, seed)
        self._timing_random = create_random_stream(seed, "pace")
        self._helmet_random = create_random_stream(seed, "helmets")
        # In ticks, except for helmets: a fraction of the mean interval, so that an edit applies immediately.
        self._fall_timer = TICKS_PER_SECOND // 2
        self._helmet_timer = self._helmet_random.uniform(0.2, 1)
        self._ticks_since_cut = 0
        self._spawn_attempts = 0
        self._is_aiming = False
        self._stationary_x = self.x
        self._stationary_since = 0
        self.reload(spec, cliff)
        self._place_goat()

    def reload(self, spec: ClimbFile, cliff: Cliff) -> None:
        """Apply edited content. Rocks that are already announced keep their trajectories."""
        self.spec = spec
        self.cliff = cliff
        self._rockfall.reload(spec, cliff)
        # In pixels a tick.
        self.stride, self.rise = (
            float(speed) / TICKS_PER_SECOND for speed in (spec.climber.speed, cliff.rise)
        )
        self._size = float(spec.climber.size)
        self._reach = float(spec.climber.reach)
        self._helmet_rate = cliff.helmet_every and 1 / float(cliff.helmet_every * TICKS_PER_SECOND)

    @property
    def rocks(self) -> list[Rock]:
        """Some are still dust, and a few are not yet announced."""
        return self._rockfall.rocks

    @property
    def ledges(self) -> list[Ledge]:
        return self._rockfall.ledges

    @property
    def weather(self) -> Weather:
        return self._rockfall.weather

    @property
    def progress(self) -> float:
        return min(self.dodged / self.cliff.dodge, 1.0)

    def step(self, push: int) -> list[Event]:
        if self.outcome:
            return []
        self.tick += 1
        self.last_x = self.x
        self.x = face.clamp_x(self.x + self.stride * min(max(push, -MAX_PUSH), MAX_PUSH) / MAX_PUSH)
        self.height += self.rise
        events: list[Event] = []
        self._spawn_rocks(events)
        self._move_helmets(events)
        self._move_goat(events)
        self._move_rocks(events)
        if self.outcome:
            events.append(Ended(self.outcome == "won"))
        return events

    def compute_checksum(self) -> int:
        rocks = [round(part, 3) for rock in self.rocks for part in rock.get_pose(self.tick)]
        return zlib.crc32(repr((round(self.x, 3), self.score, self.dodged, self.helmets, rocks)).encode())

    def _spawn_rocks(self, events: list[Event]) -> None:
        tick = self.tick
        cliff = self.cliff
        rockfall = self._rockfall
        if abs(self.x - self._stationary_x) > MIN_MOVE_DISTANCE:
            self._stationary_x = self.x
            self._stationary_since = tick
        if tick % TICKS_PER_SECOND == 0:
            rockfall.spawn_ledges(tick)
        if (
            cliff.wind
            and (direction := self.weather.get_wind_direction(tick))
            and not self.weather.get_wind_direction(tick - 1)
        ):
            events.append(GustBegan(direction))
        self._fall_timer -= 1
        self._ticks_since_cut += 1
        if self._fall_timer > 0:
            return
        if not self._spawn_attempts:
            is_stationary = tick - self._stationary_since >= cliff.patience * TICKS_PER_SECOND
            self._is_aiming = self._timing_random.random() < cliff.aimed or is_stationary
        self._spawn_attempts += 1
        if self._spawn_attempts > 2 * MAX_SPAWN_ATTEMPTS:
            # On a cliff where few falls are fair, a forecast on every tick would stall the game.
            self._fall_timer = TICKS_PER_SECOND // 4
        extra = 0.0
        if (
            self._spawn_attempts <= MAX_SPAWN_ATTEMPTS
            and cliff.beam
            and self._ticks_since_cut >= cliff.beam.every * TICKS_PER_SECOND
        ):
            if not (cut := rockfall.spawn_cut(tick, cliff.beam)):
                return
            self.cut = cut
            self._ticks_since_cut = 0
            extra = float(cliff.beam.sweep)
            events.append(CutBegan(cut))
        elif not (
            rockfall.try_aimed_fall(tick, self.x)
            if self._is_aiming and self._spawn_attempts <= MAX_SPAWN_ATTEMPTS
            else rockfall.spawn_random_fall(tick)
        ):
            return
        interval = float(cliff.every) + float(cliff.every_at_top - cliff.every) * self.progress
        self._fall_timer = round(
            (interval * self._timing_random.uniform(0.7, 1.3) + extra) * TICKS_PER_SECOND
        )
        self._spawn_attempts = 0

    def _move_rocks(self, events: list[Event]) -> None:
        tick = self.tick
        passed = []
        for rock in list(self.rocks):
            if tick < rock.release_tick:
                if tick == rock.announce_tick:
                    events.append(Dusted(rock))
                continue
            pose = rock.get_pose(tick)
            if (strike := rock.flight.impacts.get(tick)) and (struck := Struck(*strike)) not in events:
                events.append(struck)
            near = not rock.passed and abs(pose[1] - face.ROW) < rock.size + self._size
            if near and polygon_touches_circle(
                face.OUTLINES[rock.shape], rock.size, pose, (self.x, face.ROW), self._size
            ):
                self.rocks.remove(rock)
                events.append(self._resolve_hit(rock))
            elif tick >= rock.last_tick:
                self.rocks.remove(rock)
                if rock.flight.shatters:
                    events.append(Shattered(rock))
            elif not rock.passed and pose[1] > face.ROW + self._size:
                passed.append(rock)
        # After the hits, so that the order of the rocks never decides the climb.
        for rock in passed:
            rock.passed = True
            if not self.outcome:
                events.append(self._record_dodge(rock))

    def _resolve_hit(self, rock: Rock) -> Event:
        if self.outcome or self.tick < self.safe_until:
            return Shattered(rock)
        self.hits += 1
        self.score -= self.spec.points.hit
        if self.helmets:
            self.helmets -= 1
            self.safe_until = self.tick + round(self.spec.climber.grace * TICKS_PER_SECOND)
        else:
            self.outcome = "lost"
        return Hit(rock, -self.spec.points.hit, fatal=bool(self.outcome))

    def _record_dodge(self, rock: Rock) -> Event:
        self.dodged += 1
        self.score += self.spec.points.dodge
        if self.dodged >= self.cliff.dodge and not self.cliff.endless:
            self.outcome = "won"
        return Dodged(rock, self.spec.points.dodge)

    def _move_helmets(self, events: list[Event]) -> None:
        self._helmet_timer -= float(self._helmet_rate)
        if self._helmet_timer <= 0:
            self._helmet_timer = self._helmet_random.uniform(0.5, 1.5)
            self.falling_helmets.append(
                Helmet(self._helmet_random.uniform(face.LEFT + 12, face.RIGHT - 12), self.tick)
            )
        for helmet in list(self.falling_helmets):
            position = helmet.get_position(self.tick)
            if math.dist(position, (self.x, face.ROW)) <= self._reach:
                self.falling_helmets.remove(helmet)
                self.helmets += 1
                self.caught += 1
                self.score += self.spec.points.helmet
                events.append(Caught(self.spec.points.helmet))
            elif position[1] > face.BOTTOM:
                self.falling_helmets.remove(helmet)

    def _place_goat(self) -> None:
        goat = self.spec.goat
        random = create_random_stream(self.seed, "goat")
        if random.random() < goat.chance:
            seconds = random.uniform(float(goat.earliest), float(goat.latest))
            x = random.choice((face.LEFT - 6, face.RIGHT + 6))
            self.hideout = Hideout(x, face.TOP - seconds * TICKS_PER_SECOND * self.rise)

    def _move_goat(self, events: list[Event]) -> None:
        if hideout := self.hideout:
            hideout.y += self.rise
            if math.dist((hideout.x, hideout.y), (self.x, face.ROW)) <= self._reach + 6:
                self.hideout = None
                self.met_goat = True
                self.guide = Guide(self.x, self.tick + round(self.spec.goat.guides * TICKS_PER_SECOND))
                events.append(GoatFound())
            elif hideout.y > face.BOTTOM:
                self.hideout = None
        if guide := self.guide:
            if self.tick >= guide.end_tick:
                self.guide = None
                events.append(GoatLeft())
            elif self.tick % 6 == 0:
                guide.x = self._find_safe_x(guide.x)

    def _find_safe_x(self, current_x: float) -> float:
        """Return the position that the goat indicates, which stays `current_x` while no other is safer."""
        unsafe = pathfinding.merge_masks(rock.unsafe for rock in self.rocks if not rock.passed)
        return pathfinding.find_safest_position(
            unsafe, self.x, self.tick, self._rockfall.stride, 10, current_x
        )

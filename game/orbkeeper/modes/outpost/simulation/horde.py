"""Movement, targeting and attacks of the wizards' creatures."""

import math
from collections.abc import Callable

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import Enemy
from orbkeeper.modes.outpost.simulation.events import Blasted, Cast, Killed, Spawned
from orbkeeper.modes.outpost.simulation.outpost_state import OutpostState
from orbkeeper.modes.outpost.simulation.state import (
    BLOCKS,
    FLIERS,
    GATES,
    HERO,
    WALKERS,
    Creature,
    Drop,
    Hex,
    Piece,
    seconds_to_ticks,
)
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.top_down_space import CircleBody

Point = tuple[float, float]

# Each creature's AI updates at this interval.
AI_INTERVAL_TICKS = 6
MAX_CREATURES = 400
# A creature that is stuck for this many AI updates attacks any adjacent piece.
MAX_STUCK_UPDATES = 15
# The range of a melee attack, and the wind-up before a creature's first attack.
MELEE_REACH = 5.0
WIND_UP_TICKS = 20
# A creature targets a hero within this distance, if no wall is between them.
AGGRO_RADIUS = 34.0
HEX_TICKS = 54
HEX_RADIUS = 12.0
# A disc of this radius has a mass of 1.
UNIT_MASS_RADIUS = 6.0


class Horde:
    def __init__(
        self,
        outpost: OutpostState,
        damage_piece: Callable[[Piece, float], None],
        hurt_hero: Callable[[float], None],
    ) -> None:
        """The two callbacks receive the amount of damage that a creature deals."""
        self._outpost = outpost
        self._damage_piece = damage_piece
        self._hurt_hero = hurt_hero
        self.creatures: list[Creature] = []
        self.hexes: list[Hex] = []
        self.kills = 0
        self._serial = 0
        self._scrap_remainder = 0.0

    def add(self, kind: Enemy, position: Point, summoned: bool = False) -> Creature | None:
        if len(self.creatures) >= MAX_CREATURES:
            return None
        outpost = self._outpost
        radius = float(kind.size)
        health = float(kind.health) * outpost.plan.toughness
        creature = Creature(
            kind, CircleBody(position, radius, (radius / UNIT_MASS_RADIUS) ** 3), health, health, self._serial
        )
        creature.summons_at = outpost.clock + (seconds_to_ticks(kind.summons.every) if kind.summons else 0)
        self._serial += 1
        layers = (FLIERS, FLIERS) if kind.flies else (WALKERS, WALKERS | HERO | BLOCKS | GATES)
        outpost.space.add_circle(creature.body, creature, *layers)
        self.creatures.append(creature)
        outpost.events.append(Spawned(creature, summoned))
        return creature

    def apply_damage(self, creature: Creature, damage: float) -> None:
        creature.health -= damage
        if creature.health > 0:
            return
        outpost = self._outpost
        self.remove(creature)
        self.kills += 1
        scrap, self._scrap_remainder = divmod(
            self._scrap_remainder + float(creature.kind.scrap * (1 + outpost.loadout.bonuses.scrap)), 1
        )
        if scrap:
            x, y = field.clamp_to_area(field.GROUND, creature.body.x, creature.body.y)
            outpost.drops.append(Drop(x, y, int(scrap), outpost.clock))
        outpost.events.append(Killed(creature))

    def remove(self, creature: Creature) -> None:
        creature.health = 0
        self._outpost.space.remove_circle(creature.body)
        self.creatures.remove(creature)

    def step(self) -> None:
        clock = self._outpost.clock
        phase = clock % AI_INTERVAL_TICKS
        for creature in [
            candidate for candidate in self.creatures if candidate.serial % AI_INTERVAL_TICKS == phase
        ]:
            if creature.burning_until > clock:
                self.apply_damage(creature, creature.burn * AI_INTERVAL_TICKS / TICKS_PER_SECOND)
            if creature.health > 0:
                self._update_ai(creature)
        while self.hexes and self.hexes[0].lands_at <= clock:
            landed = self.hexes.pop(0)
            self._apply_area_damage(landed.kind, landed.end, max(float(landed.kind.blast), HEX_RADIUS))

    def _update_ai(self, creature: Creature) -> None:
        outpost = self._outpost
        body = creature.body
        kind = creature.kind
        if kind.summons and outpost.clock >= creature.summons_at:
            self._summon(creature)
        goal, target = self._choose_target(creature)
        distance = math.dist(goal, (body.x, body.y))
        creature.facing = math.atan2(goal[1] - body.y, goal[0] - body.x)
        reach = (
            body.radius
            + (float(kind.reach) or MELEE_REACH)
            + (outpost.hero.body.radius if target is True else 0)
        )
        # No hex comes from under a panel or off the screen, where it could not be answered.
        if (
            target
            and distance <= reach
            and (
                distance <= body.radius + MELEE_REACH or not kind.reach or field.is_on_ground(body.x, body.y)
            )
        ):
            # Being pushed briefly must not restart the wind-up.
            if outpost.clock - creature.engaged_at > TICKS_PER_SECOND:
                creature.ready_at = max(creature.ready_at, outpost.clock + WIND_UP_TICKS)
            creature.attacking = True
            creature.engaged_at = outpost.clock
            body.steer(0, 0, 0.5)
            if outpost.clock >= creature.ready_at:
                self._attack(creature, goal, target)
            return
        creature.attacking = False
        speed = float(kind.speed) / (2 if creature.chilled_until > outpost.clock else 1)
        body.steer(speed * math.cos(creature.facing), speed * math.sin(creature.facing), 0.55)

    def _choose_target(self, creature: Creature) -> tuple[Point, Piece | bool]:
        """Return the destination, and the target there: a piece, True for the hero, or False for none."""
        outpost = self._outpost
        body = creature.body
        kind = creature.kind
        position = (body.x, body.y)
        base = outpost.base
        hero = outpost.hero.body
        if outpost.hero.respawn_at is None and not kind.flies:
            distance = math.dist(position, (hero.x, hero.y)) - body.radius
            if distance <= (float(kind.reach) * 0.7 or AGGRO_RADIUS) and (
                kind.reach or self._is_path_clear(position, (hero.x, hero.y))
            ):
                gate = None if kind.reach else self._get_blocking_piece(field.get_cell(hero.x, hero.y))
                return (field.clamp_to_area(gate.area, *position), gate) if gate else ((hero.x, hero.y), True)
        targets = base.list_targets(kind)
        target = (
            targets[0]
            if len(targets) == 1
            else min(targets, key=lambda piece: math.dist(position, piece.center))
        )
        goal = field.clamp_to_area(target.area, *position)
        can_throw = kind.reach and field.is_on_ground(*position)
        if kind.flies or math.dist(position, goal) <= body.radius + (
            float(kind.reach) if can_throw else MELEE_REACH
        ):
            return goal, target
        next_cell = base.get_flow_field(kind, outpost.clock).get_next_cell(field.get_cell(*position))
        if (piece := self._get_blocking_piece(next_cell)) and not piece.broken:
            return field.clamp_to_area(piece.area, *position), piece
        goal = field.get_cell_center(next_cell)
        # One too big for the gap, or held against a wall by the crowd, strikes what it is pressed on.
        is_stuck = math.dist(position, body.was) * TICKS_PER_SECOND < float(kind.speed) / 10
        creature.stuck_updates = creature.stuck_updates + 1 if is_stuck else 0
        if is_stuck or body.radius >= field.TILE / 2:
            for piece in self._find_adjacent_pieces(
                position,
                goal,
                body.radius + MELEE_REACH,
                any_direction=creature.stuck_updates > MAX_STUCK_UPDATES,
            ):
                return field.clamp_to_area(piece.area, *position), piece
        return goal, False

    def _get_blocking_piece(self, cell: field.Cell) -> Piece | None:
        piece = self._outpost.base.get_piece(cell)
        return piece if piece and piece.block else None

    def _find_adjacent_pieces(
        self, position: Point, goal: Point, reach: float, any_direction: bool
    ) -> list[Piece]:
        """Return the pieces within `reach`; unless `any_direction`, only those toward `goal`."""
        column, row = field.get_cell(*position)
        heading = math.atan2(goal[1] - position[1], goal[0] - position[0])
        results = []
        for cell in ((column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            if (piece := self._get_blocking_piece(cell)) and not piece.broken:
                x, y = field.clamp_to_area(piece.area, *position)
                if math.dist(position, (x, y)) <= reach and math.cos(
                    math.atan2(y - position[1], x - position[0]) - heading
                ) > (-2 if any_direction else 0.5):
                    results.append(piece)
        return results

    def _is_path_clear(self, start: Point, end: Point) -> bool:
        """Return whether no piece blocks the line.

        The last tile is ignored, since it may be a gate that the hero stands in.
        """
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        cells = {field.get_cell(x + dx * fraction, y + dy * fraction) for fraction in (0.25, 0.5, 0.75)}
        return not any(map(self._get_blocking_piece, cells - {field.get_cell(*end)}))

    def _attack(self, creature: Creature, goal: Point, target: Piece | bool) -> None:
        outpost = self._outpost
        kind = creature.kind
        creature.used_at, creature.ready_at = outpost.clock, outpost.clock + seconds_to_ticks(kind.cooldown)
        if kind.reach:
            start = creature.body.x, creature.body.y
            end = target.center if isinstance(target, Piece) else goal
            self.hexes.append(Hex(kind, start, end, outpost.clock, outpost.clock + HEX_TICKS))
            outpost.events.append(Cast(creature))
        elif kind.blast:
            self._apply_area_damage(kind, goal, float(kind.blast))
        elif isinstance(target, Piece):
            self._damage_piece(target, float(kind.damage))
        else:
            self._hurt_hero(float(kind.damage))

    def _apply_area_damage(self, kind: Enemy, position: Point, radius: float) -> None:
        outpost = self._outpost
        hero = self._outpost.hero.body
        outpost.events.append(Blasted(position, radius, hostile=True))
        # Less a margin, so that a hex on one tile spares the next.
        for piece in list(outpost.base.find_pieces_in_radius(*position, max(radius - 4, 1))):
            self._damage_piece(piece, float(kind.damage))
        if math.dist(position, (hero.x, hero.y)) <= radius + hero.radius:
            self._hurt_hero(float(kind.damage))

    def _summon(self, creature: Creature) -> None:
        outpost = self._outpost
        summons = creature.kind.summons
        body = creature.body
        assert summons
        creature.summons_at = outpost.clock + seconds_to_ticks(summons.every)
        for index in range(summons.count if summons.enemy in outpost.spec.kinds else 0):
            angle = math.tau * index / summons.count
            # Inside its own body, so that none appears beyond a wall. The crowd pushes them out.
            position = body.x + body.radius / 2 * math.cos(angle), body.y + body.radius / 2 * math.sin(angle)
            self.add(outpost.spec.kinds[summons.enemy], position, summoned=True)

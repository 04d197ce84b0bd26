"""Swings, shots and blasts, from the hero and from the base."""

import math

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation.events import Arced, Attacked, Blasted, Broke, Struck
from orbkeeper.modes.outpost.simulation.horde import Horde
from orbkeeper.modes.outpost.simulation.outpost_state import OutpostState
from orbkeeper.modes.outpost.simulation.state import (
    CREATURES,
    WALKERS,
    Creature,
    Piece,
    Shot,
    seconds_to_ticks,
)
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.upgrades.gear import BURN_SECONDS, Attack

Point = tuple[float, float]

SHOT_RADIUS = 3.0
# A wide, spinning shot is easier to hit with.
RETURNING_RADIUS = 7.0
CHAIN_RADIUS = 55.0
# Ticks from a barrel being struck to its going off, so that a chain can be watched.
FUSE_TICKS = 8
MAX_KNOCKBACK_SPEED = 420.0
MAX_SHOTS = 400
# Far more than a normal weapon causes, and low enough that no combination of behaviours stalls the game.
MAX_STRIKES_PER_TICK = 1000


class Combat:
    def __init__(self, outpost: OutpostState, horde: Horde) -> None:
        self._outpost = outpost
        self._horde = horde
        self.shots: list[Shot] = []
        self._strike_count = 0

    def perform_attack(
        self, attack: Attack, position: Point, aim: Point, turret: Piece | None = None
    ) -> None:
        heading = math.atan2(aim[1] - position[1], aim[0] - position[0])
        self._outpost.events.append(Attacked(attack, position, heading, turret))
        if attack.speed is None:
            self._perform_swing(attack, position, heading, turret)
            return
        reach = min(math.dist(position, aim), float(attack.reach)) if attack.lobs else float(attack.reach)
        spread = math.radians(attack.arc) * min(1, 360 * (1 - 1 / attack.count) / float(attack.arc or 1))
        targets = self._outpost.space.query_circle(aim, 120, CREATURES) if attack.homing else []
        for index in range(min(attack.count, MAX_SHOTS - len(self.shots))):
            angle_offset = spread * (index / (attack.count - 1) - 0.5) if attack.count > 1 else 0
            shot = Shot(attack, *position, position, heading + angle_offset, reach, turret=turret)
            shot.target = targets[index % len(targets)] if targets else None
            self.shots.append(shot)

    def _perform_swing(self, attack: Attack, position: Point, heading: float, turret: Piece | None) -> None:
        half = math.radians(attack.arc) / 2
        first = True

        def is_swept(x: float, y: float, radius: float) -> bool:
            angle_error = abs(
                math.remainder(math.atan2(y - position[1], x - position[0]) - heading, math.tau)
            )
            return angle_error <= half + math.atan2(radius, math.dist(position, (x, y)))

        for creature in self._outpost.space.query_circle(position, float(attack.reach), CREATURES):
            if creature.health > 0 and is_swept(creature.body.x, creature.body.y, creature.body.radius):
                self._apply_hit(attack, creature, position, spreads=first)
                first = False
        for piece in () if turret else self._outpost.base.armed:
            is_in_range = math.dist(position, piece.center) <= float(attack.reach) + 8
            if piece.kind == "barrel" and is_in_range and is_swept(*piece.center, 8):
                self.light_fuse(piece)

    def _apply_hit(self, attack: Attack, creature: Creature, source: Point, spreads: bool = True) -> None:
        if self._strike_count >= MAX_STRIKES_PER_TICK:
            return
        self.apply_strike(attack, creature, source)
        if spreads and attack.blast:
            self._apply_blast(attack, (creature.body.x, creature.body.y), creature)
        if spreads:
            self._apply_chain(attack, creature)

    def _apply_chain(self, attack: Attack, first: Creature) -> None:
        struck = [first]
        for _ in range(attack.chain):
            last = struck[-1].body
            nearby = self._outpost.space.query_circle((last.x, last.y), CHAIN_RADIUS, CREATURES)
            if not (other := next((creature for creature in nearby if creature not in struck), None)):
                break
            self.apply_strike(attack, other, (last.x, last.y))
            struck.append(other)
        if len(struck) > 1:
            self._outpost.events.append(
                Arced(tuple((creature.body.x, creature.body.y) for creature in struck))
            )

    def apply_strike(self, attack: Attack, creature: Creature, source: Point) -> None:
        outpost = self._outpost
        base_damage = float(attack.damage)
        if creature.health <= 0:
            return
        self._strike_count += 1
        damage = (
            base_damage
            if attack.crushes
            else max(base_damage - float(creature.kind.armour), base_damage / 10)
        )
        if attack.chill:
            creature.chilled_until = max(
                creature.chilled_until, outpost.clock + seconds_to_ticks(attack.chill)
            )
        if attack.burn:
            creature.burning_until = outpost.clock + seconds_to_ticks(BURN_SECONDS)
            creature.burn = float(attack.burn)
        if attack.knockback:
            body = creature.body
            force = float(attack.knockback)
            distance = math.dist(source, (body.x, body.y)) or 1
            body.apply_impulse(
                (body.x - source[0]) / distance * force,
                (body.y - source[1]) / distance * force,
                MAX_KNOCKBACK_SPEED,
            )
        creature.hurt_at = outpost.clock
        outpost.events.append(Struck(creature, damage, glanced=2 * damage < base_damage))
        self._horde.apply_damage(creature, damage)

    def _apply_blast(self, attack: Attack, position: Point, excluded: Creature | None = None) -> None:
        outpost = self._outpost
        radius = float(attack.blast)
        outpost.events.append(Blasted(position, radius, hostile=False))
        for creature in outpost.space.query_circle(position, max(radius, SHOT_RADIUS), WALKERS):
            if creature is not excluded:
                self.apply_strike(attack, creature, position)
        for piece in outpost.base.armed:
            if piece.kind == "barrel" and math.dist(position, piece.center) <= radius + 8:
                self.light_fuse(piece)

    def light_fuse(self, piece: Piece, delay: int = FUSE_TICKS) -> None:
        # By day nothing goes off, so that a stray shot cannot waste the base.
        if piece.explodes_at is None and self._outpost.phase == "night":
            piece.explodes_at = self._outpost.clock + delay

    def step(self) -> None:
        self._strike_count = 0
        self.shots = [shot for shot in self.shots if self._advance_shot(shot)]
        outpost = self._outpost
        if outpost.phase != "night":
            return
        for piece in list(outpost.base.armed):
            if piece.explodes_at is not None:
                if outpost.clock >= piece.explodes_at:
                    self._explode(piece)
            # Each piece scans ten times per second, staggered across ticks.
            elif (
                outpost.clock >= piece.ready_at
                and (outpost.clock + piece.cell[0]) % 6 == 0
                and self._horde.creatures
            ):
                self._scan_for_targets(piece)

    def _scan_for_targets(self, piece: Piece) -> None:
        outpost = self._outpost
        position = piece.center
        if piece.kind == "mine" and outpost.space.query_circle(position, field.TILE / 2, WALKERS):
            self.light_fuse(piece, 1)
        attack = piece.structure and piece.structure.attack
        if attack and (
            nearby := outpost.space.query_circle(
                position, float(attack.reach), WALKERS if attack.lobs else CREATURES
            )
        ):
            body = nearby[0].body
            # Lead the target by its velocity over the last tick.
            lead = (
                math.dist(position, (body.x, body.y)) / float(attack.speed) * TICKS_PER_SECOND
                if attack.speed
                else 0
            )
            aim = body.x + (body.x - body.was[0]) * lead, body.y + (body.y - body.was[1]) * lead
            piece.facing = math.atan2(aim[1] - position[1], aim[0] - position[0])
            piece.used_at, piece.ready_at = outpost.clock, outpost.clock + seconds_to_ticks(attack.cooldown)
            self.perform_attack(attack, position, aim, piece)

    def _explode(self, piece: Piece) -> None:
        outpost = self._outpost
        bomb = piece.structure and piece.structure.explodes
        assert bomb
        outpost.base.remove(piece)
        outpost.events.append(Broke(piece))
        self._apply_blast(Attack.model_construct(**dict(bomb), crushes=True), piece.center)
        for other in outpost.base.armed:
            if other.kind == "mine" and math.dist(piece.center, other.center) <= bomb.blast:
                self.light_fuse(other)

    def _advance_shot(self, shot: Shot) -> bool:
        """Advance `shot` by one tick, and return whether it is still in flight."""
        attack = shot.attack
        outpost = self._outpost
        step_distance = float(attack.speed or 0) / TICKS_PER_SECOND
        if shot.returning:
            return_position = (
                shot.turret.center if shot.turret else (outpost.hero.body.x, outpost.hero.body.y)
            )
            if (
                math.dist(return_position, (shot.x, shot.y)) <= step_distance + 6
                or shot.distance_flown > 4 * shot.range
            ):
                return False
            shot.heading = math.atan2(return_position[1] - shot.y, return_position[0] - shot.x)
        else:
            step_distance = min(step_distance, shot.range - shot.distance_flown)
            if attack.homing:
                self._steer_homing_shot(shot)
        shot.previous_position = shot.x, shot.y
        shot.x += step_distance * math.cos(shot.heading)
        shot.y += step_distance * math.sin(shot.heading)
        shot.distance_flown += step_distance
        is_spent = not attack.lobs and self._resolve_shot_hits(shot)
        if shot.returning or not (is_spent or shot.distance_flown >= shot.range - 1e-6):
            return True
        if not is_spent and (attack.lobs or attack.blast) and self._strike_count < MAX_STRIKES_PER_TICK:
            creatures_in_blast = outpost.space.query_circle(
                (shot.x, shot.y), max(float(attack.blast), SHOT_RADIUS), WALKERS
            )
            self._apply_blast(attack, (shot.x, shot.y))
            if creatures_in_blast:
                self._apply_chain(attack, creatures_in_blast[0])
        shot.returning = True
        shot.struck = []
        return attack.returns

    def _resolve_shot_hits(self, shot: Shot) -> bool:
        """Strike the creatures that `shot` passed in this tick. Return whether it is spent."""
        attack = shot.attack
        outpost = self._outpost
        position = (shot.x, shot.y)
        radius = RETURNING_RADIUS if attack.returns else SHOT_RADIUS
        for creature in outpost.space.query_segment(shot.previous_position, position, radius, CREATURES):
            if len(shot.struck) <= attack.pierce and creature.health > 0 and creature not in shot.struck:
                shot.struck.append(creature)
                behind = shot.x - 30 * math.cos(shot.heading), shot.y - 30 * math.sin(shot.heading)
                self._apply_hit(attack, creature, behind)
        if (
            not shot.turret
            and (piece := outpost.base.pieces.get(field.get_cell(*position)))
            and piece.kind == "barrel"
        ):
            self.light_fuse(piece)
        return len(shot.struck) > attack.pierce

    def _steer_homing_shot(self, shot: Shot) -> None:
        if (
            not shot.target or shot.target.health <= 0 or shot.target in shot.struck
        ) and self._outpost.clock % 4 == 0:
            nearby = self._outpost.space.query_circle((shot.x, shot.y), 120, CREATURES)
            shot.target = next((creature for creature in nearby if creature not in shot.struck), None)
        if shot.target and shot.target.health > 0:
            target_heading = math.atan2(shot.target.body.y - shot.y, shot.target.body.x - shot.x)
            max_turn = math.radians(shot.attack.homing) / TICKS_PER_SECOND
            shot.heading += min(
                max(math.remainder(target_heading - shot.heading, math.tau), -max_turn), max_turn
            )

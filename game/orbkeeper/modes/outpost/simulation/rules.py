"""The Outpost's rules. The game, the bots and the sheets all play through `step`."""

import math
from decimal import Decimal
from fractions import Fraction
from itertools import product

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import MODE, OutpostFile
from orbkeeper.modes.outpost.simulation import building, events
from orbkeeper.modes.outpost.simulation.base import Base
from orbkeeper.modes.outpost.simulation.combat import Combat
from orbkeeper.modes.outpost.simulation.events import Event
from orbkeeper.modes.outpost.simulation.horde import Horde
from orbkeeper.modes.outpost.simulation.nights import compute_dawn_bonus, compute_full_yield, plan_night
from orbkeeper.modes.outpost.simulation.outpost_state import OutpostState
from orbkeeper.modes.outpost.simulation.state import (
    BLOCKS,
    FENCE,
    HERO,
    WALKERS,
    Drop,
    Hero,
    OutpostInput,
    Piece,
    seconds_to_ticks,
)
from orbkeeper.persistence.save import MAX_NIGHT, Save
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.top_down_space import CircleBody
from orbkeeper.upgrades.gear import Attack
from orbkeeper.upgrades.rules import Loadout

HERO_RADIUS = 6.0
# Invulnerability after taking damage, and after respawning.
INVULNERABILITY_TICKS = 18
RESPAWN_INVULNERABILITY_TICKS = 90
# In pixels: the distance that scrap is pulled per tick, and the hammer's reach as a weapon.
_MAGNET_SPEED = 4.0
_HAMMER_ATTACK_REACH = Decimal(22)


class Outpost(OutpostState):
    """By day every change is written to the save.

    A night is written only at dawn, so a loss or a crash allows a retry.
    """

    def __init__(
        self,
        spec: OutpostFile,
        loadout: Loadout,
        save: Save,
        seed: int = 0,
        won_cliff_ids: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(spec, loadout, save, seed, won_cliff_ids)
        self.horde = Horde(self, self.damage_piece, self.hurt_hero)
        self.combat = Combat(self, self.horde)
        self._spawned_count = 0
        self._scrap_gathered = 0
        self._potential_yield = Fraction(0)
        self._was_using = False
        self._min_wreck_fraction = 1.0
        (left, top, right, bottom) = field.GROUND
        width = field.WIDTH
        height = field.HEIGHT
        for area in (
            (0, 0, width, top),
            (0, bottom, width, height),
            (0, 0, left, height),
            (right, 0, width, height),
        ):
            self.space.add_block(area, FENCE, HERO)
        self.hero = Hero(self._create_hero_body(), self.max_health, self.max_ammo)
        self._write_save()

    @property
    def max_health(self) -> float:
        return float(self.spec.hero.health * (1 + self.loadout.bonuses.health))

    @property
    def max_ammo(self) -> float:
        return float(self.spec.hero.ammo * (1 + self.loadout.bonuses.ammo))

    @property
    def night_yield(self) -> Fraction:
        """The yield of one extractor that survives the night."""
        return compute_full_yield(self.spec, self.plan) * (1 + Fraction(self.loadout.bonuses.nebulite))

    def reload(self, spec: OutpostFile, loadout: Loadout) -> None:
        """Apply new content or a new loadout during play.

        Every entity keeps its position and health fraction.
        """
        old = self.base
        outpost_save = self.base.to_save(self.save.outpost)
        health = self.hero.health / self.max_health
        self.spec = spec
        self.loadout = loadout
        self.hero.health = health * self.max_health
        pending_count = self.plan.count_arrivals_before(self.tick) - self._spawned_count
        self.plan = plan_night(spec, self.plan.number, self.seed)
        self._spawned_count = max(self.plan.count_arrivals_before(self.tick) - pending_count, 0)
        old.remove_blocks()
        self.base = Base(self.space, spec, loadout, outpost_save, self.won_cliff_ids)
        self.base.wreck.health *= old.wreck.health / old.wreck.max_health
        for cell, piece in self.base.pieces.items():
            if old_piece := old.pieces.get(cell):
                piece.nebulite_remainder = old_piece.nebulite_remainder
                piece.ready_at = old_piece.ready_at
                piece.facing = old_piece.facing
                piece.explodes_at = (
                    old_piece.explodes_at if piece.structure and piece.structure.explodes else None
                )
        kinds = {name: kind for kind in spec.enemies for name in kind.ids}
        for creature in self.horde.creatures:
            kind = kinds.get(creature.kind.id, creature.kind)
            # Its body stays as it was made, so whether it flies does too.
            creature.kind = kind if kind.flies == creature.kind.flies else creature.kind
            max_health = float(creature.kind.health) * self.plan.toughness
            creature.health = creature.health / creature.max_health * max_health
            creature.max_health = max_health
        if self.phase == "day":
            self._write_save()

    def step(self, player_input: OutpostInput) -> list[Event]:
        self.events = []
        self.clock += 1
        if self.phase == "lost":
            return []
        if self.phase == "day" and player_input.start_night:
            self._start_night()
        self._apply_input(player_input)
        if self.phase == "night":
            self._spawn_arrivals()
            self.horde.step()
        self.combat.step()
        self.space.step(1 / TICKS_PER_SECOND)
        if self.drops:
            self._attract_drops()
        if self.phase == "night":
            self.tick += 1
            self._run_extractors()
            if self.base.wreck.health <= 0 or self.tick >= self.plan.ticks:
                self._end_night(won=self.base.wreck.health > 0)
        return self.events

    def damage_piece(self, piece: Piece, amount: float) -> None:
        if piece.broken or piece.health <= 0 or piece.kind == "mine":
            return
        piece.health = max(piece.health - amount, 0)
        piece.hurt_at = self.clock
        self._min_wreck_fraction = min(
            self._min_wreck_fraction, self.base.wreck.health / self.base.wreck.max_health
        )
        self.events.append(events.Damaged(piece))
        if piece.health > 0:
            return
        if piece.structure and piece.structure.explodes:
            self.combat.light_fuse(piece, 1)
            return
        self.events.append(events.Broke(piece))
        if piece.fissure:
            piece.broken = True
            self.base.invalidate_flow_fields()
        elif piece.node:
            self.base.remove(piece)

    def hurt_hero(self, amount: float) -> None:
        hero = self.hero
        if hero.respawn_at is not None or self.clock < max(
            hero.hurt_at + INVULNERABILITY_TICKS, hero.safe_until
        ):
            return
        hero.health = max(hero.health - amount, 0)
        hero.hurt_at = self.clock
        if not hero.health:
            hero.respawn_at = self.clock + seconds_to_ticks(self.spec.hero.down_seconds)
            hero.moving = False
            self.space.remove_circle(hero.body)
            hero.body.was = hero.body.x, hero.body.y
        self.events.append(events.HeroHurt(downed=not hero.health))

    def _create_hero_body(self) -> CircleBody:
        """Create the hero's body on the free tile nearest to the home position."""
        home = field.get_cell(*field.HOME)
        cells = product(range(field.COLUMNS), range(field.ROWS))
        free = (
            cell
            for cell in cells
            if not self.base.get_piece(cell) and field.is_on_ground(*field.get_cell_center(cell))
        )
        cell = min(free, key=lambda cell: math.dist(cell, home))
        body = CircleBody(field.get_cell_center(cell), HERO_RADIUS, 4.0)
        self.space.add_circle(body, None, HERO, WALKERS | BLOCKS | FENCE)
        return body

    def _respawn_hero(self) -> None:
        hero = self.hero
        hero.body = self._create_hero_body()
        hero.health = self.max_health
        hero.respawn_at = None
        hero.safe_until = self.clock + RESPAWN_INVULNERABILITY_TICKS
        self.events.append(events.HeroBack())

    def _apply_input(self, player_input: OutpostInput) -> None:
        hero = self.hero
        stats = self.spec.hero
        works = self.loadout.bonuses
        is_new_press = player_input.use and not self._was_using
        self._was_using = player_input.use
        hero.tool = player_input.tool
        hero.ammo = min(hero.ammo + float(stats.refill * (1 + works.ammo)) / TICKS_PER_SECOND, self.max_ammo)
        if hero.respawn_at is not None:
            if self.clock < hero.respawn_at:
                return
            self._respawn_hero()
        hero.health = min(hero.health + float(stats.heals) / TICKS_PER_SECOND, self.max_health)
        body = hero.body
        (x, y) = player_input.move
        speed = min(float(stats.speed * (1 + works.speed)), 600) / max(math.hypot(x, y), 1)
        body.steer(x * speed, y * speed, 0.4)
        hero.moving = bool(x or y)
        hero.facing = math.atan2(player_input.aim[1] - body.y, player_input.aim[0] - body.x)
        if self.clock < hero.ready_at or not (player_input.use or player_input.remove):
            return
        if player_input.tool == "hammer":
            self._use_hammer(player_input, is_new_press)
        elif player_input.use and (node := getattr(self.loadout, player_input.tool)):
            self._use_weapon(node.weapon, player_input, is_new_press)

    def _use_weapon(self, attack: Attack, player_input: OutpostInput, is_new_press: bool) -> None:
        hero = self.hero
        if hero.ammo < attack.ammo:
            if is_new_press:
                self.events.append(events.OutOfAmmo())
            return
        hero.ammo -= float(attack.ammo)
        hero.used_at, hero.ready_at = self.clock, self.clock + seconds_to_ticks(attack.cooldown)
        self.combat.perform_attack(attack, (hero.body.x, hero.body.y), player_input.aim)

    def _use_hammer(self, player_input: OutpostInput, is_new_press: bool) -> None:
        hero = self.hero
        cell = field.get_cell(*player_input.aim)
        if not (hammer := self.loadout.hammer and self.loadout.hammer.hammer):
            return
        if (
            building.remove_structure(self, cell)
            if player_input.remove
            else building.perform_job(self, building.get_job(self, cell, player_input.build), is_new_press)
        ):
            hero.used_at = self.clock
            hero.ready_at = self.clock + (1 if self.phase == "day" else seconds_to_ticks(hammer.cooldown))
            if self.phase == "day":
                self._write_save()
        elif player_input.use and self.space.query_circle(
            (hero.body.x, hero.body.y), float(_HAMMER_ATTACK_REACH), WALKERS
        ):
            attack = Attack(
                damage=hammer.damage, cooldown=hammer.cooldown, reach=_HAMMER_ATTACK_REACH, arc=Decimal(90)
            )
            self._use_weapon(attack, player_input, is_new_press)

    def _write_save(self) -> None:
        self.save.outpost = self.base.to_save(self.save.outpost)

    def _start_night(self) -> None:
        self._write_save()
        self.phase = "night"
        self._min_wreck_fraction = 1.0
        self.tick = self.extracted = self._spawned_count = self._scrap_gathered = self.horde.kills = 0
        self.hero.ammo = self.max_ammo
        self._potential_yield = Fraction(0)
        self.events.append(events.Dusk())

    def _spawn_arrivals(self) -> None:
        arrivals = self.plan.arrivals
        while (
            self._spawned_count < len(arrivals)
            and (arrival := arrivals[self._spawned_count]).tick <= self.tick
        ):
            # At the creature limit, the remaining arrivals are deferred.
            if not self.horde.add(
                arrival.enemy, field.get_spawn_position(arrival.side, arrival.side_fraction)
            ):
                return
            self._spawned_count += 1

    def _attract_drops(self) -> None:
        body = self.hero.body
        reach = float(self.spec.hero.magnet * (1 + self.loadout.bonuses.scrap))
        for drop in list(self.drops) if self.hero.respawn_at is None else ():
            distance = math.dist((drop.x, drop.y), (body.x, body.y))
            if distance <= 2 * _MAGNET_SPEED:
                self._collect_drop(drop)
            elif distance <= reach:
                drop.x += (body.x - drop.x) / distance * _MAGNET_SPEED
                drop.y += (body.y - drop.y) / distance * _MAGNET_SPEED

    def _collect_drop(self, drop: Drop) -> None:
        self.drops.remove(drop)
        self.base.scrap += drop.scrap
        self._scrap_gathered += drop.scrap
        self.events.append(events.Gathered(drop.scrap))

    def _run_extractors(self) -> None:
        if self.tick % TICKS_PER_SECOND:
            return
        yield_per_second = self.night_yield * TICKS_PER_SECOND / self.plan.ticks
        # Added up as the night goes, so that works bought for its last second do not count for all of it.
        self._potential_yield += yield_per_second * len(self.base.extractors)
        for piece in self.base.extractors:
            if not piece.broken:
                amount, piece.nebulite_remainder = divmod(piece.nebulite_remainder + yield_per_second, 1)
                if amount:
                    self._add_nebulite(amount)
                    self.extracted += amount
                    self.events.append(events.Extracted(piece, amount))

    def _add_nebulite(self, nebulite: int) -> None:
        self.save.nebulite += nebulite
        self.add_to_counter("nebulite", nebulite)

    def _end_night(self, won: bool) -> None:
        fled = tuple(self.horde.creatures) if won else ()
        bonus = 0
        number = self.plan.number
        self.add_to_counter("kills", self.horde.kills)
        if won:
            bonus = compute_dawn_bonus(self.spec, self._potential_yield)
            self._add_nebulite(bonus)
            self._start_day()
        else:
            self.phase = "lost"
        totals = self.extracted, bonus, self._scrap_gathered, self.horde.kills, self._min_wreck_fraction
        self.events.append(events.NightOver(number, won, self.tick, *totals, fled))

    def _start_day(self) -> None:
        for creature in list(self.horde.creatures):
            self.horde.remove(creature)
        for drop in list(self.drops):
            self._collect_drop(drop)
        for piece in list(self.base.armed):
            piece.explodes_at = None
            if piece.health <= 0:
                self.base.remove(piece)
        for piece in self.base.extractors:
            piece.nebulite_remainder = Fraction(0)
        self.horde.hexes.clear()
        if self.hero.respawn_at is not None:
            self._respawn_hero()
        self.hero.health, self.base.wreck.health = self.max_health, self.base.wreck.max_health
        outpost_save = self.save.outpost
        outpost_save.night = min(self.plan.number + 1, MAX_NIGHT)
        self.save.raise_counter(f"{MODE}.nights", self.plan.number)
        self.phase, self.plan = "day", plan_night(self.spec, outpost_save.night, self.seed)
        self._write_save()

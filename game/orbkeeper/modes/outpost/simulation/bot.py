"""Bots that hold the Outpost with a player's inputs: a direction, a point to aim at, and the buttons."""

import math
from typing import NamedTuple

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation import building
from orbkeeper.modes.outpost.simulation.events import NightOver
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Creature, OutpostInput, Tool
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream
from orbkeeper.upgrades.gear import Attack

Point = tuple[float, float]


class BotSkill(NamedTuple):
    # The mean interval between decisions, and its standard deviation.
    reaction_ticks: int
    reaction_deviation: float
    # The standard deviation of its aim, in degrees.
    aim_error_degrees: float
    # Whether it can run and attack at once.
    can_attack_while_moving: bool


SKILLS = {
    "casual": BotSkill(21, 4.8, 8, can_attack_while_moving=False),
    "expert": BotSkill(12, 0, 0, can_attack_while_moving=True),
}
# After this the bot starts the night, so that a job that never completes cannot block it forever.
MAX_DAY_TICKS = 5 * 60 * TICKS_PER_SECOND
_WRECK_CENTER = (field.WIDTH / 2, field.HEIGHT / 2)
# Tiles round the wreck, nearest first and turn about, where turrets and then mines go.
_TURRET_CELLS = [
    (13, 9),
    (18, 8),
    (15, 7),
    (17, 11),
    (13, 7),
    (19, 10),
    (18, 6),
    (14, 12),
    (11, 8),
    (20, 8),
    (16, 5),
    (19, 12),
]
_TURRET_CELLS += [(11, 10), (21, 10), (13, 5), (16, 13), (10, 12), (20, 5), (22, 8), (9, 8)]
# A wall stands between the turrets and each side, with gaps at the corners for the hero.
_WALL_CELLS = [(x, y) for y in (8, 9, 7, 10) for x in (8, 23)] + [(x, y) for x in (15, 16) for y in (3, 14)]


class Bot:
    """Repeats its last input between decisions. The idle bot only starts the night."""

    def __init__(self, player: str, seed: int = 0, tool: Tool | None = None) -> None:
        """If `tool` is given, the bot fights with that tool only."""
        self._skill = SKILLS.get(player)
        self._tool = tool
        self._random = create_random_stream(seed, "outpost bot")
        self._input = OutpostInput()
        self._next_decision_tick = 0
        self._last_position = (0.0, 0.0)
        self._day_ticks = 0

    def compute_input(self, outpost: Outpost) -> OutpostInput:
        self._day_ticks = 0 if outpost.phase == "night" else self._day_ticks + 1
        if not (skill := self._skill) or self._day_ticks > MAX_DAY_TICKS:
            return OutpostInput(start_night=True)
        if outpost.clock >= self._next_decision_tick:
            self._next_decision_tick = outpost.clock + max(
                round(self._random.gauss(skill.reaction_ticks, skill.reaction_deviation)), 6
            )
            if outpost.phase == "night":
                self._input = self._compute_combat_input(outpost, skill)
            else:
                # Release the button between presses, as buying an extractor requires.
                self._input = (
                    OutpostInput(tool="hammer") if self._input.use else _compute_build_input(outpost)
                )
        return self._input

    def _compute_combat_input(self, outpost: Outpost, skill: BotSkill) -> OutpostInput:
        position = outpost.hero.body.x, outpost.hero.body.y
        visible = [
            creature
            for creature in outpost.horde.creatures
            if 0 < creature.body.x < field.WIDTH and 0 < creature.body.y < field.HEIGHT
        ]
        if not visible:
            return self._compute_idle_input(outpost, position)
        target = min(visible, key=lambda creature: _compute_priority(creature, position))
        target_position = target.body.x, target.body.y
        distance = math.dist(position, target_position) - target.body.radius
        tool, attack = self._choose_weapon(outpost, target, distance)
        if not attack:
            return OutpostInput()
        reach = float(attack.reach)
        lead = distance / float(attack.speed) * 60 + skill.reaction_ticks / 2 if attack.speed else 0
        aim = (
            target_position[0] + (target_position[0] - target.body.was[0]) * lead,
            target_position[1] + (target_position[1] - target.body.was[1]) * lead,
        )
        angle = math.atan2(aim[1] - position[1], aim[0] - position[0]) + math.radians(
            self._random.gauss(0, skill.aim_error_degrees)
        )
        aim_distance = math.dist(position, aim)
        aim = position[0] + aim_distance * math.cos(angle), position[1] + aim_distance * math.sin(angle)
        # It closes in until it is well within reach, so that a step by the foe does not undo it.
        is_in_range = distance <= (min(reach * 0.8, 130) if attack.speed else reach - 2)
        move = (0.0, 0.0) if is_in_range else self._steer_toward(position, target_position)
        return OutpostInput(
            move, aim, tool, use=is_in_range or (skill.can_attack_while_moving and distance <= reach + 20)
        )

    def _choose_weapon(
        self, outpost: Outpost, target: Creature, distance: float
    ) -> tuple[Tool, Attack | None]:
        """Return the weapon that kills `target` sooner, including the approach time."""

        def estimate_kill_seconds(tool: Tool) -> float:
            node = getattr(outpost.loadout, tool)
            attack: Attack | None = node and node.weapon
            if not attack or (target.kind.flies and attack.lobs) or outpost.hero.ammo < attack.ammo:
                return math.inf
            damage = (
                attack.damage
                if attack.crushes
                else max(attack.damage - target.kind.armour, attack.damage / 10)
            )
            damage_per_second = float(damage * attack.count / attack.cooldown + attack.burn) + 1e-9
            return (
                max(distance - float(attack.reach), 0) / float(outpost.spec.hero.speed)
                + target.health / damage_per_second
            )

        tools: tuple[Tool, ...] = (self._tool,) if self._tool else ("melee", "ranged")
        tool = min(tools, key=estimate_kill_seconds)
        node = getattr(outpost.loadout, tool)
        return tool, node and node.weapon

    def _compute_idle_input(self, outpost: Outpost, position: Point) -> OutpostInput:
        """With no creature visible, repair a broken extractor, collect scrap, or return to the wreck."""
        if broken := next((piece for piece in outpost.base.extractors if piece.broken), None):
            is_in_range = math.dist(position, broken.center) < 40
            return OutpostInput(
                (0.0, 0.0) if is_in_range else self._steer_toward(position, broken.center),
                broken.center,
                "hammer",
                is_in_range,
            )
        goal = min(
            ((drop.x, drop.y) for drop in outpost.drops),
            key=lambda point: math.dist(position, point),
            default=field.HOME,
        )
        return OutpostInput(
            self._steer_toward(position, goal) if math.dist(position, goal) > 24 else (0.0, 0.0), goal
        )

    def _steer_toward(self, position: Point, goal: Point) -> Point:
        """Return an eight-way direction to `goal`. If the hero is stuck, turn 90 degrees."""
        octant = round(math.atan2(goal[1] - position[1], goal[0] - position[0]) / math.tau * 8)
        if any(self._input.move) and math.dist(position, self._last_position) < 4:
            octant += self._random.choice((-2, 2))
        self._last_position = position
        return round(math.cos(octant * math.tau / 8)), round(math.sin(octant * math.tau / 8))


def _compute_priority(creature: Creature, hero: Point) -> float:
    """Return the target priority. Lower values are attacked first."""
    position = creature.body.x, creature.body.y
    return math.dist(position, hero) + 0.7 * math.dist(position, _WRECK_CENTER) - 50 * creature.attacking


def _compute_build_input(outpost: Outpost) -> OutpostInput:
    """Repair, buy extractors, then build the best turrets and walls that the scrap allows."""
    if not outpost.loadout.hammer:
        return OutpostInput(start_night=True)

    def list_best_first(kind: str) -> list[str]:
        return [
            node.id
            for node in reversed(outpost.loadout.structures)
            if node.structure and node.structure.kind == kind
        ]

    candidates: list[tuple[field.Cell, str | None, str]] = [
        (cell, None, "repair") for cell in outpost.base.pieces
    ]
    candidates += [(cell, None, "extractor") for cell in outpost.base.fissures]
    turrets = list_best_first("turret")
    # Every other turret is of the kind below the best, which makes up for what that cannot do.
    for index, cell in enumerate(_TURRET_CELLS if turrets else ()):
        candidates += [(cell, id, "place") for id in turrets[index % 2 * (len(turrets) > 1) :]]
    candidates += [(cell, turrets[0], "upgrade") for cell in (_TURRET_CELLS if turrets else ())]
    candidates += [
        (cell, id, "place")
        for id in list_best_first("wall")[:1]
        for cell in _WALL_CELLS
        if not turrets or outpost.base.scrap > 60
    ]
    for cell, id, action in candidates:
        job = building.get_job(outpost, cell, id)
        if job.action == action and not job.refusal_reason:
            return OutpostInput(aim=field.get_cell_center(cell), tool="hammer", use=True, build=id)
    return OutpostInput(start_night=True)


def play_night(outpost: Outpost, bot: Bot) -> NightOver:
    """Run `bot` from the preceding day to the end of the night."""
    while True:
        for event in outpost.step(bot.compute_input(outpost)):
            if isinstance(event, NightOver):
                return event

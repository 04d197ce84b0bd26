"""The visual effects for each event, and the trails of moving objects."""

import math

from orbkeeper.graphics import palette as p
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation import events
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Piece
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import Point
from orbkeeper.modes.outpost.view.effects import Effects
from orbkeeper.modes.outpost.view.missiles import compute_shot_height
from orbkeeper.modes.outpost.view.pieces import get_look, get_wreck_damage_level
from orbkeeper.modes.outpost.view.swings import get_streak_colors

_DIRT, _STONE, _CRYSTAL, _WOOD = range(4)
_MATERIALS = dict.fromkeys(("stone", "iron-gate", "cannon", "spire", "mine", "extractor"), _STONE)
_MATERIALS |= {"dirt": _DIRT, "crystal": _CRYSTAL}
_CHIP_COLORS = ((p.WOOD, p.TAN), (p.MIST, p.SILVER), (p.SKY, p.ICE), (p.TAN, p.SAND))
_DEATH_COLORS = {
    "imp": (p.FLAME, p.RED, p.GOLD),
    "golem": (p.MIST, p.STONE, p.GOLD),
    "bat": (p.ORCHID, p.PINK),
    "hexer": (p.LIME, p.LEMON),
    "bailiff": (p.GOLD, p.LEMON, p.WHITE),
}
_FIRE = (p.FLAME, p.GOLD, p.LEMON)
_NEBULITE = (p.ORCHID, p.PINK, p.VIOLET)
_TRAILS = {"bluemerang": (p.ICE, p.SKY), "spark": (p.ICE, p.WHITE), "grenade": _FIRE}


def _get_material(piece: Piece) -> int:
    return _MATERIALS.get(get_look(piece), _WOOD)


def _offset_position(position: Point, heading: float, distance: float) -> Point:
    return position[0] + math.cos(heading) * distance, position[1] + math.sin(heading) * distance - 3


def spawn_event_effects(effects: Effects, outpost: Outpost, event: events.Event) -> None:
    hero = (outpost.hero.body.x, outpost.hero.body.y - 4)
    burst = effects.sparks.emit_burst
    match event:
        case events.Attacked():
            _spawn_attack_effects(effects, event)
        case events.Struck(creature=creature, glanced=glanced):
            position = (
                creature.body.x + effects.random.uniform(-3, 3),
                creature.body.y - effects.random.uniform(2, 8),
            )
            effects.spawn_puff(
                position, art.GLANCE if glanced else art.STAR, 20 if glanced else 10, (0, -8 * glanced)
            )
        case events.Killed(creature=creature):
            position = (creature.body.x, creature.body.y - 3)
            size = creature.body.radius
            burst(
                position, round(size), _DEATH_COLORS[creature.kind.look], speed=size * 12, life=0.5, fall=120
            )
            effects.spawn_puff(position, art.SPIRIT, 34, (0, -16), delay=6)
            if creature.kind.look == "golem":
                effects.spawn_rubble(position, _STONE, 6, 70)
            if creature.kind.boss:
                burst(position, 70, _DEATH_COLORS["bailiff"], speed=220, life=1.3, fall=140, size=3)
                effects.start_shake(4, 15)
        case events.Arced(points=points):
            effects.spawn_bolt(points)
        case events.Blasted(position=position, radius=radius, hostile=hostile):
            effects.spawn_blast(position, radius, hostile)
            colors = _DEATH_COLORS["hexer"] if hostile else _FIRE
            burst(position, min(round(radius / 3), 20), colors, speed=radius * 3, life=0.5)
            if radius >= 28:
                effects.start_shake(min(radius / 14, 4), 11)
        case events.Spawned(creature=creature, summoned=summoned):
            if summoned:
                burst((creature.body.x, creature.body.y), 6, _NEBULITE, speed=90, life=0.5)
            elif creature.kind.boss:
                effects.start_shake(3, 15)
        case events.Damaged(piece=piece) if len(effects.sparks) < 200:
            left, top, right, bottom = piece.area
            position = effects.random.uniform(left, right), effects.random.uniform(top, bottom) - 4
            burst(position, 3, _CHIP_COLORS[_get_material(piece)], speed=60, life=0.4, spread=70, fall=260)
        case events.Broke(piece=piece):
            _spawn_break_effects(effects, piece)
        case events.Worked(job=job, piece=piece):
            position = field.get_cell_center(job.cell)
            if job.action == "repair":
                effects.spawn_puff(position, art.STAR, 12)
                burst(position, 6, (p.LIME, p.LEMON), speed=50, life=0.5, spread=50)
            else:
                _spawn_dust(effects, position, 5)
                colors = _NEBULITE if piece.fissure else _CHIP_COLORS[_get_material(piece)]
                burst(position, 30 if piece.fissure else 6, colors, speed=90, life=0.5, spread=80, fall=240)
        case events.Removed(piece=piece):
            _spawn_dust(effects, piece.center)
            effects.spawn_rubble(piece.center, _get_material(piece), 3, 50)
        case events.HeroHurt(downed=downed):
            burst(hero, 8, (p.RED, p.WHITE), speed=90, life=0.4)
            effects.start_shake(*((4, 15) if downed else (1.5, 8)))
        case events.HeroBack():
            burst(hero, 24, (p.ICE, p.SKY, p.WHITE), speed=80, life=0.7, fall=-80)
        case events.OutOfAmmo():
            effects.spawn_puff(_offset_position(hero, outpost.hero.facing, 18), art.SMOKE, 20, (0, -6))
        case events.Gathered() if outpost.phase == "night":
            burst(hero, 3, (p.SILVER, p.WHITE), speed=50, life=0.3, spread=60)
        case events.Extracted(piece=piece):
            x, y = piece.center
            burst((x, y - 16), 6, _NEBULITE, speed=36, life=0.9, spread=40, fall=-30)


def _spawn_attack_effects(effects: Effects, event: events.Attacked) -> None:
    attack = event.attack
    heading = event.heading
    bearing = math.degrees(event.heading) + 90
    if not attack.speed:
        if attack.burn or attack.chain or attack.chill:
            for arc_fraction in (-0.35, 0, 0.35):
                position = _offset_position(
                    event.position,
                    heading + math.radians(attack.arc) * arc_fraction,
                    float(attack.reach) * 0.9,
                )
                effects.sparks.emit_burst(
                    position, 4, get_streak_colors(attack), speed=30, life=0.5, fall=-70
                )
        if attack.knockback >= 300 and not event.turret:
            effects.start_shake(1.5, 8)
    elif attack.shot in ("pellet", "ball", "missile"):
        muzzle = _offset_position(event.position, heading, 13 if event.turret else 20)
        effects.spawn_puff(muzzle, art.SMOKE, 22, (math.cos(heading) * 8, math.sin(heading) * 8 - 4))
        effects.sparks.emit_burst(muzzle, 6, _FIRE, speed=130, life=0.2, bearing=bearing, spread=25)
    elif attack.shot == "spark" and event.turret:
        effects.spawn_bolt(
            ((event.position[0], event.position[1] - 13), _offset_position(event.position, heading, 22))
        )


def _spawn_dust(effects: Effects, position: Point, delay: int = 0) -> None:
    for side in (-1, 1):
        effects.spawn_puff((position[0] + 8 * side, position[1] + 6), art.SMOKE, 20, (8 * side, -3), delay)


def _spawn_break_effects(effects: Effects, piece: Piece) -> None:
    x, y = piece.center
    _spawn_dust(effects, (x, y))
    if piece.kind == "wreck":
        effects.start_shake(4, 15)
        for dx in (-28, 0, 28):
            effects.spawn_blast((x + dx, y + 4), 30, hostile=False)
            effects.spawn_rubble((x + dx, y + 10), _WOOD, 12, 190)
            effects.sparks.emit_burst((x + dx, y - 10), 30, _FIRE, speed=170, life=1.2, fall=90, size=3)
        return
    effects.spawn_rubble((x, y), _get_material(piece), 3 if piece.kind == "mine" else 8)
    effects.start_shake(*((3, 13) if piece.fissure else (1.2, 8)))


def spawn_trails(effects: Effects, outpost: Outpost) -> None:
    clock = outpost.clock
    wreck = outpost.base.wreck
    state = get_wreck_damage_level(wreck)
    for shot in outpost.combat.shots[clock % 2 : 40 : 2] if state < 3 else ():
        position = shot.previous_position[0], shot.previous_position[1] - compute_shot_height(shot)
        if shot.attack.shot == "missile":
            if clock % 4 < 2:
                effects.spawn_puff(position, art.SMOKE, 18, (0, -3))
        elif colors := _TRAILS.get(shot.attack.shot):
            effects.sparks.emit_burst(position, 1, colors, speed=14, life=0.35)
    if clock % (14, 10, 6, 4)[state] == 0:
        x, y = wreck.center
        position = (
            (x + effects.random.uniform(-30, 34), y - 10)
            if state
            else (x + 23 + effects.random.uniform(-3, 3), y + 4)
        )
        effects.spawn_puff(position, art.SMOKE, 80, (12, -36))
    for piece in outpost.base.extractors if clock % 26 == 0 else ():
        x, y = piece.center
        if piece.broken:
            effects.spawn_puff((x, y - 8), art.SMOKE, 60, (7, -22))
            effects.sparks.emit_burst(
                (x + 3, y - 6), 4, (p.LEMON, p.GOLD), speed=70, life=0.5, spread=70, fall=240
            )
    if outpost.hero.moving and state < 3 and clock % 14 == 0:
        feet = outpost.hero.body.x, outpost.hero.body.y + 6
        effects.sparks.emit_burst(feet, 2, (p.SAND, p.TAN), speed=16, life=0.35, spread=80)

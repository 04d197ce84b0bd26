"""Each node of the shipped tree does what its tooltip says."""

import math

import pytest

from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.mine.background import Mining
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation import events
from orbkeeper.modes.outpost.simulation.state import OutpostInput
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.registry import get_mode_progress
from orbkeeper.session.game_session import GameSession
from orbkeeper.upgrades.schema import TreeFile
from tests.support.mine_builders import SHIPPED, buy_items
from tests.support.outpost_builders import (
    build_structures,
    create_outpost,
    create_tree_with_nodes,
    filter_events,
    run_seconds,
    spawn_at_cell,
    spawn_near_hero,
    use_hammer,
)

SCENES = {}


def register_node_check(*ids):
    def add(check):
        SCENES.update(dict.fromkeys(ids, check))
        return check

    return add


def use_weapon(id, *places, enemy="dummy", aim=(100, 0), seconds=2.0, held=False):
    """Use a weapon once on creatures at these offsets. Gives the damage to each, and the creatures."""
    outpost = create_outpost(id)
    run_seconds(outpost, 0.5, OutpostInput(move=(0, 1)))
    run_seconds(outpost, 0.2)
    enemies = [spawn_near_hero(outpost, enemy, *position) for position in places]
    orders = OutpostInput(
        aim=(outpost.hero.body.x + aim[0], outpost.hero.body.y + aim[1]),
        tool=SHIPPED.require(TreeFile).nodes_by_id[id].branch,
        use=True,
    )
    emitted_events = outpost.step(orders) + run_seconds(outpost, seconds, orders._replace(use=held))
    return [round(foe.max_health - foe.health) for foe in enemies], enemies, emitted_events


def measure_damage(*arguments, **keys):
    return use_weapon(*arguments, **keys)[0]


@register_node_check("cutlass")
def check_cutlass_hits_only_ahead(id):
    assert measure_damage(id, (20, 12), (20, -12), (-20, 0), (45, 0)) == [10, 10, 0, 0]


@register_node_check("spear")
def check_spear_pierces_line(id):
    assert measure_damage(id, (20, 0), (38, 0), (56, 0), (30, 20)) == [18, 18, 18, 0]


@register_node_check("daggers")
def check_dagger_rate_and_armour(id):
    assert measure_damage(id, (16, 0), held=True) > measure_damage("spear", (16, 0), held=True)
    assert filter_events(events.Struck, use_weapon(id, (18, 0), enemy="golem")[2])[0].glanced


@register_node_check("maul")
def check_damage_and_knockback(id):
    assert measure_damage(id, (20, 0), enemy="golem") == [48]
    assert use_weapon(id, (20, 0))[1][0].body.x > use_weapon("cutlass", (20, 0))[1][0].body.x + 20


@register_node_check("scythe")
def check_full_circle_sweep(id):
    assert measure_damage(id, (30, 0), (-30, 0), (0, 30), (0, -30)) == [22] * 4


@register_node_check("ember")
def check_burn_ignores_armour(id):
    assert measure_damage(id, (20, 0), enemy="golem", seconds=2)[0] == pytest.approx(14 + 2 * 24, abs=3)


@register_node_check("thunder")
def check_chain_exceeds_reach(id):
    assert measure_damage(id, *((30 + 45 * n, 0) for n in range(7))) == [56] * 6 + [0]


@register_node_check("sling")
def check_shot_hits_first_target(id):
    assert measure_damage(id, (120, 0), (150, 0)) == [7, 0]


@register_node_check("crossbow")
def check_shot_pierces_three_targets(id):
    assert measure_damage(id, *((100 + 30 * n, 0) for n in range(4)), enemy="golem", seconds=0.5) == [
        22,
        22,
        22,
        0,
    ]


@register_node_check("boomerang")
def check_returning_shot_hits_twice(id):
    assert measure_damage(id, (50, 0), (90, 0), (160, 0)) == [24, 24, 0]


@register_node_check("bluemerang")
def check_paired_shots_slow_targets(id):
    hurt, enemies, _ = use_weapon(id, (100, 16), (100, -16), seconds=1.2)
    assert hurt == [24, 24] and all(enemy.chilled_until > 120 for enemy in enemies)
    chilled, free = (create_outpost() for _ in range(2))
    imps = [spawn_at_cell(outpost, "imp", (3, 8)) for outpost in (chilled, free)]
    imps[0].chilled_until = 999
    run_seconds(chilled, 2), run_seconds(free, 2)
    assert 2 * (imps[0].body.x - 70) == pytest.approx(imps[1].body.x - 70, rel=0.05)


@register_node_check("blunderbuss")
def check_spread_and_ammo_refill(id):
    assert measure_damage(id, (18, 0)) + measure_damage(id, (85, 0)) == [7 * 14, 3 * 14]
    outpost = create_outpost(id)
    outpost.hero.ammo = 0
    fire = OutpostInput(tool="ranged", use=True)
    assert [type(event) for event in run_seconds(outpost, 0.9, fire)] == [events.OutOfAmmo]
    assert filter_events(events.Attacked, run_seconds(outpost, 0.2, fire))


@register_node_check("grenade")
def check_lobbed_shot_explodes_at_aim(id):
    assert measure_damage(id, (40, 0), (150, 30), (170, -20), (230, 0), aim=(150, 0)) == [0, 60, 60, 0]


@register_node_check("wand")
def check_chain_reaches_five_targets(id):
    assert measure_damage(id, *((150, -25 * n) for n in range(7))) == [24] * 6 + [0]


@register_node_check("swarm")
def check_homing_hits_six_targets(id):
    assert all(measure_damage(id, *((150 + 35 * (n % 2), 75 - 30 * n) for n in range(6)), aim=(160, 0)))


@register_node_check("mallet", "iron-hammer", "rune-hammer")
def check_repair_amount_and_range(id):
    reach, fixed = {"mallet": (2, 15), "iron-hammer": (4, 35), "rune-hammer": (6, 80)}[id]
    outpost = create_outpost(id)
    near, far = build_structures(outpost, "crystal-wall", (16 + reach, 10), (16 - reach - 2, 10))
    for wall in (near, far):
        wall.health = 1
        use_hammer(outpost, wall.cell)
    assert (near.health, far.health) == (1 + fixed, 1)


@register_node_check("stone-wall", "crystal-wall", "iron-gate")
def check_outlasts_lower_grade(id):
    def measure_seconds(id):
        outpost = create_outpost(id)
        build_structures(outpost, id, *((x, y) for x in (4, 6) for y in (7, 8, 9)), (5, 7), (5, 9))
        spawn_at_cell(outpost, "golem", (5, 8))
        return next(second for second in range(60) if filter_events(events.Broke, run_seconds(outpost, 1)))

    assert measure_seconds(id) > 2.5 * measure_seconds(
        {"stone-wall": "mallet", "crystal-wall": "stone-wall", "iron-gate": "wood-gate"}[id]
    )


@register_node_check("wood-gate")
def check_gate_admits_only_hero(id):
    for built, passes in (("mallet", False), (id, True), ("iron-gate", True)):
        outpost = create_outpost(built)
        build_structures(outpost, built, *((x, 12) for x in range(14, 19)))
        run_seconds(outpost, 1.2, OutpostInput(move=(0, 1)))
        assert (outpost.hero.body.y > 13 * field.TILE) == passes
    build_structures(outpost, id, *((x, y) for x in (4, 6) for y in (7, 8, 9)), (5, 7), (5, 9))
    imp = spawn_at_cell(outpost, "imp", (5, 8))
    run_seconds(outpost, 5)
    assert field.get_cell(imp.body.x, imp.body.y) == (5, 8)


def run_turret(id, enemy, *cells):
    outpost = create_outpost(id)
    build_structures(outpost, id, (6, 8))
    enemies = [spawn_at_cell(outpost, enemy, cell) for cell in cells]
    run_seconds(outpost, 0.75)
    return [foe.health < foe.max_health for foe in enemies], enemies


@register_node_check("ballista")
def check_turret_targets_nearest(id):
    assert run_turret(id, "dummy", (6, 5), (6, 12), (6, 14))[0] == [True, False, False]
    assert run_turret(id, "bat", (4, 6))[0] == [True]


@register_node_check("cannon")
def check_blast_hits_only_ground(id):
    assert run_turret(id, "dummy", (6, 3), (7, 3), (9, 3))[0] == [True, True, False]
    assert run_turret(id, "bat", (4, 6))[0] == [False]


@register_node_check("spire")
def check_chain_slows_targets(id):
    hurt, enemies = run_turret(id, "dummy", *((8 + 2 * n, 3) for n in range(5)))
    assert hurt == [True] * 4 + [False] == [enemy.chilled_until > 0 for enemy in enemies]


@register_node_check("landmine")
def check_trap_ignores_flying_enemies(id):
    outpost = create_outpost(id)
    build_structures(outpost, id, (6, 8))
    bat = spawn_at_cell(outpost, "bat", (6, 8))
    assert filter_events(events.Blasted, run_seconds(outpost, 0.3)) == []
    imps = [spawn_at_cell(outpost, "imp", (6, 8)), spawn_at_cell(outpost, "imp", (6, 9))]
    run_seconds(outpost, 0.3)
    assert ([imp.health for imp in imps], bat.health, (6, 8) in outpost.base.pieces) == (
        [0, 0],
        bat.max_health,
        False,
    )


@register_node_check("barrel")
def check_chain_explosion_spares_base(id):
    outpost = create_outpost(id)
    build_structures(outpost, id, (18, 10), (20, 10), (22, 10), (27, 10))
    (wall,), golem = build_structures(outpost, "mallet", (20, 11)), spawn_at_cell(outpost, "golem", (24, 11))
    emitted_events = outpost.step(
        OutpostInput(aim=field.get_cell_center((18, 10)), tool="ranged", use=True)
    ) + run_seconds(outpost, 1)
    assert [event.piece.cell for event in filter_events(events.Broke, emitted_events)] == [
        (18, 10),
        (20, 10),
        (22, 10),
    ]
    assert (golem.health, wall.health, outpost.hero.health) == (0, wall.max_health, outpost.max_health)


@register_node_check("drill-bits", "deep-bore")
def check_yield_increases(id):
    outpost = create_outpost(id)
    run_seconds(outpost, 20)
    assert outpost.save.nebulite == {"drill-bits": 15, "deep-bore": 21}[id]


@register_node_check("plating")
def check_extractor_survives(id):
    for ids, broken in (((), True), ((id,), False)):
        outpost = create_outpost(*ids)
        outpost.damage_piece(outpost.base.extractors[0], 299)
        assert outpost.base.extractors[0].broken == broken


@register_node_check("boots")
def check_hero_speed_and_health(id):
    outposts = create_outpost(), create_outpost(id)
    for outpost in outposts:
        run_seconds(outpost, 1, OutpostInput(move=(1, 0)))
        outpost.hurt_hero(149)
    slow, fast = (outpost.hero.body.x - 330 for outpost in outposts)
    assert (fast / slow, [outpost.hero.respawn_at is None for outpost in outposts]) == (
        pytest.approx(1.25),
        [False, True],
    )


@register_node_check("magnet")
def check_scrap_amount_and_range(id):
    for ids, scrap in (((), 0), ((id,), 7)):
        outpost = create_outpost(*ids, scrap=0)
        outpost.horde.apply_damage(spawn_near_hero(outpost, "golem", 50), 10**6)
        run_seconds(outpost, 1)
        assert outpost.base.scrap == scrap


@register_node_check("bandolier")
def check_firing_lasts_longer(id):
    def count_volleys(*ids):
        return len(
            filter_events(
                events.Attacked,
                run_seconds(create_outpost("grenade", *ids), 50, OutpostInput(tool="ranged", use=True)),
            )
        )

    assert count_volleys(id) == math.ceil(50 / 1.1) > count_volleys()


@register_node_check("hard-hat")
def check_helmet_absorbs_one_rock(id):
    def count_hits(*ids):
        climb = Climb(
            SHIPPED.get(ClimbFile),
            SHIPPED.require(ClimbFile).cliffs[0],
            0,
            create_tree_with_nodes(*ids).build_loadout().bonuses.helmets,
        )
        return climb_bot.run_bot(climb, climb_bot.Bot()).hits

    assert (count_hits(), count_hits(id)) == (1, 2)


@register_node_check("lamps", "gauntlets")
def check_mine_bonus(id, tmp_path):
    library = SaveLibrary(tmp_path, tmp_path)
    game = GameSession(get_mode_progress(), library, library.create_profile(), [])
    game.save.diamonds, game.save.nebulite = 10, 10**6
    game.apply_content(SHIPPED)
    mine = game.get_activity(Mining).mine
    buy_items(mine, "villager")
    before = mine.per_second, mine.per_click
    for node in SHIPPED.require(TreeFile).topological_order:
        if node.id in SHIPPED.require(TreeFile).get_required_ids(id):
            game.tree.buy(node)
    game.on_tree_changed()
    game.update(0)
    game.close()
    assert (mine.per_second / before[0], mine.per_click / before[1]) == (1.5, 2 if id == "gauntlets" else 1)


@pytest.mark.parametrize("id", SHIPPED.require(TreeFile).nodes_by_id)
def test_node_has_its_described_effect(id, tmp_path):
    SCENES[id](id, *[tmp_path] * (SCENES[id] is check_mine_bonus))

"""Scenario tests of the day and night rules."""

import math

import pytest

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation import events
from orbkeeper.modes.outpost.simulation.bot import Bot, play_night
from orbkeeper.modes.outpost.simulation.nights import plan_night
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import OutpostInput
from orbkeeper.persistence.save import Save, StructureSave
from tests.support.mine_builders import SHIPPED, validate_yaml
from tests.support.outpost_builders import (
    QUIET,
    build_spec_with_waves,
    build_structures,
    create_outpost,
    create_tree_with_nodes,
    filter_events,
    override_outpost_spec,
    run_seconds,
    spawn_at_cell,
    spawn_near_hero,
    use_hammer,
)

RING = [(x, y) for x in range(11, 21) for y in range(5, 14) if x in (11, 20) or y in (5, 13)]
WEST_WALL = [(11, y) for y in range(6, 12)]


def hide_hero(outpost):
    """Run the hero into a corner, out of the way."""
    run_seconds(outpost, 4, OutpostInput(move=(1, 1)))
    return outpost


def reload_outpost(outpost, kit=None):
    save = Save.model_validate_json(outpost.save.to_bytes())
    return Outpost(outpost.spec, kit or outpost.loadout, save)


def test_the_hammer_places_upgrades_and_removes_for_exact_scrap():
    outpost = create_outpost("stone-wall", scrap=5, night=False)
    use_hammer(outpost, (5, 5), "mallet")
    assert (outpost.base.pieces[5, 5].node.id, outpost.base.scrap) == ("mallet", 3)
    (refused,) = filter_events(events.Refused, use_hammer(outpost, (6, 5), "stone-wall"))
    assert refused.job.refusal_reason == "Not enough scrap"
    use_hammer(outpost, (5, 5), "stone-wall")
    assert (reload_outpost(outpost).base.pieces[5, 5].node.id, reload_outpost(outpost).base.scrap) == (
        "stone-wall",
        1,
    )
    use_hammer(outpost, (5, 5), use=False, remove=True)
    assert ((5, 5) in outpost.base.pieces, outpost.base.scrap) == (False, 5)


@pytest.mark.parametrize("cell", [(1, 5), (5, 16), (15, 8), (12, 11), (16, 10), (-3, 99)])
def test_nothing_is_built_in_the_margin_or_on_the_wreck_an_extractor_or_the_hero(cell):
    outpost = create_outpost(night=False)
    assert (filter_events(events.Worked, use_hammer(outpost, cell)), outpost.base.scrap) == ([], 1000)


def test_an_extractor_is_bought_with_diamonds_by_day():
    outpost, fissure = create_outpost(night=False), SHIPPED.require(OutpostFile).extractors.fissures[1]
    outpost.save.diamonds = fissure.cost - 1
    assert (
        filter_events(events.Refused, use_hammer(outpost, fissure.at))[0].job.refusal_reason
        == "Not enough diamonds"
    )
    outpost.save.diamonds += 1
    use_hammer(outpost, fissure.at)
    assert (outpost.save.diamonds, len(reload_outpost(outpost).base.extractors)) == (0, 2)


def test_extractor_yields_at_night_while_intact_and_after_repair():
    outpost = create_outpost(night=False)
    run_seconds(outpost, 5)
    run_seconds(outpost, 10, OutpostInput(start_night=True))
    assert outpost.save.nebulite == 6
    (extractor,) = outpost.base.extractors
    outpost.damage_piece(extractor, 1000)
    run_seconds(outpost, 0.5, OutpostInput(move=(-1, 0)))
    mend = OutpostInput(aim=extractor.center, tool="hammer", use=True)
    run_seconds(outpost, 2, mend)
    assert (extractor.broken, extractor.health > 0, outpost.save.nebulite) == (True, True, 6)
    run_seconds(outpost, 6, mend)
    assert (extractor.broken, outpost.save.nebulite > 6) == (False, True)


def test_an_imp_walks_round_a_wall_and_a_golem_goes_through_it():
    for enemy, breaks in (("imp", False), ("golem", True)):
        outpost = hide_hero(create_outpost())
        walls = build_structures(outpost, "mallet", *WEST_WALL)
        spawn_at_cell(outpost, enemy, (8, 8))
        run_seconds(outpost, 14)
        assert outpost.base.wreck.health < outpost.base.wreck.max_health
        assert any(wall.health < wall.max_health for wall in walls) == breaks


def test_a_closed_ring_stops_an_imp_until_it_breaks_in_but_not_a_bat_or_a_hex():
    outpost = create_outpost()
    build_structures(outpost, "mallet", *RING)
    imp = spawn_at_cell(outpost, "imp", (8, 8))
    run_seconds(outpost, 10)
    assert imp.body.x < 11 * field.TILE and outpost.base.wreck.health == outpost.base.wreck.max_health
    assert len(filter_events(events.Broke, run_seconds(outpost, 6))) == 1
    for enemy, prey in (("bat", "extractor"), ("hexer", "turret")):
        outpost = hide_hero(create_outpost())
        build_structures(outpost, "stone-wall", *RING)
        build_structures(outpost, "ballista", (12, 7))[0].ready_at = 10**6
        spawn_at_cell(outpost, enemy, (3, 7))
        assert {event.piece.kind for event in filter_events(events.Damaged, run_seconds(outpost, 8))} == {
            prey
        }


def test_boss_breaks_through_narrow_gap_and_summons_imps():
    outpost = hide_hero(create_outpost())
    build_structures(outpost, "mallet", *(cell for cell in RING if cell != (11, 8)))
    spawn_at_cell(outpost, "bailiff", (8, 8))
    emitted_events = run_seconds(outpost, 16)
    assert len(filter_events(events.Broke, emitted_events)) >= 2
    assert [
        event.creature.kind.id for event in filter_events(events.Spawned, emitted_events) if event.summoned
    ] == ["imp"] * 4


def test_downed_hero_respawns_in_five_seconds_and_night_continues():
    outpost = create_outpost()
    outpost.hurt_hero(1000)
    assert filter_events(events.Attacked, run_seconds(outpost, 5 - 1 / 60, OutpostInput(use=True))) == []
    assert filter_events(events.HeroBack, run_seconds(outpost, 1 / 60))
    assert (outpost.hero.health, outpost.phase) == (outpost.max_health, "night")


def test_a_retry_restores_dusk_and_keeps_what_was_extracted_but_a_loss_never_out_earns_a_win():
    outpost = create_outpost(night=False, scrap=10)
    use_hammer(outpost, (15, 11))
    outpost.step(OutpostInput(start_night=True))
    outpost.damage_piece(outpost.base.pieces[15, 11], 1000)
    use_hammer(outpost, (17, 11))
    run_seconds(outpost, 59)
    outpost.damage_piece(outpost.base.wreck, 10**6)
    (lost,) = filter_events(events.NightOver, run_seconds(outpost, 1))
    retry = reload_outpost(outpost)
    assert (lost.won, retry.plan.number, retry.base.scrap) == (False, 1, 8)
    assert sorted(retry.base.pieces) == [(12, 11), (15, 11)]
    assert retry.save.nebulite == lost.extracted > 0
    # The poorest win: the extractor breaks at once.
    retry.step(OutpostInput(start_night=True))
    retry.damage_piece(retry.base.extractors[0], 10**6)
    (won,) = filter_events(events.NightOver, run_seconds(retry, 60))
    assert (won.won, won.extracted, won.bonus >= lost.extracted) == (True, 0, True)
    assert (reload_outpost(retry).plan.number, reload_outpost(retry).base.extractors[0].broken) == (2, True)


def test_scrap_is_dropped_and_what_is_left_is_gathered_at_dawn():
    outpost = create_outpost(spec=build_spec_with_waves(seconds=2), scrap=0)
    for dx in (30, 200):
        outpost.horde.apply_damage(spawn_near_hero(outpost, "golem", dx), 10**6)
    run_seconds(outpost, 1)
    assert outpost.base.scrap == 5
    run_seconds(outpost, 1)
    assert (outpost.phase, reload_outpost(outpost).base.scrap) == ("day", 10)


def test_refunded_structure_becomes_scrap_and_unknown_one_stays_in_save():
    outpost = create_outpost("ballista", night=False, scrap=18)
    use_hammer(outpost, (5, 5), "ballista")
    outpost.save.outpost.built.append(StructureSave(id="gone", x=7, y=7, health=0.5))
    poorer = reload_outpost(reload_outpost(outpost, create_tree_with_nodes().build_loadout()))
    assert (poorer.base.scrap, [structure.id for structure in poorer.save.outpost.built]) == (18, ["gone"])


def test_reload_during_night_preserves_positions_and_health_fractions():
    wave = {"at": 0, "enemy": "imp", "count": 3, "over": 4}
    outpost = create_outpost(spec=build_spec_with_waves(wave))
    (wall,) = build_structures(outpost, "mallet", (5, 5))
    outpost.damage_piece(wall, 25)
    outpost.damage_piece(outpost.base.wreck, outpost.base.wreck.max_health / 4)
    run_seconds(outpost, 1)
    spec = build_spec_with_waves(wave, wreck=100)
    spec = override_outpost_spec(
        spec, enemies=[item.model_dump(exclude_none=True) | {"health": 500} for item in spec.enemies]
    )
    outpost.reload(spec, outpost.loadout)
    assert (outpost.base.pieces[5, 5].health, outpost.base.wreck.health, outpost.tick) == (25, 75, 61)
    run_seconds(outpost, 4)
    assert [item.health for item in outpost.horde.creatures] == [500] * 3
    assert outpost.save.outpost.built == []


def test_nights_last_one_to_two_minutes_and_scale_unbounded():
    plans = [plan_night(SHIPPED.get(OutpostFile), number) for number in range(1, 30)]
    assert len(SHIPPED.require(OutpostFile).nights) == 10
    assert all(3600 <= plan.ticks <= 7200 for plan in plans)
    assert all(
        later.total_health > plan.total_health and later.richness > plan.richness
        for plan, later in zip(plans, plans[3:], strict=False)
    )


def test_the_same_seed_gives_the_same_night():
    def simulate_night(seed):
        tree = create_tree_with_nodes("cannon", "swarm")
        tree.save.outpost.night, tree.save.outpost.scrap = 4, 100
        outpost = Outpost(SHIPPED.get(OutpostFile), tree.build_loadout(), tree.save, seed)
        return play_night(outpost, Bot("casual", seed)).extracted, outpost.hero.body.x, tree.save.to_bytes()

    assert simulate_night(1) == simulate_night(1) != simulate_night(2)


EDGES = """format: 1
wreck: 1e9
scrap: 0
hero: {health: 0.001, heals: 0, speed: 600, down_seconds: 0, ammo: 0, refill: 0, magnet: 700}
extractors: {health: 0.001, rate: 1e9, dawn: 0, fissures: [{id: a, name: A, at: [16, 10], cost: 0}]}
enemies:
  - {id: a, name: A, health: 0.001, speed: 300, size: 3, damage: 0, detour: 0, scrap: 1e9,
     seeks: extractors, summons: {enemy: a, count: 50, every: 1}}
  - {id: b, name: B, health: 1e9, armour: 1e9, speed: 300, size: 16, damage: 1e6,
     cooldown: 0.2, reach: 150, blast: 150, flies: true}
nights: [{name: N, seconds: 3, toughness: 0.01,
          waves: [{at: 0, enemy: a, count: 2999}, {at: 0, enemy: b, count: 1}]}]
"""


@pytest.mark.parametrize(
    "spec",
    [
        validate_yaml(EDGES).spec,
        override_outpost_spec(enemies=[], nights=[{"name": "N", "seconds": 1, "waves": []}]),
    ],
    ids=["edges", "empty"],
)
@pytest.mark.parametrize("ids", [(), ("swarm", "thunder", "spire")])
def test_outpost_with_boundary_values_plays_to_dawn(spec, ids):
    outpost = create_outpost(*ids, spec=spec, night=False, scrap=200)
    assert play_night(outpost, Bot("expert")).won
    assert reload_outpost(outpost).plan.number == 2
    assert math.isfinite(outpost.hero.body.x)


@pytest.mark.parametrize(
    ("old", "new", "severity", "words"),
    [
        (
            "enemy: imp, count: 4, over",
            "enemy: ipm, count: 4, over",
            "error",
            "no enemy 'ipm'. Did you mean 'imp'?",
        ),
        ("at: [21, 6]", "at: [15, 8]", "error", "off the wreck"),
        ("at: [21, 6]", "at: [12, 11]", "error", "Another fissure"),
        ("count: 4, over: 6, from: west", "count: 3000", "error", "limit of 3,000 creatures"),
        ("dawn: 1", "dawn: 0.99", "warning", "losing a night can earn more"),
        ("cost: 0}", "cost: 1}", "warning", "no extractor"),
        ("seconds: 60", "seconds: 59", "warning", "should last 60 to 120"),
        ("at: 34, enemy: imp", "at: 52, enemy: imp", "warning", "after dawn"),
    ],
)
def test_validation_reports_expected_diagnostics(content, old, new, severity, words):
    (problem,) = validate_yaml((content / "outpost.yaml").read_text().replace(old, new, 1)).diagnostics
    assert (problem.severity, words in problem.message) == (severity, True)


def test_quiet_night_is_won_without_input():
    assert play_night(create_outpost(spec=QUIET, night=False), Bot("idle")).wreck == 1


def test_damaged_turret_is_repaired_when_upgrade_is_unaffordable():
    outpost = create_outpost("cannon", night=False, scrap=0)
    (ballista,) = build_structures(outpost, "ballista", (5, 5))
    outpost.damage_piece(ballista, 10)
    use_hammer(outpost, (5, 5), "cannon")
    assert ballista.health == ballista.max_health


def test_passive_bonus_bought_late_is_prorated_at_dawn():
    outpost = create_outpost()
    run_seconds(outpost, 58.9)
    outpost.reload(outpost.spec, create_tree_with_nodes("deep-bore").build_loadout())
    assert filter_events(events.NightOver, run_seconds(outpost, 2))[0].bonus == 37


def test_golems_jammed_in_a_corner_still_strike():
    outpost = hide_hero(create_outpost())
    build_structures(outpost, "stone-wall", (18, 8), (20, 9), (17, 10))
    for at in ((382, 188), (369, 200)):
        outpost.horde.add(outpost.spec.kinds["golem"], at)
    assert len(filter_events(events.Damaged, run_seconds(outpost, 12))) > 5


def test_hero_in_gate_can_be_attacked():
    outpost = create_outpost()
    run_seconds(outpost, 1, OutpostInput(move=(0, 1)))
    (gate,) = build_structures(outpost, "wood-gate", field.get_cell(outpost.hero.body.x, outpost.hero.body.y))
    spawn_near_hero(outpost, "imp", 30)
    run_seconds(outpost, 4)
    assert gate.health < gate.max_health


def test_queued_creatures_spawn_after_loadout_change():
    outpost = create_outpost(spec=build_spec_with_waves({"at": 0, "enemy": "dummy", "count": 410}))
    run_seconds(outpost, 0.1)
    outpost.reload(outpost.spec, outpost.loadout)
    for creature in outpost.horde.creatures[:30]:
        outpost.horde.remove(creature)
    assert len(filter_events(events.Spawned, run_seconds(outpost, 0.1))) == 10

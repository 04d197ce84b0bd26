"""Offscreen rendering of the Outpost's field."""

import importlib
from itertools import pairwise

import numpy as np
import pytest
import yaml

from orbkeeper.content.directories import GAME_ASSETS, GAME_CONTENT, Assets
from orbkeeper.graphics.palette import ALL
from orbkeeper.graphics.sprites import Sprites, read_png
from orbkeeper.modes.outpost.field import GROUND
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation import building, events
from orbkeeper.modes.outpost.simulation.bot import Bot
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Drop, OutpostInput
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile

SPEC = OutpostFile.model_validate(yaml.safe_load((GAME_CONTENT / "outpost.yaml").read_text("utf-8")))
TREE = TreeFile.model_validate(yaml.safe_load((GAME_CONTENT / "tree.yaml").read_text("utf-8")))


def create_test_outpost(night=1):
    """Create an outpost with every upgrade owned."""
    save = Save(name="Test", nebulite=10**9)
    save.outpost.night, save.outpost.scrap = night, 200
    tree = Tree(TREE, save)
    for node in TREE.topological_order:
        tree.buy(node)
    return Outpost(SPEC, tree.build_loadout(), save, 1)


@pytest.fixture(scope="module")
def view(display):
    """Imports one of the view's modules, which needs the display first."""
    return lambda name: importlib.import_module(f"orbkeeper.modes.outpost.view.{name}")


@pytest.fixture(scope="module")
def render_frame(display):
    import arcade

    from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, create_world_framebuffer

    window = arcade.Window(64, 64, visible=False)
    sprites = Sprites(Assets(GAME_CONTENT), lambda file, reason: pytest.fail(f"{file}: {reason}"))
    canvas, target = Canvas(window.ctx, sprites), create_world_framebuffer(window.ctx)

    def draw(field, job=None, shake=1):
        with canvas.draw_into(target, background=(0, 0, 0, 0)):
            field.draw(canvas, 0, 1, shake, 1, job, (0, 0))
            assert canvas.origin == (0, 0)
        return np.frombuffer(target.read(components=3), np.uint8).reshape(HEIGHT, WIDTH, 3)[::-1].astype(int)

    yield draw
    window.close()


def diff_pixels(first, second):
    return (first != second).any(axis=2)


def test_every_sprite_uses_palette_colors():
    files = list((GAME_ASSETS / "sprites" / "outpost").glob("*.png"))
    assert files
    for path in files:
        pixels = read_png(path)
        assert set(map(tuple, pixels[pixels[..., 3] > 0][:, :3].tolist())) <= set(ALL.values()), path.name


def test_rendering_does_not_affect_night_simulation(view, render_frame):
    ends = []
    for watched in (False, True):
        simulation, bot = create_test_outpost(5), Bot("expert")
        field = view("battlefield").Battlefield(simulation, 1)
        while simulation.tick < 1500:
            events = simulation.step(bot.compute_input(simulation))
            if watched:
                field.step(events)
                if simulation.clock % 100 == 0:
                    render_frame(field)
        ends.append(
            (
                simulation.horde.kills,
                [(creature.body.x, creature.health) for creature in simulation.horde.creatures],
            )
        )
    assert ends[0] == ends[1]
    assert ends[0][0] > 0


@pytest.mark.parametrize("kind", SPEC.enemies, ids=lambda kind: kind.id)
def test_a_creature_is_drawn_where_it_stands_and_brighter_than_the_night(view, render_frame, kind):
    simulation = create_test_outpost()
    simulation.phase = "night"
    field = view("battlefield").Battlefield(simulation, 1)
    empty = render_frame(field)
    simulation.horde.add(kind, (120, 260))
    image = render_frame(field)
    ys, xs = np.nonzero(diff_pixels(empty, image))
    assert abs(xs.mean() - 120) < kind.size and abs(ys.mean() - 260) < kind.size
    assert image[ys, xs].mean() > 1.5 * empty[ys, xs].mean()


def test_wall_connects_to_neighbour_emits_rubble_and_persists_after_reload(view, render_frame):
    simulation = create_test_outpost()
    field = view("battlefield").Battlefield(simulation, 1)
    simulation.base.build(TREE.nodes_by_id["stone-wall"], (5, 13))
    alone = render_frame(field)
    simulation.base.build(TREE.nodes_by_id["stone-wall"], (6, 13))
    joined = render_frame(field)
    assert diff_pixels(alone, joined)[260:280, 116:120].any()
    simulation.reload(SPEC, simulation.loadout)
    assert not diff_pixels(joined, render_frame(field)).any()
    simulation.damage_piece(simulation.base.pieces[6, 13], 10_000)
    field.step([event for event in simulation.events if isinstance(event, events.Broke)])
    assert len(field.effects.rubble) > 0
    assert diff_pixels(render_frame(field, shake=0), render_frame(field, shake=1)).mean() > 0.1


def test_build_preview_is_crossed_out_at_invalid_position(view, render_frame):
    simulation = create_test_outpost()
    simulation.step(OutpostInput(tool="hammer"))
    field = view("battlefield").Battlefield(simulation, 1)
    job = building.get_job(simulation, (5, 13), "mallet")
    fits, barred = (
        render_frame(field, job),
        render_frame(field, job._replace(refusal_reason="Not enough scrap")),
    )
    assert tuple(barred[270, 110]) == ALL["FLAME"] != tuple(fits[270, 110])


@pytest.mark.parametrize(("reach", "arc"), [(26, 110), (38, 360), (56, 14)])
def test_a_streak_has_its_weapons_reach_and_arc(view, reach, arc):
    solid = sum(
        view("swings").create_streak_image(reach, arc, frame, [(1, 1, 1)] * 3)[..., 3] > 0
        for frame in range(6)
    )
    y, x = np.array(np.nonzero(solid)) + 0.5 - reach
    assert np.hypot(x, y).max() == pytest.approx(reach, abs=2)
    assert np.ptp(np.degrees(np.arctan2(y, x))) == pytest.approx(arc, abs=8)


def test_entity_hit_every_tick_flashes_under_three_times_a_second(view):
    flashes, lit = view("depth_sorter").Flashes(), [False]
    for clock in range(600):
        flashes.step(clock)
        flashes.begin("imp", clock)
        lit.append("imp" in flashes.get_active_keys(clock))
    assert 20 <= sum(now and not before for before, now in pairwise(lit)) <= 30


def test_scrap_in_corner_is_drawn(view, render_frame):
    simulation = create_test_outpost()
    field = view("battlefield").Battlefield(simulation, 1)
    empty = render_frame(field)
    # The ground's corner is in whole numbers.
    simulation.drops.append(Drop(*GROUND[:2], 1, simulation.clock))
    assert diff_pixels(empty, render_frame(field)).any()

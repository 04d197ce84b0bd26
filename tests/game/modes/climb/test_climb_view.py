"""Offscreen rendering of the cliff and its HUD."""

import importlib
from itertools import pairwise

import numpy as np
import pytest
import yaml

from orbkeeper.content.directories import GAME_ASSETS, GAME_CONTENT, Assets
from orbkeeper.graphics.palette import ALL
from orbkeeper.graphics.sprites import Sprites, read_png
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import events
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.simulation.state import Ledge, Rock
from orbkeeper.simulation.physics.tumbling import Trajectory, polygon_touches_circle

SPEC = ClimbFile.model_validate(yaml.safe_load((GAME_CONTENT / "climb.yaml").read_text("utf-8")))
UNPAINTED = (255, 0, 255)


@pytest.fixture(scope="module")
def view(display):
    """Imports one of the view's modules, which needs the display first."""
    return lambda name: importlib.import_module(f"orbkeeper.modes.climb.view.{name}")


@pytest.fixture(scope="module")
def render_canvas(display):
    import arcade

    from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, create_world_framebuffer

    window = arcade.Window(64, 64, visible=False)
    sprites = Sprites(Assets(GAME_CONTENT), lambda file, reason: pytest.fail(f"{file}: {reason}"))
    canvas, target = Canvas(window.ctx, sprites), create_world_framebuffer(window.ctx)

    def render_canvas(draw):
        with canvas.draw_into(target, background=(*UNPAINTED, 255)):
            draw(canvas)
            assert canvas.origin == (0, 0)
        return np.frombuffer(target.read(components=3), np.uint8).reshape(HEIGHT, WIDTH, 3)[::-1]

    yield render_canvas
    window.close()


@pytest.fixture
def render_frame(render_canvas):
    return lambda side, shake=0, flash=1: render_canvas(lambda canvas: side.draw(canvas, 0, 1, shake, flash))


@pytest.fixture
def create_mountainside(view):
    return lambda cliff=0, helmets=0: view("mountainside").Mountainside(
        Climb(SPEC, SPEC.cliffs[cliff], 1, helmets), 1
    )


def create_rock(x, y, shape="round", size=15.0, angle=0.0):
    """Create a stationary rock."""
    return Rock(shape, size, 400.0, 0, 0, Trajectory([(x, y, angle)] * 600))


def diff_pixels(first, second):
    return (first != second).any(axis=2)


def test_every_sprite_uses_palette_colors():
    allowed = [red << 16 | green << 8 | blue for red, green, blue in ALL.values()]
    files = list((GAME_ASSETS / "sprites" / "climb").glob("*.png"))
    assert files
    for path in files:
        pixels = read_png(path)
        colors = pixels.view(">u4")[..., 0][pixels[..., 3] > 0] >> 8
        assert np.isin(colors, allowed).all(), path.name


@pytest.mark.parametrize("shape", face.OUTLINES)
def test_rock_sprite_matches_collision_outline(view, render_canvas, shape):
    rock = create_rock(100, 100, shape, 20.0, angle=2.2)
    image = render_canvas(lambda canvas: view("hazards").draw_rocks(canvas, [rock], 0))
    for x in range(76, 125, 3):
        for y in range(76, 125, 3):
            # Only the stone has green in it; its outline and shadow have almost none.
            if image[y, x, 1] > 40:
                assert polygon_touches_circle(
                    face.OUTLINES[shape], 20.0, rock.get_pose(0), (x + 0.5, y + 0.5), 1.5
                )
            else:
                assert not polygon_touches_circle(
                    face.OUTLINES[shape], 18.0, rock.get_pose(0), (x + 0.5, y + 0.5), 0
                )


@pytest.mark.parametrize("cliff", range(len(SPEC.cliffs)))
def test_scene_is_opaque_and_rock_is_brighter_than_lane(create_mountainside, render_frame, cliff):
    side = create_mountainside(cliff)
    # Between them these show the whole face, and the land at its highest and lowest.
    for height in (0, 540 * 2000 + 270):
        side.climb.height = height
        side.effects.start_shake(7)
        assert diff_pixels(render_frame(side, shake=1), np.array(UNPAINTED)).all()
    side.climb.rocks.append(create_rock(320, 180))
    light = render_frame(side).mean(axis=2)
    assert light[172:188, 312:328].mean() > 1.3 * np.percentile(light[:, face.LEFT : face.RIGHT], 95)


def test_effects_never_hide_a_rock(create_mountainside, render_frame):
    side = create_mountainside()
    side.climb.rocks.append(create_rock(320, 180))
    clear = render_frame(side)
    side.effects.spawn_shatter((320, 180), 30)
    side.effects.spawn_score_popup((320, 180), 5, ALL["WHITE"])
    for _ in range(5):
        side.step([])
    differs = diff_pixels(clear, render_frame(side))
    assert differs[160:200, 300:340].any()
    assert not differs[171:189, 311:329].any()


def test_rendering_does_not_affect_fall_and_climber_exits_screen(create_mountainside, render_frame):
    side, alone = create_mountainside(helmets=1), Climb(SPEC, SPEC.cliffs[0], 1, 1)
    while not alone.outcome:
        alone.step(0)
        side.step(side.climb.step(0))
    assert (side.climb.outcome, side.climb.compute_checksum()) == ("lost", alone.compute_checksum())
    assert diff_pixels(render_frame(side, shake=0), render_frame(side, shake=1)).mean() > 0.1
    assert (render_frame(side, flash=0) == ALL["BLUE"]).all(axis=2)[280:330, 300:340].any()
    for _ in range(90):
        side.step([])
    assert side.seconds_since_end == 1.5
    assert not (render_frame(side) == ALL["BLUE"]).all(axis=2)[:, face.LEFT : face.RIGHT].any()


def test_two_seconds_after_a_win_the_hero_stands_on_the_summit(view, create_mountainside, render_frame):
    side = create_mountainside(helmets=5)
    side.climb.rocks.append(create_rock(320, 100))
    side.climb.outcome, side.climb.height = "won", 1000.4
    side.step([events.Ended(True)])
    assert len(side.effects.rubble) > 0
    for _ in range(120):
        side.step([])
    image, (x, ground) = render_frame(side), view("climber").VICTORY_POSITION
    assert diff_pixels(image, np.array(UNPAINTED)).all()
    assert (image[ground - 32 : ground, x - 12 : x + 12] == ALL["BLUE"]).all(axis=2).any()
    assert tuple(image[ground, x]) in (ALL["LEAF"], ALL["LIME"])
    assert tuple(image[100, 320]) in (ALL["SKY"], ALL["ICE"])


@pytest.mark.parametrize(("y", "smashed"), [(80, False), (220, True)])
def test_rock_destroys_only_ledge_that_cannot_deflect_it(create_mountainside, y, smashed):
    side = create_mountainside()
    side.climb.ledges[:] = [Ledge(320, face.LEDGE_TILT, -(y - face.TOP), 1.0)]
    side.climb.rocks.append(create_rock(320, y - 12))
    side.step([])
    count = len(side.effects.rubble)
    side.step([])
    assert bool(count) == smashed
    assert len(side.effects.rubble) == count


def test_a_climber_struck_on_every_tick_flashes_under_three_times_a_second(view):
    climber, lit = view("climber").Climber(Climb(SPEC, SPEC.cliffs[0], 1)), [False]
    for tick in range(600):
        climber.record_hit(tick / 60)
        lit.append(climber.get_flash_intensity(tick / 60) > 0)
    assert 20 <= sum(now and not before for before, now in pairwise(lit)) <= 30


@pytest.mark.parametrize("cliff", [1, 3])
def test_hud_does_not_overlap_cliff_or_buttons_at_largest_text(view, render_canvas, cliff):
    from orbkeeper.ui.overlay import Overlay

    climb = Climb(SPEC, SPEC.cliffs[cliff], 1, 120)
    climb.score, climb.dodged = -1_234_567, 1000

    def draw(canvas):
        ui = Overlay(canvas)
        ui.text_scale = 1.5
        view("hud").draw_hud(ui, climb)

    drawn = diff_pixels(render_canvas(draw), np.array(UNPAINTED))
    assert drawn[:, :120].any() and drawn[:, 520:].any()
    assert not drawn[:, 120:520].any()
    assert not drawn[300:, :125].any()

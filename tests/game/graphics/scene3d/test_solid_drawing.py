from typing import get_args

import numpy as np
import pytest

from orbkeeper.content.directories import GAME_CONTENT, Assets
from orbkeeper.graphics import palette as p
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import POSES
from orbkeeper.graphics.scene3d.lighting import DAY, DUSK
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.graphics.sprites import Sprites
from orbkeeper.simulation.camera import WALL_CAMERA, Camera, unproject_pixel

CUBE = PROPS["cube"]


@pytest.fixture(scope="module")
def sprites():
    return Sprites(Assets(GAME_CONTENT), lambda file, reason: pytest.fail(f"{file}: {reason}"))


@pytest.fixture(scope="module")
def render_frame(display, sprites):
    """Return the pixels that a function draws."""
    import arcade

    from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, create_world_framebuffer

    window = arcade.Window(64, 64, visible=False, antialiasing=False)
    canvas, target = Canvas(window.ctx, sprites), create_world_framebuffer(window.ctx)

    def render_pixels(draw):
        with canvas.draw_into(target, background=(0, 0, 0, 0)):
            draw(canvas)
        return np.frombuffer(target.read(), np.uint8).reshape(HEIGHT, WIDTH, 3)[::-1]

    yield render_pixels
    window.close()


def test_backdrop_that_covers_part_of_the_world_shows_nothing_of_the_previous_one(render_frame):
    render_frame(lambda canvas: canvas.draw_cached_background(type(canvas).draw_rect, 0, 0, 640, 360, p.RED))
    pixels = render_frame(
        lambda canvas: canvas.draw_cached_background(type(canvas).draw_rect, 0, 0, 10, 10, p.GOLD)
    )
    assert tuple(pixels[5, 5]) == p.GOLD
    assert tuple(pixels[200, 200]) == p.INK


def test_meshes_are_projected_and_depth_sorted_between_quads(render_frame):
    def draw(canvas):
        canvas.origin = (7, -5)
        canvas.draw_rect(0, 5, 300, 300, p.NAVY)
        with canvas.draw_scene3d(WALL_CAMERA, DAY) as scene:
            scene.add_mesh(CUBE, unproject_pixel(100, 100), scale=(-1, 1, 0.001), color=p.RED)
            scene.add_mesh(CUBE, unproject_pixel(100, 100, -3), scale=3, color=p.LEAF)
        canvas.draw_rect(98, 98, 4, 4, p.GOLD)

    pixels = render_frame(draw)
    rows, columns = np.nonzero((pixels == p.RED).all(2))
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (87, 126, 75, 114)
    assert [tuple(pixels[95, x]) for x in (107, 135, 290)] == [p.GOLD, p.LEAF, p.NAVY]


def test_background_redraws_on_change_and_occludes_meshes(render_frame, sprites):
    calls = []

    def draw_wall(canvas, color):
        calls.append(color)
        canvas.draw_rect(0, 0, 640, 360, color)
        with canvas.draw_scene3d(WALL_CAMERA, DAY) as scene:
            scene.add_mesh(CUBE, unproject_pixel(100, 100), scale=(1, 1, 0.001), color=p.RED)

    def render_row(color, origin=0):
        def draw(canvas):
            canvas.origin = (origin, 0)
            canvas.draw_cached_background(draw_wall, color, depth=True)
            with canvas.draw_scene3d(WALL_CAMERA, DAY, keep_depth=True) as scene:
                scene.add_mesh(CUBE, unproject_pixel(100, 100, -3), scale=3, color=p.LEAF)

        return [tuple(render_frame(draw)[100, x]) for x in (100, 130, 290)]

    assert render_row(p.NAVY) == [p.RED, p.LEAF, p.NAVY]
    assert render_row(p.GOLD) == [p.RED, p.LEAF, p.GOLD]
    assert render_row(p.GOLD, origin=30) == [p.LEAF, p.RED, p.GOLD]
    assert calls == [p.NAVY, p.GOLD, p.GOLD]
    sprites.reload(CUBE[0])
    render_row(p.GOLD, origin=30)
    assert len(calls) == 4


@pytest.mark.parametrize(("prepared", "drawn_late"), [(0, 1), (1, 1), (2, 0), (5, 0)])
def test_prerendered_background_is_shown_complete_and_only_when_requested(render_frame, prepared, drawn_late):
    calls = []

    def draw_wall(canvas, color, x):
        calls.append(color)
        canvas.draw_rect(0, 0, 640, 360, color)
        with canvas.draw_scene3d(WALL_CAMERA, DAY) as scene:
            scene.add_mesh(CUBE, unproject_pixel(x, 100), scale=(2, 2, 0.001), color=p.RED)

    def render_image(behind):
        def draw(canvas):
            behind(canvas)
            with canvas.draw_scene3d(WALL_CAMERA, DAY, keep_depth=True) as scene:
                scene.add_mesh(CUBE, unproject_pixel(320, 100, -3), scale=4, color=p.LEAF)

        return render_frame(draw)

    def draw_first_layer(canvas):
        canvas.draw_cached_background(draw_wall, p.NAVY, 300, depth=True)
        canvas.prepare_background(draw_wall, p.GOLD, 325)

    navy, gold = (
        render_image(lambda c: draw_wall(c, p.NAVY, 300)),
        render_image(lambda c: draw_wall(c, p.GOLD, 325)),
    )
    for _ in range(prepared):
        assert (render_image(draw_first_layer) == navy).all()
    calls.clear()
    assert (
        render_image(lambda canvas: canvas.draw_cached_background(draw_wall, p.GOLD, 325, depth=True)) == gold
    ).all()
    assert len(calls) == drawn_late


@pytest.mark.parametrize("shake", [(4, 0), (-3, 2), (0, -4)])
def test_a_shaken_backdrop_is_moved_without_being_drawn_again(render_frame, shake):
    calls = []

    def draw_wall(canvas):
        calls.append(canvas.origin)
        canvas.draw_rect(-9, -9, 660, 380, p.NAVY)
        with canvas.draw_scene3d(WALL_CAMERA, DAY) as scene:
            scene.add_mesh(CUBE, unproject_pixel(100, 100), scale=(1, 1, 0.001), color=p.RED)

    def render_image(origin, kept):
        def draw(canvas):
            canvas.origin = origin
            canvas.draw_cached_background(draw_wall, depth=True) if kept else draw_wall(canvas)
            with canvas.draw_scene3d(WALL_CAMERA, DAY, keep_depth=True) as scene:
                scene.add_mesh(CUBE, unproject_pixel(100, 100, -3), scale=3, color=p.LEAF)

        return render_frame(draw)

    still, shaken = render_image((0, 0), kept=True), render_image(shake, kept=True)
    assert calls == [(0, 0)]
    assert (shaken != still).any()
    assert (shaken == render_image(shake, kept=False)).all()


def test_clipping_applies_only_inside_its_block(render_frame):
    def draw(canvas):
        canvas.draw_rect(0, 0, 640, 360, p.NAVY)
        with canvas.clip_to(10, 20, 50, 90):
            canvas.draw_rect(0, 0, 640, 360, p.GOLD)
        canvas.draw_rect(600, 300, 5, 5, p.RED)

    expected = np.full((360, 640, 3), p.NAVY)
    expected[20:90, 10:50], expected[300:305, 600:605] = p.GOLD, p.RED
    assert (render_frame(draw) == expected).all()


def test_strokes_join_their_corners_without_a_gap(render_frame):
    from orbkeeper.graphics.canvas import build_polyline

    corners = np.array([(10.5, 10.5), (40.5, 22.5), (40.5, 22.5), (70.5, 5.5)])
    lit = render_frame(lambda canvas: canvas.draw_polyline(build_polyline(corners, 1), (1, 1, 1, 1))).any(2)
    assert np.flatnonzero(lit.any(0)).tolist() == list(range(10, 71))
    assert lit[10, 10] and lit[22, 40] and lit[5, 70] and lit.sum() < 90


@pytest.mark.parametrize(("radius", "dash"), [(0, 0), (12, 0), (64, 2)])
def test_ring_renders_identically_as_image_and_points(render_frame, monkeypatch, radius, dash):
    from orbkeeper.modes.outpost.view import depth_sorter

    def draw(canvas):
        depth_sorter.draw_ring(canvas, (101, 99), radius, p.LIME, 0.8, dash)

    image = render_frame(draw).any(2)
    monkeypatch.setattr(depth_sorter, "_MAX_CACHED_RING_RADIUS", -1)
    assert image.any() and (image == render_frame(draw).any(2)).all()


def test_tint_applies_to_text_and_not_shadow(render_frame):
    from orbkeeper.ui.overlay import Overlay

    def render_colors(shadow):
        def draw(canvas):
            canvas.draw_rect(0, 0, 640, 360, (100, 100, 100))
            ui = Overlay(canvas)
            ui.draw_text("H", 50, 50, ui.get_fixed_style(60), (255, 100, 100), shadow=shadow)

        return set(map(tuple, render_frame(draw)[:100, :200].reshape(-1, 3).tolist()))

    assert render_colors(True) >= {(255, 100, 100), (30, 30, 30)}
    assert min(map(min, render_colors(False))) >= 99


def test_light_steps_along_the_ramp_from_the_upper_left(render_frame):
    def draw(canvas):
        with canvas.draw_scene3d(camera, DAY) as scene:
            scene.add_mesh(CUBE, scale=2, color=p.RED, outline=True)

    camera = Camera.from_orbit((0, 0, 0), 9, 45, 30)
    pixels = render_frame(draw)
    spots = [camera.to_screen(middle) for middle in ((0, 1, 0), (0, 0, 1), (1, 0, 0))]
    assert [tuple(pixels[round(y), round(x)]) for x, y in spots] == [p.FLAME, p.RED, p.WINE]
    assert (pixels == p.INK).all(2).sum() > 300


def test_fog_lamps_and_sky_use_palette_at_any_mesh_count(render_frame):
    def draw(canvas):
        with canvas.draw_scene3d(WALL_CAMERA, DUSK) as scene:
            scene.add_sky()
            scene.add_point_light(unproject_pixel(40, 40), 6)
            for n in range(300):
                scene.add_mesh(
                    CUBE,
                    unproject_pixel(n % 20 * 32 + 16, n // 20 * 24 + 12, -n / 4),
                    color=p.SLATE,
                    scale=0.5,
                )

    packed = np.array([65536, 256, 1])
    used = set(np.unique(render_frame(draw) @ packed))
    assert {packed @ p.WOOD, packed @ p.ROSE} <= used <= {packed @ color for color in p.ALL.values()}


def test_nested_transforms_compose(sprites):
    arm = (
        Scene(sprites.models, WALL_CAMERA, DAY)
        .create_child((1, 0, 0), yaw=90, scale=2)
        .create_child((0, 0, 1), pitch=90, roll=90)
    )
    assert arm.to_scene_space((1, 0, 0)) == pytest.approx((5, 0, 0))


def test_every_character_has_the_parts_for_every_pose(sprites):
    scene = Scene(sprites.models, WALL_CAMERA, DAY)
    for pose in POSES:
        assert figures.add_hero(scene, (0, 0, 0), pose, 0.3).head.to_scene_space()[1] > 0
        for wizard in figures.WIZARDS:
            figures.add_wizard(scene, (0, 0, 0), wizard, pose, 0.3)
    for creature in (figures.add_imp, figures.add_bat, figures.add_frog, figures.add_ghost, figures.add_orb):
        creature(scene, (0, 0, 0))


def test_the_hall_shows_each_mood_and_each_life(render_frame):
    from orbkeeper.modes.trials.view.hall import Mood, draw_hall

    states = [(mood, 3) for mood in get_args(Mood)] + [("waiting", 2)]
    images = {
        render_frame(lambda on, s=s: draw_hall(on, 1, 0.5, s[0], 0.3, s[1], 4, "fire")).tobytes()
        for s in states
    }
    assert len(images) == len(states)


@pytest.mark.parametrize(("stages", "chosen"), [(1, 0), (3, 2), (8, 0), (8, 7)])
def test_selected_storey_is_visible_and_does_not_overlap_menu(render_frame, stages, chosen):
    from orbkeeper.modes.trials.view.tower import TowerMap

    tower = TowerMap()
    pixels = render_frame(lambda canvas: tower.draw(canvas, 0, stages, stages, 1, chosen))
    x, y = map(round, tower.get_door_position(chosen))
    assert 300 < x < 600 and 40 < y < 320
    # The hero's jacket.
    assert (pixels[y - 20 : y + 20, x - 20 : x + 20] == p.BLUE).all(2).any()

import pytest

from orbkeeper.simulation.camera import FAR, PIXELS_PER_UNIT, WALL_CAMERA, Camera, unproject_pixel

PIXELS = [(0, 359), (320, 200), (611, 240)]


@pytest.mark.parametrize(
    "camera", [Camera.from_orbit((1, 0, 2), 12, 40, 35), Camera((0, 9, 0), (0, 0, 0), 50)]
)
@pytest.mark.parametrize("pixel", PIXELS)
def test_unprojected_ground_point_projects_to_same_pixel(camera, pixel):
    point = camera.unproject_to_ground(*pixel, height=0.5)
    assert point[1] == 0.5 and camera.to_screen(point) == pytest.approx(pixel)


@pytest.mark.parametrize("pixel", PIXELS)
@pytest.mark.parametrize("z", [0, 3, -5])
def test_default_camera_has_expected_pixel_mapping(pixel, z):
    assert unproject_pixel(*pixel, z) == pytest.approx(WALL_CAMERA.unproject_to_wall(*pixel, z))
    assert WALL_CAMERA.to_screen(unproject_pixel(*pixel, z)) == pytest.approx(pixel)


def test_the_wall_is_sixteen_by_nine():
    assert (unproject_pixel(0, 360), unproject_pixel(640, 0)) == ((-8, 0, 0), (8, 9, 0))
    assert WALL_CAMERA.get_pixels_per_unit((3, 1, 0)) == pytest.approx(PIXELS_PER_UNIT)


@pytest.mark.parametrize("y", [0, 180])
def test_a_pixel_at_or_above_the_horizon_gives_far_ground_ahead(y):
    assert WALL_CAMERA.unproject_to_ground(320, y) == pytest.approx((0, 0, WALL_CAMERA.eye[2] - FAR))

import numpy as np
import pytest

from orbkeeper.content.diagnostics import ContentParseError
from orbkeeper.content.directories import Assets
from orbkeeper.graphics import palette as p
from orbkeeper.graphics.scene3d.models import Model, Models
from orbkeeper.graphics.scene3d.obj import GLOW_OFFSET, PALETTE_INDEXES, parse_obj
from source.models import shapes
from source.models.export import format_obj
from source.models.mesh import Mesh

ELL = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
PROPS = Model("props")


def compute_volume(solid):
    mesh = Mesh(solid.triangles, solid.paints if isinstance(solid, Mesh) else solid.materials)
    return (mesh.triangles[:, 0] * mesh.normals).sum() / 6


@pytest.mark.parametrize(
    ("mesh", "expected"),
    [
        (shapes.build_box(1, 2, 3, p.RED).turned(10, 20, 30).mirrored().moved(1, 2, 3), 6),
        (shapes.extrude_outline(ELL, 2, p.RED), 6),
        (shapes.extrude_outline(ELL[::-1], 2, p.RED), 6),
        (shapes.build_cone(1, 3, p.RED, 4), 2),
        (shapes.build_rod((0, 0, 0), (3, -4, 0), 1, p.RED, 4), 10),
        (shapes.build_torus(2, 1, p.RED, 4, 4), 16),
    ],
)
def test_shapes_are_closed_outward_facing_and_round_trip(mesh, expected):
    assert compute_volume(mesh) == pytest.approx(expected)
    read = parse_obj(format_obj({"other": shapes.build_ball(1, p.SKY), "it": mesh.glowing()}))["it"]
    assert compute_volume(read) == pytest.approx(expected, 0.01)
    assert set(read.materials) == {PALETTE_INDEXES[p.RED] + GLOW_OFFSET}


@pytest.mark.parametrize("start", range(6))
def test_concave_face_in_blender_syntax_is_triangulated_exactly(start):
    corners = [f"{n - 6}/1/1" if n % 2 else f"{n + 1}//1" for n in np.roll(range(6), start)]
    vertices = "".join(f"v {x} 0 {y} 1 1 1\r\n" for x, y in ELL)
    head = f"# Blender\no ell.001\n{vertices}vt 0 0\nvn 0 1 0\ns off\ng side\nusemtl gold.002\n"
    part = parse_obj(head + "f " + " ".join(corners))["ell"]
    assert np.abs(Mesh(part.triangles, part.materials).normals).sum() / 2 == 3
    assert set(part.materials) == {PALETTE_INDEXES[p.GOLD]}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("v 1 2", "three numbers"),
        ("v 1 nan 2", "must lie within"),
        ("f 1 2", "from 3"),
        ("f 1 2 x", "whole numbers"),
        ("f 1 2 4", "no vertex '4'"),
        ("f 0 1 2", "no vertex '0'"),
        ("usemtl Material", "not a palette colour"),
    ],
)
def test_parse_error_has_line_and_cause(line, cause):
    with pytest.raises(ContentParseError, match=cause) as caught:
        parse_obj(TRIANGLE + line)
    assert caught.value.location.line == 5


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_backslash_continues_a_line_and_later_lines_keep_their_numbers(newline):
    lines = ["# C:\\models\\", "o it", "v 0 0 \\", "0", "v 1 0 0", "v 0 1 0", "f 1\\", "  2 \\ ", "3"]
    assert parse_obj(newline.join(lines))["it"].triangles.tolist() == [[[0, 0, 0], [1, 0, 0], [0, 1, 0]]]
    with pytest.raises(ContentParseError, match="no vertex") as caught:
        parse_obj(newline.join([*lines, "f 1 2 \\", "9 \\"]))
    assert caught.value.location.line == 10


@pytest.mark.parametrize("material", ["None", "(null)", ""])
def test_unassigned_material_gives_the_default_color(material):
    part = parse_obj(f"o it\nusemtl RED\nusemtl {material}\n{TRIANGLE}")["it"]
    assert part.materials.tolist() == [PALETTE_INDEXES[p.SILVER]]


def test_replacement_takes_precedence_and_its_errors_are_reported_once(tmp_path):
    path, problems = tmp_path / "assets" / PROPS.asset_name, []
    path.parent.mkdir(parents=True)
    path.write_text("o star\n" + TRIANGLE)
    models = Models(Assets(tmp_path), problems.append)
    assert len(models.get_part(PROPS["star"]).materials) == 1 and not problems
    assert (
        len(models.get_part(PROPS["cube"]).materials) == len(models.get_part(PROPS["cube"]).materials) == 12
    )
    assert [(diagnostic.path, "'cube'" in diagnostic.message) for diagnostic in problems] == [(path, True)]

    path.write_text("o star\nf 1 2 3")
    models.reload(PROPS.asset_name)
    assert len(models.get_part(PROPS["star"]).materials) == 1 and problems[-1].location.line == 2

    path.unlink()
    models.reload(PROPS.asset_name)
    assert len(models.get_part(PROPS["star"]).materials) > 1
    assert models.get_part(Model("nowhere")["thing"]) is None and problems[-1].path.name == "nowhere.obj"

import io
import json
import subprocess
import sys

import pytest
from PIL import Image

from orbkeeper.content.directories import GAME_ASSETS
from tests.support.audio_signals import encode_audio, generate_tone
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds

TRIANGLE = b"o star\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
OGG = encode_audio(generate_tone(440, 0.5), "OGG")


def encode_png(width, height):
    encoded = io.BytesIO()
    Image.new("RGBA", (width, height)).save(encoded, "PNG")
    return encoded.getvalue()


@pytest.fixture
def content(tmp_path):
    return write_rounds(tmp_path / "content", a=build_round_yaml(build_spell_row(2, "N"), name="One"))


def write_asset(content, relative_path, data):
    path = content / "assets" / relative_path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def check_strictly(editor, content):
    result = editor("check", content, "--strict", "--json")
    problems = json.loads(result.stdout)["problems"]
    assert result.exit_code == (1 if problems else 0)
    return problems


@pytest.mark.parametrize(
    ("relative_path", "data", "expected_severity", "expected_message"),
    [
        ("sprites/defenders/orb.PNG", b"junk", "error", "not a complete, valid PNG"),
        (
            "sprites/defenders/orb.png",
            encode_png(4, 4),
            "error",
            "4×4 is smaller than this sheet's grid of 8×3",
        ),
        ("models/props.obj", b"junk", "error", "no faces"),
        ("models/props.obj", TRIANGLE, "warning", "lacks objects"),
        ("sounds/effects/hit.wav", b"junk", "error", "not a valid WAV"),
        ("sounds/effects/hit.ogg", OGG[:-9], "error", "truncated"),
        ("sounds/music/defenders-1.ogg", OGG, "error", "24 bars"),
        (
            "sprites/defenders/orbb.png",
            encode_png(8, 3),
            "warning",
            "mean 'assets/sprites/defenders/orb.png'?",
        ),
        ("sprites/defender/orb.png", encode_png(8, 3), "warning", "mean 'assets/sprites/defenders/orb.png'?"),
        ("sounds/effects/Hit.ogg", OGG, "warning", "mean 'assets/sounds/effects/hit.ogg'?"),
        ("menu.ogg", OGG, "warning", "mean 'assets/sounds/music/menu.ogg'?"),
        ("sounds/music/menu.m4a", b"", "warning", "does not read '.m4a' files"),
        ("sprites/zzzzqq.png", encode_png(1, 1), "warning", "Nothing uses this file."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_asset_problem_names_the_file_and_cause(
    editor, content, relative_path, data, expected_severity, expected_message
):
    path = write_asset(content, relative_path, data)
    [problem] = check_strictly(editor, content)
    assert (problem["file"], problem["severity"]) == (str(path), expected_severity)
    assert expected_message in problem["message"]


def test_model_error_has_its_line_number(editor, content):
    write_asset(content, "models/props.obj", TRIANGLE + b"f 1 2 9\n")
    assert [problem["line"] for problem in check_strictly(editor, content)] == [6]


def test_overridden_file_names_the_one_in_use(editor, content):
    write_asset(content, "sounds/effects/hit.wav", encode_audio(generate_tone(440, 0.1), "WAV"))
    path = write_asset(content, "sounds/effects/hit.ogg", OGG)
    [problem] = check_strictly(editor, content)
    assert problem["file"] == str(path)
    assert "hit.wav takes precedence" in problem["message"]


def test_valid_replacements_referenced_sprites_and_source_files_pass(editor, content):
    round_path = content / "rounds" / "a.yaml"
    round_path.write_text("sky: dusk\n" + round_path.read_text())
    for relative_path, data in {
        "sprites/dusk.PNG": encode_png(640, 360),
        "sprites/defenders/orb.png": encode_png(8, 3),
        "sprites/defenders/orb.aseprite": b"source",
        "sprites/defenders/._orb.png": b"resource fork",
        "sounds/music/menu.OGG": OGG,
        "models/props.OBJ": (GAME_ASSETS / "models" / "props.obj").read_bytes(),
        "models/props.mtl": b"",
        "README.txt": b"",
    }.items():
        write_asset(content, relative_path, data)
    assert check_strictly(editor, content) == []


def test_sprite_is_not_called_unused_while_a_content_file_has_errors(editor, content):
    write_asset(content, "sprites/dusk.png", encode_png(640, 360))
    (content / "rounds" / "b.yaml").write_text("sky: dusk\nlives: [")
    assert {problem["file"] for problem in check_strictly(editor, content)} == {
        str(content / "rounds/b.yaml")
    }


def test_assets_are_checked_in_a_process_with_no_display(content):
    for relative_path in ("sprites/hero.png", "models/props.obj", "sounds/effects/hit.flac"):
        write_asset(content, relative_path, b"junk")
    result = subprocess.run(
        [sys.executable, "-m", "orbkeeper_editor", "check", content], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (1, "")
    assert "Errors: 3." in result.stdout

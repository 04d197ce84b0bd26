import pytest

from orbkeeper.content.directories import GAME_ASSETS, Assets


def create_asset(content, relative_path):
    path = content / "assets" / relative_path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


@pytest.mark.parametrize(
    ("relative_path", "expected_name"),
    [
        ("sounds/effects/hit.ogg", "sounds/effects/hit"),
        ("sounds/effects/hit.WAV", "sounds/effects/hit"),
        ("sounds/effects/hit.Flac", "sounds/effects/hit"),
        ("sounds/music/menu.MP3", "sounds/music/menu"),
        ("sprites/defenders/orb.PNG", "sprites/defenders/orb.png"),
        ("models/props.Obj", "models/props.obj"),
    ],
)
def test_replacement_is_found_in_any_format_and_suffix_case(tmp_path, relative_path, expected_name):
    path = create_asset(tmp_path, relative_path)
    assets = Assets(tmp_path)
    assert assets.get_name(path) == expected_name
    replacement_path, shipped_path = assets.find_files(expected_name)
    assert replacement_path == path
    assert shipped_path.is_relative_to(GAME_ASSETS)


def test_wav_takes_precedence_over_other_formats(tmp_path):
    filenames = ["hit.WAV", "hit.flac", "hit.ogg", "hit.mp3"]
    paths = [create_asset(tmp_path, f"sounds/effects/{filename}") for filename in filenames]
    create_asset(tmp_path, "sounds/effects/hit.old.wav")
    assert Assets(tmp_path).find_files("sounds/effects/hit")[:-1] == paths


def test_has_sprite_ignores_suffix_case(tmp_path):
    create_asset(tmp_path, "sprites/dusk.PNG")
    assert Assets(tmp_path).has_sprite("dusk")

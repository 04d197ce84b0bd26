import numpy as np
import pytest

from scripts import build_assets


@pytest.mark.parametrize(("sample_count", "expected_filename"), [(4_000, "a.flac"), (30_000, "a.ogg")])
def test_sound_is_rewritten_only_when_its_audio_changes(
    tmp_path, monkeypatch, capsys, sample_count, expected_filename
):
    monkeypatch.setattr(build_assets, "ASSETS", tmp_path)
    path = tmp_path / "sounds" / expected_filename
    signal = 0.3 * np.sin(np.arange(sample_count) / 9)
    build_assets.write_sound("a", signal)
    first_bytes = path.read_bytes()
    capsys.readouterr()
    build_assets.write_sound("a", signal)
    assert path.read_bytes() == first_bytes
    assert capsys.readouterr().out == ""
    build_assets.write_sound("a", signal / 2)
    assert path.read_bytes() != first_bytes


def test_sound_that_changes_format_leaves_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(build_assets, "ASSETS", tmp_path)
    build_assets.write_sound("a", np.zeros(4_000))
    build_assets.write_sound("a", np.zeros(30_000))
    assert [path.name for path in (tmp_path / "sounds").iterdir()] == ["a.ogg"]

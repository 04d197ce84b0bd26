"""What Windows and macOS do differently, as their libraries' sources describe it. Neither is run here."""

import os
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import click
import pytest

import orbkeeper_editor.__main__
from orbkeeper.system import retry
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.level_files import LevelFiles
from orbkeeper_editor.documents.schema import get_level_file_type
from orbkeeper_editor.documents.sprite_import import plan_sprite_import
from tests.support.defenders_builders import build_round_yaml, build_spell_row


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(retry, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(retry, "time", Mock())


def test_windows_retries_locked_file_until_timeout(windows):
    assert (
        retry.retry_on_permission_error(Mock(side_effect=[PermissionError, PermissionError, "moved"]))
        == "moved"
    )
    with pytest.raises(PermissionError):
        retry.retry_on_permission_error(Mock(side_effect=PermissionError))


def test_permission_error_is_not_retried_outside_windows():
    with pytest.raises(PermissionError):
        retry.retry_on_permission_error(Mock(side_effect=[PermissionError, "moved"]))


def test_file_names_avoid_reserved_device_names(tmp_path):
    (path := tmp_path / "rounds" / "dash.yaml").parent.mkdir()
    path.write_text(build_round_yaml(build_spell_row(2, 0)))
    assert LevelFiles(get_level_file_type(), tmp_path, {}).rename(path, "Con")[1].name == "con-round.yaml"
    assert LevelFiles(get_level_file_type(), tmp_path, {}).rename(path, "Conga")[1].name == "conga.yaml"
    with pytest.raises(EditRejectedError, match="Windows cannot"):
        plan_sprite_import(tmp_path, "AUX/hero", tmp_path / "hero.png")


def test_set_value_is_not_expanded_as_glob(tmp_path, monkeypatch):
    (path := tmp_path / "dash.yaml").write_text(build_round_yaml(build_spell_row(2, 0)))
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["orbkeeper-editor", "set", "dash.yaml", "name", "d*"])
    with pytest.raises(SystemExit, match="0"):
        orbkeeper_editor.__main__.main()
    assert "d*" in path.read_text()

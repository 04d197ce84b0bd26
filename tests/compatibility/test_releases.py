"""Every version must open the files of each release. A stored set is never modified."""

import gzip
import hashlib
import json
import shutil
from pathlib import Path

import pytest

from orbkeeper.adapter.keyboard_layout import US_LAYOUT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.persistence.settings import SettingsFile
from orbkeeper.registry import get_content_types, get_mode_progress
from orbkeeper.session.game_session import GameSession
from orbkeeper.simulation.replay import Replay, load_replay
from orbkeeper.ui.bindings import Bindings
from orbkeeper_editor.app.preferences import Preferences
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.documents.workspace import Workspace
from tests.support.public_interface import (
    RELEASES_DIRECTORY,
    get_format_versions,
    list_public_names,
    run_command,
)

SETS = sorted(content_root for content_root in RELEASES_DIRECTORY.iterdir() if content_root.name[0].isdigit())


def read_stored_values(file):
    return json.loads(file.read_bytes())


def find_missing_values(old, new, at=""):
    """Return the paths in `old` whose values are missing from `new`, which may have more keys and a later
    format.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        keys = old.keys() - {"format"}
        return [
            missing_path
            for key in keys
            for missing_path in find_missing_values(old[key], new.get(key, ...), f"{at}.{key}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [
            missing_path
            for index, item in enumerate(old)
            for missing_path in find_missing_values(item, new[index], f"{at}.{index}")
        ]
    return [] if old == new else [at]


def find_unknown_keys(model):
    """Return the extra keys that no model field reads, such as a field's former name."""
    if isinstance(model, dict | list):
        return [
            key
            for value in (model.values() if isinstance(model, dict) else model)
            for key in find_unknown_keys(value)
        ]
    return [*model.model_extra, *find_unknown_keys(vars(model))] if hasattr(model, "model_extra") else []


@pytest.fixture(params=SETS, ids=lambda content_root: content_root.name)
def release_directory(request, tmp_path):
    return Path(shutil.copytree(request.param, tmp_path / "kept"))


@pytest.fixture
def release_manifest(release_directory):
    return read_stored_values(release_directory / "release.json")


def test_current_formats_have_a_fixture_set():
    assert get_format_versions() in [
        read_stored_values(directory / "release.json")["formats"] for directory in SETS
    ], "Run scripts/create_release_fixtures.py."


def test_fixture_checksums_are_unchanged(release_directory, release_manifest):
    actual = {
        name: hashlib.sha256((release_directory / name).read_bytes()).hexdigest()
        for name in release_manifest["sha256"]
    }
    assert actual == release_manifest["sha256"]


def test_old_save_loads_without_data_loss_and_is_playable(release_directory):
    library, warnings = SaveLibrary(release_directory / "saves", release_directory / "content"), []
    old = read_stored_values(library.get_last_profile().save_path)
    game = GameSession(
        get_mode_progress(), library, library.get_last_profile(), warnings, clock=lambda: old["mine"]["seen"]
    )
    game.save_changes()
    assert (
        warnings,
        find_unknown_keys(game.save),
        find_missing_values(old, read_stored_values(game.profile.save_path)),
    ) == ([], [], [])
    game.apply_content(ContentLoader(get_content_types(), release_directory / "content").load())
    game.close()
    assert (
        game.journey.is_finished
        and find_missing_values(old, read_stored_values(game.profile.save_path)) == []
    )


def test_old_backup_loads_as_fallback(release_directory):
    profile = SaveLibrary(release_directory / "saves", release_directory / "content").get_last_profile()
    profile.save_path.unlink()
    assert (
        find_missing_values(
            read_stored_values(profile.directory / "backup-1.json"),
            json.loads(profile.read().save.to_bytes()),
        )
        == []
    )


def test_old_settings_load_without_data_loss(release_directory):
    path, warnings = release_directory / "saves" / "settings.json", []
    old, settings = read_stored_values(path), SettingsFile(path, warnings)
    bindings = Bindings(settings.values.keys)
    assert {bindings.find_action(US_LAYOUT.resolve_name(key)): key for key in old["keys"].values()} == old[
        "keys"
    ]
    settings.values.music += 1
    settings.write()
    assert (
        warnings,
        find_unknown_keys(settings.values),
        find_missing_values(old, read_stored_values(path)),
    ) == ([], [], [".music"])


def test_old_replays_reproduce_recorded_results(release_directory, release_manifest):
    files = sorted(release_directory.rglob("*.replay"))
    assert {f"{read_stored_values(path)['mode']} rules" for path in files} == {
        item for item in release_manifest["formats"] if "rules" in item
    }
    for path in files:
        old, played = read_stored_values(path), run_command("orbkeeper", "replay", path, "--json")
        output, recorded = json.loads(played.stdout), {key: old["result"][key] for key in ("outcome", "hits")}
        assert (
            output["recorded"] == recorded
            and find_missing_values(old, json.loads(load_replay(path).to_bytes())) == []
        )
        here = Replay.model_fields["platform"].get_default(call_default_factory=True)
        is_exact = (old["platform"], old["rules_version"]) == (
            here,
            get_format_versions()[f"{old['mode']} rules"],
        )
        if output["diverged"] and not is_exact:
            assert "goes differently here" in played.stderr
        else:
            assert not output["diverged"] and find_missing_values(recorded, output) == []


def test_old_content_parses_to_recorded_values(release_directory):
    old, content = (
        json.loads(gzip.decompress((release_directory / "values.json.gz").read_bytes())),
        release_directory / "content",
    )
    snapshot = ContentLoader(get_content_types(), content).load()
    assert snapshot.errors == [] and len(snapshot.get_all(RoundFile)) + len(snapshot.root_files) == len(old)
    new = {name: json.loads(run_command("orbkeeper-editor", "show", content / name).stdout) for name in old}
    assert find_missing_values(old, new) == []


@pytest.mark.parametrize("sheet", ["balance.xlsx", "inputs.csv"])
def test_old_sheet_imports_expected_changes(release_directory, release_manifest, sheet):
    options = "--content", release_directory / "content", "--no-effects", "--json", "--apply"
    output = json.loads(run_command("orbkeeper-editor", "import", release_directory / sheet, *options).stdout)
    changes = [{key: change[key] for key in ("file", "path", "new")} for change in output["changes"]]
    assert sorted(changes, key=str) == sorted(release_manifest["changes"], key=str)
    assert output["applied"] and output["kept"] == output["conflicts"] == output["notes"] == []


def test_old_editor_preferences_load_without_data_loss(release_directory):
    old = read_stored_values(path := release_directory / "editor" / "preferences.json")
    preferences = Preferences(path.parent)
    path.unlink()
    preferences.save()
    assert find_missing_values(old, read_stored_values(path)) == []


def test_old_journal_restores_unsaved_edits(release_directory, release_manifest):
    content, state = release_directory / "content", release_directory / "editor"
    # A journal's path depends on its content directory's path, so the fixture replaces a journal created
    # here.
    workspace = Workspace(content, state)
    workspace.open(workspace.rounds[1]).apply("Rename", [Set(("name",), "Another")])
    workspace.shutdown(discard=False)
    (state / "journal.json").replace(next(state.glob("recovery/*/*.json")))
    workspace = Workspace(content, state)
    unsaved = {
        document.path.relative_to(content).as_posix(): document.text
        for document in workspace.unsaved_documents
    }
    workspace.shutdown(discard=True)
    assert unsaved == release_manifest["unsaved"]


def test_no_public_name_is_removed():
    """Each release includes the public names of all earlier ones, so checking the latest is sufficient."""
    latest = max(SETS, key=lambda directory: [int(part) for part in directory.name.split(".")])
    public_names = {
        name for directory in SETS for name in read_stored_values(directory / "release.json")["surface"]
    }
    assert sorted(public_names - set(list_public_names(latest))) == []

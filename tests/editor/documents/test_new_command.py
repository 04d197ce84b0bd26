import pytest
from click.testing import CliRunner

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.cli import main
from orbkeeper_editor.documents.workspace import Workspace
from tests.editor.documents.support import read_files


def run_new(source, target):
    result = CliRunner().invoke(main, ["new", str(target), "--content", str(source)])
    assert result.exit_code == 0
    snapshot = ContentLoader(get_content_types(), target).load()
    assert not snapshot.errors
    return [round_file.round.id for round_file in snapshot.get_all(RoundFile)]


def test_second_run_copies_only_rounds_whose_ids_are_missing(content_root, tmp_path):
    target = tmp_path / "copy"
    run_new(content_root, target)
    workspace = Workspace(target, tmp_path / "state")
    workspace.delete_round(workspace.rounds[1])
    workspace.move_round(workspace.rename_round(workspace.rounds[1], "Tres"), 0)
    workspace.shutdown(discard=True)
    assert run_new(content_root, target) == ["three", "one", "two"]


@pytest.mark.parametrize(
    ("source_name", "target_name"),
    [("mine.yaml", "Mine.yml"), ("assets/sounds/effects/hit.wav", "assets/sounds/effects/hit.ogg")],
)
def test_second_run_adds_no_file_that_competes_with_a_renamed_one(
    content_root, tmp_path, source_name, target_name
):
    target = tmp_path / "copy"
    (content_root / source_name).parent.mkdir(parents=True, exist_ok=True)
    (content_root / source_name).write_text("format: 1\ngenerators: []\n")
    run_new(content_root, target)
    (target / source_name).rename(target / target_name)
    before = read_files(target)
    run_new(content_root, target)
    assert read_files(target) == before


def test_symlinked_directories_are_copied_and_cycles_are_skipped(content_root, tmp_path):
    expected = read_files(content_root)
    linked_directory = (content_root / "rounds").rename(tmp_path / "shared rounds")
    (content_root / "rounds").symlink_to(linked_directory)
    (linked_directory / "cycle").symlink_to(content_root)
    assert run_new(content_root, tmp_path / "copy") == ["one", "two", "three"]
    assert read_files(tmp_path / "copy") == expected

"""Startup loads unchanged files from the validation cache, and never uses a stale entry."""

import pytest

from orbkeeper.content import cache as content_cache
from orbkeeper.content import hot_reload
from orbkeeper.content.loader import ContentLoader, validate_bytes
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.registry import get_content_types


@pytest.fixture
def load_with_cache(content, monkeypatch):
    """Return the first snapshot and the names of the files that were parsed for it."""
    loader = ContentLoader(get_content_types(), content)
    loader.load()
    content_cache.save_cache(content, loader.results)

    def load_with_cache():
        read = []
        monkeypatch.setattr(
            hot_reload,
            "validate_bytes",
            lambda types, file, data: read.append(file.name) or validate_bytes(types, file, data),
        )
        return hot_reload.ContentReloader(get_content_types(), content).initial_snapshot, read

    return load_with_cache


def test_only_changed_file_is_parsed_and_snapshot_matches_full_load(load_with_cache, content):
    assert load_with_cache()[1] == []
    mine = content / "mine.yaml"
    mine.write_text(mine.read_text().replace("name: Villager", "name: Pillager"))
    (content / "climb.yaml").unlink()
    snapshot, read = load_with_cache()
    fresh = ContentLoader(get_content_types(), content).load()
    assert read == ["mine.yaml"] and snapshot.require(MineFile).generators[0].name == "Pillager"
    assert (snapshot.get_levels("round"), snapshot.diagnostics, snapshot.root_files) == (
        fresh.get_levels("round"),
        fresh.diagnostics,
        fresh.root_files,
    )
    assert repr([round_entry.schedule.attacks for round_entry in snapshot.get_all(RoundFile)]) == repr(
        [round_entry.schedule.attacks for round_entry in fresh.get_all(RoundFile)]
    )


@pytest.mark.parametrize("fault", ["cut short", "a changed byte", "other code"])
def test_invalid_cache_causes_reparse(load_with_cache, user_directories, monkeypatch, fault):
    (cache_path,) = user_directories.glob("cache/Orbkeeper/checked/*")
    if fault == "other code":
        monkeypatch.setattr(content_cache, "compute_code_fingerprint", lambda *package_names: b"later")
    else:
        data = cache_path.read_bytes()
        cache_path.write_bytes(data[:-9] if fault == "cut short" else data.replace(b"Villager", b"Pillager"))
    snapshot, read = load_with_cache()
    assert len(read) == len(snapshot.digests) and snapshot.require(MineFile).generators[0].name == "Villager"

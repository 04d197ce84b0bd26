"""Every method of saving a file triggers a hot reload."""

import shutil
import threading
import time
from contextlib import closing

import pytest
import watchfiles

from orbkeeper.content.hot_reload import WORKER_BYTES, AssetChanged, ContentReloader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds


def build_named_round(name):
    return build_round_yaml(build_spell_row(3, 0), name=name)


@pytest.fixture
def reloader(tmp_path):
    reloader = ContentReloader(
        get_content_types(), write_rounds(tmp_path / "content", a=build_named_round("One"))
    )
    reloader.start()
    yield reloader
    reloader.close()


def wait_for(reloader, expected):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        for change in reloader.drain_changes():
            if expected(change):
                return change
        time.sleep(0.01)
    raise AssertionError("The change never came.")


def wait_for_rounds(reloader, *names):
    return wait_for(
        reloader,
        lambda change: (
            tuple(round_entry.round.name for round_entry in change.snapshot.get_all(RoundFile)) == names
        ),
    )


def test_a_round_is_added_and_removed(reloader):
    added = reloader.directory / "rounds" / "b.yml"
    added.write_text(build_named_round("Two"))
    assert wait_for_rounds(reloader, "One", "Two").paths == (added,)
    added.unlink()
    assert wait_for_rounds(reloader, "One").paths == (added,)


def test_replaced_directory_is_reloaded_and_watched(reloader):
    shutil.rmtree(reloader.directory)
    assert "does not exist" in wait_for_rounds(reloader).snapshot.errors[0].message
    for name in ("Two", "Three"):
        write_rounds(reloader.directory, a=build_named_round(name))
        assert wait_for_rounds(reloader, name).snapshot.diagnostics == ()


def test_burst_of_saves_loads_last_version(reloader):
    for number in range(100, 150):
        write_rounds(reloader.directory, a=build_named_round(number))
    assert wait_for_rounds(reloader, "149").snapshot.diagnostics == ()


def test_large_file_is_reloaded_in_worker_process(reloader):
    write_rounds(reloader.directory, a=build_named_round("Large") + "#" * WORKER_BYTES + "\n")
    assert wait_for_rounds(reloader, "Large").snapshot.get_all(RoundFile)[0].schedule.attacks[0].lands == 180


def test_asset_in_directory_created_after_start_is_reloaded(reloader):
    path = reloader.directory / "assets" / "sounds" / "effects" / "hit.wav"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"RIFF")
    assert wait_for(
        reloader, lambda change: isinstance(change, AssetChanged) and change.path == path
    ).name == ("sounds/effects/hit")


def test_external_round_is_reloaded_by_polling_if_native_watches_fail(tmp_path, monkeypatch):
    watch = watchfiles.watch
    is_polling = threading.Event()

    def watch_without_native_events(*directories, **options):
        if not options["force_polling"]:
            raise OSError("No watches are left.")
        is_polling.set()
        return watch(*directories, **options)

    monkeypatch.setattr(watchfiles, "watch", watch_without_native_events)
    external_round = tmp_path / "trial.txt"
    external_round.write_text(build_named_round("Before"))
    with closing(
        ContentReloader(
            get_content_types(),
            write_rounds(tmp_path / "content", a=build_named_round("One")),
            external_round,
        )
    ) as reloader:
        reloader.start()
        assert is_polling.wait(30)
        external_round.write_text(build_named_round("After"))
        assert (
            wait_for(reloader, lambda change: change.snapshot.external_file).snapshot.external_file.round.name
            == "After"
        )

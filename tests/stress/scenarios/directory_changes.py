"""Delete the content directory, switch its git branch and save in bursts, with the windows open."""

import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper.system.files import write_atomically
from orbkeeper_editor.documents.edits import Set
from tests.stress.harness.game_setup import (
    SCREEN_ROUTES,
    NonRenderingGameDriver,
    activate_save,
    assert_progress_unchanged,
    copy_shipped_content,
    create_complete_save,
    get_messages,
    get_stable_progress,
    open_editor,
)
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult

BURST_SAVE_COUNT = 1000


def _run_git(content: Path, *arguments: str) -> None:
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    subprocess.run(["git", "-C", content, *who, *arguments], check=True, capture_output=True)


def _make_branches(content: Path) -> None:
    """On `other`, every name in every file differs, and the last round is gone."""
    _run_git(content, "init", "-b", "main")
    _run_git(content, "add", ".")
    _run_git(content, "commit", "-m", "Main")
    _run_git(content, "switch", "-c", "other")
    for file in content.rglob("*.yaml"):
        file.write_text(re.sub(r"\bname: (\w)", r"name: Z\1", file.read_text("utf-8")), "utf-8")
    max((content / "rounds").iterdir()).unlink()
    _run_git(content, "commit", "-am", "Other")
    _run_git(content, "switch", "main")


def _save_in_burst(file: Path, frame: Callable[[], None], turn: int) -> str:
    """In place and by rename, in turns. All are of one size, and many have the same time. Gives the last."""
    text = file.read_text("utf-8")
    for number in range(BURST_SAVE_COUNT):
        name = f"Take {turn}-{number:04}"
        data = re.sub(r"(?m)^name: .*", f"name: {name}", text).encode()
        file.write_bytes(data) if (number + turn) % 2 else write_atomically(file, data, durable=False)
        if number % 50 == 0:
            frame()
    return name


def _check_game(content: Path, deleted: CaseRunner, switched: CaseRunner, burst: CaseRunner) -> None:
    with NonRenderingGameDriver(content, content.parent / "saves") as driver:
        game, loader, spare = (
            driver.game,
            ContentLoader(get_content_types(), content),
            content.with_name("spare"),
        )
        shutil.copytree(content, spare)

        def catch_up() -> None:
            digests = loader.load().digests
            driver.wait_until(
                lambda: game.content.snapshot.digests == digests and not game.content.diagnostics
            )
            driver.advance_time(0.2)

        for turn, (place, go) in enumerate(SCREEN_ROUTES.items()):
            activate_save(driver, create_complete_save(game.content.snapshot))
            go(driver)
            before = get_stable_progress(game.session.save)
            with deleted.run_case(f"The game, at {place}"):
                shutil.rmtree(content)
                try:
                    driver.wait_until(lambda: "does not exist" in get_messages(driver))
                    driver.advance_time(0.2)
                finally:
                    shutil.copytree(spare, content)
                catch_up()
                assert_progress_unchanged(before, game.session.save)
            with switched.run_case(f"The game, at {place}"):
                for branch in ("other", "main"):
                    _run_git(content, "switch", "--force", branch)
                    catch_up()
                assert_progress_unchanged(before, game.session.save)
            if place in ("defenders", "rounds"):
                with burst.run_case(f"The game, at {place}"):
                    last = _save_in_burst(
                        game.content.snapshot.get_all(RoundFile)[0].path, driver.run_frames, turn
                    )
                    catch_up()
                    assert game.content.snapshot.get_all(RoundFile)[0].round.name == last, (
                        "An older save is shown"
                    )
                _run_git(content, "checkout", ".")
                catch_up()


def _check_editor(content: Path, deleted: CaseRunner, switched: CaseRunner, burst: CaseRunner) -> None:
    with open_editor(content) as driver:
        editor, workspace, spare = driver.editor, driver.editor.workspace, content.with_name("spare")
        files = [workspace.rounds[-1], *workspace.root_files.values(), workspace.rounds[0]]
        for file in files:
            editor.open(file)
        (edited := editor.tab.document).apply("Type", [Set(("lives",), 9)])
        documents: list[Any] = list(workspace.documents.values())

        def is_current(document: Any) -> bool:
            file = document.path
            return (
                not document.is_missing and document.saved_data == file.read_bytes()
                if file.exists()
                else True
            )

        def catch_up() -> None:
            driver.wait_until(lambda: all(map(is_current, documents)), 30)
            assert workspace.unsaved_documents == [edited] and edited.values["lives"] == "9", (
                "The edit was lost"
            )
            assert not editor.dialogs, f"It asks: {editor.dialogs[0].title}"

        for file in files:
            editor.open(file)
            with deleted.run_case(f"The editor, on {file.name}"):
                shutil.rmtree(content)
                try:
                    driver.wait_until(lambda: all(document.is_missing for document in documents), 30)
                    assert "deleted outside" in editor.message[0], editor.message
                finally:
                    shutil.copytree(spare, content)
                catch_up()
            with switched.run_case(f"The editor, on {file.name}"):
                for branch in ("other", "main"):
                    _run_git(content, "switch", "--force", branch)
                    catch_up()
                    assert edited.values["name"].startswith("Z") == (branch == "other"), "Not merged"
        for turn in range(2):
            with burst.run_case("The editor, with an unsaved edit"):
                last = _save_in_burst(edited.path, lambda: driver.run_frames(1), turn)
                catch_up()
                assert edited.values["name"] == last, "An older save is shown"
        editor.close(discard=True)


def run_full(seed: int) -> Iterator[StressResult]:
    names = (
        "The content deleted and restored",
        "A branch switched and back",
        f"{BURST_SAVE_COUNT:,} saves in a burst",
    )
    runners = [CaseRunner(StressResult(name), 90) for name in names]
    with copy_shipped_content() as content:
        _make_branches(content)
        _check_game(content, *runners)
        _check_editor(content, *runners)
    yield from (runner.result for runner in runners)

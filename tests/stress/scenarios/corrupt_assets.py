"""Delete or corrupt every image, sound and model, in the bundled assets or the content's own."""

import io
import shutil
import sys
import wave
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from orbkeeper.content.directories import ASSET_SUFFIXES, GAME_ASSETS, SUFFIXES_BY_DIRECTORY
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from tests.stress.harness.game_setup import (
    NonRenderingGameDriver,
    activate_save,
    copy_shipped_content,
    create_complete_save,
    open_editor,
    open_mode,
    visit_all_screens,
    visit_all_tabs,
)
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult

TRIANGLE = b"o other\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"


def _resize_image(file: Path, size: Callable[[int], int]) -> bytes:
    data = io.BytesIO()
    if file.suffix == ".png":
        with Image.open(file) as image:
            Image.new("RGBA", (size(image.width), size(image.height)), "red").save(data, "PNG")
    elif file.suffix != ".obj":
        with wave.open(data, "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(2 * size(8000)))
    return data.getvalue() or TRIANGLE


DAMAGE: dict[str, Callable[[Path], bytes | None]] = {
    "missing": lambda file: None,
    "empty": lambda file: b"",
    "cut short": lambda file: file.read_bytes()[: min(file.stat().st_size // 2, 3001)],
    "another format": lambda file: b"\xff\xd8\xff\xe0 not what its name says",
    "tiny": lambda file: _resize_image(file, lambda side: 1),
    "an odd size": lambda file: _resize_image(file, lambda side: side // 2 + 3),
    "twice the size": lambda file: _resize_image(file, lambda side: 2 * side + 1),
}
# No kind of file can be used after these, so each must be complained of.
UNUSABLE = ("missing", "empty", "another format")


def _corrupt_assets(directory: Path, damage: str) -> None:
    shutil.rmtree(directory, ignore_errors=True)
    for file in GAME_ASSETS.rglob("*"):
        if file.suffix in ASSET_SUFFIXES and (data := DAMAGE[damage](file)) is not None:
            (copy := directory / file.relative_to(GAME_ASSETS)).parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)


@contextmanager
def _override_bundled_assets(directory: Path) -> Iterator[None]:
    with ExitStack() as patches:
        for name, module in list(sys.modules.items()):
            if name.startswith("orbkeeper") and "GAME_ASSETS" in vars(module):
                patches.enter_context(patch.object(module, "GAME_ASSETS", directory))
        yield


def _check_game(content: Path, expects_warning: bool, meanwhile: Callable[[], None] | None = None) -> None:
    with NonRenderingGameDriver(content, content.parent / "saves") as driver:
        game = driver.game
        driver.advance_time(1)
        activate_save(driver, create_complete_save(game.content.snapshot))
        if meanwhile:
            visit_all_screens(driver)
            meanwhile()
            driver.wait_until(lambda: game.content.diagnostics or game.content.sprites.revision, 60)
        visit_all_screens(driver)
        for microgame in get_microgame_metadata():
            open_mode(driver, "trials", level=microgame)
            while game.screens.scene.run.is_in_hall:
                driver.window.game_view.on_update(0.13)
            driver.advance_time(0.2)
        game.audio._clip_cache.wait()
        driver.run_frames()
        reported_suffixes = {problem.path.suffix for problem in game.content.diagnostics}
        for directory, suffixes in SUFFIXES_BY_DIRECTORY.items():
            assert not expects_warning or reported_suffixes & set(suffixes), (
                f"No problem is reported in {directory}"
            )


def _check_editor(content: Path, expects_warning: bool) -> None:
    with open_editor(content) as driver:
        visit_all_tabs(driver)
        assert driver.editor.message[1] or not expects_warning, "Nothing is said"


def run_full(seed: int) -> Iterator[StressResult]:
    runner = CaseRunner(StressResult("Every asset missing or broken"), 120)
    with copy_shipped_content() as content:
        own, bundled = content / "assets", content.parent / "bundled"
        for damage in DAMAGE:
            expects_warning = damage in UNUSABLE
            if damage != "missing":
                with runner.run_case(f"The content's own, {damage}, in mid-game"):
                    _check_game(content, expects_warning, lambda: _corrupt_assets(own, damage))  # noqa: B023
                with runner.run_case(f"The content's own, {damage}, in the editor"):
                    _check_editor(content, expects_warning)
                shutil.rmtree(own, ignore_errors=True)
            _corrupt_assets(bundled, damage)
            for program in (_check_game, _check_editor):
                with (
                    runner.run_case(f"Bundled, {damage}, {program.__name__}"),
                    _override_bundled_assets(bundled),
                ):
                    program(content, expects_warning)
    yield runner.result

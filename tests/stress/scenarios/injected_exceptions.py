"""Inject an exception into each part of the game and the editor. Check the saved work and the message."""

import ctypes
import json
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from orbkeeper.content.directories import GAME_CONTENT
from tests.stress.harness.child_processes import build_command, build_environment
from tests.stress.harness.result import StressResult

COMMON_SITES = ("update", "draw", "input", "callback", "sound", "closing")
INJECTION_SITES = {"game": (*COMMON_SITES, "watcher", "saver", "state"), "editor": (*COMMON_SITES, "thread")}
NEBULITE, LIVES = 4321, 9


def _raise_injected_error(*_: object) -> None:
    raise RuntimeError("Planted")


def _inject_exception(window: Any, site: str) -> None:
    from orbkeeper.audio import clip_cache

    owner = getattr(window, "game", None) or window.editor
    if site in ("update", "closing", "state"):
        getattr(window, "application", owner).update = _raise_injected_error
    if site == "closing" and hasattr(owner, "screens"):
        owner.screens.top_screen.on_exit = _raise_injected_error
    elif site == "closing":
        owner.tab.commit_typing = _raise_injected_error
    elif site == "state":
        owner.session.save.diamonds = -1
    elif site == "draw":
        (owner.screens.top_screen if hasattr(owner, "screens") else owner.tab).draw = _raise_injected_error
    elif site == "input":
        window.push_handlers(on_text=_raise_injected_error)
        window.dispatch_event("on_text", "a")
    elif site == "callback":
        ctypes.CFUNCTYPE(None)(_raise_injected_error)()
    elif site == "sound":
        clip_cache.load_clip = _raise_injected_error  # type: ignore[attr-defined, assignment]
        audio_engine = owner.audio if hasattr(owner, "screens") else owner.context.audio_engine
        audio_engine.reload("sounds/effects/confirm")
    elif site == "watcher":
        owner.content._reloader._reload_if_changed = _raise_injected_error
    elif site == "thread":
        threading.Thread(target=_raise_injected_error).start()
    elif site == "saver":
        owner.session.profile.write = _raise_injected_error


def run_child(program: str, site: str, content: str) -> None:
    """The program's own entry point. After its first frames it does some work, and then the error comes."""
    from orbkeeper.__main__ import prepare

    prepare()
    from orbkeeper import cli
    from orbkeeper.app import launch

    if program == "editor":
        from orbkeeper_editor import cli, launch  # type: ignore[no-redef]

    def edit_and_inject(window: Any) -> None:
        if program == "game":
            window.game.session.save.nebulite = NEBULITE
        else:
            from orbkeeper_editor.documents.edits import Set

            window.editor.tab.document.apply("Type", [Set(("lives",), LIVES)])
        _inject_exception(window, site)

    def make_window(*arguments: Any, make: Callable[..., Any] = launch.create_window) -> Any:
        import pyglet

        window = make(*arguments)
        window.set_update_rate(1 / 10)
        pyglet.clock.schedule_once(lambda _: edit_and_inject(window), 0.15)
        return window

    launch.create_window = make_window  # type: ignore[assignment]
    cli.main(["--content", content])


def check_crash(program: str, site: str, content: Path, home: Path) -> Iterator[str]:
    """Run `program` with an exception injected at `site`, and yield a message for each fault."""
    ended = subprocess.run(
        build_command("injected_exceptions", program, site, content),
        env=build_environment(home),
        capture_output=True,
        text=True,
        timeout=120,
    )
    text, _, path = ended.stderr.strip().rpartition(" The log is at ")
    if ended.returncode != 1 or "Traceback" in text or not text:
        yield f"It ended with {ended.returncode}, saying: {ended.stderr}"
        return
    if "RuntimeError: Planted" not in Path(path).read_text("utf-8"):
        yield "The log does not name the error."
    if json.loads(Path(path).with_name("untold.json").read_bytes())[1] != path:
        yield "The next start will not tell of it."
    yield from (
        _check_game_save(site, home, text)
        if program == "game"
        else _check_editor_recovery(content, home, text)
    )


def _check_game_save(site: str, home: Path, text: str) -> Iterator[str]:
    from orbkeeper.persistence.profile import Profile

    matches, saved = Profile(next(home.rglob("save.json")).parent).read(), site not in ("saver", "state")
    if matches.corruption or not matches.save or matches.save.nebulite != NEBULITE * saved:
        yield f"The save is {matches}."
    if ("progress was saved" if saved else "last autosave") not in text:
        yield f"It said: {text}"


def _check_editor_recovery(content: Path, home: Path, text: str) -> Iterator[str]:
    from orbkeeper_editor.documents.workspace import Workspace

    workspace = Workspace(content, home / "state" / "Orbkeeper" / "editor")
    if [document.values["lives"] for document in workspace.unsaved_documents] != [str(LIVES)]:
        yield "The edit did not come back."
    workspace.shutdown(discard=False)
    if "edits were kept" not in text:
        yield f"It said: {text}"


def run_full(seed: int) -> Iterator[StressResult]:
    for program, sites in INJECTION_SITES.items():
        result = StressResult(f"An unexpected error in the {program}: {', '.join(sites)}", len(sites))
        for site in sites:
            with tempfile.TemporaryDirectory() as temp_directory:
                content = Path(shutil.copytree(GAME_CONTENT, Path(temp_directory, "content")))
                result.faults += [
                    f"{site}: {each}" for each in check_crash(program, site, content, Path(temp_directory))
                ]
        yield result

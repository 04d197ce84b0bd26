"""Remove each id from the content while it is in use, then restore it."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper.content.loader import ContentLoader
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.content.yaml import nodes
from orbkeeper.content.yaml.composer import parse_yaml
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.documents.source import Source
from tests.stress.harness.game_setup import (
    SCREEN_ROUTES,
    NonRenderingGameDriver,
    activate_save,
    assert_progress_unchanged,
    copy_shipped_content,
    create_complete_save,
    get_stable_progress,
    open_editor,
    open_mode,
)
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult
from tests.support.game_driver import GameDriver

if TYPE_CHECKING:
    from tests.support.editor_driver import EditorDriver

# The file that each list is in, and the screen that shows it.
LISTS = {
    "generators": ("mine", "mine"),
    "click_upgrades": ("mine", "mine"),
    "kinds": ("mine", "mine"),
    "nodes": ("tree", "tree"),
    "fissures": ("outpost", "day"),
    "enemies": ("outpost", "day"),
    "cliffs": ("climb", "cliffs"),
    "rocks": ("climb", "cliffs"),
    "stages": ("trials", "tower"),
    "games": ("trials", "tower"),
    "achievements": ("achievements", "gallery"),
    "goals": ("journey", "journey"),
    "chapters": ("journey", "journey"),
}
# Of these lists' many ids, which are all alike, only some are tried.
SAMPLED = {"achievements": 6, "goals": 6}


class Removal(NamedTuple):
    kind: str
    file: Path
    # With none, the whole file goes.
    ids: tuple[str, ...]
    place: str


def _find_list_ids(value: Any, key: str) -> Iterator[Any]:
    for name, each in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(each, dict | list):
            yield from each if name == key else _find_list_ids(each, key)


def _remove_ids(value: Any, ids: tuple[str, ...]) -> Any:
    """What refers to them in the same file goes too, as a designer would have to see to."""

    def is_removed(each: Any) -> bool:
        names = [each.get(key) for key in ("id", "enemy", "boss")] if isinstance(each, dict) else [each]
        return any(name in ids for name in names)

    if isinstance(value, list):
        return [_remove_ids(each, ids) for each in value if not is_removed(each)]
    if isinstance(value, dict):
        return {
            key: _remove_ids(each, ids)
            for key, each in value.items()
            if key != "summons" or not is_removed(each)
        }
    return value


def generate_removals(content: Path, snapshot: ContentSnapshot, rng: random.Random) -> Iterator[Removal]:
    for kind, (stem, place) in LISTS.items():
        file = content / f"{stem}.yaml"
        rows = list(_find_list_ids(Source(file.read_bytes()).values, kind))
        for row in rng.sample(rows, SAMPLED.get(kind, len(rows))):
            yield Removal(kind, file, (row["id"],), place)
            if "summons" in row:
                yield Removal(kind, file, (row["id"], row["summons"]["enemy"]), place)
    yield from (Removal("rounds", each.path, (), "rounds") for each in snapshot.get_all(RoundFile))
    for stem, place in {*LISTS.values(), ("tree", "night"), ("climb", "climb"), ("trials", "trials")}:
        yield Removal("files", content / f"{stem}.yaml", (), place)


def _apply_removal(removal: Removal) -> None:
    if removal.ids:
        left = _remove_ids(Source(removal.file.read_bytes()).values, removal.ids)
        removal.file.write_text(json.dumps(left) + "\n")
    else:
        removal.file.unlink()


def _use_item(driver: GameDriver, removal: Removal) -> float:
    """Puts it to use. Gives the seconds to play on for."""
    game, kind, id = driver.game, removal.kind, removal.ids[0] if removal.ids else ""
    if kind == "rounds":
        open_mode(driver, "defenders", "Start", round_path=removal.file)
    elif kind in ("cliffs", "rocks"):
        open_mode(driver, "climb", level=id if kind == "cliffs" else "endless")
        driver.advance_time(2)
    elif kind in ("stages", "games"):
        open_mode(driver, "trials", level=id)
        driver.advance_time(4)
    elif kind == "nodes":
        game.session.tree.equip(game.session.tree.spec.nodes_by_id[id])
        game.session.on_tree_changed()
        SCREEN_ROUTES["night"](driver)
        game.screens.scene.controls.build = id
        driver.attach_outpost_bot()
        driver.advance_time(1)
    elif kind in ("enemies", "fissures"):
        SCREEN_ROUTES["night"](driver)
        for enemy in game.screens.scene.outpost.spec.enemies:
            game.screens.scene.outpost.horde.add(enemy, (40, 200))
        return 11
    else:
        SCREEN_ROUTES[removal.place](driver)
    return 1.5


def remove_and_restore(driver: GameDriver, removal: Removal, loader: ContentLoader) -> bool:
    """Whether the game took the content without it. It need not, if that has an error."""
    game, file, whole = driver.game, removal.file, removal.file.read_bytes()

    def catch_up() -> bool:
        now = loader.load()
        problems = now.errors
        driver.wait_until(
            lambda: game.content.diagnostics if problems else game.content.snapshot.digests == now.digests
        )
        return not problems

    activate_save(driver, create_complete_save(game.content.snapshot))
    seconds, before = _use_item(driver, removal), get_stable_progress(game.session.save)
    try:
        _apply_removal(removal)
        taken = catch_up()
        driver.advance_time(seconds)
        driver.press("ESCAPE")
        game.navigator.open_home()
        game.navigator.switch_profile(game.session.profile)
        SCREEN_ROUTES["day"](driver)
        SCREEN_ROUTES[removal.place](driver)
    finally:
        file.write_bytes(whole)
        catch_up()
        driver.wait_until(lambda: not game.content.diagnostics)
    SCREEN_ROUTES["day"](driver)
    assert_progress_unchanged(before, game.session.save)
    return taken


def _find_location(node: nodes.Node, id: str) -> SourceLocation | None:
    if isinstance(node, nodes.Mapping):
        if getattr(node.values.get("id"), "text", None) == id:
            return node.location
        inside = list(node.values.values())
    else:
        inside = list(node.items) if isinstance(node, nodes.Sequence) else []
    return next(filter(None, (_find_location(each, id) for each in inside)), None)


def remove_while_selected(driver: EditorDriver, removal: Removal) -> None:
    """Another program takes out what the designer has selected."""
    editor, file, whole = driver.editor, removal.file, removal.file.read_bytes()
    editor.open(file)
    document = editor.tab.document
    if removal.ids:
        place = _find_location(parse_yaml(document.text), removal.ids[0])
        assert place
        editor.tab.go_to(place)
    driver.run_frames(2)
    first = document.text
    try:
        _apply_removal(removal)
        driver.wait_until(lambda: document.text != first if removal.ids else document.is_missing)
        driver.run_frames(2)
    finally:
        file.write_bytes(whole)
    driver.wait_until(lambda: document.text == first and not document.is_missing)
    driver.run_frames(2)
    assert not document.has_unsaved_changes and file.read_bytes() == whole, "The file is not as it was"


def run_full(seed: int) -> Iterator[StressResult]:
    runner, taken = CaseRunner(StressResult("An id or a file removed while it is held, and put back"), 60), 0
    with (
        copy_shipped_content() as content,
        NonRenderingGameDriver(content, content.parent / "saves") as driver,
    ):
        loader = ContentLoader(get_content_types(), content)
        for removal in list(generate_removals(content, driver.game.content.snapshot, random.Random(seed))):
            with runner.run_case(f"{removal.kind} {removal.ids or removal.file.name} at {removal.place}"):
                taken += remove_and_restore(driver, removal, loader)
    runner.result.measurements = f"{taken} taken into play; the rest were refused as errors"
    yield runner.result
    runner = CaseRunner(
        StressResult("An id or a file removed while the editor has it selected, and put back"), 60
    )
    with copy_shipped_content() as content, open_editor(content) as editor_driver:
        for removal in list(
            generate_removals(
                content, ContentLoader(get_content_types(), content).load(), random.Random(seed)
            )
        ):
            with runner.run_case(f"{removal.kind} {removal.ids or removal.file.name}"):
                remove_while_selected(editor_driver, removal)
    yield runner.result

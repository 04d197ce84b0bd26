"""The Tree tab: whole frames of a drag in a tree of 500 nodes, against the same drag in the shipped tree."""

import os
import shutil
import tempfile
from pathlib import Path
from statistics import median
from unittest.mock import patch

from orbkeeper.content.directories import GAME_CONTENT
from scripts.benchmarks._timing import Row, measure_milliseconds
from tests.support.editor_driver import EditorDriver, run_xdotool

NODES, ROWS = 500, 20
TURNS, FRAMES = 3, 24


def _build_large_tree() -> str:
    """Chains of ever stronger weapons, from one root."""
    lines = ["format: 1", "pricing: {growth: 1.2}", "nodes:"]
    for number in range(NODES):
        column, row = divmod(number - 1, ROWS)
        lines += [
            f"  - id: n{number}",
            f"    name: Node {number}",
            "    branch: ranged",
            f"    at: [{2 * column}, {1.5 * row}]",
            f"    requires: [{f'n{max(number - ROWS, 0)}' if number else ''}]",
            "    icon: tree/sling",
            f"    weapon: {{damage: {10 + number}, cooldown: 0.5, reach: 170, speed: 320}}",
        ]
    return "\n".join(lines) + "\n"


def _render_frame(driver: EditorDriver) -> None:
    driver.run_frames(1)
    driver.window.ctx.finish()


def _measure_drag(driver: EditorDriver, node: str) -> list[float]:
    x, y = driver.locate_tree_position(node)
    driver.press_mouse((x, y))
    times, positions = [], set()
    for count in range(1, FRAMES + 1):
        # Far enough each time to reach another point of the grid, so that the tree is drawn anew.
        run_xdotool("mousemove", round(x + 12 * count), round(y + 20))
        times.append(measure_milliseconds(lambda: _render_frame(driver)))
        positions.add(driver.tab.board.drag.offset)
    assert len(positions) > FRAMES * 0.8, "Nearly every frame must move the node."
    driver.press("Escape")
    driver.release_mouse()
    return times


def _measure_rows(driver: EditorDriver, file: Path) -> list[Row]:
    trees = (("cutlass", file.read_text()), ("n210", _build_large_tree()))
    times: list[list[list[float]]] = [[[], []] for _ in range(3)]
    one, every, near = times
    # Interleave the runs, so that varying machine load affects both equally.
    for _ in range(TURNS):
        for which, (node, text) in enumerate(trees):
            driver.session.document.replace_text("Swap", text)
            driver.press("f", "Escape")
            driver.wait_until(lambda: not driver.editor.context.checks.is_busy)
            one[which] += _measure_drag(driver, node)
            driver.press("ctrl+a")
            every[which] += _measure_drag(driver, node)
            driver.press("Escape")
            camera = driver.tab.board.camera
            (camera.x, camera.y), camera.zoom = driver.session.layout.positions[node], 1.25
            near[which] += _measure_drag(driver, node)
    cases = {"one node, all in sight": one, "every node": every, "one node, zoomed in": near}
    return [
        (
            f"Tree tab frame, {NODES} nodes, dragging {label}, median ms",
            median(large),
            median(shipped),
            "<=",
            1.5,
        )
        for label, (shipped, large) in cases.items()
    ]


def run_benchmark() -> list[Row]:
    with (
        tempfile.TemporaryDirectory() as temp_directory,
        patch.dict(os.environ, XDG_STATE_HOME=temp_directory),
    ):
        content = Path(shutil.copytree(GAME_CONTENT, Path(temp_directory).resolve() / "content"))
        with EditorDriver(content, content / "tree.yaml") as driver:
            return _measure_rows(driver, content / "tree.yaml")

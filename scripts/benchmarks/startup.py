"""From the command to the first frame, and memory in play, against a bare Arcade window."""

import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from scripts.benchmarks._content import CONTENT, create_advanced_save
from scripts.benchmarks._processes import read_memory_megabytes, run_process, wait_for
from scripts.benchmarks._timing import Row

BARE = """
import sys, arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
window.clear()
window.flip()
print("ready", file=sys.stderr, flush=True)
arcade.run()
"""


def _measure_startup(*arguments: str, settle: float = 0) -> tuple[float, float]:
    start_time = time.perf_counter()
    with run_process(*arguments) as process:
        taken = (wait_for(process, "ready") - start_time) * 1000
        time.sleep(settle)
        return taken, read_memory_megabytes(process)


def run_benchmark() -> list[Row]:
    with tempfile.TemporaryDirectory() as temp_directory:
        game = ("-m", "orbkeeper", "-v", "--content", str(CONTENT), "--saves")
        returning = str(create_advanced_save(Path(temp_directory, "returning")))
        times: dict[str, list[float]] = {"bare": [], "unread": [], "opening": [], "home": []}
        # Until its shaders have been compiled.
        _measure_startup(*game, returning)
        for turn in range(7):
            shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"], "Orbkeeper"), ignore_errors=True)
            times["unread"].append(_measure_startup(*game, f"{temp_directory}/first-{turn}", settle=2)[0])
            times["opening"].append(_measure_startup(*game, f"{temp_directory}/new-{turn}")[0])
            times["bare"].append(_measure_startup("-c", BARE)[0])
            times["home"].append(_measure_startup(*game, returning)[0])
        playing = _measure_startup(*game, temp_directory, "play", "defenders", "--at", "40", settle=5)[1]
    bare, unread, opening, home = map(statistics.median, times.values())
    return [
        ("Start to a new profile's opening scene, against a bare window, ms", opening, bare, "<=", 2),
        ("Start to the mountain, against a bare window, ms", home, bare, "<=", 2),
        ("The first start on a content directory, against a bare window, ms", unread, bare, "<=", 2),
        (
            "Memory in a round, against a bare window, MB",
            playing,
            _measure_startup("-c", BARE, settle=2)[1],
            "<=",
            2,
        ),
    ]

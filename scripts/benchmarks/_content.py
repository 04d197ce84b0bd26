"""Benchmark content: the shipped content, or a copy ten times as large."""

import os
import shutil
from pathlib import Path
from typing import Any

import yaml

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import run_bot
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.registry import get_content_types

VARIABLE = "ORBKEEPER_BENCH_CONTENT"
CONTENT = Path(os.environ.get(VARIABLE) or GAME_CONTENT)

# Stages are left as they are, since the limit is eight, and so are the microgames, which are code.
_LISTS = {
    "mine": ("generators", "click_upgrades"),
    "tree": ("nodes",),
    "outpost": ("enemies", "nights"),
    "climb": ("cliffs",),
    "achievements": ("achievements",),
    "journey": ("chapters",),
}


def create_advanced_save(saves: Path) -> Path:
    """Create a profile with the opening completed and 90 minutes of Mine progress."""
    snapshot = ContentLoader(get_content_types(), CONTENT).load()
    assert snapshot.get(MineFile)
    save = run_bot(snapshot.require(MineFile), list_earnable_achievements(snapshot), "casual", 5400).save
    save.journey.scenes.append("opening")
    SaveLibrary(saves, CONTENT).create_profile().write(save)
    return saves


def _copy_item(item: dict[str, Any], number: int) -> dict[str, Any]:
    """Copy an item. Every copy but the first gets a unique id and tree position."""
    copy = {key: value for key, value in item.items() if key != "depth"}
    if not number:
        return copy
    copy.pop("opens", None)
    # Twenty things that multiply a click would reach the Mine's ceiling in a minute.
    if "add" in item or "multiply" in item:
        copy = {key: value for key, value in copy.items() if key not in ("multiply", "boost")} | {"add": 1}
    if "id" in item:
        copy |= {"id": f"{item['id']}-{number}", "was": []}
    if "requires" in item:
        copy["requires"] = [f"{requirement}-{number}" for requirement in item["requires"]]
        copy["at"] = [float(item["at"][0]) + 24 * (number % 4), float(item["at"][1]) + 20 * (number // 4)]
    if "goals" in item:
        copy["goals"] = [_copy_item(goal, number) for goal in item["goals"]]
    if "finale" in item:
        copy["finale"] = False
    return copy


def write_tenfold(directory: Path) -> Path:
    def write(file: Path, values: dict[str, Any]) -> None:
        file.write_text(yaml.safe_dump(values, sort_keys=False, default_flow_style=None), "utf-8")

    shutil.copytree(GAME_CONTENT, directory)
    shipped = ContentLoader(get_content_types(), GAME_CONTENT).load()
    for number in range(1, 10):
        for index, round_entry in enumerate(shipped.get_all(RoundFile)):
            write(
                directory / "rounds" / f"{100 * number + index}-copy.yaml",
                _copy_item(round_entry.round.dump_exact_json(), number),
            )
    for stem, keys in _LISTS.items():
        spec = shipped.root_files[stem].spec
        assert spec
        values = spec.dump_exact_json()
        for key in keys:
            values[key] = [_copy_item(item, number) for number in range(10) for item in values[key]]
        write(directory / f"{stem}.yaml", values)
    assert not (errors := ContentLoader(get_content_types(), directory).load().errors), errors[:5]
    return directory

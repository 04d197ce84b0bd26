"""Builders for journeys over the shipped content."""

from dataclasses import replace

from orbkeeper.journey.rules import Journey
from orbkeeper.persistence import records
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_mode_progress
from tests.support.mine_builders import SHIPPED, validate_yaml


def build_journey_yaml(*chapters):
    """Each chapter lists goal YAML strings, and optionally a dict of keys. Ids are c1, c1g1, c1g2, ..."""
    lines = ["format: 1", "chapters:"]
    for number, chapter in enumerate(chapters, 1):
        keys = {"id": f"c{number}", "name": f"Chapter {number}"}
        keys |= next((each for each in chapter if isinstance(each, dict)), {})
        lines += [f"  {' ' if n else '-'} {key}: {value}" for n, (key, value) in enumerate(keys.items())]
        lines.append("    goals:")
        for n, goal in enumerate((each for each in chapter if isinstance(each, str)), 1):
            lines.append(f"      - {{id: c{number}g{n}, name: Goal {number}.{n}, {goal}}}")
    return "\n".join(lines) + "\n"


def create_journey(*chapters, save=None, snapshot=SHIPPED):
    result = validate_yaml(build_journey_yaml(*chapters), "journey.yaml")
    assert result.spec, result.diagnostics
    return Journey(get_mode_progress(), result.spec, snapshot, save or Save(name="Test"))


def record_wins(save, mode, *levels, hits=1):
    for level in levels:
        records.record_level(save, LevelReport(mode, (level,), True, hits, 60))


def replace_root_file(snapshot, stem, spec):
    """Return a copy of `snapshot` in which the file `stem` has `spec`, or is missing if `spec` is None."""
    root_files = dict(snapshot.root_files)
    old_file = root_files.pop(stem)
    if spec is not None:
        root_files[stem] = replace(old_file, spec=spec)
    return replace(snapshot, root_files=root_files)

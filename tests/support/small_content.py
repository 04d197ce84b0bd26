"""Reduce a content directory so that the bots simulate all of it in about a second."""

from pathlib import Path

import yaml

from orbkeeper.content.directories import list_yaml_files

# Export's options for the least play.
QUICK_EXPORT_OPTIONS = ("--runs", "1", "--hours", "1")


def write_minimal_content(directory: Path, target: Path) -> Path:
    """Write a copy to `target` in which each mode has one short level."""
    root_files = {
        file.stem: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in list_yaml_files(directory)
    }
    first = yaml.load(list_yaml_files(directory / "rounds")[0].read_bytes(), yaml.CSafeLoader)
    first["attacks"] = first["attacks"][:2]
    first.pop("length", None)
    outpost, trials, journey = root_files["outpost"], root_files["trials"], root_files["journey"]
    night, stage, chapter = outpost["nights"][0], trials["stages"][0], journey["chapters"][0]
    outpost["nights"] = [night | {"seconds": 10, "waves": night["waves"][:1]}]
    outpost["endless"]["repeat"] = 1
    outpost["extractors"]["fissures"] = outpost["extractors"]["fissures"][:1]
    trials["stages"] = [stage | {"games": 2, "pool": stage["pool"][:2]}]
    root_files["climb"]["cliffs"] = [root_files["climb"]["cliffs"][0] | {"dodge": 3}]
    goal = {"id": "few", "name": "A few", "counter": "mine.mined", "goal": 50}
    journey["chapters"] = [chapter | {"goals": [goal]}]
    for node in root_files["tree"]["nodes"]:
        node.pop("blueprint", None)
    del root_files["achievements"]
    (target / "rounds").mkdir(parents=True)
    for stem, values in {**root_files, "rounds/01-first": first}.items():
        (target / f"{stem}.yaml").write_text(yaml.dump(values, Dumper=yaml.CSafeDumper), "utf-8")
    return target

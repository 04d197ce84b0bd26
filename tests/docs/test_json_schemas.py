"""The JSON schemas and the game must accept the same input, regardless of a YAML library's type inference."""

import json
import shutil
from functools import cache

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper_editor import cli
from orbkeeper_editor.commands.json_schemas import ASSOCIATIONS, build_schema
from orbkeeper_editor.commands.schema_keys import FILES
from orbkeeper_editor.documents.content_directory import SETTINGS

ROUND = """\
format: 1
name: Test
shields: {count: 1, arc: 60, turn_speed: 360}
attacks:
  - {at: 3, kind: spell, from: 90}
"""
MINE = "format: 1\ngenerators:\n  - {id: mole, name: Mole, cost: 10, growth: 2, rate: 1}\n"
TRIALS = """\
format: 1
stages: [{id: cellar, name: Cellar, boss: range, pool: [grab]}]
games: [{id: grab, numbers: [{id: teases, easy: 0, medium: 1, hard: 2}]}]
"""
TREE = "format: 1\nnodes:\n  - {id: root, name: Root, branch: works, at: [0, 0], icon: tree/unknown}\n"
CLEAN = {"round": ROUND, "mine": MINE, "trials": TRIALS, "tree": TREE}

VALID_CASES = [
    *(("round", "from: 90", f"from: {each}") for each in ("nw", "north-west", "045", "090", "-90", "90°")),
    *(("round", "at: 3", f"at: {each}") for each in ("1:30", "0:42.5", ".5", "1e1", '"2"', '"1,15"')),
    *(("round", "name: Test", f"name: {each}") for each in ("1984", "No", "1.5")),
    ("round", "kind: spell", "kind: Spell"),
    ("round", "name: Test", "name: Test\nfinale: Yes"),
    ("round", "{at: 3, kind", "{<<: {at: 3}, kind"),
    *(("mine", "cost: 10", f"cost: {each}") for each in ("1e6", "1_000", '"1000"', "0.5")),
    ("tree", "tree/unknown", "tree/unknown.png"),
    ("trials", "format: 1", "format: 1\nlives: 3.0"),
]
INVALID_CASES = [
    ("round", "format: 1", "format: 2"),
    ("round", "name: Test", "nmae: Test"),
    ("round", "name: Test", "name:"),
    ("round", "name: Test", "name: Test\nid: My Round"),
    ("round", "name: Test", "name: Test\nfinale: maybe"),
    ("round", "arc: 60", "arc: 200"),
    ("round", "count: 1", "count: 1.5"),
    ("round", "kind: spell", "kind: fireball"),
    ("round", "from: 90", "from: up"),
    ("round", "from: 90", "from: 90, sweeep: 3"),
    ("round", ", from: 90", ""),
    ("round", "at: 3", "at: soon"),
    *(("mine", "cost: 10", f"cost: {each}") for each in ("-1", "0", "true", '"1,000"', "ten")),
    ("mine", "growth: 2", "growth: 0.5"),
    ("tree", "[0, 0]", "[0]"),
    ("tree", "[0, 0]", "[0, 200000]"),
    ("tree", "tree/unknown", "../secret"),
    ("trials", "boss: range", "boss: grab"),
    ("trials", "id: teases", "id: tease"),
]


@cache
def create_validator(stem):
    return Draft7Validator(build_schema(stem))


def find_schema_errors(stem, text):
    return [error.message for error in create_validator(stem).iter_errors(yaml.load(text, yaml.CSafeLoader))]


def run_editor(*arguments):
    return CliRunner().invoke(cli.main, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("stem", FILES)
def test_shipped_schema_is_current_and_validates_shipped_files(stem):
    shipped = json.loads((GAME_CONTENT / "schemas" / f"{stem}.json").read_bytes())
    assert shipped == build_schema(stem), "Run scripts/generate_reference.py."
    Draft7Validator.check_schema(shipped)
    patterns = ASSOCIATIONS[f"./schemas/{stem}.json"]
    files = [path for pattern in patterns for path in GAME_CONTENT.glob(pattern.lstrip("/"))]
    assert files
    for path in files:
        assert find_schema_errors(stem, path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("stem", "old", "new", "is_good"),
    [
        *((*valid_case, True) for valid_case in VALID_CASES),
        *((*invalid_case, False) for invalid_case in INVALID_CASES),
    ],
)
def test_json_schema_and_game_validation_agree(stem, old, new, is_good, tmp_path):
    assert old in CLEAN[stem] and not find_schema_errors(stem, CLEAN[stem])
    text = CLEAN[stem].replace(old, new)
    (path := tmp_path / f"{stem}.yaml").write_text(text, encoding="utf-8")
    assert (run_editor("show", path).exit_code == 0) == is_good
    assert (not find_schema_errors(stem, text)) == is_good


def test_new_directory_has_schemas_and_editor_settings(tmp_path):
    run_editor("new", tmp_path)
    assert json.loads((tmp_path / SETTINGS).read_bytes()) == {"yaml.schemas": ASSOCIATIONS}
    assert run_editor("schemas", tmp_path).stdout.endswith("already current.\n")


def test_the_command_writes_and_refreshes_schemas(tmp_path):
    shutil.copytree(GAME_CONTENT / "schemas", tmp_path / "schemas")
    (tmp_path / "schemas/mine.json").write_text("{}")
    (tmp_path / "schemas/tree.json").unlink()
    assert run_editor("schemas", "--content", tmp_path).stdout.endswith("now current.\n")
    for path in [SETTINGS, *ASSOCIATIONS]:
        assert json.loads((tmp_path / path).read_bytes()) == json.loads((GAME_CONTENT / path).read_bytes())


def test_schemas_command_preserves_user_settings(tmp_path):
    (own := tmp_path / SETTINGS).parent.mkdir()
    own.write_text("// Mine\n{}")
    output = run_editor("schemas", tmp_path).stdout
    assert json.loads(f"{{{output.splitlines()[-1]}}}") == {"yaml.schemas": ASSOCIATIONS}
    assert own.read_text() == "// Mine\n{}"


def test_schemas_command_reports_unwritable_directory(tmp_path):
    (tmp_path / "schemas").write_text("in the way")
    assert run_editor("schemas", tmp_path).exit_code == 1
    assert run_editor("schemas", tmp_path / "absent").exit_code == 1
    assert not (tmp_path / "absent").exists()

"""A new id keeps saves and references valid, and a generated id follows the item's first name."""

import pytest
from click.testing import CliRunner

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.cli import main
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Set, get_at_path
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.plugins.climb.model.session import ClimbSession
from orbkeeper_editor.plugins.defenders.model.session import RoundSession
from orbkeeper_editor.plugins.outpost.model.session import OutpostSession
from orbkeeper_editor.plugins.trials.model.session import TrialsSession
from orbkeeper_editor.plugins.upgrades.model.session import TreeSession
from tests.editor.documents.support import rewrite_file

REFERRING_FILES = {
    "rounds/01-one.yaml": "{name: One, shields: {count: 1, arc: 60, turn_speed: 360}, attacks: []}",
    "mine.yaml": """{generators: [{id: one, name: One, cost: 1, growth: 2, rate: 1}],
        gems: {every: 60, lasts: 9, kinds: [{id: one, name: One, pay_seconds: 1}]}}""",
    "achievements.yaml": """{achievements: [{id: a, name: A, counter: mine.owned, of: one, goal: 1},
        {id: b, name: B, counter: mine.gems, of: one, goal: 1}]}""",
    "tree.yaml": """{nodes: [{id: one, name: One, branch: melee, at: [0, 0]},
        {id: two, name: Two, branch: melee, at: [2, 0], requires: [one], blueprint: one}]}""",
    "outpost.yaml": """{enemies: [{id: one, name: One, health: 1, speed: 9, damage: 1}],
        extractors: {fissures: [{id: one, name: One, at: [6, 6], cost: 1, opened_by: one}]},
        nights: [{id: one, name: One, seconds: 60, waves: [{at: 1, enemy: one, count: 1}]}]}""",
    "trials.yaml": "{stages: [{id: one, name: One, games: 1, boss: range, pool: [grab]}]}",
    "journey.yaml": """{chapters: [{id: one, name: One, opens: one, goals: [{id: a, name: A, round: one},
        {id: b, name: B, cliff: one}, {id: c, name: C, stage: one}]}]}""",
}


def run_set(*arguments):
    result = CliRunner().invoke(main, ["set", *map(str, arguments)])
    assert result.exit_code == 0, result.output


def find_paths(values, expected, path=()):
    if isinstance(values, dict | list):
        for key, child in values.items() if isinstance(values, dict) else enumerate(values):
            yield from find_paths(child, expected, (*path, key))
    elif values == expected:
        yield ".".join(map(str, path))


@pytest.mark.parametrize(
    ("name", "item_path", "expected_references"),
    [
        ("rounds/01-one.yaml", (), {"chapters.0.opens", "chapters.0.goals.0.round"}),
        ("mine.yaml", ("generators", 0), {"achievements.0.of"}),
        ("mine.yaml", ("gems", "kinds", 0), {"achievements.1.of"}),
        ("tree.yaml", ("nodes", 0), {"nodes.1.requires.0"}),
        ("outpost.yaml", ("enemies", 0), {"nights.0.waves.0.enemy"}),
        ("outpost.yaml", ("nights", 0), set()),
        ("climb.yaml", ("cliffs", 0), {"extractors.fissures.0.opened_by", "chapters.0.goals.1.cliff"}),
        ("trials.yaml", ("stages", 0), {"nodes.1.blueprint", "chapters.0.goals.2.stage"}),
    ],
)
def test_set_id_adds_was_and_updates_references_of_its_kind_only(
    content, name, item_path, expected_references
):
    for file_name, text in REFERRING_FILES.items():
        (content / file_name).write_text(text.replace("{", "{format: 1, ", 1))
    climb_file = content / "climb.yaml"
    rewrite_file(climb_file, f"id: {Source(climb_file.read_bytes()).values['cliffs'][0]['id']}", "id: one")
    id_path = ".".join(map(str, (*item_path, "id")))
    run_set(content / name, id_path, "uno")
    values = {
        file_path: Source((content / file_path).read_bytes()).values
        for file_path in (*REFERRING_FILES, "climb.yaml")
    }
    assert get_at_path(values[name], item_path)["was"] == ["one"]
    assert {path for file_values in values.values() for path in find_paths(file_values, "uno")} == {
        id_path,
        *expected_references,
    }


def test_set_id_keeps_generator_look_and_setting_it_back_adds_no_problem(content):
    run_set(content / "mine.yaml", "generators.villager.id", "farmer")
    generator = ContentLoader(get_content_types(), content).load().require(MineFile).generators[0]
    assert (generator.ids, generator.look) == (("farmer", "villager"), "villager")
    run_set(content / "mine.yaml", "generators.farmer.id", "villager")
    snapshot = ContentLoader(get_content_types(), content).load()
    assert (snapshot.require(MineFile).generators[0].ids, snapshot.diagnostics) == (
        ("villager", "farmer"),
        (),
    )


def test_set_id_that_resolves_a_clash_adds_no_was(content_root, file):
    rewrite_file(file, "name:", "id: two\nname:")
    run_set(file, "id", "uno")
    assert (
        "was" not in file.read_text() and not ContentLoader(get_content_types(), content_root).load().errors
    )


def set_name(session, name):
    session.set_fields("Change name", [Set((*session.selection, "name"), name)])
    return session.get_value(session.selection)


@pytest.mark.parametrize("is_live", [False, True])
@pytest.mark.parametrize(
    ("session_type", "stem", "add_item"),
    [
        (OutpostSession, "outpost", OutpostSession.add_enemy),
        (OutpostSession, "outpost", OutpostSession.add_night),
        (ClimbSession, "climb", ClimbSession.add_cliff),
        (ClimbSession, "climb", lambda session: session.duplicate(("rocks", 0))),
        (TrialsSession, "trials", TrialsSession.add_stage),
        (TreeSession, "tree", lambda session: session.add_root_node((30, 30))),
        (TreeSession, "tree", lambda session: session.add_child("cannon")),
    ],
)
def test_new_item_takes_its_id_from_its_first_name(content, session_type, stem, add_item, is_live):
    session = session_type(Document(content / f"{stem}.yaml"))
    add_item(session)
    generated_id = session.get_value(session.selection).id
    if is_live:
        session.document.save()
    expected_ids = ("grand-ogre", generated_id) if is_live else ("grand-ogre",)
    assert set_name(session, "Grand Ogre").ids == expected_ids
    session.document.save()
    assert set_name(session, "Troll").ids == expected_ids


def test_derived_id_is_unique_and_references_follow_it(content):
    session = OutpostSession(Document(content / "outpost.yaml"))
    session.add_enemy()
    session.set_fields("Change enemy", [Set(("nights", 0, "waves", 0, "enemy"), "new-enemy")])
    assert set_name(session, "Imp").id == session.spec.nights[0].waves[0].enemy == "imp-2"


def test_typed_id_and_name_without_latin_letters_leave_the_id_unchanged(content):
    session = OutpostSession(Document(content / "outpost.yaml"))
    session.add_enemy()
    assert set_name(session, "Огр").id == "new-enemy"
    session.set_fields("Change id", [Set((*session.selection, "id"), "brute-x")])
    assert set_name(session, "Ogre").id == "brute-x"


def test_unsaved_id_that_another_file_uses_goes_into_was(content):
    session = ClimbSession(Document(content / "climb.yaml"))
    session.list_sources = lambda: [b"chapters: [{goals: [{cliff: new-cliff}]}]"]
    session.add_cliff()
    assert set_name(session, "Peak").ids == ("peak", "new-cliff")


@pytest.mark.parametrize("uses_form", [False, True])
def test_duplicated_round_takes_its_id_from_its_first_name(workspace, file, uses_form):
    document = workspace.open(workspace.duplicate_round(file))
    for name in ("Storm", "Gale"):
        if uses_form:
            RoundSession(document, document.validation.get_compiled(RoundFile)).set_fields(
                "Change name", [Set(("name",), name)]
            )
        else:
            workspace.rename_round(document.path, name)
        assert document.validation.get_compiled(RoundFile).round.ids == ("storm", "one-copy")

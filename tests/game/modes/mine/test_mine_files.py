"""Diagnostics of `check` for the Mine and achievements files."""

import pytest

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import PLAYERS, run_bot
from orbkeeper.modes.mine.simulation.pacing import find_longest_wait, list_milestones
from orbkeeper.modes.mine.validation import find_pacing_warnings
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_content_types
from tests.support.defenders_builders import build_round_yaml, build_spell_row
from tests.support.mine_builders import (
    DIG,
    EXTREME_MINES,
    FRENZY,
    PLAIN,
    SHIPPED,
    build_single_generator_yaml,
    parse_spec,
    validate_yaml,
)


def get_diagnostics(text, name="mine.yaml"):
    return [
        (diagnostic.severity, diagnostic.location.line, diagnostic.message)
        for diagnostic in validate_yaml(text, name).diagnostics
    ]


def build_achievement_yaml(keys):
    return f"format: 1\nachievements:\n  - {{id: one, name: One, {keys}}}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (build_single_generator_yaml("cost: -1, growth: 2, rate: 1"), 3, "'cost' must be more than 0"),
        (build_single_generator_yaml("cost: 0, growth: 2, rate: 1"), 3, "'cost' must be more than 0"),
        (build_single_generator_yaml("cost: 1, growth: 0.9999, rate: 1"), 3, "'growth' must be 1 or more"),
        (
            build_single_generator_yaml("cost: 1, growth: 1000.0001, rate: 1"),
            3,
            "'growth' must be 1000 or less",
        ),
        (build_single_generator_yaml("cost: 1, growth: 1.00001, rate: 1"), 3, "four decimals at most"),
        (build_single_generator_yaml("cost: 1, growth: 2, rate: .inf"), 3, "finite"),
        (build_single_generator_yaml("cost: true, growth: 2, rate: 1"), 3, "must be a number"),
        (build_single_generator_yaml("cost: 1, grwoth: 2, rate: 1"), 3, "Did you mean 'growth'?"),
        (
            build_single_generator_yaml("cost: 1, growth: 2, rate: 1, boost: {cots: 1}"),
            3,
            "Did you mean 'cost'?",
        ),
        (build_single_generator_yaml(id="[a]"), 3, "must be an id"),
        (PLAIN.replace("id: tool", "id: wither"), 10, "The id 'wither' belongs to 'Wither'"),
        (PLAIN.replace("id: tool", "id: tool, was: [dragon]"), 10, "Take it out of 'was'"),
        (PLAIN.replace(", add: 1", ""), 9, "needs 'add' or 'multiply'"),
        (PLAIN.replace("add: 1", "add: 1, multiply: 2"), 9, "not both"),
        (PLAIN + "gems: {every: 60, lasts: 5, kinds: []}", 11, "'kinds' is empty"),
        ("format: 1\n", 1, "'generators' is missing"),
        (
            "format: 1\ngenerators:\n"
            + "".join(f"  - {{id: m{n}, name: M, cost: 1, growth: 2, rate: 1}}\n" for n in range(101)),
            3,
            "100 items",
        ),
        (build_achievement_yaml("counter: mine.click5, goal: 1"), 3, "Did you mean 'mine.click"),
        (build_achievement_yaml("counter: mine.clicks, of: mole, goal: 1"), 3, "Delete 'of'"),
        (build_achievement_yaml("counter: mine.clicks, goal: 0"), 3, "'goal' must be 1 or more"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_invalid_value_is_an_error_with_line_and_cause(text, line, words):
    assert any(
        diagnostic[:2] == ("error", line) and words in diagnostic[2] for diagnostic in get_diagnostics(text)
    ), get_diagnostics(text)


def test_file_type_is_detected_from_keys_regardless_of_name():
    spec = validate_yaml(
        build_single_generator_yaml('cost: 1e6, growth: "1.1500", rate: .5'), "notes.yml"
    ).spec
    assert spec.dump_with_defaults()["generators"][0] | {"cost": 10**6, "growth": 1.15} == {
        "id": "mole",
        "was": (),
        "name": "Mole",
        "about": "",
        "cost": 10**6,
        "growth": 1.15,
        "reveal": 0,
        "rate": 0.5,
        "look": "mole",
    }
    assert (spec.generators[0].cost, str(spec.generators[0].growth)) == (10**6, "1.1500")


@pytest.mark.parametrize(
    ("poor", "sound", "words"),
    [
        (
            build_single_generator_yaml("cost: 1, growth: 2, rate: 0"),
            build_single_generator_yaml("cost: 1, growth: 2, rate: 0.01"),
            "adds nothing",
        ),
        (
            build_single_generator_yaml("cost: 1, growth: 1, rate: 1"),
            build_single_generator_yaml("cost: 1, growth: 1, rate: 1, limit: 9"),
            "runs away",
        ),
        (
            PLAIN + FRENZY.replace("s: 10}", "s: 120}"),
            PLAIN + FRENZY.replace("s: 10}", "s: 119}"),
            "never repays",
        ),
    ],
    ids=["rate", "growth", "frenzy"],
)
def test_design_issue_is_a_warning(poor, sound, words):
    assert [(severity, words in message) for severity, _, message in get_diagnostics(poor)] == [
        ("warning", True)
    ]
    assert get_diagnostics(sound) == []


def test_the_bots_find_a_stall_and_an_item_never_worth_buying():
    actual = list(find_pacing_warnings(parse_spec(PLAIN.replace("cost: 325", "cost: 1e12")), ()))
    assert [item.path for item in actual] == [("generators",), ("generators", 3, "cost")]
    assert ("stalls" in actual[0].message, "'Wither' is never worth buying" in actual[1].message) == (
        True,
        True,
    )


def test_shipped_files_have_no_diagnostics_and_every_item_has_description():
    assert (
        SHIPPED.diagnostics,
        list(find_pacing_warnings(SHIPPED.get(MineFile), list_earnable_achievements(SHIPPED))),
    ) == ((), [])
    assert sum(item.counter.startswith("mine.") for item in list_earnable_achievements(SHIPPED)) >= 30
    assert all(
        item.about
        for item in (
            *SHIPPED.require(MineFile).generators,
            *SHIPPED.require(MineFile).click_upgrades,
            *list_earnable_achievements(SHIPPED),
        )
    )


@pytest.mark.parametrize("name", EXTREME_MINES)
def test_bots_play_mine_with_boundary_values(name):
    spec = parse_spec(EXTREME_MINES[name])
    for player in PLAYERS:
        run = run_bot(spec, list_earnable_achievements(SHIPPED), player, 40)
        assert find_longest_wait(run).seconds <= run.seconds == 40
        assert all(
            milestone.second is None or milestone.second < 41 for milestone in list_milestones(spec, run)
        )
        assert Save.model_validate_json(run.save.to_bytes()) == run.save


def test_unattainable_achievement_is_skipped_with_warning(content):
    (content / "journey.yaml").unlink()
    (content / "mine.yaml").write_text(
        PLAIN.replace("id: wither", "id: whither").replace("limit: 5", "limit: 4") + DIG
    )
    snapshot = ContentLoader(get_content_types(), content).load()
    left_out = {item.id for item in list_earnable_achievements(SHIPPED)} - {
        item.id for item in list_earnable_achievements(snapshot)
    }
    assert left_out == {"wither", "haunting", "best-pick", "frenzy", "fever", "gem", "jeweller", "star-gem"}
    assert (snapshot.errors, len(snapshot.diagnostics)) == ([], 8)
    assert any("no item 'wither'. Did you mean 'whither'?" in item.message for item in snapshot.diagnostics)


def test_mine_file_accepts_name_variants_but_must_be_unique_and_in_root(content):
    def list_errors():
        return [
            (diagnostic.path.name, diagnostic.message)
            for diagnostic in ContentLoader(get_content_types(), content).load().errors
        ]

    (content / "mine.yaml").rename(content / "Mine.YML")
    assert ContentLoader(get_content_types(), content).load().get(MineFile) == SHIPPED.get(MineFile)
    (content / "mine.yaml").write_text(PLAIN)
    assert list_errors() == [("mine.yaml", "This folder has Mine.YML too. Keep one of them.")]
    (content / "mine.yaml").rename(content / "rounds" / "mine.yaml")
    (content / "Mine.YML").write_text(build_round_yaml(build_spell_row(2, "N")))
    assert list_errors() == [
        ("mine.yaml", "By its keys, this file should be mine.yaml, at the top of the folder."),
        ("Mine.YML", "By its keys, this file should be in 'rounds'."),
    ]

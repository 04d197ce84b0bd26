import pytest

from orbkeeper.content.loader import ContentLoader
from orbkeeper.journey.validation import find_design_warnings
from orbkeeper.registry import get_content_types, get_mode_progress
from orbkeeper.upgrades.schema import TreeFile
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds
from tests.support.journey_builders import build_journey_yaml, create_journey, replace_root_file
from tests.support.mine_builders import SHIPPED, validate_yaml

PURCHASABLE_NODE_COUNT = sum(price > 0 for price in SHIPPED.require(TreeFile).prices.values())


def get_warnings(*chapters, snapshot=SHIPPED):
    return [
        diagnostic.message
        for diagnostic in find_design_warnings(get_mode_progress(), create_journey(*chapters).spec, snapshot)
    ]


@pytest.mark.parametrize(
    ("goal", "says"),
    [
        ("of: villager", "asks for nothing"),
        ("round: sparks, cliff: goat-path", "asks for one thing"),
        ("counter: mine.mined", "needs a 'goal'"),
        ("round: sparks, goal: 2", "'goal' goes with a 'counter'"),
        ("counter: mine.mined, of: villager, goal: 2", "does not count one thing alone"),
        ("counter: mine.minde, goal: 2", "Did you mean 'mine.mined'?"),
        ("counter: mine.mined, goal: 0", "must be 1 or more"),
    ],
)
def test_invalid_goal_is_a_located_error(goal, says):
    (problem,) = validate_yaml(build_journey_yaml(["round: sparks", goal]), "journey.yaml").diagnostics
    assert problem.is_error and says in problem.message and problem.location.line == 7


def test_two_goals_cannot_share_an_id_even_in_different_chapters():
    text = build_journey_yaml(["round: sparks"], ["round: pincer"]).replace("c2g1", "c1g1")
    (problem,) = validate_yaml(text, "journey.yaml").diagnostics
    assert "belongs to 'Goal 1.1'" in problem.message and problem.location.line == 10


@pytest.mark.parametrize(
    ("counter", "most"),
    [
        ("defenders.won", len(SHIPPED.get_levels("round"))),
        ("climb.flawless", 3),
        ("trials.won", 3),
        ("trials.met", 23),
        ("outpost.extractors", 5),
        ("tree.nodes", PURCHASABLE_NODE_COUNT),
        ("mine.owned, of: tool", 5),
    ],
)
def test_count_above_maximum_is_unreachable(counter, most):
    assert get_warnings([f"counter: {counter}, goal: {most}"]) == []
    (messages,) = get_warnings([f"counter: {counter}, goal: {most + 1}"])
    assert "cannot be reached" in messages and str(most) in messages


@pytest.mark.parametrize(
    ("chapters", "says"),
    [
        ([["round: sparcs"]], "Did you mean 'sparks'?"),
        ([["cliff: endless"]], "has no top"),
        ([["round: homecoming"], ["round: sparks", {"opens": "homecoming"}]], "until a later chapter"),
        ([["round: sparks", {"opens": "pincer"}]], "open from the start"),
        ([["round: sparks", {"opens": "nothing"}]], "There is no round 'nothing'"),
        ([["round: sparks", {"opens": "echo"}], ["round: pincer", {"opens": "echo"}]], "already"),
    ],
)
def test_unresolved_reference_is_a_warning(chapters, says):
    (messages,) = get_warnings(*chapters)
    assert says in messages


def test_reference_removed_from_other_file_is_reported():
    assert (
        "no climb.yaml"
        in get_warnings(["cliff: goat-path"], snapshot=replace_root_file(SHIPPED, "climb", None))[0]
    )
    assert get_warnings(
        ["counter: outpost.extractors, goal: 3"], snapshot=replace_root_file(SHIPPED, "climb", None)
    )
    assert get_warnings(
        [f"counter: tree.nodes, goal: {PURCHASABLE_NODE_COUNT}"],
        snapshot=replace_root_file(SHIPPED, "trials", None),
    )


def test_cross_file_warning_is_located_and_suppressed_while_round_is_invalid(tmp_path):
    write_rounds(
        tmp_path, a=build_round_yaml(build_spell_row(3, "N")), b=build_round_yaml(build_spell_row(3, "N"))
    )
    (tmp_path / "journey.yaml").write_text(build_journey_yaml(["round: a", "round: c"]))
    (problem,) = ContentLoader(get_content_types(), tmp_path).load().diagnostics
    assert (problem.path.name, problem.location.line, problem.is_error) == ("journey.yaml", 7, False)
    write_rounds(tmp_path, c="format: 1\nnmae: C\n")
    assert {
        diagnostic.path.name for diagnostic in ContentLoader(get_content_types(), tmp_path).load().diagnostics
    } == {"c.yaml"}

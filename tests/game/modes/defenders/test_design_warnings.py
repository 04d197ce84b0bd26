"""Design checks, on both sides of each threshold."""

import pytest

from orbkeeper.modes.defenders.round_file import RoundFile
from tests.support.defenders_builders import build_beam_row, build_round_yaml, build_spell_row, validate_round

CASES = {
    "spell warning": (
        build_round_yaml(build_spell_row(3, 0, "warn: 0.6")),
        build_round_yaml(build_spell_row(3, 0, "warn: 0.58")),
        (5, "This spell has 0.58 s of warning; it needs 0.6 s."),
    ),
    "beam warning": (
        build_round_yaml(build_beam_row(3, 0, 1, "warn: 1")),
        build_round_yaml(build_beam_row(3, 0, 1, "warn: 0.98")),
        (5, "This beam has 0.98 s of warning; it needs 1 s."),
    ),
    "early spell": (
        build_round_yaml(build_spell_row(0.6, 0)),
        build_round_yaml(build_spell_row(0.58, 0)),
        (5, "This spell lands at 0.58 s, too early to be announced; it needs 0.6 s."),
    ),
    "early beam": (
        build_round_yaml(build_beam_row(1, 0, 1)),
        build_round_yaml(build_beam_row(0.98, 0, 1)),
        (5, "This beam lands at 0.98 s, too early to be announced; it needs 1 s."),
    ),
    "duplicate": (
        build_round_yaml(build_spell_row(3, 90), build_spell_row(3, 91)),
        build_round_yaml(build_spell_row(3, 90), build_spell_row(3, "E")),
        (6, "This spell is a duplicate: another lands at 3 s from 90°."),
    ),
    "dead air": (
        build_round_yaml(build_spell_row(2, 0), build_spell_row(10, 0)),
        build_round_yaml(build_spell_row(2, 0), build_spell_row(10.01, 0)),
        (6, "Nothing lands for 8.02 s, from 2 s to 10.02 s; over 8 s is dead air."),
    ),
    "dead air at the end": (
        build_round_yaml(build_beam_row(2, 0, 20), build_spell_row(22, 0), length=30),
        build_round_yaml(build_beam_row(2, 0, 20), build_spell_row(22, 0), length=31),
        (7, "Nothing lands for 9 s, from 22 s to 31 s; over 8 s is dead air."),
    ),
    "short length": (
        build_round_yaml(build_spell_row(3, 0), length=5),
        build_round_yaml(build_spell_row(3, 0), length=4.9),
        (6, "'length' of 4.9 s has no effect: the attacks need 5 s."),
    ),
    "no attacks": (
        build_round_yaml(build_spell_row(3, 0)),
        build_round_yaml(),
        (4, "This round has no attacks."),
    ),
    "one warning for a repeated row": (
        build_round_yaml(build_spell_row(3, 0, "repeat: {count: 50, every: 1}")),
        build_round_yaml(build_spell_row(3, 0, "warn: 0, repeat: {count: 50, every: 1}")),
        (5, "This spell has 0 s of warning; it needs 0.6 s."),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_design_issue_is_a_warning_and_round_is_playable(case):
    fine, poor, warning = CASES[case]
    assert validate_round(fine).diagnostics == ()
    result = validate_round(poor)
    assert [(diagnostic.location.line, diagnostic.message) for diagnostic in result.diagnostics] == [warning]
    assert result.get_compiled(RoundFile) and result.diagnostics[0].severity == "warning"

import pytest

from tests.stress.harness.extreme_cases import (
    MODELS,
    ROUND,
    apply_first_valid_value,
    create_mixed_case,
    find_containers,
    list_slots,
    load_base_case,
)
from tests.stress.scenarios import extreme_values


def test_small_content_covers_every_field():
    every = [slot for file in MODELS for slot in list_slots(file)]
    assert [
        str(slot) for slot in every if not find_containers(load_base_case().files[slot.file], slot.groups)
    ] == []


@pytest.mark.parametrize("name", ["climb rocks.chance", "tree nodes.weapon.arc"])
def test_divisor_that_underflows_float_is_rejected(name):
    [slot] = [each for each in list_slots(name.split()[0]) if str(each) == name]
    assert apply_first_valid_value(load_base_case(), slot, ("1e-1000", "0.001")).name.endswith("'0.001'")


@pytest.mark.parametrize(
    ("use", "files"),
    [
        (extreme_values.check_export, (ROUND, "tree", "climb", "trials")),
        (extreme_values.check_game, ("outpost", "achievements")),
        (extreme_values.check_editor, ("tree", "climb", "journey")),
    ],
    ids=["sheets", "game", "editor"],
)
def test_mixed_extreme_values_cause_no_fault(display, tmp_path, use, files):
    assert use([create_mixed_case(file, 1004) for file in files], tmp_path).faults == []


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(extreme_values.run_full, stress_seed) == []

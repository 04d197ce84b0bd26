"""Property-based tests of editing, currencies, replays and saves."""

from collections.abc import Callable, Iterator

import hypothesis
from hypothesis import strategies as st

from tests.stress.harness import edit_properties as edits
from tests.stress.harness import gameplay_properties as play
from tests.stress.harness.result import StressResult

Property = Callable[[st.DataObject], None]

# With the cases for a long run.
FULL_EXAMPLE_COUNTS: dict[Property, int] = {
    edits.check_undo_restores_bytes: 1000,
    edits.check_splice_matches_model: 3000,
    edits.check_splice_into_corrupt_text: 5000,
    play.check_round_replay_matches: 500,
    play.check_climb_replay_matches: 300,
    play.check_mine_charges_exact_price: 1000,
    play.check_tree_conserves_nebulite: 500,
    play.check_building_conserves_currency: 500,
    play.check_save_round_trip: 1000,
}


def check_property(check: Property, cases: int, seed: int) -> StressResult:
    result = StressResult(check.__name__.replace("_", " ").capitalize())

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=cases,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(st.data())
    def run_property(data: st.DataObject) -> None:
        check(data)
        result.run_count += 1

    try:
        run_property()
    except Exception as error:
        result.faults.append("\n".join([f"Seed {seed}", *getattr(error, "__notes__", []), repr(error)]))
    return result


def run_full(seed: int) -> Iterator[StressResult]:
    for check, cases in FULL_EXAMPLE_COUNTS.items():
        yield check_property(check, cases, seed)

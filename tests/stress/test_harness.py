"""The checks that the stress tests rely on."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.stress.harness.exception_recorder import ExceptionRecorder
from tests.stress.harness.resource_metrics import check_stability


def test_exception_is_recorded_from_any_thread():
    with (recorder := ExceptionRecorder()).record_exceptions("seed 7"):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(lambda: [][0])
        (thread := threading.Thread(target=lambda: {}[0])).start()
        thread.join()
        raise ValueError
    assert [description.split()[0] for description in recorder.faults] == [
        "IndexError",
        "KeyError",
        "ValueError",
    ]
    assert all("seed 7" in fault for fault in recorder.faults.values())


@pytest.mark.parametrize(
    ("quarters", "flat"), [((50, 100, 300, 105), True), ((100, 100, 100, 106), False), ((1, 2, 3, 4), False)]
)
def test_stability_compares_last_quarter_with_second(quarters, flat):
    summaries, unstable = check_stability([{"at": at, "MB": quarters[at // 10]} for at in range(40)])
    assert bool(unstable) != flat
    assert f"peak {max(quarters)}" in summaries[0]


def test_peak_only_samples_do_not_affect_stability():
    summaries, unstable = check_stability(
        [{"at": at, "MB": 100} for at in range(40)], [{"at": 39, "MB": 300}] * 40
    )
    assert (summaries, unstable) == (["MB 100 → 100 (peak 300)"], [])

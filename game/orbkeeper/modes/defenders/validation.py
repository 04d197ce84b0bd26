"""Design warnings for a valid round."""

from collections.abc import Iterator

from orbkeeper.content.diagnostics import Finding
from orbkeeper.modes.defenders.simulation.schedule import MIN_WARNING_TICKS, Schedule
from orbkeeper.simulation.clock import TICKS_PER_SECOND

MAX_IDLE_TICKS = 8 * TICKS_PER_SECOND


def find_design_warnings(schedule: Schedule) -> list[Finding]:
    checks = (_check_has_attacks, _check_length, _check_warning_times, _check_duplicates, _check_idle_gaps)
    # One warning of a kind for a row, however many attacks it repeats into.
    return [
        finding for check in checks for finding in {f.path: f for f in reversed([*check(schedule)])}.values()
    ]


def _format_ticks(ticks: int) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 2):g} s"


def _check_has_attacks(schedule: Schedule) -> Iterator[Finding]:
    if not schedule.attacks:
        yield Finding(("attacks",), "This round has no attacks.")


def _check_length(schedule: Schedule) -> Iterator[Finding]:
    round = schedule.round
    if round.length is not None and round.length < round.seconds:
        yield Finding(
            ("length",), f"'length' of {round.length} s has no effect: the attacks need {round.seconds} s."
        )


def _check_warning_times(schedule: Schedule) -> Iterator[Finding]:
    for attack in schedule.attacks:
        min_ticks = MIN_WARNING_TICKS[attack.kind]
        if attack.casts - attack.appears < min_ticks:
            yield Finding(
                ("attacks", attack.row, "warn"),
                f"This {attack.kind} has {_format_ticks(attack.casts - attack.appears)} of warning; "
                f"it needs {_format_ticks(min_ticks)}.",
            )
        if attack.lands < min_ticks:
            yield Finding(
                ("attacks", attack.row, "at"),
                f"This {attack.kind} lands at {_format_ticks(attack.lands)}, too early to be announced; "
                f"it needs {_format_ticks(min_ticks)}.",
            )


def _check_duplicates(schedule: Schedule) -> Iterator[Finding]:
    seen = set()
    for attack in schedule.attacks:
        if (threat := attack.threat_key) in seen:
            yield Finding(
                ("attacks", attack.row),
                f"This {attack.kind} is a duplicate: another lands at {_format_ticks(attack.lands)} "
                f"from {attack.bearing:g}°.",
            )
        seen.add(threat)


def _check_idle_gaps(schedule: Schedule) -> Iterator[Finding]:
    def create_finding(path: tuple[str | int, ...], start: int, end: int) -> Finding:
        return Finding(
            path,
            f"Nothing lands for {_format_ticks(end - start)}, from {_format_ticks(start)} to "
            f"{_format_ticks(end)}; "
            f"over {_format_ticks(MAX_IDLE_TICKS)} is dead air.",
        )

    idle_start = 0
    for attack in schedule.attacks:
        if attack.lands - idle_start > MAX_IDLE_TICKS:
            yield create_finding(("attacks", attack.row, "at"), idle_start, attack.lands)
        idle_start = max(idle_start, attack.ends - 1)
    if schedule.attacks and schedule.last_tick - idle_start > MAX_IDLE_TICKS:
        yield create_finding(("length",), idle_start, schedule.last_tick)

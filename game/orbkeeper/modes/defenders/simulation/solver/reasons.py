"""Explains, for a designer, why a set of attacks cannot all be blocked.

Each `_explain_*` function verifies its own claim, and returns None if it does not hold.
"""

from itertools import combinations, pairwise
from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.rules import START_BEARINGS
from orbkeeper.modes.defenders.simulation.solver.arcs import CIRCLE, DEGREE, compute_turn, degrees_to_units
from orbkeeper.modes.defenders.simulation.solver.boxes import UNIVERSAL_BOX
from orbkeeper.modes.defenders.simulation.solver.constraints import (
    Constraints,
    ShieldLimits,
    Threat,
    clip_threats,
)
from orbkeeper.modes.defenders.simulation.solver.search import search_constraints
from orbkeeper.simulation.clock import TICKS_PER_SECOND

_NUMBER_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}


class _RequiredTurn(NamedTuple):
    """A turn that a shield would have to make between two ticks."""

    required: int
    possible: int
    start: int
    end: int

    @property
    def shortfall(self) -> int:
        return self.required - self.possible

    def __str__(self) -> str:
        required, possible = _format_distinct_degrees(self.required, self.possible)
        return f"needs {required} in {_format_ticks(self.end - self.start)} and can turn {possible}"


def explain_conflict(limits: ShieldLimits, threats: list[Threat], tick: int) -> str:
    """Return the explanation. `threats` must be a minimal conflict, clipped at `tick`."""
    for explainer in (
        _explain_simultaneous,
        _explain_start_position,
        _explain_fast_beam,
        _explain_distance,
        _explain_pinned_shield,
        _explain_three_attacks,
        _explain_spiral,
    ):
        if reason := explainer(limits, threats, tick):
            return reason
    first_tick = min(threat.first_tick for threat in threats)
    start = "" if _fails_from_any_start(limits, threats) else " from where play starts"
    subject = "The shield cannot keep up with" if limits.shield_count == 1 else "Two shields cannot share out"
    attacks_text = f"these {_format_count(len(threats))} attacks" if len(threats) > 1 else "this beam"
    return (
        f"{subject} {attacks_text} between {_format_ticks(first_tick)} and {_format_ticks(tick)}{start}, "
        f"turning {_format_degrees(limits.speed * TICKS_PER_SECOND)} a second and covering "
        f"{_format_degrees(2 * limits.reach)}."
    )


def _format_degrees(amount: int, decimal_places: int = 1) -> str:
    return f"{amount / DEGREE:.{decimal_places}f}".rstrip("0").rstrip(".") + "°"


def _format_distinct_degrees(larger: int, smaller: int) -> tuple[str, str]:
    """Format two angles with enough decimals to distinguish them."""
    decimal_places = next(
        (n for n in range(1, 8) if _format_degrees(larger, n) != _format_degrees(smaller, n)), 8
    )
    return _format_degrees(larger, decimal_places), _format_degrees(smaller, decimal_places)


def _format_ticks(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.2f} s"


def _format_count(count: int) -> str:
    return _NUMBER_WORDS.get(count, f"{count:,}")


def _get_kind(threat: Threat) -> str:
    return "beam" if threat.span > 1 else "spell"


def _fails_from_any_start(limits: ShieldLimits, threats: list[Threat]) -> bool:
    """Whether they are impossible wherever the shields begin."""
    return search_constraints(Constraints(limits, threats), origin=UNIVERSAL_BOX).failure_tick is not None


def _find_hardest_turn(limits: ShieldLimits, one: Threat, other: Threat) -> _RequiredTurn:
    """Return the turn with the largest shortfall for one shield that blocks both threats."""
    ends = (one.first_tick, one.last_tick, other.first_tick, other.last_tick)
    turns = (
        _RequiredTurn(
            abs(compute_turn(one.get_bearing(first_tick), other.get_bearing(second_tick))) - 2 * limits.reach,
            abs(second_tick - first_tick) * limits.speed,
            min(first_tick, second_tick),
            max(first_tick, second_tick),
        )
        for first_tick in ends
        for second_tick in ends
        if one.first_tick <= first_tick <= one.last_tick
        and other.first_tick <= second_tick <= other.last_tick
    )
    return max(turns, key=lambda candidate: candidate.shortfall)


def _explain_simultaneous(limits: ShieldLimits, threats: list[Threat], tick: int) -> str | None:
    active = clip_threats(threats, tick, tick)
    if len(active) < len(threats) or not _fails_from_any_start(limits, active):
        return None
    prefix = f"{_format_count(len(active)).capitalize()} attacks must be blocked at once"
    if limits.shield_count == 1 and len(active) == 2:
        separation, coverage = _format_distinct_degrees(
            abs(compute_turn(active[0].get_bearing(tick), active[1].get_bearing(tick))), 2 * limits.reach
        )
        return f"{prefix}, {separation} apart, and the one shield covers {coverage}."
    *leading, last = (
        f"{bearing:g}°"
        for bearing in sorted(round(threat.get_bearing(tick) / DEGREE, 1) % 360 for threat in active)
    )
    sources = f"{', '.join(leading)} and {last}" if len(active) in _NUMBER_WORDS else "all round"
    shields = "the one shield covers only" if limits.shield_count == 1 else "two shields cover only"
    suffix = "" if limits.shield_count == 1 else " each"
    return f"{prefix}, from {sources}, and {shields} {_format_degrees(2 * limits.reach)}{suffix}."


def _find_initial_turn(limits: ShieldLimits, shield: int, threat: Threat) -> _RequiredTurn:
    start = degrees_to_units(START_BEARINGS[shield])
    turns = (
        _RequiredTurn(
            abs(compute_turn(start, threat.get_bearing(tick))) - limits.reach, tick * limits.speed, 0, tick
        )
        for tick in (threat.first_tick, threat.last_tick)
    )
    return max(turns, key=lambda candidate: candidate.shortfall)


def _explain_start_position(limits: ShieldLimits, threats: list[Threat], tick: int) -> str | None:
    if len(threats) == 1 and threats[0].first_tick == tick:
        required_turn = min(
            _find_initial_turn(limits, shield, threats[0]) for shield in range(limits.shield_count)
        )
        subject = "the shield" if limits.shield_count == 1 else "the nearer shield"
        return f"The {_get_kind(threats[0])} lands too soon: from where it starts, {subject} {required_turn}."
    if (
        len(threats) == 2 == limits.shield_count
        and (required_turn := _find_hardest_turn(limits, *threats)).shortfall > 0
    ):
        for shield in range(2):
            if all(_find_initial_turn(limits, shield, threat).shortfall > 0 for threat in threats):
                failure_text = str(required_turn) if required_turn.possible else "cannot cover both at once"
                shield_text = f"The shield that starts at {START_BEARINGS[shield]:g}°"
                return f"{shield_text} is too far from both attacks; the other {failure_text}."
    return None


def _explain_fast_beam(limits: ShieldLimits, threats: list[Threat], tick: int) -> str | None:
    beam = threats[0]
    if len(threats) > 1 or abs(beam.sweep) <= limits.speed * beam.span:
        return None
    sweep_speed, turn_speed = _format_distinct_degrees(
        abs(beam.sweep) * TICKS_PER_SECOND // beam.span, limits.speed * TICKS_PER_SECOND
    )
    suffix = ", even with a hand-over" if limits.shield_count == 2 else ""
    return (
        f"The beam sweeps {sweep_speed} a second and a shield turns {turn_speed}, "
        f"so it slips past after {_format_ticks(tick - beam.first_tick)}{suffix}."
    )


def _explain_distance(limits: ShieldLimits, threats: list[Threat], tick: int) -> str | None:
    if (
        limits.shield_count > 1
        or len(threats) != 2
        or (required_turn := _find_hardest_turn(limits, *threats)).shortfall <= 0
    ):
        return None
    one, other = map(_get_kind, sorted(threats))
    prefix = f"Between the two {one}s" if one == other else f"From the {one} to the {other}"
    return f"{prefix}, the shield {required_turn}." if required_turn.possible else None


def _explain_pinned_shield(limits: ShieldLimits, threats: list[Threat], tick: int) -> str | None:
    if limits.shield_count == 1 or len(threats) != 3:
        return None
    for beam in threats:
        others = [threat for threat in threats if threat is not beam]
        required_turn = _find_hardest_turn(limits, *others)
        if (
            _get_kind(beam) == "spell"
            or required_turn.shortfall <= 0
            or not required_turn.possible
            or beam.first_tick > required_turn.start
        ):
            continue
        if required_turn.end <= beam.last_tick and all(
            _find_hardest_turn(limits, beam, other).shortfall > 0 for other in others
        ):
            article = "A" if "beam" in map(_get_kind, others) else "The"
            return f"{article} beam holds one shield; the other {required_turn}."
    return None


def _explain_three_attacks(limits: ShieldLimits, threats: list[Threat], tick: int) -> str | None:
    if limits.shield_count == 1 or len(threats) != 3:
        return None
    turns = sorted(
        (_find_hardest_turn(limits, *pair) for pair in combinations(threats, 2)),
        key=lambda candidate: candidate.shortfall,
    )
    if turns[0].shortfall <= 0 or not (
        timed := [required_turn for required_turn in turns if required_turn.possible]
    ):
        return None
    return f"One shield must take two of these three attacks; at best it {timed[0]}."


def _explain_spiral(limits: ShieldLimits, threats: list[Threat], tick: int) -> str | None:
    """Explain a sequence of spells that one shield cannot follow, although each step alone is possible."""
    if limits.shield_count > 1 or len(threats) < 3 or "beam" in map(_get_kind, threats):
        return None
    run = sorted(threats)
    steps = [(compute_turn(a.bearing, b.bearing), b.first_tick - a.first_tick) for a, b in pairwise(run)]
    # The sum is valid only if no step is possible in the opposite direction.
    if any(CIRCLE - abs(step) - 2 * limits.reach <= ticks * limits.speed for step, ticks in steps):
        return None
    required = abs(sum(step for step, _ in steps)) - 2 * limits.reach
    required_turn = _RequiredTurn(
        required, (tick - run[0].first_tick) * limits.speed, run[0].first_tick, tick
    )
    return (
        f"To follow these {_format_count(len(run))} spells round, the shield {required_turn}."
        if required_turn.shortfall > 0
        else None
    )

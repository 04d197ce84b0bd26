"""Propagates a set of shield positions from one stop to the next."""

from dataclasses import dataclass
from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.solver.arcs import (
    CIRCLE,
    KEY_BEARINGS,
    compute_turn,
    intersect_arcs,
    widen_arc,
)
from orbkeeper.modes.defenders.simulation.solver.boxes import Box, ShieldState, prune_boxes, reduce_boxes
from orbkeeper.modes.defenders.simulation.solver.budget import Budget
from orbkeeper.modes.defenders.simulation.solver.constraints import Constraints, MarkedThreat, Threat


class Pause(NamedTuple):
    """How long a shield freezes after it blocks a spell or leaves a beam."""

    ticks: int = 0
    # The only threat that the pause follows, with its bit. None means every threat.
    marked_threat: MarkedThreat | None = None

    def get_ticks_after(self, threat: Threat) -> int:
        return self.ticks if self.marked_threat is None or self.marked_threat[0] is threat else 0


NO_PAUSE = Pause()
# Moving or cutting a box takes about as long as this many comparisons.
_STEPS_PER_BOX = 8


@dataclass(frozen=True, slots=True)
class Propagator:
    """With `is_lower_bound`, yields only reachable positions. Otherwise, yields a superset of them.

    Fast propagation goes from stop to stop: a lower bound allows no beam handover, and an upper bound ignores
    beams between stops. With `per_tick`, every tick of a beam is checked, and the result is exact for up to
    `max_boxes` boxes.
    """

    constraints: Constraints
    pause: Pause
    is_lower_bound: bool
    per_tick: bool = False
    max_boxes: int = 8
    budget: Budget | None = None
    # For a per-tick upper bound: handovers cost no pause, so boxes need not track beam ownership.
    free_handovers: bool = False

    def advance_to(self, stop: int, boxes: list[Box]) -> list[Box]:
        """Return the set at `stop`, given the set at the previous stop."""
        constraints = self.constraints
        previous_tick = constraints.ticks[stop - 1]
        tick = constraints.ticks[stop]
        beams = constraints.get_active_beams(tick)
        if self.budget:
            self.budget.spend(_STEPS_PER_BOX * len(boxes) + len(beams))
        if not beams:
            boxes = [
                (
                    self._expand_state(a, tick - previous_tick),
                    self._expand_state(b, tick - previous_tick),
                    assignments,
                )
                for a, b, assignments in boxes
            ]
        elif self.per_tick:
            for beam_tick in range(previous_tick + 1, tick + 1):
                boxes = self._advance_tick(boxes, beams, beam_tick)
        elif self.is_lower_bound:
            boxes = self._track_beams(boxes, beams, previous_tick, tick)
        else:
            boxes = [
                (
                    self._expand_state(a, tick - previous_tick),
                    self._expand_state(b, tick - previous_tick),
                    assignments,
                )
                for a, b, assignments in boxes
            ]
            for beam in beams:
                boxes = self._apply_threat(boxes, beam, tick)
        for landing in constraints.landing.get(tick, ()):
            boxes = self._apply_threat(boxes, landing, tick)
        for threat, bit in constraints.ending.get(tick, ()):
            freeze_ticks = self.pause.get_ticks_after(threat)
            boxes = [
                (_release_beam(a, bit, freeze_ticks), _release_beam(b, bit, freeze_ticks), assignments)
                for a, b, assignments in boxes
            ]
        return boxes

    def advance_across(self, start: int, end: int, boxes: list[Box]) -> list[Box]:
        for stop in range(start + 1, end + 1):
            if not boxes:
                break
            boxes = self.advance_to(stop, boxes)
        return boxes

    def _expand_state(self, state: ShieldState, ticks: int) -> ShieldState:
        low, width, freeze_ticks, held_mask = state
        if ticks <= freeze_ticks:
            return low, width, freeze_ticks - ticks, held_mask
        low, width = widen_arc(low, width, (ticks - freeze_ticks) * self.constraints.limits.speed)
        return low, width, 0, held_mask

    def _track_beams(
        self, boxes: list[Box], beams: list[MarkedThreat], previous_tick: int, tick: int
    ) -> list[Box]:
        return [
            (first, second, assignments)
            for a, b, assignments in boxes
            if (first := self._track_held_beams(a, beams, previous_tick, tick))
            and (second := self._track_held_beams(b, beams, previous_tick, tick))
        ]

    def _track_held_beams(
        self, state: ShieldState, beams: list[MarkedThreat], previous_tick: int, tick: int
    ) -> ShieldState | None:
        """Return the state of a shield that keeps its beams.

        All bounds are linear, so checking the endpoints suffices.
        """
        low, width, freeze_ticks, held_mask = state
        if not held_mask:
            return self._expand_state(state, tick - previous_tick)
        _, reach, speed = self.constraints.limits
        # Each beam, with the whole turns that bring it next to the shield.
        held_beams = [
            (beam, (low + reach - beam.get_bearing(previous_tick)) // CIRCLE * CIRCLE)
            for beam, bit in beams
            if bit & held_mask
        ]
        # Beams that a proxy represents may end on any tick, and each would freeze the shield.
        pinned = self.pause.ticks and any(threat.spread for threat, _ in held_beams)
        high = low + width
        unfreeze_tick = tick if pinned else min(previous_tick + freeze_ticks, tick)
        segments = [(unfreeze_tick, 0)] if unfreeze_tick > previous_tick else []
        for end_tick, max_turn in (*segments, (tick, (tick - unfreeze_tick) * speed)):
            low, high = low - max_turn, high + max_turn
            for threat, turns in held_beams:
                bearing = threat.get_bearing(end_tick) + turns
                tolerance = reach - threat.spread
                low, high = max(low, bearing - tolerance), min(high, bearing + tolerance)
            if low > high:
                return None
        return low % CIRCLE, high - low, max(previous_tick + freeze_ticks - tick, 0), held_mask

    def _advance_tick(self, boxes: list[Box], beams: list[MarkedThreat], tick: int) -> list[Box]:
        # A shield that hands a beam over is frozen from this very tick, so that choice comes before the move.
        bound = 0
        for threat, bit in beams:
            if (
                (freeze_ticks := self.pause.get_ticks_after(threat))
                and self.constraints.limits.shield_count == 2
                and not self.free_handovers
            ):
                handed_over = [_transfer_beam(box, bit, freeze_ticks, tick, threat) for box in boxes]
                if self.is_lower_bound or len(boxes) <= self.max_boxes:
                    boxes = (boxes + handed_over)[: 2 * self.max_boxes]
                    bound = bound | bit
        boxes = [
            (self._expand_state(a, 1), self._expand_state(b, 1), assignments) for a, b, assignments in boxes
        ]
        for beam in beams:
            boxes = self._apply_threat(boxes, beam, tick, bound=bool(beam[1] & bound))
        return boxes

    def _apply_threat(
        self, boxes: list[Box], marked: MarkedThreat, tick: int, bound: bool = False
    ) -> list[Box]:
        """Return the subset in which a shield covers the threat; if `bound`, only the shield that holds it
        counts.
        """
        threat, bit = marked
        shield_count, reach, _ = self.constraints.limits
        reach -= threat.spread
        cover = (threat.get_bearing(tick) - reach) % CIRCLE
        freeze_ticks = 0 if bit else self.pause.get_ticks_after(threat)
        results: list[Box] = []
        sides = range(shield_count)
        if self.constraints.first_shield_on_keys:
            if all(abs(compute_turn(bearing, threat.get_bearing(tick))) > reach for bearing in KEY_BEARINGS):
                sides = range(1, shield_count)
            # The shields differ, so a box does not also stand for its mirror image.
            shield_count = 1
        for box in boxes:
            for side in sides:
                state, other = (box[1], box[0]) if side else (box[0], box[1])
                if bound and other[3] & bit:
                    continue
                for low, width in intersect_arcs(state[0], state[1], cover, 2 * reach):
                    assignments = box[2] if state[3] & bit else (tick, threat, side, box[2])
                    blocker = low, width, max(state[2], freeze_ticks), state[3] | bit
                    released = _release_beam(other, bit, 0)
                    results.append(
                        (released, blocker, assignments) if side else (blocker, released, assignments)
                    )
        piece_count = len(results)
        results = prune_boxes(results, shield_count, self._get_tracked_mask(tick))
        if self.budget:
            self.budget.spend(_STEPS_PER_BOX * len(boxes) + piece_count * len(results))
        if len(results) <= self.max_boxes:
            return results
        if self.per_tick:
            return reduce_boxes(results, self.max_boxes, shield_count, grow=not self.is_lower_bound)
        if self.is_lower_bound:
            return results[: self.max_boxes]
        # Too many boxes: skip this constraint, which can only add positions.
        return [
            (_release_beam(a, bit, 0), _release_beam(b, bit, 0), assignments) for a, b, assignments in boxes
        ]

    def _get_tracked_mask(self, tick: int) -> int:
        """Return the bits of the beams whose ownership affects the result."""
        ticks, marked_threat = self.pause
        if not ticks:
            return 0
        mask = -1 if marked_threat is None else marked_threat[1]
        if self.is_lower_bound or (self.per_tick and not self.free_handovers):
            return mask
        return mask & sum(bit for _, bit in self.constraints.ending.get(tick, ()))


def _release_beam(state: ShieldState, bit: int, freeze_ticks: int) -> ShieldState:
    return (state[0], state[1], max(state[2], freeze_ticks), state[3] ^ bit) if state[3] & bit else state


def _transfer_beam(box: Box, bit: int, freeze_ticks: int, tick: int, beam: Threat) -> Box:
    first, second, assignments = box
    if first[3] & bit:
        return (
            _release_beam(first, bit, freeze_ticks),
            (*second[:3], second[3] | bit),
            (tick, beam, 1, assignments),
        )
    return (
        (*first[:3], first[3] | bit),
        _release_beam(second, bit, freeze_ticks),
        (tick, beam, 0, assignments),
    )

"""Arithmetic of timeline operations, at tempos whose beat duration has no finite decimal form."""

from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.schema import Row
from orbkeeper.modes.defenders.simulation.schedule import expand_row
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.defenders.model import clipboard, operations, stamps
from orbkeeper_editor.plugins.defenders.model.grid import DIVISIONS, Grid, round_seconds
from orbkeeper_editor.plugins.defenders.model.session import RoundSession

quick = settings(max_examples=60, deadline=None, database=None, derandomize=True)
grids = st.builds(Grid, st.sampled_from([140.0, 120.0, 97.0, 173.5, 150.0]), st.sampled_from(DIVISIONS[:-1]))
bearings = st.decimals(0, Decimal("359.999"), places=3)


@st.composite
def make_snapped_rows(draw):
    """Generate a grid and rows snapped to it."""
    grid, rows = draw(grids), []
    for tool in draw(st.lists(st.sampled_from(list(stamps.STAMPS)), min_size=1, max_size=3)):
        at, length = (draw(st.integers(*span)) * grid.step for span in ((0, 200), (8, 30)))
        rows += stamps.STAMPS[tool](stamps.Stroke(at, 45 * draw(st.integers(0, 7)), grid.beat, length, 45))
    return grid, dict(enumerate(rows))


@st.composite
def make_unsnapped_rows(draw):
    def build_row():
        more = {"kind": "spell"}
        if draw(st.booleans()):
            more = {"kind": "beam", "hold": draw(st.decimals(1, 3, places=3)), "sweep": draw(bearings)}
        if draw(st.booleans()):
            more["repeat"] = {"count": 5, "every": draw(st.decimals(0, 2, places=4)), "turn": -draw(bearings)}
        return Row.model_validate({"at": draw(st.decimals(0, 90, places=5)), "from": draw(bearings), **more})

    return draw(grids), {index: build_row() for index in range(draw(st.integers(1, 3)))}


any_rows = make_snapped_rows() | make_unsnapped_rows()


def expand_attacks(rows):
    return sorted(attack.threat_key for row in rows for attack in expand_row(row, 0))


def make_spell(at):
    return Row.model_validate({"at": at, "kind": "spell", "from": 0})


@quick
@given(any_rows, st.sampled_from([0, 90]))
def test_mirroring_twice_changes_nothing(case, axis):
    _, rows = case
    assert operations.mirror_rows(operations.mirror_rows(rows, axis).replaced, axis).replaced == rows


@quick
@given(any_rows)
def test_reversing_twice_changes_nothing(case):
    grid, rows = case
    assert (
        operations.reverse_rows(operations.reverse_rows(rows, grid.beat).replaced, grid.beat).replaced == rows
    )


def test_reversing_plays_a_pattern_backward_on_the_same_beats():
    beat = 60 / 140
    rows = dict(enumerate([*stamps.create_spiral(stamps.Stroke(beat, 0, beat, 5 * beat)), make_spell(3)]))
    last, first = operations.reverse_rows(rows, beat).replaced.values()
    assert (first.at, last.at, last.bearing, last.repeat.turn) == (
        *map(Decimal, ("0.428", "0.857")),
        225,
        -45,
    )


@quick
@given(any_rows)
def test_splitting_keeps_every_attack(case):
    change = operations.split_repeats(case[1])
    rows = [*change.replaced.values(), *change.added]
    assert expand_attacks(rows) == expand_attacks(case[1].values())
    assert not any(row.repeat for row in rows)


@quick
@given(make_snapped_rows())
def test_slower_and_then_faster_changes_nothing(case):
    grid, rows = case
    assert (
        operations.stretch_rows(operations.stretch_rows(rows, 2, grid.beat).replaced, 0.5, grid.beat).replaced
        == rows
    )


@quick
@given(make_snapped_rows())
def test_duplicate_starts_within_a_bar_after_original_ends(case):
    grid, rows = case
    start, over = operations.get_time_span(rows.values())
    copy = operations.get_time_span(operations.duplicate_rows(rows, grid.beat).added)[0]
    assert -0.002 < copy - over <= 4 * grid.beat + 0.01
    assert all(copy - row.end_time > 1 / 60 for row in rows.values() if not row.hold)
    assert round(float(copy - start) / grid.beat, 1) in (1, 2, *range(4, 100_000, 4))


@quick
@given(grids, st.integers(0, 300), st.integers(1, 60))
def test_nudged_or_pasted_rows_are_snapped_to_grid(grid, start, steps):
    rows = first = {0: make_spell(round_seconds(start * grid.step))}
    for _ in range(steps):
        rows = operations.move_rows(rows, grid.step, 0, beat=grid.beat).replaced
    there = (start + steps) * grid.step
    assert (
        rows[0].at == operations.paste_rows([first[0]], there, grid.beat).added[0].at == round_seconds(there)
    )


@pytest.mark.parametrize("bpm", [120, 140])
def test_with_no_snap_a_nudge_is_one_tick(bpm):
    grid, rows = Grid(bpm, division=0), {0: make_spell(1)}
    for tick in range(61, 130):
        rows = operations.move_rows(rows, grid.step, 0, beat=grid.beat).replaced
        assert expand_attacks(rows.values())[0][1] == tick


@quick
@given(any_rows)
def test_clipboard_round_trip_is_lossless(case):
    assert clipboard.parse_clipboard_rows(clipboard.format_rows(case[1].values())) == list(case[1].values())


@pytest.mark.parametrize("beats", [0, 6, 14, 900])
def test_a_pincers_arms_never_meet(beats):
    actual = expand_attacks(stamps.create_pincer(stamps.Stroke(4, 90, 0.5, beats * 0.5)))
    assert len({(lands, round(bearing, 2)) for _, lands, _, bearing, _ in actual}) == len(actual)


def create_session(grid, rows, more=""):
    head = f"format: 1\nname: A\nbpm: {grid.bpm}\nshields: {{count: 1, arc: 60, turn_speed: 360}}\nattacks:\n"
    document = Document(Path("a.yaml"), (head + clipboard.format_rows(rows.values()) + more).encode())
    return RoundSession(document, document.validation.get_compiled(RoundFile))


@quick
@given(make_snapped_rows())
def test_opposite_nudges_restore_bytes(case):
    grid, session = case[0], create_session(*case)
    session.select(case[1])
    for direction in (1, -1):
        session.apply(
            operations.move_rows(session.selected, direction * grid.step, direction * 22.5, beat=grid.beat)
        )
        assert session.document.has_unsaved_changes == (direction == 1)


ALIASED = "  - &twin {at: 9, kind: spell, from: S, repeat: {count: 2, every: 1}}  # why\n  - *twin\n"
OPERATIONS = (
    lambda rows, beat: operations.mirror_rows(rows),
    lambda rows, beat: operations.split_repeats(rows),
    lambda rows, beat: operations.delete_rows(rows),
    lambda rows, beat: operations.move_rows(rows, -beat, 15, beat=beat),
    lambda rows, beat: operations.stretch_rows(rows, 0.75, beat),
    operations.reverse_rows,
    operations.duplicate_rows,
)


@quick
@given(any_rows, st.data())
def test_operations_write_expected_values_and_undo_restores_bytes(case, data):
    grid, session = case[0], create_session(*case, ALIASED)
    for operation in data.draw(st.lists(st.sampled_from(OPERATIONS), min_size=1, max_size=4)):
        if rows := session.rows:
            session.select(data.draw(st.sets(st.sampled_from(range(len(rows))), min_size=1, max_size=4)))
            change = operation(session.selected, grid.beat)
            session.apply(change)
            retained = [change.replaced.get(n, row) for n, row in enumerate(rows) if n not in change.removed]
            assert expand_attacks(session.rows) == expand_attacks([*retained, *change.added])
            assert expand_attacks(session.selected.values()) == expand_attacks(
                [*change.replaced.values(), *change.added]
            )
    while session.document.undo_label:
        session.document.undo()
    assert not session.document.has_unsaved_changes

"""A round on the timeline, with no window: its selection, its playhead and its worker."""

import multiprocessing
import time
from pathlib import Path

import pytest

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from orbkeeper_editor.documents.document import Document, EditRejectedError
from orbkeeper_editor.documents.edits import Remove, Set
from orbkeeper_editor.jobs.background_checks import BackgroundChecks, CheckRequest
from orbkeeper_editor.plugins.defenders.model import operations
from orbkeeper_editor.plugins.defenders.model.findings import Findings
from orbkeeper_editor.plugins.defenders.model.recorder import Recorder
from orbkeeper_editor.plugins.defenders.model.session import RoundSession

FILE = Path("01-study.yaml")
FIRST, SECOND = "  - {at: 2.0, kind: spell, from: N}\n", "  - {at: 3.0, kind: spell, from: E}\n"
TEXT = f"format: 1\nname: Study\nshields: {{count: 1, arc: 60, turn_speed: 360}}\nattacks:\n{FIRST}{SECOND}"


def create_session(text=TEXT):
    document = Document(FILE, text.encode())
    return RoundSession(document, document.validation.get_compiled(RoundFile))


def play(session, ticks):
    for _ in range(ticks):
        session.transport.step(ShieldInput())


@pytest.mark.parametrize(
    ("theirs", "selected"),
    [(SECOND, {0}), (FIRST, set()), (FIRST * 2 + SECOND.replace("3.0", "3.5"), {2}), (SECOND + FIRST, {0})],
)
def test_the_selection_follows_its_row_through_a_change_from_outside_and_its_undo(theirs, selected):
    session = create_session()
    session.select([1])
    session.document.apply_external_data(TEXT.replace(FIRST + SECOND, theirs).encode())
    for step, expected in ((None, selected), (session.document.undo, {1}), (session.document.redo, selected)):
        if step:
            step()
        session.refresh()
        assert session.selection == expected


def test_rows_of_invalidated_file_are_not_edited():
    session = create_session()
    session.select([0])
    session.document.replace_text("Typing", TEXT.replace(FIRST, "  - {at: 1, kind: spel}\n" + FIRST))
    session.refresh()
    with pytest.raises(EditRejectedError):
        session.apply(operations.delete_rows(session.selected))


@pytest.mark.parametrize(("old", "was"), [("study", ()), ("sketch", ("sketch",))])
def test_clearing_id_falls_back_to_file_name(old, was):
    session = create_session(f"id: {old}\n{TEXT}")
    session.set_fields("Change id", [Remove(("id",))])
    assert (session.round.round.id, session.round.round.was) == ("study", was)


def test_restored_id_is_removed_from_former_ids():
    session = create_session()
    for id in ("other", " study "):
        session.set_fields("Change id", [Set(("id",), id)])
    assert session.round.round.was == ("other",)


def test_loop_past_round_end_wraps():
    session = create_session()
    transport = session.transport
    transport.loop, transport.is_looping = (240, 360), True
    transport.seek(240)
    transport.play()
    play(session, 130)
    assert (transport.schedule.last_tick, transport.is_playing, transport.tick) == (300, True, 250)


def test_a_key_held_to_the_end_of_a_loop_is_a_beam():
    session = create_session()
    session.transport.loop, session.transport.is_looping = (0, 120), True
    session.transport.play(recording=True)
    recorder = Recorder(session)
    play(session, 30)
    recorder.handle_key("KeyA", True)
    play(session, 95)
    recorder.handle_key("KeyA", False)
    assert (session.rows[0].at, session.rows[0].hold) == (0.5, 1.5)


def test_verdict_is_computed_after_worker_is_killed():
    checks, others, deadline = (
        BackgroundChecks(),
        set(multiprocessing.active_children()),
        time.monotonic() + 60,
    )
    try:
        checks.update({FILE: CheckRequest(Findings, TEXT.encode())}, None)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        while checks.is_busy and time.monotonic() < deadline:
            time.sleep(0.02)
            checks.update({FILE: CheckRequest(Findings, TEXT.encode())}, None)
    finally:
        checks.close()
    assert (checks.by_path[FILE].failure, bool(checks.by_path[FILE].verdict)) == (None, True)

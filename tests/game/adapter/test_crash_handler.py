"""The state that is saved and the message that is shown after an unexpected error."""

import ctypes
import signal
import threading
from pathlib import Path
from unittest.mock import Mock

import pytest

from orbkeeper.adapter import crash_handler
from orbkeeper.adapter.crash_handler import Crash, run_guarded
from orbkeeper.adapter.device_errors import is_device_error


def raise_error():
    raise RuntimeError("Planted")


def raise_in_thread():
    thread = threading.Thread(target=raise_error)
    thread.start()
    thread.join()


@pytest.fixture
def fatal_error_window(monkeypatch):
    monkeypatch.setattr(signal, "signal", Mock())
    monkeypatch.setattr(crash_handler, "show_fatal_error", displayed := Mock())
    return displayed


def run_crashing_program(logs, run=raise_error):
    program = Mock(run=run, save_status="All was kept.", handle_device_error=is_device_error)
    with pytest.raises(SystemExit, match="1"):
        run_guarded("It", logs, lambda: program)
    return program


@pytest.mark.parametrize("run", [raise_error, raise_in_thread, ctypes.CFUNCTYPE(None)(raise_error)])
def test_crash_saves_state_and_reports_log_path_now_and_at_next_start(
    tmp_path, capsys, fatal_error_window, run
):
    run_crashing_program(tmp_path, run).shut_down.assert_called_once()
    [log] = tmp_path.glob("*.log")
    assert "Planted" in log.read_text() and f"All was kept. The log is at {log}" in capsys.readouterr().err
    program = Mock()
    for _ in range(2):
        run_guarded("It", tmp_path, lambda: program)
    program.show_crash_notice.assert_called_once_with(Crash("All was kept.", str(log)))
    fatal_error_window.assert_not_called()


def test_repeated_startup_error_shows_window_and_log_count_is_bounded(
    tmp_path, fatal_error_window, monkeypatch
):
    monkeypatch.setattr(crash_handler, "MAX_LOG_COUNT", 2)
    for _ in range(4):
        with pytest.raises(SystemExit):
            run_guarded("It", tmp_path, raise_error)
    assert fatal_error_window.call_count == 3 and len(list(tmp_path.glob("*.log"))) == 2


def test_unwritable_log_directory_uses_fallback(tmp_path, fatal_error_window, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "logs").write_text("a file in the way")
    run_crashing_program(tmp_path / "logs")
    assert "Planted" in Path(fatal_error_window.call_args.args[1].partition("The log is at ")[2]).read_text()

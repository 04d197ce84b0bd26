"""Runs the game or the editor so that every exit saves the user's work, and an exception is logged."""

import json
import platform
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from orbkeeper.adapter.fatal_error_window import show_fatal_error
from orbkeeper.adapter.startup import StartupError
from orbkeeper.system.files import find_unused_path, write_atomically
from orbkeeper.system.terminal import print_text

MAX_LOG_COUNT = 20
# This file in the log directory records the last crash, until a later start has shown it for this long.
PENDING_CRASH_FILENAME = "untold.json"
CRASH_NOTICE_SECONDS = 3.0
SEE_LOG_MESSAGE = "The log says what went wrong:"
NO_LOG_MESSAGE = "No log could be written."


class Crash(NamedTuple):
    # A sentence that says whether the user's work was saved.
    save_status: str
    log_path: str

    def format_notice(self, program_name: str) -> str:
        return f"The {program_name} met an error last time, and had to close. {self.save_status}"


class Program(Protocol):
    def run(self) -> None: ...

    def stop(self) -> None:
        """Request an exit at the next frame. Thread-safe."""

    def shut_down(self) -> None:
        """Save as much as possible, even if a step raises."""

    @property
    def save_status(self) -> str: ...

    def show_crash_notice(self, crash: Crash) -> None: ...

    def handle_device_error(self, error: BaseException) -> bool:
        """Return whether `error` came from a device and the program can continue."""

    def schedule_once(self, callback: Callable[[], object], delay_seconds: float) -> None: ...


def run_guarded(name: str, log_directory: Path, create_program: Callable[[], Program]) -> None:
    """Create and run a program.

    On an exception, shut it down, write a log to `log_directory` and exit with status 1.
    """
    errors: list[BaseException] = []
    program = None
    pending_crash = _read_pending_crash(log_directory)
    with _collect_exceptions(errors):
        program = create_program()
    if program:
        _handle_stop_signals(program.stop)
        with _collect_exceptions(errors), _capture_unhandled_exceptions(errors, program):
            if pending_crash:
                _show_pending_crash(program, pending_crash, log_directory)
            program.run()
        with _collect_exceptions(errors):
            program.shut_down()
    if errors:
        _report_crash(name, log_directory, errors, program.save_status if program else "Nothing was lost.")
    elif pending_crash:
        _clear_pending_crash(log_directory)


def _handle_stop_signals(stop: Callable[[], None]) -> None:
    """SIGHUP is a closed terminal, and SIGBREAK is Ctrl+Break on Windows."""
    for stop_signal in signal.Signals:
        is_stop_signal = stop_signal.name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")
        is_under_nohup = stop_signal.name == "SIGHUP" and signal.getsignal(stop_signal) == signal.SIG_IGN
        if is_stop_signal and not is_under_nohup:
            signal.signal(stop_signal, lambda *_: stop())


@contextmanager
def _collect_exceptions(errors: list[BaseException]) -> Iterator[None]:
    try:
        yield
    except StartupError:
        raise
    except Exception as error:
        errors.append(error)


@contextmanager
def _capture_unhandled_exceptions(errors: list[BaseException], program: Program) -> Iterator[None]:
    """Python only prints an exception in a thread or in a C callback, which delivers input on Windows and
    macOS.
    """
    previous_hooks = threading.excepthook, sys.unraisablehook

    def handle_exception(hook_args: Any) -> None:
        if not program.handle_device_error(hook_args.exc_value):
            errors.append(hook_args.exc_value)
            program.stop()

    def handle_unraisable(hook_args: Any) -> None:
        in_callback = "ctypes callback" in (hook_args.err_msg or "")
        if in_callback and threading.current_thread() is threading.main_thread():
            handle_exception(hook_args)
        else:
            previous_hooks[1](hook_args)

    threading.excepthook = handle_exception
    sys.unraisablehook = handle_unraisable
    try:
        yield
    finally:
        threading.excepthook, sys.unraisablehook = previous_hooks


def _show_pending_crash(program: Program, crash: Crash, log_directory: Path) -> None:
    program.show_crash_notice(crash)
    program.schedule_once(lambda: _clear_pending_crash(log_directory), CRASH_NOTICE_SECONDS)


def _read_pending_crash(log_directory: Path) -> Crash | None:
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return Crash(*map(str, json.loads((log_directory / PENDING_CRASH_FILENAME).read_bytes())))
    return None


def _clear_pending_crash(log_directory: Path) -> None:
    with suppress(OSError):
        (log_directory / PENDING_CRASH_FILENAME).unlink()


def _report_crash(name: str, log_directory: Path, errors: list[BaseException], save_status: str) -> None:
    text = _format_log(name, errors, save_status)
    log_path = _write_log(text, log_directory)
    # If the previous crash was never shown, the next start would not show this one either.
    is_notice_deferred = not _read_pending_crash(log_directory)
    try:
        write_atomically(
            log_directory / PENDING_CRASH_FILENAME,
            json.dumps(Crash(save_status, str(log_path or ""))).encode(),
        )
    except OSError:
        is_notice_deferred = False
    message = f"{name} met an unexpected error and had to close. {save_status} "
    message += f"The log is at {log_path}" if log_path else NO_LOG_MESSAGE
    if not log_path:
        print_text(text, to_stderr=True)
    print_text(message, to_stderr=True)
    if not is_notice_deferred:
        show_fatal_error(name, message)
    raise SystemExit(1)


def _format_log(name: str, errors: list[BaseException], save_status: str) -> str:
    from importlib import metadata

    version = "of unknown version"
    with suppress(metadata.PackageNotFoundError):
        version = metadata.version("orbkeeper")
    heading = f"{name} {version}, Python {platform.python_version()}, {platform.platform()}"
    traces = ("".join(traceback.format_exception(error)) for error in errors)
    return "\n".join([heading, f"Arguments: {sys.argv[1:]}", save_status, "", *traces])


def _write_log(text: str, log_directory: Path) -> Path | None:
    name = f"orbkeeper-error-{datetime.now():%Y%m%d-%H%M%S}.log"
    with suppress(OSError):
        for old_path in sorted(log_directory.glob("orbkeeper-error-*.log"), reverse=True)[
            MAX_LOG_COUNT - 1 :
        ]:
            old_path.unlink()
    # A full or read-only disk may have caused the crash.
    for get_directory in (log_directory.absolute, tempfile.gettempdir):
        with suppress(OSError):
            path = find_unused_path(Path(get_directory(), name))
            write_atomically(path, text.encode("utf-8", "backslashreplace"))
            return path
    return None

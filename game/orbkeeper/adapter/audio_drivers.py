"""Keeps pyglet's audio drivers usable when the output device disappears and returns."""

import logging
import threading
from typing import Any

import arcade  # noqa: F401  (sets the driver order, which pyglet.media reads on import)
import pyglet
from pyglet.media import drivers

_XAUDIO2_CHECK_INTERVAL_SECONDS = 0.5

# XAudio2 restarts its engine on the main thread, and takes its locks in the opposite order to a player's
# `delete`. Hold this lock to create or delete a player.
driver_lock = threading.Lock()

log = logging.getLogger(__name__)


def get_driver() -> Any | None:
    """Return pyglet's current driver, or None if it has no real one."""
    driver = drivers.get_audio_driver()  # type: ignore[no-untyped-call]
    return None if type(driver).__name__ == "SilentDriver" else driver


def guard_driver_callbacks() -> None:
    """Stop XAudio2's clock callbacks from raising into the event loop. Call it on the main thread."""
    engine = getattr(get_driver(), "_xa2_driver", None)
    # `allow_3d` is false after an earlier call.
    if engine is None or not engine.allow_3d:
        return
    # Positional audio is unused, and its 15 Hz callback calls into an engine that may have failed.
    engine.allow_3d = False
    pyglet.clock.unschedule(engine._calculate_3d_sources)

    check_state = engine._check_state

    def check_state_safely(delta_time: float) -> None:
        try:
            with driver_lock:
                check_state(delta_time)
        except Exception:  # OSError, ImportError, or a bare Exception from the device manager
            log.info("XAudio2 did not restart", exc_info=True)

    pyglet.clock.unschedule(check_state)
    # Assigned, so that the engine's `delete` unschedules the replacement.
    engine._check_state = check_state_safely
    pyglet.clock.schedule_interval_soft(check_state_safely, _XAUDIO2_CHECK_INTERVAL_SECONDS)


def reconnect_driver() -> None:
    """Attach the driver to the current default device after a stream failed. Raise if there is none."""
    driver: Any = get_driver()
    match type(driver).__name__:
        case "XAudio2Driver":
            # After a failed restart pyglet waits for a device notification, or never tries again.
            with driver_lock:
                if driver._xa2_driver._xaudio2 is None:
                    driver._xa2_driver._restart_requested.set()
        case "OpenALDriver":
            # A disconnected OpenAL device stays disconnected, and pyglet opens one only on import.
            driver.delete()
            drivers._audio_driver = type(driver)()

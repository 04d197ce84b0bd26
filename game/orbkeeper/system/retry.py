"""File-system behaviour that differs on Windows."""

import sys
import time
from collections.abc import Callable

# A virus scanner, an indexer or a game that is reloading keeps a file open only briefly.
RETRY_DELAYS_SECONDS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def retry_on_permission_error[**P, T](operation: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `operation`. On Windows, retry a PermissionError after each delay in RETRY_DELAYS_SECONDS.

    Windows refuses to rename, replace or remove a file while any process has it open.
    """
    retry_delays = RETRY_DELAYS_SECONDS if sys.platform == "win32" else ()
    for delay in retry_delays:
        try:
            return operation(*args, **kwargs)
        except PermissionError:
            time.sleep(delay)
    return operation(*args, **kwargs)

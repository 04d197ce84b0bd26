"""Tells an error in pyglet's device code, which a program can outlive, from an error in the program."""

import sys
from traceback import walk_tb

_DEVICE_PACKAGES = ("pyglet.input", "pyglet.window", "pyglet.media")


def is_device_error(error: BaseException) -> bool:
    """Return whether pyglet raised `error` while it read an input or audio device.

    It is false once the traceback reaches a handler outside the adapter, or a scheduled function.
    """
    modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
    return (
        any(module.startswith(_DEVICE_PACKAGES) for module in modules)
        and all(map(_is_library_module, modules))
        and "pyglet.clock" not in modules
    )


def _is_library_module(module: str) -> bool:
    package = module.partition(".")[0]
    return package == "pyglet" or package in sys.stdlib_module_names or module.startswith(f"{__package__}.")

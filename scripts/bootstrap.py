"""Sets up a checkout with nothing but Python: a virtual environment, and the system's packages."""

from __future__ import annotations

import ctypes.util
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
REQUIRED_PYTHON = (3, 15)

# Debian's package for each library and program that the tests need.
LIBRARIES = {
    "GL": "libgl1 libgl1-mesa-dri",
    "fontconfig": "libfontconfig1",
    "freetype": "libfreetype6",
    "Xrender": "libxrender1",
    "openal": "libopenal1",
}
PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool", "setxkbmap": "x11-xkb-utils"}
# LibreOffice is large, so it is installed and required only where this is set. Elsewhere its tests skip.
REQUIRE_CALC = "ORBKEEPER_REQUIRE_LIBREOFFICE"
CALC = "libreoffice-calc"


def get_program_path(name: str) -> str:
    return str(VENV / "Scripts" / (name + ".exe") if os.name == "nt" else VENV / "bin" / name)


def install(extras: str = "") -> None:
    """Create `.venv` and install the project into it, unless it is current for this Python and checkout."""
    if sys.version_info[:2] < REQUIRED_PYTHON:
        sys.exit(
            "Orbkeeper needs Python {}.{} or later, and this is {}.{}: ".format(
                *REQUIRED_PYTHON, *sys.version_info[:2]
            )
            + "install it from python.org and run this again with it."
        )
    requirements = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    environment_id = hashlib.sha256(f"{sys.version_info[:2]} {ROOT!a}".encode()).hexdigest()
    stamp = environment_id + hashlib.sha256(requirements).hexdigest()
    stamp_path = VENV / "installed.txt"
    old_stamp = (
        stamp_path.read_text() if stamp_path.exists() and Path(get_program_path("python")).exists() else ""
    )
    if old_stamp in (stamp + extras, stamp + "[dev]"):
        return
    print("Setting up Orbkeeper. This takes a minute, once.", file=sys.stderr)
    # An environment from another Python, or from before the checkout moved, is replaced.
    create_command = [str(Path(sys.executable).resolve()), "-m", "venv", "--clear", str(VENV)]
    if not old_stamp.startswith(environment_id) and subprocess.call(create_command):
        sys.exit("Python could not create a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = [get_program_path("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if status := subprocess.call(
        [*pip, "-c", "constraints.txt", "-e", "." + extras], cwd=ROOT, stdout=sys.stderr
    ):
        sys.exit(f"pip exited with status {status}. Its error is above.")
    stamp_path.write_text(stamp + extras)


def has_calc() -> bool:
    # `soffice` comes with any part of LibreOffice.
    found = shutil.which("soffice")
    return bool(found and any(Path(found).resolve().parent.parent.glob("*/libsclo.*")))


def _list_missing_packages() -> list[str]:
    missing = [package for name, package in LIBRARIES.items() if not ctypes.util.find_library(name)]
    missing += [package for name, package in PROGRAMS.items() if not shutil.which(name)]
    if os.environ.get(REQUIRE_CALC) and not has_calc():
        missing.append(CALC)
    return " ".join(missing).split()


def install_system_packages() -> None:
    """Install what the window tests need if this is root, and otherwise print the line that does."""
    missing = _list_missing_packages() if sys.platform == "linux" else []
    if not missing:
        return
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(
            "The tests need system packages. On Debian or Ubuntu, run this and try again:\n"
            "sudo apt-get install " + " ".join(missing)
        )
    quiet = dict(os.environ, DEBIAN_FRONTEND="noninteractive")
    subprocess.call(["apt-get", "update", "-qq"], env=quiet)
    # What LibreOffice recommends is most of the rest of the suite.
    for options, packages in (
        ([], [each for each in missing if each != CALC]),
        (["--no-install-recommends"], [each for each in missing if each == CALC]),
    ):
        if packages and subprocess.call(["apt-get", "install", "-y", "-qq", *options, *packages], env=quiet):
            sys.exit("These system packages could not be installed: " + " ".join(packages))


def run(command: list[str]) -> None:
    """Hand this process over to `command`."""
    if os.name == "nt":
        child = subprocess.Popen(command)
        # Ctrl+C reaches both, and it is for the child to save and end.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(child.wait())
    os.execv(command[0], command)


def play(arguments: list[str]) -> None:
    install()
    if arguments[:1] == ["editor"]:
        run([get_program_path("orbkeeper-editor"), *arguments[1:]])
    run([get_program_path("orbkeeper"), *arguments])


def run_tests(arguments: list[str]) -> None:
    # Both mostly wait for downloads and the disk, so they go side by side.
    with ThreadPoolExecutor(1) as other:
        libraries = other.submit(install, "[dev]")
        install_system_packages()
        libraries.result()
    os.chdir(str(ROOT))
    # Tests start the programs many times, which is far slower where nothing may write bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run(
        [
            get_program_path("python"),
            "-m",
            "pytest",
            "-n",
            "auto",
            "--maxprocesses",
            "4",
            "--dist",
            "worksteal",
            *arguments,
        ]
    )

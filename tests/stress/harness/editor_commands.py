"""The editor's commands, in this process or in one of their own, and under an ASCII locale."""

import locale
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any
from unittest.mock import patch

from click.testing import CliRunner, Result

from orbkeeper_editor.cli import main

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
EDITOR = (sys.executable, "-m", "orbkeeper_editor")
NON_ASCII_DIRECTORY = "Мои уровни (копия) 守り手"


def encode_as_argument(text: str) -> str:
    """A file's name or an argument, as Python gets it from a UTF-8 disk or terminal in this locale."""
    return os.fsdecode(text.encode())


def run_editor(*arguments: object) -> Result:
    return CliRunner(locale.getencoding()).invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run_editor_checked(*arguments: object) -> str:
    result = run_editor(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def run_in_ascii_locale[T](work: Callable[..., T], *arguments: Any) -> T:
    with patch.dict(os.environ, ASCII), ProcessPoolExecutor(1, get_context("spawn")) as process:
        assert process.submit(sys.getfilesystemencoding).result() == "ascii"
        return process.submit(work, *arguments).result()

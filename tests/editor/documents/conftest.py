import errno
import os

import pytest

from orbkeeper_editor.documents.workspace import Workspace
from tests.editor.documents.support import Clock, build_round_yaml


@pytest.fixture
def content_root(tmp_path):
    rounds = tmp_path / "content" / "rounds"
    rounds.mkdir(parents=True)
    for number, name in enumerate(["one", "two", "three"], 1):
        (rounds / f"0{number}-{name}.yaml").write_text(
            build_round_yaml(3, 4, 5).replace("Trial", name.title())
        )
    return rounds.parent


@pytest.fixture
def file(content_root):
    return content_root / "rounds" / "01-one.yaml"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_workspace(content_root, tmp_path, clock):
    """Return a function that starts an editor on the content directory."""
    started = []

    def open_workspace():
        started.append(Workspace(content_root, tmp_path / "state", clock))
        return started[-1]

    yield open_workspace
    for workspace in started:
        workspace.shutdown(discard=True)


@pytest.fixture
def workspace(open_workspace):
    return open_workspace()


@pytest.fixture
def inject_os_error(monkeypatch):
    """Make a system call fail, since permissions do not apply to root and no test should fill a disk."""

    def inject_os_error(call, code=errno.ENOSPC):
        def raise_os_error(*args, **kwargs):
            raise OSError(code, os.strerror(code))

        monkeypatch.setattr(call, raise_os_error)

    return inject_os_error

"""Replaces a set of files as one transaction: all of them, or none."""

import errno
import shutil
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from orbkeeper.system.files import get_temp_path, is_read_only, stage_file
from orbkeeper.system.retry import retry_on_permission_error
from orbkeeper_editor.documents.disk import read_file, resolve_path


class SheetExportError(Exception):
    """No file was changed. The message names the path and the cause."""


def replace_files(contents: Mapping[Path, bytes | None]) -> None:
    """Write each path's bytes, or remove the path if they are None. Writes follow symbolic links."""
    targets = {path: path if data is None else resolve_path(path) for path, data in contents.items()}
    commits: dict[Path, Callable[[], object]] = {}
    backup_paths: dict[Path, Path] = {}
    committed_targets: list[Path] = []
    needs_rollback = len(contents) > 1
    path = Path()
    try:
        with ExitStack() as staged_files:
            for path, data in contents.items():
                target = targets[path]
                require_replaceable(path)
                if data is None:
                    commits[path] = partial(target.unlink, missing_ok=True)
                else:
                    commits[path] = staged_files.enter_context(
                        stage_file(target, data, keep_permissions=True)
                    )
                if needs_rollback and target.exists():
                    backup_paths[target] = get_temp_path(target).with_suffix(".old")
                    shutil.copy2(target, backup_paths[target])
            for path, commit in commits.items():
                commit()
                committed_targets.append(targets[path])
    except BaseException as error:
        if needs_rollback:
            for target in committed_targets:
                # A backup that cannot be restored must not be deleted below.
                _roll_back(target, backup_paths.pop(target, None))
        if isinstance(error, OSError):
            raise _create_export_error(path, error) from None
        raise
    finally:
        for backup_path in backup_paths.values():
            with suppress(OSError):
                backup_path.unlink()


def read_existing(path: Path) -> bytes | None:
    """Return the bytes of a file that is about to be replaced, or None if there is none."""
    require_replaceable(path)
    try:
        return read_file(path)
    except OSError as error:
        raise _create_export_error(path, error) from None


def require_replaceable(path: Path) -> None:
    """Raise SheetExportError for the causes that can be detected without writing, and so before
    a simulation.
    """
    try:
        if not path.exists():
            ancestor = next(parent for parent in path.absolute().parents if parent.exists())
            if not ancestor.is_dir():
                raise OSError(errno.ENOTDIR, f"{ancestor.name} is a file, not a folder")
        elif not path.is_file():
            raise OSError(errno.EISDIR, "It is a folder" if path.is_dir() else "It is not an ordinary file")
        elif is_read_only(path):
            raise OSError(errno.EINVAL, "It is read-only")
    except OSError as error:
        raise _create_export_error(path, error) from None
    except StopIteration:
        raise _create_export_error(path, OSError(errno.ENOENT, "There is no such drive")) from None


def _roll_back(target: Path, backup_path: Path | None) -> None:
    """Restore `target` from `backup_path`, or remove it if it is new and so has no backup."""
    with suppress(OSError):
        if backup_path:
            retry_on_permission_error(backup_path.replace, target)
        else:
            target.unlink()


def _create_export_error(path: Path, error: OSError) -> SheetExportError:
    cause = error.strerror or str(error)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY):
        cause = "It is open in another program, or its folder is read-only"
    elif error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = "The disk is full"
    return SheetExportError(f"{path} cannot be written. {cause}. Nothing was changed.")

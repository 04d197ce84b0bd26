"""Store this version's files in tests/compatibility, for later versions to open. Run once per release."""

import gzip
import hashlib
import json
import os
import shutil
import tempfile
import tomllib
from pathlib import Path

import click

from orbkeeper.__main__ import prepare
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from scripts.fixture_builders.designer import create_editor_state_fixtures, create_sheet_fixtures
from scripts.fixture_builders.player import create_save_fixtures
from tests.support import public_interface
from tests.support.public_interface import RELEASES_DIRECTORY, run_command


def _create_fixtures(directory: Path) -> None:
    content = directory / "content"
    run_command("orbkeeper-editor", "new", content)
    shutil.rmtree(content / "assets", ignore_errors=True)
    values = {
        path.relative_to(content).as_posix(): json.loads(run_command("orbkeeper-editor", "show", path).stdout)
        for path in sorted(content.rglob("*.yaml"))
    }
    (directory / "values.json.gz").write_bytes(gzip.compress(json.dumps(values).encode(), mtime=0))
    create_save_fixtures(ContentLoader(get_content_types(), GAME_CONTENT).load(), directory / "saves")
    release = {
        "formats": public_interface.get_format_versions(),
        "changes": create_sheet_fixtures(content, directory),
        "unsaved": create_editor_state_fixtures(content, directory / "editor"),
        "surface": public_interface.list_public_names(directory),
        "sha256": {
            path.relative_to(directory).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
            for path in sorted(directory.rglob("*"))
            if path.is_file()
        },
    }
    (directory / "release.json").write_bytes(json.dumps(release, indent=1).encode() + b"\n")


@click.command(help=__doc__)
def main() -> None:
    prepare()
    project = tomllib.loads((RELEASES_DIRECTORY.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    version = project["version"].removesuffix(".0")
    if (target := RELEASES_DIRECTORY / version).exists():
        raise click.ClickException(f"{target} is never made again. Raise the version in pyproject.toml.")
    with tempfile.TemporaryDirectory() as temp_directory:
        os.environ["XDG_CACHE_HOME"] = f"{temp_directory}/cache"
        _create_fixtures(Path(temp_directory, "set"))
        shutil.copytree(Path(temp_directory, "set"), target)
    click.echo(f"Kept {target}.")


if __name__ == "__main__":
    main()

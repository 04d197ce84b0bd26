"""Write a screenshot of every screen to a directory. Each mode adds a module to scripts/screenshots."""

import importlib
import os
import pkgutil
import shutil
import tempfile
from pathlib import Path

import click

from orbkeeper.content.directories import GAME_CONTENT
from scripts import screenshots
from tests.support.virtual_display import virtual_display

MODULE_NAMES = [
    module.name for module in pkgutil.iter_modules(screenshots.__path__) if module.name != "__main__"
]


@click.command(help=__doc__)
@click.argument("output_directory", type=click.Path(file_okay=False, path_type=Path), default="screenshots")
@click.option("--size", nargs=2, type=int, default=(1280, 720), help="The window's width and height.")
@click.option("--text-size", type=click.IntRange(100, 150), default=100, help="In percent.")
@click.option("--only", type=click.Choice(MODULE_NAMES), help="Run only this module.")
def main(output_directory: Path, size: tuple[int, int], text_size: int, only: str | None) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    with virtual_display(*size) as display:
        os.environ["DISPLAY"] = display
        for name in [only] if only else MODULE_NAMES:
            with tempfile.TemporaryDirectory() as temp_directory:
                os.environ.update(XDG_STATE_HOME=temp_directory, XDG_CACHE_HOME=temp_directory)
                content = shutil.copytree(GAME_CONTENT, Path(temp_directory, "my-rounds"))
                module = importlib.import_module(f"scripts.screenshots.{name}")
                for screen, image in module.take_screenshots(
                    content, Path(temp_directory, "saves"), size, text_size
                ):
                    image.save(path := output_directory / f"{name}-{screen}.png")
                    click.echo(path)


if __name__ == "__main__":
    main()

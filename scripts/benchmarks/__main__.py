"""Print each speed and memory figure as a ratio to a baseline measured in the same run.

Each module here has `run_benchmark()`, which gives rows of: what, ours, baseline, "<=" or ">=", target.
The ratio is ours over the baseline for "<=", and the baseline over ours for ">=".
"""

import compileall
import os
import pkgutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import click

from scripts import benchmarks
from scripts.benchmarks import _content
from scripts.benchmarks._worker import measure_part
from tests.support.virtual_display import virtual_display

ROOT = Path(__file__).resolve().parents[2]
PARTS = [
    module.name for module in pkgutil.iter_modules(benchmarks.__path__) if not module.name.startswith("_")
]
# Those whose cost can grow with the content. The editor's other parts make large files of their own.
GROWING = ("startup", "frame", "reload", "idle", "editor_mine")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--tenfold", is_flag=True, help=f"Measure {', '.join(GROWING)} on ten times the shipped content."
)
def main(parts: tuple[str, ...], tenfold: bool) -> None:
    # Start-up looks far slower where nothing may write bytecode.
    for directory in ("game", "editor"):
        compileall.compile_dir(ROOT / directory, quiet=1)
    missed = 0
    click.echo("| What | Ours | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|")
    with virtual_display(1600, 900) as display, tempfile.TemporaryDirectory() as temp_directory:
        os.environ.update(DISPLAY=display, XDG_CACHE_HOME=temp_directory)
        if tenfold:
            os.environ[_content.VARIABLE] = str(_content.write_tenfold(Path(temp_directory, "content")))
        for part in parts or (GROWING if tenfold else PARTS):
            # A process each, so that no part inherits another's windows or heap.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                rows = process.submit(measure_part, part).result()
            for label, ours, baseline, sign, target in rows:
                ratio = ours / baseline if sign == "<=" else baseline / ours
                verdict = "none |"
                if target is not None:
                    met = ratio <= target if sign == "<=" else ratio >= target
                    missed += not met
                    verdict = f"{'≤' if sign == '<=' else '≥'} {target:g}× | {'met' if met else 'MISSED'}"
                click.echo(f"| {label} | {ours:,.1f} | {baseline:,.1f} | {ratio:,.2f}× | {verdict} |")
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()

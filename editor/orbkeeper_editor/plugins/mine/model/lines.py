"""The headings and rows of the Mine's table."""

from collections.abc import Iterator
from typing import NamedTuple

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.wares import iterate_wares
from orbkeeper_editor.plugins.mine.model.session import (
    CLICK_UPGRADES,
    FEATURES,
    GEM_KINDS,
    GENERATORS,
    get_yield_key,
)

COLUMNS = ("Cost", "Growth", "Yield", "Limit", "Reveal")

# Each feature's columns and its milestone. A word with a colon labels the number after it.
_FEATURES = {
    "frenzy": (("cost_seconds", "", "multiply", "seconds", "reveal"), ""),
    "dig": (("cost", "growth", "multiply", "", "reveal"), "depth:1"),
    "gems": (("every:", "every", "lasts:", "lasts", "reveal"), "gems"),
    "bonuses": (("badge:", "achievement", "relic:", "relic", "reveal"), "bonus"),
    "clicks": (("pace:", "pace", "held:", "held"), ""),
    "away": (("cap:", "cap", "share:", "share"), ""),
}


class Heading(NamedTuple):
    title: str
    columns: tuple[str, ...]
    # The list that its button adds to.
    list_path: KeyPath = ()


class Row(NamedTuple):
    path: KeyPath
    name: str
    keys: tuple[str, ...]
    milestone: str = ""


def list_lines(spec: MineFile) -> Iterator[Heading | Row]:
    wares = list(iterate_wares(spec))
    for title, list_path in (("Auto clickers", GENERATORS), ("Click upgrades", CLICK_UPGRADES)):
        yield Heading(title, COLUMNS, list_path)
        for ware in (candidate for candidate in wares if candidate.path[:1] == list_path):
            keys = ("cost", "growth", get_yield_key(ware.terms), "limit", "reveal")
            yield Row(ware.path, ware.name, keys, f"first:{ware.id}")
    yield Heading("Features", COLUMNS)
    for key, name in FEATURES.items():
        yield Row((key,), name, *_FEATURES[key])
    if spec.gems:
        yield Heading("Kinds of gem", ("", "Weight", "Pays"), GEM_KINDS)
        for index, kind in enumerate(spec.gems.kinds):
            yield Row((*GEM_KINDS, index), kind.name, ("", "weight", "pay_seconds"))

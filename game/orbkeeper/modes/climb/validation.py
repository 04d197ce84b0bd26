"""Design warnings for climb.yaml."""

from collections.abc import Iterator

from orbkeeper.content.diagnostics import Finding, KeyPath, quote_for_message
from orbkeeper.modes.climb.schema import Cliff, ClimbFile

# With a larger `patience`, a stationary climber is not targeted for most of a climb.
MAX_IDLE_SECONDS = 15
# Pixels between ledges.
MIN_LEDGE_SPACING = 30


def find_design_warnings(spec: ClimbFile) -> Iterator[Finding]:
    for index, cliff in enumerate(spec.cliffs):
        yield from _find_cliff_warnings(spec, cliff, ("cliffs", index))
    if all(rock.strength < 50 for rock in spec.rocks if rock.chance):
        yield Finding(("rocks",), "Every rock has a 'strength' under 50, so none will ever bounce.")


def _find_cliff_warnings(spec: ClimbFile, cliff: Cliff, path: KeyPath) -> Iterator[Finding]:
    name = quote_for_message(cliff.name)
    possible = spec.compute_max_move_distance(cliff)
    for rock in spec.rocks:
        if rock.chance and (needed := spec.compute_dodge_distance(rock)) > possible:
            yield Finding(
                (*path, "gravity"),
                f"{quote_for_message(rock.name)} never falls on {name}: it needs a step of {needed:.0f} px, "
                f"and there is time for {possible:.0f}.",
            )
    if 0 < (spacing := cliff.rise * cliff.ledge_every) < MIN_LEDGE_SPACING:
        yield Finding(
            (*path, "ledge_every"),
            f"Rocks will lodge on {name}: its ledges are {spacing:.0f} px apart, and need "
            f"{MIN_LEDGE_SPACING}. "
            "Raise 'ledge_every' or 'rise'.",
        )
    if not cliff.aimed and cliff.patience > MAX_IDLE_SECONDS:
        yield Finding(
            (*path, "patience"),
            f"Standing still is nearly safe on {name}: nothing is aimed for {cliff.patience} s. "
            f"Raise 'aimed', or lower 'patience' to {MAX_IDLE_SECONDS} or less.",
        )
    if cliff.beam and cliff.beam.gap < (width := 2 * (spec.climber.size + spec.climber.room)) + 10:
        yield Finding(
            (*path, "beam", "gap"),
            f"The beam on {name} will seldom cut: its gap is {cliff.beam.gap} px, "
            f"and the climber needs {width + 10}.",
        )

"""The `simulate` command for the Outpost."""

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.bot import Bot as OutpostBot
from orbkeeper.modes.outpost.simulation.bot import play_night
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.persistence.save import MAX_NIGHT, OutpostSave, Save
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile
from orbkeeper_editor.balance.metrics import (
    SimulationResult,
    UnknownLevelError,
    UnknownModeError,
    describe_wins,
)


def compute_metrics(snapshot: ContentSnapshot, player: str, level: int, seeds: range) -> SimulationResult:
    """One night, from a new profile: the three roots, and the scrap to start with."""
    if not (snapshot.get(OutpostFile) and snapshot.get(TreeFile)):
        raise UnknownModeError("The Outpost needs outpost.yaml and tree.yaml, and this content lacks one.")
    if level > MAX_NIGHT:
        raise UnknownLevelError(f"the nights end at {MAX_NIGHT:,}.")
    nights = []
    for seed in seeds:
        save = Save(name="Bot", outpost=OutpostSave(night=level))
        outpost = Outpost(
            snapshot.require(OutpostFile), Tree(snapshot.require(TreeFile), save).build_loadout(), save, seed
        )
        nights.append(play_night(outpost, OutpostBot(player, seed)))
    rows = [
        {
            "outcome": "won" if night.won else "lost",
            "seconds": night.ticks / TICKS_PER_SECOND,
            "nebulite": night.extracted + night.bonus,
            "kills": night.kills,
            "wreck": round(night.wreck, 3),
        }
        for night in nights
    ]
    earned = sum(night.extracted + night.bonus for night in nights)
    return SimulationResult(
        rows,
        [
            f"Night {level}: the {player} bot held it in {describe_wins(rows)}.",
            f"  Nebulite a run: {earned // len(nights):,}",
        ],
    )

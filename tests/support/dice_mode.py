"""A minimal mode for both programs. A run rolls one die, and wins if the roll reaches the target."""

import random

from pydantic import Field

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import Finding
from orbkeeper.content.scalars import Integer
from orbkeeper.content.schema import FileSchema
from orbkeeper.mode_progress import ModeProgress
from orbkeeper.plugin import GameMode
from orbkeeper_editor.balance.context import Findings, Result
from orbkeeper_editor.balance.metrics import SimulationResult, describe_wins
from orbkeeper_editor.balance.tables import Column, Sheet
from orbkeeper_editor.plugin import EditorPlugin


class DiceFile(FileSchema):
    sides: Integer = Field(6, ge=1, description="The number of sides.")
    target: Integer = Field(ge=1, description="The lowest winning roll.")


class DiceContent(ContentType[DiceFile]):
    name = "dice"
    schema = DiceFile

    def validate(self, spec):
        if spec.target > spec.sides:
            yield Finding(("target",), "No roll reaches the target.")


def compute_metrics(snapshot, player, level, seeds):
    spec = snapshot.require(DiceFile)
    rolls = [random.Random(seed).randint(1, spec.sides) for seed in seeds]
    rows = [{"outcome": "won" if roll >= spec.target else "lost", "roll": roll} for roll in rolls]
    return SimulationResult(rows, [f"Dice: the {player} bot won {describe_wins(rows)}."])


class DiceSheets:
    def list_assumptions(self, context):
        return [("Dice", "The die is fair.")]

    def compute_findings(self, context, files, progress):
        if "dice.yaml" not in files:
            return Findings()
        spec = context.snapshot.require(DiceFile)
        verdict = f"{spec.sides - spec.target + 1} of {spec.sides}"
        return Findings([Result("dice:odds", "dice.yaml", "Dice", "winning rolls", {}, verdict)])

    def build_sheets(self, context, helper_sheet, progress):
        spec = context.snapshot.require(DiceFile)
        rows = [[roll, "won" if roll >= spec.target else "lost"] for roll in range(1, spec.sides + 1)]
        columns = [Column("roll", "plain", 8), Column("outcome", "text", 10)]
        return [Sheet("Dice", "The outcome of each roll.", columns, rows)]


DICE_MODE = GameMode(
    id="dice",
    title="Dice",
    content_types=(DiceContent(),),
    progress=ModeProgress("dice"),
    # The mode has no screens.
    enter=lambda game, launch: None,
)

DICE_PLUGIN = EditorPlugin(
    id="dice", schema=DiceFile, title="Dice", compute_metrics=compute_metrics, load_sheets=DiceSheets
)

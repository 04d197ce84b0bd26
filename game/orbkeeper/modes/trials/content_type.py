"""The content type of trials.yaml."""

from collections.abc import Collection, Iterator, Sequence

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import Diagnostic, Finding, quote_for_message
from orbkeeper.content.directories import Assets
from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.modes.trials.parameters import MicrogameParameters
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.validation import find_design_warnings
from orbkeeper.upgrades.schema import TreeFile


class TrialsContent(ContentType[TrialsFile]):
    name = "trials"
    schema = TrialsFile
    level_key = "stage"
    implicit_parameters = MicrogameParameters()

    def validate(self, spec: TrialsFile) -> Iterator[Finding]:
        return find_design_warnings(spec)

    def validate_references(
        self, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
    ) -> Iterator[Diagnostic]:
        if (tree := snapshot.get(TreeFile)) and self.name not in invalid_names:
            yield from snapshot.create_warnings(
                "tree", _find_unobtainable_blueprints(tree, snapshot.get(TrialsFile))
            )

    def list_levels(self, snapshot: ContentSnapshot) -> Sequence[Level]:
        spec = snapshot.get(TrialsFile)
        return spec.stages if spec else ()


def _find_unobtainable_blueprints(tree: TreeFile, trials: TrialsFile | None) -> Iterator[Finding]:
    for index, node in enumerate(tree.nodes):
        if node.blueprint and not (trials and trials.find_stage(node.blueprint)):
            message = (
                f"{quote_for_message(node.name)} can never be "
                f"bought: trials.yaml has no stage '{node.blueprint}'."
            )
            yield Finding(("nodes", index, "blueprint"), message)

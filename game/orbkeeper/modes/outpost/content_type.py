"""The content type of outpost.yaml."""

from collections.abc import Collection, Iterator

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import Diagnostic, Finding, quote_for_message
from orbkeeper.content.directories import Assets
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.validation import find_design_warnings
from orbkeeper.upgrades.schema import TreeFile


class OutpostContent(ContentType[OutpostFile]):
    name = "outpost"
    schema = OutpostFile

    def validate(self, spec: OutpostFile) -> Iterator[Finding]:
        return find_design_warnings(spec)

    def validate_references(
        self, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
    ) -> Iterator[Diagnostic]:
        if not (spec := snapshot.get(OutpostFile)):
            return
        if tree := snapshot.get(TreeFile):
            yield from snapshot.create_warnings("tree", _find_unusable_weapons(tree, spec))
        if "climb" not in invalid_names:
            yield from snapshot.create_warnings(self.name, _find_unreachable_fissures(spec, snapshot))


def _find_unusable_weapons(tree: TreeFile, outpost: OutpostFile) -> Iterator[Finding]:
    for index, node in enumerate(tree.nodes):
        if node.weapon and node.weapon.ammo > outpost.hero.ammo:
            message = (
                f"{quote_for_message(node.name)} needs more ammo "
                f"than the {outpost.hero.ammo} that the hero holds."
            )
            yield Finding(("nodes", index, "weapon", "ammo"), message)


def _find_unreachable_fissures(outpost: OutpostFile, snapshot: ContentSnapshot) -> Iterator[Finding]:
    for index, fissure in enumerate(outpost.extractors.fissures):
        if not (cliff_id := fissure.opened_by):
            continue
        cliff = snapshot.find_level("cliff", cliff_id)
        if not cliff or cliff.endless:
            reason = (
                f"{quote_for_message(cliff.name)} has no top"
                if cliff
                else f"climb.yaml has no cliff '{cliff_id}'"
            )
            path = ("extractors", "fissures", index, "opened_by")
            yield Finding(path, f"{quote_for_message(fissure.name)} never opens: {reason}.")

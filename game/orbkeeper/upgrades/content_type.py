"""The content type of tree.yaml."""

from collections.abc import Collection, Iterator

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import Diagnostic, Finding
from orbkeeper.content.directories import Assets, format_missing_sprite
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.upgrades.schema import TreeFile
from orbkeeper.upgrades.validation import find_design_warnings


class TreeContent(ContentType[TreeFile]):
    name = "tree"
    schema = TreeFile

    def validate(self, spec: TreeFile) -> Iterator[Finding]:
        return find_design_warnings(spec)

    def validate_references(
        self, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
    ) -> Iterator[Diagnostic]:
        if tree := snapshot.get(TreeFile):
            findings = (
                Finding(("nodes", index, "icon"), format_missing_sprite(node.icon))
                for index, node in enumerate(tree.nodes)
                if not assets.has_sprite(node.icon)
            )
            yield from snapshot.create_warnings(self.name, findings)

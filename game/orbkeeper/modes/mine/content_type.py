"""The content type of mine.yaml."""

from collections.abc import Iterator, Sequence

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import Finding
from orbkeeper.content.schema import Named
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.validation import check_goal_reachable, find_design_warnings


class MineContent(ContentType[MineFile]):
    name = "mine"
    schema = MineFile

    def validate(self, spec: MineFile) -> Iterator[Finding]:
        return find_design_warnings(spec)

    def list_countable_items(self, snapshot: ContentSnapshot, filter_kind: str) -> Sequence[Named]:
        spec = snapshot.get(MineFile)
        if spec and filter_kind == "item":
            return (*spec.generators, *spec.click_upgrades)
        if spec and spec.gems and filter_kind == "gem":
            return spec.gems.kinds
        return ()

    def check_counter_goal(
        self, snapshot: ContentSnapshot, counter: str, filter_id: str | None, target: int
    ) -> Finding | None:
        return check_goal_reachable(counter, filter_id, target, snapshot.get(MineFile))

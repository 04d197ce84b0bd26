"""Progress in the upgrade tree, which goals treat as a mode."""

from collections.abc import Sequence

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.journey.schema import MODE_BY_LEVEL_KEY
from orbkeeper.mode_progress import NODE_SELECTION_SECONDS, CounterLimit, ModeBot, ModeProgress, Step
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile


class TreeProgress(ModeProgress):
    required_files = ("tree", "outpost")

    def find_next_step(self, snapshot: ContentSnapshot, save: Save, counter: str) -> Step | None:
        """Lead to the Nebulite for the cheapest available node, or else to a missing blueprint."""
        if not (spec := snapshot.get(TreeFile)):
            return None
        tree = Tree(spec, save)
        if cheapest_node := tree.find_cheapest_available():
            price = spec.prices[cheapest_node.id]
            if save.nebulite < price:
                return Step("outpost", is_prerequisite=True, savings_target=price)
            return None
        for node in spec.nodes:
            if tree.lacks_blueprint(node) and (stage := snapshot.find_level("stage", node.blueprint or "")):
                return Step(MODE_BY_LEVEL_KEY["stage"], stage, is_prerequisite=True)
        return None

    def get_counter_limit(
        self, snapshot: ContentSnapshot, counter: str, levels: Sequence[Level]
    ) -> CounterLimit | None:
        if counter != "tree.nodes" or not (spec := snapshot.get(TreeFile)):
            return None
        reachable_ids: set[str] = set()
        for node in spec.topological_order:
            has_blueprint = node.blueprint is None or snapshot.find_level("stage", node.blueprint)
            if has_blueprint and reachable_ids.issuperset(node.requires):
                reachable_ids.add(node.id)
        return CounterLimit(sum(spec.prices[node_id] > 0 for node_id in reachable_ids), "nodes for sale")


class TreeJourneyBot(ModeBot):
    def play_step(self, step: Step) -> None:
        tree = self.context.tree
        if tree and (node := tree.find_cheapest_available()) and tree.buy(node):
            self.context.advance_time(NODE_SELECTION_SECONDS)

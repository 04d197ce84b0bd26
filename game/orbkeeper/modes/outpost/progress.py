"""A profile's progress at the Outpost."""

from collections.abc import Mapping, Sequence

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.journey.schema import MODE_BY_LEVEL_KEY
from orbkeeper.mode_progress import CounterLimit, ModeProgress, Step, get_won_level_ids
from orbkeeper.modes.outpost.schema import MODE, OutpostFile
from orbkeeper.persistence.save import Save


def get_won_cliff_ids(save: Save, snapshot: ContentSnapshot) -> frozenset[str]:
    """Return the ids that satisfy a fissure's `opened_by`."""
    return get_won_level_ids(save, MODE_BY_LEVEL_KEY["cliff"], snapshot.get_levels("cliff"))


def _find_winnable_cliff(snapshot: ContentSnapshot, cliff_id: str | None) -> Level | None:
    cliff = snapshot.find_level("cliff", cliff_id or "")
    return cliff if cliff and not cliff.endless else None


class OutpostProgress(ModeProgress):
    required_files = ("outpost", "tree")
    currency_name = "Nebulite"

    def find_next_step(self, snapshot: ContentSnapshot, save: Save, counter: str) -> Step | None:
        """For an extractor, lead to the diamonds that it costs, or to the cliff that opens its fissure."""
        if counter != "outpost.extractors" or not (spec := snapshot.get(OutpostFile)):
            return None
        unsold_fissures = [
            fissure
            for fissure in spec.extractors.fissures
            if fissure.cost and not save.outpost.extractors.keys() & fissure.ids
        ]
        won_cliff_ids = get_won_cliff_ids(save, snapshot)
        prices = [
            fissure.cost
            for fissure in unsold_fissures
            if not fissure.opened_by or fissure.opened_by in won_cliff_ids
        ]
        if prices:
            if save.diamonds < min(prices) and "mine" in snapshot.root_files:
                return Step("mine", is_prerequisite=True, savings_target=min(prices))
            return Step(MODE)
        for fissure in unsold_fissures:
            if cliff := _find_winnable_cliff(snapshot, fissure.opened_by):
                return Step(MODE_BY_LEVEL_KEY["cliff"], cliff, is_prerequisite=True)
        return Step(MODE)

    def get_counter_limit(
        self, snapshot: ContentSnapshot, counter: str, levels: Sequence[Level]
    ) -> CounterLimit | None:
        if counter != "outpost.extractors":
            return None
        purchasable_fissures = [
            fissure
            for fissure in snapshot.require(OutpostFile).extractors.fissures
            if fissure.cost and (not fissure.opened_by or _find_winnable_cliff(snapshot, fissure.opened_by))
        ]
        return CounterLimit(len(purchasable_fissures), "fissures for sale")

    def summarize(self, snapshot: ContentSnapshot, save: Save) -> Mapping[str, int]:
        """Return the number of open "fissures" and of owned "extractors"."""
        spec = snapshot.get(OutpostFile)
        won_cliff_ids = get_won_cliff_ids(save, snapshot)
        open_count = owned_count = 0
        for fissure in spec.extractors.fissures if spec else ():
            is_owned = bool(save.outpost.extractors.keys() & fissure.ids)
            owned_count += is_owned
            open_count += is_owned or not fissure.opened_by or fissure.opened_by in won_cliff_ids
        return {"fissures": open_count, "extractors": owned_count}

    def format_summary(self, snapshot: ContentSnapshot, save: Save, scientific: bool) -> str:
        return f"Night {save.outpost.night} is next"

    def list_unlocks(self, snapshot: ContentSnapshot, level_key: str, level: Level) -> Sequence[str]:
        """Return the names of the fissures that the cliff `level` opens."""
        if level_key != "cliff" or not (spec := snapshot.get(OutpostFile)):
            return ()
        return [fissure.name for fissure in spec.extractors.fissures if fissure.opened_by in level.ids]

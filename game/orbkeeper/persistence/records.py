"""Records a finished level in a save: its record, its counters and its relics."""

from collections import Counter

from orbkeeper.persistence.rewards import Feat, LevelReport, NewBest, RelicFound, Reward
from orbkeeper.persistence.save import Best, Save


def record_level(save: Save, report: LevelReport, replay_filename: str | None = None) -> list[Reward]:
    """Update `save` from `report`, and return the rewards."""
    record = save.get_record(report.mode, report.ids).model_copy()
    save.records.setdefault(report.mode, {})[report.ids[0]] = record
    record.attempts += 1
    record.longest_seconds = max(record.longest_seconds, round(report.seconds, 2))
    for name, count in report.counts.items():
        save.increment_counter(f"{report.mode}.{name}", count)
    for name, peak in report.peaks.items():
        save.raise_counter(f"{report.mode}.{name}", peak)
    if not report.won:
        return []
    record.wins += 1
    rewards: list[Reward] = []
    best = Best(hits=report.hits, speed=report.speed, assisted=report.assisted, replay=replay_filename)
    if record.best is None or best.sort_key < record.best.sort_key:
        record.best = best
        rewards.append(NewBest(best.hits))
    return rewards + _award_relics(save, report)


def _award_relics(save: Save, report: LevelReport) -> list[Reward]:
    feats: list[Feat] = ["won"] if report.hits else ["won", "flawless"]
    rewards: list[Reward] = []
    for feat in feats:
        names = [f"{report.mode}/{level}/{feat}" for level in report.ids]
        if not any(name in save.relics for name in names):
            save.relics.append(names[0])
            rewards.append(RelicFound(feat))
    update_relic_counters(save)
    return rewards


def update_relic_counters(save: Save) -> None:
    """Relics are awarded for a level's first win and first flawless win, so those counters are derived from
    them too.
    """
    names = (relic.split("/") for relic in save.relics)
    counts = Counter(f"{parts[0]}.{parts[-1]}" for parts in names)
    save.counters.update(counts + Counter(relics=len(save.relics)))

"""Computes the payable offline time, robustly against changes to the wall clock."""

from typing import NamedTuple

from orbkeeper.persistence.save import MineSave

# After a jump this long either date may be wrong, so the paid-until time is stored for both.
CLOCK_JUMP_SECONDS = 30 * 86_400


class OfflineTime(NamedTuple):
    seconds: int
    paid_seconds: int


def consume_offline_time(mine_save: MineSave, now: float, max_seconds: float) -> OfflineTime:
    """Return the time since the last clock reading, and update `mine_save`.

    Its first `max_seconds` are payable, except any that were already paid.
    """
    last_seen = now if mine_save.seen is None else mine_save.seen
    other_date = mine_save.other_date
    if (
        abs(now - last_seen) > CLOCK_JUMP_SECONDS
        and other_date is not None
        and abs(now - other_date) < abs(now - mine_save.paid_until)
    ):
        mine_save.paid_until, mine_save.other_date = other_date, mine_save.paid_until
    if mine_save.paid_until - now > CLOCK_JUMP_SECONDS:
        mine_save.paid_until, mine_save.other_date = now, mine_save.paid_until
    end = min(now, last_seen + max_seconds)
    payable_seconds = max(end - max(last_seen, mine_save.paid_until), 0)
    if now - max(last_seen, mine_save.paid_until) > CLOCK_JUMP_SECONDS:
        mine_save.other_date = max(end, mine_save.paid_until)
    mine_save.seen, mine_save.paid_until = now, max(now, mine_save.paid_until)
    return OfflineTime(int(max(now - last_seen, 0)), int(payable_seconds))

"""The Mine earns while the game is closed, and an incorrect clock causes no gain and no failure."""

import pytest

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.mine.background import Mining
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.registry import get_mode_progress
from orbkeeper.session.autosaver import AUTOSAVE_SECONDS
from orbkeeper.session.game_session import GameSession
from tests.support.mine_builders import SHIPPED, buy_items

HOUR, DAY = 3600, 86_400
YEAR = 365 * DAY


class Machine:
    """A clock, and a profile with one Villager, which mines one diamond a second."""

    def __init__(self, library):
        self._library, self.start, self.offset = library, 1.8e9, 0
        self.game = None
        self.open_at(0)
        self.game.save.diamonds = 10
        buy_items(self.game.get_activity(Mining).mine, "villager")

    def open_at(self, offset, content=SHIPPED):
        """Close the game, set the clock, and open it again. Gives what that paid."""
        before = 0
        if self.game:
            self.game.close()
            before = self.game.save.diamonds
        self.offset, library = offset, self._library
        self.game = GameSession(
            get_mode_progress(),
            library,
            library.get_last_profile() or library.create_profile(),
            [],
            clock=lambda: self.start + self.offset,
        )
        self.game.apply_content(content)
        return self.game.save.diamonds - before

    def play(self, seconds):
        for _ in range(seconds):
            self.offset += 1
            self.game.update(1)


@pytest.fixture
def machine(library):
    machine = Machine(library)
    yield machine
    machine.game.close()


@pytest.mark.parametrize(
    ("readings", "paid"),
    [
        ([HOUR, HOUR, 2 * HOUR], [HOUR, 0, HOUR]),
        ([3 * DAY, 3 * DAY + 5], [8 * HOUR, 5]),
        ([HOUR, 0, HOUR, HOUR + 9], [HOUR, 0, 0, 9]),
        ([-YEAR, 0, 60], [0, 0, 60]),
        ([3 * DAY, 2 * DAY, 3 * DAY], [8 * HOUR, 0, 0]),
        ([YEAR, 0, YEAR], [8 * HOUR, 0, 0]),
        ([YEAR, YEAR - DAY, YEAR], [8 * HOUR, 0, 0]),
        # Correcting a wrong year must not cost a year of earnings.
        ([YEAR, DAY, DAY + HOUR], [8 * HOUR, 0, HOUR]),
        ([-YEAR, HOUR - YEAR, 0, -YEAR, HOUR - YEAR], [0, HOUR, 0, 0, 0]),
    ],
)
def test_offline_time_is_paid_once_up_to_cap(machine, readings, paid):
    assert [machine.open_at(item) for item in readings] == paid


def test_offline_earnings_report_duration_and_amount(machine):
    machine.open_at(59)
    assert machine.game.get_activity(Mining).offline_earnings is None
    machine.open_at(59 + DAY)
    assert machine.game.get_activity(Mining).offline_earnings == (DAY, 8 * HOUR, 8 * HOUR)


def test_time_played_is_not_paid_again_and_play_earns_with_the_clock_set_back(machine):
    machine.play(100)
    assert (machine.game.save.diamonds, machine.open_at(100)) == (100, 0)
    machine.offset -= YEAR
    machine.play(50)
    machine.offset += YEAR - 50
    machine.play(1)
    assert machine.game.save.diamonds == 151


@pytest.mark.parametrize("frame", [1 / 60, DAY])
def test_system_sleep_counts_as_offline_time(machine, frame):
    machine.offset += DAY
    machine.game.update(frame)
    assert (
        machine.game.save.diamonds == machine.game.get_activity(Mining).offline_earnings.diamonds == 8 * HOUR
    )


def test_time_without_mine_content_is_paid_when_it_is_restored(machine):
    assert machine.open_at(HOUR, ContentSnapshot()) == 0
    machine.play(10)
    machine.game.apply_content(SHIPPED)
    assert machine.game.save.diamonds == HOUR + 10


def test_offline_earnings_and_timestamp_are_saved_before_first_frame(machine, library):
    machine.open_at(HOUR)
    saved = library.get_last_profile().read().save
    assert (saved.diamonds, saved.mine.paid_until) == (HOUR, machine.start + HOUR)


def test_autosave_lag_is_under_five_seconds(machine, library):
    assert AUTOSAVE_SECONDS <= 5
    for _ in range(20):
        machine.play(1)
        if writing := machine.game._pending_write:
            writing.result()
        assert machine.game.save.diamonds - library.get_last_profile().read().save.diamonds < 5


def test_win_in_other_mode_awards_achievement_once_and_relic_increases_income(machine):
    machine.play(1)
    machine.game.pending_achievements.clear()
    before = machine.game.get_activity(Mining).mine.per_second
    for _ in range(2):
        machine.game.record_level(LevelReport("defenders", ("a",), won=True, hits=1, seconds=5))
        machine.play(1)
    assert [item.id for item in machine.game.pending_achievements] == ["first-win"]
    assert machine.game.get_activity(Mining).mine.per_second == before * 110 // 100
    machine.open_at(3)
    machine.play(1)
    assert (machine.game.pending_achievements, machine.game.save.achievements) == (
        [],
        ["villager", "first-win"],
    )

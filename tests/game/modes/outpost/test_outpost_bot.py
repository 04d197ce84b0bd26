"""The bot's day phase terminates with any loadout."""

from dataclasses import replace

import pytest

from orbkeeper.modes.outpost.simulation import bot, building
from tests.support.outpost_builders import create_outpost


def count_ticks_to_dusk(outpost, maximum):
    player = bot.Bot("casual")
    while outpost.phase == "day" and outpost.clock < maximum:
        outpost.step(player.compute_input(outpost))
    return outpost.clock


@pytest.fixture
def damaged_outpost():
    outpost = create_outpost(night=False)
    outpost.base.wreck.health = 1
    return outpost


def test_bot_without_hammer_starts_night_immediately(damaged_outpost):
    damaged_outpost.loadout = replace(damaged_outpost.loadout, hammer=None)
    assert count_ticks_to_dusk(damaged_outpost, 100) == 1


def test_bot_abandons_task_without_progress(damaged_outpost, monkeypatch):
    monkeypatch.setattr(building, "perform_job", lambda *_: False)
    monkeypatch.setattr(bot, "MAX_DAY_TICKS", 300)
    assert count_ticks_to_dusk(damaged_outpost, 1000) == 301

import sys
from types import SimpleNamespace
from typing import get_args

import pytest

from orbkeeper.audio.catalog import OUTPOST_EFFECT_SECONDS, PRELOADED_EFFECTS, get_effect_asset_name
from orbkeeper.audio.engine import AudioEngine
from orbkeeper.audio.voices import MAX_VOICES, MAX_VOICES_PER_EFFECT
from orbkeeper.modes.outpost.simulation import events
from orbkeeper.modes.outpost.view.sounds import Sounds
from orbkeeper.upgrades.gear import Attack, ShotLook
from orbkeeper.upgrades.schema import TreeFile
from tests.support.mine_builders import SHIPPED
from tests.support.outpost_builders import build_structures, create_outpost, spawn_near_hero, use_hammer

SWING = Attack(damage=1, cooldown=1, reach=20)


class Ear:
    def __init__(self):
        self.tick, self.heard = 0, []
        self.sounds = Sounds(self)

    def preload(self, effects):
        pass

    def play(self, effect, *, pan, pitch, volume):
        self.heard.append((effect, self.tick, self.tick + 60 * OUTPOST_EFFECT_SECONDS[effect] / pitch, pan))

    def hear(self, happened, ticks=1):
        before = len(self.heard)
        for _ in range(ticks):
            self.tick += 1
            self.sounds.play_events(happened)
        return [effect.removeprefix("outpost-") for effect, *_ in self.heard[before:]]


@pytest.fixture
def outpost():
    return create_outpost()


@pytest.fixture
def repeated_events(outpost):
    """Every event that can occur many times in one tick."""
    imp, (wall,) = spawn_near_hero(outpost, "imp", 40), build_structures(outpost, "mallet", (5, 5))
    shots = [SWING.model_copy(update={"speed": 100, "shot": look}) for look in get_args(ShotLook)]
    return 5 * [
        *(events.Attacked(shot, (0, 0), 0, wall) for shot in shots),
        *(events.Struck(imp, 1, glanced) for glanced in (False, True)),
        *(events.Blasted((0, 0), 40, hostile) for hostile in (False, True)),
        *(events.Killed(imp), events.Cast(imp), events.Damaged(wall), events.Broke(wall)),
        events.Arced(((0, 0), (9, 9))),
        events.Gathered(1),
    ]


def test_every_effect_has_an_event(outpost, repeated_events):
    day = create_outpost(night=False)
    happened = [
        *repeated_events,
        *use_hammer(day, (5, 5), "mallet"),
        *(
            events.Attacked(attack, (0, 0), 0, None)
            for attack in (SWING, SHIPPED.require(TreeFile).nodes_by_id["maul"].weapon)
        ),
        *(events.NightOver(1, won, 0, 0, 0, 0, 0, 0, ()) for won in (False, True)),
        *(events.HeroHurt(False), events.HeroHurt(True), events.HeroBack(), events.OutOfAmmo()),
        *(
            events.Dusk(),
            events.Damaged(outpost.base.wreck),
            events.Spawned(spawn_near_hero(outpost, "bailiff", 90), False),
        ),
        events.Extracted(outpost.base.extractors[0], 1),
    ]
    day.base.pieces[5, 5].health = 1
    happened += use_hammer(day, (5, 5), "mallet") + use_hammer(day, (5, 5), use=False, remove=True)
    assert {
        f"outpost-{name}" for event in happened for name in Ear().hear([event])
    } == OUTPOST_EFFECT_SECONDS.keys()


def test_peak_load_never_steals_a_voice(outpost, repeated_events):
    ear = Ear()
    ear.hear([*repeated_events, events.Damaged(outpost.base.wreck), events.HeroHurt(False)], 600)
    for tick in range(600):
        sounding = [effect for effect, start, end, _ in ear.heard if start <= tick < end]
        assert len(sounding) < MAX_VOICES
        assert all(sounding.count(effect) <= MAX_VOICES_PER_EFFECT for effect in sounding)


@pytest.mark.parametrize("ticks", range(1, 60, 7))
def test_alarm_and_hero_attack_play_immediately_at_peak_load(outpost, repeated_events, ticks):
    ear = Ear()
    ear.hear(repeated_events, ticks)
    urgent = [events.Attacked(SWING, (0, 0), 0, None), events.Damaged(outpost.base.wreck)]
    assert ear.hear(repeated_events + urgent) == ["wreck", "swing"]


def test_many_extractors_chime_once_a_second(outpost):
    ear = Ear()
    for _ in range(3):
        assert ear.hear([events.Extracted(outpost.base.extractors[0], 1)] * 6) + ear.hear([], 59) == [
            "nebulite"
        ]


@pytest.mark.parametrize(("x", "pan"), [(-50, -0.7), (320, 0), (480, 0.35)])
def test_sound_is_panned_by_source_position(x, pan):
    ear = Ear()
    ear.hear([events.Blasted((x, 0), 40, False)])
    assert ear.heard[0][3] == pytest.approx(pan)


@pytest.mark.parametrize("entered_first", [False, True])
def test_the_effects_are_loaded_only_on_entering(monkeypatch, entered_first):
    monkeypatch.setitem(sys.modules, "orbkeeper.audio.device", SimpleNamespace(Device=lambda render: None))
    asked = []
    audio_engine = AudioEngine(lambda name: asked.append(name) or [], lambda path, message: None)
    if entered_first:
        Sounds(audio_engine)
    audio_engine.update(0)
    audio_engine.update(0)
    if not entered_first:
        audio_engine._clip_cache.wait()
        assert asked == list(map(get_effect_asset_name, PRELOADED_EFFECTS))
        Sounds(audio_engine)
    audio_engine._clip_cache.wait()
    assert asked == list(map(get_effect_asset_name, [*PRELOADED_EFFECTS, *OUTPOST_EFFECT_SECONDS]))
    audio_engine.close()

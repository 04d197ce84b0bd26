"""Peak and loudness of simulated play, through the real mixer."""

import random
from collections import Counter
from collections.abc import Collection
from itertools import product

import numpy as np
from numpy.typing import NDArray

from orbkeeper.audio.catalog import (
    OUTPOST_EFFECT_SECONDS,
    PRELOADED_EFFECTS,
    get_effect_asset_name,
    get_music_asset_name,
    get_pitch_spread,
    select_defenders_piece,
)
from orbkeeper.audio.engine import AudioEngine
from orbkeeper.audio.mixer import CEILING, Mixer
from orbkeeper.audio.music import LoopCue, PauseCue, SyncCue
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE
from orbkeeper.audio.voices import PlayRequest
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import create_bot, get_observation
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.bot import Bot, play_night
from orbkeeper.modes.outpost.simulation.campaign import buy_upgrades
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.view.sounds import Sounds
from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_content_types
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile
from source.sound.dsp import compute_loudness_curve, measure_loudness, to_decibels
from tests.support.audio_measurements import (
    load_shipped_clip,
    render_mine_mix,
)

_MINE_EVENTS = (
    *("buy", "hire", "boost", "frenzy", "frenzy-end", "gem", "gem-caught"),
    *("reveal", "achievement", "dig", "welcome"),
)


def print_strike_table() -> None:
    print(
        "| Over the music | Peak dB | Loudness dB | Samples at the limiter's ceiling |\n" + "|---" * 4 + "|"
    )
    for case, samples in (
        ("strike", render_mine_mix("strike")),
        ("strike-frenzy", render_mine_mix("strike-frenzy")),
        ("strike-frenzy and the rest", render_mine_mix("strike-frenzy", _MINE_EVENTS)),
    ):
        size = np.abs(samples)
        limited = np.count_nonzero(size > 0.99 * CEILING)
        print(f"| {case} | {to_decibels(size.max()):.1f} | {measure_loudness(samples):.1f} | {limited} |")


class OfflineAudioEngine(AudioEngine):
    """The real mixer, driven by game time instead of wall-clock time."""

    def __init__(self, piece: str, effects: Collection[str]) -> None:
        files = [get_music_asset_name(piece), *map(get_effect_asset_name, effects)]
        self.mixer = Mixer({name: load_shipped_clip(name) for name in files})
        self.mixer.music.cue = LoopCue(piece)
        self.now = 0.0
        self.played: Counter[str] = Counter()
        self._random = random.Random(0)

    def render_tick(self) -> NDArray[np.int16]:
        """Mix one tick of audio, and advance `now` by that tick."""
        block = self.mixer.render(SAMPLE_RATE // TICKS_PER_SECOND, self.now)
        self.now += 1 / TICKS_PER_SECOND
        return block

    def preload(self, effects: Collection[str]) -> None:
        pass

    def play(self, effect: str, *, pan: float = 0.0, pitch: float = 1.0, volume: float = 1.0) -> None:
        pitch *= 2 ** (self._random.uniform(-1, 1) * get_pitch_spread(effect) / 12)
        self.mixer.voices.requests.append(PlayRequest(effect, self.now, pan, pitch, volume))
        self.played[effect] += 1

    def set_looping_effects(self, effects: Collection[str]) -> None:
        self.mixer.voices.looping_effects = frozenset(effects)

    def sync_music_to_beat(self, piece: str, beat: float, bpm: float, playing: bool) -> None:
        self.mixer.music.cue = SyncCue(piece, beat, bpm, self.now) if playing else PauseCue()


def render_night_audio(outpost: Outpost, bot: Bot) -> str:
    """Return a table row of measurements, from dusk to the end of the night's last sound."""
    while outpost.phase == "day":
        events = outpost.step(bot.compute_input(outpost))
    engine = OfflineAudioEngine("outpost-night", OUTPOST_EFFECT_SECONDS)
    blocks = []
    counts = []
    voices = 0
    tail = 3 * TICKS_PER_SECOND
    sounds = Sounds(engine)
    while tail:
        counts.append(len(events))
        sounds.play_events(events)
        blocks.append(engine.render_tick())
        voices = max(voices, len(engine.mixer.voices._active_voices))
        tail -= outpost.phase != "night"
        events = outpost.step(bot.compute_input(outpost)) if outpost.phase == "night" else []
    samples = np.concatenate(blocks) / FULL_SCALE
    size = np.abs(samples).max(axis=1)
    figures = f"{engine.now:.0f} | {sum(counts)} | {max(counts)} | {engine.played.total()} | {voices}"
    levels = f"{to_decibels(size.max()):.1f} | {measure_loudness(samples.mean(axis=1)):.1f}"
    return (
        f"{figures} | {engine.played['outpost-wreck']} | {levels} | {np.count_nonzero(size > 0.99 * CEILING)}"
    )


def print_night_table() -> None:
    content, save = ContentLoader(get_content_types(), GAME_CONTENT).load(), Save(name="Bot")
    assert content.get(OutpostFile) and content.get(TreeFile)
    tree = Tree(content.require(TreeFile), save)
    for seed in range(30):
        buy_upgrades(tree)
        if save.outpost.night == 9:
            break
        play_night(Outpost(content.require(OutpostFile), tree.build_loadout(), save, 0), Bot("casual", seed))
    print(
        "| Night | Bot | Seconds | Events | Most in a tick | Effects | Most voices | Alarms | Peak dB"
        " | Loudness dB | Samples at the limiter's ceiling |\n" + "|---" * 11 + "|"
    )
    for player in ("casual", "idle"):
        outpost = Outpost(content.require(OutpostFile), tree.build_loadout(), save.model_copy(deep=True), 0)
        print(f"| {outpost.plan.number} | {player} | {render_night_audio(outpost, Bot(player))} |")


def print_round_table() -> None:
    # They import Arcade, which would open the sound device before `DeviceRecorder` has chosen one.
    from orbkeeper.modes.defenders.view.arena import Arena
    from orbkeeper.modes.defenders.view.sounds import play_events, sync_audio

    print("| Round | Bot | Effects | Peak dB | Loudness dB | Loudest 3 s dB | Samples at the ceiling |")
    print("|---" * 7 + "|")
    shipped = ContentLoader(get_content_types(), GAME_CONTENT).load().get_all(RoundFile)
    for item, player in product((shipped[2], shipped[-1]), ("expert", "casual")):
        engine = OfflineAudioEngine(
            select_defenders_piece(float(item.round.bpm), item.round.arena), PRELOADED_EFFECTS
        )
        defence, bot, blocks = Defence(item.schedule), create_bot(player, 0), []
        arena = Arena(defence)
        while not defence.outcome:
            play_events(engine, arena, defence.step(bot.compute_input(get_observation(defence))))
            sync_audio(engine, defence, 0, 1, running=True)
            blocks.append(engine.render_tick())
        samples = np.concatenate(blocks) / FULL_SCALE
        size, mono = np.abs(samples).max(axis=1), samples.mean(axis=1)
        loudest = to_decibels(compute_loudness_curve(mono, 3).max() ** 0.5)
        levels = f"{to_decibels(size.max()):.1f} | {measure_loudness(mono):.1f} | {loudest:.1f}"
        limited = np.count_nonzero(size > 0.99 * CEILING)
        print(f"| {item.round.name} | {player} | {engine.played.total()} | {levels} | {limited} |")

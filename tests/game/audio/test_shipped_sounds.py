from itertools import chain

import numpy as np
import pytest

from orbkeeper.audio.catalog import (
    EFFECTS,
    LOOPING_EFFECTS,
    MICROGAME_PREFIX,
    OUTPOST_EFFECT_SECONDS,
    SYNCED_PIECES,
    get_effect_asset_name,
    get_music_asset_name,
    get_pitch_spread,
    select_trials_piece,
)
from orbkeeper.audio.mixer import CEILING
from orbkeeper.audio.samples import SAMPLE_RATE
from source.sound import (
    cartoon,
    climb,
    defenders,
    homecoming,
    menu,
    mine,
    outpost_day,
    outpost_night,
    story,
    trials_map,
    trials_run,
    victory,
)
from source.sound.dsp import measure_peak_loudness
from source.sound.score import BAR, build_arpeggio, count_bars, parse_tune
from tests.support.audio_measurements import (
    find_shipped_file,
    get_short_name,
    list_sound_names,
    measure_beat_offsets_ms,
    measure_loop_discontinuity,
    measure_onset_ms,
    read_mono,
    render_mine_mix,
)

PIECES = [
    *("menu", "victory", "mine", "outpost-day", "outpost-night", "climb", "trials-map"),
    *("story-opening", "story-ending", *SYNCED_PIECES),
]
MICROGAMES = [
    get_short_name(name) for name in list_sound_names() if get_short_name(name).startswith(MICROGAME_PREFIX)
]


def test_shipped_files_match_sound_registry():
    assert list_sound_names() == sorted(
        [*map(get_music_asset_name, PIECES), *map(get_effect_asset_name, [*EFFECTS, *MICROGAMES])]
    )


def test_shipped_sounds_fit_their_share_of_a_16_mb_wheel():
    assert sum(find_shipped_file(name).stat().st_size for name in list_sound_names()) < 12_000_000


@pytest.mark.parametrize("piece", PIECES)
def test_a_piece_is_a_long_seamless_loop_with_headroom(piece):
    wave = read_mono(get_music_asset_name(piece))
    assert len(wave) >= 30 * SAMPLE_RATE
    assert measure_loop_discontinuity(wave) < 0.33
    assert np.abs(wave).max() < 0.75
    assert 0.05 < wave.std() < 0.2
    assert abs(wave.mean()) < 1e-4


@pytest.mark.parametrize("piece", SYNCED_PIECES)
def test_a_round_piece_has_its_pulse_on_the_beat(piece):
    wave = read_mono(get_music_asset_name(piece))
    beats = SYNCED_PIECES[piece].beat_count
    assert len(wave) == round(beats * 60 / SYNCED_PIECES[piece].bpm * SAMPLE_RATE)
    # The energy in each 48th of a beat, averaged over all beats.
    cells = np.linspace(0, len(wave), 48 * beats, endpoint=False).astype(int)
    energy = np.add.reduceat(wave**2, cells).reshape(beats, 48).mean(axis=0)
    assert (energy - np.roll(energy, 1)).argmax() == 0


@pytest.mark.parametrize("effect", [*EFFECTS, *MICROGAMES])
def test_an_effect_neither_clips_nor_clicks(effect):
    wave = read_mono(get_effect_asset_name(effect))
    assert 0.05 < np.abs(wave).max() < 0.95
    assert abs(wave.mean()) < 1e-3
    if effect in LOOPING_EFFECTS:
        assert measure_loop_discontinuity(wave) < 1
    else:
        assert max(abs(wave[0]), abs(wave[-1])) < 1e-3


def test_microgame_effects_have_fast_onset_and_consistent_loudness():
    for effect in ["trials-command", "trials-won", "trials-lost", *MICROGAMES]:
        wave = read_mono(get_effect_asset_name(effect))
        assert measure_onset_ms(wave) < 40, effect
        assert -30 < measure_peak_loudness(wave) < -12, effect


def test_a_microgames_effect_stays_in_tune():
    assert get_pitch_spread("trials/frog-jump") <= 0.1


def test_cartoon_kit_trims_silence_and_normalizes_level():
    wave = cartoon.finalize_effect(
        cartoon.mix_waves((0.2, 0.01 * cartoon.synthesize_boing()), (2, np.zeros(9)))
    )
    assert measure_onset_ms(wave) < 2
    assert len(wave) < SAMPLE_RATE / 2
    assert measure_peak_loudness(wave) == pytest.approx(cartoon.STANDARD)


def test_the_calibration_click_is_instant():
    assert measure_onset_ms(read_mono(get_effect_asset_name("trials-tick"))) < 1


@pytest.mark.parametrize(("bpm", "piece"), [(100, "trials-run"), (180, "trials-run-fast")])
def test_a_run_of_trials_has_its_sharpest_attacks_on_the_beat(bpm, piece):
    assert select_trials_piece(bpm) == piece
    assert np.abs(measure_beat_offsets_ms(piece, bpm, 8)).max() < 10


@pytest.mark.parametrize("strike", ["strike", "strike-frenzy"])
def test_ten_strikes_a_second_neither_overlap_nor_reach_the_limiter(strike):
    assert len(read_mono(get_effect_asset_name(strike))) <= SAMPLE_RATE / 10
    assert np.abs(render_mine_mix(strike)).max() < 0.99 * CEILING


def test_outpost_effect_durations_match_game_constants():
    assert {
        name: len(read_mono(get_effect_asset_name(name))) / SAMPLE_RATE for name in OUTPOST_EFFECT_SECONDS
    } == pytest.approx(OUTPOST_EFFECT_SECONDS)


def test_alarm_is_louder_than_other_recurring_combat_effects():
    levels = {
        name: measure_peak_loudness(read_mono(get_effect_asset_name(name)))
        for name, seconds in OUTPOST_EFFECT_SECONDS.items()
        if seconds < 1
    }
    assert levels.pop("outpost-wreck") > max(levels.values()) + 4


@pytest.mark.parametrize("score", [mine, outpost_day, outpost_night, climb, trials_map])
def test_the_tunes_have_a_note_of_the_chord_on_each_strong_beat(score):
    for section in score.build_sections():
        tunes = [
            section.parts.get(name, [])
            for name in ("kalimba", "clarinet", "flute", "horn", "alphorn", "yodel", "bassoon", "ghost")
        ]
        voices = [build_arpeggio(section.chords, f"{voice}-------" * 2, "C4") for voice in "123"]
        for chord in zip(*voices, strict=True):
            for note in chain(*tunes):
                if note.start <= chord[0].start < note.start + note.length:
                    assert note.key % 12 in {member.key % 12 for member in chord}, (section.chords, note)


def test_every_part_of_every_score_fits_its_section():
    for sections in [
        menu.build_sections(),
        victory.build_sections(),
        homecoming.build_sections(),
        story.build_opening(),
        story.build_ending(),
        mine.build_sections(),
        outpost_day.build_sections(),
        outpost_night.build_sections(),
        climb.build_sections(),
        trials_map.build_sections(),
        trials_run.build_run_sections(fast=False),
        trials_run.build_run_sections(fast=True),
        trials_run.build_boss_sections(),
        *defenders.build_arrangements().values(),
    ]:
        for section in sections:
            ends = [note.start + note.length for notes in section.parts.values() for note in notes]
            assert max(ends) <= count_bars(section.chords) * BAR


def test_flight_score_bar_count_matches_game():
    assert (
        sum(count_bars(section.chords) for section in homecoming.build_sections())
        == SYNCED_PIECES["homecoming"].bars
    )


def test_bar_with_wrong_length_is_reported():
    with pytest.raises(ValueError, match="bar 2"):
        parse_tune("D5/16 | A5/8 r/4")

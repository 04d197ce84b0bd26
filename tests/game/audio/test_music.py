import numpy as np
import pytest

from orbkeeper.audio.catalog import get_music_asset_name, select_defenders_piece
from orbkeeper.audio.mixer import LOOK_AHEAD_FRAMES, Mixer
from orbkeeper.audio.music import LoopCue, PauseCue, SyncCue
from orbkeeper.audio.samples import SAMPLE_RATE
from tests.support.audio_signals import (
    detect_clicks,
    drain_mixer,
    generate_constant,
    generate_metronome,
    generate_tone,
    measure_max_slope,
    measure_pitch,
)

PIECE, BEATS = "defenders-1", 96
METRONOME = generate_metronome(BEATS, 100)
TONE = generate_tone(440, 57.6)
NEAR = 0.010


def render_synced_music(clip, beat, bpm):
    mixer = Mixer({get_music_asset_name(PIECE): clip})
    mixer.music.cue = SyncCue(PIECE, beat, bpm, timestamp=0)
    return mixer


def assert_beats(stream, first_second, bpm, beats):
    recorded = detect_clicks(stream)
    assert [beat for _, beat in recorded] == list(beats)
    due = first_second + np.arange(len(beats)) * 60 / bpm
    assert [second for second, _ in recorded] == pytest.approx(due, abs=NEAR)


@pytest.mark.parametrize("bpm", [7.5, 30, 50, 87, 99, 100, 104, 150, 300, 600])
def test_each_beat_sounds_once_and_on_time_across_the_loop(bpm):
    stream = drain_mixer(render_synced_music(METRONOME, BEATS - 2.5, bpm), 5 * 60 / bpm)
    assert_beats(stream, 30 / bpm, bpm, [94, 95, 0, 1, 2])


@pytest.mark.parametrize("bpm", [15, 50, 87, 150, 300])
def test_another_tempo_keeps_the_pitch_and_level_and_adds_no_clicks(bpm):
    stream = drain_mixer(render_synced_music(TONE, 3.3, bpm), 2)[SAMPLE_RATE // 10 :]
    assert measure_pitch(stream) == pytest.approx(440, abs=0.5)
    assert measure_max_slope(stream) < 1.05 * measure_max_slope(TONE[:1000])
    assert np.abs(stream[:, 0]).reshape(-1, 105).max(axis=1).min() > 7_600


def test_at_its_own_tempo_a_piece_is_bit_exact_through_the_loop_despite_uneven_frames():
    rng = np.random.default_rng(0)
    clip = rng.integers(-20_000, 20_000, (len(TONE), 2), dtype=np.int16)
    mixer = render_synced_music(clip, BEATS - 2, 100)
    blocks = []
    for frame in range(240):
        blocks.append(mixer.render(735, frame / 60))
        mixer.music.cue = SyncCue(PIECE, BEATS - 2 + frame / 36, 100, frame / 60 + rng.uniform(-0.008, 0.008))
    stream = np.concatenate(blocks)
    expected = np.roll(clip, 2 * len(clip) // BEATS, axis=0)[: len(stream)]
    assert np.array_equal(stream[2_000:], expected[2_000:])


def test_replacement_at_another_tempo_is_synchronized():
    stream = drain_mixer(render_synced_music(generate_metronome(BEATS, 133), 0.5, 100), 2.4)
    assert_beats(stream, 0.3, 100, [1, 2, 3, 4])


@pytest.mark.parametrize("bpm", [50, 100, 200])
def test_the_count_in_is_silent(bpm):
    stream = drain_mixer(render_synced_music(METRONOME, -2, bpm), 3.5 * 60 / bpm)
    assert not stream[: round((120 / bpm - NEAR) * SAMPLE_RATE)].any()
    assert_beats(stream, 120 / bpm, bpm, [0, 1])


def test_music_follows_pause_resume_and_retry():
    mixer = render_synced_music(METRONOME, 20.5, 120)
    assert_beats(drain_mixer(mixer, 1), 0.25, 120, [21, 22])
    mixer.music.cue = PauseCue()
    assert not drain_mixer(mixer, 1, start=1)[SAMPLE_RATE // 20 :].any()
    mixer.music.cue = SyncCue(PIECE, 22.5, 120, timestamp=2)
    assert_beats(drain_mixer(mixer, 1, start=2), 0.25, 120, [23, 24])
    mixer.music.cue = SyncCue(PIECE, -0.5, 60, timestamp=3)
    assert_beats(drain_mixer(mixer, 2, start=3), 0.5, 60, [0, 1])


@pytest.mark.parametrize("slip", [-0.08, 0.08])
def test_clock_drift_is_corrected(slip):
    mixer = render_synced_music(METRONOME, 0.5, 100)
    drain_mixer(mixer, 0.6)
    mixer.music.cue = SyncCue(PIECE, 0.5, 100, timestamp=slip)
    drain_mixer(mixer, 1.2, start=0.6)
    assert_beats(drain_mixer(mixer, 1.2, start=1.8), 0.3 + slip, 100, [4, 5])


def test_no_change_of_cue_clicks():
    mixer = Mixer({get_music_asset_name(PIECE): TONE, get_music_asset_name("menu"): generate_tone(440, 1)})
    cues = [
        LoopCue("menu"),
        SyncCue(PIECE, 3, 100, 0),
        SyncCue(PIECE, 3, 100, 0.05),
        SyncCue(PIECE, 50.1, 80, 0),
    ]
    cues += [PauseCue(), SyncCue(PIECE, 9.7, 130, 0), LoopCue(PIECE), None]
    recorded = []
    for index, cue in enumerate(cues):
        mixer.music.cue = cue
        recorded.append(drain_mixer(mixer, 0.5, start=index / 2))
    assert measure_max_slope(np.concatenate(recorded)) < 2.1 * measure_max_slope(TONE[:1000])
    assert not recorded[-1][-1000:].any()


def test_unsynchronized_music_loops_gaplessly_and_repeated_request_does_not_restart():
    clip = np.random.default_rng(0).integers(-9_000, 9_000, (10_007, 1), dtype=np.int16)
    mixer = Mixer({get_music_asset_name("menu"): clip})
    recorded = []
    for _ in range(3):
        mixer.music.cue = LoopCue("menu")
        recorded.append(drain_mixer(mixer, 0.4))
    stream = np.concatenate(recorded)[LOOK_AHEAD_FRAMES:, 0]
    assert np.array_equal(stream[1_000:], np.resize(clip, len(stream))[1_000:])


def test_replaced_file_continues_from_same_position():
    clips = {get_music_asset_name("menu"): generate_constant(500, 3)}
    mixer = Mixer(clips)
    mixer.music.cue = LoopCue("menu")
    drain_mixer(mixer, 4.25)
    clips[get_music_asset_name("menu")] = generate_metronome(8, 120)
    assert_beats(drain_mixer(mixer, 1), 0.25, 120, [3, 4])


def test_a_replaced_file_keeps_the_rounds_beat():
    clips = {get_music_asset_name(PIECE): TONE // 4}
    mixer = Mixer(clips)
    mixer.music.cue = SyncCue(PIECE, 0.5, 120, timestamp=0)
    drain_mixer(mixer, 1)
    clips[get_music_asset_name(PIECE)] = METRONOME
    assert_beats(drain_mixer(mixer, 1, start=1), 0.25, 120, [3, 4])


@pytest.mark.parametrize(("bpm", "number"), [(30, 1), (109, 1), (110, 2), (134, 2), (135, 3), (300, 3)])
def test_the_nearest_arrangement_is_chosen(bpm, number):
    assert select_defenders_piece(bpm) == f"defenders-{number}"

"""Builds the game's release fixtures: a bot's full journey, continued until every save field is used."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.bot import simulate_journey
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.modes.climb import progress as climb_standing
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.climb.simulation import replay as climb_replays
from orbkeeper.modes.defenders import progress as defenders_standing
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation import bot as defenders_bot
from orbkeeper.modes.defenders.simulation import replay as defenders_replays
from orbkeeper.modes.mine.background import Mining
from orbkeeper.modes.mine.offline_time import CLOCK_JUMP_SECONDS
from orbkeeper.persistence import scores
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.save import Score
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.persistence.settings import Settings, SettingsFile
from orbkeeper.registry import get_mode_progress
from orbkeeper.session.game_session import GameSession
from orbkeeper.ui.bindings import Bindings
from orbkeeper.upgrades.schema import TreeFile

NAME = "Ζωή 小雪 Ёж"
_SETTINGS = {
    **{"music": 35, "effects": 60, "full_screen": True, "vsync": False, "shake": 50, "flash": 0},
    **{"text_size": 125, "game_speed": 70, "assist": True, "light_wall": True, "scientific": True},
    **{"sound_delay": 45, "picture_delay": -20},
}


def create_save_fixtures(snapshot: ContentSnapshot, directory: Path) -> None:
    assert snapshot.get(JourneyFile) and snapshot.get(TreeFile)
    library, now = SaveLibrary(directory, directory), [1_800_000_000.0]
    game = GameSession(get_mode_progress(), library, library.create_profile(), [], NAME, lambda: now[0])
    game.replace_save(
        simulate_journey(
            get_mode_progress(),
            snapshot.require(JourneyFile),
            snapshot,
            list_earnable_achievements(snapshot),
            "casual",
        ).save,
        snapshot,
    )
    game.save_changes()
    game.profile.back_up()
    _play_defenders(game, snapshot)
    _play_climb(game, snapshot)
    mine = game.get_activity(Mining).mine
    assert game.tree and mine
    for node in snapshot.require(TreeFile).nodes:
        game.tree.equip(node)
    game.mark_lesson_learned("mine.strike")
    game.save.journey.scenes += ["opening", "ending"]
    # A long offline period sets the other date.
    for seconds in (0, 2 * CLOCK_JUMP_SECONDS, 1.3):
        now[0] += seconds
        game.update(min(seconds, 1.3), visible_mode_id="mine")
    mine.start_frenzy()
    game.close()
    (game.profile.directory / "lock").unlink(missing_ok=True)
    settings = SettingsFile(library.settings_path, [])
    settings.values = Settings.model_validate(_SETTINGS)
    for action, key in ("first_up", "KeyZ"), ("mine", "NUM_0"), ("pause", "KeyR"):
        Bindings(settings.values.keys).bind(action, key)
    settings.write()
    uses = [*_iter_field_usage(game.save), *_iter_field_usage(settings.values)]
    if idle := {name for name, _ in uses} - {name for name, used in uses if used}:
        raise ValueError(f"Give these a value in {Path(__file__).name}: {', '.join(sorted(idle))}")


def _play_defenders(game: GameSession, snapshot: ContentSnapshot) -> None:
    """Play round 2 at reduced speed with assist, and reload it as round 3 during play."""
    recording, bot = (
        defenders_replays.Recording(snapshot.get_all(RoundFile)[1].schedule),
        defenders_bot.create_bot("expert", 0),
    )
    while not recording.defence.outcome:
        if recording.defence.tick == 30:
            recording.reload(snapshot.get_all(RoundFile)[2].schedule)
        recording.step(bot.compute_input(defenders_bot.get_observation(recording.defence)))
    played = defenders_standing.build_level_report(recording.defence, speed=70, assisted=True)
    game.save.records[played.mode].pop(played.ids[0], None)
    game.record_level(played, game.save_replay(recording.build_replay(), defenders_replays.read_content))


def _play_climb(game: GameSession, snapshot: ContentSnapshot) -> None:
    assert snapshot.get(ClimbFile)
    cliff, bot = snapshot.require(ClimbFile).cliffs[0], climb_bot.create_bot("casual", 7)
    recording = climb_replays.Recording(snapshot.require(ClimbFile), cliff, seed=7, helmets=2)
    while not (climb := recording.climb).outcome:
        recording.step(bot.compute_input(climb))
    game.record_level(
        played := climb_standing.build_level_report(climb, 2, speed=70),
        game.save_replay(recording.build_replay(), climb_replays.read_content),
    )
    score = Score(name=NAME, points=climb.score, won=played.won, speed=70, assisted=True)
    scores.add_high_score(game.save, played.mode, cliff.ids, score)


def _iter_field_usage(value: object) -> Iterator[tuple[str, bool]]:
    """Yield each field of each model in `value`, and whether it has a non-default value."""
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            held = getattr(value, name)
            if name != "format":
                yield f"{type(value).__name__}.{name}", held != field.get_default(call_default_factory=True)
            yield from _iter_field_usage(held)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _iter_field_usage(item)

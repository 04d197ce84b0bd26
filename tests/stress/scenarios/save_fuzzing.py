"""Fuzz saves, settings and replays: each is either rejected or usable on screen."""

import json
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import replay as climb
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation import replay as defenders
from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.save import FORMAT, Save
from orbkeeper.persistence.settings import Settings, SettingsFile
from orbkeeper.persistence.stored_files import CorruptFileError, UnsupportedVersionError, parse_stored
from orbkeeper.registry import get_replay_support
from orbkeeper.simulation.replay import InvalidReplayError, load_replay
from orbkeeper.ui.actions import ACTIONS
from orbkeeper.ui.bindings import Bindings
from tests.stress.harness.game_setup import (
    NonRenderingGameDriver,
    activate_save,
    copy_shipped_content,
    create_complete_save,
    open_mode,
    visit_all_screens,
)
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult
from tests.support.game_driver import GameDriver

NUMBERS = (0, -(10**20), 10**6, 10**9, 10**400, 10**4300 - 1, 1.7e308, -1.7e308)
TEXTS = ("", "gone", "a/b\n\0\ud800🔮", "W" * 100_000, "9" * 4300)
BOUNDARY_VALUES: tuple[Any, ...] = (*NUMBERS, *TEXTS, None, True, [], {}, float("nan"))
# The keys of these groups are ids, and so are all alike.
BY_ID = {"counters", "owned", "paid", "equipped", "extractors", "keys", "defenders", "climb", "trials"}

Shape = tuple[str, ...]


def _list_child_keys(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    """Each key or index, after the name that it shares with those like it."""
    if isinstance(value, dict):
        yield from (("*" if name in BY_ID else key, key) for key in value)
    elif isinstance(value, list):
        yield from ((str(index) if name == "*" else "*", index) for index in range(len(value)))


def _list_shapes(value: Any, path: Shape = ()) -> Iterator[tuple[Shape, Any]]:
    for name, key in _list_child_keys(value, path[-1] if path else ""):
        yield (*path, name), value[key]
        # The content that a replay carries is read as a content file is, and is tried with those.
        if not (isinstance(value[key], dict) and "format" in value[key]):
            yield from _list_shapes(value[key], (*path, name))


def _replace_values(value: Any, shape: Shape, odd: Any, within: str = "") -> None:
    for name, key in _list_child_keys(value, within):
        if name == shape[0] and shape[1:]:
            _replace_values(value[key], shape[1:], odd, name)
        elif name == shape[0]:
            value[key] = odd


def generate_variants(whole: bytes, rng: random.Random, mixed: int) -> Iterator[tuple[str, bytes]]:
    """Each odd value in each place, then the numbers in several places at once, then slips in the bytes."""

    def build_mutated_data(*changes: tuple[Shape, Any]) -> tuple[str, bytes]:
        data = json.loads(whole)
        for shape, odd in changes:
            _replace_values(data, shape, odd)
        name = ", ".join(f"{'.'.join(shape)} = {odd!a:.8}/{len(ascii(odd))}" for shape, odd in changes)
        return name, json.dumps(data).encode()

    shapes = dict(_list_shapes(json.loads(whole)))
    for odd in BOUNDARY_VALUES:
        together: dict[Shape, list[tuple[Shape, Any]]] = {}
        for shape, value in shapes.items():
            alone = build_mutated_data((shape, odd))
            # Going through every screen is slow, so the values that one part of a save takes go together.
            if not isinstance(value, dict | list) and _read_save(alone[1]):
                together.setdefault(shape[:-1][:1], []).append((shape, odd))
            else:
                yield alone
        yield from (build_mutated_data(*changes) for changes in together.values())
    numbers = [shape for shape, value in shapes.items() if str(value).isdigit() and shape != ("format",)]
    for _ in range(mixed):
        yield build_mutated_data(*((shape, rng.choice(NUMBERS[2:6])) for shape in rng.sample(numbers, 3)))
        at, slip = rng.randrange(len(whole)), rng.choice([rng.randbytes(2), b"9", b"-", b"e9", b""])
        yield f"{slip!r} at {at}", whole[:at] + slip + whole[at + rng.randrange(3) :]


def _read_save(data: bytes) -> Save | None:
    try:
        return parse_stored(data, Save, FORMAT)
    except CorruptFileError, UnsupportedVersionError:
        return None


def check_save(driver: GameDriver, data: bytes) -> bool:
    if not (save := _read_save(data)):
        return False
    game = driver.game
    activate_save(driver, Save(name="Bot"))
    game.session.save.name = save.name
    activate_save(driver, save)
    visit_all_screens(driver)
    open_mode(driver, None, "Next goal")
    Profile(game.library.root / "after").write(game.session.save)
    return True


def check_settings(driver: GameDriver, data: bytes) -> bool:
    game = driver.game
    game.library.settings_path.write_bytes(data)
    told: list[str] = []
    settings = SettingsFile(game.library.settings_path, told)
    if not told:
        game.settings = settings.values.model_copy(update={"full_screen": False})
        game.bindings = Bindings(game.settings.keys)
        visit_all_screens(driver)
        settings.values.music = (settings.values.music + 1) % 100
        settings.write()
    return not told


def check_replay(driver: GameDriver, data: bytes) -> bool:
    (file := Path(driver.game.session.replays.directory, "odd.replay")).parent.mkdir(exist_ok=True)
    file.write_bytes(data)
    open_mode(driver, None, "Replays", file.name)
    if driver.screen_name == "WatchScene":
        driver.advance_time(0.3)
        driver.game.screens.top_screen.seek(driver.game.screens.top_screen.last_tick // 60 + 1)
        driver.advance_time(0.3)
    with suppress(InvalidReplayError):
        get_replay_support(replay := load_replay(file)).create_playback(replay, None).finish()
        return True
    return False


def _record_replays(snapshot: ContentSnapshot) -> Iterator[bytes]:
    assert snapshot.get(ClimbFile)
    round, ascent = (
        snapshot.get_all(RoundFile)[0].schedule,
        (snapshot.get(ClimbFile), snapshot.require(ClimbFile).cliffs[-1]),
    )
    defence, climbing = defenders.Recording(round), climb.Recording(*ascent, 1)
    for tick in range(130):
        defence.step(ShieldInput(tick // 50, 9))
        climbing.step(tick // 50)
    defence.reload(round)
    climbing.reload(*ascent)
    yield from (each.build_replay().to_bytes() for each in (defence, climbing))


def generate_valid_files(
    snapshot: ContentSnapshot,
) -> Iterator[tuple[str, Callable[[GameDriver, bytes], bool], bytes]]:
    save = create_complete_save(snapshot)
    save.counters |= (
        dict.fromkeys([each.counter_key for each in list_earnable_achievements(snapshot)], 5) | save.counters
    )
    # Part of the way through, so that goals and achievements have their progress to show.
    del save.achievements[9:], save.journey.goals[7:], save.journey.chapters[1:], save.journey.told[1:]
    save.learned, save.tree.blueprints, save.mine.seen = ["mine.click"], ["cellar"], 1.7e9
    yield "saves", check_save, save.to_bytes()
    yield "settings", check_settings, Settings(keys=dict.fromkeys(ACTIONS, "A")).to_bytes()
    for mode, replay in zip(("a round", "a climb"), _record_replays(snapshot), strict=True):
        yield f"replays of {mode}", check_replay, replay


def run_full(seed: int) -> Iterator[StressResult]:
    with (
        copy_shipped_content() as content,
        NonRenderingGameDriver(content, content.parent / "saves") as driver,
    ):
        for description, attempt, whole in generate_valid_files(snapshot := driver.game.content.snapshot):
            runner, accepted = CaseRunner(StressResult(f"Odd {description}"), 10), 0
            activate_save(driver, create_complete_save(snapshot))
            for name, data in generate_variants(whole, random.Random(seed), 30):
                with runner.run_case(name):
                    accepted += attempt(driver, data)
            runner.result.measurements = f"{accepted} accepted and played; {runner.result.measurements}"
            yield runner.result

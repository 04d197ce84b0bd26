"""The Trials in their own process, with a real mouse."""

import json
import time

import numpy as np
import pytest

from orbkeeper.graphics import palette
from orbkeeper.modes.trials.simulation.courses import StageCourse
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput
from orbkeeper.modes.trials.simulation.rules import Run
from tests.support.mine_builders import parse_spec
from tests.support.real_game import GameProcess, run_xdotool

NUMBERS = {"goal": 300, "pace": 0.7, "size": 32, "friends": 0, "knocks": 1}
TRIALS = f"""format: 1
lives: 2
tempo: {{top: 200}}
stages: [{{id: cellar, name: Low, games: 0, tempo: 200, boss: range, pool: [grab]}}]
games:
  - id: range
    numbers: {json.dumps([{"id": name, "easy": n, "medium": n, "hard": n} for name, n in NUMBERS.items()])}
"""
STAGE, TOWER_BUTTON = (130, 108), (270, 330)
# Left, top, right, bottom.
FUSE, RESULT = (30, 348, 640, 349), (430, 250, 620, 290)


@pytest.mark.stress
def test_defeating_boss_awards_blueprint(display, content, tmp_path):
    def read_save():
        path = tmp_path / "saves/profiles/profile/save.json"
        return json.loads(path.read_text()) if path.exists() else {}

    def shoot_targets():
        """The fuse's spark tells the beat, and a twin of the run tells where a target is on that beat."""
        with game.suspend_process():
            spark = np.flatnonzero((game.get_pixels(*FUSE)[0] == palette.WHITE).all(axis=1))
            if not 0 < len(spark) < 12 or np.ptp(spark) > 12:
                return
            beat = 96 * (1 - spark.mean() / 2 / 594)
            while twin.phase != "play" or twin.game.beat < min(beat + 0.2, 95):
                twin.step(MicrogameInput())
            boss = twin.game
            for target in filter(None, [boss.wizard, *boss.targets]):
                x, y = target.get_position(boss.beat)
                if target.kind == "wizard" or (
                    target.number not in shot and target.kind != "can" and 60 < y < 280
                ):
                    shot.add(target.number)
                    game.click(round(x), round(y))
                    return

    (content / "trials.yaml").write_text(TRIALS)
    spec, shot = parse_spec(TRIALS), set()
    twin = Run(StageCourse(spec, spec.stages[0]), seed=1)
    run_xdotool("mousemove", 1599, 899)
    arguments = ("play", "trials", "--seed", "1", "--content", content, "--saves", tmp_path / "saves")
    game = GameProcess(display, tmp_path / "log.txt", *arguments)
    try:
        game.take_focus()
        game.click(*STAGE)
        game.wait_until(lambda: "trials.met.range" in read_save().get("counters", {}))
        game.wait_until(lambda: shoot_targets() or time.sleep(0.2) or read_save()["records"].get("trials"))
        assert read_save()["records"]["trials"]["cellar"]["wins"] == 1
        game.wait_until(lambda: game.get_color_fraction(palette.NIGHT, RESULT) > 0.6)
        assert read_save()["tree"]["blueprints"] == ["cellar"]
        game.click(*TOWER_BUTTON)
        game.wait_until(lambda: game.get_color_fraction(palette.NIGHT, RESULT) < 0.2)
        assert game.terminate() == 0
    finally:
        game.kill()

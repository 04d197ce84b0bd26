"""Builders for Defenders rounds, and helpers that simulate them."""

from pathlib import Path

from orbkeeper.content.loader import validate_bytes
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from orbkeeper.registry import get_content_types

NO_INPUT = ShieldInput()


def build_round_yaml(*rows, count=1, arc=60, turn_speed=360, **keys):
    """Return a round's YAML. `rows` start on line 5, and `keys` follow them."""
    lines = [
        "format: 1",
        f"name: {keys.pop('name', 'Test')}",
        f"shields: {{count: {count}, arc: {arc}, turn_speed: {turn_speed}}}",
        "attacks:" if rows else "attacks: []",
        *(f"  - {{{row}}}" for row in rows),
        *(f"{key}: {value}" for key, value in keys.items()),
    ]
    return "\n".join(lines) + "\n"


def build_spell_row(at, bearing, more=""):
    return f"at: {at}, kind: spell, from: {bearing}" + (more and f", {more}")


def build_beam_row(at, bearing, hold, more=""):
    return f"at: {at}, kind: beam, from: {bearing}, hold: {hold}" + (more and f", {more}")


def validate_round(text, name="test.yaml"):
    return validate_bytes(get_content_types(), Path(name), text if isinstance(text, bytes) else text.encode())


def compile_schedule(*rows, **keys):
    result = validate_round(build_round_yaml(*rows, **keys))
    assert result.get_compiled(RoundFile), result.diagnostics
    return result.get_compiled(RoundFile).schedule


def write_rounds(directory, **texts):
    """Write each of `texts` to rounds/KEYWORD.yaml, and return the content directory."""
    (directory / "rounds").mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (directory / "rounds" / f"{name}.yaml").write_text(text, "utf-8")
    return directory


def run_to_tick(run, tick=None, aim=NO_INPUT):
    """Step a Defence or Recording through `tick`, or to its end. Return the (tick, event) pairs."""
    defence, events = getattr(run, "defence", run), []
    while not defence.outcome and (tick is None or defence.tick < tick):
        events += [(defence.tick, event) for event in run.step(aim)]
    return events


def find_event_ticks(kind, events):
    return [tick for tick, event in events if isinstance(event, kind)]


# Rounds that pass `check`, with every value at a boundary.
EXTREME_ROUNDS = {
    "empty": build_round_yaml(length=0, intro="''", was="[]"),
    "zeros": build_round_yaml(
        build_spell_row(0, 0, "warn: 0, speed: 100000, repeat: {count: 3, every: 0}"),
        build_beam_row(0, 0, 0.1, "warn: 0, sweep: 0"),
        arc=10,
        turn_speed=30,
        immunity=0,
        bpm=20,
        lives=1,
        name="' '",
    ),
    "most": build_round_yaml(
        build_beam_row(0.5, -1e9, 0.1, "sweep: -720, warn: 3600, speed: 1e-1000"),
        build_beam_row(0.5, "1e1000", 1, "sweep: 720, look: fire"),
        build_spell_row(
            1, 359.99999999999999, "speed: 0.001, repeat: {count: 5, every: 1e-1000, turn: 1e1000}"
        ),
        count=2,
        arc=180,
        turn_speed=2000,
        immunity=60,
        bpm=400,
        lives=1_000_000,
        name="W" * 200,
        intro="Word " * 400,
    ),
    "pile": build_round_yaml(
        build_spell_row(1, 0, "repeat: {count: 2000, every: 0, turn: 0.7}"), lives=9999, immunity=0
    ),
    "scripts": build_round_yaml(
        build_spell_row(1, 0), name='"\\0\\t守 שלום 🔮\\u200b\\n"', intro='"\\n\\n\\u0301\\n\\nx"'
    ),
    "digits": build_round_yaml(
        build_spell_row(
            "0.001e-1000", "-1e-1000", "repeat: {count: 2, every: 0:00." + "3" * 98 + ", turn: 100e1000}"
        ),
        build_spell_row("1." + "1" * 99 + "e-3", 0),
    ),
}

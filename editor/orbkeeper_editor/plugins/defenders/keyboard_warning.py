"""The warning for a no-hit round that keys and a mouse cannot clear."""

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.solver.keyboard import KeyboardConflict
from orbkeeper.simulation.clock import TICKS_PER_SECOND

MAX_LISTED_BEARING_COUNT = 4


def build_keyboard_warnings(round_file: RoundFile, conflict: KeyboardConflict | None) -> list[Diagnostic]:
    if conflict is None:
        return []
    attacks = [round_file.schedule.attacks[index] for index in conflict.attack_indexes]
    bearings = " and ".join(
        f"{round(attack.bearing_at(conflict.tick) % 360, 1):g}°"
        for attack in attacks[-MAX_LISTED_BEARING_COUNT:]
    )
    message = (
        "This round needs two analogue inputs, such as a gamepad's sticks: at "
        f"{conflict.tick / TICKS_PER_SECOND:.2f} s, no held key plus the mouse blocks {bearings}. "
        "Keys aim only at N, NE, E and so on. Move an attack to one of those, or widen 'arc'."
    )
    return [Diagnostic(round_file.path, round_file.row_locations[attacks[-1].row], message, "warning")]

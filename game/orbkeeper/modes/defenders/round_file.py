"""A compiled round, and queries of a snapshot's rounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from orbkeeper.content.content_type import ValidationResult
from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper.content.reader import ParseResult
from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.modes.defenders.schema import Round
from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.validation import find_design_warnings


@dataclass(frozen=True)
class RoundFile:
    path: Path
    schedule: Schedule
    # The source location of each top-level key's value, and of each attack row.
    key_locations: Mapping[str, SourceLocation]
    row_locations: tuple[SourceLocation, ...]

    @property
    def round(self) -> Round:
        return self.schedule.round

    @property
    def spec(self) -> Round:
        return self.round

    @property
    def level(self) -> Level:
        return self.round

    @property
    def expanded_row_count(self) -> int:
        return len(self.schedule.attacks)

    @property
    def sprite_names(self) -> tuple[str, ...]:
        return (self.round.sky,)


def compile_round(parse_result: ParseResult, schedule: Schedule) -> ValidationResult:
    """Add the design warnings and source locations to a round that parsed without errors."""
    warnings = parse_result.create_warnings(find_design_warnings(schedule))
    row_locations = parse_result.get_item_locations("attacks")
    key_locations = {key: parse_result.get_location((key,)) for key in Round.get_key_names()}
    diagnostics = sorted((*parse_result.diagnostics, *warnings), key=lambda diagnostic: diagnostic.location)
    round_file = RoundFile(parse_result.path, schedule, key_locations, row_locations)
    return ValidationResult(tuple(diagnostics), compiled_file=round_file)


def list_rounds(snapshot: ContentSnapshot) -> tuple[Round, ...]:
    return tuple(round_file.round for round_file in snapshot.get_all(RoundFile))


def get_round_number(snapshot: ContentSnapshot, round_file: RoundFile) -> int | None:
    """Return the 1-based position of `round_file`, or None for an external round."""
    numbered_files = enumerate(snapshot.get_all(RoundFile), 1)
    return next((number for number, candidate in numbered_files if candidate.path == round_file.path), None)


def find_round(snapshot: ContentSnapshot, path: Path) -> RoundFile | None:
    file = snapshot.find_file(path)
    return file if isinstance(file, RoundFile) else None


def find_matching_round(snapshot: ContentSnapshot, old_file: RoundFile) -> RoundFile | None:
    """Return the version of `old_file` in `snapshot`, even if its id or filename changed."""
    same_path_file = find_round(snapshot, old_file.path)
    # An external round is often a copy of one of the directory's rounds, with the same id.
    if same_path_file and same_path_file is snapshot.external_file:
        return same_path_file
    candidates = snapshot.get_all(RoundFile)
    return next((file for file in candidates if old_file.round.id in file.round.ids), same_path_file)


def is_finale(snapshot: ContentSnapshot, round_file: RoundFile) -> bool:
    """Whether `round_file` is marked as a finale, or is the last round when none is marked."""
    rounds = list_rounds(snapshot)
    if any(round.finale for round in rounds):
        return round_file.round.finale
    return round_file.round.finale or get_round_number(snapshot, round_file) == len(rounds)


def find_required_finale(snapshot: ContentSnapshot, round: Level) -> Round | None:
    """Return the finale that must be won to unlock `round`, if `round` is an encore."""
    return snapshot.get_cached(_index_finales_by_encore_id).get(round.id)


def _index_finales_by_encore_id(snapshot: ContentSnapshot) -> dict[str, Round]:
    rounds = list_rounds(snapshot)
    finale_index = next((index for index, round in enumerate(rounds) if round.finale), len(rounds))
    return {encore.id: rounds[finale_index] for encore in rounds[finale_index + 1 :]}

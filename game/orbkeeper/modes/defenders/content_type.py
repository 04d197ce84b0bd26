"""The content type of the rounds directory."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain

from orbkeeper.content.content_type import ContentType, ValidationResult
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import Assets, format_missing_sprite
from orbkeeper.content.reader import ParseResult
from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.modes.defenders.round_file import RoundFile, compile_round, list_rounds
from orbkeeper.modes.defenders.schema import MAX_ATTACKS, Round, Row
from orbkeeper.modes.defenders.simulation.schedule import Attack, build_schedule, create_schedule, expand_row

_ROUND_TEMPLATE = b"""\
format: 1
id: new
name: New
bpm: 120
shields: {count: 1, arc: 60, turn_speed: 360}
attacks: []
"""


class AttackRowCompiler:
    row_model = Row
    max_row_count = MAX_ATTACKS

    def compile_row(self, row: Row, index: int, cached: tuple[Attack, ...] | None) -> tuple[Attack, ...]:
        if not cached:
            return tuple(expand_row(row, index))
        if cached[0].row != index:
            return tuple([attack.with_row(index) for attack in cached])
        return cached

    def compile_file(
        self, parse_result: ParseResult, spec: Round, compiled_rows: Iterable[tuple[Attack, ...]]
    ) -> ValidationResult:
        return compile_round(parse_result, create_schedule(spec, chain.from_iterable(compiled_rows)))


class RoundContent(ContentType[Round]):
    name = "rounds"
    schema = Round
    is_directory = True
    level_key = "round"
    reference_order = -2
    row_compiler = AttackRowCompiler()
    file_template = _ROUND_TEMPLATE

    def compile(self, parse_result: ParseResult, spec: Round) -> ValidationResult:
        return compile_round(parse_result, build_schedule(spec))

    def validate_references(
        self, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
    ) -> Iterator[Diagnostic]:
        yield from _find_duplicate_round_ids(snapshot.get_all(RoundFile))
        yield from _find_missing_sky_sprites(snapshot.get_all(RoundFile), assets)

    def list_levels(self, snapshot: ContentSnapshot) -> Sequence[Level]:
        return list_rounds(snapshot)


def _find_missing_sky_sprites(rounds: Iterable[RoundFile], assets: Assets) -> Iterator[Diagnostic]:
    for round_file in rounds:
        if not assets.has_sprite(round_file.round.sky):
            yield Diagnostic(
                round_file.path,
                round_file.key_locations["sky"],
                format_missing_sprite(round_file.round.sky),
                "warning",
            )


def _find_duplicate_round_ids(rounds: Iterable[RoundFile]) -> Iterator[Diagnostic]:
    owners: dict[str, RoundFile] = {}
    for round_file in rounds:
        for round_id in round_file.round.ids:
            if (owner := owners.setdefault(round_id, round_file)) is not round_file:
                location, advice = (
                    (round_file.key_locations["id"], "Give this round an 'id' of its own.")
                    if round_id == round_file.round.id
                    else (round_file.key_locations["was"], "Take it out of 'was'.")
                )
                yield Diagnostic(
                    round_file.path, location, f"The id '{round_id}' belongs to {owner.path.name}. {advice}"
                )

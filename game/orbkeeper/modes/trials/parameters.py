"""The microgames' parameter values, whether trials.yaml sets them or leaves them at their defaults."""

from collections.abc import Sequence
from decimal import Decimal

from orbkeeper.content.implicit_parameters import DefaultItem, ParameterValue
from orbkeeper.content.schema import ContentModel
from orbkeeper.modes.trials.metadata import DIFFICULTIES, ParameterSpec, get_microgame_metadata
from orbkeeper.modes.trials.schema import Levels, TrialsFile, Tuning


def to_decimal(number: float) -> Decimal:
    return Decimal(f"{number:g}")


def get_game_name(game: str) -> str:
    return get_microgame_metadata()[game].title.rstrip("!")


def format_bounds(parameter: ParameterSpec) -> str:
    prefix = "Whole, from" if parameter.is_integer else "From"
    return f"{prefix} {parameter.minimum:g} to {parameter.maximum:g}."


def get_default_values(game: str, parameter: str) -> dict[str, Decimal]:
    """Return the default of `parameter` by difficulty."""
    defaults = get_microgame_metadata()[game].parameters[parameter].defaults
    return dict(zip(DIFFICULTIES, map(to_decimal, defaults), strict=True))


def build_default_items(game: str, parameter: str) -> list[DefaultItem]:
    """Return the item of `games` for `game`, and its item of `numbers` for `parameter`."""
    return [
        DefaultItem("games", {"id": game}),
        DefaultItem("numbers", {"id": parameter, **get_default_values(game, parameter)}),
    ]


def build_tuning(spec: TrialsFile, game: str) -> Tuning:
    """Return the tuning of `game`, with the parameters that the file omits appended."""
    explicit = {levels.id: levels for tuning in spec.games if tuning.id == game for levels in tuning.numbers}
    remainder = (
        Levels.model_construct(None, id=parameter, **get_default_values(game, parameter))
        for parameter in get_microgame_metadata()[game].parameters
        if parameter not in explicit
    )
    return Tuning.model_construct(id=game, numbers=(*explicit.values(), *remainder))


class MicrogameParameters:
    """The `ImplicitParameters` of trials.yaml."""

    def expand_defaults(self, spec: TrialsFile) -> TrialsFile:
        games = dict.fromkeys([*(tuning.id for tuning in spec.games), *get_microgame_metadata()])
        return spec.model_copy(update={"games": tuple(build_tuning(spec, game) for game in games)})

    def list_values(self, item: ContentModel) -> list[ParameterValue] | None:
        if not isinstance(item, Tuning):
            return None
        values = []
        for index, levels in enumerate(item.numbers):
            parameter = get_microgame_metadata()[item.id].parameters[levels.id]
            for difficulty in DIFFICULTIES:
                values.append(
                    ParameterValue(
                        segments=("numbers", levels.id, difficulty),
                        keys=("numbers", index, difficulty),
                        label=f"{get_game_name(item.id)}: {levels.id.replace('_', ' ')} at {difficulty}",
                        description=f"{parameter.description} {format_bounds(parameter)}",
                        owner=levels,
                        value=getattr(levels, difficulty),
                    )
                )
        return values

    def list_default_items(self, segments: Sequence[str]) -> list[DefaultItem]:
        match segments:
            case ["games", game, "numbers", parameter, _]:
                metadata = get_microgame_metadata().get(game)
                if metadata and parameter in metadata.parameters:
                    return build_default_items(game, parameter)
        return []

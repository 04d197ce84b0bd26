"""The parts of the Trials' JSON schema that come from the microgames' metadata."""

from typing import Any

from orbkeeper.content.schema import ContentModel
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.schema import Stage, Tuning


def list_microgame_choices(owner: type[ContentModel], name: str) -> tuple[str, ...]:
    """Return the microgame ids that a key accepts.

    They are code packages, so the key's type does not list them.
    """
    bosses = tuple(game for game, metadata in get_microgame_metadata().items() if metadata.kind == "boss")
    named: dict[tuple[type[ContentModel], str], tuple[str, ...]] = {
        (Tuning, "id"): tuple(get_microgame_metadata()),
        (Stage, "boss"): bosses,
        (Stage, "pool"): tuple(game for game in get_microgame_metadata() if game not in bosses),
    }
    return named.get((owner, name), ())


def build_schema_extension(model: type[ContentModel]) -> dict[str, Any]:
    """For `Tuning`, return the keywords that limit each microgame to its own parameters."""
    if model is not Tuning:
        return {}
    return {"allOf": [_build_parameters_schema(game) for game in get_microgame_metadata()]}


def _build_parameters_schema(game: str) -> dict[str, Any]:
    parameters = get_microgame_metadata()[game].parameters
    names = {
        "enum": list(parameters),
        "enumDescriptions": [
            f"{parameter.description} From {parameter.minimum:g} to {parameter.maximum:g}."
            for parameter in parameters.values()
        ],
    }
    return {
        "if": {"required": ["id"], "properties": {"id": {"const": game}}},
        "then": {"properties": {"numbers": {"items": {"properties": {"id": names}}}}},
    }

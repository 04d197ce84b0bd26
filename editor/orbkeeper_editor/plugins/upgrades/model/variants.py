"""Initial values for new nodes and gear. Each is valid in the game without changes."""

import math
import re
from collections.abc import Container
from decimal import Decimal
from itertools import count
from typing import Any

from orbkeeper.content.schema import ContentModel
from orbkeeper.upgrades.schema import Branch, Node
from orbkeeper_editor.documents.fields import get_fields_by_key

UPGRADE_FACTOR = Decimal("1.2")
REWARD_KEYS = ("weapon", "hammer", "structure", "works")
_SCALED_KEYS = ("damage", "repair", "health")
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_NUMBERED = re.compile(rf" ({'|'.join(_NUMERALS)}|\d+)$")

_SHOT = {"damage": 10, "cooldown": "0.6", "reach": 160, "speed": 320}
_INITIAL_VALUES: dict[str, dict[str, Any]] = {
    "weapon": {"damage": 12, "cooldown": "0.5", "reach": 30, "arc": 90},
    "hammer": {"damage": 6, "repair": 20, "cooldown": "0.35", "reach": 60},
    "structure": {"kind": "wall", "scrap": 3, "health": 100},
    "works": {"nebulite": "0.1"},
    "attack": _SHOT,
    "explodes": {"damage": 60, "blast": 30},
}
_REWARD_KEY_BY_BRANCH: dict[Branch, str] = {
    "melee": "weapon",
    "ranged": "weapon",
    "hammer": "structure",
    "works": "works",
}


def get_initial_gear(key: str, branch: Branch) -> dict[str, Any]:
    return _SHOT if (key, branch) == ("weapon", "ranged") else _INITIAL_VALUES[key]


def get_initial_reward(branch: Branch) -> dict[str, Any]:
    return {_REWARD_KEY_BY_BRANCH[branch]: get_initial_gear(_REWARD_KEY_BY_BRANCH[branch], branch)}


def generate_next_name(name: str, used_names: Container[str]) -> str:
    """Return the first unused numbered name: Sling II after Sling, then Sling III."""
    stem = _NUMBERED.sub("", name)[:190]
    names = (f"{stem} {_NUMERALS[n - 2] if n <= 10 else n}" for n in count(2))
    return next(candidate for candidate in names if candidate not in used_names)


def build_upgraded_reward(parent: Node, raw_values: dict[str, Any]) -> dict[str, Any]:
    """Return the first reward of `parent`, scaled by UPGRADE_FACTOR.

    `works` bonuses stack, so they are copied unchanged.
    """
    key = next((key for key in REWARD_KEYS if getattr(parent, key)), None)
    if key is None:
        return get_initial_reward(parent.branch)
    return {key: raw_values[key] if key == "works" else _scale_gear(getattr(parent, key), raw_values[key])}


def _scale_gear(gear: ContentModel, raw_values: dict[str, Any]) -> dict[str, Any]:
    values = {key: value for key, value in raw_values.items() if key != "name"}
    for key in values:
        value = getattr(gear, key)
        field = get_fields_by_key(gear)[key]
        if isinstance(value, ContentModel):
            values[key] = _scale_gear(value, raw_values[key])
        elif key in _SCALED_KEYS:
            grown = Decimal(math.ceil(value * UPGRADE_FACTOR))
            values[key] = grown if field.high is None else min(grown, field.high)
    return values

"""Small content with extreme values in it, found by walking the models and the microgames' cards."""

import random
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, get_args

import yaml
from pydantic import ValidationError
from pydantic.fields import FieldInfo

from orbkeeper.content.scalars import MAX_ID_LENGTH
from orbkeeper.content.schema import ContentModel, FileSchema
from orbkeeper.modes.defenders.schema import MAX_ATTACKS, MAX_SECONDS, Round
from orbkeeper.modes.trials.metadata import DIFFICULTIES, get_microgame_metadata
from orbkeeper.registry import get_root_file_schemas
from orbkeeper_editor.documents.fields import FormField, list_fields

# It has every group that a file can have, and each level in it is over in seconds.
SMALL_CONTENT = Path(__file__).parents[1] / "small_content"
ROUND = "rounds/01-dash"
MODELS: dict[str, type[FileSchema]] = {ROUND: Round, **get_root_file_schemas()}

# From each of these tuples, the first value that validates is used.
_HUGE = ("9" * 100 + "e1000", "1e15", "1e9", "1e6", "1e5", MAX_ATTACKS - 1, MAX_SECONDS - 10, 1000, 100)
_TINY = ("1e-1000", "0.001", "0.5")
# A float holds it, and overflows in dividing by it.
_SLIGHT = ("1e-320",)
_AWKWARD = "=1+{0} {name} {x} %s%n ##<b>&\\ \t\n\r\n守り手 😀 \u202eשלום e\u0301\u200b"
_UNPRINTABLE = "a\0\x01\x1b\x7f\x85\u2028\ufffe\uffff"
ABSENT: Any = None


class Slot(NamedTuple):
    """One field, in every item of each list on the way to it."""

    file: str
    groups: tuple[str, ...]
    field: FormField

    def __str__(self) -> str:
        return f"{self.file} {'.'.join((*self.groups, self.field.key))}"


@dataclass(frozen=True)
class Case:
    name: str
    # Each file's values, by its path less the suffix.
    files: dict[str, Any]
    changed: tuple[str, ...]

    def write(self, directory: Path) -> None:
        """Files that are already right are left alone."""
        (directory / "rounds").mkdir(parents=True, exist_ok=True)
        for stem in MODELS:
            file = directory / f"{stem}.yaml"
            if stem not in self.files:
                file.unlink(missing_ok=True)
                continue
            data = yaml.dump(self.files[stem], Dumper=yaml.CSafeDumper, sort_keys=False).encode()
            if not file.exists() or file.read_bytes() != data:
                file.write_bytes(data)


@cache
def load_base_case() -> Case:
    files = {
        stem: yaml.load((SMALL_CONTENT / f"{stem}.yaml").read_bytes(), yaml.CBaseLoader) for stem in MODELS
    }
    return Case("the small content", files, tuple(files))


def list_slots(
    file: str, model: type[ContentModel] | None = None, groups: tuple[str, ...] = ()
) -> Iterator[Slot]:
    for field in list_fields(model or MODELS[file]):
        yield Slot(file, groups, field)
        if field.model:
            yield from list_slots(file, field.model, (*groups, field.key))


def find_containers(values: Any, groups: tuple[str, ...]) -> list[dict[str, Any]]:
    matches = [values]
    for key in groups:
        inner = [each[key] for each in matches if key in each]
        matches = [item for each in inner for item in (each if isinstance(each, list) else [each])]
    return matches


def _is_valid(file: str, values: Any) -> bool:
    try:
        MODELS[file].model_validate(values)
    except ValidationError:
        return False
    return True


def _get_bounds(slot: Slot, *keys: str) -> Iterator[Any]:
    """The field's own, and those of the type that it is optional of, or a pair of."""
    model: Any = MODELS[slot.file]
    for key in (*slot.groups, slot.field.key):
        info = dict(zip(model.get_key_names(), model.model_fields.values(), strict=True))[key]
        model = next(each.model for each in list_fields(model) if each.key == key)
    parts = [*info.metadata, info.annotation]
    for part in parts:
        parts += part.metadata if isinstance(part, FieldInfo) else get_args(part)
        yield from (getattr(part, key) for key in keys if hasattr(part, key))


def _make_list_extender(count: int) -> Callable[[Any], Any]:
    def lengthen(items: Any) -> Any:
        def copy(item: Any, number: int) -> Any:
            if not isinstance(item, dict):
                return f"{item}-{number}"
            item = deepcopy(item)
            for named in (item, *item.get("goals", ())):
                named.update({"id": f"{named['id']}-{number}"} if "id" in named else {})
            if isinstance(item.get("at"), list):
                item["at"] = [str(2 + number % 25), str(2 + number // 25)]
            return item

        items = items or ["old"]
        return [*items, *(copy(items[n % len(items)], n) for n in range(count - len(items)))]

    lengthen.__name__ = f"{count} items"
    return lengthen


def list_candidate_values(slot: Slot) -> list[tuple[Any, ...]]:
    """Each candidate is a value, or a function of the old value."""
    field = slot.field
    numbers = [
        (0,),
        *((each,) for each in _get_bounds(slot, "ge", "le")),
        _HUGE if field.high is None else (field.high, *_HUGE),
        _TINY,
        _SLIGHT,
        tuple(f"-{each}" for each in _HUGE),
    ]
    numbers = [tuple(map(str, ladder)) for ladder in numbers]
    longest = next(_get_bounds(slot, "max_length"), None)
    lists: list[tuple[Any, ...]] = [([],), (_make_list_extender(longest or 2000), _make_list_extender(8))]
    matches: dict[str, list[tuple[Any, ...]]] = {
        "number": numbers,
        "text": [("",), (" ",), (_AWKWARD,), (_UNPRINTABLE,), ("w" * (longest or MAX_ID_LENGTH), "w" * 100)],
        "switch": [("true",), ("false",)],
        "choice": [(choice,) for choice in field.choices],
        "sprite": [("no/such",), ("defenders/sky",), ("badges/trophy",)],
        "words": [tuple([each, each] for each in ladder) for ladder in numbers]
        if field.key == "at"
        else lists,
        "rows": lists,
        "group": [({},)],
    }
    return matches[field.kind] + [(ABSENT,)] * (field.kind in ("group", "rows"))


def apply_first_valid_value(case: Case, slot: Slot, ladder: tuple[Any, ...]) -> Case | None:
    """Set `slot` to the first candidate that validates, in each container that accepts it."""
    key, before = slot.field.key, case.files.get(slot.file)
    for rung in ladder if before else ():
        values = deepcopy(before)
        every = find_containers(values, slot.groups)
        for some in [every, *([each] for each in every[:8])]:
            olds = [dict(each) for each in some]
            for holder in some:
                new = rung(holder.get(key)) if callable(rung) else deepcopy(rung)
                holder.pop(key, None) if new is ABSENT else holder.update({key: new})
            if not _is_valid(slot.file, values):
                for holder, old in zip(some, olds, strict=True):
                    holder.clear()
                    holder.update(old)
            elif some is every:
                break
        if values != before:
            shown = rung.__name__ if callable(rung) else ascii(rung)
            name = f"{slot} = {shown if len(shown) < 30 else f'{shown[:12]}...{shown[-8:]}'}"
            return Case(name, {**case.files, slot.file: values}, (slot.file,))
    return None


def generate_single_field_cases(file: str) -> Iterator[Case]:
    """Yield a case for each extreme of each field, then one with the file missing."""
    for slot in list_slots(file):
        cases = (
            apply_first_valid_value(load_base_case(), slot, ladder) for ladder in list_candidate_values(slot)
        )
        yield from {case.name: case for case in cases if case}.values()
    if file != ROUND:
        yield Case(f"no {file}", {k: v for k, v in load_base_case().files.items() if k != file}, (file,))


def create_mixed_case(file: str, seed: int) -> Case:
    """Several of a file's fields at once. No list is made long, since the costs of long ones multiply."""
    rng, case, names = random.Random(f"{file} {seed}"), load_base_case(), []
    others = {"tree": "outpost", "outpost": "tree", "achievements": "mine", "journey": "mine"}
    choice = [*list_slots(file), *(list_slots(others[file]) if file in others and seed % 2 else ())]
    for slot in rng.sample(choice, min(rng.choice((3, 6, 12, 24)), len(choice))):
        ladder = rng.choice([each for each in list_candidate_values(slot) if not callable(each[0])])
        if made := apply_first_valid_value(case, slot, ladder):
            case = made
            names.append(made.name)
    return Case(f"mix {seed} of {file} ({'; '.join(names)})", case.files, (file,))


def list_boundary_combinations(game: str) -> list[dict[str, float]]:
    """List every combination of a microgame's parameters at their bounds."""
    knobs = get_microgame_metadata()[game].parameters
    return [dict(zip(knobs, ends, strict=True)) for ends in product(*(knob[1:3] for knob in knobs.values()))]


def create_microgame_case(game: str, numbers: dict[str, float], bpm: int) -> Case:
    """The Trials, with this game first in its stage."""
    values = deepcopy(load_base_case().files["trials"])
    stage = (
        {"boss": game, "games": "0"} if get_microgame_metadata()[game].kind == "boss" else {"pool": [game]}
    )
    values["stages"][0] |= {**stage, "tempo": str(bpm)}
    rows = [{"id": key} | dict.fromkeys(DIFFICULTIES, str(value)) for key, value in numbers.items()]
    values["games"] = [{"id": game, "numbers": rows}]
    return Case(
        f"{game} at {bpm} bpm with {numbers}", {**load_base_case().files, "trials": values}, ("trials",)
    )

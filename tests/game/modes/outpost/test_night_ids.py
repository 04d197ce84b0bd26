"""A night's id is optional, and unique where it is given."""

from pathlib import Path

from orbkeeper.content.loader import validate_bytes
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.registry import get_content_types
from tests.support.mine_builders import SHIPPED


def check_nights(*night_keys):
    nights = "".join(f"  - {{{keys}, seconds: 10, waves: []}}\n" for keys in night_keys)
    return validate_bytes(
        get_content_types(), Path("outpost.yaml"), f"format: 1\nenemies: []\nnights:\n{nights}".encode()
    )


def test_every_shipped_night_has_an_id():
    assert all(night.id for night in SHIPPED.require(OutpostFile).nights)


def test_nights_with_and_without_ids_load_together():
    nights = check_nights("name: A", "name: A", "id: b, was: [old], name: B").spec.nights
    assert [night.ids for night in nights] == [(), (), ("b", "old")]


def test_duplicate_night_id_is_a_located_error():
    (error,) = check_nights("id: a, name: First", "id: a, name: Second").diagnostics
    assert error.location.line == 5
    assert "The id 'a' belongs to 'First'" in error.message

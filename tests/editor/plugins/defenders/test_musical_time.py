from decimal import Decimal

import pytest

from orbkeeper.content.loader import validate_bytes
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.documents.document import Document, EditRejectedError
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.plugins.defenders.model.musical_time import (
    list_music_sections,
    list_row_comments,
    parse_musical_time,
)
from orbkeeper_editor.plugins.defenders.model.session import RoundSession

ROUND = """\
format: 1
name: Scales
bpm: 150
shields: {count: 1, arc: 60, turn_speed: 360}
attacks:
  # The theme,
  # twice over.
  - {at: 3.2, kind: spell, from: N}   # not a heading
  - {at: 4.0, kind: spell, from: E}
"""


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("3b", "1.2"), ("1/2 beat", "0.2"), ("2 Bars", "3.2"), ("bar 9.3", "13.6"), ("bar 1", "0")],
)
def test_beats_and_bars_are_read_at_the_rounds_tempo(typed, seconds):
    assert parse_musical_time(typed, Decimal(150)) == Decimal(seconds)


@pytest.mark.parametrize("typed", ["3", "0:42.5", "1/0 b", "bar 0", "bar 2.5", "b"])
def test_other_text_is_passed_to_file_parser(typed):
    assert parse_musical_time(typed, Decimal(150)) is None


def test_form_converts_bar_to_seconds_and_preserves_names(tmp_path):
    document = Document(tmp_path / "scales.yaml", ROUND.encode())
    session = RoundSession(document, document.validation.get_compiled(RoundFile))
    session.set_fields("Change", [Set(("attacks", 1, "at"), "bar 4"), Set(("name",), "2 bars")])
    assert document.text == ROUND.replace("at: 4.0", "at: 4.8").replace("Scales", "2 bars")
    with pytest.raises(EditRejectedError, match="must be a time"):
        session.set_fields("Change", [Set(("attacks", 1, "at"), "bar none")])


def test_music_sections_repeat_in_long_round():
    recorded = [
        section for section in list_music_sections(120, 59, 69) if section[1] > 59 and section[0] < 69
    ]
    assert recorded == [(40, 60, "Climax"), (60, 64, "Cadence"), (64, 68, "Intro"), (68, 84, "Theme")]


def test_comment_lines_belong_to_the_row_below(tmp_path):
    round = validate_bytes(get_content_types(), tmp_path / "scales.yaml", ROUND.encode()).get_compiled(
        RoundFile
    )
    assert list_row_comments(round, ROUND) == [(3.2, "The theme, twice over.")]

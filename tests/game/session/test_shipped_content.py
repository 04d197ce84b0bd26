"""Detection of edits to the shipped content."""

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from orbkeeper.session import shipped_content
from orbkeeper.session.shipped_content import compute_fingerprints, load_fingerprints
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds


@pytest.fixture
def is_edited(content, monkeypatch):
    monkeypatch.setattr(shipped_content, "GAME_CONTENT", content)

    def is_edited():
        snapshot = ContentLoader(get_content_types(), content).load()
        assert not snapshot.errors
        return shipped_content.is_edited_shipped_content(content, snapshot)

    return is_edited


def replace_text(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_stored_fingerprints_match_shipped_content():
    assert (
        compute_fingerprints(ContentLoader(get_content_types(), GAME_CONTENT).load()) == load_fingerprints()
    ), (
        "A value in content/ has changed, so every player would get a test copy of their profile. "
        "Run `python -m scripts.fingerprint_content` and commit the result."
    )


def test_comments_line_endings_and_number_notation_are_not_edits(content, is_edited):
    replace_text(content / "rounds" / "02-pincer.yaml", "at: 4.0,", "at: 4,")
    for path in content.rglob("*.yaml"):
        path.write_bytes((path.read_bytes() + b"\n# A comment\n").replace(b"\n", b"\r\n"))
    assert not is_edited()


EDITS = {
    "changed value": lambda root: replace_text(root / "rounds" / "02-pincer.yaml", "arc: 60", "arc: 61"),
    "deleted file": lambda root: (root / "journey.yaml").unlink(),
    "added round": lambda root: write_rounds(root, extra=build_round_yaml(build_spell_row(1, "N"))),
    "reordered rounds": lambda root: (root / "rounds/08-echo.yaml").rename(root / "rounds/00-echo.yaml"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_edit_is_detected(content, is_edited, edit):
    EDITS[edit](content)
    assert is_edited()


def test_duplicate_achievement_name_is_a_located_warning(content):
    path = content / "achievements.yaml"
    replace_text(path, "name: Sure-Footed", "name: not a scratch")
    [problem] = ContentLoader(get_content_types(), content).load().diagnostics
    assert not problem.is_error and "'untouched' is also named" in problem.message
    assert "not a scratch" in path.read_text("utf-8").splitlines()[problem.location.line - 1]

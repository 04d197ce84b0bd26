"""Properties of the editor's edits, for every file type and YAML style."""

import copy
from contextlib import suppress
from pathlib import Path

from hypothesis import strategies as st

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper_editor.documents.document import Document, EditRejectedError
from orbkeeper_editor.documents.edits import Edit, Insert, Set
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes
from tests.stress.harness.edit_strategies import apply_edit_to_model, draw_edit, walk_key_paths

_CORPUS = sorted((Path(__file__).parents[2] / "editor" / "documents" / "corpus").glob("*.yaml"))
_SHIPPED = [*sorted(GAME_CONTENT.glob("*.yaml")), min((GAME_CONTENT / "rounds").iterdir())]
_FILES = st.sampled_from(_CORPUS) | st.sampled_from(_SHIPPED)
_TYPOS = [
    *"\n\t -:,#[]{}&*|>?'\"!%",
    "\r\n",
    "\r",
    "&a ",
    "*a",
    "<<: ",
    "\n---\n",
    "- ",
    ": ",
    "\u2028",
    "\x85",
]


def _is_text(edit: Edit) -> bool:
    """A number that the text already spells another way is left as typed, which `perform` does not know."""
    return not isinstance(edit, Set) or isinstance(edit.value, str | dict | list)


def _check_splice(data: st.DataObject, text: bytes, maximum: int) -> bytes:
    meant, edits = copy.deepcopy(Source(text).values), []
    for _ in range(data.draw(st.integers(1, maximum))):
        edits.append(data.draw(draw_edit(meant).filter(_is_text)))
        apply_edit_to_model(meant, edits[-1])
    text = splice_bytes(text, edits)
    assert Source(text).values == meant
    return text


def check_splice_matches_model(data: st.DataObject) -> None:
    _check_splice(data, _check_splice(data, data.draw(_FILES).read_bytes(), 4), 4)


def check_splice_into_corrupt_text(data: st.DataObject) -> None:
    source = Source(data.draw(st.sampled_from(_CORPUS)).read_bytes())
    for _ in range(data.draw(st.integers(1, 6))):
        at, cut = data.draw(st.integers(0, len(source.text))), data.draw(st.integers(0, 3))
        slip = data.draw(st.sampled_from(_TYPOS))
        garbled = Source(source.encode(source.text[:at] + slip + source.text[at + cut :]))
        # Only a slip that still parses reaches the splicer.
        source = garbled if isinstance(garbled.values, dict) else source
    with suppress(EditRejectedError):
        _check_splice(data, source.data, 2)


def check_undo_restores_bytes(data: st.DataObject) -> None:
    document = Document(data.draw(_FILES))
    versions = [document.data]
    for step in range(5):
        # Most edits at random are refused, so some are made to be sound.
        matches = [(path, value) for path, value in walk_key_paths(document.values) if path]
        sound: list[Edit] = [Set(path, f"Take {step}") for path, _ in matches if path[-1] == "name"]
        sound += [Set(path, f"{value}1") for path, value in matches if str(value).isdigit()]
        sound += [Insert(path[:-1], 0, value) for path, value in matches if isinstance(path[-1], int)]
        with suppress(EditRejectedError):
            document.apply("Edit", [data.draw(st.sampled_from(sound) | draw_edit(document.values))])
        if document.data != versions[-1]:
            versions.append(document.data)
    for version in reversed(versions[:-1]):
        document.undo()
        assert document.data == version
    assert document.undo_label is None and not document.has_unsaved_changes
    for version in versions[1:]:
        document.redo()
        assert document.data == version

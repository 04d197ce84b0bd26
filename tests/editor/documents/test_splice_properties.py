import difflib
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Insert, Move, Remove, Set
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes
from tests.editor.documents.support import ATTACKS, CORPUS, make_spell
from tests.stress.harness.edit_strategies import walk_key_paths
from tests.support.sampling import given_sampled

steady = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
ROUNDS = [name for name in CORPUS if name not in ("rows-with-ids", "unfinished")]


def find_comments(data):
    return sorted(re.findall(r"(?m)(?:^|(?<=\s))# [^\r\n]*", Source(data).text))


@given_sampled(steady, 300, st.sampled_from([name for name in ROUNDS if name != "empty"]), st.data())
def test_row_edits_preserve_heading_comments(name, data):
    source = Source(CORPUS[name])
    count, edits = len(source.values["attacks"]), []
    for kind in data.draw(st.lists(st.sampled_from(["insert", "remove", "move"]), max_size=6)):
        index = st.integers(0, max(count - 1, 0))
        if kind == "insert" or not count:
            edits.append(Insert(ATTACKS, data.draw(st.integers(0, count)), make_spell(20 + len(edits))))
            count += 1
        elif kind == "remove":
            edits.append(Remove((*ATTACKS, data.draw(index))))
            count -= 1
        else:
            edits.append(Move(ATTACKS, data.draw(index), data.draw(index)))
    result = splice_bytes(source.data, edits)
    headings = [line.strip() for line in source.text.splitlines() if line.strip().startswith("#")]
    assert [comment for comment in find_comments(result) if comment in headings] == sorted(headings)
    if not any(isinstance(edit, Remove) for edit in edits) and "anchors" not in name:
        assert find_comments(result) == find_comments(source.data)


@pytest.mark.parametrize("name", ROUNDS)
def test_the_corpus_is_playable(name):
    assert Document(Path("trial.yaml"), CORPUS[name]).validation.get_compiled(RoundFile)


@pytest.mark.parametrize("name", CORPUS)
def test_setting_every_value_to_itself_changes_no_byte(name):
    edits = [Set(path, value) for path, value in walk_key_paths(Source(CORPUS[name]).values) if path]
    assert splice_bytes(CORPUS[name], edits) == CORPUS[name]


@pytest.mark.parametrize("name", [name for name in CORPUS if "anchors" not in name])
def test_one_changed_value_is_a_reversible_one_line_diff(name):
    before = Source(CORPUS[name])
    for path, value in walk_key_paths(before.values):
        if not isinstance(value, str) or " " in value or "," in value:
            continue
        after = Source(splice_bytes(before.data, [Set(path, "77")]))
        diff = difflib.ndiff(before.text.splitlines(keepends=True), after.text.splitlines(keepends=True))
        assert sorted(line[0] for line in diff if line[0] in "+-") == ["+", "-"], path
        if name != "slips":
            assert splice_bytes(after.data, [Set(path, value)]) == before.data, path


# A new line is indented with ordinary spaces, even beside no-break ones.
@pytest.mark.parametrize("name", [name for name in ROUNDS if name != "no-break-spaces"])
def test_inserting_then_deleting_row_restores_bytes(name):
    for index in range(len(Source(CORPUS[name]).values["attacks"]) + 1):
        added = splice_bytes(CORPUS[name], [Insert(ATTACKS, index, make_spell(50))])
        assert splice_bytes(added, [Remove((*ATTACKS, index))]) == CORPUS[name], index

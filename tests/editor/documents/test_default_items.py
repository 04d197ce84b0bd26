from orbkeeper.content.implicit_parameters import DefaultItem
from orbkeeper_editor.documents.default_items import build_default_item_edits
from orbkeeper_editor.documents.edits import Insert

VALUES = {"groups": [{"id": "first", "items": [{"id": "present"}]}]}


def build_chain(group_id, item_id):
    return [DefaultItem("groups", {"id": group_id}), DefaultItem("items", {"id": item_id, "size": 1})]


def test_existing_item_needs_no_edit():
    edits, paths = build_default_item_edits(VALUES, [build_chain("first", "present")])
    assert edits == []
    assert paths == [("groups", 0, "items", 0)]


def test_each_missing_item_is_inserted_once_with_its_missing_parent():
    id_pairs = [("first", "a"), ("second", "b"), ("second", "c"), ("second", "b")]
    edits, paths = build_default_item_edits(VALUES, [build_chain(*id_pair) for id_pair in id_pairs])
    assert edits == [
        Insert(("groups", 0, "items"), 1, {"id": "a", "size": 1}),
        Insert(("groups",), 1, {"id": "second", "items": [{"id": "b", "size": 1}]}),
        Insert(("groups", 1, "items"), 1, {"id": "c", "size": 1}),
    ]
    assert [path[1::2] for path in paths] == [(0, 1), (1, 0), (1, 1), (1, 0)]

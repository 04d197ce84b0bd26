"""The colours of the text view."""

from orbkeeper.graphics import palette
from orbkeeper_editor.app.text_colors import tokenize_line


def test_line_is_tokenized_losslessly_into_keys_numbers_and_comment():
    line = """  - {at: 3.5, id: a-2, says: "No: #1", name: Bo's} # it: 4"""
    actual = tokenize_line(line)
    assert "".join(text for text, _ in actual) == line
    colored = {color: [text for text, its in actual if its == color] for _, color in actual}
    assert colored[palette.SKY] == ["at", "id", "says", "name"]
    assert (colored[palette.GOLD], colored[palette.LIME]) == (["3.5"], ["# it: 4"])

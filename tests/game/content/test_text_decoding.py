"""Short files give a statistical detector the least evidence, so every case here is short."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbkeeper.content.diagnostics import ContentParseError, SourceLocation
from orbkeeper.content.text_decoding import DecodedText, decode_text
from orbkeeper_editor.documents.source import Source

UNICODE_CODECS = ["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
ROUND_TEMPLATE = "{{format: 1, name: {}, attacks: [{{at: 3, kind: spell, from: N}}]}}"


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("codec", UNICODE_CODECS)
@pytest.mark.parametrize("name", ["Cafe", "Café", "Łódź", "Буря", "嵐", "🔮"])
def test_one_line_round_is_decoded_and_written_back_in_its_encoding(name, codec, bom):
    text = ROUND_TEMPLATE.format(name)
    source = Source((bom + text).encode(codec))
    assert source.values["name"] == name
    edited_text = text.replace(name, "Über")
    assert source.encode(edited_text) == (bom + edited_text).encode(codec)
    assert Source(source.encode(edited_text)).text == edited_text


@pytest.mark.parametrize("template", [ROUND_TEMPLATE, "a: {}", "a: {}\n"])
def test_each_windows_1252_character_is_decoded(template):
    for character in bytes(range(128, 256)).decode("cp1252", "ignore"):
        text = template.format(character)
        assert decode_text(text.encode("cp1252")) == DecodedText(text, "cp1252")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(["", "# coding: cp1252\n", "# charset=utf-16\n", "+/v8", "name: \0"]),
    st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")),
)
def test_valid_utf8_is_always_decoded_as_utf8(prefix, text):
    assert decode_text((prefix + text).encode()) == DecodedText(prefix + text)


def test_empty_file_is_empty_text():
    assert decode_text(b"") == DecodedText("")


@pytest.mark.parametrize("codec", UNICODE_CODECS)
def test_file_with_only_a_bom_is_empty_text(codec):
    bom = "\ufeff".encode(codec)
    assert decode_text(bom) == DecodedText("", codec, bom)


@pytest.mark.parametrize("first_line", ["a: é\n", "a: ”\n", "\ufeffa: 1\n"])
def test_invalid_byte_in_utf8_is_located_and_survives_editing(first_line):
    data = first_line.encode() + b"b: \xe9\n"
    with pytest.raises(ContentParseError, match="mixed or damaged") as raised:
        decode_text(data)
    assert raised.value.location == SourceLocation(2, 4)
    source = Source(data)
    assert source.encode(source.text) == data

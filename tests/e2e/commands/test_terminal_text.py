"""No command lets a name or a path send control characters to the terminal."""

import logging

import pytest
from click.testing import CliRunner

from orbkeeper import cli as game_cli
from orbkeeper import commands
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper_editor import cli as editor_cli
from tests.support.sheet_builders import write_content

# Sets the window's title. Unlike a colour, click does not strip it from a pipe.
SEQUENCE = "\x1b]0;title\x07"
ESCAPED = r"\x1b]0;title\x07"
ROUND = 'format: 1\nname: "A\\e]0;title\\a"\nattacks:\n  - {at: 20, kind: spell, from: N}\n'


@pytest.mark.parametrize(
    ("cli", "arguments"),
    [
        (editor_cli, "simulate defenders"),
        (editor_cli, "check {content}"),
        (editor_cli, "show {content}/missing.yaml"),
        (editor_cli, "set {content}/rounds/dash.yaml lives 2"),
        (editor_cli, "new {content}/copy"),
        (editor_cli, "schemas"),
        (editor_cli, "export {content}/sheets --runs 1 --hours 1"),
        (editor_cli, "import {content}/missing.csv"),
        (game_cli, "stats"),
        (game_cli, "replay {content}/missing.replay --json"),
    ],
    ids=lambda value: value.split()[0] if isinstance(value, str) else "",
)
def test_command_prints_control_characters_as_text(tmp_path, cli, arguments):
    content = write_content(tmp_path / f"content{SEQUENCE}", None, dash=ROUND)
    SaveLibrary(tmp_path / "saves", content).create_profile().write(Save(name=f"A{SEQUENCE}"))
    words = [word.format(content=content) for word in arguments.split()]
    options = ["--content", str(content), "--saves", str(tmp_path / "saves")]
    output = CliRunner().invoke(cli.main, [*words, *options], catch_exceptions=False).output
    assert ESCAPED in output
    assert "\x1b" not in output


def test_log_message_prints_control_characters_as_text():
    record = logging.makeLogRecord({"msg": "reloaded %s", "args": (f"é{SEQUENCE}\r\x9b.yaml",)})
    assert commands.TerminalFormatter().format(record) == rf"reloaded é{ESCAPED}\r\x9b.yaml"

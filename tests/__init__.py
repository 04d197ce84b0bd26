import pytest

pytest.register_assert_rewrite(
    "tests.support",
    "tests.stress.harness",
    "tests.stress.scenarios",
    "tests.editor.documents.support",
    "tests.game.modes.defenders.solver.claims",
)

import pytest

from orbkeeper.ui.name_formatting import insert_player_name


@pytest.mark.parametrize(
    ("name", "said"),
    [("Ada", "Go, Ada! Ada, go."), ("Ada!", "Go, Ada! Ada!, go."), ("\\1.", "Go, \\1. \\1., go.")],
)
def test_terminal_punctuation_in_name_is_not_duplicated(name, said):
    assert insert_player_name("Go, {name}! {name}, go.", name) == said

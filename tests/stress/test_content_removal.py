import pytest

from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from tests.stress.scenarios import content_removal


def test_structure_removed_during_night_is_restored(driver):
    content, id = driver.game.content.directory, driver.game.session.save.outpost.built[-1].id
    removal = content_removal.Removal("nodes", content / "tree.yaml", (id,), "tree")
    assert content_removal.remove_and_restore(driver, removal, ContentLoader(get_content_types(), content))


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(content_removal.run_full, stress_seed) == []

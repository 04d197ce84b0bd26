import gc
import importlib
import pkgutil

import orbkeeper
from orbkeeper.content.directories import GAME_CONTENT, Assets
from orbkeeper.graphics.sheet_grids import SHEET_GRIDS
from orbkeeper.graphics.sprites import SpriteSheet


class SheetRecorder:
    """A canvas that records the sheets it is given."""

    def __init__(self):
        self.sheets = []

    def __getattr__(self, method_name):
        return lambda *arguments, **options: self.sheets.extend(arguments[:1])


def test_table_matches_the_sheets_that_the_views_declare():
    for module in pkgutil.walk_packages(orbkeeper.__path__, "orbkeeper."):
        importlib.import_module(module.name)
    from orbkeeper.app import time_of_day

    # These are constructed while drawing.
    recorder = SheetRecorder()
    for hour in (time_of_day.DAWN, time_of_day.DAY, time_of_day.EVENING):
        time_of_day.draw_sky(recorder, hour, 0)
    assets = Assets(GAME_CONTENT)
    # An earlier test's window may have called gc.freeze, which hides objects from gc.get_objects.
    gc.unfreeze()
    gc.collect()
    sheets = [
        value for value in gc.get_objects() if type(value) is SpriteSheet and assets.has_sprite(value.name)
    ]
    expected = {(sheet.name, (sheet.columns, sheet.rows)) for sheet in sheets}
    assert set(SHEET_GRIDS.items()) == {(name, grid) for name, grid in expected if grid != (1, 1)}

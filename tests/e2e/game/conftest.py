from tests.support.fixtures.game_window import *

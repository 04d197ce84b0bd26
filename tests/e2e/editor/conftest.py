from tests.support.fixtures.editor_window import *

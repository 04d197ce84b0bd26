"""Random input at every view and dialog of the editor, while the files change outside it."""

import importlib
import pkgutil
import random
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

from imgui_bundle import imgui

import orbkeeper_editor
from orbkeeper_editor.app.file_commands import list_commands
from orbkeeper_editor.registry import PLUGINS
from tests.stress.harness.content_mutator import ContentMutator
from tests.stress.harness.editor_guards import confine_to_directory, record_editor_failures
from tests.stress.harness.editor_routes import NO_TAB, EditorRoutes
from tests.stress.harness.exception_recorder import ExceptionRecorder, find_leaf_subclasses
from tests.stress.harness.monkey import ActionWeights, InputStatistics, Monkey, run_on_all_screens
from tests.stress.harness.result import StressResult
from tests.support.editor_driver import EditorDriver, Point

KEYS = "Esc Esc Enter Enter Tab Delete Backspace Home End Pageup Left Right Up Down Space W E D C X Z A Q"
KEYS += " Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+Z Ctrl+Z Shift+Down Shift+Tab"
NUMBERS = ("0", "1", "2", "3", "7.25", "45", "-3", "3597", "20000", "1e-9", "1e99", "nan", "0:42.5")
TEXTS = (*NUMBERS, "NW", "%s ## 影", "a: [", "x", "..", "~nobody", "😀", "'", "W" * 300)
LEFT, MIDDLE, RIGHT = 1, 2, 4


class EditorMonkey(Monkey):
    standard_sizes = ((1280, 720), (960, 600), (1600, 900), (970, 890))

    def __init__(
        self,
        driver: EditorDriver,
        rng: random.Random,
        recorder: ExceptionRecorder,
        statistics: InputStatistics,
    ) -> None:
        # Importing these needs a display.
        from pyglet.window import key

        from orbkeeper.adapter.key_events import KeyEvent
        from orbkeeper.adapter.keyboard_layout import US_LAYOUT

        super().__init__(driver, rng, recorder, statistics)
        self.editor, self.routes = driver.editor, EditorRoutes(driver, rng)
        self._views = [plugin.title for plugin in PLUGINS]
        self._symbols = {
            KeyEvent(US_LAYOUT.resolve_name(name), True).list_shortcuts()[0]: symbol
            for symbol, name in sorted(key._key_names.items(), reverse=True)
        }
        self._symbols["Plus"] = key.NUM_ADD
        self._symbols["Enter"] = key.ENTER
        self._modifiers = {"Ctrl": key.MOD_ACCEL, "Shift": key.MOD_SHIFT, "Alt": key.MOD_ALT}
        self._modifier_keys = (key.LCTRL, key.LSHIFT, key.LALT)
        self._down: list[tuple[int, int]] = []
        self._versions: set[int] = set()

    @cached_property
    def action_weights(self) -> ActionWeights:
        keys: ActionWeights = {
            self._tap: 18,
            self._shortcut: 16,
            self._type: 9,
            self._hold_modifier: 2,
            self._fill: 3,
        }
        mouse: ActionWeights = {
            self._click: 14,
            self._drag: 5,
            self._move: 12,
            self._press_or_release_mouse: 4,
            self._scroll: 9,
        }
        return {**keys, **mouse, self._open_menu: 1.5, self.resize: 0.7, self.change_focus: 0.5}

    @cached_property
    def burst_actions(self) -> Container[Callable[[], object]]:
        return self._tap, self._shortcut, self._type, self._move, self._scroll

    @cached_property
    def screen_names(self) -> list[str]:
        from orbkeeper_editor.widgets.dialogs import Dialog

        for module in pkgutil.walk_packages(orbkeeper_editor.__path__, "orbkeeper_editor."):
            importlib.import_module(module.name)
        texts = [f"{view} as text" for view in self._views]
        return [*self._views, *texts, *sorted(each.__name__ for each in find_leaf_subclasses(Dialog)), NO_TAB]

    @property
    def current_screen(self) -> str:
        if self.editor.dialogs:
            return type(self.editor.dialogs[0]).__name__
        if not (tab := self.editor.tab):
            return NO_TAB
        # Asking for its view would refresh it, and could hide a place where the editor forgets to.
        return str(tab._plugin.title) + " as text" * (tab.prefers_text or not tab.document.validation.spec)

    def navigate_to(self, screen_name: str) -> None:
        self._drain_events(0)
        self.routes.leave()
        # Most of the editor is in the views, and a dialog's job takes a process.
        self.statistics.navigation_cost[screen_name] += 0 if screen_name in self._views else 150
        self.statistics.navigation_cost[screen_name] += 300 * (screen_name == "ImportDialog")
        if way := self.routes.by_screen.get(screen_name):
            with self.editor.report_errors():
                way()
        self.driver.run_frames(2)

    def _frame(self) -> None:
        self.window.dispatch_event_now("on_update", self.rng.choice((0, 1 / 60, 0.05, 0.3)))
        self.driver.widgets = {}
        self.window.dispatch_event_now("on_draw")
        self.window.ctx.gc()

    def _drain_events(self, behind: int) -> None:
        """Dear ImGui takes its events a few a frame."""
        while self.window.backend.context.input_events_queue.size() > behind:
            self._frame()

    def advance_time(self) -> None:
        # Keys are rolled, as a quick typist's are: several go down before the first comes up.
        while self._down:
            self.dispatch_event("on_key_release", *self._down.pop(0))
        if self.rng.random() < 0.15:
            self._frame()
        self._drain_events(0 if self.rng.random() < 0.3 else 24)
        if (tab := self.editor.tab) and (version := hash(tab.document.data)) not in self._versions:
            self._versions.add(version)
            self.statistics.content_version_count += 1

    def mutate_content(self, mutator: ContentMutator) -> str:
        tab, problems = self.editor.tab, self.editor.workspace.problems
        return mutator.mutate_content(
            tab and tab.document.path, any(problem.is_error for problem in problems)
        )

    def _cells(self) -> list[Point]:
        return [at for label, at in self.driver.widgets.items() if "." in label.partition("##")[2]]

    def _handles(self) -> list[Point]:
        """Of what a view draws for itself, and Dear ImGui does not know of."""
        rng, tab = self.rng, self.editor.tab and self.editor.tab._listed_view
        if hasattr(tab, "board") and (nodes := tuple(tab.session.layout.positions)):
            id = rng.choice([each for each in tab.session.selected_ids[:1] if each in nodes] * 20 + [*nodes])
            return [
                tab.board.camera.to_pixel(tab.session.layout.positions[id]),
                tab.board.get_handle_position(id),
            ]
        if hasattr(tab, "timeline") and len(marks := tab.session.marks):
            handles = tab.timeline.gestures.list_handles(marks.select(tab.session.selected_mask))
            index, axes = rng.randrange(len(marks)), tab.timeline.axes
            ends = [
                (axes.time_to_x(float(at[index])), axes.bearing_to_y(float(marks.bearing[index])))
                for at in (marks.start, marks.end)
            ]
            return ends + [(handle.x, handle.y) for handle in handles]
        return self._cells()

    def _point(self) -> Point:
        rng, size, widgets = self.rng, imgui.get_io().display_size, list(self.driver.widgets.values())
        aim = rng.random()
        # A dialog's or a menu's widgets are the last drawn.
        if self.editor.dialogs and aim < 0.7:
            widgets = widgets[-rng.choice((2, 6, 20)) :]
        elif self.window.backend.context.open_popup_stack.size() and aim < 0.4:
            x, y = imgui.get_io().mouse_pos
            return min(max(x, 0), size.x) + 30, min(max(y, 0), size.y) + rng.uniform(10, 260)
        elif aim < 0.35:
            widgets = self._handles()
        anywhere = rng.uniform(-20, size.x + 20), rng.uniform(-20, size.y + 20)
        return rng.choice(widgets) if widgets and aim < 0.7 else anywhere

    def _move(self, to: Point | None = None) -> None:
        (x, y), zoom = to or self._point(), self.window.backend.zoom
        self.dispatch_event(
            "on_mouse_motion", round(x * zoom), round((imgui.get_io().display_size.y - y) * zoom), 0, 0
        )

    def _button(self, button: int, *events: str) -> None:
        for event in events:
            self.dispatch_event(f"on_mouse_{event}", 0, 0, button, 0)

    def _click(self, at: Point | None = None) -> None:
        self._move(at)
        button = RIGHT if not at and self.rng.random() < 0.12 else LEFT
        self._button(button, "release", *("press", "release") * self.rng.choice((1, 1, 1, 1, 1, 2)))

    def _press_or_release_mouse(self) -> None:
        button = self.rng.choice((LEFT, LEFT, LEFT, MIDDLE, RIGHT))
        self._button(button, self.rng.choice(("press", "release", "release")))

    def _drag(self) -> None:
        button = self.rng.choice([LEFT] * 8 + [MIDDLE, RIGHT])
        self._move()
        self._button(button, "release", "press")
        self._move()
        self._drain_events(0)
        # Or whatever comes next finds it under way.
        if self.rng.random() < 0.7:
            self._button(button, "release")

    def _open_menu(self) -> None:
        self._click((self.rng.uniform(10, 330), 12))

    def _scroll(self) -> None:
        self.dispatch_event(
            "on_mouse_scroll", 0, 0, self.rng.choice((0, 0, 3)), self.rng.choice((-30, -2, 0.2, 1, 30))
        )

    def _press(self, chord: str) -> None:
        *held, name = chord.split("+")
        self._down.append((self._symbols[name], sum(self._modifiers[each] for each in held)))
        self.dispatch_event("on_key_press", *self._down[-1])

    def _tap(self) -> None:
        self._press(self.rng.choice(list(self._symbols) if self.rng.random() < 0.1 else KEYS.split()))

    def _shortcut(self) -> None:
        """The view's own come more often than the shell's, most of which lead away from it."""
        tab = self.editor.tab
        view = tab and tab._listed_view is tab.view and tab.view
        commands = view.list_commands() if view and self.rng.random() < 0.8 else list_commands(self.editor)
        self._press(self.rng.choice([chord for each in commands for chord in each.keys.split()] or ["Esc"]))

    def _hold_modifier(self) -> None:
        event = "on_key_press" if self.rng.random() < 0.25 else "on_key_release"
        self.dispatch_event(event, self.rng.choice(self._modifier_keys), 0)

    def _type(self) -> None:
        self.dispatch_event("on_text", self.rng.choice(TEXTS))

    def _fill(self) -> None:
        self._click(self.rng.choice(self._cells() or [self._point()]))
        self._drain_events(0)
        self._frame()
        self.dispatch_event("on_text", self.rng.choice(NUMBERS))
        self._press("Enter")


@contextmanager
def open_monkey(
    content: Path, rng: random.Random, recorder: ExceptionRecorder, statistics: InputStatistics
) -> Iterator[EditorMonkey]:
    with (
        confine_to_directory(content.parent),
        record_editor_failures(recorder),
        patch.object(EditorDriver, "is_rendering", False),
        EditorDriver(content) as driver,
    ):
        yield EditorMonkey(driver, rng, recorder, statistics)


def run_full(seed: int, input_count: int) -> Iterator[StressResult]:
    return run_on_all_screens("editor", open_monkey, seed, input_count)

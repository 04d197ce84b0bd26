"""The tutorial of Mountain Climb. Hints appear below the climber, where they hide no dangerous rock."""

from collections.abc import Iterable, Iterator

from orbkeeper.graphics.canvas import WIDTH
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.schema import MODE
from orbkeeper.modes.climb.simulation.events import Dusted, Event
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.simulation.state import Rock
from orbkeeper.modes.climb.view import art
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.tutorial.controller import TutorialController
from orbkeeper.screens.tutorial.hint import TutorialHint
from orbkeeper.screens.tutorial.input_pictures import Direction, InputPicture, get_direction_pictures
from orbkeeper.ui.menu import Menu
from orbkeeper.ui.overlay import Rect

# The distance that completes the move lesson, and the margin beside a rock that still counts as under it.
REQUIRED_MOVE_PIXELS = 30
ROCK_MARGIN_PIXELS = 12
_FEET_Y = face.ROW + 16


class ClimbTutorial(TutorialController):
    mode_id = MODE
    lessons = ("move", "dodge", "helmet")

    def __init__(self, game: GameContext, menu: Menu) -> None:
        super().__init__(game)
        self._menu = menu
        self._moved_distance = 0.0
        # The rocks whose dust was over the climber.
        self._overhead_rocks: list[Rock] = []

    def set_simulation(self, climb: Climb) -> None:
        """Call at the start of each run."""
        self._climb = climb

    def _is_overhead(self, rock: Rock) -> bool:
        climb = self._climb
        return abs(rock.get_pose(climb.tick)[0] - climb.x) < rock.size + ROCK_MARGIN_PIXELS

    def handle_events(self, events: Iterable[Event]) -> None:
        climb = self._climb
        self._moved_distance += abs(climb.x - climb.last_x)
        for event in events:
            if isinstance(event, Dusted) and self._is_overhead(event.rock):
                self._overhead_rocks.append(event.rock)
        self._overhead_rocks = [
            rock for rock in self._overhead_rocks if rock in climb.rocks and not rock.passed
        ]
        if any(
            abs(rock.get_pose(0)[0] - climb.x) >= rock.size + ROCK_MARGIN_PIXELS
            for rock in self._overhead_rocks
        ):
            self.mark_learned("dodge")

    def get_completion(self) -> dict[str, object]:
        won = self.get_counter("climb.won")
        return {
            "move": won or self._moved_distance >= REQUIRED_MOVE_PIXELS,
            "dodge": won,
            "helmet": self._climb.caught or self.get_counter("climb.worn") > self._climb.starting_helmets,
        }

    def _get_move_pictures(self, *directions: Direction) -> list[InputPicture]:
        return get_direction_pictures(self.game, "first", *directions, mouse=True)

    def _get_safe_distance(self, direction: int, ignored_rock: Rock | None = None) -> float:
        """Return how far the climber can move in `direction` before reaching a rock's path or the edge."""
        climb = self._climb
        distance = face.RIGHT - climb.x if direction > 0 else climb.x - face.LEFT
        for rock in climb.rocks:
            x = next((x for x, y, _ in rock.flight.poses if y >= face.ROW), None)
            if (
                rock is not ignored_rock
                and not rock.passed
                and x is not None
                and (x - climb.x) * direction > 0
            ):
                distance = min(distance, abs(x - climb.x) - rock.size - ROCK_MARGIN_PIXELS)
        return distance

    def iter_hints(self) -> Iterator[TutorialHint]:
        climb = self._climb
        if climb.outcome:
            return
        climber = Rect(climb.x - 12, _FEET_Y - 36, 24, 36)
        yield TutorialHint("move", "Move", (art.HEAD, 0), self._get_move_pictures("left", "right"), climber)
        if rock := next(filter(self._is_overhead, self._overhead_rocks), None):
            x, y, _ = rock.get_pose(climb.tick)
            target = Rect.from_centre(x, max(y, 26), *[2 * rock.size + 10] * 2)
            escape_inputs = self._get_move_pictures(
                "left" if self._get_safe_distance(-1, rock) > self._get_safe_distance(1, rock) else "right"
            )
            yield TutorialHint(
                "dodge", "Dust! Step aside", (art.ICONS, art.Icon.ROCK), escape_inputs, target, climber
            )
        for x, y in (helmet.get_position(climb.tick) for helmet in climb.falling_helmets):
            # It must not lead him under a rock.
            if 0 < y < face.ROW and self._get_safe_distance(-1 if x < climb.x else 1) >= abs(
                face.clamp_x(x) - climb.x
            ):
                icon = (art.ICONS, art.Icon.HELMET)
                approach_inputs = self._get_move_pictures("left" if x < climb.x else "right")
                yield TutorialHint(
                    "helmet",
                    "Catch the helmet",
                    icon,
                    approach_inputs,
                    Rect.from_centre(x, y, 24, 24),
                    climber,
                )

    def iter_protected_rects(self) -> Iterator[Rect]:
        yield Rect(0, 0, WIDTH, _FEET_Y)
        yield from (widget.rect for widget in self._menu.widgets.values())

"""The lessons of Crystal Defenders."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.schema import MODE
from orbkeeper.modes.defenders.simulation.events import Blocked, Event
from orbkeeper.modes.defenders.simulation.geometry import WIZARD_DISTANCE
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.modes.defenders.view import art, hazards
from orbkeeper.modes.defenders.view.arena import Arena
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.tutorial.controller import TutorialController
from orbkeeper.screens.tutorial.hint import TutorialHint
from orbkeeper.screens.tutorial.input_pictures import Direction, get_direction_pictures
from orbkeeper.simulation.bearings import bearing_to_offset, get_signed_angle
from orbkeeper.ui.overlay import Rect

# Clockwise from north.
_OCTANT_DIRECTIONS: tuple[tuple[Direction, ...], ...] = (
    *(("up",), ("up", "right"), ("right",), ("down", "right")),
    *(("down",), ("down", "left"), ("left",), ("up", "left")),
)
# One turn demonstrates only one key, so a lesson needs several.
REQUIRED_TURNS = {"turn": 3, "second": 2, "assist": 3}


def _get_rect_at_bearing(bearing: float, distance: float, side: float) -> Rect:
    x, y = bearing_to_offset(bearing, distance)
    return Rect.from_centre(art.CENTRE[0] + x, art.CENTRE[1] + y, side, side)


class DefendersTutorial(TutorialController):
    mode_id = MODE
    lessons = ("turn", "second", "beam", "assist")

    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        # The marked attacks that no shield faced on the last tick.
        self._uncovered_attacks: list[Attack] = []
        self._turn_counts = [0, 0]
        save = self.game.session.save
        rounds = (round_file.round for round_file in self.game.content.snapshot.get_all(RoundFile))
        self._won_rounds = [round for round in rounds if save.get_record(MODE, round.ids).wins]

    def set_simulation(self, defence: Defence, arena: Arena) -> None:
        """Call at the start of each run."""
        self._defence = defence
        self._arena = arena

    @property
    def _controls_both_shields(self) -> bool:
        return self._defence.shield_count == 2 and not self.game.settings.assist

    def _find_nearest_shield(self, attack: Attack) -> tuple[float, int]:
        """Return the angle in degrees from `attack` to the player's nearest shield, and that
        shield's index.
        """
        defence = self._defence
        bearing = attack.bearing_at(defence.tick)
        shields = range(2 if self._controls_both_shields else 1)
        return min((abs(get_signed_angle(defence.bearings[shield], bearing)), shield) for shield in shields)

    def handle_events(self, events: Iterable[Event]) -> None:
        defence = self._defence
        if any(isinstance(event, Blocked) and event.attack.kind == "beam" for event in events):
            self.mark_learned("beam")
        if self.is_learned("turn") and self.is_learned("second" if self._controls_both_shields else "assist"):
            return
        marked = hazards.find_marked_attacks(
            defence, hazards.get_next_attacks(defence), self._arena.assist_attacks
        )
        previously_uncovered = self._uncovered_attacks
        self._uncovered_attacks = [
            marked_attack
            for marked_attack in marked
            if self._find_nearest_shield(marked_attack)[0] > defence.arc / 2
        ]
        for attack in previously_uncovered:
            if attack in marked and attack not in self._uncovered_attacks:
                self._turn_counts[self._find_nearest_shield(attack)[1] * self._controls_both_shields] += 1

    def get_completion(self) -> dict[str, object]:
        return {
            "turn": self._won_rounds or sum(self._turn_counts) >= REQUIRED_TURNS["turn"],
            "second": any(round.shields.count == 2 for round in self._won_rounds)
            or min(self._turn_counts) >= REQUIRED_TURNS["second"],
            "assist": bool(self._arena.assist_attacks) and sum(self._turn_counts) >= REQUIRED_TURNS["assist"],
            "beam": self._has_won_against_beams,
        }

    @cached_property
    def _has_won_against_beams(self) -> bool:
        return any(row.kind == "beam" for round in self._won_rounds for row in round.attacks)

    def _select_shield(self, attack: Attack) -> int:
        """Each shield is assigned one side of the arena, unless a shield is already near `attack`."""
        defence = self._defence
        (angle, nearest) = self._find_nearest_shield(attack)
        offset_x = bearing_to_offset(attack.bearing_at(defence.tick), 1)[0]
        if not self._controls_both_shields:
            return 0
        return nearest if angle <= defence.arc or abs(offset_x) < 0.1 else int(offset_x > 0)

    def _create_hint(self, name: str, text: str, attack: Attack) -> TutorialHint:
        bearing = attack.bearing_at(self._defence.tick)
        shield = self._select_shield(attack)
        directions = _OCTANT_DIRECTIONS[round(bearing / 45) % 8]
        mouse = bool(shield) or not self._controls_both_shields
        inputs = get_direction_pictures(
            self.game, ("first", "second")[shield], *directions, together=True, mouse=mouse
        )
        return TutorialHint(
            name,
            text,
            (art.CREST, shield),
            inputs,
            _get_rect_at_bearing(bearing, art.SHIELD_FACE_RADIUS + 12, 16),
        )

    def iter_hints(self) -> Iterator[TutorialHint]:
        defence = self._defence
        if defence.outcome:
            return
        assist_attacks = self._arena.assist_attacks
        threats = [
            attack
            for attack in defence.announced
            if attack not in defence.harmless and attack not in assist_attacks
        ]
        if beam := next((attack for attack in threats if attack.kind == "beam"), None):
            yield self._create_hint("beam", "Hold it on the beam", beam)
        if spell := max(
            (attack for attack in self._uncovered_attacks if attack in threats),
            key=self._select_shield,
            default=None,
        ):
            if self._controls_both_shields:
                yield self._create_hint(
                    "second", f"{('Sun', 'Moon')[self._select_shield(spell)]} shield here", spell
                )
            elif defence.shield_count == 2:
                yield self._create_hint("assist", "Take those with no moon", spell)
            yield self._create_hint("turn", "Turn your shield here", spell)

    def iter_protected_rects(self) -> Iterator[Rect]:
        defence = self._defence
        yield _get_rect_at_bearing(0, 0, 2 * art.SHIELD_FACE_RADIUS + 6)
        for attack in hazards.get_next_attacks(defence):
            for distance in range(art.SHIELD_FACE_RADIUS + 12, WIZARD_DISTANCE + 14, 16):
                yield _get_rect_at_bearing(
                    attack.bearing_at(defence.tick), distance, 34 if distance > WIZARD_DISTANCE - 10 else 24
                )

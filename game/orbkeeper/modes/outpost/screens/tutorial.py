"""The lessons of the Outpost."""

import math
from collections.abc import Callable, Iterable, Iterator

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import MODE
from orbkeeper.modes.outpost.screens.input_prompts import get_aim_device, get_select_action
from orbkeeper.modes.outpost.simulation import building, events
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Tool
from orbkeeper.modes.outpost.view import art, hud
from orbkeeper.modes.outpost.view.controls import Controls
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.tutorial.controller import TutorialController
from orbkeeper.screens.tutorial.hint import TutorialHint
from orbkeeper.screens.tutorial.input_pictures import (
    InputPicture,
    get_action_pictures,
    get_direction_pictures,
)
from orbkeeper.ui import shop, theme
from orbkeeper.ui.actions import Device
from orbkeeper.ui.menu import Menu
from orbkeeper.ui.overlay import Rect

# The running time that completes the move lesson.
REQUIRED_RUN_TICKS = 20
# Tiles between the wreck and each side, on which a first wall does some good.
_SUGGESTED_WALL_CELLS = {"west": (11, 8), "east": (20, 9), "north": (16, 5), "south": (16, 13)}


def _area_to_rect(area: field.Area) -> Rect:
    return Rect(area[0], area[1], area[2] - area[0], area[3] - area[1])


class OutpostTutorial(TutorialController):
    mode_id = MODE
    lessons = ("move", "wall", "night", "attack", "switch", "scrap", "extractor", "mend")

    def __init__(
        self, game: GameContext, menu: Menu, controls: Controls, is_night_ending: Callable[[], bool]
    ) -> None:
        super().__init__(game)
        self._menu = menu
        self._controls = controls
        self._is_night_ending = is_night_ending
        self._run_ticks = 0

    def set_simulation(self, outpost: Outpost) -> None:
        """Call whenever the simulation is created."""
        self._outpost = outpost

    @property
    def _device(self) -> Device:
        return get_aim_device(self.game, self._controls)

    def handle_events(self, new_events: Iterable[events.Event]) -> None:
        outpost = self._outpost
        self._run_ticks += outpost.hero.moving
        for event in new_events:
            match event:
                case events.Attacked(turret=None) if outpost.horde.creatures:
                    self.mark_learned("attack")
                case events.Gathered() if outpost.phase == "night":
                    self.mark_learned("scrap")
                case events.Worked(job=job) if job.action == "repair":
                    self.mark_learned("mend")

    def get_completion(self) -> dict[str, object]:
        outpost = self._outpost
        nights_held = outpost.save.outpost.night - 1
        return {
            "move": nights_held >= 2 or self._run_ticks >= REQUIRED_RUN_TICKS,
            "wall": nights_held >= 2 or self.get_counter("outpost.built"),
            "night": nights_held or outpost.phase == "night",
            "attack": nights_held >= 2,
            "switch": nights_held >= 3 or self._controls.tool == "ranged",
            "scrap": nights_held >= 3,
            "extractor": self.get_counter("outpost.extractors"),
            "mend": nights_held >= 5,
        }

    @property
    def _hero_rect(self) -> Rect:
        body = self._outpost.hero.body
        return Rect.from_centre(body.x, body.y - 4, 20, 26)

    def _get_tool_pictures(self, tool: Tool) -> list[InputPicture]:
        """Return the inputs that select `tool`, or that use it if it is already selected."""
        action = "use" if self._controls.tool == tool else get_select_action(self.game, self._controls, tool)
        return get_action_pictures(self.game, action, self._device)

    def _create_hammer_hint(
        self, name: str, text: str, icon: tuple[SpriteSheet, int], cell: field.Cell
    ) -> TutorialHint:
        inputs = self._get_tool_pictures("hammer")
        target = _area_to_rect(field.get_cell_area(cell))
        # Without a mouse the hammer works only near the hero, so the movement inputs are shown first.
        if (
            self._device != "mouse"
            and self._controls.tool == "hammer"
            and field.get_cell(*self._controls.aim) != cell
        ):
            is_near = math.dist((target.x, target.y), (self._hero_rect.x, self._hero_rect.y)) < 2 * field.TILE
            inputs = get_direction_pictures(
                self.game, "second" if is_near else "first", "up", "left", "down", "right"
            )
        return TutorialHint(name, text, icon, inputs, target)

    def iter_hints(self) -> Iterator[TutorialHint]:
        if (
            self._is_night_ending()
            or self._outpost.phase == "lost"
            or self._outpost.hero.respawn_at is not None
        ):
            return
        keys = get_direction_pictures(self.game, "first", "up", "left", "down", "right")
        run_hint = TutorialHint("move", "Run", (theme.HERO, 0), keys, self._hero_rect)
        yield from (
            (run_hint, *self._iter_day_hints())
            if self._outpost.phase == "day"
            else (*self._iter_night_hints(keys), run_hint)
        )

    def _iter_day_hints(self) -> Iterator[TutorialHint]:
        outpost = self._outpost
        cell = _SUGGESTED_WALL_CELLS[outpost.plan.arrivals[0].side if outpost.plan.arrivals else "west"]
        if self._device != "mouse":
            cell = field.get_cell(*self._controls.aim)
        if (
            job := building.get_job(outpost, cell, self._controls.build)
        ).action == "place" and not job.refusal_reason:
            yield self._create_hammer_hint("wall", "Build a wall", (art.WALLS, 0), cell)
        for cell, fissure in outpost.base.fissures.items():
            if cell not in outpost.base.pieces and fissure.cost <= outpost.save.diamonds:
                yield self._create_hammer_hint(
                    "extractor", "Buy an extractor", (shop.MARKS, shop.Mark.DIAMOND), cell
                )
                break
        damaged_pieces = (
            candidate for candidate in outpost.base.pieces.values() if candidate.health < candidate.max_health
        )
        if piece := max(damaged_pieces, key=lambda candidate: candidate.broken, default=None):
            yield self._create_hammer_hint("mend", "Mend it", (hud.MARKS, hud.HEART), piece.cell)
        if button := self._menu.widgets.get("Start night"):
            inputs = get_action_pictures(
                self.game, "confirm" if self._device == "mouse" else "dusk", self._device
            )
            yield TutorialHint("night", "Ready? Start the night", (hud.MARKS, hud.MOON), inputs, button.rect)

    def _iter_night_hints(self, keys: list[InputPicture]) -> Iterator[TutorialHint]:
        outpost = self._outpost
        hero = self._hero_rect
        # Scanning the whole horde would slow every frame.
        creatures = () if self.is_learned("attack") else outpost.horde.creatures
        visible_creatures = (
            creature for creature in creatures if field.is_on_ground(creature.body.x, creature.body.y)
        )
        if enemy := min(
            visible_creatures,
            key=lambda creature: math.dist((creature.body.x, creature.body.y), (hero.x, hero.y)),
            default=None,
        ):
            target = Rect.from_centre(enemy.body.x, enemy.body.y - 3, 20, 20)
            portrait = (art.PORTRAITS, art.LOOKS.index(enemy.kind.look))
            inputs = self._get_tool_pictures("ranged" if self._controls.tool == "ranged" else "melee")
            yield TutorialHint("attack", "Get close and strike!", portrait, inputs, target, hero)
        if outpost.drops:
            drop = outpost.drops[0]
            yield TutorialHint(
                "scrap",
                "Run over scrap",
                (hud.MARKS, hud.SCRAP),
                keys,
                Rect.from_centre(drop.x, drop.y, 12, 12),
            )
        if (
            outpost.loadout.ranged
            and self.is_learned("attack")
            and (slot := self._menu.widgets.get("ranged"))
        ):
            yield TutorialHint(
                "switch",
                "Try your other weapon",
                (SpriteSheet(outpost.loadout.ranged.icon), 0),
                self._get_tool_pictures("ranged"),
                slot.rect,
            )

    def iter_protected_rects(self) -> Iterator[Rect]:
        outpost = self._outpost
        yield from (self._hero_rect, _area_to_rect(field.WRECK).inset(0, -10), Rect(0, 0, field.WIDTH, 26))
        yield from (widget.rect for widget in self._menu.widgets.values())
        yield from (
            Rect.from_centre(creature.body.x, creature.body.y - 3, *[2 * creature.body.radius + 20] * 2)
            for creature in outpost.horde.creatures
        )
        for enemy_hex in outpost.horde.hexes:
            (x, y), (to_x, to_y) = enemy_hex.start, enemy_hex.end
            yield Rect.from_centre((x + to_x) / 2, (y + to_y) / 2, abs(x - to_x) + 60, abs(y - to_y) + 60)

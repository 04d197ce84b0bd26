"""A fortune teller shows her cards for a moment and turns them over. The hero finds the pairs."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup
from orbkeeper.modes.trials.simulation.picking import ScreenPoint, create_centered_row, find_pointed_key

FACES = ("heart", "star", "frog", "potion", "key", "toadstool")
# In beats: when the cards are shown, and how long a wrong pair stays up if nothing else is picked.
REVEAL_BEAT = 0.4
WRONG_PAIR_BEATS = 1.2
REACH = 60


class Observation(NamedTuple):
    positions: tuple[ScreenPoint, ...]
    # Empty for a card that is face down.
    faces: tuple[str, ...]
    is_player_turn: bool


class MatchGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        pairs = self.get_int_parameter("pairs")
        self.faces = self.random.sample(self.random.sample(FACES, pairs) * 2, 2 * pairs)
        self.positions = (*create_centered_row(pairs, 88, 122), *create_centered_row(pairs, 88, 238))
        self.turn_at = REVEAL_BEAT + self.parameters["look"]
        self.spare_tries = self.get_int_parameter("spare_tries")
        self.matched: set[int] = set()
        # The first card of a try, or both cards of a wrong one.
        self.selected: list[int] = []
        self._put_back_at = math.inf
        # For each card: whether it is face up, and the beat since when.
        self.is_face_up = [False] * len(self.faces)
        self.turned_at = [-math.inf] * len(self.faces)

    @property
    def is_player_turn(self) -> bool:
        return self.beat >= self.turn_at

    @property
    def hovered_card(self) -> int | None:
        if self.outcome or not self.is_player_turn:
            return None
        card = find_pointed_key(dict(enumerate(self.positions)), self.input, REACH)
        return None if card in self.matched or [card] == self.selected else card

    def update(self) -> None:
        if any(self.beat - self.dt < beat <= self.beat for beat in (REVEAL_BEAT, self.turn_at)):
            self.emit_cue("riffle")
        card = self.hovered_card if self.pressed else None
        if len(self.selected) == 2 and (card is not None or self.beat >= self._put_back_at):
            self.selected = []
        if card is not None:
            self._select_card(card)
        self._turn_cards()

    def on_timeout(self) -> None:
        self.lose()
        self._turn_cards()

    def _select_card(self, card: int) -> None:
        self.selected.append(card)
        self.emit_cue("flip", *self.positions[card])
        if len(self.selected) < 2:
            return
        if self.faces[card] == self.faces[self.selected[0]]:
            self.matched.update(self.selected)
            self.selected = []
            self.emit_cue("pair", *self.positions[card], pitch=2 ** (len(self.matched) / 12))
            # The last two cards can only be a pair.
            if len(self.matched) >= len(self.faces) - 2:
                self.win()
        else:
            self.emit_cue("wrong", *self.positions[card])
            self.spare_tries = self.spare_tries - 1
            self._put_back_at = self.beat + WRONG_PAIR_BEATS
            if self.spare_tries < 0:
                self.lose()

    def _turn_cards(self) -> None:
        all_up = bool(self.outcome) or REVEAL_BEAT <= self.beat < self.turn_at
        for card, was_face_up in enumerate(self.is_face_up):
            if was_face_up != (all_up or card in self.matched or card in self.selected):
                self.is_face_up[card] = not was_face_up
                self.turned_at[card] = self.beat

    def get_observation(self) -> Observation:
        faces = tuple(face if up else "" for face, up in zip(self.faces, self.is_face_up, strict=True))
        return Observation(self.positions, faces, self.is_player_turn)

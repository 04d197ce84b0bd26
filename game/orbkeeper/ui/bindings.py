"""Assigns a physical key to each action, from the defaults, the player's changes and the keyboard layout."""

from orbkeeper.adapter.keyboard_layout import LETTER_CODES, US_LAYOUT, KeyboardLayout, get_active_layout
from orbkeeper.ui.actions import ACTIONS


def assign_keys(rebound: dict[str, str], layout: KeyboardLayout) -> dict[str, str]:
    """Return a distinct key code for each action.

    A layout can put a letter default on a position default, as Colemak puts R on "KeyS". A rebound key has
    priority, then a position, then a letter. An action that loses takes its other reading or a free letter.
    """

    def get_priority(action: str) -> int:
        if action in rebound:
            return 0
        return 2 if len(ACTIONS[action].key) == 1 else 1

    codes: dict[str, str] = {}
    displaced = []
    for action in sorted(ACTIONS, key=get_priority):
        code = layout.resolve_name(rebound.get(action, ACTIONS[action].key))
        if code in codes.values():
            displaced.append(action)
        else:
            codes[action] = code
    for action in displaced:
        default = ACTIONS[action].key
        candidates = [US_LAYOUT.resolve_name(default), layout.resolve_name(default.removeprefix("Key"))]
        codes[action] = next(code for code in (*candidates, *LETTER_CODES) if code not in codes.values())
    return codes


class Bindings:
    """`rebound` is the settings' own dict. It holds key codes, or the symbol names that 0.1 stored."""

    def __init__(self, rebound: dict[str, str]) -> None:
        self._rebound = rebound
        self._cache_key: tuple[KeyboardLayout, dict[str, str]] | None = None
        self._codes: dict[str, str] = {}

    def _get_codes(self) -> dict[str, str]:
        layout = get_active_layout()
        if self._cache_key != (layout, self._rebound):
            self._cache_key = layout, dict(self._rebound)
            self._codes = assign_keys(self._rebound, layout)
        return self._codes

    def get_key(self, action: str) -> str:
        return self._get_codes()[action]

    def find_action(self, code: str) -> str | None:
        return next((action for action, bound in self._get_codes().items() if bound == code), None)

    def bind(self, action: str, code: str) -> None:
        """Bind `code` to `action`.

        An action that had `code` gets this action's old key, so every action stays bound.
        """
        if other := self.find_action(code):
            self._rebound[other] = self.get_key(action)
        self._rebound[action] = code

    def reset(self) -> None:
        self._rebound.clear()

    def get_label(self, action: str) -> str:
        """Return what is printed on the action's key."""
        return get_active_layout().get_label(self.get_key(action))

    def get_short_label(self, action: str) -> str:
        """Return at most two characters, which still distinguish "Num 4" from "Num 6"."""
        label = self.get_label(action)
        return label if len(label) < 3 else label[0] + label[-1]

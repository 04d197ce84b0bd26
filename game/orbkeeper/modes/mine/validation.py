"""Design warnings for a Mine that can be played."""

from collections.abc import Iterator

from orbkeeper.content.diagnostics import Finding, quote_for_message
from orbkeeper.content.scalars import format_suggestion
from orbkeeper.modes.mine.schema import Boost, ClickUpgrade, Generator, MineFile
from orbkeeper.modes.mine.simulation.bot import DAY, HOUR, PLAYERS, Bot
from orbkeeper.modes.mine.simulation.pacing import (
    MAX_WAIT_SECONDS,
    SIGNIFICANT_GAIN_PERCENT,
    find_longest_wait,
)
from orbkeeper.modes.mine.simulation.wares import Ware, iterate_wares
from orbkeeper.persistence.achievements import COUNTERS, Achievement
from orbkeeper.simulation.clock import format_duration


def _find_ineffective_key(terms: Generator | ClickUpgrade | Boost) -> str | None:
    """The key whose value makes a ware do nothing."""
    if isinstance(terms, Generator):
        return None if terms.rate else "rate"
    if isinstance(terms, ClickUpgrade) and terms.add == 0:
        return "add"
    return "multiply" if terms.multiply == 1 else None


def find_design_warnings(spec: MineFile) -> Iterator[Finding]:
    """Yield the warnings that need no simulation, and so are fast enough for every load."""
    if not spec.generators:
        yield Finding(("generators",), "This Mine has no auto clickers.")
    for ware in iterate_wares(spec):
        terms = ware.terms
        if key := _find_ineffective_key(terms):
            yield Finding(
                (*ware.path, key), f"{quote_for_message(ware.name)} is never worth buying: it adds nothing."
            )
        elif terms.limit is None and terms.growth <= (getattr(terms, "multiply", None) or 1):
            yield Finding(
                (*ware.path, "growth"),
                f"{quote_for_message(ware.name)} never gets dearer for what it gives, so income runs away. "
                "Raise 'growth', or set a 'limit'.",
            )
    if frenzy := spec.frenzy:
        expert_click_rate = PLAYERS["expert"].clicks_per_second
        if (
            frenzy.multiply - 1
        ) * frenzy.seconds * expert_click_rate <= frenzy.cost_seconds * spec.clicks.pace:
            yield Finding(
                ("frenzy", "cost_seconds"),
                f"A frenzy never repays its price, even at {expert_click_rate} clicks a second.",
            )


def find_pacing_warnings(spec: MineFile, achievements: tuple[Achievement, ...]) -> Iterator[Finding]:
    """Yield the warnings that come from simulated play."""
    bots = {name: Bot(spec, achievements, player, seed=0) for name, player in PLAYERS.items()}
    wait = find_longest_wait(bots["casual"].play_until(HOUR))
    if wait.seconds > MAX_WAIT_SECONDS:
        yield Finding(
            ("generators",),
            f"The Mine stalls: from {format_duration(wait.start)} the casual bot waits "
            f"{format_duration(wait.seconds)} for a "
            f"purchase that raises income by {SIGNIFICANT_GAIN_PERCENT}%. The first hour allows "
            f"{format_duration(MAX_WAIT_SECONDS)}.",
        )
    unsold = [ware for ware in iterate_wares(spec) if not _find_ineffective_key(ware.terms)]
    for seconds in (HOUR, DAY):
        for bot in (bots["casual"], bots["expert"], bots["idle"]):
            if unsold:
                bought = {purchase.id for purchase in bot.play_until(seconds).purchases}
                unsold = [ware for ware in unsold if ware.id not in bought]
    # A bot that hit a run limit has not simulated the whole day.
    if not any(bot.run.hit_limit for bot in bots.values()):
        yield from map(_create_unbought_warning, unsold)


def _create_unbought_warning(ware: Ware) -> Finding:
    return Finding(
        (*ware.path, "cost"),
        f"{quote_for_message(ware.name)} is never worth buying: no bot buys it in a day.",
    )


def check_goal_reachable(counter: str, name: str | None, goal: int, spec: MineFile | None) -> Finding | None:
    """Return the reason that `counter` cannot reach `goal` in `spec`, or None.

    The path is relative to the goal's definition.
    """
    if not counter.startswith("mine."):
        return None
    if spec is None:
        return Finding(("counter",), "this content has no mine.yaml.")
    features = {"mine.frenzies": "frenzy", "mine.gems": "gems", "mine.depth": "dig"}
    if counter in features and getattr(spec, features[counter]) is None:
        return Finding(("counter",), f"the Mine has no '{features[counter]}'.")
    if name is None:
        return None
    kind = COUNTERS[counter].filter_kind
    items = spec.gems.kinds if kind == "gem" and spec.gems else (*spec.generators, *spec.click_upgrades)
    item = next((candidate for candidate in items if name in candidate.ids), None)
    if item is None:
        hint = format_suggestion(name, [candidate.id for candidate in items]) if items else ""
        return Finding(("of",), f"the Mine has no {kind} '{name}'. {hint}".strip())
    if (limit := getattr(item, "limit", None)) and limit < goal:
        return Finding(("goal",), f"{quote_for_message(item.name)} stops at {limit:,}.")
    return None

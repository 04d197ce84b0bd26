"""Design warnings for an Outpost that can be played."""

from collections.abc import Iterator

from orbkeeper.content.diagnostics import Finding, quote_for_message
from orbkeeper.modes.outpost.schema import OutpostFile

NIGHT_SECONDS = (60, 120)


def find_design_warnings(spec: OutpostFile) -> Iterator[Finding]:
    if not any(fissure.cost == 0 for fissure in spec.extractors.fissures):
        yield Finding(
            ("extractors",), "No fissure has 'cost: 0', so a new player has no extractor and earns nothing."
        )
    if spec.extractors.dawn < 1:
        yield Finding(
            ("extractors", "dawn"), "With 'dawn' under 1, losing a night can earn more than holding it."
        )
    used = {creature_kind.summons.enemy for creature_kind in spec.enemies if creature_kind.summons}
    for index, night in enumerate(spec.nights):
        if not NIGHT_SECONDS[0] <= night.seconds <= NIGHT_SECONDS[1]:
            min_seconds, max_seconds = NIGHT_SECONDS
            yield Finding(
                ("nights", index, "seconds"),
                f"This night lasts {night.seconds} s; one should last {min_seconds} to {max_seconds}.",
            )
        if index and night.richness < spec.nights[index - 1].richness:
            yield Finding(
                ("nights", index, "richness"),
                "This night is poorer than the last, which is then worth losing.",
            )
        if not night.waves:
            yield Finding(("nights", index, "waves"), "Nothing comes on this night.")
        for wave_index, wave in enumerate(night.waves):
            used.add(wave.enemy)
            if wave.at + wave.over >= night.seconds:
                end = wave.at + wave.over
                message = f"This wave runs to {end} s, and none comes after dawn at {night.seconds} s."
                yield Finding(("nights", index, "waves", wave_index), message)
    for index, enemy in enumerate(spec.enemies):
        if enemy.id not in used:
            yield Finding(("enemies", index, "id"), f"{quote_for_message(enemy.name)} comes on no night.")

"""Crystal Defenders' sheets: each round with its verdict and its bots, and each attack with its slack."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Casual, Expert
from orbkeeper.modes.defenders.simulation.solver.slack import MAX_SLACK
from orbkeeper.modes.defenders.simulation.solver.verdict import ticks_to_milliseconds
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import BalanceContext, Findings, Result
from orbkeeper_editor.balance.export.wins import (
    NOT_RUN,
    build_interval_columns,
    build_rate_cells,
    format_win_count,
)
from orbkeeper_editor.balance.helper_sheet import STATUS, HelperSheet
from orbkeeper_editor.balance.inputs import format_relative_path
from orbkeeper_editor.balance.tables import Axis, Cell, Chart, Column, Series, Sheet
from orbkeeper_editor.jobs.rates import Rate
from orbkeeper_editor.plugins.defenders.cached_results import (
    BotStatistics,
    ProofResult,
    get_bot_statistics,
    get_proof_result,
)
from orbkeeper_editor.plugins.defenders.keyboard_warning import build_keyboard_warnings
from orbkeeper_editor.plugins.defenders.round_report import create_conflict_warning

PEAK_SECONDS = 2
_MAX_CHARTS = 60
_MAX_POINTS = 400

_SLACK = "The longest freeze after {} that still leaves a no-hit play, up to 1,000 ms."
_FIXED_BOT = "This bot takes no seed, so it plays once."
ROUND_COLUMNS = [
    Column("round", "whole", 8),
    Column("name", "text", 19),
    Column("id", "text", 17),
    Column("length_s", "fixed", 10),
    Column("shields", "whole", 9),
    Column("attacks", "whole", 9, "With repeats expanded."),
    Column("spells", "whole", 8),
    Column("beams", "whole", 9),
    Column("peak_rate", "fixed", 12, f"Attacks landing a second, over the busiest {PEAK_SECONDS} seconds."),
    Column("beam_s", "fixed", 10, "Every beam's hold, added up."),
    Column("no_hit", "plain", 9, "Whether some play blocks every attack. This is proved, not sampled."),
    Column("slack_ms", "whole", 11, _SLACK.format("every block")),
    Column("or_more", "plain", 10, "Whether the slack is only a lower bound."),
    Column("idle_wins", "plain", 11, _FIXED_BOT),
    *build_interval_columns("idle"),
    Column("casual_wins", "plain", 13),
    *build_interval_columns("casual"),
    Column("expert_wins", "plain", 13, _FIXED_BOT),
    *build_interval_columns("expert"),
    Column("casual_hits", "fixed", 13, "The mean for a run, which ends at the last life."),
    Column("runs", "whole", 7, "Of the casual bot. A very long round gets fewer: raise --runs."),
    Column("idle_runs", "whole", 11),
    Column("expert_runs", "whole", 13),
    STATUS,
]
ATTACK_COLUMNS = [
    Column("round", "whole", 8),
    Column("name", "text", 19),
    Column("at_s", "fixed", 9, "When it reaches the shields' ring, on the game's tick."),
    Column("kind", "text", 8),
    Column("from", "plain", 8, "Degrees clockwise from up."),
    Column("hold_s", "fixed", 9),
    Column("sweep", "plain", 9),
    Column("warning_s", "fixed", 12, "From the wizard's appearing to the attack's landing."),
    Column("slack_ms", "whole", 11, "Its own slack, or the round's if it sets that together with others."),
    Column("own_slack_ms", "whole", 15, _SLACK.format("this attack alone")),
    Column(
        "sets_slack", "plain", 12, "Whether it is among attacks that allow no longer freeze than the round's."
    ),
    Column("in_conflict", "plain", 12, "Whether it is among attacks that cannot all be blocked."),
    Column("hits_casual", "plain", 13, "The share of runs in which it hit, played on past the last life."),
    *build_interval_columns("hits"),
    Column("runs", "whole", 7, "Of the casual bot."),
    Column("file", "text", 32),
    Column("line", "whole", 7),
    STATUS,
]


def list_assumptions(context: BalanceContext) -> list[tuple[str, str]]:
    delay, spread = (round(seconds * 1000) for seconds in Casual.REACTION_SECONDS)
    return [
        (
            "Crystal Defenders",
            f"The casual bot plays each round with seeds 0 to {context.budget.runs - 1}; the others never "
            "vary. A few runs are only a rough guide: raise --runs. Bots see only the screen, and the "
            "no-hit proof knows the whole round.",
        ),
        ("Crystal Defenders: idle", "Never moves."),
        (
            "Crystal Defenders: casual",
            f"One move at a time, each taking {delay} ± {spread} ms and aimed ± "
            f"{Casual.AIM_ERROR_DEGREES:g}°.",
        ),
        (
            "Crystal Defenders: expert",
            f"Reacts in {ticks_to_milliseconds(Expert.REACTION_TICKS)} ms, with both shields at once, on "
            "eight-way keys.",
        ),
    ]


def _analyze_round(
    context: BalanceContext, round_file: RoundFile, progress: Progress
) -> tuple[ProofResult, dict[str, BotStatistics]]:
    progress(0, f"{round_file.path.name}: the proof")
    proof = get_proof_result(context, round_file)
    return proof, get_bot_statistics(context, round_file, progress)


def compute_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    findings = Findings()
    rounds = [
        round_file
        for round_file in context.snapshot.get_all(RoundFile)
        if format_relative_path(round_file) in files
    ]
    for index, round_file in enumerate(rounds):
        proof, bots = _analyze_round(context, round_file, progress.get_part(index, len(rounds)))
        verdict = proof.slack.describe() if proof.slack else "a hit cannot be avoided"
        wins = {player: format_win_count(bot.rate) for player, bot in bots.items()}
        id = f"defenders:{round_file.round.id}"
        name = round_file.round.name
        findings.results.append(
            Result(id, format_relative_path(round_file), "Rounds won", name, wins, verdict, "wins")
        )
        if proof.conflict:
            findings.warnings.append(create_conflict_warning(round_file, proof.conflict, proof.delay))
        findings.warnings += build_keyboard_warnings(round_file, proof.keyboard_conflict)
    return findings


def build_sheets(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> list[Sheet]:
    description = "Each round's size, no-hit verdict and wins. Simulated."
    rounds = Sheet("Rounds", description, ROUND_COLUMNS, [], charts_below=True)
    description = "Each attack, with its slack and how often it hit the casual bot. Simulated."
    attacks = Sheet("Attacks", description, ATTACK_COLUMNS, [], frozen_columns=3, grouped_by="round")
    for number, round_file in enumerate(context.snapshot.get_all(RoundFile), 1):
        proof, bots = _analyze_round(
            context, round_file, progress.get_part(number - 1, len(context.snapshot.get_all(RoundFile)))
        )
        lead: list[Cell] = [number, round_file.round.name]
        rounds.rows.append([*lead, *_build_round_cells(round_file, proof, bots), helper_sheet.status])
        attacks.rows += (
            [*lead, *row, helper_sheet.status]
            for row in _build_attack_cells(round_file, proof, bots["casual"])
        )
        if number <= _MAX_CHARTS:
            rounds.charts.append(_build_slack_chart(number, round_file, proof, helper_sheet))
    return [rounds, attacks]


def _to_seconds(ticks: int) -> float:
    return round(ticks / TICKS_PER_SECOND, 3)


def _build_round_cells(
    round_file: RoundFile, proof: ProofResult, bots: dict[str, BotStatistics]
) -> list[Cell]:
    attacks = round_file.schedule.attacks
    casual = bots["casual"]
    kinds = Counter(attack.kind for attack in attacks)
    lands = [attack.lands for attack in attacks]
    window = PEAK_SECONDS * TICKS_PER_SECOND
    peak = max((bisect_left(lands, tick + window) - index for index, tick in enumerate(lands)), default=0)
    return [
        round_file.round.id,
        _to_seconds(round_file.schedule.last_tick),
        round_file.round.shields.count,
        len(attacks),
        kinds["spell"],
        kinds["beam"],
        peak / PEAK_SECONDS,
        _to_seconds(sum(attack.ends - attack.lands for attack in attacks if attack.kind == "beam")),
        "no" if proof.slack is None else "yes",
        None if proof.slack is None else ticks_to_milliseconds(proof.slack.ticks),
        "yes" if proof.slack and not proof.slack.is_exact else None,
        *(cell for bot in bots.values() for cell in build_rate_cells(bot.rate)),
        round(casual.lives_lost / casual.runs, 3) if casual.runs else NOT_RUN,
        casual.runs,
        bots["idle"].runs,
        bots["expert"].runs,
    ]


def _build_attack_cells(
    round_file: RoundFile, proof: ProofResult, casual: BotStatistics
) -> Iterator[list[Cell]]:
    conflict_indexes = set(proof.conflict.attacks if proof.conflict else ())
    filename = format_relative_path(round_file)
    bottleneck_indexes = {index for bottleneck in proof.slacks.bottlenecks for index in bottleneck}
    for index, attack in enumerate(round_file.schedule.attacks):
        is_beam = attack.kind == "beam"
        yield [
            _to_seconds(attack.lands),
            attack.kind,
            round(attack.bearing, 6),
            _to_seconds(attack.ends - attack.lands) if is_beam else None,
            round(attack.sweep, 6) if is_beam else None,
            _to_seconds(attack.lands - attack.appears),
            None if proof.conflict else ticks_to_milliseconds(proof.slacks.effective[index]),
            None if proof.conflict else ticks_to_milliseconds(proof.slacks.own[index]),
            "yes" if index in bottleneck_indexes else None,
            "yes" if index in conflict_indexes else None,
            *build_rate_cells(Rate(casual.hits[index], casual.runs) if casual.runs else None),
            casual.runs,
            filename,
            round_file.row_locations[attack.row].line,
        ]


def _build_slack_chart(
    number: int, round_file: RoundFile, proof: ProofResult, helper_sheet: HelperSheet
) -> Chart:
    attacks = round_file.schedule.attacks
    last_tick = round_file.schedule.last_tick
    slacks = (
        dict.fromkeys(proof.conflict.attacks, 0)
        if proof.conflict
        else dict(enumerate(proof.slacks.effective))
    )
    # Of attacks too close together to distinguish, the one with the least slack is drawn.
    tightest = {
        attacks[index].lands * _MAX_POINTS // last_tick: (attacks[index].lands, slack)
        for index, slack in sorted(slacks.items(), key=lambda pair: -pair[1])
    }
    points = [(_to_seconds(tick), ticks_to_milliseconds(slack)) for tick, slack in sorted(tightest.values())]
    subtitle = "a hit cannot be avoided here" if proof.conflict else "slack"
    title = f"{number}. {round_file.round.name}: {subtitle}"
    series = [
        Series(helper_sheet.add_series(title, "each attack", points), 1 if proof.conflict else 0, "beads")
    ]
    if proof.slack is not None:
        level = [(second, ticks_to_milliseconds(proof.slack.ticks)) for second in (0, _to_seconds(last_tick))]
        series.append(Series(helper_sheet.add_series(title, "whole round", level), 1, "dashes"))
    return Chart(
        Axis("seconds", low=0, high=_to_seconds(last_tick)),
        Axis("ms", low=0, high=ticks_to_milliseconds(MAX_SLACK), step=250),
        series,
    )

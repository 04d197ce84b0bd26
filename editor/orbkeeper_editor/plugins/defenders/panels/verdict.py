"""Whether the round is fair: the proof's verdict, and how the bots fare."""

import math
from collections.abc import Callable

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.defenders.simulation.solver.conflict import Conflict
from orbkeeper.modes.defenders.simulation.solver.verdict import Slack
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui.theme import format_clock_time
from orbkeeper_editor.plugins.defenders.model.analysis import BotRuns, Verdict
from orbkeeper_editor.plugins.defenders.model.findings import CASUAL_RUNS
from orbkeeper_editor.plugins.defenders.model.marks import BEAM
from orbkeeper_editor.plugins.defenders.model.session import RoundSession
from orbkeeper_editor.plugins.defenders.panels.strips import format_slack
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.controls import format_count

MAX_LISTED_ROWS = 3


def draw_verdict(session: RoundSession, commands: dict[str, Command], run: Callable[[Command], None]) -> None:
    findings = session.findings
    schedule = session.round.schedule
    verdict = findings.verdict
    if findings.failure:
        controls.draw_section_title(f"{theme.get_icon('circle_xmark')} The proof failed", theme.ERROR)
        controls.draw_wrapped_text(findings.failure)
    elif not verdict:
        controls.draw_section_title(f"{theme.get_icon('hourglass_half')} Proving…", theme.MUTED)
    elif verdict.conflict:
        _draw_conflict(session, verdict, verdict.conflict, commands, run)
    elif verdict.slack is not None:
        _draw_slack(session, verdict.slack, commands, run)
    imgui.spacing()
    imgui.separator()
    controls.draw_section_title("On sight (simulated)", palette.SAND)
    controls.set_item_tooltip(
        "The proof knows the whole round. The bots see only the screen, and react as people do."
    )
    _draw_bot(session, "expert", findings.bots.get("expert"))
    _draw_bot(session, "casual", findings.bots.get("casual"))
    imgui.separator()
    beams = int((session.marks.look == BEAM).sum())
    counts = format_count(len(schedule.attacks) - beams, "spell")
    if beams:
        counts += f", {format_count(beams, 'beam')}"
    controls.draw_wrapped_text(
        f"{format_clock_time(math.ceil(schedule.last_tick / TICKS_PER_SECOND))} long. {counts}.", theme.MUTED
    )


def _draw_slack(
    session: RoundSession, slack: Slack, commands: dict[str, Command], run: Callable[[Command], None]
) -> None:
    controls.draw_section_title(
        f"{theme.get_icon('circle_check')} Can be played without a hit", theme.SUCCESS
    )
    controls.draw_wrapped_text(f"Slack: {format_slack(slack.ticks, slack.is_exact)}")
    controls.set_item_tooltip(
        "How long each shield could freeze after every block, and the round still be cleared."
    )
    if controls.draw_button("Watch the proof", "Plays a no-hit run, confirmed by the game's own rules."):
        session.preview_player = "proof"
        session.transport.seek(0)
        session.transport.play()
    imgui.same_line()
    if controls.draw_button("Tightest spot", commands["G"].help, enabled=commands["G"].enabled):
        run(commands["G"])


def _draw_conflict(
    session: RoundSession,
    verdict: Verdict,
    conflict: Conflict,
    commands: dict[str, Command],
    run: Callable[[Command], None],
) -> None:
    controls.draw_section_title(
        f"{theme.get_icon('triangle_exclamation')} A hit is certain at "
        f"{conflict.tick / TICKS_PER_SECOND:.2f} s",
        theme.ERROR,
    )
    controls.draw_wrapped_text(conflict.reason)
    if controls.draw_button("Show me", commands["G"].help):
        run(commands["G"])
    if delay := verdict.delay:
        imgui.same_line()
        line = session.round.row_locations[delay.row].line
        kind = session.rows[delay.row].kind
        later = format_count(delay.ticks, "tick")
        help = f"The smallest delay that mends it: the {kind} on line {line} lands {later} later.  (Shift+G)"
        if controls.draw_button(f"Delay to {delay.at} s###Fix", help, highlighted=True):
            run(commands["Shift+G"])
    else:
        controls.draw_wrapped_text("No delay of one row mends this.", theme.MUTED)


def _draw_bot(session: RoundSession, player: str, bot_runs: BotRuns | None) -> None:
    if not bot_runs:
        result = "…"
    elif player == "expert":
        result = (
            "no hits"
            if not bot_runs.hits
            else f"{'wins' if bot_runs.wins else 'loses'}, {format_count(len(bot_runs.hits), 'hit')}"
        )
    else:
        result = f"wins {bot_runs.rate.format_count()}"
        if bot_runs.runs < CASUAL_RUNS:
            result += "…"
    if imgui.radio_button(f"{player.title()}: {result}###{player}", session.preview_player == player):
        session.preview_player = "proof" if session.preview_player == player else player
    summary = f"It won {bot_runs.rate.describe()}.\n" if bot_runs else ""
    controls.set_item_tooltip(f"{summary}Watch the {player} bot in the arena. Click again for the proof.")
    if not bot_runs:
        return
    imgui.indent(28)
    for row, count, tick in bot_runs.worst_rows[:MAX_LISTED_ROWS]:
        if count / bot_runs.runs >= 0.05:
            frequency_text = (
                f"{count / bot_runs.runs:.2f} hits a run" if bot_runs.runs > 1 else format_count(count, "hit")
            )
            label = f"Bar {session.grid.format_bar_and_beat(tick / TICKS_PER_SECOND)}: {frequency_text}"
            imgui.push_style_color(imgui.Col_.text, theme.to_rgba(palette.SILVER))
            if imgui.selectable(f"{label}###{player}{row}", False)[0]:
                session.select([row])
                session.transport.seek(tick)
            imgui.pop_style_color()
    imgui.unindent(28)

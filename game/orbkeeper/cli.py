"""The `orbkeeper` command."""

from decimal import Decimal
from pathlib import Path

import click

from orbkeeper import commands
from orbkeeper.adapter.startup import StartupError
from orbkeeper.app.launch import run_game
from orbkeeper.commands import json_option, shared_options
from orbkeeper.content.scalars import parse_seconds
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.persistence.profile import ProfileReadResult
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.persistence.stored_files import UnsupportedVersionError
from orbkeeper.plugin import LaunchOption
from orbkeeper.registry import get_modes, get_replay_support
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.session.game_session import DEFAULT_NAME
from orbkeeper.simulation.replay import InvalidReplayError, load_replay
from orbkeeper.system.terminal import print_text

_FILE_PATH_TYPE = click.Path(dir_okay=False, path_type=Path)


def _parse_start_seconds(context: click.Context, option: click.Parameter, text: str | None) -> Decimal | None:
    try:
        seconds = None if text is None else parse_seconds(text)
    except ValueError as error:
        raise click.BadParameter(f"it {error}") from None
    max_seconds = max(mode.max_start_seconds for mode in get_modes().values())
    if seconds is not None and not 0 <= seconds <= max_seconds:
        raise click.BadParameter(f"it must be from 0 to {max_seconds}.")
    return seconds


def _format_supporting_modes(option: LaunchOption) -> str:
    return " and ".join(mode.id for mode in get_modes().values() if option in mode.launch_options)


def _launch_game(launch: LaunchOptions) -> None:
    commands.configure_logging()
    try:
        run_game(commands.get_content_directory(), commands.get_saves_directory(), launch)
    except StartupError as error:
        raise click.ClickException(str(error)) from None


@click.group(
    cls=commands.CommandGroup, invoke_without_command=True, context_settings=commands.CONTEXT_SETTINGS
)
@click.version_option(package_name="orbkeeper")
@shared_options
@click.pass_context
def main(context: click.Context) -> None:
    """Guard a borrowed mana orb from the wizards who want it back."""
    commands.configure_output_streams()
    if context.invoked_subcommand is None:
        _launch_game(LaunchOptions())


@main.command()
@click.argument("mode", type=commands.DynamicChoice(get_modes))
@click.option("--round", "round_file", type=_FILE_PATH_TYPE, help="Play this round file.")
@click.option("--at", metavar="SECONDS", callback=_parse_start_seconds, help="Practise from this second.")
@click.option("--level", metavar="ID", help="Go straight to this cliff, stage or microgame.")
@click.option("--difficulty", type=click.IntRange(1, 3), help="Keep that microgame at this difficulty.")
@click.option("--seed", type=int, help="Seeds what is random, such as falling rocks and the Mine's gems.")
@shared_options
def play(
    mode: str,
    round_file: Path | None,
    at: Decimal | None,
    level: str | None,
    difficulty: int | None,
    seed: int | None,
) -> None:
    """Go straight to a mode."""
    supported_options = get_modes()[mode].launch_options
    if (round_file or at is not None) and "round" not in supported_options:
        raise click.UsageError(f"--round and --at are for {_format_supporting_modes('round')}.")
    if level and "level" not in supported_options:
        raise click.UsageError(f"--level is for {_format_supporting_modes('level')}.")
    if difficulty and not (level and "difficulty" in supported_options):
        raise click.UsageError(
            f"--difficulty is for {_format_supporting_modes('difficulty')}, with a microgame as --level."
        )
    _launch_game(
        LaunchOptions(
            mode,
            round_file,
            at,
            seed or 0,
            has_explicit_seed=seed is not None,
            level=level,
            difficulty=difficulty,
        )
    )


@main.command()
@click.argument("file", type=_FILE_PATH_TYPE)
@click.option(
    "--round", "round_file", type=_FILE_PATH_TYPE, help="Feed the same inputs to this round instead."
)
@json_option
@shared_options
def replay(file: Path, round_file: Path | None, as_json: bool) -> None:
    """Play a replay. With --json it runs without a window."""
    other_file = commands.load_round(round_file) if round_file else None
    try:
        recorded = load_replay(file)
        mode = get_modes().get(recorded.mode)
        if other_file and not (mode and "round" in mode.launch_options):
            raise click.UsageError(f"--round is for replays of {_format_supporting_modes('round')}.")
        playback = get_replay_support(recorded).create_playback(recorded, other_file)
    except InvalidReplayError as error:
        raise click.ClickException(f"{file}: {error}") from None
    if not as_json:
        _launch_game(LaunchOptions(mode=recorded.mode, replay=recorded, round_path=round_file))
        return
    result = playback.finish()
    if playback.diverged:
        print_text(f"{file}: {recorded.format_divergence()}", to_stderr=True)
    commands.print_json(
        {
            "mode": recorded.mode,
            "outcome": result.outcome,
            "hits": result.hits,
            "diverged": playback.diverged,
            "recorded": {"outcome": recorded.result.outcome, "hits": recorded.result.hits},
        }
    )


@main.command()
@json_option
@shared_options
def stats(as_json: bool) -> None:
    """Show the last profile as the game would load it. Nothing is changed."""
    profile = SaveLibrary(commands.get_saves_directory(), commands.get_content_directory()).get_last_profile()
    read_result = ProfileReadResult(None)
    if profile:
        try:
            read_result = profile.read()
        except UnsupportedVersionError:
            raise click.ClickException(f"{profile.save_path}: This save is from a newer Orbkeeper.") from None
        except OSError as error:
            raise click.ClickException(f"{profile.save_path}: {error.strerror}.") from None
        if read_result.corruption:
            fallback_description = (
                "the newest good backup" if read_result.save else "a new start, since no backup is good"
            )
            print_text(
                f"{profile.save_path}: This save is damaged ({read_result.corruption}). Showing "
                f"{fallback_description}.",
                to_stderr=True,
            )
    save = read_result.save or Save(name=DEFAULT_NAME)
    if as_json:
        commands.print_json(
            {
                "profile": save.name,
                "diamonds": str(save.diamonds),
                "nebulite": str(save.nebulite),
                "depth": save.mine.depth,
                "owned": save.mine.owned,
                "achievements": save.achievements,
                "relics": save.relics,
            }
        )
        return
    print_text(
        f"{save.name}\nDiamonds: {format_amount(save.diamonds)}\nNebulite: {format_amount(save.nebulite)}\n"
        f"Depth: {save.mine.depth}\nAchievements: {len(save.achievements)}\nRelics: {len(save.relics)}"
    )

"""The `boggle` program: finds the command's module and runs it."""

import atexit
import gc
import os
from typing import NoReturn

import click

import boggle
from boggle._text.phrases import nearest
from boggle.cli.commands import SUMMARIES
from boggle.cli.config.defaults import no_config_option, saved_defaults, with_off_switches
from boggle.cli.config.keys import COMMANDS, command_named
from boggle.cli.process.exits import Group, run


class _LazyGroup(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUMMARIES:
            return None
        command = command_named(cmd_name)
        command.short_help = SUMMARIES[cmd_name]
        return with_off_switches(command) if cmd_name in COMMANDS else command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        is_unknown = args[0] not in SUMMARIES and not ctx.resilient_parsing
        if is_unknown and (meant := nearest(args[0], SUMMARIES)):
            ctx.fail(f"No such command {args[0]!r}. Did you mean {meant!r}?")
        name, command, arguments = super().resolve_command(ctx, args)
        if name in COMMANDS and command and not ctx.resilient_parsing:
            ctx.default_map = {name: saved_defaults(name, command, arguments)}
        return name, command, arguments

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUMMARIES.items()))


def _print_version(ctx: click.Context, param: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        from boggle._solver import current_kernel  # slow, and the help does without

        click.echo(f"boggle {boggle.__version__} (kernel: {current_kernel()})")
        ctx.exit()


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  boggle solve pers/latg/sine/ters",
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and the kernel in use.",
)
@no_config_option
def program() -> None:
    """Play Boggle, solve its boards, and solve a few puzzles like it."""


def main() -> NoReturn:
    # Most runs are short, and would spend a fifth of their time on starting BLAS threads that
    # nothing here uses, and on searching the imported modules for garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    run(program, "boggle")

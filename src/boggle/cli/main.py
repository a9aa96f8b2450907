"""The `boggle` program: finds the command's module and runs it."""

import atexit
import gc
import os
from importlib import import_module
from typing import NoReturn

import click

import boggle
from boggle.cli.console import run

# Each is the `command` of the module of that name. The summaries stand here so that
# `boggle --help` imports none of them.
_COMMANDS = {
    "play": "Play a round against the computer.",
    "stats": "Show your past rounds.",
    "solve": "List every word on a board.",
    "check": "Say whether a word is on a board, and where.",
    "roll": "Roll boards, to order if you like.",
    "score": "Score many boards, one a line.",
    "best": "Search for the richest boards.",
    "rack": "Find the words in a Scrabble rack.",
    "wordbrain": "Solve a WordBrain puzzle.",
    "pegs": "Solve the triangle peg puzzle.",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"boggle.cli.{cmd_name}").command
        command.short_help = _COMMANDS[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))


def _print_version(ctx: click.Context, param: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        from boggle._solver import current_kernel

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
def program() -> None:
    """Play Boggle, solve its boards, and solve a few puzzles like it."""


def main() -> NoReturn:
    # Most runs are short, and would spend a fifth of their time on starting BLAS threads that
    # nothing here uses, and on searching the imported modules for garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    run(program, "boggle")

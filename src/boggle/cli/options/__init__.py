"""Options that mean the same on every command that has them."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from boggle.cli.process import shell

Callback = TypeVar("Callback", bound=Callable[..., Any])


class _Size(click.ParamType):  # type: ignore[type-arg]
    """`N` or `RxC`, as (rows, columns)."""

    name = "size"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        match = re.fullmatch(r"([1-9]\d{0,8})(?:[x×]([1-9]\d{0,8}))?", str(value).strip().lower())
        if not match:
            self.fail(f"{value!r} is no size: write 4, or 3x4 for 3 rows of 4.", param, ctx)
        return int(match[1]), int(match[2] or match[1])


class _File(click.Path):
    """The name of a file, which may start with ~ in any shell."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(shell.with_home(value), param, ctx)


SIZE = _Size()
FILE_TO_READ = _File(readable=False, allow_dash=True)  # its reader words any failure
FILE_TO_KEEP = _File(dir_okay=False)


def size_option(description: str) -> Callable[[Callback], Callback]:
    """`--size`, passed as `size`: (rows, columns), or None."""
    return click.option("--size", type=SIZE, metavar="N|RxC", help=description)


def format_option(*formats: str) -> Callable[[Callback], Callback]:
    """`--format`, passed as `output_format`. The first of `formats` is the default."""
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(formats, case_sensitive=False),
        default=formats[0],
        show_default=True,
        help="The form of the output.",
    )


def rules_options(callback: Callback) -> Callback:
    """`--rules` and `--min-length`, passed as `rules` and `min_length`."""
    rules = click.option(
        "--rules",
        default="standard",
        metavar="NAME",
        shell_complete=_complete_rules,
        help="By length: standard (the default), big, super-big, word-hunt, or your own, as in "
        "3:1,5:2,8:11. By letter values: ruzzle, word-blitz, with-friends, wordament, letters.",
    )
    min_length = click.option(
        "--min-length",
        type=click.IntRange(1),
        metavar="N",
        help="The shortest word that counts, in place of the rules' own minimum.",
    )
    return rules(min_length(callback))


def _complete_rules(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from boggle.rules import RULES  # slow to import, and `pegs` does without

    return [name for name in RULES if name.startswith(typed)]


by_option = click.option(
    "--by",
    type=click.Choice(["points", "words"], case_sensitive=False),
    default="points",
    show_default=True,
    help="What makes a board rich.",
)

common_option = click.option("--common", is_flag=True, help="Count only everyday words.")

device_option = click.option(
    "--device",
    default="cpu",
    metavar="cpu|gpu|opencl[:N]",
    help="Where to score: on the CPU (the default), on the first GPU, or on an OpenCL device that "
    "'boggle devices' lists.",
)

family_option = click.option(
    "--family", is_flag=True, help="Only boards on which no slur or obscenity can be traced."
)

max_steps_option = click.option(
    "--max-steps",
    type=click.IntRange(0),
    metavar="N",
    help="Give up on a board after N search steps; 0 never does. The default grows with the board.",
)

no_diagonals_option = click.option(
    "--no-diagonals", is_flag=True, help="Step only up, down, left and right."
)

plain_q_option = click.option(
    "--plain-q", is_flag=True, help="Read q as a plain Q, not as the Qu tile."
)

seed_option = click.option(
    "--seed",
    type=click.IntRange(0),
    metavar="N",
    help="The same seed gives the same result.",
)

workers_option = click.option(
    "--workers",
    type=click.IntRange(1),
    metavar="N",
    help="How many threads to use. The default is one for each core.",
)

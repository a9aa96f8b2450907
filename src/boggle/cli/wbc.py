"""The `wbc` program: counts chains, with the flags and output of the tool it replaces."""

import re
import sys
import time
from string import ascii_lowercase
from typing import NoReturn

import click

from boggle._text.phrases import quoted
from boggle.cli.output import console
from boggle.cli.process import exits
from boggle.errors import BoggleError
from boggle.puzzles import chains
from boggle.puzzles.chains.methods import choose_method

_VOWELS = "aeiou"
_NUMBER = r"([0-9]+)"


class _Command(exits.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Left to itself, click would read a mistyped -bord as the short flags -b -o -r -d.
        flags = [flag for param in self.get_params(ctx) for flag in param.opts]
        for previous, argument in zip(["", *args], args, strict=False):
            flag = argument.partition("=")[0]
            is_size = previous.lstrip("-") == "board"
            if flag.startswith("-") and flag not in [*flags, "--"] and not is_size:
                if flag[1:2].isdigit():
                    raise click.UsageError(f"{flag!r} is no length: the least is 1.", ctx)
                spellings = [known for known in flags if not known.startswith("--")]
                raise click.NoSuchOption(flag, possibilities=spellings, ctx=ctx)
        return super().parse_args(ctx, args)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        usage = "[-debug] [-help] [-board rows[xcolumns]] [-two] [minLength[-maxLength]]"
        formatter.write(f"Usage: wbc {usage}\n")


@click.command(
    "wbc",
    cls=_Command,
    context_settings={"help_option_names": ["-h", "-help", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  wbc -board 3x4 2-3",
)
@click.option(
    "-board", "--board", metavar="rows[xcolumns]", default="7x7", help="The size: 7x7 by default."
)
@click.option("-two", "--two", is_flag=True, help="List each vowel-consonant pair and its reverse.")
@click.option("-words", "--words", is_flag=True, help="With -two, keep pairs that are two words.")
@click.option(
    "-debug",
    "--debug",
    is_flag=True,
    help="Write the method, its time and the count from each cell to standard error.",
)
@click.argument("lengths", default="2")
def command(board: str, two: bool, words: bool, debug: bool, lengths: str) -> None:
    """Count the chains of each length on a grid, or of length 2 if none is given.

    A chain is a path through neighbouring cells, diagonals included, that uses no cell twice.
    A chain and its reverse both count.
    """
    rows, cols = _read_pair(board, "[xX×]", "size", "write 5, or 3x4 for 3 rows of 4")
    shortest, longest = _read_pair(lengths, "-", "length", "write 5, or 2-5 for a range")
    if shortest > longest:
        raise BoggleError(f"the range {shortest}-{longest} is empty: write {longest}-{shortest}")
    if two:
        _print_pairs(words)
        return
    if words:
        raise BoggleError("-words only filters the pairs of -two: write wbc -two -words")

    if debug:
        method = choose_method(chains.make_request(rows, cols, shortest, longest))
        console.note(f"method: {method.name}", "debug")
    started = time.perf_counter()
    with console.progress_bar("Counting") as progress:
        counts = chains.count_chains_by_length(rows, cols, shortest, longest, progress=progress)
    if debug:
        console.note(f"time: {time.perf_counter() - started:.6f} s", "debug")
        _print_starts(rows, cols, shortest, longest)
    sys.stdout.writelines(
        f"Board: {rows}x{cols} Length: {length} # of possible words: {_digits(count)}\n"
        for length, count in counts.items()
    )


def _read_pair(text: str, separator: str, kind: str, fix: str) -> tuple[int, int]:
    """Two numbers around a separator, or one number that stands for both."""
    match = re.fullmatch(f"{_NUMBER}(?:{separator}{_NUMBER})?", text.strip())
    shown = quoted(text, 40)
    if not match:
        raise BoggleError(f"{shown} is no {kind}: {fix}")
    # Twenty digits are enough to tell that a number is too large; int() refuses thousands.
    first, second = (int(n.lstrip("0")[:20] or 0) for n in (match[1], match[2] or match[1]))
    if not 1 <= min(first, second) <= max(first, second) <= chains.LARGEST_NUMBER:
        raise BoggleError(f"{shown} is no {kind}: use numbers from 1 to {chains.LARGEST_NUMBER:,}")
    return first, second


def _digits(count: int) -> str:
    try:
        return str(count)
    except ValueError:  # str() refuses thousands of digits
        from decimal import Decimal  # slow to import, and seldom needed

        return str(Decimal(count))


def _print_pairs(only_words: bool) -> None:
    pairs = [v + c for v in _VOWELS for c in ascii_lowercase if c not in _VOWELS]
    if only_words:
        from boggle.lexicon import Lexicon  # imports numpy, which counting does without

        lexicon = Lexicon.default()
        pairs = [pair for pair in pairs if pair in lexicon and pair[::-1] in lexicon]
    sys.stdout.writelines(f"{pair} {pair[::-1]}\n" for pair in pairs)


def _print_starts(rows: int, cols: int, shortest: int, longest: int) -> None:
    grids = chains.count_by_start(rows, cols, longest)
    for length in range(shortest, min(longest, rows * cols) + 1):
        if length not in grids:
            console.note(f"from length {length} on, counts by cell would cost too much", "debug")
            return
        console.note(f"chains of length {length} from each cell:", "debug")
        width = len(str(max(map(max, grids[length]))))
        for row in grids[length]:
            console.note("".join(f"{count:{width + 2}}" for count in row), "debug")


def main() -> NoReturn:
    exits.run(command, "wbc")

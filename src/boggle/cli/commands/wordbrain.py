"""`boggle wordbrain`: solves a WordBrain puzzle, or gives a hint."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain

import click

from boggle._text.phrases import counted
from boggle._text.spelling import as_written, word_json
from boggle._text.tiles import Tiles, face
from boggle.cli import options
from boggle.cli.options.board import BoardSource, note_foreign_letters
from boggle.cli.options.words import WordSource, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.errors import BoggleError, LimitError
from boggle.lexicon import Lexicon, true_spellings
from boggle.puzzles.wordbrain import DEFAULT_TIME_LIMIT, DEFAULT_TOP, checked_time_limit
from boggle.puzzles.wordbrain.puzzle import UNKNOWN, after_fall, next_hint, read_puzzle
from boggle.puzzles.wordbrain.search import MAX_SOLUTIONS, PuzzleSearch, Solutions, Step

_SECONDS_BETWEEN_NEWS = 1


@click.command(
    "wordbrain", cls=exits.Command, epilog="\b\nExample:\n  boggle wordbrain thk/etc/eba 4 5"
)
@click.argument("grid")
@click.argument("clues", nargs=-1, metavar="CLUE...")
@click.option("--any-order", is_flag=True, help="The words may be played in any order.")
@click.option("--hint", is_flag=True, help="Reveal only the first letter of the next word.")
@click.option(
    "--top",
    type=click.IntRange(0),
    default=DEFAULT_TOP,
    metavar="N",
    help=f"List the N likeliest solutions, {DEFAULT_TOP} by default; 0 lists all.",
)
@click.option(
    "--show",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="Draw the steps of solution N, not those of the first.",
)
@click.option(
    "--time-limit",
    type=float,
    default=DEFAULT_TIME_LIMIT,
    metavar="SECONDS",
    help=f"Stop with what is found by then, {DEFAULT_TIME_LIMIT} by default; 0 never does.",
)
@options.size_option("The grid's shape, when its tiles come in one run: 3x4 is 3 rows of 4.")
@options.format_option("text", "json", "words")
@word_list_options
def command(
    grid: str,
    clues: tuple[str, ...],
    any_order: bool,
    hint: bool,
    top: int,
    show: int,
    time_limit: float,
    size: tuple[int, int] | None,
    output_format: str,
    word_source: WordSource,
) -> None:
    """Solve a WordBrain puzzle: trace a word, let the tiles fall, and go on until none is left.

    GRID is rows joined by /, with . for a hole, or - for standard input. Give a CLUE for each
    word, in playing order:

    \b
      8          its length
      up8        its first letters and its length
      u..t....   a pattern, which may have stars, in quotes: "c***"
      upstairs   the whole word
    """
    seconds = checked_time_limit(time_limit)
    refuse_two_readers({"the grid": [grid], "the word list": word_source.files})
    source = BoardSource((grid,), size=size, file_usage="- CLUE... < FILE")
    try:
        board = source.load(word_source.spelling.with_plain_q())
        puzzle = read_puzzle(board, " ".join(clues), word_source.spelling)
    except BoggleError:
        if (
            not size
            and grid.isalpha()
            and clues
            and clues[0].isalpha()
            and len(clues[0]) == len(grid)
        ):
            raise BoggleError(
                f"the grid is one argument: join its rows with /, as in {grid}/{clues[0]}"
            ) from None
        raise
    if hint and UNKNOWN not in "".join(puzzle.patterns):
        raise BoggleError("every word is given, so there is nothing to hint at: leave out --hint")
    lexicon = word_source.load()
    note_foreign_letters(board, lexicon)

    wanted = 1 if hint else max(top, show) if top else None
    likely = word_source.words_in(word_source.add)
    search = PuzzleSearch(puzzle, lexicon, any_order=any_order, top=wanted, likely=likely)
    try:
        complete, interrupted = _run(search, seconds, tells_words=not hint), False
    except KeyboardInterrupt:
        complete, interrupted = False, True
    solutions = search.solutions()

    if hint:
        pattern = next_hint(puzzle, solutions.words(0), any_order) if solutions else None
        _print_hint(pattern, complete, output_format)
    elif output_format == "json":
        with console.writing_answer():
            _print_json(solutions, complete, lexicon)
    elif output_format == "words":
        print_lines(" ".join(solutions.words(at)) for at in range(len(solutions)))
    elif solutions:
        may_be_more, shown = len(solutions) == wanted, cache(partial(_shown, lexicon))
        _print_text(puzzle.tiles, solutions, show, complete, shown, may_be_more=may_be_more)
    _conclude(len(solutions), complete, interrupted, any_order or len(puzzle.patterns) == 1)


def _shown(lexicon: Lexicon, word: str) -> str:
    return as_written(word, true_spellings(lexicon, word))


def _run(search: PuzzleSearch, seconds: float | None, *, tells_words: bool) -> bool:
    """Search. On a terminal, a slow search shows its progress and its likeliest solution so far."""
    told: list[str] = []
    next_news = time.monotonic() + _SECONDS_BETWEEN_NEWS
    with console.progress_bar("Searching (Ctrl-C shows what is found)") as bar:

        def report(share: float) -> None:
            nonlocal told, next_news
            assert bar
            bar(share)
            if tells_words and time.monotonic() >= next_news:
                next_news = time.monotonic() + _SECONDS_BETWEEN_NEWS
                if (best := search.solutions(1)) and best.words(0) != told:
                    told = best.words(0)
                    console.note(" ".join(told), "so far")

        return search.run(seconds, report if bar else None)


def _conclude(count: int, complete: bool, interrupted: bool, tried_all_orders: bool) -> None:
    """Say how the search ended, unless with a full answer, and exit accordingly."""
    if interrupted:
        console.note("the search is not complete: it was interrupted")
        sys.exit(exits.EXIT_INTERRUPTED)
    fix = "reveal some first letters, as in u8, or raise --time-limit"
    if not complete and not count:
        raise LimitError(f"the search is not complete, and found nothing in the time: {fix}")
    if count == MAX_SOLUTIONS:
        console.note(f"the search is not complete: it keeps {MAX_SOLUTIONS:,} solutions at most")
    elif not complete:
        console.note(f"the search is not complete, as its time ran out: {fix}")
    elif not count:
        console.note(
            "check the grid and the lengths, and --add any word that the word list may lack"
            + ("" if tried_all_orders else "; or try --any-order"),
            "no solution",
        )
        sys.exit(exits.EXIT_NO)


def _print_json(solutions: Solutions, complete: bool, lexicon: Lexicon) -> None:
    """A solution at a time, as there may be a million."""
    sys.stdout.write('{"solutions": [')
    for at, steps in enumerate(solutions):
        listed = [word_json(w, true_spellings(lexicon, w)) | {"cells": path} for w, path in steps]
        sys.stdout.write(", " * (at > 0) + json.dumps(listed))
    sys.stdout.write(f'], "complete": {json.dumps(complete)}}}\n')


def _print_text(
    tiles: Tiles,
    solutions: Solutions,
    show: int,
    complete: bool,
    shown: Callable[[str], str],
    *,
    may_be_more: bool,
) -> None:
    page, count = Page(), len(solutions)
    if show > count:
        console.note(f"there is no solution {show:,}, so the first is drawn")
        show = 1
    if not complete:
        heading = f"{counted(count, 'solution')} so far"
    elif may_be_more:
        heading = "The likeliest solution" if count == 1 else f"The {count:,} likeliest solutions"
    else:
        heading = counted(count, "solution")
    if count > 1:
        heading += f"; number {show} is drawn above, and --show N draws another"

    width = len(str(count))
    _, *drawing = page.side_by_side(_drawn_steps(page, tiles, solutions[show - 1], shown))
    listing = (
        f"  {at + 1:{width}}. {' '.join(map(shown, solutions.words(at)))}" for at in range(count)
    )
    print_lines(chain(drawing, ["", page.strong(heading)], listing))


def _drawn_steps(
    page: Page, tiles: Tiles, steps: tuple[Step, ...], shown: Callable[[str], str]
) -> Iterator[list[str]]:
    """Each step's path, on the grid as the fall after the step before has left it."""
    for number, (word, cells) in enumerate(steps, 1):
        yield [page.strong(f"Word {number}: {shown(word)}"), *page.path(tiles, cells)]
        tiles = after_fall(tiles, cells)


def _print_hint(hint: str | None, complete: bool, output_format: str) -> None:
    if output_format == "json":
        console.print_json({"hint": hint, "complete": complete})
    elif hint and output_format == "words":
        print_lines([hint])
    elif hint:
        start = "".join(map(face, hint.rstrip(UNKNOWN)))
        print_lines([f"The next word has {counted(len(hint), 'letter')} and starts with {start}."])

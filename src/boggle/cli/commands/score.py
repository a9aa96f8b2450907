"""`boggle score`: many boards, one a line."""

import sys
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeAlias

import click
import numpy as np
from numpy.typing import NDArray

from boggle._parallel.workers import resolve_workers
from boggle._streaming.board_lines import Block, LineReading, is_one_grid
from boggle._streaming.summary import Summary
from boggle._streaming.tally import count_file, tally_file
from boggle._streaming.written_lines import CSV_HEADING, score_lines
from boggle._system.streams import is_terminal
from boggle._text.phrases import quoted
from boggle.batch import search_options
from boggle.cli import options
from boggle.cli.options.cluster import cluster_executor, scheduler_option
from boggle.cli.options.marks import NOTHING_TYPED, MarkSource, mark_options
from boggle.cli.options.words import WordSource, note_unused_letters, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import print_lines
from boggle.cli.output.summary import print_summary
from boggle.cli.output.word_counts import word_count_lines
from boggle.cli.process import exits
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.errors import BoardError, BoggleError
from boggle.formats.files import STANDARD_INPUT
from boggle.lexicon import Lexicon
from boggle.rules import resolve_rules, spelling_under
from boggle.word_counts import WordCounter

_Tallied: TypeAlias = Iterable[tuple[Block, NDArray[np.int64]]]


@click.command(
    "score",
    cls=exits.Command,
    epilog="\b\nExample:\n  boggle roll --count 100000 | boggle score --summary",
)
@click.argument("file", required=False, type=options.FILE_TO_READ)
@click.option("--summary", is_flag=True, help="Show only the mean, percentiles and a histogram.")
@click.option("--by-word", is_flag=True, help="Show for each word how many of the boards have it.")
@options.size_option("Every board's shape, for tiles that come in one run: 3x4 is 3 rows of 4.")
@options.plain_q_option
@mark_options
@options.common_option
@options.rules_options
@options.format_option("text", "csv", "jsonl")
@word_list_options
@options.max_steps_option
@options.device_option
@options.workers_option
@scheduler_option
def command(
    *,
    file: str | None,
    summary: bool,
    by_word: bool,
    size: tuple[int, int] | None,
    plain_q: bool,
    mark_source: MarkSource,
    common: bool,
    rules: str,
    min_length: int | None,
    output_format: str,
    word_source: WordSource,
    max_steps: int | None,
    device: str,
    workers: int | None,
    scheduler: str | None,
) -> None:
    """Score the boards of FILE, or of standard input, one a line.

    Each line of the output is a board, its score and its number of words, parted by tabs. A bad
    line is reported and skipped, and the exit status is then 2.
    """
    if summary and by_word:
        raise BoggleError("--summary and --by-word each choose the output: leave one out")
    path = _checked_path(file, word_source)
    scoring = resolve_rules(rules, min_length)
    mark_source.check(scoring)
    search = search_options(max_steps, device, scheduler)
    lexicon = word_source.load(common=common)
    spelling = spelling_under(rules, word_source.spelling.with_plain_q(plain_q))
    reading = LineReading(size, spelling, scoring)
    if mark_source != NOTHING_TYPED:
        reading = reading._replace(add_marks=partial(mark_source.applied_to, spelling=spelling))

    remarks = _Remarks(lexicon)
    with cluster_executor(scheduler) as executor:
        pool = resolve_workers(workers, executor)
        if by_word:
            counter = WordCounter(lexicon, scoring, search)
            with closing(count_file(path, reading, lexicon, counter, pool)) as blocks:
                for block in blocks:
                    remarks.tell(block)
            print_lines(word_count_lines(counter.counts(), output_format))
        else:
            with closing(tally_file(path, reading, lexicon, search, pool)) as results:
                (_print_summary if summary else _print_scores)(results, output_format, remarks)
    if remarks.has_errors:
        sys.exit(exits.EXIT_BAD_INPUT)


class _Remarks:
    """Tells of the lines that are bad, or were read in one of several ways."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.has_errors = self._has_unused_letters = False

    def tell(self, block: Block) -> None:
        for line, message, is_error in block.remarks:
            console.note(f"line {line}: " + message, "error" if is_error else "note")
            self.has_errors |= is_error
        tiles = "".join(tile for group in block.chunk for tile in group.tile_set)
        if not (self._has_unused_letters or tiles.isascii() or console.reader_has_gone):
            self._has_unused_letters = note_unused_letters(self._lexicon, tiles, "a board's ")


def _print_scores(results: _Tallied, output_format: str, remarks: _Remarks) -> None:
    heading = CSV_HEADING if output_format == "csv" else ""
    for block, table in results:
        with console.writing_answer():
            sys.stdout.write(heading + score_lines(block.chunk, table, output_format))
        heading = ""
        remarks.tell(block)
        if console.reader_has_gone:
            break
    print_lines(heading.splitlines())


def _print_summary(results: _Tallied, output_format: str, remarks: _Remarks) -> None:
    totals = Summary()
    for block, table in results:
        totals.add(table)
        remarks.tell(block)
    print_summary(totals, output_format)


def _checked_path(file: str | None, word_source: WordSource) -> str:
    if file is None and (not sys.stdin or is_terminal(sys.stdin)):
        raise BoardError("there are no boards: name a FILE, pipe them in, or give - to type them")
    path = STANDARD_INPUT if file is None else file
    refuse_two_readers({"the boards": [path], "the word list": word_source.files})
    if file and is_one_grid(file.replace("/", "\n")) and not Path(file).exists():
        raise BoardError(f"there is no file {quoted(file)}: pipe a board in, or use boggle solve")
    return path

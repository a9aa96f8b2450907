"""`boggle score`: many boards, one a line."""

import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from boggle._parallel.workers import resolve_workers
from boggle._streaming.summary import Summary
from boggle._system.streams import is_terminal
from boggle._text.phrases import quoted
from boggle.batch import Chunk, chunk_cells, note_left_over, search_options, tally_chunk
from boggle.cli import options
from boggle.cli.board_lines import (
    CSV_HEADING,
    Block,
    Remark,
    is_comment,
    parse_board_lines,
    score_lines,
)
from boggle.cli.options.cluster import cluster_executor, scheduler_option
from boggle.cli.options.marks import MarkSource, mark_options
from boggle.cli.options.words import (
    WordSource,
    everyday_words,
    note_unused_letters,
    word_list_options,
)
from boggle.cli.output import console
from boggle.cli.output.page import print_lines
from boggle.cli.output.summary import print_summary
from boggle.cli.process import exits
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.errors import BoardError
from boggle.formats.files import STANDARD_INPUT
from boggle.formats.line_stream import read_blocks
from boggle.rules import resolve_rules, spelling_under

_HEADER = re.compile(r'(?i)[\s"]*(?:boards?|grids|letters|tiles|puzzles?)(?:[:,;\t"][^/]*|\s*)')


@click.command(
    "score",
    cls=exits.Command,
    epilog="\b\nExample:\n  boggle roll --count 100000 | boggle score --summary",
)
@click.argument("file", required=False, type=options.FILE_TO_READ)
@click.option("--summary", is_flag=True, help="Show only the mean, percentiles and a histogram.")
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
    path = _checked_path(file, word_source)
    scoring = resolve_rules(rules, min_length)
    mark_source.check(scoring)
    search = search_options(max_steps, device, scheduler)
    task = partial(tally_chunk, scoring, search)
    lexicon = word_source.load()
    if common:
        lexicon = everyday_words(lexicon, word_source)
    read = partial(
        parse_board_lines,
        size=size,
        spelling=spelling_under(rules, word_source.spelling.with_plain_q(plain_q)),
        rules=scoring,
        mark_source=mark_source,
    )
    waiting: deque[Block] = deque()  # for their results, which come in the same order

    def chunks(texts: Iterable[str | None]) -> Iterator[Chunk | None]:
        line = 1
        for text in _without_header(texts):
            if text is None:
                yield None
            else:
                if line == 1 and not size and _is_one_grid(text):
                    console.note("each line is a board here: for the rows of one, use boggle solve")
                waiting.append(read(text, line))
                line += text.count("\n")
                yield waiting[-1].chunk

    totals = Summary()
    heading = CSV_HEADING if output_format == "csv" and not summary else ""
    has_errors = has_unused_letters = False
    board_count = left_over = 0
    with (
        cluster_executor(scheduler) as executor,
        closing(read_blocks(path, chunk_cells(search, executor))) as texts,
        closing(resolve_workers(workers, executor).run(task, lexicon, chunks(texts))) as results,
    ):
        for table, refusals, more in results:
            board_count, left_over = board_count + len(table), left_over + more
            block = waiting.popleft()
            if summary:
                totals.add(table)
            else:
                with console.writing_answer():
                    sys.stdout.write(heading + score_lines(block.chunk, table, output_format))
                heading = ""
            has_errors |= _tell_remarks(block, refusals)
            if console.reader_has_gone:
                break
            tiles = "".join(tile for group in block.chunk for tile in group.tile_set)
            if not has_unused_letters and not tiles.isascii():
                has_unused_letters = note_unused_letters(lexicon, tiles, "a board's ")
    print_lines(heading.splitlines())
    note_left_over(left_over, board_count)
    if summary:
        print_summary(totals, output_format)
    if has_errors:
        sys.exit(exits.EXIT_BAD_INPUT)


def _checked_path(file: str | None, word_source: WordSource) -> str:
    if file is None and (not sys.stdin or is_terminal(sys.stdin)):
        raise BoardError("there are no boards: name a FILE, pipe them in, or give - to type them")
    path = STANDARD_INPUT if file is None else file
    refuse_two_readers({"the boards": [path], "the word list": word_source.files})
    if file and _is_one_grid(file.replace("/", "\n")) and not Path(file).exists():
        raise BoardError(f"there is no file {quoted(file)}: pipe a board in, or use boggle solve")
    return path


def _without_header(texts: Iterable[str | None]) -> Iterator[str | None]:
    """`texts`, with a blank line for a header such as "board" above the first board."""
    is_top = True
    for text in texts:
        lines = re.finditer(".+", text) if is_top and text else ()
        if text and (first := next((line for line in lines if not is_comment(line[0])), None)):
            is_top = False
            if _HEADER.fullmatch(first[0]):
                console.note(f"skipped the header {quoted(first[0])}")
                text = text[: first.start()] + text[first.end() :]
        yield text


def _is_one_grid(text: str) -> bool:
    """Whether the lines of `text` look like the rows of a square board."""
    rows = re.sub(r"(?i)[ \t,;]|(?<=q)u", "", text[:1000]).split()
    return 2 < len(rows) < 16 and all(row.isalpha() and len(row) == len(rows) for row in rows)


def _tell_remarks(block: Block, refusals: dict[int, str]) -> bool:
    """Report on the block's lines. Returns whether any was bad."""
    refused = [Remark(int(block.line_numbers[row]), why) for row, why in refusals.items()]
    remarks = sorted(block.remarks + refused)
    for line, message, is_error in remarks:
        console.note(f"line {line}: " + message, "error" if is_error else "note")
    return any(remark.is_error for remark in remarks)

"""Runs a task on the boards of a file of any length, a block of lines at a time."""

import re
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial

import numpy as np
from numpy.typing import NDArray

from boggle._core.values import SearchOptions
from boggle._parallel.jobs import Result, Task
from boggle._parallel.workers import Workers
from boggle._streaming.board_lines import (
    Block,
    LineReading,
    is_one_grid,
    parse_board_lines,
    without_header,
)
from boggle._text.phrases import note
from boggle.batch import Chunk, chunk_cells, note_left_over, tally_chunk
from boggle.formats.line_stream import read_blocks
from boggle.lexicon import Lexicon
from boggle.word_counts import WordCounter

# In plain boards. Each ? multiplies the work of its board.
_WORK_OF_A_WILD = 8
_WORK_OF_A_PART = 1 << 14


def tally_file(
    path: str, reading: LineReading, lexicon: Lexicon, options: SearchOptions, pool: Workers
) -> Generator[tuple[Block, NDArray[np.int64]], None, None]:
    """Each block of the file, and its tallies. A board that is refused joins the remarks."""
    task = partial(tally_chunk, reading.rules, options)
    results = run_on_file(task, path, reading, lexicon, pool, chunk_cells(options, pool.executor))
    board_count = left_over = 0
    with closing(results), suppress(GeneratorExit):  # a caller that stops early gets the note too
        for block, (table, refusals, more) in results:
            board_count, left_over = board_count + len(table), left_over + more
            yield block.with_refusals(refusals), table
    note_left_over(left_over, board_count)


def count_file(
    path: str, reading: LineReading, lexicon: Lexicon, counter: WordCounter, pool: Workers
) -> Generator[Block, None, None]:
    """Each block of the file, once its words are added to `counter`."""
    results = run_on_file(counter.task, path, reading, lexicon, pool, counter.chunk_cells)
    with closing(results):
        for block, counted in results:
            counter.add(counted)
            yield block.with_refusals(counted.refusals)


def run_on_file(
    task: Task[Chunk, Result],
    path: str,
    reading: LineReading,
    lexicon: Lexicon,
    pool: Workers,
    most_cells: int,
) -> Generator[tuple[Block, Result], None, None]:
    """Each block of the file, and what `task` makes of its chunk. Close this to stop the work."""
    pending: deque[Block] = deque()  # their results come in the same order

    def chunks(texts: Iterable[str | None]) -> Iterator[Chunk | None]:
        line = 1
        for text in without_header(texts):
            if text is None:
                yield None
                continue
            if line == 1 and not reading.size and is_one_grid(text):
                note("each line is a board here: for the rows of one, use boggle solve")
            for part in _parts_by_work(text):
                pending.append(parse_board_lines(part, reading, line))
                line += part.count("\n")
                yield pending[-1].chunk

    with (
        closing(read_blocks(path, most_cells)) as texts,
        closing(pool.run(task, lexicon, chunks(texts))) as results,
    ):
        yield from ((pending.popleft(), result) for result in results)


def _parts_by_work(text: str) -> Iterator[str]:
    """`text`, cut where ? tiles make it slow, so that results flow and a closed pipe is noticed."""
    start = work = 0
    for line in re.finditer(".*\n", text) if "?" in text else ():
        work += _WORK_OF_A_WILD ** min(line[0].count("?"), 8)
        if work >= _WORK_OF_A_PART:
            yield text[start : line.end()]
            start, work = line.end(), 0
    if start < len(text):
        yield text[start:]

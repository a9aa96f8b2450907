"""Counts by word: on how many of some boards each word is."""

from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle._core.values import CPU, SearchOptions
from boggle._parallel.jobs import Poll
from boggle._parallel.workers import resolve_workers
from boggle.batch import (
    EXECUTOR_CELLS,
    Boards,
    Chunk,
    note_left_over,
    raise_refusal,
    run_on_boards,
    search_options,
)
from boggle.lexicon import Lexicon, resolve_lexicon, trie_of
from boggle.rules import Rules, resolve_rules

if TYPE_CHECKING:
    from concurrent.futures import Executor


def count_words(
    boards: Boards,
    lexicon: Lexicon | None = None,
    *,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    workers: int | None = None,
    executor: "Executor | None" = None,
    max_steps: int | None = None,
    device: str = "cpu",
) -> dict[str, int]:
    """For each word that is on any of `boards`, the number of those that have it.

    The commonest come first, and ties are in alphabetical order. The arguments are
    `score_boards`'s, but a `device` hands the work to the CPU.
    """
    rules, options = resolve_rules(rules, min_length), search_options(max_steps, device, executor)
    lexicon, pool = resolve_lexicon(lexicon), resolve_workers(workers, executor)
    counter = WordCounter(lexicon, rules, options)
    results = run_on_boards(counter.task, boards, lexicon, rules, pool, counter.chunk_cells)
    with closing(results):
        for counted in results:
            raise_refusal(counted.refusals, counter.board_count)
            counter.add(counted)
    return counter.counts()


class Counted(NamedTuple):
    """What a chunk comes to. It lists only the words found, as it may have to travel."""

    word_ids: NDArray[np.intp]
    board_counts: NDArray[np.int64]
    board_count: int
    refusals: dict[int, str]  # by place in the chunk: why a board added nothing


class WordCounter:
    """Adds up what `task` makes of each chunk. It holds a number for each word, and no board."""

    def __init__(self, lexicon: Lexicon, rules: Rules, options: SearchOptions) -> None:
        self._lexicon = lexicon
        self.task = partial(_count_chunk, rules, options._replace(device=CPU))
        # Each chunk clears and reads a counter for every word, which must be worth its while.
        self.chunk_cells = max(EXECUTOR_CELLS, len(lexicon))
        self.board_count = 0
        self._was_for_device = options.device != CPU
        self._totals = np.zeros(len(lexicon), np.int64)

    def add(self, counted: Counted) -> None:
        self._totals[counted.word_ids] += counted.board_counts
        self.board_count += counted.board_count

    def counts(self) -> dict[str, int]:
        if self._was_for_device:
            note_left_over(self.board_count, self.board_count, "keeps no words")
        ids = np.flatnonzero(self._totals)
        ids = ids[np.argsort(-self._totals[ids], kind="stable")]  # ids are alphabetical
        words = trie_of(self._lexicon).words_at(ids)
        return dict(zip(words, self._totals[ids].tolist(), strict=True))


def _count_chunk(
    rules: Rules, options: SearchOptions, lexicon: Lexicon, chunk: Chunk, poll: Poll
) -> Counted:
    options = options._replace(progress=poll)
    counts = np.zeros(len(lexicon), np.int64)
    refusals: dict[int, str] = {}
    for group in chunk:
        scorer = Scorer(lexicon, rules, group.tile_set, group.grids.shape[1:], options, group.marks)
        refusals |= group.by_place(scorer.count_words(group.grids, counts))
    ids = np.flatnonzero(counts != 0)  # numpy finds these far sooner among booleans
    return Counted(ids, counts[ids], sum(len(group.grids) for group in chunk), refusals)

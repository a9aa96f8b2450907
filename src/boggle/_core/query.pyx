"""The terms of a search: all that stays the same from one board to the next."""

cimport cython
from libc.stdint cimport UINT64_MAX

from boggle._core.meter cimport Meter
from boggle._core.scoring cimport Scoring
from boggle._core.tile_table cimport TileTable
from boggle._core.trie cimport Trie


cdef enum:
    # The default budget, plus the second figure for each cell of the board.
    BUDGET_STEPS = 100_000_000
    BUDGET_STEPS_A_CELL = 4000


@cython.final
@cython.no_gc_clear  # a Scorer reaches for the meter as it dies, even in a cycle
cdef class Query:
    """A search for one word has no trie and no scoring."""

    def __cinit__(self, Trie trie, TileTable tiles not None, Scoring scoring, shape, options):
        self.trie, self.tiles, self.scoring = trie, tiles, scoring
        self.rows, self.cols = shape
        if not (0 < self.rows <= 1 << 28 and 0 < self.cols <= (1 << 28) // self.rows):
            raise ValueError("a grid has from 1 to 2**28 cells")
        self.diagonals, self.meter = options.diagonals, Meter(options.progress)
        if options.max_steps is None:
            self.budget = BUDGET_STEPS + BUDGET_STEPS_A_CELL * self.rows * self.cols
        else:
            self.budget = min(options.max_steps or UINT64_MAX, UINT64_MAX)

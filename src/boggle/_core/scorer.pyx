"""The one door to the core: a lexicon, rules, a shape and options in; tallies or words out.

Only this module knows the kernels, and the forms in which they take words and rules. A grid is a
numpy array of indexes into a tuple of tiles. Every search runs without the GIL.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t
from libc.stdlib cimport free

from boggle._core.general cimport LexiconWalk, WordWalk
from boggle._core.grid cimport Grid
from boggle._core.memory cimport resized
from boggle._core.meter cimport Meter
from boggle._core.tally cimport Tally
from boggle._solver cimport TUNED_CELLS, tuned_kernel

import numpy as np

from boggle._core.values import REFUSED, Finds, SearchOptions, Tallied
from boggle.board import grid_of, tile_set_of
from boggle.errors import LimitError, message_of
from boggle.lexicon import trie_of
from boggle.rules import points_by_length


@cython.final
cdef class Scorer:
    """Solves boards of one shape, each on the fastest kernel that can take it. For one thread."""

    def __cinit__(self, lexicon, rules, tuple tile_set not None, shape, options=SearchOptions()):
        cdef size_t length
        cdef int64_t points
        self.rows, self.cols = shape
        check_shape(self.rows, self.cols)
        for length, points in enumerate(points_by_length(rules)):
            self.worth[length] = Tally(max(points, 0), points >= 0)
        self.trie, self.tile_set, self.tile_count = trie_of(lexicon), tile_set, len(tile_set)
        self.options, self.meter = options, Meter(options.progress)
        self.tuned = tuned_kernel(self.trie, tile_set, self.rows, self.cols, options.diagonals)

    def solve(self, const uint32_t[:, ::1] grid not None, through=None):
        """The Finds of one board. With `through`, a cell's number, only paths that use it count."""
        cdef Tally tally
        cdef bint was_tuned
        if <size_t>grid.shape[0] != self.rows or <size_t>grid.shape[1] != self.cols:
            raise ValueError("the grid is not of this scorer's shape")
        check_tiles(&grid[0, 0], self.rows * self.cols, self.tile_count)
        if through is None:
            with nogil:
                was_tuned = self.search(&grid[0, 0], &tally)
            if was_tuned:
                kernel = self.tuned.steps.name.decode()
                return Finds(self.tuned.words(self.worth), tally.score, None, kernel)
        else:
            self.general = self.new_walk(through)
            with nogil:
                self.search_generally(&grid[0, 0], &tally)
        paths, self.general = self.general.paths(), None
        return Finds(tuple(paths), tally.score, paths, "general")

    def tally(self, grids):
        """The Tallied of an array of grids, (count, rows, columns)."""
        if grids.shape[1:] != (self.rows, self.cols):
            raise ValueError("the arrays do not fit this scorer")
        table, refusals = np.empty((len(grids), 2), np.int64), {}
        cdef const uint32_t[:, :, ::1] cells = np.array(grids, np.uint32, order="C")
        cdef int64_t[:, ::1] tallies = table
        cdef Py_ssize_t board = 0
        while board < cells.shape[0]:
            try:
                with nogil:
                    while board < cells.shape[0]:
                        check_tiles(&cells[board, 0, 0], self.rows * self.cols, self.tile_count)
                        self.search(&cells[board, 0, 0], <Tally*>&tallies[board, 0])
                        board += 1
            except LimitError as error:
                table[board], refusals[board] = REFUSED, message_of(error)
                board += 1
        return Tallied(table, refusals)

    cdef int score(self, const uint8_t* grid, Tally* tally) except -1 nogil:
        """Tally a grid of rows * cols tile indexes."""
        cdef uint32_t small_grid[TUNED_CELLS]
        cdef size_t cell, cell_count = self.rows * self.cols
        cdef uint32_t* wide_grid = small_grid
        if cell_count > TUNED_CELLS:
            wide_grid = <uint32_t*>resized(NULL, cell_count, sizeof(uint32_t))
        try:
            for cell in range(cell_count):
                wide_grid[cell] = grid[cell]
            # Checking the copy is safe even if another thread is writing to the caller's array.
            check_tiles(wide_grid, cell_count, self.tile_count)
            return self.search(wide_grid, tally)
        finally:
            if cell_count > TUNED_CELLS:
                free(wide_grid)

    cdef int search(self, const uint32_t* grid, Tally* tally) except -1 nogil:
        """Tally a checked grid. Returns whether the tuned kernel did it."""
        if self.tuned is not None and self.tuned.search(grid):
            tally[0] = self.tuned.tally(self.worth)
            self.meter.spend(16 + self.tuned.state.move_count // 4)
            return True
        self.search_generally(grid, tally)
        return False

    cdef int search_generally(self, const uint32_t* grid, Tally* tally) except -1 nogil:
        if self.general is None:
            with gil:
                self.general = self.new_walk(None)
        self.general.run(grid)
        tally[0] = self.general.tally
        return 0

    cdef LexiconWalk new_walk(self, through):
        options = self.options
        grid = Grid(self.tile_set, self.trie.codes, self.rows, self.cols, options.diagonals)
        cdef LexiconWalk walk = LexiconWalk(self.trie, grid, self.meter, through, options.max_steps)
        walk.worth = self.worth
        return walk


def trace(board, str word not None, options, through=None):
    """The cell numbers of a path on `board` that spells `word`, or an empty list."""
    cdef const uint32_t[:, ::1] grid = grid_of(board)
    cdef size_t rows = grid.shape[0], cols = grid.shape[1]
    if not word:
        return []
    cdef WordWalk walk = WordWalk(
        word, tile_set_of(board), rows, cols, options.diagonals, through, options.max_steps
    )
    with nogil:
        walk.run(&grid[0, 0])
    return [walk.cell_number(depth) for depth in range(walk.path_length)]


cdef int check_shape(size_t rows, size_t cols) except -1:
    if not (0 < rows <= 1 << 28 and 0 < cols <= (1 << 28) // rows):
        raise ValueError("a grid has from 1 to 2**28 cells")
    return 0


cdef inline int check_tiles(const uint32_t* grid, size_t cells, size_t tiles) except -1 nogil:
    cdef size_t cell
    cdef uint32_t highest = 0
    for cell in range(cells):
        highest = max(highest, grid[cell])
    if highest >= tiles:
        with gil:
            raise ValueError(f"there is no tile number {highest}")
    return 0

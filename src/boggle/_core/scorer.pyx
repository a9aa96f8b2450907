"""The one door to the core: a lexicon, rules, a shape and options in; tallies or words out.

Only this module knows the kernels, and the forms in which they take words and rules. A grid is a
numpy array of indexes into a tuple of tiles. Every search runs without the GIL.
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t

from boggle._core.finds cimport Finds
from boggle._core.general cimport LexiconWalk, WordWalk
from boggle._core.grid cimport Grid
from boggle._core.large cimport LargeKernel, can_be_large
from boggle._core.query cimport ANYWHERE, COVER, TALLY, WORDS, Query, Request
from boggle._core.records cimport Records
from boggle._core.scoring cimport Scoring, Tally
from boggle._core.scratch cimport MOST_COUNTED, borrow_scratch, give_back
from boggle._core.tile_table cimport tiles_for_trie
from boggle._core.trie cimport Trie
from boggle._core.word_table cimport MAX_WORD_LENGTH
from boggle._solver cimport TunedKernel, can_be_tuned, may_tune, may_use_avx2

from functools import lru_cache

import numpy as np

from boggle._core.values import CPU, REFUSED, SearchOptions, Tallied, UnknownTileError
from boggle._marks import BONUSES, NO_MARKS
from boggle._text.letters import with_one_twin
from boggle.board import grid_of, tile_set_of
from boggle.errors import BoggleError, LimitError, message_of, option
from boggle.lexicon import trie_of
from boggle.rules import percent_for, rules_for, tile_values


cdef enum:
    BOARDS_A_CHECK = 4096  # of so many that a device tallies, the CPU confirms one

cdef object UINT32 = np.dtype(np.uint32)


@cython.final
@cython.no_gc_clear
cdef class Scorer:
    """Solves boards of one shape, each on the fastest kernel that can take it. For one thread.

    `marks` are the bonuses and values that all these boards have.
    """

    def __cinit__(
        self,
        lexicon,
        rules,
        tuple tile_set not None,
        shape,
        options=SearchOptions(),
        marks=NO_MARKS,
    ):
        cdef Trie trie = trie_of(lexicon)
        rules = rules_for(rules, lexicon)
        tiles, scoring = tables_for(trie, tile_set, rules, marks, shape)
        self.query = Query(trie, tiles, scoring, shape, options)
        self.rows, self.cols = shape
        self.scratch = borrow_scratch(trie)
        if may_tune() and can_be_tuned(self.query):
            self.tuned = TunedKernel(self.query, self.scratch)
        elif may_tune() and can_be_large(self.query):
            self.records = Records(Grid(self.query), self.scratch)
            self.large = LargeKernel(self.records, may_use_avx2())
        self.wants_device = options.device != CPU
        if self.wants_device:
            self.set_up_device(lexicon, options)

    def __dealloc__(self):
        if self.scratch is not None:
            give_back(self.scratch)
            self.query.meter.progress = None  # the query lives on in the finds

    def solve(self, grid, through=None, bint covers=False):
        """The Finds of one board. With `through`, a cell's number, only paths that use it count.

        With `covers` they can tell which words go through each cell.
        """
        if grid.shape != (self.rows, self.cols):
            raise ValueError("the grid is not of this scorer's shape")
        grid = grid if grid.dtype is UINT32 else grid.astype(UINT32)
        cdef bytes cells = grid.tobytes()  # a copy, safe from threads
        cdef Request request = checked_request(self.query, cells, through)
        request.detail = COVER if covers else WORDS
        return self.finds(request)

    def tally(self, grids):
        """The Tallied of an array of grids, (count, rows, columns)."""
        if self.device is None:
            table, refusals, _ = self.tally_on_cpu(grids)
            return Tallied(table, refusals, len(grids) if self.wants_device else 0)
        if grids.shape[1:] != (self.rows, self.cols):
            raise ValueError("the arrays do not fit this scorer")
        # The CPU goes first on a sample, which tells the device how rich the boards are.
        expected = self.tally_on_cpu(grids[::-BOARDS_A_CHECK]).table
        table, left_over = self.device.tally(grids, expected[:, 1])
        table[left_over], refusals, _ = self.tally_on_cpu(grids[left_over])
        check_agreement(self.device, table[::-BOARDS_A_CHECK], expected)
        refusals = {int(left_over[row]): reason for row, reason in refusals.items()}
        return Tallied(table, refusals, len(left_over))

    def tally_on_cpu(self, grids):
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
                        self.score(&cells[board, 0, 0], <Tally*>&tallies[board, 0])
                        board += 1
            except LimitError as error:
                table[board], refusals[board] = REFUSED, message_of(error)
                board += 1
        return Tallied(table, refusals)

    def count_words(self, grids, int64_t[::1] board_counts not None):
        """Add to `board_counts`, for each word by its id, the number of `grids` that have it.

        Returns the refusals: by row, why a board ran out of steps and added nothing. The work is
        always the CPU's. No other thread may use the array meanwhile.
        """
        if grids.shape[1:] != (self.rows, self.cols) or (
            <size_t>board_counts.shape[0] != self.query.trie.word_count
        ):
            raise ValueError("the arrays do not fit this scorer")
        cdef const uint32_t[:, :, ::1] cells = np.array(grids, np.uint32, order="C")
        cdef Py_ssize_t board = 0, end
        refusals = {}
        self.scratch.reserve_counts(self.query.trie)
        while board < cells.shape[0] and board_counts.shape[0]:
            end = min(board + <Py_ssize_t>MOST_COUNTED, cells.shape[0])
            try:
                with nogil:
                    while board < end:
                        self.count_words_of(&cells[board, 0, 0], &board_counts[0])
                        board += 1
            except LimitError as error:
                refusals[board] = message_of(error)
                board += 1
            finally:
                self.scratch.hand_over_counts(self.query.trie, &board_counts[0])
        return refusals

    def confirm(self, grids, table):
        """Raise unless the CPU gives these grids the tallies that the device did."""
        check_agreement(self.device, table, self.tally_on_cpu(grids).table)

    def runs_at_once(self, faces):
        """How many runs of annealing keep the device busy: 0 if it cannot take them."""
        return 0 if self.device is None else self.device.runs_at_once(faces)

    def anneal_on_device(self, boards, annealing, report):
        """Make a run from each row of `boards`: see DeviceKernel.anneal."""
        self.device.anneal(boards, annealing, report)

    cdef int set_up_device(self, lexicon, options) except -1:
        runtime = open_device(options.device)
        # These need pyopencl, which is optional and slow to import.
        from boggle._core.gpu.host import DeviceKernel
        from boggle._core.gpu.tables import suits_a_device

        # The other kernels count steps against a budget, and so may refuse what a device scores.
        if self.tuned is not None and suits_a_device(self.query):
            self.device = DeviceKernel(runtime, lexicon, self.query, options.progress)
        return 0

    cdef int score(self, const uint32_t* grid, Tally* tally) except -1 nogil:
        """Tally a grid of rows * cols tile indexes, which no other thread may change."""
        check_tiles(grid, self.rows * self.cols, self.query.tiles.count)
        cdef int kernel = self.search(Request(grid, ANYWHERE, TALLY))
        if kernel == TUNED:
            return self.tuned.add_up(tally)
        if kernel == GENERAL:
            return self.records.add_up(tally)
        tally[0] = self.large.tally
        return 0

    cdef int count_words_of(self, const uint32_t* grid, int64_t* board_counts) except -1 nogil:
        check_tiles(grid, self.rows * self.cols, self.query.tiles.count)
        cdef int kernel = self.search(Request(grid, ANYWHERE, TALLY))
        if kernel == TUNED:
            self.tuned.count_words()
        elif kernel == LARGE:
            self.large.count_words(board_counts)
        else:
            self.records.count_words(board_counts)
        return 0

    cdef Finds finds(self, Request request):
        cdef int kernel
        with nogil:
            kernel = self.search(request)
        if kernel == TUNED:
            return self.tuned.finds()
        return self.records.sorted_finds("large" if kernel == LARGE else "general")

    cdef int search(self, Request request) except -1 nogil:
        """Returns the Kernel that took the board, and now holds the result."""
        if self.tuned is not None and self.tuned.search(request):
            self.query.meter.spend(16 + self.tuned.move_count // 4)
            return TUNED
        if self.large is not None and self.large.search(request):
            return LARGE
        if self.general is None:
            with gil:
                self.records = self.records or Records(Grid(self.query), self.scratch)
                self.general = LexiconWalk(self.records)
        self.general.run(request)
        return GENERAL


def open_device(name):
    """The Runtime of an OpenCL device."""
    # A plain solve needs neither. The second needs pyopencl, and the first says so if it is absent.
    from boggle._core.gpu.devices import find_device

    device = find_device(name)
    from boggle._core.gpu.runtime import open_runtime

    return open_runtime(device)


cdef int check_agreement(device, table, expected) except -1:
    if not np.array_equal(table, expected):
        raise BoggleError(
            f"the device {device.name} gave a wrong score: update its driver, or use "
            + option("device", CPU)
        )
    return 0


def trace(board, str word not None, options, through=None):
    """The cell numbers of a path on `board` that spells `word`, or an empty list."""
    grid = grid_of(board)
    cdef bytes cells = grid.tobytes()
    tile_set = tile_set_of(board)
    if not word.isascii():
        word, tile_set = with_one_twin(word), tuple(map(with_one_twin, tile_set))
    cdef WordWalk walk = WordWalk(word, tile_set, grid.shape, options)
    cdef Request request = checked_request(walk.query, cells, through)
    with nogil:
        walk.run(request)
    return [walk.grid.cell(walk.path[depth]) for depth in range(walk.path_length)]


cdef tuple tables_for(Trie trie, tuple tile_set, rules, marks, shape):
    """The TileTable and the Scoring. Even to look them up is slow beside the solving of a board, so
    the trie also keeps the latest pair, under the key None, for those very tiles and rules.
    """
    cdef tuple tables, latest = trie.tile_tables.get(None)
    if marks is NO_MARKS and latest is not None and latest[0] is tile_set and latest[1] is rules:
        return latest[2]
    tiles = tiles_for_trie(trie, tile_set, tile_values(rules, marks))
    tables = tiles, scoring_for(rules, marks, shape)
    if marks is NO_MARKS:
        trie.tile_tables[None] = tile_set, rules, tables
    return tables


@lru_cache(maxsize=64)
def _scoring(rules):
    lengths = range(MAX_WORD_LENGTH + 1)
    by_length = [(rules.points(length), percent_for(rules, length)) for length in lengths]
    return Scoring(rules.min_length, by_length, rules.letter_values is not None)


cdef Scoring scoring_for(rules, marks, shape):
    cdef Scoring scoring = _scoring(rules)
    if not (marks.bonuses or marks.cell_values):
        return scoring
    rows, cols = shape
    scoring = scoring.with_room_for_marks(rows * cols)
    for (row, col), bonus in marks.bonuses:
        cell_marks = scoring.marks_at(row * cols + col)
        cell_marks.letter_bonus, cell_marks.word_bonus = BONUSES[bonus]
    for (row, col), value in marks.cell_values:
        scoring.marks_at(row * cols + col).value = value
    return scoring


cdef Request checked_request(Query query, bytes cells, through) except *:
    cdef const uint32_t* grid = <const uint32_t*><const char*>cells
    check_tiles(grid, query.rows * query.cols, query.tiles.count)
    if through is not None and not 0 <= through < query.rows * query.cols:
        raise ValueError(f"there is no cell number {through}")
    return Request(grid, ANYWHERE if through is None else through, WORDS)


cdef inline int check_tiles(const uint32_t* grid, size_t cells, size_t tiles) except -1 nogil:
    cdef size_t cell
    cdef uint32_t highest = 0
    for cell in range(cells):
        highest = max(highest, grid[cell])
    if highest >= tiles:
        with gil:
            raise UnknownTileError(f"there is no tile number {highest}")
    return 0

"""The inner loop of the search for the best board: one run of simulated annealing.

A step changes a tile, moves one or swaps two, and scores the result. A better board is always kept,
and a worse one by chance, less and less often as the run cools. Most steps are taken back, so the
same few hundred neighbours come up again and again: a table of recent values saves scoring them.

The search is over tiles, and not over dice and their faces: a new tile is allowed if the dice can
show the board in any way at all, however many must move for it. That still reaches every board, as
of two that the dice can show, one can always take a tile of the other for one of its own.
"""

from libc.math cimport log
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from boggle._core.matching cimport Matching
from boggle._core.memory cimport zeroed
from boggle._core.scorer cimport Scorer
from boggle._core.scoring cimport Tally


cdef enum:
    MEMO_SIZE = 1 << 13
    # In percent: the steps that pick a second cell, of those the ones that pick it anywhere rather
    # than next door, and the ones that give it a new tile rather than the first cell's.
    PAIRED = 60
    FAR = 30
    RENEWED = 25

cdef struct Memo:
    uint64_t fingerprint
    int64_t value


cdef inline uint64_t mixed(uint64_t bits) noexcept nogil:
    """SplitMix64's output function."""
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef inline uint64_t below(uint64_t* state, uint64_t bound) noexcept nogil:
    """A random number from 0 to before `bound`, which is at most 2**32."""
    state[0] += 0x9E3779B97F4A7C15ULL
    return (mixed(state[0]) >> 32) * bound >> 32


cdef inline uint64_t put(uint8_t* grid, size_t cell, uint8_t tile) noexcept nogil:
    """Lay a tile. Returns what that flips in the board's fingerprint."""
    cdef uint8_t old = grid[cell]
    grid[cell] = tile
    return mixed((cell + 1) << 8 | old) ^ mixed((cell + 1) << 8 | tile)


cdef inline size_t near(uint64_t* state, size_t place, size_t size) noexcept nogil:
    """`place` or one beside it, on a side of `size` cells."""
    cdef size_t first = place - (place > 0), last = place + (place + 1 < size)
    return first + below(state, last - first + 1)


cdef inline size_t partner(uint64_t* state, size_t cell, size_t rows, size_t cols) noexcept nogil:
    """The second cell of a step: `cell` again, if only its tile is to change."""
    cdef size_t row
    if below(state, 100) >= PAIRED:
        return cell
    if below(state, 100) < FAR:
        return below(state, rows * cols)
    row = near(state, cell // cols, rows)  # apart, as C may draw for an expression in any order
    return row * cols + near(state, cell % cols, cols)


def anneal(
    Scorer scorer not None,
    Matching dice not None,
    uint8_t[::1] board not None,
    const uint8_t[::1] tiles not None,
    bint by_words,
    double hot,
    double cold,
    uint64_t seed,
    uint8_t[:, ::1] grids not None,
    int64_t[:, ::1] tallies not None,
):
    """Try as many boards as `grids` has rows, from `board` on, which ends as the last one kept.

    New tiles are drawn from `tiles`, and a step is lost if `dice` cannot show its board. The
    temperature falls evenly from `hot` to `cold`, and is the share of its value that a step may
    lose, on average. Each board that had to be scored is written to `grids`, and its score and word
    count to `tallies`. Returns how many were.
    """
    cdef size_t cell_count = scorer.rows * scorer.cols, steps = grids.shape[0]
    if (
        <size_t>board.shape[0] != cell_count
        or <size_t>grids.shape[1] != cell_count
        or <size_t>tallies.shape[0] != steps
        or tallies.shape[1] != 2
        or not 0 < tiles.shape[0] <= 1 << 30
    ):
        raise ValueError("the arrays do not fit this scorer")
    dice.clear()
    if not all(map(dice.add, board)):
        raise ValueError("the dice cannot show the first board")

    cdef uint8_t* grid = &board[0]
    cdef size_t step, at, cell = 0, other = 0, scored = 0
    cdef uint8_t old_tile = grid[0], old_other = grid[0], tile = grid[0]
    cdef uint64_t kept = 1, tried = 1  # fingerprints, of how a board differs from the first
    cdef int64_t value = 0
    cdef double temperature, luck
    cdef Tally tally
    cdef Memo* memo
    cdef uint32_t* wide_grid = NULL  # as the scorer takes it
    cdef Memo* memos = <Memo*>zeroed(MEMO_SIZE, sizeof(Memo))
    try:
        wide_grid = <uint32_t*>zeroed(cell_count, sizeof(uint32_t))
        with nogil:
            for step in range(steps):
                if step:
                    cell = below(&seed, cell_count)
                    other = partner(&seed, cell, scorer.rows, scorer.cols)
                    old_tile, old_other = grid[cell], grid[other]
                    tile = old_tile
                    if other == cell or below(&seed, 100) < RENEWED:
                        tile = tiles[below(&seed, tiles.shape[0])]
                    if not dice.exchange(old_tile, tile):
                        continue
                    tried = kept ^ put(grid, cell, old_other)
                    tried ^= put(grid, other, tile)

                memo = memos + tried % MEMO_SIZE
                if memo.fingerprint != tried:
                    for at in range(cell_count):
                        wide_grid[at] = grid[at]
                    scorer.score(wide_grid, &tally)
                    memo[0] = Memo(tried, tally.word_count if by_words else tally.score)
                    memcpy(&grids[scored, 0], grid, cell_count)
                    tallies[scored, 0], tallies[scored, 1] = tally.score, tally.word_count
                    scored += 1

                temperature = hot + (cold - hot) * step / steps
                luck = -log((below(&seed, 1 << 30) + 1.0) / (1 << 30))
                if value - memo.value <= value * temperature * luck:
                    kept, value = tried, memo.value
                else:
                    grid[cell], grid[other] = old_tile, old_other
                    dice.exchange(tile, old_tile)
    finally:
        free(memos)
        free(wide_grid)
    return scored

"""The searches of the triangle peg puzzle.

A position's pegs are a word with a bit for each hole. A *line* is three holes in a row, and a jump
along it, either way, flips those three bits. A triangle of side 7 has 63 lines, so a set of lines
is a word too. Beside its pegs a position keeps two such sets: the lines with a peg in the middle,
and those with a peg at exactly one end. The lines in both are its jumps. Each of the three words
is a sum, by exclusive or, of one term a peg, so a jump updates each with one operation.

A position's *class* is such a sum as well. Colour the holes 1, 2 and 3 so that each line has one
of each. As 1 ^ 2 ^ 3 is 0, no jump changes the sum of the pegs' colours. The last peg must
therefore stand on the colour that is the class of the start, and class 0 has no solution.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free

from boggle._core.bits cimport bit, bit_count, lowest_bit
from boggle._core.memory cimport zeroed

cdef enum:
    LARGEST_SIDE = 7
    MOST_HOLES = 28
    MOST_LINES = 63
    DEAD_ENDS_A_CHUNK = 1 << 16  # Ctrl-C is obeyed between chunks

cdef struct Position:
    uint64_t middles, ends
    uint32_t pegs, colour

cdef struct Line:
    Position flips
    int first, middle, last

cdef struct Search:
    uint32_t finishes  # the holes in which the last peg may stand
    uint8_t *dead  # a bit for each position of the class: it leads to no solution
    uint64_t dead_ends
    int pull[MOST_LINES][2]  # how promising a jump is: from the line's last hole, from its first
    int path[MOST_HOLES]  # the solution's lines, by the number of pegs before the jump


cdef inline Position flip(Position position, Position flips) noexcept nogil:
    position.middles ^= flips.middles
    position.ends ^= flips.ends
    position.pegs ^= flips.pegs
    position.colour ^= flips.colour
    return position


cdef inline int hole_at(int row, int col) noexcept:
    return row * (row + 1) // 2 + col


@cython.final
cdef class Triangle:
    """The holes and lines of one board. It does not change, so threads may share it."""

    cdef readonly int holes
    cdef int side, line_total
    cdef int row_of[MOST_HOLES]
    cdef int col_of[MOST_HOLES]
    cdef Position peg_in[MOST_HOLES]
    cdef Position full
    cdef Line lines[MOST_LINES]

    def __cinit__(self, int side):
        if not 3 <= side <= LARGEST_SIDE:
            raise ValueError("the side is out of range")
        cdef int row, col, hole, i
        cdef Line *line
        self.side, self.holes = side, hole_at(side, 0)
        for row in range(side):
            for col in range(row + 1):
                hole = hole_at(row, col)
                self.row_of[hole], self.col_of[hole] = row, col
                self.peg_in[hole].pegs = 1 << hole
                self.peg_in[hole].colour = (row + col) % 3 + 1
                if col + 2 <= row:
                    self.add_line(hole, hole + 1, hole + 2)
                if row + 2 < side:
                    self.add_line(hole, hole_at(row + 1, col), hole_at(row + 2, col))
                    self.add_line(hole, hole_at(row + 1, col + 1), hole_at(row + 2, col + 2))
        self.full = self.position((1 << self.holes) - 1)
        for i in range(self.line_total):
            line = &self.lines[i]
            line.flips = self.position(1 << line.first | 1 << line.middle | 1 << line.last)

    cdef void add_line(self, int first, int middle, int last) noexcept:
        cdef Line *line = &self.lines[self.line_total]
        line.first, line.middle, line.last = first, middle, last
        self.peg_in[first].ends |= bit(self.line_total)
        self.peg_in[middle].middles |= bit(self.line_total)
        self.peg_in[last].ends |= bit(self.line_total)
        self.line_total += 1

    cdef Position position(self, uint32_t pegs) noexcept:
        cdef Position position = Position(0, 0, 0, 0)
        while pegs:
            position = flip(position, self.peg_in[lowest_bit(pegs)])
            pegs &= pegs - 1
        return position

    cdef uint32_t finishes(self, int start, int finish) except? 0:
        """The holes that the class of `start` allows the last peg, of `finish` (or all, if -1)."""
        if not (0 <= start < self.holes and -1 <= finish < self.holes):
            raise ValueError("the hole is out of range")
        cdef uint32_t colour = self.full.colour ^ self.peg_in[start].colour, holes = 0
        cdef int hole
        for hole in range(self.holes):
            if self.peg_in[hole].colour == colour and (finish == -1 or finish == hole):
                holes |= 1 << hole
        return holes

    def solve(self, int start, int finish):
        """A solution as a list of (from, over, to), or None."""
        cdef Search search
        search.finishes = self.finishes(start, finish)
        if not search.finishes:
            return None
        cdef Position position = flip(self.full, self.peg_in[start])
        cdef bint solved
        self.rate_jumps(&search, finish)
        search.dead_ends = 0
        search.dead = <uint8_t *>zeroed(1 << (self.holes - 5), 1)
        try:
            with nogil:
                solved = self.descend(&search, position, self.holes - 1)
        finally:
            free(search.dead)
        if not solved:
            return None

        cdef int pegs
        cdef Line *line
        jumps = []
        for pegs in range(self.holes - 1, 1, -1):
            line = &self.lines[search.path[pegs]]
            if position.pegs >> line.first & 1:
                jumps.append((line.first, line.middle, line.last))
            else:
                jumps.append((line.last, line.middle, line.first))
            position = flip(position, line.flips)
        return jumps

    cdef void rate_jumps(self, Search *search, int finish) noexcept:
        """Favour jumps that clear the pegs far from the finish, which are the ones to be stranded.

        Where any finish will do, the middle of the board stands for it.
        """
        # In thirds of a hole, as the middle may lie between holes.
        cdef int goal_row = 2 * (self.side - 1) if finish == -1 else 3 * self.row_of[finish]
        cdef int goal_col = self.side - 1 if finish == -1 else 3 * self.col_of[finish]
        cdef int far[MOST_HOLES]  # the square of the distance, on axes at 120 degrees
        cdef int hole, down, right, i
        cdef Line *line
        for hole in range(self.holes):
            down, right = 3 * self.row_of[hole] - goal_row, 3 * self.col_of[hole] - goal_col
            far[hole] = down * down + right * right - down * right
        for i in range(self.line_total):
            line = &self.lines[i]
            search.pull[i][0] = far[line.middle] + far[line.last] - far[line.first]
            search.pull[i][1] = far[line.middle] + far[line.first] - far[line.last]

    cdef bint descend(self, Search *search, Position position, int pegs) except -1 nogil:
        """Whether the position has a solution. If so, it is left in `search.path`."""
        if pegs == 1:
            return position.pegs & search.finishes != 0
        # Holes 0 and 1 differ in colour, so within a class the other holes determine them.
        cdef uint32_t index = position.pegs >> 2
        if search.dead[index >> 3] >> (index & 7) & 1:
            return False
        cdef uint64_t untried = position.middles & position.ends
        cdef int line
        while untried:
            line = self.most_promising(search, position.pegs, untried)
            untried ^= bit(line)
            if self.descend(search, flip(position, self.lines[line].flips), pegs - 1):
                search.path[pegs] = line
                return True
        search.dead[index >> 3] |= 1 << (index & 7)
        search.dead_ends += 1
        if search.dead_ends % DEAD_ENDS_A_CHUNK == 0:
            with gil:
                PyErr_CheckSignals()
        return False

    cdef inline int most_promising(
        self, Search *search, uint32_t pegs, uint64_t jumps
    ) noexcept nogil:
        cdef int line, best = -(1 << 30)
        while jumps:
            line = lowest_bit(jumps)
            jumps &= jumps - 1
            # The line rides in the low bits, so that no branch is needed to keep it.
            best = max(best, 64 * search.pull[line][pegs >> self.lines[line].first & 1] + line)
        return best & 63

    def count(self, int start, int finish, progress=None):
        """The number of solutions from `start` and each other start of its class, as a dict."""
        cdef uint32_t finishes = self.finishes(start, finish)
        if not finishes:
            return {start: 0}
        return Census(self, self.peg_in[start].colour).run(finishes, progress)


cdef enum:
    HALF_VALUES = 1 << MOST_HOLES // 2
    GROUPS = 4 * (MOST_HOLES // 2 + 1)


@cython.final
@cython.internal
cdef class Census:
    """Counts solutions a layer at a time, where a layer is the positions of one number of pegs.

    Swap pegs with empty holes and play a solution backwards, and it is a solution again, with its
    start and finish exchanged. So one pass that starts from every finish at once ends with the
    count for every start.

    A layer is an array with no gaps. Its positions are in blocks by the high half of their pegs.
    The low halves that go with a high half are those of the right number of pegs and the right
    class: one *group*. So a position's place is its block's, plus its low half's in the group.

    The largest result, on side 7, needs 61 bits, and no count that goes into a result exceeds it.
    """

    cdef Triangle triangle
    cdef uint32_t colour
    cdef int low_bits, high_bits
    cdef Position lows[HALF_VALUES]
    cdef Position highs[HALF_VALUES]
    cdef uint32_t grouped[HALF_VALUES]  # the low halves, group by group
    cdef uint32_t group_start[GROUPS + 1]
    cdef uint32_t place_in_group[HALF_VALUES]
    cdef uint32_t next_block_start[HALF_VALUES]
    cdef uint64_t *layer
    cdef uint64_t *next_layer

    def __cinit__(self, Triangle triangle not None, uint32_t colour):
        self.triangle, self.colour = triangle, colour
        self.high_bits = triangle.holes // 2
        self.low_bits = triangle.holes - self.high_bits
        cdef uint32_t half
        cdef int group
        for half in range(<uint32_t>1 << self.high_bits):
            self.highs[half] = triangle.position(half << self.low_bits)
        for half in range(<uint32_t>1 << self.low_bits):
            self.lows[half] = triangle.position(half)
            group = 4 * bit_count(half) + self.lows[half].colour
            self.place_in_group[half] = self.group_start[group + 1]
            self.group_start[group + 1] += 1
        for group in range(GROUPS):
            self.group_start[group + 1] += self.group_start[group]
        for half in range(<uint32_t>1 << self.low_bits):
            group = 4 * bit_count(half) + self.lows[half].colour
            self.grouped[self.group_start[group] + self.place_in_group[half]] = half

    def __dealloc__(self):
        free(self.layer)
        free(self.next_layer)

    cdef dict run(self, uint32_t finishes, progress):
        cdef int holes = self.triangle.holes, hole, pegs
        cdef uint32_t high, done = 0
        cdef uint64_t *counts
        self.begin_layer(holes - 1)
        for hole in range(holes):
            if finishes >> hole & 1:
                self.count_of(self.triangle.full.pegs ^ 1 << hole)[0] = 1
        for pegs in range(holes - 1, 1, -1):
            self.begin_layer(pegs - 1)
            counts = self.layer
            for high in range(<uint32_t>1 << self.high_bits):
                with nogil:
                    counts = self.jump_from_block(high, pegs, counts)
                if high % 256 == 255:
                    PyErr_CheckSignals()
                    if progress is not None:
                        progress((done + <double>(counts - self.layer)) / (1 << (holes - 2)))
            done += counts - self.layer

        solutions = {}
        for hole in range(holes):
            if self.triangle.peg_in[hole].colour == self.colour:
                solutions[hole] = self.count_of(1 << hole)[0]
        return solutions

    cdef inline (uint32_t, uint32_t) block(self, uint32_t high, int pegs) noexcept nogil:
        """The stretch of `grouped` that holds the low halves to go with `high`."""
        pegs -= bit_count(high)
        if not 0 <= pegs <= self.low_bits:
            return 0, 0
        cdef int group = 4 * pegs + (self.colour ^ self.highs[high].colour)
        return self.group_start[group], self.group_start[group + 1]

    cdef int begin_layer(self, int pegs) except -1:
        cdef uint32_t high, start, stop, size = 0
        for high in range(<uint32_t>1 << self.high_bits):
            self.next_block_start[high] = size
            start, stop = self.block(high, pegs)
            size += stop - start
        free(self.layer)
        self.layer, self.next_layer = self.next_layer, NULL
        self.next_layer = <uint64_t *>zeroed(size + 1, sizeof(uint64_t))
        return 0

    cdef inline uint64_t *count_of(self, uint32_t pegs) noexcept nogil:
        """A position's count in the next layer."""
        cdef uint32_t low = pegs & ((1 << self.low_bits) - 1), high = pegs >> self.low_bits
        return self.next_layer + self.next_block_start[high] + self.place_in_group[low]

    cdef uint64_t *jump_from_block(self, uint32_t high, int pegs, uint64_t *counts) noexcept nogil:
        """Add each of a block's counts to those it leads to. Returns the next block's counts."""
        cdef Line *lines = self.triangle.lines
        cdef uint32_t start, stop, i
        cdef uint64_t jumps, count
        cdef Position position
        start, stop = self.block(high, pegs)
        for i in range(start, stop):
            count = counts[i - start]
            position = flip(self.highs[high], self.lows[self.grouped[i]])
            jumps = position.middles & position.ends if count else 0
            while jumps:
                self.count_of(position.pegs ^ lines[lowest_bit(jumps)].flips.pegs)[0] += count
                jumps &= jumps - 1
        return counts + (stop - start)

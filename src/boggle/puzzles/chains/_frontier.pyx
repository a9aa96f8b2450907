"""Counts chains without listing them, by sweeping a frontier over the board a cell at a time.

The sweep settles the cells in reading order. To settle a cell is to choose its steps to the four
neighbours that come later, so the steps chosen so far reach only the next `width + 1` cells: the
frontier. Those steps form separate pieces, which later steps may join into one chain. All that
matters to later steps is where the pieces end, so the ways that agree on that are one *state*,
and are counted together.

A state's key has four bits for each cell of the frontier, in a ring: cell i has slot
i % (width + 1), and hands it on when it is settled. A slot is FREE, FULL (inside a piece), or an
open end of a piece, and then names the slot of the piece's other end. It names itself if that end
is settled: a *tail*, one of the two ends of the whole chain.

A state has a count for each length from `low` to `high`, the lengths that can still lead to one
that was asked for. A count is `limbs` 64-bit words, least first. If a sum does not fit, every
count gains a limb and the cell is done again, so nothing wraps.

Only chains that touch the top row are swept. The caller slides them down the board.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memmove, memset

from boggle._core.memory cimport resized

cdef enum:
    FREE = 0
    FULL = 1
    END = 2  # plus the slot of the other end
    SLOTS = 14  # as many as four bits can name
    TAIL = -1  # in place of a slot: a piece's end that is settled
    TAILS_SHIFT = 56  # above the slots, a key holds its number of tails
    MOST_LINKS = 11  # from one state: no step, one of four, or two of four
    STATES_A_CHUNK = 16384  # Ctrl-C is obeyed between chunks
    WORDS_A_CHUNK = 4000000

MAX_WIDTH = SLOTS - 1
MAX_LENGTH = 1 << 30

cdef uint64_t OPEN_ENDS = 0xEEEEEEEEEEEEEE  # the bits that no FREE or FULL slot has
# The keys of whole chains, whose lowest cell is in the row being swept, or in the next.
cdef uint64_t FINISHED = <uint64_t>1 << 62
cdef uint64_t FINISHED_BELOW = <uint64_t>1 << 63

cdef struct State:
    uint64_t key
    int32_t low, high  # the state is dead if low > high
    size_t first  # the index of its count for length `low`

cdef struct Link:  # the counts of `source` are to be added to those of `target`
    uint32_t source, target
    int32_t growth  # in length


@cython.final
@cython.internal
cdef class Block:
    """Memory that is freed with its owner."""

    cdef void *data
    cdef size_t size

    def __dealloc__(self):
        free(self.data)


cdef inline int lengths_of(State state) noexcept nogil:
    return max(0, state.high - state.low + 1)


cdef inline int get_slot(uint64_t key, int slot) noexcept nogil:
    return (key >> 4 * slot) & 15


cdef inline uint64_t set_slot(uint64_t key, int slot, uint64_t value) noexcept nogil:
    return key & ~(<uint64_t>15 << 4 * slot) | value << 4 * slot


cdef inline int other_end(uint64_t key, int slot) noexcept nogil:
    cdef int other = get_slot(key, slot) - END
    return TAIL if other == slot else other


cdef inline int step_to(uint64_t *key, int slot, int *growth) noexcept nogil:
    """Extend a piece to `slot`, and through any piece that ends there. Returns its new end."""
    if get_slot(key[0], slot) == FREE:
        growth[0] += 1
        return slot
    cdef int end = other_end(key[0], slot)
    key[0] = set_slot(key[0], slot, FULL)
    return end


cdef inline uint64_t add_counts(
    uint64_t *sums, const uint64_t *terms, size_t count, size_t limbs
) noexcept nogil:
    """Add `count` numbers to as many others. Returns nonzero if a sum did not fit."""
    cdef uint64_t overflow = 0, carry, term, total
    cdef size_t number, word
    for number in range(count):
        carry = 0
        for word in range(number * limbs, (number + 1) * limbs):
            term = terms[word]
            total = sums[word] + term
            sums[word] = total + carry
            carry = (total < term) | (total + carry < carry)
        overflow |= carry
    return overflow


@cython.final
@cython.internal
cdef class Sweep:
    cdef int width, shortest, longest
    cdef int64_t rows, cell
    cdef uint64_t spare_memory  # the bytes by which the blocks may yet grow
    # The states before the cell is settled and after, and their counts.
    cdef Block sources, targets, source_counts, target_counts
    cdef size_t source_total, target_total, source_count_total, target_count_total, limbs
    cdef Block links
    cdef size_t link_total
    cdef Block table  # open addressing, from a target's key to its index plus 1
    cdef int table_bits
    # Where the cell stands: its slot, those of its later neighbours, and the frontier after it.
    cdef int slot, neighbour_total
    cdef int neighbours[4]
    cdef int column_of[SLOTS]
    cdef uint64_t next_row_slots

    def __cinit__(self, int64_t rows, int width, int shortest, int longest, uint64_t memory):
        self.rows, self.width, self.shortest, self.longest = rows, width, shortest, longest
        self.spare_memory = memory
        self.sources, self.targets, self.links, self.table = Block(), Block(), Block(), Block()
        self.source_counts, self.target_counts = Block(), Block()
        self.table_bits = 4
        # There is one way to have taken no step.
        self.source_total = self.source_count_total = self.limbs = 1
        self.reserve(self.sources, sizeof(State))
        self.reserve(self.source_counts, sizeof(uint64_t))
        (<State *>self.sources.data)[0] = State(key=0, low=0, high=0, first=0)
        (<uint64_t *>self.source_counts.data)[0] = 1

    cdef int reserve(self, Block block, size_t size) except -1:
        if size <= block.size:
            return 0
        size += size // 8
        if size - block.size > self.spare_memory:
            raise MemoryError
        block.data = resized(block.data, size, 1)
        self.spare_memory -= size - block.size
        block.size = size
        return 0

    cdef int settle_cell(self) except -1:
        self.locate_cell()
        self.link_states()
        self.lay_out_counts()
        while not self.add_along_links():
            self.add_limb()
        self.sources, self.targets = self.targets, self.sources
        self.source_counts, self.target_counts = self.target_counts, self.source_counts
        self.source_total, self.source_count_total = self.target_total, self.target_count_total
        self.cell += 1
        return 0

    cdef void locate_cell(self) noexcept:
        cdef int width = self.width, column = self.cell % width, ahead, slot
        cdef bint has_next_row = self.cell // width + 1 < self.rows
        self.slot = self.cell % (width + 1)
        self.neighbour_total = 0
        self.next_row_slots = 0
        for ahead in range(1, width + 2):
            slot = (self.slot + ahead) % (width + 1)
            self.column_of[slot] = (column + ahead) % width
            if column + ahead >= width:
                self.next_row_slots = set_slot(self.next_row_slots, slot, 15)
                if not has_next_row or column + ahead >= 2 * width:
                    continue
            if -1 <= self.column_of[slot] - column <= 1:
                self.neighbours[self.neighbour_total] = slot
                self.neighbour_total += 1

    # First, which states lead to which.

    cdef int link_states(self) except -1:
        cdef size_t start = 0, stop, source, room
        self.target_total = self.link_total = 0
        self.fill_table()
        while start < self.source_total:
            stop = min(start + STATES_A_CHUNK, self.source_total)
            room = MOST_LINKS * (stop - start)
            self.reserve(self.links, (self.link_total + room) * sizeof(Link))
            self.reserve(self.targets, (self.target_total + room) * sizeof(State))
            while 3 * (self.target_total + room) > <size_t>2 << self.table_bits:
                self.table_bits += 1
                self.fill_table()
            with nogil:
                for source in range(start, stop):
                    self.link_state(source)
            PyErr_CheckSignals()
            start = stop
        return 0

    cdef void link_state(self, size_t source) noexcept nogil:
        """Link a state to the result of each way to settle the cell."""
        cdef State *state = <State *>self.sources.data + source
        if state.low > state.high:
            return
        cdef int here = get_slot(state.key, self.slot)
        cdef uint64_t key = set_slot(state.key, self.slot, FREE), stepped
        cdef int i, slot, end, growth
        if here == FREE or here == FULL:
            self.link(source, key, 0)
        if here == FULL or key >= FINISHED:
            return
        if here != FREE:
            self.continue_piece(source, key, other_end(state.key, self.slot), 0, 0)
            return
        # The cell starts a piece with one step. A second step must come later in the list.
        for i in range(self.neighbour_total):
            slot = self.neighbours[i]
            if get_slot(key, slot) != FULL:
                stepped, growth = key, 1
                end = step_to(&stepped, slot, &growth)
                self.continue_piece(source, stepped, end, growth, i + 1)

    cdef inline void continue_piece(
        self, size_t source, uint64_t key, int end, int growth, int first_neighbour
    ) noexcept nogil:
        """A piece runs from `end` to the cell. Make the cell a tail, or step on from it."""
        cdef uint64_t stepped
        cdef int i, slot, grown, new_end
        if key >> TAILS_SHIFT < 2:
            self.link_piece(source, key + (<uint64_t>1 << TAILS_SHIFT), end, TAIL, growth)
        for i in range(first_neighbour, self.neighbour_total):
            slot = self.neighbours[i]
            if slot != end and get_slot(key, slot) != FULL:  # a step to `end` would close a loop
                stepped, grown = key, growth
                new_end = step_to(&stepped, slot, &grown)
                self.link_piece(source, stepped, end, new_end, grown)

    cdef inline void link_piece(
        self, size_t source, uint64_t key, int end, int other, int growth
    ) noexcept nogil:
        """Link to `key` with a piece that has these two ends."""
        if end == TAIL and other == TAIL:
            if key & OPEN_ENDS:
                return  # the other pieces could never be joined to this one
            key = FINISHED_BELOW if key & self.next_row_slots else FINISHED
        else:
            end = other if end == TAIL else end
            other = end if other == TAIL else other
            key = set_slot(set_slot(key, end, END + other), other, END + end)
        self.link(source, key, growth)

    cdef inline void link(self, size_t source, uint64_t key, int growth) noexcept nogil:
        cdef State *before = <State *>self.sources.data + source
        cdef State *after
        cdef int low = before.low + growth, high = before.high + growth
        if low > self.longest:
            return
        cdef uint32_t *entry = self.find(key)
        if entry[0] == 0:
            (<State *>self.targets.data)[self.target_total] = State(key, low, high, 0)
            self.target_total += 1
            entry[0] = self.target_total
        else:
            after = <State *>self.targets.data + entry[0] - 1
            after.low, after.high = min(after.low, low), max(after.high, high)
        (<Link *>self.links.data)[self.link_total] = Link(source, entry[0] - 1, growth)
        self.link_total += 1

    cdef inline uint32_t *find(self, uint64_t key) noexcept nogil:
        """The table's entry for `key`, or the empty one where it belongs."""
        cdef uint32_t *table = <uint32_t *>self.table.data
        cdef State *targets = <State *>self.targets.data
        cdef size_t place = (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL >> (64 - self.table_bits)
        while table[place] and targets[table[place] - 1].key != key:
            place = (place + 1) & ((<size_t>1 << self.table_bits) - 1)
        return table + place

    cdef int fill_table(self) except -1:
        cdef size_t target
        if self.table_bits > 32:
            raise MemoryError
        self.reserve(self.table, sizeof(uint32_t) << self.table_bits)
        memset(self.table.data, 0, sizeof(uint32_t) << self.table_bits)
        for target in range(self.target_total):
            self.find((<State *>self.targets.data)[target].key)[0] = target + 1
            if target % STATES_A_CHUNK == 0:
                PyErr_CheckSignals()
        return 0

    # Second, which lengths are worth counting.

    cdef int lay_out_counts(self) except -1:
        cdef int64_t unsettled = self.rows * self.width - self.cell - 1
        cdef State *state
        cdef size_t target
        self.target_count_total = 0
        for target in range(self.target_total):
            state = <State *>self.targets.data + target
            if state.key >= FINISHED:
                state.low = max(state.low, self.shortest)
            else:
                if self.shortest - unsettled + self.width + 1 > state.low:
                    state.low = max(state.low, self.shortest - unsettled + self.taken(state.key))
                if state.high + 2 * self.width > self.longest:
                    state.high = min(state.high, self.longest - self.cells_needed(state.key))
            state.high = min(state.high, self.longest)
            state.first = self.target_count_total
            self.target_count_total += lengths_of(state[0])
            if target % STATES_A_CHUNK == 0:
                PyErr_CheckSignals()
        return 0

    cdef int taken(self, uint64_t key) noexcept:
        """How many cells of the frontier are in pieces."""
        cdef int slot, total = 0
        for slot in range(self.width + 1):
            total += get_slot(key, slot) != FREE
        return total

    cdef int cells_needed(self, uint64_t key) noexcept:
        """A lower bound on the new cells that it takes to join the pieces into one chain.

        Each open end is yet to be joined to another, or else left loose to become a tail. A join
        takes a cell in each column that it passes over. Some join passes over a column if an odd
        number of the joined ends are to its left. If that number is even, two do, unless a piece
        already spans the column.
        """
        cdef int ends_in[SLOTS]
        cdef int slot, other, column, loose, ends_left = 0
        cdef uint32_t occupied = 0, spanned = 0
        memset(ends_in, 0, sizeof(ends_in))
        for slot in range(self.width + 1):
            if get_slot(key, slot) >= END:
                column, other = self.column_of[slot], self.column_of[get_slot(key, slot) - END]
                ends_in[column] += 1
                occupied |= 1 << column
                spanned |= ((1 << column) - 1) ^ ((1 << other) - 1)

        cdef int most_loose = 2 - (key >> TAILS_SHIFT)
        cdef int cells[3]  # the fewest so far, by the number of ends left loose so far
        cells[0], cells[1], cells[2] = 0, 4 * SLOTS, 4 * SLOTS
        for column in range(self.width):
            for _ in range(ends_in[column]):
                ends_left += 1
                cells[2], cells[1] = min(cells[2], cells[1]), min(cells[1], cells[0])
            if ends_left and not ends_in[column] and occupied >> column:
                for loose in range(3):
                    if (ends_left + loose) % 2:
                        cells[loose] += 1
                    elif not spanned >> column & 1:
                        cells[loose] += 2
        if most_loose == 2:
            return min(cells[0], cells[2])
        return cells[most_loose]

    # Third, the sums.

    cdef bint add_along_links(self) except -1:
        """Fill in the targets' counts. Returns whether they fit."""
        cdef size_t count_size = self.limbs * sizeof(uint64_t)
        self.reserve(self.target_counts, (self.target_count_total + 1) * count_size)
        cdef State *sources = <State *>self.sources.data
        cdef State *targets = <State *>self.targets.data
        cdef uint64_t *source_counts = <uint64_t *>self.source_counts.data
        cdef uint64_t *target_counts = <uint64_t *>self.target_counts.data
        cdef size_t limbs = self.limbs, done = 0, cleared = 0, words, count
        cdef uint64_t overflow = 0
        cdef uint64_t *sums
        cdef uint64_t *terms
        cdef Link link
        cdef State source, target
        cdef int low, high
        while done < self.link_total and not overflow:
            words = 0
            with nogil:
                while done < self.link_total and words < WORDS_A_CHUNK:
                    link = (<Link *>self.links.data)[done]
                    source, target = sources[link.source], targets[link.target]
                    done += 1
                    if link.target == cleared:  # targets are numbered by their first link
                        cleared += 1
                        count = lengths_of(target)
                        memset(target_counts + target.first * limbs, 0, count * count_size)
                    low = max(source.low + link.growth, target.low)
                    high = min(source.high + link.growth, target.high)
                    if low > high:
                        continue
                    count = high - low + 1
                    sums = target_counts + (target.first + low - target.low) * limbs
                    terms = source_counts + (source.first + low - link.growth - source.low) * limbs
                    # A constant number of limbs lets the compiler unroll the carry.
                    if limbs == 1:
                        overflow |= add_counts(sums, terms, count, 1)
                    elif limbs == 2:
                        overflow |= add_counts(sums, terms, count, 2)
                    else:
                        overflow |= add_counts(sums, terms, count, limbs)
                    words += count * limbs + 16
            PyErr_CheckSignals()
        return not overflow

    cdef int add_limb(self) except -1:
        cdef size_t limbs = self.limbs, number = self.source_count_total
        self.reserve(self.source_counts, number * (limbs + 1) * sizeof(uint64_t))
        cdef uint64_t *counts = <uint64_t *>self.source_counts.data
        while number:
            number -= 1
            memmove(counts + number * (limbs + 1), counts + number * limbs, limbs * 8)
            counts[number * (limbs + 1) + limbs] = 0
            if number % WORDS_A_CHUNK == 0:
                PyErr_CheckSignals()
        self.limbs += 1
        return 0

    cdef list end_row(self):
        """Take out the chains that were finished in this row, as (height, length, count)."""
        cdef list chains = []
        cdef State *state
        cdef size_t source
        cdef int length
        for source in range(self.source_total):
            state = <State *>self.sources.data + source
            if state.key >= FINISHED:
                height = self.cell // self.width + (state.key == FINISHED_BELOW)
                for length in range(state.low, state.high + 1):
                    chains.append((height, length, self.read(state.first + length - state.low)))
            if state.key >= FINISHED or state.key == 0:  # no chain starts below the top row
                state.high = -1
        return chains

    cdef object read(self, size_t number):
        cdef uint64_t *count = <uint64_t *>self.source_counts.data + number * self.limbs
        cdef bytearray digits = bytearray(8 * self.limbs)
        cdef uint8_t *digit = digits
        cdef size_t i
        for i in range(8 * self.limbs):
            digit[i] = count[i // 8] >> 8 * (i % 8) & 255
        return int.from_bytes(digits, "little")


def count_chains(rows, int width, int shortest, int longest, uint64_t memory, progress=None):
    """The number of chains of each length from `shortest`, which is 2 or more, to `longest`.

    Raises MemoryError rather than take more than `memory` bytes.
    """
    if not (rows >= 1 and 1 <= width <= MAX_WIDTH and 2 <= shortest <= longest <= MAX_LENGTH):
        raise ValueError("the board or the lengths are out of range")
    cdef Sweep sweep = Sweep(min(rows, longest), width, shortest, longest, memory)
    counts = dict.fromkeys(range(shortest, longest + 1), 0)
    while sweep.cell < sweep.rows * width:
        sweep.settle_cell()
        if sweep.cell % width == 0:
            for height, length, count in sweep.end_row():
                counts[length] += count * (2 * (rows - height + 1))  # 2: a chain and its reverse
        if progress is not None:
            progress(<double>sweep.cell / (sweep.rows * width))
    return counts

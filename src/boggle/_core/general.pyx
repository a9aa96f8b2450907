"""The general kernel: any rectangle, tiles of several letters, any alphabet.

It takes one path at a time, on a stack of its own, so no board can overflow the C stack. `Walk`
is the search; its two subclasses say what is looked for: a whole lexicon, or one word.

On a repetitive board the number of paths is exponential. A walk that has cost far more than real
words ever do puts up guards, which skip only paths that could add nothing. If those do not
suffice, it runs into its step budget and raises: it never returns part of an answer.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport UINT64_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport bit, clear_bit, has_bit, lowest_bit, set_bit
from boggle._core.grid cimport Grid
from boggle._core.guards cimport Guard
from boggle._core.memory cimport resized, zeroed
from boggle._core.meter cimport Meter
from boggle._core.tally cimport Tally
from boggle._core.trie cimport EDGE_BITS, NO_NODE, ROOT, Trie
from boggle._core.word_table cimport ALPHABET_SIZE, MAX_SPELLING

from boggle.errors import LimitError, option


cdef enum:
    # A walk is costly past the first figure, plus the second for each cell it has started from.
    COSTLY_STEPS = 1 << 18
    COSTLY_STEPS_A_CELL = 2000
    # The default budget, plus the second figure for each cell of the board.
    BUDGET_STEPS = 100_000_000
    BUDGET_STEPS_A_CELL = 4000
    STEPS_BETWEEN_REVIEWS = 1 << 12


cdef class Walk:
    def __dealloc__(self):
        free(self.path)
        free(self.used)

    cdef int prepare(self, Grid grid, Meter meter, size_t longest, through, max_steps) except -1:
        cdef size_t cell_count = grid.rows * grid.cols
        self.grid, self.meter, self.longest = grid, meter, longest
        if through is not None:
            if not 0 <= through < cell_count:
                raise ValueError(f"there is no cell number {through}")
            self.through = grid.place(through // grid.cols, through % grid.cols)
        if max_steps is None:
            self.budget = BUDGET_STEPS + BUDGET_STEPS_A_CELL * cell_count
        else:
            self.budget = min(max_steps or UINT64_MAX, UINT64_MAX)
        self.path = <Frame*>resized(NULL, min(longest, cell_count), sizeof(Frame))
        self.used = <uint64_t*>zeroed(grid.place_count // 64 + 1, sizeof(uint64_t))
        return 0

    cdef int run(self, const uint32_t* tiles) except -1 nogil:
        """Follow every path from every cell, until `arrive` has seen enough."""
        cdef size_t row, col, place, cells_done = 0
        self.grid.lay(tiles)
        memset(self.used, 0, (self.grid.place_count // 64 + 1) * sizeof(uint64_t))
        self.first_step, self.guarded = self.meter.steps, False
        for row in range(self.grid.rows):
            for col in range(self.grid.cols):
                place = self.grid.place(row, col)
                if not self.through or self.grid.distance(place, self.through) < self.longest:
                    if self.walk_from(place, cells_done):
                        return 0
                cells_done += 1
        return 0

    cdef int walk_from(self, size_t place, size_t cells_done) except -1 nogil:
        """Depth-first search from one place. Returns whether the whole walk is over."""
        cdef Frame* top
        cdef uint32_t state = self.advance(ROOT, self.grid.tile(place))
        cdef size_t depth = 0, steps = 1
        while True:
            if state:
                set_bit(self.used, place)
                self.path[depth] = Frame(
                    place, state, self.grid.directions_to(place, self.next_letters(state))
                )
                depth += 1
                if (not self.through or has_bit(self.used, self.through)) and self.arrive(depth):
                    return True
            while depth and self.path[depth - 1].directions == 0:
                depth -= 1
                clear_bit(self.used, self.path[depth].place)
            if depth == 0:
                return self.review(steps, cells_done)

            top = &self.path[depth - 1]
            place = <int>top.place + self.grid.offsets[lowest_bit(top.directions)]
            top.directions &= top.directions - 1
            state = 0
            if not has_bit(self.used, place):
                state = self.advance(top.state, self.grid.tile(place))
            steps += 1
            if steps == STEPS_BETWEEN_REVIEWS:
                if self.review(steps, cells_done):
                    return True
                steps = 0

    cdef int review(self, size_t new_steps, size_t cells_done) except -1 nogil:
        """Count steps, and act on what the walk has cost. Returns whether it is over."""
        self.meter.share = cells_done / <double>(self.grid.rows * self.grid.cols)
        self.meter.spend(new_steps)
        cdef uint64_t steps = self.meter.steps - self.first_step
        if steps > self.budget:
            with gil:
                raise LimitError(
                    f"the search gave up after {self.budget:,} steps, as the board allows too many "
                    "paths: allow more with " + option("max_steps") + ", or 0 for no limit"
                )
        if not self.guarded and steps > COSTLY_STEPS + COSTLY_STEPS_A_CELL * cells_done:
            self.guarded = True
            with gil:
                return self.put_up_guards()
        return False

    cdef size_t cell_number(self, size_t depth) noexcept nogil:
        return self.grid.cell_number(self.path[depth].place)

    # What a subclass supplies.

    cdef uint64_t next_letters(self, uint32_t state) noexcept nogil:
        """Bit (c - 1) % 64 for each letter c that may come next."""
        return 0

    cdef uint32_t advance(self, uint32_t state, const uint32_t* tile) noexcept nogil:
        """The state after one more tile, or 0 if that leads nowhere. ROOT is the first state."""
        return 0

    cdef int arrive(self, size_t depth) except -1 nogil:
        """Take note of the path in the first `depth` frames. Returns whether the walk is over."""
        return True

    cdef int put_up_guards(self) except -1:
        """Returns whether there is nothing left to find."""
        return True


@cython.final
cdef class WordWalk(Walk):
    """Looks for one path that spells one word, of any length and in any alphabet."""

    def __cinit__(self, str word, tuple tile_set, rows, cols, diagonals, through, max_steps):
        cdef dict codes = {}
        cdef size_t at = ROOT
        self.word = <uint32_t*>zeroed(ROOT + len(word) + 1, sizeof(uint32_t))
        for letter in word:
            self.word[at] = codes.setdefault(letter, len(codes) + 1)
            at += 1
        self.code_count = len(codes)
        cdef Grid grid = Grid(tile_set, codes, rows, cols, diagonals)
        self.prepare(grid, Meter(), len(word), through, max_steps)

    def __dealloc__(self):
        free(self.word)

    cdef uint64_t next_letters(self, uint32_t state) noexcept nogil:
        return bit(self.word[state] - 1) if self.word[state] else 0

    cdef uint32_t advance(self, uint32_t state, const uint32_t* tile) noexcept nogil:
        if tile[0] == 0:
            return 0
        while tile[0]:
            if tile[0] != self.word[state]:
                return 0
            state += 1
            tile += 1
        return state

    cdef int arrive(self, size_t depth) except -1 nogil:
        if self.word[self.path[depth - 1].state] == 0:
            self.path_length = depth
        return self.path_length > 0

    cdef int put_up_guards(self) except -1:
        cdef Guard guard = Guard(self.grid, self.meter, self.through, self.code_count, self.longest)
        return not guard.admits(self.word + <size_t>ROOT, self.longest)


@cython.final
cdef class LexiconWalk(Walk):
    """Looks for every word of a lexicon, and keeps the first path of each."""

    def __cinit__(self, Trie trie not None, Grid grid not None, Meter meter, through, max_steps):
        self.trie = trie
        self.settled = <uint64_t*>zeroed(trie.word_count // 64 + 1, sizeof(uint64_t))
        self.prepare(grid, meter, trie.longest, through, max_steps)

    def __dealloc__(self):
        free(self.settled)
        free(self.finds)
        free(self.unsettled)

    cdef int run(self, const uint32_t* tiles) except -1 nogil:
        memset(self.settled, 0, (self.trie.word_count // 64 + 1) * sizeof(uint64_t))
        self.tally, self.finds_size = Tally(0, 0), 0
        self.meter.spend(self.trie.word_count // 4096)
        return Walk.run(self, tiles)

    cdef uint64_t next_letters(self, uint32_t state) noexcept nogil:
        return self.trie.next_letters(state)

    cdef uint32_t advance(self, uint32_t state, const uint32_t* tile) noexcept nogil:
        if tile[0] == 0:
            return NO_NODE
        while tile[0] and state != NO_NODE:
            state = self.trie.child(state, tile[0])
            tile += 1
        return NO_NODE if self.guarded and self.unsettled[state] == 0 else state

    cdef int arrive(self, size_t depth) except -1 nogil:
        cdef uint32_t node = self.path[depth - 1].state
        if self.trie.nodes[node].edges >> EDGE_BITS == 0:
            return False
        cdef size_t word_id = self.trie.word_ids[node], at
        if has_bit(self.settled, word_id):
            return False
        set_bit(self.settled, word_id)
        cdef Tally worth = self.worth[self.trie.length(word_id)]
        if not worth.word_count:
            return False
        self.tally.score += worth.score
        self.tally.word_count += 1

        if self.finds_size + 2 + depth > self.finds_capacity:
            at = 2 * (self.finds_size + 2 + depth)
            self.finds = <uint32_t*>resized(self.finds, at, sizeof(uint32_t))
            self.finds_capacity = at
        self.finds[self.finds_size], self.finds[self.finds_size + 1] = word_id, depth
        for at in range(depth):
            self.finds[self.finds_size + 2 + at] = self.cell_number(at)
        self.finds_size += 2 + depth

        if self.guarded:
            self.count_unsettled(word_id, -1)
        return self.guarded and self.unsettled[<size_t>ROOT] == 0

    cdef int put_up_guards(self) except -1:
        """From now on, enter only subtrees that hold a word which might yet be found."""
        cdef Guard guard = Guard(self.grid, self.meter, self.through, ALPHABET_SIZE, self.longest)
        cdef uint32_t word[MAX_SPELLING]
        cdef const uint8_t* spelling
        cdef size_t word_id, size
        free(self.unsettled)
        self.unsettled = NULL
        self.unsettled = <uint32_t*>zeroed(self.trie.node_count, sizeof(uint32_t))
        with nogil:
            for word_id in range(self.trie.word_count):
                if has_bit(self.settled, word_id):
                    continue
                spelling, size = self.trie.spelling(word_id), 0
                while spelling[size]:
                    word[size] = spelling[size]
                    size += 1
                if self.worth[self.trie.length(word_id)].word_count and guard.admits(word, size):
                    self.count_unsettled(word_id, 1)
                else:
                    set_bit(self.settled, word_id)
        return self.unsettled[<size_t>ROOT] == 0

    cdef void count_unsettled(self, size_t word_id, int change) noexcept nogil:
        cdef const uint8_t* spelling = self.trie.spelling(word_id)
        cdef uint32_t node = ROOT
        self.unsettled[node] += change
        while spelling[0]:
            node = self.trie.child(node, spelling[0])
            self.unsettled[node] += change
            spelling += 1

    cdef dict paths(self):
        """The words found, in alphabetical order, each with its cell numbers as packed uint32."""
        cdef size_t at = 0, size
        cdef dict by_id = {}, by_word = {}
        while at < self.finds_size:
            size = self.finds[at + 1]
            by_id[self.finds[at]] = (<char*>&self.finds[at + 2])[:size * sizeof(uint32_t)]
            at += 2 + size
            PyErr_CheckSignals()
        for word_id in sorted(by_id):
            by_word[self.trie.word(word_id)] = by_id[word_id]
            PyErr_CheckSignals()
        return by_word

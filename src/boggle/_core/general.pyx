"""The general kernel: a plain depth-first search, for any board and any tiles.

It takes one path at a time, on a stack of its own, so no board can overflow the C stack. `Walk` is
the search; its two subclasses say what is looked for: a whole lexicon, or one word.

On a repetitive board, or one of many ? tiles, the number of paths is exponential. A walk that has
cost far more than real words ever do puts up guards, which skip only paths that could add nothing.
If those do not suffice, it raises at its step budget: it never returns part of an answer.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport bit, clear_bit, has_bit, lowest_bit, set_bit
from boggle._core.grid cimport Grid
from boggle._core.guards cimport Guard
from boggle._core.memory cimport resized, zeroed
from boggle._core.query cimport ANYWHERE, COVER, Query, Request
from boggle._core.records cimport Records
from boggle._core.scoring cimport Worth
from boggle._core.tile_table cimport ONLY_FIRST, ONLY_LAST, UNEVEN, Tile, TileTable
from boggle._core.trie cimport EDGE_BITS, NO_NODE, ROOT
from boggle._core.word_table cimport ALPHABET_SIZE, MAX_SPELLING

from boggle._text.letters import split_letters
from boggle._text.tiles import WILD
from boggle.errors import LimitError, option


cdef enum:
    # A walk is costly past the first figure, plus the second for each cell it has started from.
    COSTLY_STEPS = 1 << 18
    COSTLY_STEPS_A_CELL = 2000
    STEPS_BETWEEN_REVIEWS = 1 << 12


cdef class Walk:
    def __dealloc__(self):
        free(self.path)
        free(self.frames)
        free(self.used)

    cdef int prepare(self, Grid grid, size_t longest) except -1:
        self.query, self.grid, self.longest = grid.query, grid, longest
        cdef size_t depth = min(longest, self.query.rows * self.query.cols)
        self.path = <uint32_t*>resized(NULL, depth + 1, sizeof(uint32_t))
        self.frames = <Frame*>resized(NULL, depth, sizeof(Frame))
        self.used = <uint64_t*>zeroed(grid.place_count // 64 + 1, sizeof(uint64_t))
        return 0

    cdef int run(self, Request request) except -1 nogil:
        """Follow every path from every cell, until `arrive` has seen enough."""
        cdef size_t cell, place, reading
        self.grid.lay(request.grid)
        self.through = 0 if request.through == ANYWHERE else self.grid.place(request.through)
        memset(self.used, 0, (self.grid.place_count // 64 + 1) * sizeof(uint64_t))
        self.first_step, self.guarded = self.query.meter.steps, False
        for cell in range(self.query.rows * self.query.cols):
            place = self.grid.place(cell)
            if not self.through or self.grid.distance(place, self.through) < self.longest:
                for reading in range(self.grid.tiles[place].reading_count):
                    if self.walk_from(place, reading, cell):
                        return 0
        return 0

    cdef int walk_from(self, size_t place, size_t reading, size_t cells_done) except -1 nogil:
        """Depth-first search from one reading of a tile. Returns whether the whole walk is over."""
        cdef const Tile* tile = self.grid.tiles[place]
        cdef uint32_t state = self.advance(ROOT, tile.readings[reading].letters), directions
        cdef bint has_values = self.query.scoring is not None and self.query.scoring.has_values
        cdef Worth worth = Worth(0, 1)
        cdef size_t depth = 0, steps = 1
        cdef Frame* top
        while True:
            if state:
                if has_values:
                    worth = self.query.scoring.with_cell(
                        worth, self.grid.cell(place), tile.readings[reading].value
                    )
                directions = self.grid.directions_to(place, self.openings(state))
                directions = 0 if tile.traits & ONLY_LAST else directions
                self.path[depth], self.frames[depth] = place, Frame(state, directions, 0, worth)
                set_bit(self.used, place)
                depth += 1
                if (not self.through or has_bit(self.used, self.through)) and self.arrive(depth):
                    return True
            while depth and (
                self.frames[depth - 1].directions == 0
                or self.guarded and not self.openings(self.frames[depth - 1].state)
            ):
                depth -= 1
                clear_bit(self.used, self.path[depth])
            if depth == 0:
                return self.review(steps, cells_done)

            top = &self.frames[depth - 1]
            place = <int>self.path[depth - 1] + self.grid.offsets[lowest_bit(top.directions)]
            tile, reading, worth, state = self.grid.tiles[place], top.reading, top.worth, 0
            top.reading = tile.reading_count
            if not (has_bit(self.used, place) or tile.traits & ONLY_FIRST):
                while state == 0 and reading < tile.reading_count:
                    state = self.advance(top.state, tile.readings[reading].letters)
                    reading += 1
                top.reading, reading = reading, reading - 1
            if top.reading == tile.reading_count:
                top.directions, top.reading = top.directions & (top.directions - 1), 0
            steps += 1 + tile.reading_count // 8
            if steps >= STEPS_BETWEEN_REVIEWS:
                if self.review(steps, cells_done):
                    return True
                steps = 0

    cdef int review(self, size_t new_steps, size_t cells_done) except -1 nogil:
        """Count steps, and act on what the walk has cost. Returns whether it is over."""
        cdef double share = cells_done / <double>(self.query.rows * self.query.cols)
        self.query.meter.share = max(self.query.meter.share, share)  # another kernel got so far
        self.query.meter.spend(new_steps)
        cdef uint64_t steps = self.query.meter.steps - self.first_step
        if steps > self.query.budget:
            with gil:
                raise LimitError(
                    f"the search gave up after {self.query.budget:,} steps, as the board allows "
                    "too many paths: allow more with " + option("max_steps") + ", or 0 for no limit"
                )
        if not self.guarded and steps > COSTLY_STEPS + COSTLY_STEPS_A_CELL * cells_done:
            with gil:
                is_over = self.put_up_guards()
                self.guarded = True
                return is_over
        return False

    # What a subclass supplies.

    cdef uint64_t openings(self, uint32_t state) noexcept nogil:
        """The openings of the tiles that may come next."""
        return 0

    cdef uint32_t advance(self, uint32_t state, const uint32_t* letters) noexcept nogil:
        """The state after some letters, or 0 if they lead nowhere. ROOT is the first state."""
        return 0

    cdef int arrive(self, size_t depth) except -1 nogil:
        """Take note of the path of the first `depth` frames. Returns whether the walk is over."""
        return True

    cdef int put_up_guards(self) except -1:
        """Returns whether there is nothing left to find."""
        return True


@cython.final
cdef class WordWalk(Walk):
    """Looks for one path that spells one word, of any length and in any alphabet."""

    def __cinit__(self, str word not None, tuple tile_set not None, shape, options):
        cdef dict codes = {}
        cdef size_t at = ROOT
        self.word = <uint32_t*>zeroed(ROOT + len(word) + 1, sizeof(uint32_t))
        for letter in word:
            self.word[at] = codes.setdefault(letter, len(codes) + 1)
            at += 1
        self.code_count = len(codes)
        wild_letters = None
        if WILD in tile_set:
            wild_letters = [each for each in sorted(set(split_letters(word))) if each[0].isalpha()]
        tiles = TileTable(tile_set, codes, wild_letters, None, None)
        self.prepare(Grid(Query(None, tiles, None, shape, options)), len(word))

    def __dealloc__(self):
        free(self.word)

    cdef uint64_t openings(self, uint32_t state) noexcept nogil:
        return bit(self.word[state]) if self.word[state] else 0

    cdef uint32_t advance(self, uint32_t state, const uint32_t* letters) noexcept nogil:
        while letters[0]:
            if letters[0] != self.word[state]:
                return 0
            state += 1
            letters += 1
        return state

    cdef int arrive(self, size_t depth) except -1 nogil:
        if self.word[self.frames[depth - 1].state] == 0:
            self.path_length = depth
        return self.path_length > 0

    cdef int put_up_guards(self) except -1:
        cdef Guard guard = Guard(self.grid, self.through, self.code_count, self.longest)
        return not guard.admits(self.word + <size_t>ROOT, self.longest)


@cython.final
cdef class LexiconWalk(Walk):
    """Looks for every word of a lexicon, and leaves the best path of each in `records`."""

    def __cinit__(self, Records records not None):
        self.records, self.trie = records, records.grid.query.trie
        self.settled = <uint64_t*>zeroed(self.trie.word_count // 64 + 1, sizeof(uint64_t))
        self.prepare(records.grid, self.trie.longest)

    def __dealloc__(self):
        free(self.settled)
        free(self.unsettled)

    cdef int run(self, Request request) except -1 nogil:
        memset(self.settled, 0, (self.trie.word_count // 64 + 1) * sizeof(uint64_t))
        self.records.clear(request.detail)
        self.query.meter.spend(self.trie.word_count // 4096)
        return Walk.run(self, request)

    cdef uint64_t openings(self, uint32_t state) noexcept nogil:
        return 0 if self.guarded and self.unsettled[state] == 0 else self.trie.nodes[state].edges

    cdef uint32_t advance(self, uint32_t state, const uint32_t* letters) noexcept nogil:
        while letters[0] and state != NO_NODE:
            state = self.trie.child(state, letters[0])
            letters += 1
        return NO_NODE if self.guarded and self.unsettled[state] == 0 else state

    cdef int arrive(self, size_t depth) except -1 nogil:
        cdef Frame* frame = &self.frames[depth - 1]
        if self.trie.nodes[frame.state].edges >> EDGE_BITS == 0:
            return False
        cdef size_t word_id = self.trie.word_ids[frame.state]
        if has_bit(self.settled, word_id):
            return False
        cdef size_t length = self.trie.length(word_id)
        if length < self.query.scoring.shortest:
            return False
        self.path[depth] = 0
        self.records.offer(
            word_id, self.query.scoring.points(length, frame.worth), self.path, depth
        )
        if (
            self.records.detail == COVER
            or self.query.scoring.marks != NULL
            or self.grid.traits & UNEVEN
        ):
            return False  # as another path may be better, or use other cells
        set_bit(self.settled, word_id)
        if self.guarded:
            self.count_unsettled(word_id, -1)
        return self.guarded and self.unsettled[<size_t>ROOT] == 0

    cdef int put_up_guards(self) except -1:
        """From now on, enter only subtrees that hold a word which might yet be found."""
        cdef Guard guard = Guard(self.grid, self.through, ALPHABET_SIZE, self.longest)
        cdef uint32_t word[MAX_SPELLING]
        cdef const uint8_t* spelling
        cdef size_t word_id, size, shortest = self.query.scoring.shortest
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
                if self.trie.length(word_id) >= shortest and guard.admits(word, size):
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

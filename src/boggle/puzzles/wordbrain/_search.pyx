"""WordBrain's search: depth first over the words, within a budget, with a memo of the grids seen.

A grid in play is one integer, the set of its tiles: see _columns.pyx.

Each word has a cost, which is 0 for the commonest word that fits its clue. A round of the search
finds every solution within a budget. Searching a grid yields its *floor*: a cost that no way of
clearing it can be under, or DEAD. Floors hold for any budget, so the memo serves every round.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from boggle._core.bits cimport bit, bit_count, lowest_bit
from boggle._core.meter cimport Meter
from boggle._core.paths cimport NOT_REFUSED, WALK_CELLS, WALK_SIDE, PathWalk, next_word
from boggle.puzzles.wordbrain._clue cimport Clue
from boggle.puzzles.wordbrain._columns cimport Columns
from boggle.puzzles.wordbrain._memo cimport Memo, Verdict, scrambled
from boggle.puzzles.wordbrain._ranking cimport DEAD, FIRST_CELL, Ranking


cdef enum:
    MOST_CLUES = 32
    VISIT_BITS = 14

# A grid, and a hash of the words that led to it.
cdef struct Visit:
    uint64_t tiles, words

MAX_SIDE = WALK_SIDE
MAX_CLUES = MOST_CLUES


@cython.final
cdef class Search:
    """Finds the `top` cheapest solutions. Clues that are alike must be the same object."""

    cdef Columns columns
    cdef tuple clues
    cdef size_t clue_count
    cdef void* clue_at[MOST_CLUES]  # `clues`, for use without the GIL
    cdef uint32_t waits_for[MOST_CLUES]  # by clue: those that must be played before it
    cdef uint64_t salts[MOST_CLUES]  # by clue: the same for two whose words may swap places
    cdef bint any_order
    cdef Meter meter
    cdef Memo memo
    cdef Visit visits[1 << VISIT_BITS]
    cdef readonly Ranking ranking

    # The line of play, by depth.
    cdef PathWalk walks[MOST_CLUES]
    cdef size_t clues_played[MOST_CLUES]
    cdef size_t words_played[MOST_CLUES]

    # Of the latest round.
    cdef int budget, least_over_budget
    cdef readonly uint64_t walks_begun

    def __cinit__(self, tuple clues not None, bint any_order, top, size_t memo_bytes):
        cdef Clue clue
        cdef size_t at, earlier, tile_count, key_size
        if not 0 < len(clues) <= MOST_CLUES or not all([type(each) is Clue for each in clues]):
            raise ValueError(f"there must be from 1 to {MAX_CLUES} clues")
        self.columns = (<Clue>clues[0]).columns
        self.clues, self.clue_count, self.any_order = clues, len(clues), any_order
        tile_count = bit_count(self.columns.tiles)
        if sum([clue.length for clue in clues]) != tile_count:
            raise ValueError("the clues do not add up to the tiles")
        for at, clue in enumerate(clues):
            if clue.columns is not self.columns:
                raise ValueError("the clues are for different grids")
            self.clue_at[at] = <void*>clue
            self.salts[at] = <uint64_t>(clues.index(clue) if any_order else at) << 32
            for earlier in range(at):
                if not any_order or clues[earlier] is clue:
                    self.waits_for[at] |= bit(earlier)
        self.meter, self.memo = Meter(), Memo(memo_bytes)
        key_size = tile_count + self.clue_count
        self.ranking = Ranking(top, key_size, key_size * (1 + any_order) + tile_count + 1)

    def run(self, int budget, progress):
        """Search one round. Returns the least budget that could find more, or None if none can.

        `progress` is called with the share of the round that is done, and may raise to end it.
        """
        if not all([(<Clue>clue).words for clue in self.clues]):
            return None
        self.budget, self.least_over_budget = min(budget, self.ranking.cutoff), DEAD
        self.meter.progress, self.walks_begun = progress, 0
        memset(self.visits, 0, sizeof(self.visits))
        with nogil:
            self.floor_of(self.columns.tiles, bit(self.clue_count) - 1, 0, 0, 0)
        if self.least_over_budget != DEAD:
            self.ranking.tidy()
        return None if self.least_over_budget > self.ranking.cutoff else self.least_over_budget

    cdef int floor_of(
        self, uint64_t tiles, uint32_t clues_left, size_t depth, int spent, uint64_t words
    ) except -1 nogil:
        """Rank each way of clearing `tiles` that is within the budget. Returns their floor.

        The words played so far have cost `spent`, and `words` is a hash of them.
        """
        if spent > self.budget:  # which has been lowered since the walk began
            return 0
        if clues_left == 0:
            with gil:
                self.rank(spent)
            return 0
        if clues_left & (clues_left - 1) == 0:  # a walk over one word's tiles beats a cache miss
            return self.play(lowest_bit(clues_left), tiles, clues_left, depth, spent, words)
        cdef Verdict known = self.memo.get(tiles, clues_left)
        if spent + known.floor > self.budget:
            return self.put_off(spent, known.floor)
        if known.is_solvable and self.is_repeat(tiles, words):
            return known.floor

        cdef int floor = DEAD
        cdef size_t clue
        for clue in range(self.clue_count):
            if clues_left & bit(clue) and not clues_left & self.waits_for[clue]:
                floor = min(floor, self.play(clue, tiles, clues_left, depth, spent, words))
        self.memo.put(tiles, clues_left, Verdict(floor, spent + floor <= self.budget), depth)
        return floor

    cdef int play(
        self, size_t clue, uint64_t tiles, uint32_t clues_left, size_t depth, int spent,
        uint64_t words,
    ) except -1 nogil:
        """Try every path of every word that fits a clue. Returns the floor of those lines."""
        cdef PathWalk* walk = &self.walks[depth]
        cdef uint32_t clues_after = clues_left ^ bit(clue)
        cdef uint64_t rest, sums = self.sums_of_lengths(clues_after)
        cdef int word_id, cost, floor = DEAD
        self.clues_played[depth] = clue
        (<Clue>self.clue_at[clue]).start(walk, tiles, self.budget - spent)
        self.walks_begun += 1
        self.meter.spend(8)
        while (word_id := next_word(walk, (<Clue>self.clue_at[clue]).words, self.meter)) >= 0:
            self.meter.spend(8)
            if depth == 0:
                self.meter.share = walk.path[0] / (8.0 * self.columns.width)
            rest = self.columns.without(tiles, walk.path, walk.length)
            if self.columns.can_be_shared_out(rest, sums):
                cost = walk.cost
                self.words_played[depth] = word_id
                cost += self.floor_of(
                    rest, clues_after, depth + 1, spent + cost,
                    words + scrambled(self.salts[clue] + word_id + 1),
                )
                floor = min(floor, cost)
        if walk.least_refused != NOT_REFUSED:
            floor = min(floor, self.put_off(spent, walk.least_refused))
        return floor

    cdef inline int put_off(self, int spent, int floor) noexcept nogil:
        """Leave a grid to a later round, unless it is dead. Returns its floor."""
        if floor != DEAD:
            self.least_over_budget = min(self.least_over_budget, spent + floor)
        return floor

    cdef inline uint64_t sums_of_lengths(self, uint32_t clues) noexcept nogil:
        """Bit n for each n that the lengths of some of `clues` add up to."""
        cdef uint64_t sums = 1
        while clues:
            sums |= sums << (<Clue>self.clue_at[lowest_bit(clues)]).length
            clues &= clues - 1
        return sums

    cdef inline bint is_repeat(self, uint64_t tiles, uint64_t words) noexcept nogil:
        """Whether the same words lately led here by other paths, so that nothing new can follow."""
        cdef Visit* visit = &self.visits[scrambled(tiles ^ words) >> (64 - VISIT_BITS)]
        if visit.tiles == tiles and visit.words == words:
            return True
        visit[0] = Visit(tiles, words)
        return False

    cdef int rank(self, int cost) except -1:
        """Hand the line of play, which has cleared the grid, to the ranking."""
        cdef uint8_t row[3 * WALK_CELLS + 2 * MOST_CLUES + 1]
        cdef uint8_t* end = row
        cdef size_t depth, at
        cdef Clue clue
        for depth in range(self.clue_count):
            clue = self.clues[self.clues_played[depth]]
            end = clue.write(self.words_played[depth], end)
        if self.any_order:
            memcpy(end, row, end - row)
            key = b"\1".join(sorted((<char*>row)[:end - row - 1].split(b"\1")))
            memcpy(row, <const char*>key, len(key))
            end += end - row
        for depth in range(self.clue_count):
            for at in range(self.walks[depth].length):
                end[at] = FIRST_CELL + self.walks[depth].path[at]
            end += self.walks[depth].length
        end[0] = 0
        self.ranking.add(cost, row)
        self.budget = min(self.budget, self.ranking.cutoff)
        return self.meter.spend(64)

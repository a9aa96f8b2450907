"""A search's working memory. Threads share a lexicon, so nothing is ever marked in its trie.

The arrays are large, but a search touches few of their pages. Allocating them costs more than
solving a board, so they are lent out and handed back.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport prefetch
from boggle._core.memory cimport resized, zeroed
from boggle._core.trie cimport EDGE_MASK, NO_NODE, Trie

from collections import deque


cdef enum:
    CACHE_LINE = 64  # bytes: lanes that straddle two are slower to load

cdef object idle = deque(maxlen=8)  # which threads can share without a lock


@cython.final
cdef class Scratch:
    def __cinit__(self):
        self.block = <uint8_t*>resized(NULL, ROOM + CACHE_LINE, 1)
        self.room = self.block + -<size_t>self.block % CACHE_LINE

    def __dealloc__(self):
        free(self.block)
        free(self.stamps)
        free(self.slots)
        free(self.found)
        free(self.node_counts)
        free(self.counted)

    cdef int reserve(self, Trie trie) except -1:
        cdef size_t stamp_count = trie.node_count + trie.word_count
        # Stamps that are far too many would be slow to clear.
        if not stamp_count <= self.stamp_count <= 4 * stamp_count + (1 << 20):
            free(self.stamps)
            self.stamps, self.stamp_count = NULL, 0
            self.stamps = <uint8_t*>zeroed(stamp_count, 1)
            self.stamp_count, self.most_nodes = stamp_count, 0
        self.most_nodes = max(self.most_nodes, trie.node_count)
        if trie.word_count >= self.slot_count:
            free(self.slots)
            self.slots, self.slot_count = NULL, 0
            self.slots = <uint32_t*>zeroed(trie.word_count + 1, sizeof(uint32_t))
            self.found = <uint32_t*>resized(self.found, trie.word_count + 1, sizeof(uint32_t))
            self.slot_count = trie.word_count + 1
        return 0

    cdef uint8_t next_stamp(self) noexcept nogil:
        """A stamp above all that are in use. Only one board in 255 pays for clearing those."""
        cdef bint by_word_too
        if self.stamp == 255:
            by_word_too = self.stamps[<size_t>NO_NODE] != 0
            memset(self.stamps, 0, self.stamp_count if by_word_too else self.most_nodes)
        self.stamp = self.stamp % 255 + 1
        return self.stamp

    cdef int reserve_counts(self, Trie trie) except -1:
        if trie.node_count > self.node_capacity:
            free(self.node_counts)
            self.node_counts, self.node_capacity = NULL, 0
            self.node_counts = <uint16_t*>zeroed(trie.node_count, sizeof(uint16_t))
            self.counted = <uint32_t*>resized(self.counted, trie.node_count, sizeof(uint32_t))
            self.node_capacity = trie.node_count
        return 0

    cdef void count_hits(self, const uint32_t* hits, size_t count) noexcept nogil:
        """Count a board, given one hit of each of its words."""
        cdef uint16_t* node_counts = self.node_counts
        cdef uint32_t* counted = self.counted
        cdef size_t i, node, counted_count = self.counted_count
        for i in range(count):
            prefetch(node_counts + (hits[i] & EDGE_MASK))
        for i in range(count):
            counted[counted_count] = node = hits[i] & EDGE_MASK
            counted_count += node_counts[node] == 0
            node_counts[node] += 1
        self.counted_count = counted_count

    cdef void hand_over_counts(self, Trie trie, int64_t* board_counts) noexcept nogil:
        """Add the counts to `board_counts`, by word id, and start again from 0."""
        cdef size_t i, node
        for i in range(self.counted_count):
            node = self.counted[i]
            board_counts[trie.word_ids[node]] += self.node_counts[node]
            self.node_counts[node] = 0
        self.counted_count = 0


cdef Scratch borrow_scratch(Trie trie):
    cdef Scratch scratch
    try:
        scratch = idle.pop()
    except IndexError:
        scratch = Scratch()
    scratch.reserve(trie)
    return scratch


cdef void give_back(Scratch scratch) noexcept:
    idle.append(scratch)

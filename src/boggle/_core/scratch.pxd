cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t

from boggle._core.bits cimport unlikely
from boggle._core.query cimport Query
from boggle._core.trie cimport EDGE_BITS, EDGE_MASK, LOOK_UP_LENGTH, NO_NODE, Trie


cdef enum:
    ROOM = 16 << 20  # bytes
    MOST_COUNTED = 65535  # boards, before the counts must be handed over


@cython.final
cdef class Scratch:
    cdef uint8_t* block
    cdef uint8_t* room  # for a kernel's stack and hits: the block, from the start of a cache line
    cdef uint8_t* stamps  # by node, then by word id: the stamp of the latest board with that word
    cdef uint32_t* slots  # by word id: where its record may be
    cdef uint32_t* found  # room for each word of a board once, and for one more
    cdef size_t stamp_count, slot_count, most_nodes
    cdef uint8_t stamp
    # For counts by word. A count by node takes one cache miss, and one by word id would take two.
    cdef uint16_t* node_counts  # of the boards that are not yet handed over; otherwise all 0
    cdef uint32_t* counted  # the nodes whose count is not 0
    cdef size_t counted_count, node_capacity

    cdef int reserve(self, Trie trie) except -1
    cdef uint8_t next_stamp(self) noexcept nogil

    cdef int reserve_counts(self, Trie trie) except -1
    cdef void count_hits(self, const uint32_t* hits, size_t count) noexcept nogil
    cdef void hand_over_counts(self, Trie trie, int64_t* board_counts) noexcept nogil


cdef Scratch borrow_scratch(Trie trie)
cdef void give_back(Scratch scratch) noexcept


# A *hit* is the number of a node at which a word ends, under the length bits of that node.

cdef inline size_t length_of(Trie trie, uint32_t hit) noexcept nogil:
    if unlikely(hit >> EDGE_BITS == LOOK_UP_LENGTH):
        return trie.length(trie.word_ids[hit & EDGE_MASK])
    return hit >> EDGE_BITS


cdef inline size_t length_if_new(
    Query query, uint32_t hit, uint8_t* stamps, uint8_t stamp
) noexcept nogil:
    """Stamp the word of a hit. Returns its length, or 0 if it had the stamp already.

    The search has dropped the words that are too short, as far as their length bits tell.
    """
    cdef size_t key = hit & EDGE_MASK, length = hit >> EDGE_BITS
    if unlikely(length == LOOK_UP_LENGTH):
        length = query.trie.length(query.trie.word_ids[key])
        length = length if length >= query.scoring.shortest else 0
        key = query.trie.node_count + query.trie.word_ids[key]
        stamps[<size_t>NO_NODE] = stamp  # which tells that there are stamps by word id to clear
    length &= -<size_t>(stamps[key] != stamp)  # an `if` would be mispredicted
    stamps[key] = stamp
    return length

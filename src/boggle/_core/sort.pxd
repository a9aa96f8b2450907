# A sort without comparisons. On a board's few hundred words, the mispredicted branches of qsort
# would cost more than the whole search.

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset


cdef struct Keyed:
    uint32_t key, item


cdef inline Keyed* radix_sorted(
    Keyed* pairs, Keyed* spare, size_t count, uint64_t bound
) noexcept nogil:
    """Sorts by keys below `bound`, six bits a pass. Returns the array that holds the result."""
    cdef uint32_t places[64]
    cdef uint32_t digit, place, size, shift = 0
    cdef size_t i
    while bound >> shift:
        memset(places, 0, sizeof(places))
        for i in range(count):
            places[pairs[i].key >> shift & 63] += 1
        place = 0
        for digit in range(64):
            size, places[digit] = places[digit], place
            place += size
        for i in range(count):
            digit = pairs[i].key >> shift & 63
            spare[places[digit]] = pairs[i]
            places[digit] += 1
        pairs, spare = spare, pairs
        shift += 6
    return pairs

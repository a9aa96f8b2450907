# A sort without comparisons. On a board's few hundred words, the mispredicted branches of qsort
# would cost more than the whole search.

from libc.stdint cimport uint32_t
from libc.string cimport memset

from boggle._core.bits cimport highest_bit


cdef struct Keyed:
    uint32_t key, item


cdef inline Keyed* radix_sorted(
    Keyed* pairs, Keyed* spare, size_t count, uint32_t bound
) noexcept nogil:
    """Sorts by keys below `bound`, as three digits. Returns the array that holds the result."""
    cdef uint32_t places[3][2048 + 64]  # by digit and value; whole pages apart, they would alias
    cdef uint32_t ends[3]
    cdef size_t bits = highest_bit(bound | 1) // 3 + 1, mask = (<size_t>1 << bits) - 1
    cdef size_t digit, value, key, place, i
    for digit in range(3):
        memset(places[digit], 0, (mask + 1) * sizeof(uint32_t))
        ends[digit] = 0
    for i in range(count):  # the three counts do not wait for each other
        key = pairs[i].key
        for digit in range(3):
            places[digit][key & mask] += 1
            key >>= bits
    for value in range(mask + 1):
        for digit in range(3):
            places[digit][value], ends[digit] = ends[digit], ends[digit] + places[digit][value]
    for digit in range(3):
        for i in range(count):
            value = pairs[i].key >> bits * digit & mask
            place = places[digit][value]
            spare[place], places[digit][value] = pairs[i], place + 1
        pairs, spare = spare, pairs
    return pairs

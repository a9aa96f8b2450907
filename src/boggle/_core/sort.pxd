# A sort without comparisons. On a board's few hundred word ids, the mispredicted branches of qsort
# would cost more than the whole search.

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset


cdef inline uint32_t* radix_sorted(
    uint32_t* numbers, uint32_t* spare, size_t count, uint64_t bound
) noexcept nogil:
    """Sorts numbers below `bound`, seven bits a pass. Returns the array that holds the result."""
    cdef uint32_t places[128]
    cdef uint32_t digit, place, size, shift = 0
    cdef size_t i
    while bound >> shift:
        memset(places, 0, sizeof(places))
        for i in range(count):
            places[numbers[i] >> shift & 127] += 1
        place = 0
        for digit in range(128):
            size, places[digit] = places[digit], place
            place += size
        for i in range(count):
            digit = numbers[i] >> shift & 127
            spare[places[digit]] = numbers[i]
            places[digit] += 1
        numbers, spare = spare, numbers
        shift += 7
    return numbers

# Sets of small numbers, held as bits.

from libc.stdint cimport uint64_t


cdef extern from "_core/compiler.h" nogil:
    int bit_count(uint64_t bits) noexcept
    int lowest_bit(uint64_t bits) noexcept  # `bits` must not be 0
    size_t highest_bit(uint64_t bits) noexcept  # nor here
    void prefetch(const void* address) noexcept
    bint unlikely(bint condition) noexcept  # a macro of the C that Cython writes


cdef inline uint64_t bit(size_t number) noexcept nogil:
    return <uint64_t>1 << (number & 63)


cdef inline bint has_bit(const uint64_t* bits, size_t number) noexcept nogil:
    return bits[number >> 6] >> (number & 63) & 1


cdef inline void set_bit(uint64_t* bits, size_t number) noexcept nogil:
    bits[number >> 6] |= bit(number)


cdef inline void clear_bit(uint64_t* bits, size_t number) noexcept nogil:
    bits[number >> 6] &= ~bit(number)

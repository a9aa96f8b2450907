# The memory in which one class is proved: a stretch of bytes that is handed out from the front.

from libc.stdint cimport uint8_t


cdef enum:
    TOO_LARGE = 1  # what a function returns, in place of 0, if the class needs to be split

cdef struct Arena:
    uint8_t* next
    uint8_t* end


cdef inline size_t room(const Arena* arena, size_t size) noexcept nogil:
    """How many more items of `size` bytes fit."""
    return <size_t>(arena.end - arena.next) // size


cdef inline void* take(Arena* arena, size_t count, size_t size) noexcept nogil:
    """Room for `count` items, or NULL. Both ends of an arena stay at multiples of 8."""
    cdef uint8_t* start = arena.next
    if count > room(arena, size):
        return NULL
    arena.next += (count * size + 7) // 8 * 8
    return start

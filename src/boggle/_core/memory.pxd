# Allocation that raises MemoryError, with or without the GIL.

from libc.stdlib cimport calloc, realloc


cdef inline void* zeroed(size_t count, size_t size) except NULL nogil:
    cdef void* block = calloc(count or 1, size)
    if block == NULL:
        with gil:
            raise MemoryError
    return block


cdef inline void* resized(void* block, size_t count, size_t size) except NULL nogil:
    """`block`, or NULL, with room for `count` items. On failure the old block stays valid."""
    block = realloc(block, (count or 1) * size)
    if block == NULL:
        with gil:
            raise MemoryError
    return block

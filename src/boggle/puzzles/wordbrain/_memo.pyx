"""What is known of the grids that have been searched."""

cimport cython
from libc.stdint cimport uint8_t

import numpy as np


@cython.final
cdef class Memo:
    """A hash table that grows to a limit, and then forgets the grids that are quickest to redo.

    Keys are kept whole, so a collision can cost time but never a solution.
    """

    def __cinit__(self, size_t most_bytes):
        self.most_buckets = most_bytes // LINE
        self.allocate(FIRST_BUCKETS if self.most_buckets >= FIRST_BUCKETS else 1)

    cdef int allocate(self, size_t bucket_count) except -1:
        # numpy asks the system for huge pages, without which nearly every look-up misses the TLB.
        cdef uint8_t[::1] memory = np.zeros((bucket_count + 1) * LINE, np.uint8)
        self.memory, self.bucket_count, self.entry_count = memory.base, bucket_count, 0
        self.entries = <Entry*>(&memory[0] + -<size_t>&memory[0] % LINE)
        return 0

    cdef int grow(self) except -1:
        cdef object _old_memory = self.memory  # held until its entries are copied
        cdef const Entry* old = self.entries
        cdef size_t at, old_size = self.bucket_count * BUCKET
        self.allocate(2 * self.bucket_count)
        for at in range(old_size):
            if old[at].tiles:
                self.insert(old[at])
        return 0

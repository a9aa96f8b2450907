cimport cython
from libc.stdint cimport uint64_t


@cython.final
cdef class Meter:
    cdef object progress
    cdef double share  # how far the search of the current board has got
    cdef uint64_t steps, next_poll

    cdef int poll(self) except -1 nogil

    cdef inline int spend(self, uint64_t steps) except -1 nogil:
        """Count steps of some 10 to 20 ns each. Raises on Ctrl-C, or if `progress` does."""
        self.steps += steps
        return self.poll() if self.steps >= self.next_poll else 0

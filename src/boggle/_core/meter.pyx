"""Keeps a long search answerable while it runs without the GIL."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals


cdef enum:
    STEPS_BETWEEN_POLLS = 1 << 20


@cython.final
cdef class Meter:
    """Counts a search's steps, and now and then gives Ctrl-C and `progress` their turn."""

    def __cinit__(self, progress=None):
        self.progress = progress
        self.next_poll = STEPS_BETWEEN_POLLS

    cdef int poll(self) except -1 nogil:
        self.next_poll = self.steps + STEPS_BETWEEN_POLLS
        with gil:
            PyErr_CheckSignals()
            if self.progress is not None:
                self.progress(self.share)
        return 0

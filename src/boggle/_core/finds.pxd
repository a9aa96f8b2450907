from libc.stdint cimport int64_t, uint32_t, uint64_t

from boggle._core.query cimport Query


cdef struct Find:
    uint32_t word_id
    uint32_t path  # for a subclass that keeps paths: where this word's is
    int64_t points


cdef class Finds:
    cdef Query query
    cdef Find* finds  # by word id
    cdef size_t count
    cdef uint64_t* covers  # if they were asked for: for each find, a bit for each cell
    cdef size_t latest  # the find that was last asked for
    cdef tuple cell_names
    cdef readonly tuple words
    cdef readonly int64_t score
    cdef readonly str kernel

    cdef int reserve(self, Query query, size_t count, bint with_covers) except -1
    cdef int spell(self) except -1
    cdef const Find* look_up(self, word) except? NULL
    cdef size_t trace(self, const Find* find, uint32_t* path) except 0


cdef inline size_t cover_size(Query query) noexcept nogil:
    return (query.rows * query.cols + 63) // 64

cimport cython
from libc.stdint cimport uint32_t, uint64_t


cdef struct Face:
    uint32_t tile, die
    size_t shown  # by how many copies of its die
    Face* next_alike  # the next face with the same tile

cdef struct Die:
    Face* faces
    size_t face_count
    size_t spare  # its copies that are still in the box
    uint64_t seen

cdef struct Tile:
    Face* first_face
    uint64_t seen
    # How the search came here: a die that shows this tile could turn to an earlier one.
    Face* turned_from
    Face* turned_to


@cython.final
cdef class Matching:
    cdef Face* faces
    cdef Die* dice
    cdef Tile* tiles
    cdef uint32_t* queue  # the tiles that the last search came to
    cdef size_t face_count, die_count, copies, queued
    cdef uint64_t search  # its number, which marks what it has `seen`

    cdef void clear(self) noexcept nogil
    cdef bint take(self, uint32_t tile) noexcept nogil
    cdef bint exchange(self, uint32_t old, uint32_t new) noexcept nogil
    cdef void turn_dice(self, Face* face) noexcept nogil

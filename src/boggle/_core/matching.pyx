"""Gives each tile of a board a die that has it: a bipartite matching, kept up as tiles change.

A die can lie in any cell, so the matching knows no cells. It only counts how often each face is
shown, and is as small for a huge board, which repeats its dice, as for one that has each die once.
"""

cimport cython
from libc.stdint cimport uint32_t
from libc.stdlib cimport free

from boggle._core.memory cimport zeroed


@cython.final
cdef class Matching:
    """`copies` of each die, all in the box. `face_tiles` has the faces of one die after another."""

    def __cinit__(
        self,
        const uint32_t[::1] face_tiles not None,
        list face_counts not None,
        size_t copies,
        size_t tile_count,
    ):
        self.face_count, self.die_count, self.copies = len(face_tiles), len(face_counts), copies
        self.faces = <Face*>zeroed(self.face_count, sizeof(Face))
        self.dice = <Die*>zeroed(self.die_count, sizeof(Die))
        self.tiles = <Tile*>zeroed(tile_count, sizeof(Tile))
        self.queue = <uint32_t*>zeroed(tile_count, sizeof(uint32_t))
        cdef size_t die, count, at = self.face_count
        cdef Tile* tile
        for die in reversed(range(self.die_count)):  # so that each tile's faces are linked in order
            count = face_counts[die]
            self.dice[die] = Die(self.faces + at - count, count, copies, 0)
            for _ in range(count):
                at -= 1
                tile = self.tiles + face_tiles[at]
                self.faces[at] = Face(face_tiles[at], die, 0, tile.first_face)
                tile.first_face = self.faces + at

    def __dealloc__(self):
        free(self.faces)
        free(self.dice)
        free(self.tiles)
        free(self.queue)

    def add(self, uint32_t tile):
        """Show one more `tile`, if the dice can. Returns whether they do."""
        return self.take(tile)

    def rivals(self):
        """After `add` has failed: tiles, its own among them, that use up all dice that have any."""
        return [self.queue[at] for at in range(self.queued)]

    def shown(self):
        """For each die that is out of the box, its tile and its number."""
        cdef Face face
        return [
            (face.tile, face.die)
            for face in self.faces[: self.face_count]
            for _ in range(face.shown)
        ]

    cdef void clear(self) noexcept nogil:
        cdef size_t at
        for at in range(self.face_count):
            self.faces[at].shown = 0
        for at in range(self.die_count):
            self.dice[at].spare = self.copies

    cdef bint take(self, uint32_t tile) noexcept nogil:
        """Find a die for `tile`: a spare one, or one whose own tile can get another in this way.

        That is a search for an augmenting path, breadth first. If there is none, nothing changes.
        """
        cdef size_t done = 0, at
        cdef Face* face
        cdef Face* other
        cdef Die* die
        self.search += 1
        self.tiles[tile].seen, self.queue[0], self.queued = self.search, tile, 1
        while done < self.queued:
            face = self.tiles[self.queue[done]].first_face
            done += 1
            while face:
                die = self.dice + face.die
                if die.spare:
                    self.turn_dice(face)
                    return True
                if die.seen != self.search:
                    die.seen = self.search
                    for at in range(die.face_count):
                        other = die.faces + at
                        if other.shown and self.tiles[other.tile].seen != self.search:
                            self.tiles[other.tile].seen = self.search
                            self.tiles[other.tile].turned_from = other
                            self.tiles[other.tile].turned_to = face
                            self.queue[self.queued] = other.tile
                            self.queued += 1
                face = face.next_alike
        return False

    cdef void turn_dice(self, Face* face) noexcept nogil:
        """Show `face` on a spare die, and turn each die on the way back to the search's start."""
        self.dice[face.die].spare -= 1
        face.shown += 1
        while face.tile != self.queue[0]:
            self.tiles[face.tile].turned_from.shown -= 1
            face = self.tiles[face.tile].turned_to
            face.shown += 1

    cdef bint exchange(self, uint32_t old, uint32_t new) noexcept nogil:
        """Show `new` in place of one `old`, which must be shown. Returns whether the dice can."""
        if new == old:
            return True
        cdef Face* face = self.tiles[old].first_face
        while not face.shown:
            face = face.next_alike
        face.shown -= 1
        self.dice[face.die].spare += 1
        if self.take(new):
            return True
        face.shown += 1
        self.dice[face.die].spare -= 1
        return False

"""Lists the *terms* of a class: each word, with each set of (cell, tile) pairs that spells it.

The cells are put in an order, and are then called *levels*. A term is 64 bits: a field for each
level, the first level's highest, then the word's mark, and last its kind. A field holds the level's
option. The terms are listed for one option of the first level at a time, so that few are held.

A word with a repeated tile can take the same pairs in two orders, and should count once. Only its
anagrams can take those pairs too, so anagrams get different *marks*, and equal terms are dropped.
Where the marks run out, the highest stands for any word. Its terms are all kept, which can only
loosen the bound.
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memchr, memset

from boggle._core.bits cimport bit, highest_bit, lowest_bit
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, take
from boggle.generate.proof._patterns cimport MOST_CELLS, Group, Path, Pattern, Patterns, Word

import numpy as np


cdef enum:
    FEWEST_MARK_BITS = 2
    MOST_MARK_BITS = 6
    ABREAST = SPARE_TERMS

# Words that are laid along each track together, as they share its shifts.
cdef struct Bundle:
    size_t count
    uint64_t ranks[MOST_CELLS][ABREAST]
    uint64_t tails[ABREAST]  # the mark and the kind


@cython.final
cdef class Terms:
    cdef int arrange(self, Patterns patterns, const size_t* order, Arena* arena) except -1:
        """Prepare to list the terms of `patterns`. `order` has the cell of each level."""
        cdef const Pattern* pattern = patterns.first
        self.patterns, self.batches = patterns, [NULL, NULL]
        memset(self.counts, 0, sizeof(self.counts))
        with nogil:
            if self.number_options(order) or self.mark_words(arena[0]):
                return TOO_LARGE
            while pattern:
                if self.add_batches(pattern, arena):
                    return TOO_LARGE
                pattern = pattern.next
        return 0

    cdef int number_options(self, const size_t* order) noexcept nogil:
        """Number each level's tiles group by group, and give it a field that holds the numbers."""
        cdef size_t at, number, bits
        cdef uint64_t tiles
        cdef Level* level
        cdef const Group* group
        bits = self.kind_bits = highest_bit(max(self.patterns.kind_count, <size_t>2) - 1) + 1
        for at in range(self.patterns.cell_count):
            level = &self.levels[at]
            level.cell, level.option_count, self.level_of[order[at]] = order[at], 1, level
            for number in range(self.patterns.group_count):
                group = &self.patterns.groups[number]
                level.first_options[number] = level.option_count
                tiles = group.tiles if group.cells >> level.cell & 1 else 0
                while tiles:
                    level.tiles[level.option_count] = lowest_bit(tiles)
                    level.option_count += 1
                    tiles &= tiles - 1
            level.bits = highest_bit(level.option_count - 1) + 1
            bits += level.bits
        if bits + FEWEST_MARK_BITS > 64:
            return TOO_LARGE
        self.mark_bits = min(64 - bits, <size_t>MOST_MARK_BITS)
        bits += self.mark_bits
        for at in range(self.patterns.cell_count):
            bits -= self.levels[at].bits
            self.levels[at].shift = bits
        return 0

    cdef int mark_words(self, Arena arena) noexcept nogil:
        """Count off the words by a hash of their tiles, which no order of the tiles changes."""
        cdef size_t at, step, hash_bits = highest_bit(self.patterns.word_count | 1) + 2
        cdef uint8_t* counts = <uint8_t*>take(&arena, bit(hash_bits), 1)
        cdef const Pattern* pattern = self.patterns.first
        cdef uint64_t total, tile
        cdef Word* word
        if counts == NULL:
            return TOO_LARGE
        memset(counts, 0, bit(hash_bits))
        while pattern:
            for at in range(pattern.word_count):
                word, total = &pattern.words[at], 0
                for step in range(pattern.steps):
                    tile = 64 * pattern.groups[step] + word.ranks[step] + 1
                    tile *= 0x9E3779B97F4A7C15ULL
                    total += tile * (tile >> 32)
                total >>= 64 - hash_bits
                word.mark = counts[total]
                counts[total] += word.mark < bit(self.mark_bits) - 1
            pattern = pattern.next
        return 0

    cdef int add_batches(self, const Pattern* pattern, Arena* arena) except -1 nogil:
        cdef const Level* first = &self.levels[0]
        cdef Track* tracks = <Track*>take(arena, pattern.path_count, sizeof(Track))
        cdef size_t at, step, count
        cdef bint is_used
        cdef const Path* path
        cdef Batch* batch
        cdef uint8_t* options
        if tracks == NULL:
            return TOO_LARGE
        for step in range(pattern.steps + 1):
            is_used, count = step < pattern.steps, 0
            for at in range(pattern.path_count):
                path = &pattern.paths[at]
                if path.cells[step] == first.cell if is_used else not path.used >> first.cell & 1:
                    self.fill_track(&tracks[count], path, pattern)
                    count += 1
            if not count:
                continue
            batch = <Batch*>take(arena, 1, sizeof(Batch))
            options = <uint8_t*>take(arena, pattern.word_count, 1)
            if batch == NULL or options == NULL:
                return TOO_LARGE
            batch[0] = Batch(self.batches[is_used], pattern, options, tracks, count)
            self.batches[is_used], tracks = batch, tracks + count
            for at in range(pattern.word_count):
                options[at] = (
                    first.first_options[pattern.groups[step]] + pattern.words[at].ranks[step]
                    if is_used else 0
                )
                self.counts[options[at]] += count
        return self.patterns.meter.spend(2 * (pattern.word_count + pattern.path_count))

    cdef inline void fill_track(
        self, Track* track, const Path* path, const Pattern* pattern
    ) noexcept nogil:
        cdef const Level* level
        cdef size_t step
        cdef uint64_t term = 0
        for step in range(pattern.steps):
            level = self.level_of[path.cells[step]]
            term |= <uint64_t>level.first_options[pattern.groups[step]] << level.shift
            track.shifts[step] = level.shift
        track.term = term

    cdef Py_ssize_t list_sorted(self, size_t option, uint64_t* out) except -1 nogil:
        """List the terms whose first level has `option`, without their marks. Returns how many.

        `out` needs room for as many as `counts` says, and SPARE_TERMS more.
        """
        cdef Py_ssize_t at, kept = 0, count = self.write(option, out)
        cdef uint64_t term, last = 0, marks = (bit(self.mark_bits) - 1) << self.kind_bits
        if count:
            with gil:
                np.asarray(<uint64_t[:count]>out).sort()
        for at in range(count):
            term = out[at]
            out[kept] = term & ~marks
            kept += (term != last) | (term & marks == marks)
            last = term
        return kept

    cdef Py_ssize_t write(self, size_t option, uint64_t* out) except -1 nogil:
        cdef const Batch* batch = self.batches[option > 0]
        cdef const uint8_t* found
        cdef const Word* word
        cdef Bundle bundle
        cdef size_t at, step, before, written = 0
        memset(&bundle, 0, sizeof(Bundle))
        while batch:
            before = written
            found = <const uint8_t*>memchr(batch.options, option, batch.pattern.word_count)
            while found:
                at = found - batch.options
                word = &batch.pattern.words[at]
                for step in range(batch.pattern.steps):
                    bundle.ranks[step][bundle.count] = word.ranks[step]
                bundle.tails[bundle.count] = word.mark << self.kind_bits | word.kind
                bundle.count += 1
                found = <const uint8_t*>memchr(found + 1, option, batch.pattern.word_count - at - 1)
                if bundle.count == ABREAST or not found:
                    lay(&bundle, batch, out + written)
                    written += bundle.count * batch.track_count
                    bundle.count = 0
            self.patterns.meter.spend(1 + written - before)
            batch = batch.next
        return written


cdef inline void lay(const Bundle* bundle, const Batch* batch, uint64_t* out) noexcept nogil:
    """Write the terms of the bundle's words on the batch's tracks. It may write a few too many."""
    cdef size_t at, step, word, count = bundle.count, steps = batch.pattern.steps
    cdef uint64_t terms[ABREAST]
    cdef const Track* track
    for at in range(batch.track_count):
        track = &batch.tracks[at]
        for word in range(<size_t>ABREAST):
            terms[word] = track.term + bundle.tails[word]
        for step in range(steps):
            for word in range(<size_t>ABREAST):
                terms[word] += bundle.ranks[step][word] << track.shifts[step]
        for word in range(<size_t>ABREAST):
            out[at * count + word] = terms[word]

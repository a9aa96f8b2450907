"""Writes the *terms* of a class: each word, with each set of (cell, tile) pairs that spells it.

The cells are put in an order, and are then called *levels*. A term is 64 bits: a field for each
level, the first level's highest, and then the word's kind. A field holds the level's option. The
terms are written for one option of the first level at a time, so that few are held at once.

A word with a repeated tile can have two paths that differ only in which of two cells comes first.
They have the same term, and only the earlier path, by its list of cells, is kept. No word is lost:
of all its paths on any one board, the earliest has none before it.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memchr, memset

from boggle._core.bits cimport bit, highest_bit, lowest_bit
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, take
from boggle.generate.proof._patterns cimport MOST_CELLS, Group, Path, Pattern, Patterns, Word


cdef enum:
    PAIRED_STEPS = 9  # bit 8 * (late - 1) + early stands for a pair of these first steps
    ABREAST = 4

# Words that are laid along each track together, as they share its shifts.
cdef struct Bundle:
    size_t count
    uint64_t ranks[MOST_CELLS][ABREAST]
    uint64_t kinds[ABREAST]
    uint64_t twins[ABREAST]


@cython.final
cdef class Terms:
    cdef int arrange(self, Patterns patterns, const size_t* order, Arena* arena) except -1:
        """Prepare to write the terms of `patterns`. `order` has the cell of each level."""
        cdef const Pattern* pattern = patterns.first
        self.patterns, self.batches = patterns, [NULL, NULL]
        self.kind_bits = highest_bit(max(patterns.kind_count, <size_t>2) - 1) + 1
        memset(self.counts, 0, sizeof(self.counts))
        if self.number_options(order) > 64:
            return TOO_LARGE
        with nogil:
            while pattern:
                if self.add_batches(pattern, arena):
                    return TOO_LARGE
                pattern = pattern.next
        return 0

    cdef size_t number_options(self, const size_t* order) noexcept nogil:
        """Number each level's tiles group by group. Returns how many bits a term needs."""
        cdef size_t at, number, bits = self.kind_bits
        cdef uint64_t tiles
        cdef Level* level
        cdef const Group* group
        for at in reversed(range(self.patterns.cell_count)):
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
            level.shift, level.bits = bits, highest_bit(level.option_count - 1) + 1
            bits += level.bits
        return bits

    cdef int add_batches(self, const Pattern* pattern, Arena* arena) except -1 nogil:
        cdef const Level* first = &self.levels[0]
        cdef uint64_t* twins = <uint64_t*>take(arena, pattern.word_count, sizeof(uint64_t))
        cdef Track* tracks = <Track*>take(arena, pattern.path_count, sizeof(Track))
        cdef uint64_t pairs = 0
        cdef size_t at, step, count
        cdef bint is_used
        cdef const Path* path
        cdef Batch* batch
        cdef uint8_t* options
        if twins == NULL or tracks == NULL:
            return TOO_LARGE
        for at in range(pattern.word_count):
            twins[at] = twins_of(&pattern.words[at], pattern)
            pairs |= twins[at]

        for step in range(pattern.steps + 1):
            is_used, count = step < pattern.steps, 0
            for at in range(pattern.path_count):
                path = &pattern.paths[at]
                if path.cells[step] == first.cell if is_used else not path.used >> first.cell & 1:
                    tracks[count] = self.track_for(path, pattern, pairs)
                    count += 1
            if not count:
                continue
            batch = <Batch*>take(arena, 1, sizeof(Batch))
            options = <uint8_t*>take(arena, pattern.word_count, 1)
            if batch == NULL or options == NULL:
                return TOO_LARGE
            batch[0] = Batch(self.batches[is_used], pattern, twins, options, tracks, count)
            self.batches[is_used], tracks = batch, tracks + count
            for at in range(pattern.word_count):
                options[at] = (
                    first.first_options[pattern.groups[step]] + pattern.words[at].ranks[step]
                    if is_used else 0
                )
                self.counts[options[at]] += count
        return self.patterns.meter.spend(2 * (pattern.word_count + pattern.path_count))

    cdef Track track_for(
        self, const Path* path, const Pattern* pattern, uint64_t pairs
    ) noexcept nogil:
        """Its swaps are sought only among `pairs`."""
        cdef Track track
        cdef const Level* level
        cdef size_t step, cell, pair, early, late
        cdef uint32_t near[MOST_CELLS + 2]  # by step + 1: its cell, and that cell's neighbours
        track.term = track.swaps = 0
        near[0] = near[pattern.steps + 1] = ~0U
        for step in range(pattern.steps):
            cell = path.cells[step]
            level, near[step + 1] = self.level_of[cell], self.patterns.neighbours[cell] | bit(cell)
            track.term |= <uint64_t>level.first_options[pattern.groups[step]] << level.shift
            track.shifts[step] = level.shift
        while pairs:
            pair = lowest_bit(pairs)
            early, late = pair % 8, pair // 8 + 1
            track.swaps |= <uint64_t>(
                (path.cells[late] < path.cells[early])
                & (near[early] & near[early + 2]) >> path.cells[late]
                & (near[late] & near[late + 2]) >> path.cells[early]
            ) << pair
            pairs &= pairs - 1
        return track

    cdef Py_ssize_t write(self, size_t option, uint64_t* out) except -1 nogil:
        """Write the terms in which the first level has `option`, and return how many there are.

        `out` needs room for one more than `counts` says.
        """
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
                bundle.kinds[bundle.count], bundle.twins[bundle.count] = word.kind, batch.twins[at]
                bundle.count += 1
                found = <const uint8_t*>memchr(found + 1, option, batch.pattern.word_count - at - 1)
                if bundle.count == ABREAST or not found:
                    written += lay(&bundle, batch, out + written)
                    bundle.count = 0
            self.patterns.meter.spend(1 + written - before)
            batch = batch.next
        return written


cdef inline uint64_t twins_of(const Word* word, const Pattern* pattern) noexcept nogil:
    cdef uint64_t twins = 0
    cdef size_t early, late
    for late in range(1, min(pattern.steps, <size_t>PAIRED_STEPS)):
        for early in range(late):
            twins |= <uint64_t>(
                (word.ranks[early] == word.ranks[late])
                & (pattern.groups[early] == pattern.groups[late])
            ) << 8 * (late - 1) + early
    return twins


cdef inline size_t lay(const Bundle* bundle, const Batch* batch, uint64_t* out) noexcept nogil:
    """Write the terms of the bundle's words on the batch's tracks. Returns how many."""
    cdef size_t at, step, word, written = 0, count = bundle.count, steps = batch.pattern.steps
    cdef uint64_t terms[ABREAST]
    cdef uint64_t swaps
    cdef const Track* track
    for at in range(batch.track_count):
        track = &batch.tracks[at]
        swaps = track.swaps
        for word in range(ABREAST):
            terms[word] = track.term + bundle.kinds[word]
        for step in range(steps):
            for word in range(ABREAST):
                terms[word] += bundle.ranks[step][word] << track.shifts[step]
        for word in range(ABREAST):
            out[written] = terms[word]
            written += (word < count) & (bundle.twins[word] & swaps == 0)
    return written

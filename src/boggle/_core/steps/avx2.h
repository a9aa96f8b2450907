/* The tuned kernel's steps with AVX2: eight forks at a time, on boards of up to 32 cells.
 *
 * These are the twins of the portable steps in _solver.pyx, which explain the method: read
 * those first. Only the functions marked AVX2 are compiled for that instruction set, and they are
 * called only where avx2_is_usable() holds.
 */
#ifndef BOGGLE_STEPS_AVX2_H
#define BOGGLE_STEPS_AVX2_H

#include <string.h>

#include "../compiler.h"
#include "steps.h"

enum { AVX2_LANES = 8, AVX2_ROOM = BATCH + AVX2_LANES };

#ifdef BOGGLE_X86_64

#include <immintrin.h>

#define AVX2 TARGET("avx2,popcnt")

typedef __m256i Lanes;

/* [mask]: the permutation that moves to the front the lanes whose bit in `mask` is clear. */
static ALIGNED(32) uint32_t avx2_packing[256][AVX2_LANES];

/* Call once before any other function. */
static int avx2_is_usable(void) {
    for (int mask = 0; mask < 256; mask++)
        for (int lane = 0, kept = 0; lane < AVX2_LANES; lane++)
            if (!(mask >> lane & 1)) avx2_packing[mask][kept++] = (uint32_t)lane;
    return cpu_has_avx2();
}

AVX2 static inline Lanes load(const void *from) { return _mm256_loadu_si256((const Lanes *)from); }
AVX2 static inline void store(void *to, Lanes lanes) { _mm256_storeu_si256((Lanes *)to, lanes); }
AVX2 static inline Lanes each(uint32_t value) { return _mm256_set1_epi32((int)value); }
AVX2 static inline Lanes and8(Lanes left, Lanes right) { return _mm256_and_si256(left, right); }
AVX2 static inline Lanes or8(Lanes left, Lanes right) { return _mm256_or_si256(left, right); }
AVX2 static inline Lanes xor8(Lanes left, Lanes right) { return _mm256_xor_si256(left, right); }

/* A bit for each lane that holds 0. */
AVX2 static inline unsigned zero_lanes(Lanes lanes) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(lanes, each(0))));
}

/* Stores the lanes that `packing` keeps, side by side. All eight places get written. */
AVX2 static inline void store_packed(uint32_t *to, Lanes lanes, Lanes packing) {
    store(to, _mm256_permutevar8x32_epi32(lanes, packing));
}

/* Pushes the forks that have a move, and returns the new top of the stack. */
AVX2 static inline size_t push(Forks forks, size_t top, Lanes moves, Lanes base, Lanes unused) {
    unsigned dropped = zero_lanes(moves);
    Lanes packing = load(avx2_packing[dropped]);
    store_packed(forks.moves + top, moves, packing);
    store_packed(forks.base + top, base, packing);
    store_packed(forks.unused + top, unused, packing);
    return top + AVX2_LANES - (size_t)_mm_popcnt_u32(dropped);
}

/* The exponent of a power of two, as a float, is the number of its bit. */
AVX2 static inline Lanes number_of(Lanes cell_bit) {
    Lanes exponent = _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(cell_bit)), 23);
    return _mm256_sub_epi32(exponent, each(127));
}

AVX2 static inline Lanes edge_of(Lanes cell, Lanes low_cells, Lanes high_cells) {
    /* A byte shuffle reads a table of 16, so bit 4 of the cell chooses between two. */
    Lanes edges = _mm256_blendv_epi8(_mm256_shuffle_epi8(low_cells, cell),
                                     _mm256_shuffle_epi8(high_cells, cell),
                                     _mm256_slli_epi32(cell, 3));
    return and8(edges, each(0xFF));
}

/* Each lane's cell and the cells around it. */
AVX2 static inline Lanes around(Lanes cell_bit, Lanes has_left, Lanes has_right, Lanes cols) {
    Lanes row = or8(or8(cell_bit, _mm256_srli_epi32(and8(cell_bit, has_left), 1)),
                    _mm256_slli_epi32(and8(cell_bit, has_right), 1));
    return or8(or8(row, _mm256_srlv_epi32(row, cols)), _mm256_sllv_epi32(row, cols));
}

AVX2 static inline Lanes load_node(const void *nodes, uint32_t node) {
    long long both_fields;
    memcpy(&both_fields, (const char *)nodes + sizeof both_fields * node, sizeof both_fields);
    return _mm256_set1_epi64x(both_fields);
}

/* Four nodes, side by side. Plain loads are faster than a gather on most CPUs. */
AVX2 static inline __m256 load_four(const void *nodes, const uint32_t *low, const uint32_t *high) {
    return _mm256_castsi256_ps(_mm256_blend_epi32(
        _mm256_blend_epi32(load_node(nodes, low[0]), load_node(nodes, low[1]), 0x0C),
        _mm256_blend_epi32(load_node(nodes, high[0]), load_node(nodes, high[1]), 0xC0), 0xF0));
}

AVX2 static inline void prefetch_eight(const uint64_t *nodes, const uint32_t *numbers) {
    for (int lane = 0; lane < AVX2_LANES; lane++) prefetch(nodes + numbers[lane]);
}

/* Fills in nine tables, each from three edges to their cells, and pushes the first forks. */
AVX2 static void avx2_start(Search *search, uint64_t first_cells, uint32_t root_base) {
    const uint64_t *cells = search->cells_of_edge;
    Forks forks = forks_of(search);
    size_t top = 0;
    for (; first_cells; first_cells &= first_cells - 1, top++) {
        forks.moves[top] = (uint32_t)(first_cells & -first_cells);
        forks.base[top] = root_base;
        forks.unused[top] = ~0u;
    }
    search->fork_count = top;
    for (int table = 0; table < 9; table++, cells += 3) {
        Lanes first = and8(each((uint32_t)cells[0]), _mm256_setr_epi32(0, -1, 0, -1, 0, -1, 0, -1));
        Lanes next = and8(each((uint32_t)cells[1]), _mm256_setr_epi32(0, 0, -1, -1, 0, 0, -1, -1));
        Lanes last = and8(each((uint32_t)cells[2]), _mm256_setr_epi32(0, 0, 0, 0, -1, -1, -1, -1));
        store(search->lane_tables[table], or8(or8(first, next), last));
    }
}

/* The moves of one step, on their way through its four passes. */
typedef struct ALIGNED(32) {
    uint32_t node[AVX2_ROOM], unused[AVX2_ROOM], moves[AVX2_ROOM], cell[AVX2_ROOM];
    uint32_t edges[BATCH], base[BATCH];
} Arrivals;

/* Makes the lowest move of each fork from `first` on, and puts it back if it has others.
 * The moves go after the `made` that have arrived already. */
AVX2 static inline size_t make_moves(const Search *search, const void *nodes, Forks forks,
                                     size_t first, size_t count, Arrivals *arrivals, size_t made) {
    const Lanes cell_edges = load(search->edge_of_cell);
    const Lanes low_cells = _mm256_permute2x128_si256(cell_edges, cell_edges, 0x00);
    const Lanes high_cells = _mm256_permute2x128_si256(cell_edges, cell_edges, 0x11);
    const Lanes has_left = each(search->has_left), has_right = each(search->has_right);
    const Lanes cols = each(search->cols);
    const int has_long_tiles = search->long_cells != 0;
    size_t top = first;

    store(forks.moves + first + count, each(0)); /* lanes past the batch have no move... */
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        Lanes moves = load(forks.moves + first + i), base = load(forks.base + first + i);
        Lanes unused = load(forks.unused + first + i);
        Lanes move = and8(moves, _mm256_sub_epi32(each(0), moves)), cell = number_of(move);
        Lanes left = xor8(unused, move);
        size_t at = made + i;
        store(arrivals->node + at, _mm256_add_epi32(base, edge_of(cell, low_cells, high_cells)));
        store(arrivals->unused + at, left);
        store(arrivals->moves + at, and8(around(move, has_left, has_right, cols), left));
        if (has_long_tiles) store(arrivals->cell + at, and8(cell, each(31)));
        top = push(forks, top, xor8(moves, move), base, unused);
        /* Sends for the nodes of two turns ago, whose numbers are ready by now. */
        if (at >= 2 * AVX2_LANES) prefetch_eight(nodes, arrivals->node + at - 2 * AVX2_LANES);
    }
    store(arrivals->node + made + count, each(0)); /* ...and reach node 0: no word, no edge */
    return top;
}

AVX2 static inline void finish_long_tiles(const Search *search, size_t count, Arrivals *arrivals) {
    const Lanes lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    uint32_t waiting[AVX2_ROOM];
    size_t waiting_count = 0;
    store(arrivals->cell + count, each(32)); /* lanes past the batch are on no cell */
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        Lanes cell_bit = _mm256_sllv_epi32(each(1), load(arrivals->cell + i));
        unsigned dropped = zero_lanes(and8(cell_bit, each((uint32_t)search->long_cells)));
        Lanes packing = load(avx2_packing[dropped]);
        store_packed(waiting + waiting_count, or8(lanes, each((uint32_t)i)), packing);
        waiting_count += AVX2_LANES - (size_t)_mm_popcnt_u32(dropped);
    }
    finish_tiles(search, waiting, waiting_count, arrivals->cell, arrivals->node);
}

AVX2 static inline void load_nodes(const void *nodes, size_t count, Arrivals *arrivals) {
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        __m256 some = load_four(nodes, arrivals->node + i, arrivals->node + i + 4);
        __m256 others = load_four(nodes, arrivals->node + i + 2, arrivals->node + i + 6);
        store(arrivals->edges + i, _mm256_castps_si256(_mm256_shuffle_ps(some, others, 0x88)));
        store(arrivals->base + i, _mm256_castps_si256(_mm256_shuffle_ps(some, others, 0xDD)));
    }
}

/* Keeps only the moves to tiles that the node has an edge for. A permute is a table of eight. */
AVX2 static inline void follow_edges(const Search *RESTRICT search, size_t count,
                                     Arrivals *RESTRICT arrivals) {
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        Lanes edges = load(arrivals->edges + i), cells = each(0);
        UNROLLED for (int table = 0; table < 9; table++)
            cells = or8(cells, _mm256_permutevar8x32_epi32(load(search->lane_tables[table]),
                                                           _mm256_srli_epi32(edges, 3 * table)));
        store(arrivals->moves + i, and8(load(arrivals->moves + i), cells));
    }
}

/* Notes a hit wherever a word ends, and pushes a fork wherever the path can go on. */
AVX2 static inline void keep_arrivals(Search *search, const Arrivals *arrivals, size_t count,
                                      size_t top) {
    const Forks forks = forks_of(search);
    const Lanes shortest = each(search->least_edges >> 27);
    uint32_t *hits = search->hits, *hit_cells = search->wants_cells ? search->unused_low : NULL;
    size_t hit_count = search->hit_count;
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        Lanes edges = load(arrivals->edges + i);
        Lanes too_short = _mm256_cmpgt_epi32(shortest, _mm256_srli_epi32(edges, 27));
        unsigned no_word = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(too_short));
        Lanes packing = load(avx2_packing[no_word]);
        Lanes lengths = and8(edges, each(0xF8000000u));
        store_packed(hits + hit_count, or8(lengths, load(arrivals->node + i)), packing);
        if (hit_cells) store_packed(hit_cells + hit_count, load(arrivals->unused + i), packing);
        hit_count += AVX2_LANES - (size_t)_mm_popcnt_u32(no_word);
        top = push(forks, top, load(arrivals->moves + i), load(arrivals->base + i),
                   load(arrivals->unused + i));
    }
    search->fork_count = top;
    search->hit_count = hit_count;
}

/* Takes a move or two from each of the top forks, at most BATCH moves in all.
 * Four short loops beat one long one: the CPU can then run many turns of each at once. */
AVX2 static void avx2_step(Search *search) {
    Arrivals arrivals;
    const void *nodes = search->nodes;
    const Forks forks = forks_of(search);
    size_t top = search->fork_count, count = top < BATCH ? top : BATCH;
    const size_t first = top - count;
    top = make_moves(search, nodes, forks, first, count, &arrivals, 0);
    /* Small batches mostly wait, so second moves fill them up: a board then takes fewer steps. */
    const size_t put_back = top - first;
    if (put_back && count + put_back <= BATCH) {
        top = make_moves(search, nodes, forks, first, put_back, &arrivals, count);
        count += put_back;
    }
    search->move_count += count;
    if (search->long_cells) finish_long_tiles(search, count, &arrivals);
    load_nodes(nodes, count, &arrivals);
    follow_edges(search, count, &arrivals);
    keep_arrivals(search, &arrivals, count, top);
}

#else /* Other CPUs never reach these, but the calls must compile. */

static int avx2_is_usable(void) { return 0; }
static void avx2_start(Search *search, uint64_t first_cells, uint32_t root_base) {}
static void avx2_step(Search *search) {}

#endif
#endif

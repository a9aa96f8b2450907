/* The tuned kernel's step with AVX2: eight forks at a time, on boards of up to 32 cells.
 *
 * This is the twin of `portable_step` in _solver.pyx, which explains the method and is the one to
 * read first. Only the functions marked AVX2 are compiled for that instruction set, and they are
 * called only where avx2_is_usable() holds.
 */
#ifndef BOGGLE_STEPS_AVX2_H
#define BOGGLE_STEPS_AVX2_H

#include <string.h>

#include "steps.h"

enum { AVX2_CELLS = 32, AVX2_LANES = 8, AVX2_ROOM = BATCH + AVX2_LANES };

/* The stack of forks, a field an array. Each needs AVX2_LANES spare items at its end. */
typedef struct {
    uint32_t *moves, *base, *unused;
} Avx2Forks;

/* [i][bits]: the cells whose edge is one of 3i, 3i + 1 and 3i + 2, as `bits` selects. */
typedef uint32_t Avx2Table[8];

static inline Avx2Forks avx2_forks(const Search *search) {
    uint32_t *all = (uint32_t *)search->forks;
    return (Avx2Forks){all, all + CAPACITY, all + 2 * CAPACITY};
}

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,popcnt")))

typedef __m256i Lanes;

/* [mask]: the permutation that moves to the front the lanes whose bit in `mask` is clear. */
static uint32_t avx2_packing[256][AVX2_LANES] __attribute__((aligned(32)));

/* Call once before any other function. */
static int avx2_is_usable(void) {
    for (int mask = 0; mask < 256; mask++)
        for (int lane = 0, kept = 0; lane < AVX2_LANES; lane++)
            if (!(mask >> lane & 1)) avx2_packing[mask][kept++] = (uint32_t)lane;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

AVX2 static inline Lanes load(const void *from) { return _mm256_loadu_si256((const Lanes *)from); }
AVX2 static inline void store(uint32_t *to, Lanes lanes) { _mm256_storeu_si256((Lanes *)to, lanes); }
AVX2 static inline Lanes each(uint32_t value) { return _mm256_set1_epi32((int)value); }

/* A bit for each lane that holds 0. */
AVX2 static inline unsigned zero_lanes(Lanes lanes) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(lanes, each(0))));
}

/* Stores the lanes that `packing` keeps, side by side. All eight places get written. */
AVX2 static inline void store_packed(uint32_t *to, Lanes lanes, Lanes packing) {
    store(to, _mm256_permutevar8x32_epi32(lanes, packing));
}

/* Pushes the forks that have a move, and returns the new top of the stack. */
AVX2 static inline size_t push(Avx2Forks forks, size_t top, Lanes moves, Lanes base, Lanes unused) {
    unsigned dropped = zero_lanes(moves);
    Lanes packing = load(avx2_packing[dropped]);
    store_packed(forks.moves + top, moves, packing);
    store_packed(forks.base + top, base, packing);
    store_packed(forks.unused + top, unused, packing);
    return top + AVX2_LANES - (size_t)__builtin_popcount(dropped);
}

/* The edge of each lane's cell, which is given as a single bit. */
AVX2 static inline Lanes edge_of(Lanes cell_bit, Lanes low_cells, Lanes high_cells) {
    /* The exponent of a power of two, as a float, is the number of its bit. */
    Lanes exponent = _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(cell_bit)), 23);
    Lanes cell = _mm256_sub_epi32(exponent, each(127));
    /* A byte shuffle reads a table of 16, so bit 4 of the cell chooses between two. */
    return each(0xFF) & _mm256_blendv_epi8(_mm256_shuffle_epi8(low_cells, cell),
                                           _mm256_shuffle_epi8(high_cells, cell),
                                           _mm256_slli_epi32(cell, 3));
}

/* Each lane's cell and the cells around it. */
AVX2 static inline Lanes around(Lanes cell_bit, Lanes has_left, Lanes has_right, Lanes cols) {
    Lanes row = cell_bit | _mm256_srli_epi32(cell_bit & has_left, 1) |
                _mm256_slli_epi32(cell_bit & has_right, 1);
    return row | _mm256_srlv_epi32(row, cols) | _mm256_sllv_epi32(row, cols);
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
    for (int lane = 0; lane < AVX2_LANES; lane++) __builtin_prefetch(nodes + numbers[lane]);
}

/* Fills in the tables, and pushes a fork at the root for each of `first_cells`. */
AVX2 static void avx2_start(Search *board, uint64_t first_cells, uint32_t root_base) {
    const uint64_t *cells_of_edge = board->cells_of_edge;
    Avx2Forks forks = avx2_forks(board);
    size_t top = 0;
    for (; first_cells; first_cells &= first_cells - 1, top++) {
        forks.moves[top] = (uint32_t)(first_cells & -first_cells);
        forks.base[top] = root_base;
        forks.unused[top] = ~0u;
    }
    board->fork_count = top;
    for (int i = 0; i < 9; i++, cells_of_edge += 3)
        store(((Avx2Table *)board->tables)[i],
              (each((uint32_t)cells_of_edge[0]) & _mm256_setr_epi32(0, -1, 0, -1, 0, -1, 0, -1)) |
              (each((uint32_t)cells_of_edge[1]) & _mm256_setr_epi32(0, 0, -1, -1, 0, 0, -1, -1)) |
              (each((uint32_t)cells_of_edge[2]) & _mm256_setr_epi32(0, 0, 0, 0, -1, -1, -1, -1)));
}

/* The moves of one step, on their way through its four passes. */
typedef struct {
    uint32_t node[AVX2_ROOM], unused[AVX2_ROOM], moves[AVX2_ROOM];
    uint32_t edges[BATCH], base[BATCH];
} __attribute__((aligned(32))) Arrivals;

/* Makes the lowest move of each fork from `first` on, and puts it back if it has others.
 * The moves go after the `made` that have arrived already. */
AVX2 static inline size_t make_moves(const Search *board, const void *nodes, Avx2Forks forks,
                                     size_t first, size_t count, Arrivals *arrivals, size_t made) {
    const Lanes cell_edges = load(board->edge_of_cell);
    const Lanes low_cells = _mm256_permute2x128_si256(cell_edges, cell_edges, 0x00);
    const Lanes high_cells = _mm256_permute2x128_si256(cell_edges, cell_edges, 0x11);
    const Lanes has_left = each(board->has_left), has_right = each(board->has_right);
    const Lanes cols = each(board->cols);
    size_t top = first;

    store(forks.moves + first + count, each(0)); /* lanes past the batch have no move... */
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        Lanes moves = load(forks.moves + first + i), base = load(forks.base + first + i);
        Lanes unused = load(forks.unused + first + i);
        Lanes move = moves & _mm256_sub_epi32(each(0), moves);
        size_t at = made + i;
        store(arrivals->node + at, _mm256_add_epi32(base, edge_of(move, low_cells, high_cells)));
        store(arrivals->unused + at, unused ^ move);
        store(arrivals->moves + at, around(move, has_left, has_right, cols) & (unused ^ move));
        top = push(forks, top, moves ^ move, base, unused);
        /* Sends for the nodes of two turns ago, whose numbers are ready by now. */
        if (at >= 2 * AVX2_LANES) prefetch_eight(nodes, arrivals->node + at - 2 * AVX2_LANES);
    }
    store(arrivals->node + made + count, each(0)); /* ...and reach node 0: no word, no edge */
    return top;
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
AVX2 static inline void follow_edges(const Search *restrict board, size_t count,
                                     Arrivals *restrict arrivals) {
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        Lanes edges = load(arrivals->edges + i), cells = each(0);
#pragma GCC unroll 9
        for (int table = 0; table < 9; table++)
            cells |= _mm256_permutevar8x32_epi32(load(((Avx2Table *)board->tables)[table]),
                                                 _mm256_srli_epi32(edges, 3 * table));
        store(arrivals->moves + i, load(arrivals->moves + i) & cells);
    }
}

/* Notes a hit wherever a word ends, and pushes a fork wherever the path can go on. */
AVX2 static inline size_t keep_arrivals(const Arrivals *arrivals, size_t count, Avx2Forks forks,
                                        size_t top, uint32_t **hits_end) {
    uint32_t *hits = *hits_end;
    for (size_t i = 0; i < count; i += AVX2_LANES) {
        Lanes length = load(arrivals->edges + i) & each(0xF8000000u);
        unsigned no_word = zero_lanes(length);
        store_packed(hits, length | load(arrivals->node + i), load(avx2_packing[no_word]));
        hits += AVX2_LANES - __builtin_popcount(no_word);
        top = push(forks, top, load(arrivals->moves + i), load(arrivals->base + i),
                   load(arrivals->unused + i));
    }
    *hits_end = hits;
    return top;
}

/* Takes a move or two from each of the top forks, at most BATCH moves in all.
 * Four short loops beat one long one: the CPU can then run many turns of each at once. */
AVX2 static void avx2_step(Search *board) {
    Arrivals arrivals;
    const void *nodes = board->nodes;
    const Avx2Forks forks = avx2_forks(board);
    size_t top = board->fork_count, count = top < BATCH ? top : BATCH;
    const size_t first = top - count;
    top = make_moves(board, nodes, forks, first, count, &arrivals, 0);
    /* Small batches mostly wait, so second moves fill them up: a board then takes fewer steps. */
    const size_t put_back = top - first;
    if (put_back && count + put_back <= BATCH) {
        top = make_moves(board, nodes, forks, first, put_back, &arrivals, count);
        count += put_back;
    }
    board->move_count += count;
    load_nodes(nodes, count, &arrivals);
    follow_edges(board, count, &arrivals);
    board->fork_count = keep_arrivals(&arrivals, count, forks, top, &board->hits_end);
}

#else /* Other CPUs never reach these, but the calls must compile. */

static int avx2_is_usable(void) { return 0; }
static void avx2_start(Search *board, uint64_t first_cells, uint32_t root_base) {}
static void avx2_step(Search *board) {}

#endif
#endif

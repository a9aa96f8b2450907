/* The tuned kernel's steps with AVX-512: sixteen forks at a time, on boards of up to 32 cells.
 *
 * Read the portable steps in _solver.pyx first. Here two registers hold a table of 32, which one
 * permute looks up: a cell's edge, its neighbours, or the cells of five edges. A fork's next move
 * is its highest, since leading zeros can be counted, so tables by cell run backwards.
 */
#ifndef BOGGLE_STEPS_AVX512_H
#define BOGGLE_STEPS_AVX512_H

#include "../compiler.h"
#include "steps.h"

#ifdef BOGGLE_X86_64

#include <immintrin.h>
#include <string.h>

#define AVX512 TARGET("avx512f,avx512cd,bmi2,popcnt")

typedef __m512i Sixteen;

/* Table i of the first six gives the cells of edges 5i to 5i + 4. The others go by 31 - cell. */
enum { EDGE_TABLE = 6, NEIGHBOUR_TABLE = 7 };

/* The moves of one step, on their way through its passes. */
typedef struct ALIGNED(64) {
    uint32_t node[BATCH + 16], unused[BATCH + 16], moves[BATCH + 16], cell[BATCH + 16];
} Avx512Arrivals;

static int avx512_is_usable(void) { return cpu_has_avx512(); }

AVX512 static inline Sixteen load16(const void *from) { return _mm512_loadu_si512(from); }
AVX512 static inline void store16(void *to, Sixteen lanes) { _mm512_storeu_si512(to, lanes); }
AVX512 static inline Sixteen each16(uint32_t value) { return _mm512_set1_epi32((int)value); }
AVX512 static inline Sixteen and16(Sixteen a, Sixteen b) { return _mm512_and_si512(a, b); }
AVX512 static inline Sixteen or16(Sixteen a, Sixteen b) { return _mm512_or_si512(a, b); }
AVX512 static inline Sixteen xor16(Sixteen a, Sixteen b) { return _mm512_xor_si512(a, b); }
AVX512 static inline Sixteen doubled(Sixteen lanes) { return _mm512_add_epi32(lanes, lanes); }
AVX512 static inline Sixteen lane_numbers(void) {
    return _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

AVX512 static inline __mmask16 first_lanes(size_t count) {
    return (__mmask16)_bzhi_u32(0xFFFF, count < 16 ? (unsigned)count : 16);
}

AVX512 static inline Sixteen look_up(const uint32_t *table, Sixteen indexes) {
    return _mm512_permutex2var_epi32(load16(table), indexes, load16(table + 16));
}

/* Stores the `kept` lanes side by side. All sixteen places get written, which is the faster. */
AVX512 static inline void store_kept(uint32_t *to, __mmask16 kept, Sixteen lanes) {
    store16(to, _mm512_maskz_compress_epi32(kept, lanes));
}

/* Pushes the forks that have a move, and returns the new top of the stack. */
AVX512 static inline size_t push16(Forks forks, size_t top, Sixteen moves, Sixteen base,
                                   Sixteen unused) {
    __mmask16 kept = _mm512_test_epi32_mask(moves, moves);
    store_kept(forks.moves + top, kept, moves);
    store_kept(forks.base + top, kept, base);
    store_kept(forks.unused + top, kept, unused);
    return top + (size_t)_mm_popcnt_u32(kept);
}

AVX512 static inline void prefetch_sixteen(const uint64_t *nodes, const uint32_t *numbers) {
    UNROLLED for (int lane = 0; lane < 16; lane++) prefetch(nodes + numbers[lane]);
}

/* Eight nodes, side by side. Plain loads are faster than a gather. */
AVX512 static inline Sixteen load_eight(const uint64_t *nodes, const uint32_t *numbers) {
    Sixteen loaded = each16(0);
    UNROLLED for (int lane = 0; lane < 8; lane++) {
        __m128i node = _mm_loadl_epi64((const __m128i *)(nodes + numbers[lane]));
        loaded = _mm512_mask_broadcastq_epi64(loaded, (__mmask8)(1 << lane), node);
    }
    return loaded;
}

AVX512 static void avx512_start(Search *search, uint64_t first_cells, uint32_t root_base) {
    static const __mmask16 having_bit[4] = {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};
    uint32_t(*tables)[32] = search->lane_tables;
    for (int table = 0; table < 6; table++) {
        const uint64_t *cells = search->cells_of_edge + 5 * table;
        Sixteen low = each16(0);
        for (int edge = 0; edge < (table < 5 ? 4 : 2); edge++)
            low = _mm512_mask_or_epi32(low, having_bit[edge], low, each16((uint32_t)cells[edge]));
        store16(tables[table], low);
        store16(tables[table] + 16, or16(low, each16(table < 5 ? (uint32_t)cells[4] : 0)));
    }
    const Sixteen backwards = _mm512_sub_epi32(each16(15), lane_numbers());
    size_t top = 0;
    for (int first = 0; first < 32; first += 16) {
        __m128i edges = _mm_loadu_si128((const __m128i *)(search->edge_of_cell + first));
        store16(tables[EDGE_TABLE] + 16 - first,
                _mm512_permutexvar_epi32(backwards, _mm512_cvtepu8_epi32(edges)));
        store16(tables[NEIGHBOUR_TABLE] + 16 - first,
                look_up((const uint32_t *)(search->neighbours + first), doubled(backwards)));
        Sixteen cells = _mm512_sllv_epi32(each16(1u << first), lane_numbers());
        top = push16(forks_of(search), top, and16(cells, each16((uint32_t)first_cells)),
                     each16(root_base), each16(~0u));
    }
    search->fork_count = top;
}

/* Makes one move of each fork from `first` on, and puts it back if it has others.
 * The moves go after the `made` that have arrived already. */
AVX512 static inline size_t make_moves16(const Search *search, size_t first, size_t count,
                                         Avx512Arrivals *arrivals, size_t made) {
    const uint32_t(*tables)[32] = search->lane_tables;
    const Sixteen edges[2] = {load16(tables[EDGE_TABLE]), load16(tables[EDGE_TABLE] + 16)};
    const Sixteen around[2] = {load16(tables[NEIGHBOUR_TABLE]),
                               load16(tables[NEIGHBOUR_TABLE] + 16)};
    const Forks forks = forks_of(search);
    const int has_long_tiles = search->long_cells != 0;
    size_t top = first;
    for (size_t i = 0; i < count; i += 16) {
        __mmask16 real = first_lanes(count - i); /* the others have no move, and reach node 0 */
        Sixteen moves = _mm512_maskz_mov_epi32(real, load16(forks.moves + first + i));
        Sixteen base = load16(forks.base + first + i), unused = load16(forks.unused + first + i);
        Sixteen index = _mm512_lzcnt_epi32(moves);
        Sixteen move = _mm512_srlv_epi32(each16(1u << 31), index);
        Sixteen edge = _mm512_permutex2var_epi32(edges[0], index, edges[1]);
        store16(arrivals->node + made + i, _mm512_maskz_add_epi32(real, base, edge));
        store16(arrivals->unused + made + i, xor16(unused, move));
        store16(arrivals->moves + made + i,
                and16(_mm512_permutex2var_epi32(around[0], index, around[1]), xor16(unused, move)));
        if (has_long_tiles) store16(arrivals->cell + made + i, _mm512_sub_epi32(each16(31), index));
        top = push16(forks, top, xor16(moves, move), base, unused);
        /* Sends for the nodes of the turn before, whose numbers are ready by now. */
        if (made + i >= 16) prefetch_sixteen(search->nodes, arrivals->node + made + i - 16);
    }
    store16(arrivals->node + made + count, each16(0));
    return top;
}

AVX512 static inline void finish_tiles16(const Search *search, size_t count,
                                         Avx512Arrivals *arrivals) {
    uint32_t waiting[BATCH + 16];
    size_t waiting_count = 0;
    for (size_t i = 0; i < count; i += 16) {
        Sixteen cell = _mm512_sllv_epi32(each16(1), load16(arrivals->cell + i));
        __mmask16 is_long = _mm512_mask_test_epi32_mask(first_lanes(count - i), cell,
                                                        each16((uint32_t)search->long_cells));
        store_kept(waiting + waiting_count, is_long, or16(lane_numbers(), each16((uint32_t)i)));
        waiting_count += (size_t)_mm_popcnt_u32(is_long);
    }
    finish_tiles(search, waiting, waiting_count, arrivals->cell, arrivals->node);
}

/* Notes a hit wherever a word ends, and pushes a fork wherever the path can go on. */
AVX512 static inline void keep_arrivals16(Search *search, size_t count,
                                          const Avx512Arrivals *arrivals, size_t top) {
    uint32_t tables[6][32]; /* a copy, which can stay in registers */
    memcpy(tables, search->lane_tables, sizeof tables);
    const Sixteen evens = doubled(lane_numbers()), least = each16(search->least_edges);
    const Forks forks = forks_of(search);
    uint32_t *hits = search->hits, *hit_cells = search->wants_cells ? search->unused_low : NULL;
    const uint64_t *nodes = search->nodes;
    size_t hit_count = search->hit_count;
    for (size_t i = 0; i < count; i += 16) {
        Sixteen low = load_eight(nodes, arrivals->node + i);
        Sixteen high = load_eight(nodes, arrivals->node + i + 8);
        Sixteen edges = _mm512_permutex2var_epi32(low, evens, high);
        Sixteen base = _mm512_permutex2var_epi32(low, or16(evens, each16(1)), high);
        Sixteen unused = load16(arrivals->unused + i), cells = each16(0);
        UNROLLED for (int table = 0; table < 6; table++) {
            Sixteen five_edges = _mm512_srl_epi32(edges, _mm_cvtsi32_si128(5 * table));
            cells = or16(cells, look_up(tables[table], five_edges));
        }
        top = push16(forks, top, and16(load16(arrivals->moves + i), cells), base, unused);

        __mmask16 is_word = _mm512_cmpge_epu32_mask(edges, least);
        store_kept(hits + hit_count, is_word,
                   or16(and16(edges, each16(0xF8000000u)), load16(arrivals->node + i)));
        if (hit_cells) store_kept(hit_cells + hit_count, is_word, unused);
        hit_count += (size_t)_mm_popcnt_u32(is_word);
    }
    search->fork_count = top;
    search->hit_count = hit_count;
}

AVX512 static void avx512_step(Search *search) {
    Avx512Arrivals arrivals;
    size_t top = search->fork_count, waiting = top < BATCH ? top : BATCH, count = 0;
    const size_t first = top - waiting;
    /* Small batches mostly wait, so second moves fill them up: a board then takes fewer steps. */
    for (int turn = 0; turn < 2 && waiting && count + waiting <= BATCH; turn++) {
        top = make_moves16(search, first, waiting, &arrivals, count);
        count += waiting;
        waiting = top - first;
    }
    search->move_count += count;
    if (search->long_cells) finish_tiles16(search, count, &arrivals);
    keep_arrivals16(search, count, &arrivals, top);
}

#else /* Other CPUs never reach these, but the table of steps must compile. */

static int avx512_is_usable(void) { return 0; }
static void avx512_start(Search *search, uint64_t first_cells, uint32_t root_base) {}
static void avx512_step(Search *search) {}

#endif
#endif

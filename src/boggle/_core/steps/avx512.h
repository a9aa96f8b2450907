/* The tuned kernel's steps with AVX-512: sixteen paths at a time.
 *
 * Read the portable steps in _solver.pyx first, and then avx2.h. Here two registers hold a table of
 * 32, which one permute looks up: a cell's edge, its neighbours, or the cells of five edges.
 */
#ifndef BOGGLE_STEPS_AVX512_H
#define BOGGLE_STEPS_AVX512_H

#include "../compiler.h"
#include "steps.h"

#ifdef BOGGLE_X86_64

#include <immintrin.h>

#define AVX512 TARGET("avx512f,avx512cd,bmi2,popcnt")

/* ---- Lanes ---- */

typedef __m512i Sixteen;

static int avx512_is_usable(void) { return cpu_has_avx512(); }

AVX512 static inline Sixteen load16(const void *from) { return _mm512_loadu_si512(from); }
AVX512 static inline void store16(void *to, Sixteen lanes) { _mm512_storeu_si512(to, lanes); }
AVX512 static inline Sixteen each16(uint32_t value) { return _mm512_set1_epi32((int)value); }
AVX512 static inline Sixteen and16(Sixteen a, Sixteen b) { return _mm512_and_si512(a, b); }
AVX512 static inline Sixteen or16(Sixteen a, Sixteen b) { return _mm512_or_si512(a, b); }
AVX512 static inline Sixteen xor16(Sixteen a, Sixteen b) { return _mm512_xor_si512(a, b); }
AVX512 static inline Sixteen add16(Sixteen a, Sixteen b) { return _mm512_add_epi32(a, b); }
AVX512 static inline Sixteen sub16(Sixteen a, Sixteen b) { return _mm512_sub_epi32(a, b); }
/* A shift by a negative number, or by over 31, gives 0. */
AVX512 static inline Sixteen up16(Sixteen a, Sixteen by) { return _mm512_sllv_epi32(a, by); }
AVX512 static inline Sixteen down16(Sixteen a, Sixteen by) { return _mm512_srlv_epi32(a, by); }

AVX512 static inline Sixteen lane_numbers(void) {
    return _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

AVX512 static inline __mmask16 first_lanes(size_t count) {
    return (__mmask16)_bzhi_u32(0xFFFF, count < 16 ? (unsigned)count : 16);
}

/* Reads the lowest five bits of each index. */
AVX512 static inline Sixteen look_up32(const Sixteen *table, Sixteen indexes) {
    return _mm512_permutex2var_epi32(table[0], indexes, table[1]);
}

/* The low or the high halves of sixteen numbers of 64 bits. */
AVX512 static inline Sixteen halves_of(const Sixteen *numbers, int half) {
    return look_up32(numbers, add16(add16(lane_numbers(), lane_numbers()), each16(half)));
}

/* Stores the `kept` lanes side by side. All sixteen places get written, which is the faster. */
AVX512 static inline void store_kept16(uint32_t *to, __mmask16 kept, Sixteen lanes) {
    store16(to, _mm512_maskz_compress_epi32(kept, lanes));
}

/* ---- Cells and nodes ---- */

/* One half of the set that holds each lane's cell alone. */
AVX512 static inline Sixteen bit16(Sixteen cell, int half) {
    return up16(each16(1), sub16(cell, each16(32 * half)));
}

/* The 32 bits of two halves from number `first` on, which may be negative. */
AVX512 static inline Sixteen bits_from16(const Sixteen *halves, Sixteen first) {
    return or16(or16(down16(halves[0], first), up16(halves[0], sub16(each16(0), first))),
                or16(down16(halves[1], sub16(first, each16(32))),
                     up16(halves[1], sub16(each16(32), first))));
}

/* Looks up a table that has a pair of registers for each half of the board. */
AVX512 static INLINED Sixteen by_cell(const Sixteen *table, Sixteen cell, int wide) {
    if (!wide) return look_up32(table, cell);
    return _mm512_mask_blend_epi32(_mm512_test_epi32_mask(cell, each16(32)), look_up32(table, cell),
                                   look_up32(table + 2, cell));
}

AVX512 static inline Sixteen cells_of16(const Sixteen *tables, Sixteen edges) {
    Sixteen cells = each16(0);
    UNROLLED for (int table = 0; table < 6; table++) {
        Sixteen five_edges = _mm512_srl_epi32(edges, _mm_cvtsi32_si128(5 * table));
        cells = or16(cells, look_up32(tables + 2 * table, five_edges));
    }
    return cells;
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

/* Pushes the forks that have a move, and returns the new top of the stack. */
AVX512 static INLINED size_t push16(Forks *forks, size_t top, Sixteen moves, Sixteen base,
                                    const Sixteen *unused, int wide) {
    __mmask16 kept = _mm512_test_epi32_mask(moves, wide ? each16(~(uint32_t)CELL_MASK) : moves);
    store_kept16(forks->moves + top, kept, moves);
    store_kept16(forks->base + top, kept, base);
    for (int half = 0; half <= wide; half++)
        store_kept16(forks->unused[half] + top, kept, unused[half]);
    return top + (size_t)_mm_popcnt_u32(kept);
}

/* ---- The steps ---- */

/* Fills in six tables for each half, each from five edges to their cells. */
AVX512 static void avx512_start(Search *search) {
    static const __mmask16 having_bit[4] = {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};
    for (int half = 0; half <= search->is_wide; half++)
        for (int table = 0; table < 6; table++) {
            const uint64_t *cells = search->cells_of_edge + 5 * table;
            Sixteen low = each16(0), fifth = each16(table < 5 ? half_of(cells[4], half) : 0);
            for (int edge = 0; edge < (table < 5 ? 4 : 2); edge++) {
                Sixteen more = each16(half_of(cells[edge], half));
                low = _mm512_mask_or_epi32(low, having_bit[edge], low, more);
            }
            store16(search->room->tables[half] + 32 * table, low);
            store16(search->room->tables[half] + 32 * table + 16, or16(low, fifth));
        }
}

AVX512 static INLINED void move16(Search *search, int wide) {
    Forks *forks = &search->room->forks;
    Arrivals *arrivals = &search->room->arrivals;
    const uint64_t *nodes = search->nodes;
    const Sixteen own_bit = each16(CELL_BITS + (uint32_t)search->cols + 1); /* in a window */
    Sixteen edges[4];
    for (int table = 0; table < 2 << wide; table++)
        edges[table] = _mm512_cvtepu8_epi32(
            _mm_loadu_si128((const __m128i *)(search->edge_of_cell + 16 * table)));
    size_t top = search->fork_count, made = 0;
    const size_t first = top < BATCH ? 0 : top - BATCH;

    for (int turn = 0; turn < 2 && top > first && made + top - first <= BATCH; turn++) {
        const size_t end = top;
        top = first;
        for (size_t i = first, at = made; i < end; i += 16, at += 16) {
            Sixteen moves = _mm512_maskz_loadu_epi32(first_lanes(end - i), forks->moves + i);
            Sixteen base = load16(forks->base + i), unused[2];
            Sixteen cell = sub16(each16(31), _mm512_lzcnt_epi32(moves)), move = bit16(cell, 0);
            if (wide) cell = add16(and16(moves, each16(CELL_MASK)), sub16(cell, own_bit));
            store16(arrivals->node + at, add16(base, by_cell(edges, cell, wide)));
            store16(arrivals->cell + at, cell);
            for (int half = 0; half <= wide; half++) {
                unused[half] = load16(forks->unused[half] + i);
                store16(arrivals->unused[half] + at, xor16(unused[half], bit16(cell, half)));
            }
            top = push16(forks, top, xor16(moves, move), base, unused, wide);
            if (at >= 16)
                UNROLLED for (int lane = 0; lane < 16; lane++)
                    prefetch(nodes + arrivals->node[at - 16 + lane]);
        }
        made += end - first;
    }
    search->fork_count = top;
    search->arrival_count = made;
}

AVX512 static size_t avx512_pick(const Search *search, uint64_t cells) {
    const Sixteen low = each16(half_of(cells, 0)), high = each16(half_of(cells, 1));
    Room *room = search->room;
    const size_t count = search->arrival_count;
    size_t picked = 0;
    for (size_t i = 0; i < count; i += 16) {
        Sixteen cell = load16(room->arrivals.cell + i);
        Sixteen found = or16(and16(bit16(cell, 0), low), and16(bit16(cell, 1), high));
        __mmask16 kept = _mm512_mask_test_epi32_mask(first_lanes(count - i), found, found);
        store_kept16(room->spare + picked, kept, or16(lane_numbers(), each16((uint32_t)i)));
        picked += (size_t)_mm_popcnt_u32(kept);
    }
    return picked;
}

AVX512 static INLINED void arrive16(Search *search, int wide) {
    Room *room = search->room;
    Arrivals *arrivals = &room->arrivals;
    const uint64_t *nodes = search->nodes;
    const size_t count = search->arrival_count;
    const int wants_cells = search->wants_cells;
    const Sixteen least = each16(search->least_edges);
    const Sixteen own_bit = each16(CELL_BITS + (uint32_t)search->cols + 1);
    Sixteen tables[2][12], around[4];
    for (int half = 0; half <= wide; half++)
        UNROLLED for (int i = 0; i < 12; i++) tables[half][i] = load16(room->tables[half] + 16 * i);
    for (int i = 0; i < 2 << wide; i++) around[i] = load16(search->around + 16 * i);
    size_t top = search->fork_count, hit_count = search->hit_count;
    store16(arrivals->node + count, each16(0)); /* lanes past the batch have no word and no edge */
    store16(arrivals->cell + count, each16(0));

    for (size_t i = 0; i < count; i += 16) {
        const Sixteen loaded[2] = {load_eight(nodes, arrivals->node + i),
                                   load_eight(nodes, arrivals->node + i + 8)};
        Sixteen edges = halves_of(loaded, 0), cell = load16(arrivals->cell + i);
        Sixteen unused[2], cells[2];
        for (int half = 0; half <= wide; half++) {
            unused[half] = load16(arrivals->unused[half] + i);
            cells[half] = and16(unused[half], cells_of16(tables[half], edges));
        }
        Sixteen moves = and16(by_cell(around, cell, wide),
                              wide ? bits_from16(cells, sub16(cell, own_bit)) : cells[0]);
        if (wide) moves = or16(moves, cell);
        top = push16(&room->forks, top, moves, halves_of(loaded, 1), unused, wide);

        __mmask16 words = _mm512_cmpge_epu32_mask(edges, least);
        store_kept16(room->hits.node + hit_count, words,
                     or16(and16(edges, each16(0xF8000000u)), load16(arrivals->node + i)));
        if (wants_cells)
            for (int half = 0; half <= wide; half++)
                store_kept16(room->hits.unused[half] + hit_count, words, unused[half]);
        hit_count += (size_t)_mm_popcnt_u32(words);
    }
    search->fork_count = top;
    search->hit_count = hit_count;
}

AVX512 static void avx512_move(Search *search) {
    search->is_wide ? move16(search, 1) : move16(search, 0);
}

AVX512 static void avx512_arrive(Search *search) {
    search->is_wide ? arrive16(search, 1) : arrive16(search, 0);
}

#else /* Other CPUs never reach these, but the table of steps must compile. */

static int avx512_is_usable(void) { return 0; }
static void avx512_start(Search *search) {}
static void avx512_move(Search *search) {}
static size_t avx512_pick(const Search *search, uint64_t cells) { return 0; }
static void avx512_arrive(Search *search) {}

#endif
#endif

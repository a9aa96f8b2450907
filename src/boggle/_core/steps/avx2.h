/* The tuned kernel's steps with AVX2: eight paths at a time.
 *
 * These are the twins of the portable steps in _solver.pyx, which explain the method: read
 * those first. Only the functions marked AVX2 are compiled for that instruction set, and they are
 * called only where avx2_is_usable() holds.
 *
 * A store of lanes may change any memory, as far as the compiler knows. So each loop first copies
 * what it needs of the Search, which can then stay in registers.
 */
#ifndef BOGGLE_STEPS_AVX2_H
#define BOGGLE_STEPS_AVX2_H

#include "../compiler.h"
#include "steps.h"

#ifdef BOGGLE_X86_64

#include <immintrin.h>
#include <string.h>

#define AVX2 TARGET("avx2,popcnt")

/* ---- Lanes ---- */

typedef __m256i Eight;

/* [mask]: the numbers of the lanes whose bit in `mask` is clear, in four bits each. */
static uint32_t avx2_kept_lanes[256];

/* Call once before any other function. */
static int avx2_is_usable(void) {
    for (int mask = 0; mask < 256; mask++)
        for (int lane = 0, kept = 0; lane < 8; lane++)
            if (!(mask >> lane & 1)) avx2_kept_lanes[mask] |= (uint32_t)lane << 4 * kept++;
    return cpu_has_avx2();
}

AVX2 static inline Eight load8(const void *from) { return _mm256_loadu_si256((const Eight *)from); }
AVX2 static inline void store8(void *to, Eight lanes) { _mm256_storeu_si256((Eight *)to, lanes); }
AVX2 static inline Eight each8(uint32_t value) { return _mm256_set1_epi32((int)value); }
AVX2 static inline Eight and8(Eight a, Eight b) { return _mm256_and_si256(a, b); }
AVX2 static inline Eight or8(Eight a, Eight b) { return _mm256_or_si256(a, b); }
AVX2 static inline Eight xor8(Eight a, Eight b) { return _mm256_xor_si256(a, b); }
AVX2 static inline Eight add8(Eight a, Eight b) { return _mm256_add_epi32(a, b); }
AVX2 static inline Eight sub8(Eight a, Eight b) { return _mm256_sub_epi32(a, b); }
AVX2 static inline Eight is_zero8(Eight lanes) { return _mm256_cmpeq_epi32(lanes, each8(0)); }
/* A shift by a negative number, or by over 31, gives 0. */
AVX2 static inline Eight up8(Eight lanes, Eight by) { return _mm256_sllv_epi32(lanes, by); }
AVX2 static inline Eight down8(Eight lanes, Eight by) { return _mm256_srlv_epi32(lanes, by); }

/* A permute is a table of eight. It reads the lowest three bits of each index. */
AVX2 static inline Eight look_up8(Eight table, Eight indexes) {
    return _mm256_permutevar8x32_epi32(table, indexes);
}

/* The exponent of a float is the number of its highest bit: ours are too sparse to round up. */
AVX2 static inline Eight highest8(Eight bits) {
    Eight as_float = _mm256_castps_si256(_mm256_cvtepi32_ps(bits));
    return sub8(_mm256_srli_epi32(add8(as_float, as_float), 24), each8(127));
}

/* The permutation that moves to the front the lanes that are kept, and how many those are. */
typedef struct {
    Eight order;
    size_t count;
} Kept;

AVX2 static inline Kept all_but(Eight dropped) {
    size_t mask = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(dropped));
    const Eight places = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    Kept kept = {down8(each8(avx2_kept_lanes[mask]), places), 8 - (size_t)_mm_popcnt_u64(mask)};
    return kept;
}

/* Stores the kept lanes side by side. All eight places get written. */
AVX2 static inline void store_kept8(uint32_t *to, Kept kept, Eight lanes) {
    store8(to, look_up8(lanes, kept.order));
}

/* ---- Cells and nodes ---- */

/* One half of the set that holds each lane's cell alone. */
AVX2 static inline Eight bit8(Eight cell, int half) {
    return up8(each8(1), sub8(cell, each8(32 * half)));
}

/* The 32 bits of two halves from number `first` on, which may be negative. */
AVX2 static inline Eight bits_from8(const Eight *halves, Eight first) {
    Eight low = halves[0], high = halves[1];
    return or8(or8(down8(low, first), up8(low, sub8(each8(0), first))),
               or8(down8(high, sub8(first, each8(32))), up8(high, sub8(each8(32), first))));
}

/* A byte shuffle is a table of 16. It gives 0 for an index of 128 or more, so only the table that
 * has the cell adds anything. */
AVX2 static INLINED Eight edge_of8(const Eight *tables, Eight cell, int wide) {
    Eight edge = each8(0);
    for (int table = 0; table < 2 << wide; table++) {
        Eight index = add8(xor8(cell, each8(16 * table)), each8(0x80808070u));
        edge = or8(edge, _mm256_shuffle_epi8(tables[table], index));
    }
    return edge;
}

/* Each half of the cells whose tiles the edges lead to. No cell is in two tables, so adding is as
 * good as `or`. By turns, they keep the compiler from regrouping them into too many registers. */
AVX2 static INLINED void cells_of8(Eight *cells, const Room *room, Eight edges, int wide) {
    cells[0] = cells[1] = each8(0);
    UNROLLED for (int table = 0; table < 9; table++)
        for (int half = 0; half <= wide; half++) {
            Eight three_edges = _mm256_srli_epi32(edges, 3 * table);
            Eight more = look_up8(load8(room->tables[half] + 8 * table), three_edges);
            cells[half] = table % 2 ? or8(cells[half], more) : add8(cells[half], more);
        }
}

typedef struct {
    Eight cols, has_left[2], has_right, windows;
} Shape8;

/* Those of `cells` that lie around each lane's cell, as a fork's moves. */
AVX2 static INLINED Eight moves_to8(const Shape8 *shape, Eight cell, const Eight *cells, int wide) {
    if (wide) {
        Eight around = look_up8(shape->windows, bits_from8(shape->has_left, cell));
        Eight first = sub8(cell, add8(shape->cols, each8(1 + CELL_BITS)));
        return or8(cell, and8(around, bits_from8(cells, first)));
    }
    Eight row = bit8(cell, 0);
    row = or8(or8(row, _mm256_srli_epi32(and8(row, shape->has_left[0]), 1)),
              _mm256_slli_epi32(and8(row, shape->has_right), 1));
    return and8(cells[0], or8(or8(row, down8(row, shape->cols)), up8(row, shape->cols)));
}

AVX2 static inline Eight load_node(const uint64_t *nodes, uint32_t node) {
    long long both_fields;
    memcpy(&both_fields, nodes + node, sizeof both_fields);
    return _mm256_set1_epi64x(both_fields);
}

/* Nodes 0, 1, 4 and 5 of a list. Plain loads are faster than a gather on most CPUs. */
AVX2 static inline __m256 load_four(const uint64_t *nodes, const uint32_t *at) {
    Eight low = _mm256_blend_epi32(load_node(nodes, at[0]), load_node(nodes, at[1]), 0x0C);
    Eight high = _mm256_blend_epi32(load_node(nodes, at[4]), load_node(nodes, at[5]), 0xC0);
    return _mm256_castsi256_ps(_mm256_blend_epi32(low, high, 0xF0));
}

/* Pushes the forks that have a move, and returns the new top of the stack. */
AVX2 static INLINED size_t push8(Forks *forks, size_t top, Eight moves, Eight base,
                                 const Eight *unused, int wide) {
    Kept kept = all_but(is_zero8(wide ? _mm256_srli_epi32(moves, CELL_BITS) : moves));
    store_kept8(forks->moves + top, kept, moves);
    store_kept8(forks->base + top, kept, base);
    for (int half = 0; half <= wide; half++)
        store_kept8(forks->unused[half] + top, kept, unused[half]);
    return top + kept.count;
}

/* ---- The steps ---- */

/* Fills in nine tables for each half, each from three edges to their cells. */
AVX2 static void avx2_start(Search *search) {
    const Eight having_bit[3] = {_mm256_setr_epi32(0, -1, 0, -1, 0, -1, 0, -1),
                                 _mm256_setr_epi32(0, 0, -1, -1, 0, 0, -1, -1),
                                 _mm256_setr_epi32(0, 0, 0, 0, -1, -1, -1, -1)};
    for (int half = 0; half <= search->is_wide; half++)
        for (int table = 0; table < 9; table++) {
            Eight cells = each8(0);
            for (int edge = 0; edge < 3; edge++) {
                uint32_t more = half_of(search->cells_of_edge[3 * table + edge], half);
                cells = or8(cells, and8(each8(more), having_bit[edge]));
            }
            store8(search->room->tables[half] + 8 * table, cells);
        }
}

AVX2 static INLINED void move8(Search *search, int wide) {
    Forks *forks = &search->room->forks;
    Arrivals *arrivals = &search->room->arrivals;
    const uint64_t *nodes = search->nodes;
    const Eight own_bit = each8(CELL_BITS + (uint32_t)search->cols + 1); /* in a window */
    Eight edges[4];
    for (int table = 0; table < 2 << wide; table++)
        edges[table] = _mm256_broadcastsi128_si256(
            _mm_loadu_si128((const __m128i *)(search->edge_of_cell + 16 * table)));
    size_t top = search->fork_count, made = 0;
    const size_t first = top < BATCH ? 0 : top - BATCH;

    /* Small batches mostly wait, so second moves fill them up: a board then takes fewer steps. */
    for (int turn = 0; turn < 2 && top > first && made + top - first <= BATCH; turn++) {
        const size_t end = top;
        store8(forks->moves + end, each8(0)); /* lanes past the batch have no move */
        top = first;
        for (size_t i = first, at = made; i < end; i += 8, at += 8) {
            Eight moves = load8(forks->moves + i), base = load8(forks->base + i), unused[2];
            Eight move = wide ? bit8(highest8(moves), 0) : and8(moves, sub8(each8(0), moves));
            Eight cell = wide ? add8(and8(moves, each8(CELL_MASK)), sub8(highest8(moves), own_bit))
                              : highest8(move);
            store8(arrivals->node + at, add8(base, edge_of8(edges, cell, wide)));
            store8(arrivals->cell + at, cell);
            for (int half = 0; half <= wide; half++) {
                unused[half] = load8(forks->unused[half] + i);
                Eight used = wide ? bit8(cell, half) : move;
                store8(arrivals->unused[half] + at, xor8(unused[half], used));
            }
            top = push8(forks, top, xor8(moves, move), base, unused, wide);
            /* Sends for the nodes of the lanes before, whose numbers are ready by now. */
            if (at >= 8)
                for (int back = 8; back > 0; back--) prefetch(nodes + arrivals->node[at - back]);
        }
        made += end - first;
    }
    search->fork_count = top;
    search->arrival_count = made;
}

AVX2 static size_t avx2_pick(const Search *search, uint64_t cells) {
    const Eight low = each8(half_of(cells, 0)), high = each8(half_of(cells, 1));
    Room *room = search->room;
    const size_t count = search->arrival_count;
    size_t picked = 0;
    store8(room->arrivals.cell + count, each8(TUNED_CELLS)); /* lanes past the batch are nowhere */
    for (size_t i = 0; i < count; i += 8) {
        Eight cell = load8(room->arrivals.cell + i);
        Kept kept = all_but(is_zero8(or8(and8(bit8(cell, 0), low), and8(bit8(cell, 1), high))));
        store8(room->spare + picked, add8(and8(kept.order, each8(7)), each8((uint32_t)i)));
        picked += kept.count;
    }
    return picked;
}

/* Two short loops beat one long one: the CPU can then run many turns of each at once. */
AVX2 static INLINED void arrive8(Search *search, int wide) {
    Room *room = search->room;
    Arrivals *arrivals = &room->arrivals;
    const uint64_t *nodes = search->nodes;
    const uint64_t has_left = search->has_left;
    const Shape8 shape = {each8((uint32_t)search->cols),
                          {each8(half_of(has_left, 0)), each8(half_of(has_left, 1))},
                          each8(half_of(has_left >> 1, 0)),
                          load8(search->windows)};
    const Eight shortest = each8(search->least_edges >> 27);
    const int wants_cells = search->wants_cells;
    const size_t count = search->arrival_count;
    size_t top = search->fork_count, hit_count = search->hit_count;
    store8(arrivals->node + count, each8(0)); /* lanes past the batch have no word and no edge */
    store8(arrivals->cell + count, each8(0));

    for (size_t i = 0; i < count; i += 8) {
        __m256 some = load_four(nodes, arrivals->node + i);
        __m256 others = load_four(nodes, arrivals->node + i + 2);
        Eight edges = _mm256_castps_si256(_mm256_shuffle_ps(some, others, 0x88)), cells[2];
        cells_of8(cells, room, edges, wide);
        for (int half = 0; half <= wide; half++)
            cells[half] = and8(cells[half], load8(arrivals->unused[half] + i));
        /* To spare the cache, the moves take the place of the cell, and the base of the node. */
        store8(arrivals->cell + i, moves_to8(&shape, load8(arrivals->cell + i), cells, wide));

        Kept words = all_but(_mm256_cmpgt_epi32(shortest, _mm256_srli_epi32(edges, 27)));
        store_kept8(room->hits.node + hit_count, words,
                    or8(and8(edges, each8(0xF8000000u)), load8(arrivals->node + i)));
        for (int half = 0; half <= wide && wants_cells; half++)
            store_kept8(room->hits.unused[half] + hit_count, words,
                        load8(arrivals->unused[half] + i));
        hit_count += words.count;
        store8(arrivals->node + i, _mm256_castps_si256(_mm256_shuffle_ps(some, others, 0xDD)));
    }

    for (size_t i = 0; i < count; i += 8) {
        Eight moves = load8(arrivals->cell + i), base = load8(arrivals->node + i), unused[2];
        for (int half = 0; half <= wide; half++) unused[half] = load8(arrivals->unused[half] + i);
        top = push8(&room->forks, top, moves, base, unused, wide);
    }
    search->fork_count = top;
    search->hit_count = hit_count;
}

AVX2 static void avx2_move(Search *search) {
    search->is_wide ? move8(search, 1) : move8(search, 0);
}

AVX2 static void avx2_arrive(Search *search) {
    search->is_wide ? arrive8(search, 1) : arrive8(search, 0);
}

#else /* Other CPUs never reach these, but the table of steps must compile. */

static int avx2_is_usable(void) { return 0; }
static void avx2_start(Search *search) {}
static void avx2_move(Search *search) {}
static size_t avx2_pick(const Search *search, uint64_t cells) { return 0; }
static void avx2_arrive(Search *search) {}

#endif
#endif

/* The one loop of the large kernel that has a twin with AVX2, and what it shares with large.pyx. */
#ifndef BOGGLE_STEPS_LARGE_AVX2_H
#define BOGGLE_STEPS_LARGE_AVX2_H

#include "../compiler.h"

enum { LARGE_BATCH = 512 };

/* By direction: the shift that takes the edge of the tile there to bit 31, or 32 for no tile. */
typedef uint8_t Shifts[8];

/* The paths that have just made a move, and a list of some of them. */
typedef struct {
    uint64_t trail[LARGE_BATCH];
    uint32_t node[LARGE_BATCH], place[LARGE_BATCH], moves[LARGE_BATCH], picked[LARGE_BATCH];
} LargeArrivals;

#ifdef BOGGLE_X86_64

#include <immintrin.h>

/* Takes the eight directions at once. */
TARGET("avx2")
static void avx2_look_around(const void *nodes, const Shifts *shifts, LargeArrivals *arrivals,
                             size_t count) {
    const uint32_t(*fields)[2] = (const uint32_t(*)[2])nodes;
    UNROLLED for (size_t at = 0; at < count; at++) {
        __m256i edges = _mm256_set1_epi32((int)fields[arrivals->node[at]][0]);
        __m128i around = _mm_loadl_epi64((const __m128i *)shifts[arrivals->place[at]]);
        __m256i shifted = _mm256_sllv_epi32(edges, _mm256_cvtepu8_epi32(around));
        arrivals->moves[at] = (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(shifted));
    }
}

#else /* Other CPUs never reach it, but the call must compile. */

static void avx2_look_around(const void *nodes, const Shifts *shifts, LargeArrivals *arrivals,
                             size_t count) {}

#endif
#endif

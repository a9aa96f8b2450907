/* All that one C compiler spells otherwise than another: in the GNU form, which clang takes too,
 * and in the MSVC form. The rest of the C is standard, but for Intel's intrinsics, which all know.
 *
 * lowest_bit and highest_bit must not be given 0.
 */
#ifndef BOGGLE_COMPILER_H
#define BOGGLE_COMPILER_H

#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define BOGGLE_X86_64
#endif

#ifndef _MSC_VER

#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define INLINED inline __attribute__((always_inline)) /* so that constant arguments fold away */
#define RESTRICT __restrict__
#define TARGET(features) __attribute__((target(features))) /* the intrinsics that it may use */
#define UNROLLED _Pragma("GCC unroll 16")

static inline int bit_count(uint64_t bits) { return __builtin_popcountll(bits); }
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline size_t highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }
#define prefetch(address) __builtin_prefetch(address) /* gcc may drop a call that only does this */

#ifdef BOGGLE_X86_64
static inline int cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

static inline int cpu_has_avx512(void) {
    return cpu_has_avx2() && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512cd");
}
#endif

#else

#include <intrin.h>

#define ALIGNED(bytes) __declspec(align(bytes))
#define INLINED __forceinline
#define RESTRICT __restrict
#define TARGET(features) /* any function may use any intrinsic */
#define UNROLLED

/* Sums pairs of bits, then fours, then bytes: not every CPU has an instruction for it. */
static inline int bit_count(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

static inline int lowest_bit(uint64_t bits) {
    unsigned long number;
    _BitScanForward64(&number, bits);
    return (int)number;
}

static inline size_t highest_bit(uint64_t bits) {
    unsigned long number;
    _BitScanReverse64(&number, bits);
    return number;
}

#ifdef BOGGLE_X86_64
#define prefetch(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)

/* Whether the system saves these `registers` (bits of XCR0), and the CPU has these `features`
 * (bits of EBX in leaf 7 of CPUID). */
static inline int cpu_has(unsigned registers, unsigned features) {
    const int popcnt_xsave_and_avx = 1 << 23 | 1 << 27 | 1 << 28;
    int highest[4], basic[4], extended[4];
    __cpuidex(highest, 0, 0);
    __cpuidex(basic, 1, 0);
    __cpuidex(extended, 7, 0);
    return highest[0] >= 7 && (basic[2] & popcnt_xsave_and_avx) == popcnt_xsave_and_avx &&
           (_xgetbv(0) & registers) == registers && (extended[1] & features) == features;
}

enum { HAS_AVX2 = 1 << 5, HAS_BMI2 = 1 << 8, HAS_AVX512F = 1 << 16, HAS_AVX512CD = 1 << 28 };

static inline int cpu_has_avx2(void) { return cpu_has(0x06, HAS_AVX2); }

/* MSVC cannot be told to keep clear of AVX-512's DQ, BW and VL parts. */
static inline int cpu_has_avx512(void) {
    const unsigned dq_bw_and_vl = 1u << 17 | 1u << 30 | 1u << 31;
    return cpu_has(0xE6, HAS_AVX2 | HAS_BMI2 | HAS_AVX512F | HAS_AVX512CD | dq_bw_and_vl);
}
#else
#define prefetch(address) ((void)(address))
#endif

#endif
#endif

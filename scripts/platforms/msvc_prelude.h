/* MinGW's C library stands in for Microsoft's, and only it may take the compiler for GNU C. */
#define _INC_SETJMP /* MinGW's would clash with clang's intrin.h, which needs only this type */
typedef int jmp_buf[1];

#include <_mingw.h>
#define __MINGW_IMPORT extern __declspec(dllimport)

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <io.h>
#include <limits.h>
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <wchar.h>

#undef __forceinline /* a keyword in MSVC, which MinGW defines with an `extern` */
#undef __GNUC__
#undef __MINGW32__
#undef __MINGW64__

#!/usr/bin/env bash
# Checks the MSVC form of the C, as far as clang in MSVC mode can: it is not Microsoft's compiler.
# Builds the extensions that way, and runs the tests that reach compiler.h under Wine.
name=msvc
source scripts/platforms/common.sh

scripts/install_debian.sh clang
scripts/platforms/windows.sh --version
windows=$PWD/build/windows

clang_cl() {
    clang --driver-mode=cl /O2 /GS- /DNDEBUG /Isrc/boggle \
        /imsvc "$windows/python/include" /imsvc /usr/share/mingw-w64/include \
        /clang:-fgnuc-version=12 /FI"$PWD/scripts/platforms/msvc_prelude.h" \
        -Werror=gnu -Werror=implicit-function-declaration -Wno-unused-function "$@"
}
# MSVC takes any intrinsic anywhere, but clang must be allowed them. So this build needs AVX-512.
vectors=(/arch:AVX512 -mbmi2 -mxsave)
x64=--target=x86_64-pc-windows-msvc

# Clang lets operators work on vectors even in this mode, and MSVC does not.
# vector_operators FILE... prints those in all functions but clang's own, whose names start with _.
vector_operators() {
    clang_cl $x64 "${vectors[@]}" /Zs -Xclang -ast-dump /TC "$@" |
        awk "/^[|\`]-/ { ours = /FunctionDecl/ && !/ _[A-Za-z0-9_]* '/ } ours" |
        sed -nE "/Operator.*__vector_size__[^']*[^*']'.* '([-+*/&|^~]|<<|>>)=?'/p"
}
cat >"$home/wrong.h" <<END
#include "_core/steps/avx2.h"
static Eight twice(Eight lanes) { return lanes + lanes; }
END
if [[ -z $(vector_operators "$home/wrong.h") ]]; then
    echo "error: this script no longer sees an operator on vectors" >&2
    exit 1
fi
operators=$(vector_operators src/boggle/_core/steps/*avx*.h)
if [[ -n $operators ]]; then
    echo "$operators"
    echo "error: the steps apply operators to vectors: use intrinsics" >&2
    exit 1
fi

rm -rf "$lib"
cp -r "$windows/lib" "$lib"
for source in $(cd src && find . -name '*.pyx'); do
    module=${source%.pyx} flags=()
    grep -q '^#include ".*steps/.*avx' "build/c/src/$module.c" && flags=("${vectors[@]}")
    clang_cl --target=aarch64-pc-windows-msvc /Zs "build/c/src/$module.c"
    clang_cl $x64 "${flags[@]}" /c "build/c/src/$module.c" /Fo"$home/module.obj"
    # GNU's linker knows MSVC's stack probe by another name, and ignores its options in an object.
    x86_64-w64-mingw32-objcopy --redefine-sym __chkstk=___chkstk_ms --remove-section .drectve \
        "$home/module.obj"
    x86_64-w64-mingw32-gcc -shared -static-libgcc "$home/module.obj" \
        "$windows/python/python312.dll" -o "$lib/$module.pyd"
done
echo "the extensions compile in MSVC mode, for x64 and Arm"

if grep -qw avx512vl /proc/cpuinfo; then
    scripts/platforms/windows.sh -o "pythonpath=build/msvc/lib benchmarks tests" \
        tests/test_{compiler,solver_properties,solver_special_tiles,trie}.py \
        tests/puzzles/pegs/test_pegs.py
else
    echo "they were not run, as this CPU has no AVX-512"
fi

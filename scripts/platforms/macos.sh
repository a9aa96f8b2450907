#!/usr/bin/env bash
# Compiles and links the extensions for macOS on Arm, with Zig's clang. They cannot be run here.
name=macos
source scripts/platforms/common.sh

"$host_python" -m pip --quiet --disable-pip-version-check install ziglang
fetch_python osx-arm64 python=3.12
cross_build "$host_python -m ziglang cc -target aarch64-macos" "$prefix/include/python3.12" .so \
    -undefined dynamic_lookup
echo "$(find "$lib" -name '*.so' | wc -l) extensions compile and link for macOS on Arm"

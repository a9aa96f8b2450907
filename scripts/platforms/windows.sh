#!/usr/bin/env bash
# Builds the package for Windows with MinGW, and runs the tests under Wine with Windows' Python.
# The arguments are pytest's.
name=windows
source scripts/platforms/common.sh

scripts/install_debian.sh wine wine64 gcc-mingw-w64-x86-64-win32
fetch_python win-64 python=3.12
# pip judges a requirement's markers by the system that it runs on, so it would miss these two.
fetch_wheels "$prefix/Lib/site-packages" --platform win_amd64 colorama tzdata
cp --update scripts/platforms/windows_clock.py "$prefix/Lib/site-packages/sitecustomize.py"
# For Windows, gcc spills AVX registers to a stack that it has not aligned for them.
cross_build "x86_64-w64-mingw32-gcc -Wa,-muse-unaligned-vector-move" "$prefix/include" .pyd \
    -static-libgcc "$prefix/python312.dll"

export WINEPREFIX=$home/wine WINEDEBUG=-all
# Wine must not offer to install Mono or Gecko, nor wait in a debugger. And with its own WMI and C
# runtime, importing numpy crashes.
export WINEDLLOVERRIDES="mscoree,mshtml,wbemprox,winedbg.exe=;ucrtbase=n,b"
if [[ ! -e $WINEPREFIX/.whole ]]; then
    wine winecfg -v win10
    wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f >/dev/null # windows need no display
    wineserver --wait
    find "$WINEPREFIX/drive_c" -type l -delete # Wine links Documents and the like to $HOME
    touch "$WINEPREFIX/.whole"
fi
# Left in place, this link would lead the tools that scan the checkout over the whole machine.
ln --symbolic --force --no-dereference / "$WINEPREFIX/dosdevices/z:"
trap 'rm "$WINEPREFIX/dosdevices/z:"' EXIT

# Through a pipe, since Python cannot start on some of Linux's other kinds of stream.
# Tcl keeps the standard handles, so pytest's usual swapping of them makes Tk fail now and then.
PYTHONPATH=Z:${lib//\//\\} wine "$prefix/python.exe" -m pytest --capture=sys \
    -o cache_dir="$home/pytest-cache" "$@" </dev/null 2>&1 | cat

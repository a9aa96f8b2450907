"""Pipes and consoles on Windows, where `select` takes only sockets and there is no termios."""

import ctypes
import math
import msvcrt
import struct
import sys
import time
from collections.abc import Callable
from ctypes import byref
from ctypes.wintypes import DWORD, HANDLE
from typing import Final

assert sys.platform == "win32"  # which tells the type checker

_kernel32: Final = ctypes.WinDLL("kernel32")
_ENABLE_VIRTUAL_TERMINAL_PROCESSING: Final = 4
_KEY_EVENT: Final = 1
# An INPUT_RECORD: the kind, whether down, repeats, key code, scan code, character and modifiers.
_ENTER_PRESSED: Final = struct.pack("HiHHHHI", _KEY_EVENT, True, 1, 0x0D, 0x1C, ord("\r"), 0)
_LONGEST_NAP: Final = 0.02


def _handle(descriptor: int) -> HANDLE:
    return HANDLE(msvcrt.get_osfhandle(descriptor))


def _console_mode(descriptor: int) -> int | None:
    mode = DWORD()
    return mode.value if _kernel32.GetConsoleMode(_handle(descriptor), byref(mode)) else None


def is_console(descriptor: int) -> bool:
    return _console_mode(descriptor) is not None


def turn_on_escapes(descriptor: int) -> bool:
    """Ask a console to act on escape codes. One from before Windows 10 refuses."""
    mode = (_console_mode(descriptor) or 0) | _ENABLE_VIRTUAL_TERMINAL_PROCESSING
    return bool(_kernel32.SetConsoleMode(_handle(descriptor), mode))


def press_enter(descriptor: int) -> None:
    _kernel32.WriteConsoleInputW(_handle(descriptor), _ENTER_PRESSED, 1, byref(DWORD()))


def discard_input(descriptor: int) -> None:
    _kernel32.FlushConsoleInputBuffer(_handle(descriptor))


def wait_until(is_ready: Callable[[], bool], seconds: float | None) -> bool:
    """Poll for at most `seconds`. On Windows Ctrl-C ends a sleep, but no wait for a lock."""
    started = time.monotonic()
    while not is_ready():
        waited = time.monotonic() - started
        if waited >= (math.inf if seconds is None else seconds):
            return False
        time.sleep(min(waited, _LONGEST_NAP))  # short at first, so that a busy pipe is not held up
    return True


def wait_for_pipe(descriptor: int, seconds: float | None) -> bool:
    """Whether the pipe has bytes or has ended, after waiting at most `seconds` for that."""
    pipe, size = _handle(descriptor), DWORD()

    def is_ready() -> bool:
        is_open = _kernel32.PeekNamedPipe(pipe, None, 0, None, byref(size), None)
        return not is_open or size.value > 0

    return wait_until(is_ready, seconds)

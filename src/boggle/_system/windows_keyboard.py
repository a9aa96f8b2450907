"""The lines typed at the Windows console that is standard input, against a deadline.

A console echoes and edits a line only while a read waits for it, and a read has no time limit. So a
thread makes the read.
"""

import io
import msvcrt
import sys
import threading
from concurrent.futures import Future
from typing import Final

from boggle._system import windows

assert sys.platform == "win32"  # which tells the type checker

_STANDARD_INPUT: Final = 0
_SECONDS_TO_END_A_READ: Final = 1.0


def read_line(seconds: float | None) -> bytes | None:
    """A line as UTF-8, or nothing after Ctrl-Z. A line not entered in time is dropped: None."""
    line: Future[bytes] = Future()
    # A daemon, or a stopped game could not end before the line does.
    threading.Thread(target=_read_into, args=[line], daemon=True).start()
    if windows.wait_until(line.done, seconds):
        return line.result()
    # A read that is merely cancelled goes on in the console, and eats the shell's next line.
    windows.press_enter(_STANDARD_INPUT)
    windows.wait_until(line.done, _SECONDS_TO_END_A_READ)
    return None


def discard() -> bool:
    """Drop the keys that were not read. Returns whether there were any."""
    has_key = msvcrt.kbhit()
    windows.discard_input(_STANDARD_INPUT)
    return bool(has_key)


def _read_into(line: Future[bytes]) -> None:
    try:
        # Not sys.stdin: Python aborts at exit if a thread holds the lock of its buffer.
        with open(_STANDARD_INPUT, "rb", buffering=0, closefd=False) as console:
            line.set_result(console.read(io.DEFAULT_BUFFER_SIZE))
    except OSError as error:
        line.set_exception(error)

"""Questions about a stream, each with one meaning on every system."""

import errno
import io
import os
import select
import stat
import sys
from typing import IO, Any

if sys.platform == "win32":
    from boggle._system import windows


def is_terminal(stream: IO[Any] | None) -> bool:
    """Whether a person is at the other end. Python gives None for a stream that is closed."""
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":
        return windows.is_console(stream.fileno())  # to `isatty`, NUL is a terminal too
    return True


def obeys_escapes(stream: IO[Any] | None) -> bool:
    """Whether `stream` is a terminal that acts on the codes for colours and for the cursor."""
    if stream is None or not is_terminal(stream) or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        return windows.turn_on_escapes(stream.fileno())
    return True


def has_input(stream: IO[Any], seconds: float | None) -> bool:
    """Whether a read would return at once, after waiting at most `seconds` for that.

    What Python has buffered does not count. A Windows console cannot tell, and so says no.
    """
    try:
        descriptor = stream.fileno()
    except io.UnsupportedOperation:  # a stream in memory, which never blocks
        return True
    if sys.platform == "win32":
        if _is_pipe(descriptor):
            return windows.wait_for_pipe(descriptor, seconds)
        return not windows.is_console(descriptor)
    return bool(select.select([descriptor], [], [], seconds)[0])


def is_closed_pipe(error: OSError, stream: IO[Any]) -> bool:
    """Whether `error`, from writing to `stream`, says that its reader has gone."""
    if sys.platform == "win32" and (error.errno, error.filename) == (errno.EINVAL, None):
        return _is_pipe(stream.fileno())
    return error.errno == errno.EPIPE


def _is_pipe(descriptor: int) -> bool:
    return stat.S_ISFIFO(os.fstat(descriptor).st_mode)

"""Standard input against a deadline, for the plain screen."""

import codecs
import io
import os
import re
import select
import sys
import time
from typing import Final

_LONGEST_ENTRY: Final = 1024  # past any word, so an endless line cannot fill the memory
SEPARATORS: Final = re.compile(r"[\s,;\ufeff]+")  # of entries, on either screen
_PAUSE_IN_TYPING: Final = 0.6
_LONGEST_RUN_ON: Final = 3.0


class EntryReader:
    """Reads entries as they arrive. An entry is whole once a separator or the end follows it."""

    def __init__(self) -> None:
        self.at_end = sys.stdin is None
        self._partial = ""
        encoding = "utf-8" if self.at_end else sys.stdin.encoding
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")

    def read(self, timeout: float | None) -> list[str]:
        """The entries that one read completes. It waits no longer than `timeout`."""
        data = _read_bytes(timeout)
        if data is None:
            return []
        self.at_end = not data
        entries = SEPARATORS.split(self._partial + self._decoder.decode(data, self.at_end))
        self._partial = "" if self.at_end else entries.pop()[:_LONGEST_ENTRY]
        return [entry[:_LONGEST_ENTRY] for entry in entries if entry]


def discard_typing() -> None:
    """Swallow a half-typed line, and the keys of a player who has not yet seen that time is up.

    Otherwise the shell would be handed them as a command.
    """
    import termios
    import tty

    terminal = sys.stdin.fileno()
    usual = termios.tcgetattr(terminal)
    give_up = time.monotonic() + _LONGEST_RUN_ON
    try:
        tty.setcbreak(terminal)
        while _read_bytes(_PAUSE_IN_TYPING) and time.monotonic() < give_up:
            pass
    finally:
        termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)


def _read_bytes(timeout: float | None) -> bytes | None:
    """What standard input has ready: nothing at its end, and None if it stays silent."""
    try:
        descriptor = sys.stdin.fileno()
    except io.UnsupportedOperation:  # a stream in memory, which never blocks
        return sys.stdin.buffer.read(io.DEFAULT_BUFFER_SIZE)
    # Python's own buffered reading would wait for a whole line, past any deadline.
    ready, _, _ = select.select([descriptor], [], [], timeout)
    return os.read(descriptor, io.DEFAULT_BUFFER_SIZE) if ready else None

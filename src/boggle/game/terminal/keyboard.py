"""Standard input against a deadline, for the plain screen."""

import codecs
import io
import os
import re
import sys
import time
from contextlib import suppress
from typing import Final

from boggle._system.streams import has_input, is_terminal

if sys.platform == "win32":
    from boggle._system import windows_keyboard
else:
    import termios
    import tty

END_OF_INPUT_KEY: Final = "Ctrl-Z Enter" if sys.platform == "win32" else "Ctrl-D"
_PAUSE_IN_TYPING: Final = 0.6
_LONGEST_RUN_ON: Final = 3.0
_LONGEST_ENTRY: Final = 1024  # past any word, so an endless line cannot fill the memory
SEPARATORS: Final = re.compile(r"[\s,;\ufeff]+")  # of entries, on either screen


class EntryReader:
    """Reads entries as they arrive. An entry is whole once a separator or the end follows it."""

    def __init__(self, is_typed: bool) -> None:
        self.at_end = sys.stdin is None
        self._partial = ""
        encoding = "utf-8" if self.at_end else sys.stdin.encoding
        # A stray key is dropped. In a file, the same bytes are more likely part of a word.
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore" if is_typed else "replace")

    def read(self, timeout: float | None) -> list[str]:
        """The entries that one read completes. It waits no longer than `timeout`."""
        data = read_input(timeout)
        if data is None:
            return []
        self.at_end = not data
        entries = SEPARATORS.split(self._partial + self._decoder.decode(data, self.at_end))
        self._partial = "" if self.at_end else entries.pop()[:_LONGEST_ENTRY]
        return [entry[:_LONGEST_ENTRY] for entry in entries if entry]


def read_input(timeout: float | None) -> bytes | None:
    """What standard input has ready: nothing at its end, and None if it stays silent."""
    if sys.platform == "win32" and is_terminal(sys.stdin):
        return windows_keyboard.read_line(timeout)
    if not has_input(sys.stdin, timeout):
        return None
    try:
        # Not through Python's buffer, where what is left would be hidden from `has_input`.
        return os.read(sys.stdin.fileno(), io.DEFAULT_BUFFER_SIZE)
    except io.UnsupportedOperation:  # a stream in memory
        return sys.stdin.buffer.read(io.DEFAULT_BUFFER_SIZE)


def discard_typing() -> None:
    """Swallow a half-typed line, and the keys of a player who has not yet seen that time is up.

    Otherwise the shell would be handed them as a command.
    """
    give_up = time.monotonic() + _LONGEST_RUN_ON
    if sys.platform == "win32":
        while time.monotonic() < give_up:
            time.sleep(_PAUSE_IN_TYPING)
            if not windows_keyboard.discard():
                break
    else:
        terminal = sys.stdin.fileno()
        with suppress(termios.error):  # the terminal was closed
            usual = termios.tcgetattr(terminal)
            try:
                tty.setcbreak(terminal)
                while read_input(_PAUSE_IN_TYPING) and time.monotonic() < give_up:
                    pass
            finally:
                termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)

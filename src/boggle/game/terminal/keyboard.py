"""Standard input against a deadline, for the plain screen."""

import codecs
import re
import sys
from typing import Final

from boggle.game.terminal.system import read_input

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

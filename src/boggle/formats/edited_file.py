"""A small text file that both people and commands edit, such as the saved settings."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from boggle._system.whole_file import patiently, write_whole
from boggle.errors import BoggleError
from boggle.formats.files import file_name, opened, text_of, with_line_feeds

_MOST_SECONDS_TO_WAIT: Final = 30


class EditedFile:
    """A reader needs no lock: it sees all of a change, or none of it."""

    def __init__(self, path: Path) -> None:
        self.path: Final = path
        self.name: Final = file_name(path)
        self._last = b"", ""  # so that a doubtful encoding is told of once

    def read(self) -> str:
        """The text, with line feeds. Empty if there is no file."""
        if not os.path.exists(self.path):  # noqa: PTH110 (Path raises if a folder is shut)
            return ""
        data, (last_data, text) = patiently(self._bytes), self._last
        if data != last_data:
            text = with_line_feeds(text_of(data, name=self.name))
            self._last = data, text
        return text

    def write(self, text: str) -> None:
        """Replace what `read` gave, as UTF-8. Both belong inside one `locked`."""
        line_end = "\r\n" if b"\r" in self._last[0] else "\n"
        self.path.resolve().parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path, text.replace("\n", line_end).encode())

    def _bytes(self) -> bytes:
        with opened(self.path, BoggleError) as file:
            return bytes(file.read())


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Around a change to the files of `folder`, so that two at once lose nothing."""
    from filelock import FileLock, Timeout  # slow to import, and a reader does without

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=_MOST_SECONDS_TO_WAIT):
            yield
    except Timeout:
        raise BoggleError(f"another command is changing {file_name(folder)}: try again") from None
    except OSError as error:
        raise BoggleError(
            f"cannot write in {file_name(folder)} ({error.strerror or error}): "
            "BOGGLE_CONFIG_DIR can name another folder"
        ) from None

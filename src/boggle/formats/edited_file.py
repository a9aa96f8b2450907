"""A small text file that both people and commands edit, such as the saved settings."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, TypeVar

from boggle.errors import BoggleError
from boggle.formats.files import file_name, opened, text_of, with_line_feeds

_Result = TypeVar("_Result")
_MOST_SECONDS_TO_WAIT: Final = 30
_TRIES_ON_WINDOWS: Final = 100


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
        data, (last_data, text) = _patiently(self._bytes), self._last
        if data != last_data:
            text = with_line_feeds(text_of(data, name=self.name))
            self._last = data, text
        return text

    def write(self, text: str) -> None:
        """Replace what `read` gave, as UTF-8. Both belong inside one `locked`."""
        target = self.path.resolve()  # a link, as into a folder of dotfiles, stays one
        draft = target.with_name(f".{target.name}.new")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            line_end = "\r\n" if b"\r" in self._last[0] else "\n"
            with draft.open("w", encoding="utf-8", newline=line_end) as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(target.stat().st_mode)
            _patiently(lambda: draft.replace(target))
        finally:
            draft.unlink(missing_ok=True)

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


def _patiently(action: Callable[[], _Result]) -> _Result:
    """Windows refuses to replace a file that is being read, and to read one being replaced."""
    for _ in range(_TRIES_ON_WINDOWS * (sys.platform == "win32")):
        with suppress(PermissionError, BoggleError):
            return action()
        time.sleep(0.02)
    return action()

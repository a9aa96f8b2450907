"""Writing a user's file so that it is either all new or as it was."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, TypeVar

from boggle.errors import BoggleError

_Result = TypeVar("_Result")
_TRIES_ON_WINDOWS: Final = 100


def write_whole(path: Path, data: bytes) -> None:
    """The file keeps its permissions. A link, as into a folder of dotfiles, stays one."""
    target = path.resolve()
    with _draft_beside(target) as draft:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        patiently(lambda: draft.replace(target))


def check_folder(path: Path) -> None:
    """Raises now if the folder will not take the draft that `write_whole` needs."""
    with _draft_beside(path.resolve()):
        pass


def patiently(action: Callable[[], _Result]) -> _Result:
    """Windows refuses to replace a file that is being read, and to read one being replaced.

    A reader has already worded that refusal, as a `BoggleError`.
    """
    for _ in range(_TRIES_ON_WINDOWS * (sys.platform == "win32")):
        with suppress(PermissionError, BoggleError):
            return action()
        time.sleep(0.02)
    return action()


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    draft = target.with_name(f".boggle-{os.urandom(8).hex()}")
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)

"""The file that a command writes its result to."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boggle._system.whole_file import check_folder, write_whole
from boggle.errors import BoggleError
from boggle.formats.files import file_name

_OPENING_BYTES = 4096


def check_writable(path: str, own_mark: re.Pattern[bytes]) -> None:
    """Fail before any long work, if `write_file` would fail after it or destroy other work.

    A file that the command wrote has `own_mark` near its start.
    """
    target = Path(path)
    with _worded(path):
        if target.exists():
            _check_replaceable(target, own_mark)
        check_folder(target)


def write_file(path: str, text: str) -> None:
    with _worded(path):
        write_whole(Path(path), text.encode())


def _check_replaceable(target: Path, own_mark: re.Pattern[bytes]) -> None:
    if not target.is_file():
        raise BoggleError(f"{file_name(target)} is no ordinary file: name another")
    with target.open("rb") as file:
        opening = file.read(_OPENING_BYTES)
    if opening.strip() and not own_mark.search(opening):
        raise BoggleError(
            f"{file_name(target)} holds something that this command did not write: name another "
            "file, or delete that one first"
        )


@contextmanager
def _worded(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BoggleError(f"cannot write {file_name(path)}: {error.strerror or error}") from None

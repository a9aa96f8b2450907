"""The file that a command writes its result to."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boggle._system.whole_file import check_folder, write_whole
from boggle.errors import BoggleError
from boggle.formats.files import file_name


def check_writable(path: str) -> None:
    """Fail before any long work, if `write_file` would fail after it."""
    target = Path(path)
    with _worded(path):
        if target.exists() and not target.is_file():
            raise BoggleError(f"{file_name(path)} is no ordinary file: name another")
        check_folder(target)


def write_file(path: str, text: str) -> None:
    with _worded(path):
        write_whole(Path(path), text.encode())


@contextmanager
def _worded(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BoggleError(f"cannot write {file_name(path)}: {error.strerror or error}") from None

"""The file that a command writes its result to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from boggle._system.whole_file import check_folder, write_whole
from boggle.errors import BoggleError
from boggle.formats.files import file_name


@contextmanager
def whole_file(path: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that puts text in the place of `path`, which is checked before any work."""
    target = Path(path)

    def write(text: str) -> None:
        with _worded(path):
            write_whole(target, text.encode())

    with _worded(path):
        if target.exists() and not target.is_file():
            raise BoggleError(f"{file_name(path)} is no ordinary file: name another")
        check_folder(target)
    yield write


@contextmanager
def _worded(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BoggleError(f"cannot write {file_name(path)}: {error.strerror or error}") from None

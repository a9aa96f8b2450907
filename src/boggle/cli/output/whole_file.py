"""Writing a file so that it is either all new or as it was."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from boggle.errors import BoggleError
from boggle.formats.files import file_name


@contextmanager
def whole_file(path: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that puts text in the place of `path`.

    A draft is made at once, so that a folder which takes no file is found out before any long work.
    """
    target = Path(path).resolve()  # a link stays a link
    draft = target.with_name(f".boggle-{os.urandom(8).hex()}")

    def write(text: str) -> None:
        with _worded(path):
            draft.write_bytes(text.encode())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)

    with _worded(path):
        if target.exists() and not target.is_file():
            raise BoggleError(f"{file_name(path)} is no ordinary file: name another")
        draft.touch()
    try:
        yield write
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _worded(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BoggleError(f"cannot write {file_name(path)}: {error.strerror or error}") from None

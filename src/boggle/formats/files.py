"""From a file to its text, by its content and whatever its name.

Each function raises `error`, which lets a reader of boards or of word lists raise its own kind.
"""

import codecs
import errno
import io
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

from boggle._text.phrases import printable
from boggle.errors import BoggleError, BoggleWarning, LimitError
from boggle.formats.archives import unpacked

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

FilePath: TypeAlias = str | os.PathLike[str]

STANDARD_INPUT = "-"
_BLOCK = 1 << 18
_DOCUMENTS = {
    b"PK\3\4": "a zip archive or an office document",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
}
_LATIN = ["cp1252", "latin_1"]
_ENCODINGS = ["utf_8", "utf_16", "utf_32", *_LATIN]
_UNMARKED = ["utf_16_le", "utf_16_be"]  # in any alphabet, their line ends have a zero byte


def file_name(path: FilePath) -> str:
    """What to call `path` in a message."""
    return "standard input" if path == STANDARD_INPUT else printable(os.fsdecode(path)) or "''"


def read_text(path: FilePath, limit: int, *, error: type[BoggleError] = BoggleError) -> str:
    """The text of a file, or of standard input for "-"."""
    return text_of(read_bytes(path, limit, error=error), name=file_name(path), error=error)


def read_bytes(path: FilePath, limit: int, *, error: type[BoggleError] = BoggleError) -> bytes:
    """The unpacked content of a file. Raises LimitError once it proves over `limit` bytes."""
    if not isinstance(path, str | os.PathLike):
        raise error(f"a file is named by a str or a Path, not by {type(path).__name__}")
    name = file_name(path)
    content = io.BytesIO()
    with opened(path, error) as file:
        packed = _within(limit, iter(lambda: file.read1(_BLOCK), b""), name)
        blocks = unpacked(packed, name, error, _BLOCK)
        content.writelines(_within(limit, blocks, f"{name}, unpacked,"))
    return content.getvalue()


@contextmanager
def opened(path: FilePath, error: type[BoggleError]) -> Iterator[Any]:
    """A file to read bytes from. The system's errors become ones that name it."""
    name = file_name(path)
    if not os.fspath(path):
        raise error("the file's name is empty: name a file")
    if path == STANDARD_INPUT and not hasattr(sys.stdin, "buffer"):
        raise error("standard input is not available: name a file instead")
    try:
        if path == STANDARD_INPUT:
            yield sys.stdin.buffer
        else:
            with open(path, "rb") as file:  # noqa: PTH123 (pathlib would slow every start)
                yield file
    except BoggleError:
        raise
    except (OSError, ValueError) as cause:
        if _is_absence(cause):
            raise error(f"{name} does not exist: check the file's name") from None
        if os.path.isdir(path):  # noqa: PTH112 (Path raises for a long name)
            raise error(f"{name} is a folder: name a file in it") from None
        raise error(f"cannot read {name}: {getattr(cause, 'strerror', None) or cause}") from None


def _is_absence(cause: Exception) -> bool:
    """Windows calls a name invalid if no file can have it, as with *.txt."""
    return (
        isinstance(cause, OSError)
        and cause.filename is not None
        and cause.errno in (errno.ENOENT, errno.EINVAL)
    )


def text_of(
    data: bytes,
    encoding: str | None = None,
    *,
    name: str = "the input",
    error: type[BoggleError] = BoggleError,
    mend: str = "save it as UTF-8",
) -> str:
    """`data` as text, without byte order marks. `mend` ends the warning about a guess."""
    refuse_document(data, name, error)
    if encoding is not None:
        try:
            text, guess = data.decode(_checked_encoding(encoding, error)), None
        except UnicodeError:
            raise error(f"{name} is not valid {encoding}: name another encoding") from None
    else:
        guess = encoding_of(data)
        text = data.decode(guess)
    if "\0" in text or has_many_controls(text):
        raise error(f"{name} is a binary file, or is damaged or cut short: give plain text")
    if guess in _LATIN:
        message = f"{name} is not UTF-8, so it was read as Latin-1 ({guess}): if that is wrong, "
        warnings.warn(message + mend, BoggleWarning, stacklevel=2)
    return text.replace("\ufeff", "")  # files joined by `cat` have marks in the middle too


def encoding_of(data: bytes) -> str:
    """The likeliest of the encodings in which `data` is valid."""
    from charset_normalizer import from_bytes  # slow to import, and only a file needs it

    encodings = _ENCODINGS + _UNMARKED * (b"\0" in data)
    matches = from_bytes(data, cp_isolation=encodings, threshold=9, preemptive_behaviour=False)
    # The library's own order only breaks ties: it goes by how much a text is like prose.
    return max(matches, key=_merits).encoding if matches else "latin_1"


def _merits(match: "CharsetMatch") -> tuple[bool, ...]:
    text, is_utf_8 = str(match), match.encoding == "utf_8"
    return match.bom, not has_many_controls(text), is_utf_8, "\n" in text or text.isascii()


def _checked_encoding(encoding: str, error: type[BoggleError]) -> str:
    try:
        "".encode(encoding)  # unlike codecs.lookup, refuses zlib, rot13 and the like
        if codecs.lookup(encoding).name not in ("idna", "punycode"):  # for names, and quadratic
            return encoding
    except (LookupError, TypeError, ValueError):
        pass
    raise error(f"{encoding!r} is no text encoding: try utf-8, latin-1, cp1250 or cp1251")


def with_line_feeds(text: str) -> str:
    """`text` with every kind of line end as a line feed."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for line_end in "\r\v\f\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text


def refuse_document(data: bytes, name: str, error: type[BoggleError]) -> None:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise error(f"{name} is {kind}: unpack it, or save it as plain text or CSV")


def has_many_controls(text: str) -> bool:
    """Text may hold a stray control code or colours; a tenth of random bytes are controls."""
    sample = text[:4096]
    return len(re.findall("[\0-\x08\x0e-\x19\x1c-\x1f]", sample)) > len(sample) // 32 + 1


def _within(limit: int, blocks: Iterator[bytes], name: str) -> Iterator[bytes]:
    size = 0
    for block in blocks:
        size += len(block)
        if size > limit:
            shown = f"{limit >> 20} MB" if limit % (1 << 20) == 0 else f"{limit:,} bytes"
            raise LimitError(f"{name} is larger than the limit of {shown}: use a smaller file")
        yield block

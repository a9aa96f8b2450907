"""From a file to its text: unpacking and decoding, both by content and whatever the file's name.

The work is done a block at a time, so that Ctrl-C is obeyed. Each function raises `error`, which
lets a reader of boards or of word lists raise its own kind.
"""

import codecs
import io
import os
import re
import sys
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import IO, TypeAlias

from boggle._text.phrases import printable
from boggle.errors import BoggleError, BoggleWarning, LimitError

FilePath: TypeAlias = str | os.PathLike[str]

STANDARD_INPUT = "-"
_BLOCK = 1 << 18
_PACKERS = {  # module: how its files start
    "gzip": (b"\x1f\x8b",),
    "lzma": (b"\xfd7zXZ\0",),
    "bz2": tuple(b"BZh%d%s" % (n, mark) for n in range(1, 10) for mark in (b"1AY&", b"\x17rE8")),
}
_DOCUMENTS = {
    b"PK\3\4": "a zip archive or an office document",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
}
_BYTE_ORDER_MARKS = {  # UTF-32 first: one of its marks starts with one of UTF-16's
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


def file_name(path: FilePath) -> str:
    """What to call `path` in a message."""
    return "standard input" if path == STANDARD_INPUT else printable(os.fsdecode(path)) or "''"


def read_text(
    path: FilePath,
    limit: int,
    encoding: str | None = None,
    *,
    error: type[BoggleError] = BoggleError,
) -> str:
    """The text of a file, or of standard input for "-": `read_bytes`, then `decode`."""
    return decode(read_bytes(path, limit, error=error), encoding, name=file_name(path), error=error)


def read_bytes(path: FilePath, limit: int, *, error: type[BoggleError] = BoggleError) -> bytes:
    """The content of a file, or of standard input for "-", unpacked if gzip, xz or bzip2.

    Raises LimitError as soon as it proves longer than `limit` bytes.
    """
    if not isinstance(path, str | os.PathLike):
        raise error(f"a file is named by a str or a Path, not by {type(path).__name__}")
    name = file_name(path)
    with reading_errors(name, error):
        if path == STANDARD_INPUT:
            data = _read_within(limit, standard_input(error), name)
        elif not os.fspath(path):
            raise error("the file's name is empty: name a file")
        elif Path(path).is_dir():
            raise error(f"{name} is a folder: name a file in it")
        else:
            with Path(path).open("rb") as file:
                _check_size(os.fstat(file.fileno()).st_size, limit, name)
                data = _read_within(limit, file, name)
    if module := packer_of(data):
        with unpacking(io.BytesIO(data), module, name, error) as unpacked:
            return _read_within(limit, unpacked, f"{name}, unpacked,")
    return data


def standard_input(error: type[BoggleError]) -> IO[bytes]:
    if not hasattr(sys.stdin, "buffer"):
        raise error("standard input is not available: name a file instead")
    return sys.stdin.buffer


@contextmanager
def reading_errors(name: str, error: type[BoggleError]) -> Iterator[None]:
    """Turns the system's errors into ones that name the file."""
    try:
        yield
    except BoggleError:
        raise
    except FileNotFoundError:
        raise error(f"{name} does not exist: check the file's name") from None
    except (OSError, ValueError) as cause:
        raise error(f"cannot read {name}: {getattr(cause, 'strerror', None) or cause}") from None


def packer_of(start: bytes) -> str | None:
    """The module that unpacks a file which starts so, if it is packed."""
    return next((module for module, marks in _PACKERS.items() if start.startswith(marks)), None)


@contextmanager
def unpacking(
    packed: IO[bytes], module: str, name: str, error: type[BoggleError]
) -> Iterator[IO[bytes]]:
    """The content of `packed`, as a file to read."""
    try:
        packer = import_module(module)
    except ImportError:
        raise error(f"this Python lacks the {module} module: unpack {name} first") from None
    try:
        with packer.open(packed) as file:
            yield file
    except (EOFError, OSError, zlib.error, getattr(packer, "LZMAError", OSError)):
        raise error(f"{name} is a truncated or damaged archive: fetch it again") from None


def decode(
    data: bytes,
    encoding: str | None = None,
    *,
    name: str = "the input",
    error: type[BoggleError] = BoggleError,
) -> str:
    """`data` as text: UTF-8 or UTF-16, else Latin-1 with a warning. Refuses binary data.

    Byte order marks are dropped. Line ends are left as they are.
    """
    return "".join(decode_blocks(data, encoding, name=name, error=error))


def decode_blocks(
    data: bytes,
    encoding: str | None,
    *,
    name: str,
    error: type[BoggleError],
    mend: str = "save it as UTF-8",
) -> list[str]:
    """What `decode` gives, in pieces that may end anywhere. `mend` ends the Latin-1 warning."""
    refuse_document(data, name, error)
    known = unicode_encoding(data) if encoding is None else _checked_encoding(encoding, error)
    guessed = False
    try:
        blocks = _decoded(data, known or "utf-8", "strict")
    except UnicodeError:
        if encoding or data.startswith(tuple(_BYTE_ORDER_MARKS)):
            cause = "name another encoding" if encoding else "it is damaged or cut short"
            raise error(f"{name} is not valid {known}: {cause}") from None
        _refuse_damaged_utf8(data, name, error)
        # Windows' Latin-1, which has œ and curly quotes where the standard has control codes.
        blocks, guessed = _decoded(data, "cp1252", "replace"), True
    if any("\0" in block for block in blocks) or (blocks and has_many_controls(blocks[0])):
        raise error(f"{name} is a binary file: give plain text, CSV or JSON")
    if guessed:
        warnings.warn(
            f"{name} is not UTF-8, so it was read as Latin-1: if that is wrong, {mend}",
            BoggleWarning,
            stacklevel=2,
        )
    return blocks


def refuse_document(data: bytes, name: str, error: type[BoggleError]) -> None:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise error(f"{name} is {kind}: unpack it, or save it as plain text or CSV")


def _check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        shown = f"{limit >> 20} MB" if limit % (1 << 20) == 0 else f"{limit:,} bytes"
        raise LimitError(f"{name} is larger than the limit of {shown}: use a smaller file")


def _read_within(limit: int, file: IO[bytes], name: str) -> bytes:
    content = io.BytesIO()
    while block := file.read(_BLOCK):
        _check_size(content.tell() + len(block), limit, name)
        content.write(block)
        if len(block) < _BLOCK:  # a terminal would wait for a second Ctrl-D
            break
    return content.getvalue()


def unicode_encoding(data: bytes) -> str | None:
    """The encoding that `data` declares or, for UTF-16 without a mark, betrays."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Even in other alphabets, spaces and line ends have a zero high byte.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 8 * min(even, odd) + max(1, min(len(data), 4096) // 64):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _checked_encoding(encoding: str, error: type[BoggleError]) -> str:
    try:
        "".encode(encoding)  # unlike codecs.lookup, refuses zlib, rot13 and the like
        if codecs.lookup(encoding).name not in ("idna", "punycode"):  # for names, and quadratic
            return encoding
    except (LookupError, TypeError, ValueError):
        pass
    raise error(f"{encoding!r} is no text encoding: try utf-8, latin-1, cp1250 or cp1251")


def _decoded(data: bytes, encoding: str, errors: str) -> list[str]:
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    # Files joined by `cat` have marks in the middle too.
    return [
        decoder.decode(data[at : at + _BLOCK], at + _BLOCK >= len(data)).replace("\ufeff", "")
        for at in range(0, len(data), _BLOCK)
    ]


def _refuse_damaged_utf8(data: bytes, name: str, error: type[BoggleError]) -> None:
    """As Latin-1, UTF-8 with a few bad bytes would lose every accent: fête becomes fÃªte."""
    line, good, bad = 1, 0, 0
    for block in _decoded(data, "utf-8", "replace"):
        if not bad:
            line += block.partition("\ufffd")[0].count("\n")
        bad += (replaced := block.count("\ufffd"))
        good += len(block) - len(block.encode("ascii", "ignore")) - replaced
    if good > bad and b"\0" not in data:
        raise error(f"{name} is UTF-8, but damaged at line {line:,}: mend or delete that line")


def has_many_controls(text: str) -> bool:
    """Text may hold a stray control code or colours; a tenth of random bytes are controls."""
    sample = text[:4096]
    return len(re.findall("[\1-\x08\x0e-\x19\x1c-\x1f]", sample)) > len(sample) // 32 + 1

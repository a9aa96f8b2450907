"""A folder of built words, so that a long list is built once and not at every start.

An entry counts only if this very build of the package made it, from files of the same content. It
is written under another name and then renamed, so that runs at the same time need no lock. Whatever
goes wrong with the folder or an entry, the words are built as if there were none.
"""

import io
import marshal
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

from boggle._core.stored import DamagedError, Reader, Writer, checksum_of
from boggle._system.folders import cache_folder
from boggle.formats.files import FilePath
from boggle.formats.words.built import BuiltWords
from boggle.formats.words.true_spellings import TrueSpellings

MOST_BYTES: Final = 1_000_000_000  # every language together takes three fifths of it
_SUFFIX: Final = ".built-words"
_PACKAGE: Final = Path(__file__).parents[2]
_CODE: Final = "_core", "_text", "formats", "formats/words"  # all that has a say in an entry


def cached(name: str, sources: Sequence[FilePath], build: Callable[[], BuiltWords]) -> BuiltWords:
    """What `build` makes of the files `sources`. `name` states all else that it depends on."""
    name = ascii((name, str(_PACKAGE), sys.version))  # so installs do not take turns at an entry
    folder, key = cache_folder(), _key(name, sources)
    if folder is None or key is None:
        return build()
    path = folder / f"{checksum_of(io.BytesIO(name.encode())):016x}{_SUFFIX}"
    with suppress(OSError, DamagedError):
        if path.is_file():
            return _read(path, key)
    words = build()
    if _key(name, sources) == key:  # or a file was changed meanwhile
        _keep(path, key, words)
    return words


def _key(name: str, sources: Iterable[FilePath]) -> bytes | None:
    """The content of the sources is summed, as a file can change and keep its size and its time."""
    facts: list[object] = [name]
    try:
        for folder in _CODE:
            for code in sorted(os.scandir(_PACKAGE / folder), key=lambda entry: entry.name):
                if code.is_file():
                    facts += code.stat().st_size, code.stat().st_mtime_ns
        for source in sources:
            with Path(source).open("rb") as file:
                facts.append(checksum_of(file))
    except OSError:
        return None
    return ascii(facts).encode()


def _read(path: Path, key: bytes) -> BuiltWords:
    with path.open("rb") as file:
        reader = Reader(file)
        if reader.read_bytes() != key:
            raise DamagedError
        notices, letter_counts, has_spellings = marshal.loads(reader.read_bytes())
        trie, levels, spellings = reader.read_trie(), reader.read_bytes(), None
        if has_spellings:
            ids, starts, text = (reader.read_bytes() for _ in range(3))
            spellings = TrueSpellings(trie, ids, starts, text)
    with suppress(OSError):
        os.utime(path)  # the entries that were used last stay longest
    return BuiltWords(trie, spellings, levels, letter_counts, notices)


def _keep(path: Path, key: bytes, words: BuiltWords) -> None:
    """Unlike a user's file, an entry can be made again, so nothing waits for the disk."""
    draft = path.with_stem(f"{path.stem}-{os.urandom(8).hex()}")
    try:
        with suppress(OSError):
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with draft.open("xb") as file:
                writer = Writer(file)
                writer.write_bytes(key)
                facts = words.notices, words.trie.letter_counts(), words.spellings is not None
                writer.write_bytes(marshal.dumps(facts))
                writer.write_trie(words.trie)
                for block in words.levels, *(words.spellings[1:] if words.spellings else ()):
                    writer.write_bytes(block)
            if draft.stat().st_size <= MOST_BYTES:
                draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _trim(path.parent)


def _trim(folder: Path) -> None:
    """Drop the oldest entries that do not fit, and with them any drafts of runs that died."""
    entries = []
    with suppress(OSError):
        for path in folder.glob(f"*{_SUFFIX}"):
            with suppress(OSError):  # another run was quicker
                entries.append((path.stat().st_mtime_ns, path.stat().st_size, path))
    total = 0
    for _, size, path in sorted(entries, reverse=True):
        if (total := total + size) > MOST_BYTES:
            with suppress(OSError):
                path.unlink()

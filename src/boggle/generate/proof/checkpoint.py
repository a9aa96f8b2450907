"""The file in which a proof keeps the classes that it has done.

It is an SQLite database, and each class is one transaction, so the file is whole whenever the
process dies. Damage could still make a proof false, so nothing is taken on trust:

- The *facts* say what the proof is about. They are any names and values, and one more row, the
  *seal*, is a digest of all the others. A new fact therefore needs no new version.
- A class's checksum covers its number, its boards and the seal, so it serves in no other place and
  no other proof. A class that is missing is simply proved again.
- A *note* is for a front end, and may be replaced. No proof rests on it, and if it is damaged it is
  as good as missing.

Version 1 had no seal, and checksums of the row alone. Such a file stays of version 1: to seal it
would vouch for facts that nobody has checked.
"""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Final

from boggle._text.phrases import printable, quoted
from boggle.errors import BoggleError
from boggle.generate.proof.prover import ProvedClass

VERSION: Final = 2

_APPLICATION_ID = int.from_bytes(b"Bogp")
_SEAL = "seal"
_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
    "CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE classes (number INTEGER PRIMARY KEY, boards TEXT NOT NULL,"
    " core_seconds REAL NOT NULL, seconds REAL NOT NULL, checksum INTEGER NOT NULL)",
)


class Checkpoint:
    """Opens the file at `path`, which may be new."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.name: Final = quoted(str(path))
        self._seal: str | None = None
        with self._errors():
            self._database = sqlite3.connect(Path(path).absolute(), isolation_level=None)

    def close(self) -> None:
        self._database.close()

    @property
    def is_sealed(self) -> bool:
        """Whether the facts that were last read are known to be those that were written."""
        return self._seal is not None

    def facts(self) -> dict[str, str]:
        """What the file's proof is about. A new file has no facts."""
        with self._errors():
            if self._is_new():
                return {}
            if self._pragma("application_id") != _APPLICATION_ID:
                raise BoggleError(f"{self.name} is not a checkpoint: name another file")
            if (version := self._pragma("user_version")) not in (1, VERSION):
                raise BoggleError(
                    f"the checkpoint {self.name} is of version {version}, and this release reads "
                    f"up to {VERSION}: finish it with the release that began it, or name another "
                    "file"
                )
            rows = self._database.execute("SELECT name, value FROM facts").fetchall()
        if not rows or not all(isinstance(field, str) for row in rows for field in row):
            raise self.damage()
        facts = dict(rows)
        self._seal = facts.pop(_SEAL, None)
        if self._seal != (None if version == 1 else _seal_of(facts)):
            raise self.damage()
        return facts

    def begin(self, facts: Mapping[str, str]) -> list[ProvedClass]:
        """The classes that are done of the proof with these `facts`. Refuses any other proof.

        A new file stores the facts. An old one must have each of them, and may have more.
        """
        with self._errors(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            if self._is_new():
                for statement in _SCHEMA:
                    self._database.execute(statement)
                sealed = [*facts.items(), (_SEAL, _seal_of(facts))]
                self._database.executemany("INSERT INTO facts VALUES (?, ?)", sealed)
            stored = self.facts()
            for name, value in facts.items():
                if name not in stored:
                    raise self.damage()
                if stored[name] != value:
                    raise BoggleError(
                        f"the checkpoint {self.name} is of a proof with {name} "
                        f"{printable(stored[name])}, not {value}: ask for the same, or name "
                        "another file"
                    )
            rows = self._database.execute("SELECT * FROM classes").fetchall()
        if any(self._checksum(row[:-1]) != row[-1] for row in rows):
            raise self.damage()
        return [
            ProvedClass(number, boards.split(), *seconds) for number, boards, *seconds, _ in rows
        ]

    def add(self, proved: ProvedClass) -> None:
        number, spellings, core_seconds, seconds = proved
        row = number, " ".join(spellings), core_seconds, seconds
        with self._errors():
            self._database.execute(
                "INSERT OR REPLACE INTO classes VALUES (?, ?, ?, ?, ?)", (*row, self._checksum(row))
            )

    def note(self) -> str | None:
        self.facts()  # for the seal
        with self._errors():
            if not self._database.execute("PRAGMA table_info(notes)").fetchall():
                return None
            rows = self._database.execute("SELECT text, checksum FROM notes").fetchall()
        return next((text for text, checksum in rows if self._checksum((text,)) == checksum), None)

    def keep_note(self, text: str) -> None:
        self.facts()  # for the seal
        with self._errors(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            self._database.execute("CREATE TABLE IF NOT EXISTS notes (text TEXT, checksum INTEGER)")
            self._database.execute("DELETE FROM notes")
            self._database.execute(
                "INSERT INTO notes VALUES (?, ?)", (text, self._checksum((text,)))
            )

    def damage(self) -> BoggleError:
        """The error for a file that holds what no proof wrote."""
        return BoggleError(f"the checkpoint {self.name} is damaged: name another file")

    def _is_new(self) -> bool:
        has_tables = self._database.execute("SELECT 1 FROM sqlite_master").fetchall()
        return not has_tables and self._pragma("application_id") != _APPLICATION_ID

    def _checksum(self, row: tuple[object, ...]) -> int:
        if self._seal is None:
            return zlib.crc32(ascii(row).encode())
        return int.from_bytes(_digest((self._seal, row))[:8], signed=True)

    def _pragma(self, name: str) -> Any:
        return self._database.execute(f"PRAGMA {name}").fetchone()[0]

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        # SQLite quotes a damaged schema in its message, and asks for a damaged size of memory.
        except (UnicodeDecodeError, MemoryError):
            raise self.damage() from None
        except sqlite3.Error as error:
            raise BoggleError(
                f"cannot use {self.name} as a checkpoint ({printable(str(error))}): mend it, or "
                "name another file"
            ) from None


def _seal_of(facts: Mapping[str, str]) -> str:
    return _digest(sorted(facts.items())).hex()


def _digest(value: object) -> bytes:
    return hashlib.sha256(ascii(value).encode()).digest()

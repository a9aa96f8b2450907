"""The file in which a proof keeps the classes that it has done.

It is an SQLite database, and each class is one transaction, so the file is whole whenever the
process dies. A class has a checksum too: damage that lost a board would make the proof false.
"""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Final

from boggle._text.phrases import quoted
from boggle.errors import BoggleError
from boggle.generate.proof.prover import ProvedClass

VERSION: Final = 1

_APPLICATION_ID = int.from_bytes(b"Bogp")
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
        self._name = quoted(str(path))
        with self._errors():
            self._database = sqlite3.connect(Path(path).absolute(), isolation_level=None)

    def close(self) -> None:
        self._database.close()

    def facts(self) -> dict[str, str]:
        """What the file's proof is about. A new file has no facts."""
        with self._errors():
            if not self._database.execute("SELECT 1 FROM sqlite_master").fetchall():
                return {}
            if self._pragma("application_id") != _APPLICATION_ID:
                raise BoggleError(f"{self._name} is not a checkpoint: name another file")
            if (version := self._pragma("user_version")) != VERSION:
                raise BoggleError(
                    f"the checkpoint {self._name} is of version {version}, and this release reads "
                    f"{VERSION}: finish it with the release that began it, or name another file"
                )
            return dict(self._database.execute("SELECT name, value FROM facts"))

    def begin(self, facts: Mapping[str, str]) -> list[ProvedClass]:
        """The classes that are done of the proof with these `facts`. Refuses any other proof."""
        with self._errors(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            if not self._database.execute("SELECT 1 FROM sqlite_master").fetchall():
                for statement in _SCHEMA:
                    self._database.execute(statement)
                self._database.executemany("INSERT INTO facts VALUES (?, ?)", facts.items())
            stored = self.facts()
            for name, value in facts.items():
                if stored.get(name) != value:
                    raise BoggleError(
                        f"the checkpoint {self._name} is of a proof with {name} "
                        f"{stored.get(name)}, not {value}: ask for the same, or name another file"
                    )
            rows = self._database.execute("SELECT * FROM classes").fetchall()
        if any(_checksum(row[:-1]) != row[-1] for row in rows):
            raise BoggleError(f"the checkpoint {self._name} is damaged: name another file")
        return [
            ProvedClass(number, boards.split(), *seconds) for number, boards, *seconds, _ in rows
        ]

    def add(self, proved: ProvedClass) -> None:
        number, spellings, core_seconds, seconds = proved
        row = number, " ".join(spellings), core_seconds, seconds
        with self._errors():
            self._database.execute(
                "INSERT OR REPLACE INTO classes VALUES (?, ?, ?, ?, ?)", (*row, _checksum(row))
            )

    def _pragma(self, name: str) -> object:
        return self._database.execute(f"PRAGMA {name}").fetchone()[0]

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise BoggleError(
                f"cannot use {self._name} as a checkpoint ({error}): mend it, or name another file"
            ) from None


def _checksum(row: tuple[object, ...]) -> int:
    return zlib.crc32(ascii(row).encode())

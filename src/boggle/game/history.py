"""Finished rounds, kept in SQLite.

Every later release must open the files that this one writes. A file that this release cannot
vouch for, whether damaged, foreign or newer, is never written to.
"""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Final, NamedTuple

import platformdirs

from boggle.errors import BoggleError
from boggle.game.result import Outcome, Result, outcome_of

SCHEMA_VERSION: Final = 1
_APPLICATION_ID: Final = 0x426F676C  # "Bogl"
_BUSY_SECONDS: Final = 3.0  # another game needs the lock for milliseconds

_SCHEMA: Final = (
    """CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    finished_at TEXT NOT NULL, -- ISO 8601, in UTC
    board TEXT NOT NULL, -- Board.compact
    row_count INTEGER NOT NULL,
    column_count INTEGER NOT NULL,
    seconds INTEGER NOT NULL, -- the set length; 0 is untimed
    level TEXT NOT NULL,
    rules TEXT NOT NULL,
    min_length INTEGER NOT NULL,
    human_score INTEGER NOT NULL,
    computer_score INTEGER NOT NULL,
    maximum INTEGER NOT NULL,
    share_command TEXT NOT NULL
)""",
    """CREATE TABLE human_words (
    round_id INTEGER NOT NULL REFERENCES rounds (id),
    word TEXT NOT NULL,
    points INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (round_id, word)
) WITHOUT ROWID""",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


class HistoryError(BoggleError):
    """The history cannot be read or added to. Callers warn of it and carry on."""


class PastRound(NamedTuple):
    finished_at: datetime
    size: tuple[int, int]
    seconds: int
    level: str
    rules: str
    human_score: int
    computer_score: int
    maximum: int
    words: tuple[str, ...]

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.human_score, self.computer_score)


def history_path() -> Path:
    folder = os.environ.get("BOGGLE_DATA_DIR") or platformdirs.user_data_dir("boggle", False)
    return Path(folder) / "history.sqlite3"


def save_round(result: Result, finished_at: datetime | None = None) -> None:
    """Add a round to the history: all of it, or nothing."""
    path, board, settings = history_path(), result.board, result.settings
    with _explained("this round was not saved", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _connect(path) as database:
            database.execute("BEGIN IMMEDIATE")  # so that two first games make one schema
            if not _has_schema(database):
                for statement in _SCHEMA:
                    database.execute(statement)
            row = (
                (finished_at or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="seconds"),
                *(board.compact, board.rows, board.cols),
                *(settings.seconds, settings.level, settings.rules.name, settings.rules.min_length),
                *(result.human_score, result.computer_score, result.maximum),
                # A file's name need not be valid Unicode.
                result.share_command.encode(errors="backslashreplace").decode(),
            )
            added = database.execute(f"INSERT INTO rounds VALUES (NULL{', ?' * len(row)})", row)
            database.executemany(
                "INSERT INTO human_words VALUES (?, ?, ?, ?)",
                [(added.lastrowid, w.word, w.points, w.shared) for w in result.human],
            )
            database.execute("COMMIT")


def load_rounds() -> list[PastRound]:
    """Every round of the history, oldest first."""
    path = history_path()
    with _explained("the history cannot be read", path):
        if not path.exists():
            return []
        with _connect(path) as database:
            database.execute("BEGIN")
            return _read_rounds(database) if _has_schema(database) else []


def _read_rounds(database: sqlite3.Connection) -> list[PastRound]:
    words = defaultdict(list)
    for round_id, word in database.execute("SELECT round_id, word FROM human_words"):
        words[round_id].append(str(word))
    database.row_factory = sqlite3.Row
    # SQLite lets any column hold anything, so each value is converted.
    return [
        PastRound(
            datetime.fromisoformat(row["finished_at"]).astimezone(),
            (int(row["row_count"]), int(row["column_count"])),
            int(row["seconds"]),
            str(row["level"]),
            str(row["rules"]),
            int(row["human_score"]),
            int(row["computer_score"]),
            int(row["maximum"]),
            tuple(words[row["id"]]),
        )
        for row in database.execute("SELECT * FROM rounds ORDER BY id")
    ]


def _connect(path: Path) -> closing[sqlite3.Connection]:
    """A connection that rolls back whatever is not committed by hand."""
    return closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None))


def _has_schema(database: sqlite3.Connection) -> bool:
    """True for a sound history and False for an empty file. Anything else raises."""
    application, version, tables, health = (
        database.execute(question).fetchone()[0]
        for question in (
            "PRAGMA application_id",
            "PRAGMA user_version",
            "SELECT count(*) FROM sqlite_master",
            "PRAGMA quick_check(1)",
        )
    )
    if version > SCHEMA_VERSION:
        raise HistoryError("was written by a newer boggle: upgrade to use it")
    if (application, version, tables) == (0, 0, 0):
        return False
    if (application, version, health) != (_APPLICATION_ID, SCHEMA_VERSION, "ok"):
        raise sqlite3.DatabaseError
    return True


@contextmanager
def _explained(consequence: str, path: Path) -> Iterator[None]:
    """Turns every failure into a HistoryError that gives the cause and the mend."""
    try:
        yield
    except HistoryError as error:
        raise HistoryError(f"{consequence}: {path} {error}") from None
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise HistoryError(
            f"{consequence}: {path}: {cause}; BOGGLE_DATA_DIR can name another folder"
        ) from None
    except (sqlite3.Error, ValueError, TypeError, IndexError, OverflowError):
        raise HistoryError(
            f"{consequence}: {path} is damaged, or is no history: move it away to start afresh"
        ) from None

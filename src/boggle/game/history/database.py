"""The history's SQLite file: where it is, its schema, and how an old one is brought up to date.

Every later release must open the files that this one writes. A file that this release cannot
vouch for, whether damaged, foreign or newer, is never written to.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from boggle._system.folders import data_folder
from boggle.errors import BoggleError

_APPLICATION_ID: Final = 0x426F676C  # "Bogl"
BUSY_SECONDS: Final = 3.0  # another game needs the lock for milliseconds

# Step N takes a file from schema N to N + 1, and a new file takes them all. Never edit a step.
_MIGRATIONS: Final = (
    (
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
    ),
    (
        # The new columns are NULL in older rounds. A solo round has the level 'solo'.
        "ALTER TABLE rounds ADD COLUMN outcome TEXT",
        "ALTER TABLE rounds ADD COLUMN goal TEXT",
        "ALTER TABLE rounds ADD COLUMN goal_share REAL",
        "ALTER TABLE rounds ADD COLUMN hints_used INTEGER",
        "ALTER TABLE rounds ADD COLUMN even_pace REAL",
        "ALTER TABLE rounds ADD COLUMN daily TEXT",  # YYYY-MM-DD, on a day's first round only
        "CREATE UNIQUE INDEX one_round_a_day ON rounds (daily)",
        """CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY, -- grows with each save
    token TEXT NOT NULL UNIQUE, -- the same for all saves of one round
    board TEXT NOT NULL,
    daily TEXT,
    arguments TEXT NOT NULL, -- JSON
    moves TEXT NOT NULL, -- JSON
    elapsed REAL NOT NULL
)""",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN language TEXT DEFAULT 'en'",
        "DROP INDEX IF EXISTS one_round_a_day",
        "CREATE UNIQUE INDEX one_round_a_day ON rounds (daily, language)",
        # As in `unfinished`, for a round that was there: it may still be open in another terminal.
        "ALTER TABLE rounds ADD COLUMN token TEXT",
        "ALTER TABLE rounds ADD COLUMN moves TEXT",
        "CREATE UNIQUE INDEX one_round_a_token ON rounds (token)",
        # YYYY-MM-DD, for a daily board that was played after its day. It is no part of a streak.
        "ALTER TABLE rounds ADD COLUMN earlier_day TEXT",
        "ALTER TABLE unfinished ADD COLUMN earlier_day TEXT",
        "ALTER TABLE unfinished ADD COLUMN own_words TEXT",  # JSON: those that the round began with
    ),
)
SCHEMA_VERSION: Final = len(_MIGRATIONS)


class HistoryError(BoggleError):
    """The history cannot be read or added to. Callers warn of it and carry on."""


def history_path() -> Path:
    return data_folder() / "history.sqlite3"


@contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """The history in today's schema. The file is neither made nor changed."""
    path = history_path()
    with _explained("the history cannot be read", path), _connect(":memory:") as copy:
        version = 0
        if path.exists():
            with _connect(path) as database:
                database.execute("BEGIN")
                version = _checked_version(database)
                if version == SCHEMA_VERSION:
                    yield database
                    return
                database.backup(copy)
        _migrate(copy, version)
        yield copy


@contextmanager
def writing(consequence: str, only_table: str | None = None) -> Iterator[sqlite3.Connection]:
    """One transaction, which takes in any migration: all of it is kept, or nothing.

    The search for damage reads the whole file, unless it is kept to `only_table`.
    """
    path = history_path()
    with _explained(consequence, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _connect(path) as database:
            database.execute("BEGIN IMMEDIATE")  # so that of two games, one alone migrates
            version = _checked_version(database, only_table)
            if 0 < version < SCHEMA_VERSION:
                _keep_copy(path, path.with_name(f"history.schema{version}.sqlite3"))
            _migrate(database, version)
            yield database
            database.execute("COMMIT")


def _connect(path: Path | str) -> closing[sqlite3.Connection]:
    """A connection that rolls back whatever is not committed by hand."""
    database = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    database.row_factory = sqlite3.Row
    return closing(database)


def _checked_version(database: sqlite3.Connection, only_table: str | None = None) -> int:
    """The schema of a sound history, or 0 for an empty file. Anything else raises."""
    application, version, tables = (
        database.execute(question).fetchone()[0]
        for question in (
            "PRAGMA application_id",
            "PRAGMA user_version",
            "SELECT count(*) FROM sqlite_master",
        )
    )
    if (application, version, tables) == (0, 0, 0):
        return 0
    if application != _APPLICATION_ID or version < 1:
        raise HistoryError("is no history of this game: BOGGLE_DATA_DIR can name another folder")
    if version > SCHEMA_VERSION:
        raise HistoryError("was written by a newer boggle: upgrade to use it")
    scope = only_table if only_table and version == SCHEMA_VERSION else 1  # all, to the first fault
    if database.execute(f"PRAGMA quick_check({scope})").fetchone()[0] != "ok":
        raise HistoryError("is damaged: move it away to start afresh")
    return int(version)


def _keep_copy(path: Path, copy: Path) -> None:
    # Through SQLite: to open and close the file in any other way would drop this process's lock.
    partial = copy.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    with _connect(path) as source, _connect(partial) as target:
        source.backup(target)
    partial.replace(copy)


def _migrate(database: sqlite3.Connection, version: int) -> None:
    for reached, statements in enumerate(_MIGRATIONS[version:], version + 1):
        for statement in *statements, f"PRAGMA user_version = {reached}":
            database.execute(statement)


@contextmanager
def _explained(consequence: str, path: Path) -> Iterator[None]:
    """Turns every failure of the file into a HistoryError that gives the cause and the mend."""
    elsewhere = "BOGGLE_DATA_DIR can name another folder"
    try:
        yield
    except HistoryError as error:
        raise HistoryError(f"{consequence}: {path} {error}") from None
    except OSError as error:
        raise HistoryError(f"{consequence}: {path}: {error.strerror}; {elsewhere}") from None
    except (sqlite3.Error, UnicodeDecodeError) as error:  # the latter, if it quotes damaged text
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF  # less its detail
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise HistoryError(
                f"{consequence}: {path} is damaged, or is no history: move it away to start afresh"
            ) from None
        raise HistoryError(f"{consequence}: {path}: {error}; {elsewhere}") from None

"""What the history holds: finished rounds, and untimed ones that can be resumed."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, date, datetime
from types import MappingProxyType
from typing import Final, NamedTuple

from boggle.game.history.database import HistoryError, reading, writing
from boggle.game.own_words import NO_OWN_WORDS, OwnWords
from boggle.game.player import Moves
from boggle.game.result import SOLO, USUAL_LANGUAGE, SingleResult

_MOST_UNFINISHED: Final = 20
_LARGEST_INTEGER: Final = 2**63 - 1


class PastRound(NamedTuple):
    finished_at: datetime
    size: tuple[int, int]
    seconds: int
    level: str
    rules: str
    human_score: int
    computer_score: int | None  # None in a solo round
    maximum: int
    words: tuple[str, ...]
    outcome: str | None
    # Rounds of schema 1 have none of these.
    goal: str | None = None
    goal_share: float | None = None
    hints_used: int | None = None
    even_pace: float | None = None
    daily: date | None = None
    language: str = USUAL_LANGUAGE
    earlier_day: date | None = None


class UnfinishedRound(NamedTuple):
    token: str
    board: str
    daily: date | None
    arguments: list[str]  # with which the front end can set the round up again
    moves: Moves
    elapsed: float
    earlier_day: date | None = None
    own_words: OwnWords = NO_OWN_WORDS


class Experience(NamedTuple):
    """What the finished rounds of one language have shown a player."""

    found: frozenset[str] = frozenset()
    boards: Mapping[int, list[str]] = MappingProxyType({})  # by the minimum length of their rounds


def as_past_round(result: SingleResult, finished_at: datetime, daily: date | None) -> PastRound:
    you = result.you
    return PastRound(
        finished_at,
        (result.board.rows, result.board.cols),
        result.settings.seconds,
        result.level,
        result.settings.rules.name,
        you.score,
        result.computer.score if result.computer else None,
        result.maximum,
        tuple(sorted(listed.word for listed in you.words)),
        result.outcome,
        result.goal,
        you.progress.share,
        you.hints_used,
        result.even_pace,
        daily,
        result.language,
        result.earlier_day,
    )


def save_round(
    result: SingleResult,
    finished_at: datetime | None = None,
    *,
    daily: date | None = None,
    saved: UnfinishedRound | None = None,
) -> bool:
    """Add a round, in place of all that is stored of it if it was `saved` before.

    Returns whether it is the first on its language's board of the day `daily`.
    """
    past = as_past_round(result, (finished_at or datetime.now(UTC)).astimezone(UTC), daily)
    day, token = daily and daily.isoformat(), saved and saved.token
    with writing("this round was not saved") as database:
        moves = saved and json.dumps(_with_stored(database, saved).moves._asdict())
        earlier = "SELECT id FROM rounds WHERE token = ?"
        database.execute(f"DELETE FROM human_words WHERE round_id IN ({earlier})", [token])
        for table in "rounds", "unfinished":
            database.execute(f"DELETE FROM {table} WHERE token = ?", [token])
        counted = "SELECT 1 FROM rounds WHERE daily = ? AND language = ?"
        if database.execute(counted, [day, past.language]).fetchone():
            day = None
        row = past._asdict() | {
            "finished_at": past.finished_at.isoformat(timespec="seconds"),
            "board": result.board.compact,
            "row_count": result.board.rows,
            "column_count": result.board.cols,
            "min_length": min(result.settings.rules.min_length, _LARGEST_INTEGER),
            "computer_score": past.computer_score or 0,
            # A file's name need not be valid Unicode.
            "share_command": result.share_command.encode(errors="backslashreplace").decode(),
            "daily": day,
            "earlier_day": past.earlier_day and past.earlier_day.isoformat(),
            "token": token,
            "moves": moves,
        }
        del row["size"], row["words"]
        round_id = _insert(database, "INSERT INTO rounds", row)
        # A round that was deleted by hand may have left its words, and SQLite reuses its id.
        database.execute("DELETE FROM human_words WHERE round_id = ?", [round_id])
        database.executemany(
            "INSERT INTO human_words VALUES (?, ?, ?, ?)",
            [(round_id, listed.word, listed.points, listed.shared) for listed in result.you.words],
        )
    return day is not None


def load_rounds(language: str | None = None) -> list[PastRound]:
    """Every finished round, or every one in a language, oldest first."""
    with reading() as database:
        words = defaultdict(list)
        for round_id, word in database.execute("SELECT round_id, word FROM human_words"):
            words[round_id].append(str(word))
        # All at once: a cursor that an error left half read would keep the file locked.
        rows = database.execute("SELECT id, * FROM rounds ORDER BY id").fetchall()
        rounds = (_past_round(row, tuple(words[row["id"]])) for row in rows)
        return [past for past in rounds if language in (None, past.language)]


def load_experience(language: str) -> Experience:
    with reading() as database:
        boards, ours = defaultdict(list), "FROM rounds WHERE language = ?"
        for row in database.execute(f"SELECT id, board, min_length {ours}", [language]):
            with _converting("rounds", row):
                boards[max(int(row["min_length"]), 1)].append(str(row["board"]))
        words = f"SELECT DISTINCT word FROM human_words WHERE round_id IN (SELECT id {ours})"
        return Experience(frozenset(str(w) for (w,) in database.execute(words, [language])), boards)


def save_unfinished(unfinished: UnfinishedRound, *, is_first: bool = False) -> UnfinishedRound:
    """Add to what is stored of a round, and return all of that. A move is never taken away.

    Only a game's first save checks the whole file, so the others do not slow as it grows.
    """
    with writing("this round cannot be resumed", None if is_first else "unfinished") as database:
        whole = _with_stored(database, unfinished)
        row = whole._asdict() | {
            "daily": whole.daily and whole.daily.isoformat(),
            "earlier_day": whole.earlier_day and whole.earlier_day.isoformat(),
            "arguments": json.dumps(whole.arguments),
            "moves": json.dumps(whole.moves._asdict()),
            "own_words": json.dumps(whole.own_words),
        }
        _insert(database, "REPLACE INTO unfinished", row)
        latest = f"SELECT id FROM unfinished ORDER BY id DESC LIMIT {_MOST_UNFINISHED}"
        database.execute(f"DELETE FROM unfinished WHERE id NOT IN ({latest})")
    return whole


def drop_if_wordless(unfinished: UnfinishedRound) -> bool:
    with writing("the round that you left is still kept", "unfinished") as database:
        is_wordless = not _with_stored(database, unfinished).moves.found
        if is_wordless:
            database.execute("DELETE FROM unfinished WHERE token = ?", [unfinished.token])
    return is_wordless


def load_unfinished() -> list[UnfinishedRound]:
    """The rounds that can be resumed, the one that was last played first."""
    with reading() as database:
        rows = database.execute("SELECT id, * FROM unfinished ORDER BY id DESC").fetchall()
        return [_unfinished_round(row) for row in rows]


def is_empty() -> bool:
    with reading() as database:
        any_row = "SELECT 1 FROM rounds UNION ALL SELECT 1 FROM unfinished"
        return database.execute(any_row).fetchone() is None


def _with_stored(database: sqlite3.Connection, ours: UnfinishedRound) -> UnfinishedRound:
    """`ours`, with the moves that earlier sittings and other terminals made in the same round."""
    for table, elapsed in ("rounds", "0"), ("unfinished", "elapsed"):
        question = f"SELECT id, moves, {elapsed} AS elapsed FROM {table} WHERE token = ?"
        for row in database.execute(question, [ours.token]).fetchall():
            with _converting(table, row):
                moves, seconds = _moves(row).followed_by(ours.moves), int(row["elapsed"])
            ours = ours._replace(moves=moves, elapsed=max(ours.elapsed, seconds))
    return ours


def _insert(database: sqlite3.Connection, command: str, row: dict[str, object]) -> int | None:
    values = ", ".join(f":{column}" for column in row)
    return database.execute(f"{command} ({', '.join(row)}) VALUES ({values})", row).lastrowid


def _past_round(row: sqlite3.Row, words: tuple[str, ...]) -> PastRound:
    with _converting("rounds", row):
        score, computer_score = int(row["human_score"]), int(row["computer_score"])
        is_solo = row["level"] == SOLO
        by_score = "win" if score > computer_score else "loss" if score < computer_score else "draw"
        return PastRound(
            datetime.fromisoformat(row["finished_at"]).astimezone(),
            (int(row["row_count"]), int(row["column_count"])),
            int(row["seconds"]),
            str(row["level"]),
            str(row["rules"]),
            score,
            None if is_solo else computer_score,
            int(row["maximum"]),
            words,
            str(row["outcome"]) if row["outcome"] else None if is_solo else by_score,
            row["goal"] and str(row["goal"]),
            None if row["goal_share"] is None else min(max(float(row["goal_share"]), 0), 1),
            None if row["hints_used"] is None else int(row["hints_used"]),
            None if row["even_pace"] is None else float(row["even_pace"]),
            _day(row["daily"]),
            str(row["language"]),
            _day(row["earlier_day"]),
        )


def _unfinished_round(row: sqlite3.Row) -> UnfinishedRound:
    with _converting("unfinished", row):
        return UnfinishedRound(
            str(row["token"]),
            str(row["board"]),
            _day(row["daily"]),
            list(map(str, json.loads(row["arguments"]))),
            _moves(row),
            int(row["elapsed"]),
            _day(row["earlier_day"]),
            OwnWords(*(tuple(map(str, some)) for some in json.loads(row["own_words"] or "[]"))),
        )


def _moves(row: sqlite3.Row) -> Moves:
    found, revealed, hints_used, hinted = Moves(**json.loads(row["moves"]))
    return Moves([*map(str, found)], [*map(str, revealed)], int(hints_used), hinted and str(hinted))


def _day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


@contextmanager
def _converting(table: str, row: sqlite3.Row) -> Iterator[None]:
    """SQLite lets any column hold anything, so a row that was edited by hand may make no sense."""
    try:
        yield
    except (ValueError, TypeError, IndexError, OverflowError):
        raise HistoryError(
            f"has a senseless value in row {row['id']} of its table {table}: mend or delete the row"
        ) from None

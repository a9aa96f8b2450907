"""The history: its promised format, and every way in which it may be out of reach."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from game_helpers import result_of, started_round

from boggle.game.history.database import HistoryError, history_path
from boggle.game.history.store import (
    PastRound,
    UnfinishedRound,
    load_rounds,
    load_unfinished,
    save_round,
    save_unfinished,
)
from boggle.game.player import Moves

SCHEMA_1 = Path(__file__).with_name("history_schema_1.sql")
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def result():
    return result_of(started_round(level="perfect", entries=["cat", "acts"]))


def run_sql(script):
    history_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(history_path())) as database:
        database.executescript(script)


def test_a_round_comes_back_as_it_was_saved(result):
    save_round(result, NOON)
    terms = NOON, (2, 2), 60, "perfect", "standard"
    expected = PastRound(*terms, 2, 7, 9, ("acts", "cat"), "loss", "all", 2 / 9, 0)
    assert load_rounds() == [expected]


def test_reading_creates_nothing():
    assert load_rounds() == []
    assert not history_path().parent.exists()


def test_a_schema_1_file_opens_and_takes_more_rounds(result):
    run_sql(SCHEMA_1.read_text("utf-8"))
    save_round(result)
    first, *_, last = rounds = load_rounds()
    assert first == PastRound(
        NOON, (4, 4), 60, "medium", "standard", 11, 9, 683, first.words, "win"
    )
    assert (first.words, len(rounds), last.maximum) == (("reinstate", "sea"), 4, 9)


def test_new_files_have_the_schema_of_the_fixture(result, tmp_path):
    def schema(database):
        with closing(database):
            tables = database.execute("SELECT sql FROM sqlite_master ORDER BY name").fetchall()
            marks = "user_version", "application_id"
            return tables, [database.execute(f"PRAGMA {mark}").fetchone() for mark in marks]

    save_round(result)
    promised = sqlite3.connect(":memory:")
    promised.executescript(SCHEMA_1.with_name("history_schema_3.sql").read_text("utf-8"))
    assert schema(sqlite3.connect(history_path())) == schema(promised)


def overwrite_middle():
    with history_path().open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 200)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda: history_path().write_text("not a database " * 100, "utf-8"), "damaged"),
        (lambda: history_path().write_bytes(history_path().read_bytes()[:5000]), "damaged"),
        (overwrite_middle, "damaged"),
        (lambda: run_sql("PRAGMA application_id = 0; PRAGMA user_version = 0"), "no history"),
        (lambda: run_sql("PRAGMA application_id = 7; PRAGMA user_version = 9"), "no history"),
        (lambda: run_sql("PRAGMA user_version = 4"), "newer boggle"),
        (lambda: run_sql("DROP TABLE human_words"), "no such table"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_left_as_it_is(result, spoil, message):
    save_round(result)
    spoil()
    before = history_path().read_bytes()
    for use in load_rounds, lambda: save_round(result):
        with pytest.raises(HistoryError, match=message):
            use()
    assert history_path().read_bytes() == before


@pytest.mark.parametrize("change", ["human_score = 'many'", "finished_at = 5", "seconds = 9e999"])
def test_a_senseless_row_is_named_and_is_not_called_damage(result, change):
    save_round(result)
    run_sql(f"UPDATE rounds SET {change}")
    with pytest.raises(HistoryError, match="row 1 of its table rounds") as raised:
        load_rounds()
    assert "damaged" not in str(raised.value)


@pytest.mark.parametrize("load", [load_rounds, load_unfinished])
def test_the_error_of_a_senseless_row_holds_no_lock(result, load):
    for token in "abc":
        save_round(result)
        save_unfinished(UnfinishedRound(token, "ca/ts", None, [], Moves([], [], 0, None), 0))
    run_sql("UPDATE rounds SET finished_at = 5; UPDATE unfinished SET moves = 5")
    with pytest.raises(HistoryError) as raised:
        load()
    save_round(result)  # while the error, and so each frame of its traceback, is still alive
    assert "senseless" in str(raised.value)


def test_a_round_is_saved_after_the_last_was_deleted_by_hand(result):
    save_round(result_of(started_round(entries=["cat", "scat"])))
    run_sql("DELETE FROM rounds")
    save_round(result)
    assert [past.words for past in load_rounds()] == [("acts", "cat")]


def test_a_minimum_length_past_64_bits_is_saved():
    save_round(result_of(started_round(min_length=2**63)))
    assert [past.maximum for past in load_rounds()] == [0]


def test_a_folder_that_cannot_be_made_is_named(result, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BOGGLE_DATA_DIR", str(tmp_path / "file" / "data"))
    with pytest.raises(HistoryError, match=r"not saved: .*file.data.*BOGGLE_DATA_DIR"):
        save_round(result)


def test_a_read_only_folder_can_be_read_but_not_added_to(result):
    save_round(result)
    folder = history_path().parent
    folder.chmod(0o500)
    try:
        if os.access(folder, os.W_OK):
            pytest.skip("this user can write to any folder")
        with pytest.raises(HistoryError, match=r"not saved: .*BOGGLE_DATA_DIR"):
            save_round(result)
        assert len(load_rounds()) == 1
    finally:
        folder.chmod(0o700)


def test_games_at_once_lose_no_round(result, monkeypatch):
    monkeypatch.setattr("boggle.game.history.database.BUSY_SECONDS", 60)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(save_round, [result] * 12))
    assert [past.words for past in load_rounds()] == [("acts", "cat")] * 12


def test_a_lock_that_is_never_released_costs_only_this_round(result, monkeypatch):
    monkeypatch.setattr("boggle.game.history.database.BUSY_SECONDS", 0.01)
    save_round(result)
    with closing(sqlite3.connect(history_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(HistoryError, match="locked"):
            save_round(result)
    assert len(load_rounds()) == 1

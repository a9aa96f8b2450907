"""`boggle stats`."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from boggle.game.history.database import history_path


@pytest.fixture
def database():
    history_path().parent.mkdir()
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as opened:
        opened.executescript((Path(__file__).parents[2] / "game/history_schema_1.sql").read_text())
        yield opened


def test_no_rounds_yet(cli):
    assert cli("stats") == (0, "No rounds yet. Start one with: boggle play\n", "")
    assert json.loads(cli("stats", "--format", "json").stdout)["round_count"] == 0


def test_json(cli, database):
    summary = json.loads(cli("stats", "--format", "json").stdout)
    assert [summary[key] for key in ("round_count", "wins", "losses", "draws")] == [3, 1, 1, 1]
    assert [(row["level"], row["wins"]) for row in summary["levels"]] == [
        ("easy", 0),
        ("medium", 1),
        ("hard", 0),
    ]
    best = [(row["size"], row["seconds"], row["score"]) for row in summary["best"]]
    assert best == [([2, 2], 0, 0), ([4, 4], 60, 11)]
    assert [row["word"] for row in summary["longest_words"]][:2] == ["reinstate", "plating"]
    assert summary["trend"] == {"recent": 2.0, "earlier": None}


def test_text_shows_the_trend(cli, database):
    for _ in range(10):
        cli("play", "--board", "ca/ts", "--level", "perfect", stdin="cat act sat")
    lines = [" ".join(line.split()) for line in cli("stats").stdout.splitlines()]
    assert "all 13 1 11 1" in lines
    assert "reinstate (9), plating (7), quiet (5), quite (5), quit (4)" in lines
    assert re.search(r"3\.0 words.*up from 2\.0", lines[-1])


def test_stored_text_cannot_act_on_the_terminal(cli, database):
    database.execute("UPDATE rounds SET level = ?, rules = ?", ["\x1b[2J"] * 2)
    database.execute("UPDATE human_words SET word = word || ?", ["\x1b[2J"])
    assert "\\x1b[2J" in cli("stats").stdout
    assert "\x1b" not in cli("stats").stdout


def test_a_newer_history_costs_a_warning(cli, database):
    database.execute("PRAGMA user_version = 9")
    status, stdout, stderr = cli("stats")
    assert (status, stdout, stderr.count("\n")) == (0, "", 1)
    assert stderr.startswith("warning: the history cannot be read")

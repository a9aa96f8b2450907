"""Histories of earlier releases: they open whole, and take today's schema safely."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from shared_files import shared_path

from boggle.game.history.database import history_path
from boggle.game.history.store import load_rounds, load_unfinished

PLAY = "play", "--board", "ca/ts"
# Plays a round, and dies without warning at the first SQL statement that starts with argv[1].
KILLED_AT = """
import os, sqlite3, sys
from boggle.cli.main import main
fatal, connect = sys.argv.pop(1), sqlite3.connect
def doomed(path, **options):
    database = connect(path, **options)
    if path != ":memory:":
        database.execute("PRAGMA cache_size = 1")  # so that pages reach the file before the commit
        database.set_trace_callback(lambda sql: sql.startswith(fatal) and os._exit(9))
    return database
sqlite3.connect = doomed
main()
"""


@pytest.fixture(params=["ours", "shared"])
def released(request):
    """Installs a history that release 1.0.0 wrote. Returns the folder that it came from."""
    is_ours = request.param == "ours"
    folder = (
        Path(__file__).with_name("released_1_0_0") if is_ours else shared_path("released/1.0.0")
    )
    history_path().parent.mkdir()
    shutil.copyfile(folder / "history.sqlite3", history_path())
    return folder


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0], list(database.iterdump())


def old_file(released, tmp_path):
    return contents(shutil.copyfile(released / "history.sqlite3", tmp_path / "old.sqlite3"))


def kept_copy():
    return history_path().with_name("history.schema1.sqlite3")


def with_instants(fields):
    """Times are printed in the machine's zone, and are compared in none."""
    return {k: datetime.fromisoformat(v) if k == "finished_at" else v for k, v in fields.items()}


def assert_same_figures(cli, released):
    then = json.loads((released / "stats.json").read_text("utf-8"), object_hook=with_instants)
    now = json.loads(cli("stats", "--format", "json").stdout, object_hook=with_instants)
    assert {key: now[key] for key in then} == then


def test_reading_gives_every_figure_and_changes_nothing(cli, released):
    assert_same_figures(cli, released)
    assert history_path().read_bytes() == (released / "history.sqlite3").read_bytes()
    assert list(history_path().parent.iterdir()) == [history_path()]


def test_the_first_write_migrates_and_keeps_a_copy(cli, released, tmp_path):
    before = load_rounds()
    assert cli(*PLAY, stdin="cat").stderr == ""
    assert load_rounds()[:-1] == before
    assert contents(history_path())[0] == 3
    assert contents(kept_copy()) == old_file(released, tmp_path)
    with closing(sqlite3.connect(history_path())) as database, database:
        database.execute("DELETE FROM rounds WHERE id = (SELECT max(id) FROM rounds)")
    assert_same_figures(cli, released)


def test_games_that_start_at_once_migrate_once(released, tmp_path):
    command = [sys.executable, "-m", "boggle", *PLAY, "--seconds", "0", "--format", "json"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    games = [subprocess.Popen(command, **pipes) for _ in range(3)]
    assert [game.communicate(timeout=60)[1] for game in games] == [b""] * 3
    assert (len(load_rounds()), load_unfinished()) == (8, [])
    assert contents(kept_copy()) == old_file(released, tmp_path)


@pytest.mark.parametrize("fatal", ["ALTER TABLE rounds ADD COLUMN goal_share", "COMMIT"])
def test_a_game_killed_midway_leaves_the_old_history(cli, released, tmp_path, fatal):
    killed = subprocess.run([sys.executable, "-c", KILLED_AT, fatal, *PLAY], input=b"cat")
    assert killed.returncode == 9
    assert_same_figures(cli, released)
    assert contents(history_path()) == old_file(released, tmp_path)
    assert cli(*PLAY, stdin="cat").stderr == ""
    assert len(load_rounds()) == 6


def test_nothing_is_migrated_if_no_copy_can_be_kept(cli, released):
    kept_copy().mkdir()
    assert "not saved" in cli(*PLAY).stderr
    assert history_path().read_bytes() == (released / "history.sqlite3").read_bytes()


def test_a_schema_2_file_opens_whole():
    history_path().parent.mkdir()
    script = Path(__file__).with_name("history_schema_2.sql").read_text("utf-8")
    with closing(sqlite3.connect(history_path())) as database:
        database.executescript(script)
    solo, daily, again = load_rounds()
    assert (solo.computer_score, solo.outcome, solo.goal) == (None, None, "everyday")
    assert (solo.hints_used, solo.goal_share) == (3, pytest.approx(4 / 331))
    assert (str(daily.daily), again.daily) == ("2026-12-26", None)
    assert [unfinished.moves for unfinished in load_unfinished()] == [(["cat"], [], 2, "act")]


@pytest.fixture(params=["ours", "shared"])
def schema_2(request):
    """Installs a history of release 1.1.0, with an unfinished round. Returns its contents."""
    history_path().parent.mkdir()
    if request.param == "shared":
        shutil.copyfile(shared_path("released/1.1.0/history.sqlite3"), history_path())
    else:
        script = Path(__file__).with_name("history_schema_2.sql").read_text("utf-8")
        with closing(sqlite3.connect(history_path())) as database:
            database.executescript(script)
    return contents(history_path())


def test_a_schema_2_round_is_resumed_and_the_file_migrated(cli, schema_2):
    before, [unfinished] = load_rounds(), load_unfinished()
    assert {past.language for past in before} == {"en"}
    assert cli("play", "--resume").status == 0
    *older, resumed = load_rounds()
    assert (older, set(resumed.words)) == (before, set(unfinished.moves.found))
    assert contents(history_path())[0] == 3
    assert contents(history_path().with_name("history.schema2.sqlite3")) == schema_2


@pytest.mark.parametrize("fatal", ["CREATE UNIQUE INDEX one_round_a_day", "COMMIT"])
def test_a_game_killed_midway_leaves_schema_2(schema_2, fatal):
    killed = subprocess.run([sys.executable, "-c", KILLED_AT, fatal, *PLAY], input=b"cat")
    assert (killed.returncode, contents(history_path())) == (9, schema_2)


def test_the_figures_of_the_shared_schema_2_file(cli):
    folder = shared_path("released/1.1.0")
    history_path().parent.mkdir()
    shutil.copyfile(folder / "history.sqlite3", history_path())
    then = json.loads((folder / "stats.json").read_text("utf-8"), object_hook=with_instants)
    now = json.loads(cli("stats", "--format", "json").stdout, object_hook=with_instants)
    now["daily"] = {key: now["daily"][key] for key in then["daily"]}  # the others go by the date
    assert {key: now[key] for key in then} == then


def test_the_unfinished_round_of_the_shared_file_goes_on(cli):
    history_path().parent.mkdir()
    shutil.copyfile(shared_path("released/1.1.0/history.sqlite3"), history_path())
    assert cli("play", "--resume", stdin="rate").status == 0
    *older, resumed = load_rounds()
    assert (len(older), load_unfinished()) == (9, [])
    assert set(resumed.words) == {"noise", "treat", "rate"}
    assert (resumed.seconds, resumed.human_score, resumed.computer_score) == (0, 5, None)

import json
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest
from systems import posix_only
from terminals import on_terminal

from boggle import Board, Lexicon
from boggle.generate import prove_boards


@pytest.fixture(scope="module")
def word_list(tmp_path_factory):
    path = tmp_path_factory.mktemp("prove") / "words.txt"
    path.write_text("\n".join(w for w in Lexicon.default().common() if set(w) <= set("aeirst")))
    return path


def test_every_format_lists_the_boards_of_the_function(cli, word_list):
    lexicon = Lexicon.from_file(word_list)
    proof = prove_boards((2, 3), lexicon, at_least=25, by="words", min_length=4)
    flags = "prove", "--size", "2x3", "-d", word_list, "--at-least", 25, "--by", "words"
    flags += "--min-length", 4, "--format"
    printed = json.loads(cli(*flags, "json").stdout)
    listed = [(Board(b["board"]), b["score"], b["word_count"]) for b in printed["boards"]]
    assert listed == proof.boards != []
    assert (printed["at_least"], printed["complete"], printed["min_length"]) == (25, True, 4)
    assert cli(*flags, "csv").stdout.splitlines() == [
        "board,score,word_count",
        *(f"{board.compact},{score},{words}" for board, score, words in proof.boards),
    ]
    verdict = cli(*flags, "text").stdout.splitlines()[len(listed) + 2 :]
    facts = [
        ["is complete", f" {len(listed)} 2x3 boards", "25 words or more", "turns and mirrors"],
        ["a e i r s t"],
        ["standard", "4 letters or more"],
        [f" {len(lexicon)} ", str(word_list), proof.lexicon_sha256[:16]],
    ]
    for line, own_facts in zip(verdict, facts, strict=True):
        assert [fact for fact in own_facts if fact not in line] == []
    status, stdout, stderr = cli(*flags, "boards")
    assert (status, stdout.split()) == (0, [ranked.board.compact for ranked in proof.boards])
    assert stderr.splitlines()[-4:] == verdict


def test_an_empty_list_is_an_answer(cli):
    status, stdout, _ = cli("prove", "--size", 2, "--at-least", 1000)
    assert status == 0
    assert re.match(".*is complete.*no 2x2 board.*1,000 points", stdout)


def test_an_estimate_never_says_complete(cli, word_list):
    flags = "prove", "-d", word_list, "--at-least", 150, "--estimate"
    status, stdout, stderr = cli(*flags)
    assert status == 0
    assert "Not proved: 32 of 102 classes done" in stdout
    assert "by a sample of 32 classes" in stdout
    assert "complete" not in (stdout + stderr).replace(str(word_list), "")
    assert json.loads(cli(*flags, "--format", "json").stdout)["complete"] is False


@pytest.mark.usefixtures("racing_clock")
def test_a_long_proof_says_its_cost_once_and_how_it_stands(cli, word_list):
    stderr = cli("prove", "-d", word_list, "--at-least", 150).stderr
    assert stderr.count("of one core") == stderr.count("--checkpoint") == 1
    assert re.search("note: 0 of 102 classes.* 0 boards.*sampling", stderr)
    assert re.search(r"note: 50 of 102 classes.* left", stderr)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", 5], "use a smaller --size"),
        (["--add", "".join(map(chr, range(0x4E00, 0x4E30)))], "at most 63 letters"),
        (["--rules", "ruzzle"], "letter values: choose other --rules"),
        (["--at-least", 0], "--at-least"),
        (["--checkpoint", "."], "is a directory"),
    ],
)
def test_refusals(cli, arguments, message):
    status, stdout, stderr = cli("prove", *arguments)
    assert (status, stdout) == (2, "")
    assert message in stderr


def test_a_checkpoint_alone_goes_on_with_its_own_options(cli, word_list, tmp_path, monkeypatch):
    path, moved = tmp_path / "proof", tmp_path / "moved.txt"
    monkeypatch.chdir(tmp_path)
    words = tmp_path / "words.txt"
    words.write_text(word_list.read_text())
    flags = "--size", "2x4", "-d", words.name, "--add", "qat", "--exclude", "rat", "--plain-q"
    flags += "--by", "words", "--rules", "3:2,5:7", "--min-length", 2, "--at-least", 55
    whole = cli("prove", *flags, "--format", "json")
    assert cli("prove", *flags, "--checkpoint", path, "--estimate").status == 0

    def proved(run):
        return {**json.loads(run.stdout), "cost": None}

    monkeypatch.chdir(word_list.parent)
    alone = "prove", "--checkpoint", path, "--format", "json"
    resumed = cli(*alone)
    assert "32 of 76 classes done" in resumed.stderr
    assert proved(resumed) == proved(whole)
    assert proved(whole)["boards"]

    words.rename(moved)
    status, _, stderr = cli(*alone)
    assert status != 0
    assert "words.txt" in stderr
    assert proved(cli(*alone, "-d", moved)) == proved(cli(*alone)) == proved(whole)
    assert "size 2x4, not 2x3" in cli(*alone, "--size", "2x3").stderr
    assert "needs the word list" in cli(*alone, "--add", "ssss").stderr
    assert proved(cli(*alone)) == proved(whole)


def test_a_checkpoint_keeps_its_language_whatever_is_saved(cli, tmp_path):
    alone = "prove", "--checkpoint", tmp_path / "proof"
    whole = cli(*alone, "--size", "1x3", "--at-least", 2, "--common")
    assert cli("config", "set", "language", "nl").status == 0
    assert cli(*alone).stdout == whole.stdout != ""


def test_a_checkpoint_begun_in_python_says_which_words_it_needs(cli, word_list, tmp_path):
    lexicon, path = Lexicon.from_file(word_list), tmp_path / "proof"
    proof = prove_boards((2, 3), lexicon, at_least=50, checkpoint=path)
    status, _, stderr = cli("prove", "--checkpoint", path)
    assert status == 2
    assert f"{len(lexicon)} words (SHA-256 {proof.lexicon_sha256})" in " ".join(stderr.split())
    assert "with 50 points" in cli("prove", "--checkpoint", path, "-d", word_list).stdout


def test_a_finished_checkpoint_need_not_be_writable(cli, word_list, tmp_path, monkeypatch):
    alone, connect = ("prove", "--checkpoint", tmp_path / "proof"), sqlite3.connect
    whole = cli(*alone, "--size", 2, "-d", word_list)

    def read_only(path, **options):  # a file's mode would not stop root
        return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert cli(*alone)[:2] == (0, whole.stdout)


def test_a_refused_request_leaves_no_checkpoint(cli, tmp_path):
    assert cli("prove", "--size", 5, "--checkpoint", tmp_path / "proof").status == 2
    assert not (tmp_path / "proof").exists()


def classes_done(path):
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM classes").fetchone()[0]
    return 0


@posix_only("signals to send")
def test_a_checkpoint_survives_ctrl_c_and_a_kill(cli, word_list, tmp_path):
    path = tmp_path / "proof"
    flags = "prove", "--size", "2x5", "-d", word_list, "--at-least", 120, "--format", "boards"
    command = [sys.executable, "-m", "boggle", *map(str, flags), "--checkpoint", path]
    for ending, status in (signal.SIGKILL, -9), (signal.SIGINT, 130):
        enough = classes_done(path) + 10
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            while classes_done(path) < enough and process.poll() is None:
                time.sleep(0.005)
            process.send_signal(ending)
            stdout, stderr = process.communicate(timeout=60)
        assert (process.returncode, stdout) == (status, b"")
    assert b"nothing is proved yet" in stderr
    resumed = cli(*flags, "--checkpoint", path)
    assert "going on from the checkpoint" in resumed.stderr
    assert resumed.stdout == cli(*flags).stdout != ""


@pytest.mark.parametrize("workers", [1, 2])
def test_a_terminal_shows_progress_and_ctrl_c_stops_a_class(workers):
    with on_terminal("prove", "--size", "3x4", "--at-least", 1700, "--workers", workers) as program:
        for _ in range(2):
            program.expect(r"At least 1,700: \d+ of 1,120 classes done, \d+ boards? found")
        program.press_ctrl_c()
        program.expect("nothing is proved yet")
        assert program.status() == 130

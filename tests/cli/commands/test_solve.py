import csv
import io
import json
import os
import subprocess
import sys

import click
import pexpect
import pytest
from systems import posix_only

from boggle import Board

PROGRAM = [sys.executable, "-c", "from boggle.cli.main import main; main()"]


@pytest.fixture
def word_list(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("at\nact\ncat\ncats\nscat\ncaste\ncastes\ndog\ntas\n")
    return str(path)


@pytest.fixture
def solve(cli, word_list):
    def run(*options, board="cae/ts."):
        status, out, err = cli("solve", board, "-d", word_list, *options)
        assert (status, err) == (0, "")
        return out

    return run


def test_text(solve):
    assert solve("--add", "escat") == (
        "  C  A  E\n"
        "  T  S  .\n"
        "\n3 letters, 1 point each (3)\n  act  cat  tas\n"
        "\n4 letters, 1 point each (2)\n  cats  scat\n"
        "\n5 letters, 2 points each (1)\n  escat\n"
        "\n6 words, 7 points\n"
    )


def test_no_words_is_an_answer(solve):
    assert solve(board="xx/xx") == "  X  X\n  X  X\n\n0 words, 0 points\n"
    assert solve("--format", "words", board="xx/xx") == ""
    assert solve("--paths", board="x").endswith("X\n\n0 words, 0 points\n")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", "act cat cats scat tas"),
        ("--sort length", "act cat tas cats scat"),
        ("--sort points", "cats scat act cat tas"),
        ("--sort points --rules 3:9,4:1", "act cat tas cats scat"),
        ("--top 3", "cats scat act"),
        ("--top 3 --sort alpha", "act cats scat"),
        ("--top 99", "cats scat act cat tas"),
        ("--top 0", ""),
        ("--through 1,1", "cats scat tas"),
        ("--through 0,2", ""),
        ("--through 0,0", "act cat cats scat"),
        ("--no-diagonals", "act"),
        ("--rules big", "cats scat"),
        ("--min-length 2", "act at cat cats scat tas"),
        ("--add SEA --exclude cat", "act cats scat sea tas"),
        ("--common --exclude scat", "act cat cats"),
        ("--common --exclude scat --add esca", "act cat cats esca"),
    ],
)
def test_options(solve, options, words):
    assert solve("--format", "words", *options.split()).split() == words.split()


def test_totals_are_of_the_whole_board(solve):
    assert solve("--top", 1).endswith("  cats\n\n5 words, 5 points (the best 1 shown)\n")


def test_alphabetical_text_gives_each_word_its_points(solve):
    assert "\n  act 1   cat 1   cats 1  scat 1  tas 1\n" in solve("--sort", "alpha")


def test_paths(solve):
    assert solve("--paths", "--top", 2).split("\n")[3:7] == [
        "  cats (1 point)       scat (1 point)",
        "  C1 → A2   e          C2 → A3   e",
        "     ↙                    ╳",
        "  T3 → S4   .          T4   S1   .",
    ]


def test_json(solve):
    assert json.loads(solve("--format", "json", "--top", 1)) == {
        "board": [["c", "a", "e"], ["t", "s", "."]],
        "score": 5,
        "word_count": 5,
        "words": [{"word": "cats", "points": 1, "cells": [[0, 0], [0, 1], [1, 0], [1, 1]]}],
    }


def test_a_path_goes_through_the_cell(solve):
    [entry] = json.loads(solve("--format", "json", "--through", "1,2", board="dog/.og"))["words"]
    assert entry["cells"][-1] == [1, 2]


def test_csv(solve):
    rows = list(csv.DictReader(io.StringIO(solve("--format", "csv"))))
    assert len(rows) == 5
    assert rows[0] == {"word": "act", "points": "1", "cells": "r0c1 r0c0 r1c0"}


@pytest.mark.parametrize("board", ["q[q]/[ing].", "abcd/", "[th]/a", "ßı/σñ"])
def test_what_is_printed_can_be_pasted_back(cli, board):
    out = cli("solve", board).stdout
    assert Board(out.split("\n\n")[0]) == Board(board)
    assert Board(cli("solve", board, "--format", "json").stdout) == Board(board)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--through 2,0", "from 0,0 to 1,1"),
        ("--through a1", "ROW,COL"),
        ("--top -1", "--top"),
        ("--rules chess", "no rules called"),
        ("--paths --format words", "--paths"),
    ],
)
def test_bad_options(cli, options, cause):
    status, out, err = cli("solve", "ca/ts", *options.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_spent_budget_names_its_option_and_lists_nothing(cli):
    board = "axaxa/axaxa/aaaaa/aaaaa/aaaaa/aaaaa"
    status, out, err = cli("solve", board, "--add", "a" * 26, "--max-steps", 100_000)
    assert (status, out) == (2, "")
    assert "--max-steps" in err


@posix_only("pseudo-terminal, which shows the bytes written")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_its_width_and_colour(word_list, no_color):
    arguments = [*PROGRAM[1:], "solve", "cae/ts.", "-d", word_list, "--paths"]
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color, "PYTHONUTF8": "1"}
    with pexpect.spawn(PROGRAM[0], arguments, env=env, dimensions=(24, 40), timeout=120) as child:
        out = child.read().decode()
    assert ("\x1b[" in out) == (not no_color)
    assert 30 < max(map(len, click.unstyle(out).splitlines())) <= 40


def test_a_process_draws_in_ascii_where_it_must_and_imports_no_rich(word_list):
    command = [*PROGRAM, "solve", "cae/ts.", "-d", word_list, "--paths"]
    env = {**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    assert "C1 > A2" in done.stdout
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert {"numpy", "rich", "textual"} & imported == {"numpy"}


def test_dice_are_placed_in_every_format(cli, tmp_path):
    (tmp_path / "dice.txt").write_text("sc\nta\nc\nte\n")
    solve = ["solve", "--dice", tmp_path / "dice.txt"]
    assert json.loads(cli(*solve, "ca/ts", "--format", "json").stdout)["dice"] == [2, 1, 3, 0]
    assert json.loads(cli(*solve, "ca/ae", "--format", "json").stdout)["dice"] is None
    assert " ".join(cli(*solve, "ca/ts").stdout.split()).endswith("C (c) A (ta) T (te) S (sc)")
    assert "only 2 dice have C or S, for 3 cells" in cli(*solve, "cs/ct").stdout
    assert "no die has ?" in cli(*solve, "c?/ts").stdout
    assert "2 sets of the dice can show" in cli(*solve, "cat/cat").stdout
    listed = cli(*solve, "ca/ts", "--format", "words")
    assert listed.stdout == cli("solve", "ca/ts", "--format", "words").stdout
    assert "can show" in listed.stderr


def test_a_die_is_named_as_a_file_of_dice_would_have_it(cli):
    shown = cli("solve", "q[q]/[th]a", "--dice", "-", stdin="[qu]u\n[q]x\nth he\na#\n").stdout
    assert " ".join(shown.split()).endswith("Qu (Quu) Q ([q]x) Th ([th][he]) A (a.)")


def test_the_board_and_the_dice_cannot_share_standard_input(cli):
    assert "cannot both" in cli("solve", "--dice", "-", stdin="ca/ts\n").stderr

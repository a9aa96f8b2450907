import json
import re

import pytest
from terminals import on_terminal
from wordbrain_puzzles import SIX_BY_SIX, SIX_BY_SIX_LENGTHS, clears

from boggle.puzzles.wordbrain.search import PuzzleSearch

LONG_SEARCH = [SIX_BY_SIX, "u8 4 4 6 3 4 4 3", "--top", "0"]
ENDLESS_SEARCH = ["baaaaaaa/" + "aaaaaaaa/" * 6 + "caaaaaaa", "a" * 62 + "bc"]


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("back\nbleat\nfoot\ntable\nteeth\n")
    return path


def test_each_step_is_drawn_on_the_fallen_grid(cli, words):
    drawing = """\
  Word 1: table       Word 2: foot
  t    A2 ← T1        .    .    .
          ↘
  E5 ← L4 ← B3        T4   .    .
                      ↑
  o    o    f         O3 ← O2 ← F1

"""
    status, stdout, stderr = cli("wordbrain", "tat/elb/oof", 5, 4, "-d", words)
    assert (status, stdout[: len(drawing)], stderr) == (0, drawing, "")
    heading, *listing = stdout[len(drawing) :].splitlines()
    assert re.match("2 solutions.*number 1.*--show", heading)
    assert listing == ["  1. table foot", "  2. bleat foot"]


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ("--show 2", "Word 1: bleat"),
        ("--show 2 --top 1", "Word 1: bleat"),
        ("--show 3", "Word 1: table"),
        ("--top 1", "The likeliest solution\n  1. table foot\n"),
        ("--exclude table", "1 solution\n  1. bleat foot\n"),
        ("--add batle", "1. batle foot\n"),
    ],
)
def test_options(cli, words, arguments, text):
    outcome = cli("wordbrain", "tat/elb/oof", 5, 4, "-d", words, *arguments.split())
    assert outcome.status == 0
    assert text in outcome.stdout


@pytest.mark.parametrize(
    "arguments",
    ["thketceba 4 5", "- 4,5", "thk/etc/eba 5 4 --any-order", "thk/étc/eba 4 té5 --fold-accents"],
)
def test_ways_to_write_a_puzzle(cli, words, arguments):
    options = ["-d", words, "--format", "words"]
    outcome = cli("wordbrain", *arguments.split(), *options, stdin="THK\nETC\nEBA\n")
    assert outcome == (0, "back teeth\n", "")


def test_json_lists_ten_solutions_that_clear_the_grid(cli):
    answer = json.loads(cli("wordbrain", SIX_BY_SIX, SIX_BY_SIX_LENGTHS, "--format", "json").stdout)
    assert answer["complete"] is True
    assert len(answer["solutions"]) == 10
    for solution in answer["solutions"]:
        assert clears(SIX_BY_SIX, [(step["word"], step["cells"]) for step in solution])


@pytest.mark.parametrize(
    ("clues", "length", "start"),
    [
        ("4 5", 4, "B"),
        ("back 5", 5, "T"),
        ("b4 5", 4, "BA"),
        ("5 4 --any-order", 4, "B"),
        ("te5 back --any-order", 5, "TEE"),
    ],
)
def test_hint(cli, words, clues, length, start):
    outcome = cli("wordbrain", "thk/etc/eba", *clues.split(), "--hint", "-d", words)
    assert (outcome.status, outcome.stdout.count("\n"), outcome.stderr) == (0, 1, "")
    assert re.search(rf"\b{length} letters.* {start}\b", outcome.stdout)


def test_a_hint_in_json_spoils_nothing(cli, words):
    outcome = cli("wordbrain", "thk/etc/eba", 4, 5, "--hint", "--format", "json", "-d", words)
    assert json.loads(outcome.stdout) == {"hint": "b...", "complete": True}


def test_no_solution(cli, words):
    status, stdout, stderr = cli("wordbrain", "tat/elb/oof", 4, 5, "-d", words)
    assert (status, stdout) == (1, "")
    assert "--add" in stderr
    assert "--any-order" in stderr
    status, stdout, _ = cli("wordbrain", "tat/elb/oof", 4, 5, "-d", words, "--format", "json")
    assert (status, json.loads(stdout)) == (1, {"solutions": [], "complete": True})


def test_time_limit(cli):
    status, stdout, stderr = cli("wordbrain", *LONG_SEARCH, "--time-limit", 1e-9)
    assert status == 0
    assert "solutions so far" in stdout
    assert "not complete" in stderr

    status, stdout, stderr = cli("wordbrain", *ENDLESS_SEARCH, "--time-limit", 0.01)
    assert (status, stdout) == (2, "")
    assert "not complete" in stderr


def test_ctrl_c_gives_what_was_found(cli, monkeypatch):
    def interrupt(share):
        raise KeyboardInterrupt

    run = PuzzleSearch.run
    monkeypatch.setattr(PuzzleSearch, "run", lambda search, limit, _: run(search, None, interrupt))
    status, stdout, stderr = cli("wordbrain", *LONG_SEARCH, "--format", "json")
    answer = json.loads(stdout)
    assert (status, answer["complete"]) == (130, False)
    assert answer["solutions"]
    assert "not complete" in stderr


def test_a_terminal_is_told_the_best_so_far():
    # The orders of these words take minutes to go through, and the first solution comes at once.
    clues = ["upstairs", "4", "4", "tongue", "3", "4", "4", "3"]
    with on_terminal("wordbrain", SIX_BY_SIX, *clues, "--any-order", "--top", 100) as program:
        program.expect("so far: [a-z ]+")
        program.press_ctrl_c()
        program.expect("Word 1: .*not complete")
        assert program.status() == 130


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("thk/etc/eba 4 4", "add up to 8, but the grid has 9 tiles"),
        ("thk/etc/eba", "lengths are missing"),
        ("thk/etc/eba 4 \x1b5", r"'\x1b5' is no clue"),
        ("thk/etc/eba back teeth --hint", "nothing to hint at"),
        ("thk/etc/eba 4 5 --time-limit nan", "time limit"),
        ("- 4 5 -d -", "cannot both come from standard input"),
    ],
)
def test_bad_input(cli, arguments, message):
    status, stdout, stderr = cli("wordbrain", *arguments.split())
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert message in stderr

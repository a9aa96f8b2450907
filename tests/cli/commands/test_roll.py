import json
import re

import pytest
from terminals import on_terminal

from boggle import Board, Lexicon, solve
from boggle.generate import roll_boards


def test_one_board_by_default(cli):
    status, stdout, stderr = cli("roll")
    assert (status, stdout.count("\n"), stderr) == (0, 1, "")
    assert (Board(stdout).rows, Board(stdout).cols) == (4, 4)


def test_a_seed_gives_these_boards_for_ever(cli):
    assert cli("roll", "--seed", 1, "-n", 2).stdout == "nesy/vtts/ceek/riuj\nnlsc/rrto/oikQu/elae\n"


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--size 6", {"size": 6}),
        ("--size 1x3 --dice classic", {"size": (1, 3), "dice": "classic"}),
        ("--rules word-hunt", {"plain_q": True}),
        ("--min-words 50 --max-words 60 --common", {"min_words": 50, "max_words": 60, "common": 1}),
        ("--min-score 90 --max-score 99", {"min_score": 90, "max_score": 99}),
        ("--contains CAT,dog --contains hen", {"contains": ["cat", "dog", "hen"]}),
        ("--use-all-tiles --min-length 5", {"use_all_tiles": True, "min_length": 5}),
        ("--density low", {"density": "low"}),
    ],
)
def test_the_boards_are_those_of_the_function(cli, flags, options):
    lines = cli("roll", "--seed", 3, "--count", 12, *flags.split()).stdout.splitlines()
    assert lines == [board.compact for board in roll_boards(12, seed=3, **options)]


@pytest.mark.parametrize("flags", ["", "--size 5", "--size 6", "--density high", "--density low"])
def test_play_deals_the_first_board_of_the_same_seed(cli, flags):
    played = cli("play", "--seed", 9, "--format", "json", *flags.split())
    rolled = cli("roll", "--seed", 9, *flags.split())
    assert Board(json.loads(played.stdout)["board"]) == Board(rolled.stdout)


def test_own_dice_and_words(cli, tmp_path):
    (tmp_path / "dice").write_text("ab\ncd\nef\nth,er\n")
    (tmp_path / "words").write_text("bath\nbed\n")
    flags = "--dice", tmp_path / "dice", "-d", tmp_path / "words", "--min-words", 1
    lines = cli("roll", "-n", 5, *flags).stdout.split()
    assert [solve(line, Lexicon(["bed"])).words for line in lines] == [("bed",)] * 5


@pytest.mark.parametrize(
    ("word", "note"), [("ardnas", "not in the word list"), ("at", "too short")]
)
def test_a_word_that_will_not_count_gets_a_note(cli, word, note):
    status, _, stderr = cli("roll", "--contains", word)
    assert status == 0
    assert note in stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--min-words 9 --max-words 8",
        "--size 2 --contains stone",
        "--dice none",
        "--contains ,",
        "-n -1",
    ],
)
def test_bad_input_is_one_line(cli, flags):
    status, stdout, stderr = cli("roll", *flags.split())
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)


def test_a_laid_word_that_is_not_common_gets_a_note(cli):
    assert "no everyday word" in cli("roll", "--contains", "cotan", "--common").stderr


def test_word_hunt_has_a_plain_q_in_python_too(cli):
    printed = cli("roll", "-n", 2, "--seed", 1, "--rules", "word-hunt").stdout
    assert "[q]" in printed
    assert printed.split() == [board.compact for board in roll_boards(2, seed=1, rules="word-hunt")]


@pytest.mark.usefixtures("racing_clock")
def test_a_slow_search_says_so_once_for_each_wait(cli, tmp_path):
    (tmp_path / "words").write_text("zzzzzz\n")  # more of one letter than the dice have
    status, _, stderr = cli("roll", "-d", tmp_path / "words", "--dice", "new", "--min-words", 1)
    assert status == 2
    assert re.fullmatch("note: still searching: .*\nerror: gave up .*\n", stderr)


@pytest.mark.parametrize(
    ("flags", "shown"),
    [("--size 1000 --density low", "Sampling the dice"), ("--size 200 --max-words 0", "Searching")],
)
def test_a_terminal_shows_a_slow_search_until_ctrl_c(flags, shown):
    with on_terminal("roll", *flags.split()) as program:
        program.expect(f"{shown} .*% 0:00:")
        program.press_ctrl_c()
        assert program.status() == 130

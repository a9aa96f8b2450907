import json
from pathlib import Path

import pytest
from terminals import on_terminal

BOARD = "pers/latg/sine/ters"


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Ann.txt").write_text("1. Sting\n2. late\n3. don't\n4. at\n5. LATE\n")
    Path("Ben.csv").write_text("late, strange")
    Path("Cy").write_text("")


def scores(cli, *arguments, stdin=""):
    status, stdout, stderr = cli("referee", *arguments, "--format", "json", stdin=stdin)
    assert status == 0, stderr
    return {player["name"]: player["score"] for player in json.loads(stdout)["players"]}


def test_json(cli):
    answer = json.loads(
        cli("referee", BOARD, "Cy", "Ann.txt", "Ben.csv", "--format", "json").stdout
    )
    assert answer["board"][0] == list("pers")
    assert [(p["name"], p["place"], p["score"]) for p in answer["players"]] == [
        ("Ben", 1, 5),
        ("Ann", 2, 2),
        ("Cy", 3, 0),
    ]
    assert [tuple(word.values()) for word in answer["players"][1]["words"]] == [
        ("sting", 2, False, []),
        ("late", 1, True, []),
        ("don't", 0, False, ["not_on_board", "not_in_word_list"]),
        ("at", 0, False, ["too_short"]),
    ]
    assert answer["unfound"][0] == {"word": "plastering", "points": 11}


def test_text(cli):
    text = cli("referee", BOARD, "Ann.txt", "Ben.csv", "Cy").stdout
    assert "2. Ann: 2 points\n  sting 2\n  Cancelled, as others found them too\n    late\n" in text
    assert "    don't: not on the board, not in the word list\n    at: too short\n" in text
    assert "Winner: Ben, with 5 points.\n\nThe best words that no one found\n  plastering" in text
    tie = cli("referee", BOARD, "Ann.txt", "Cy", "--min-length", 9).stdout
    assert "Ann and Cy tie, with 0 points each." in tie


@pytest.mark.parametrize(
    ("flags", "ann", "ben"),
    [
        ("--no-cancel", 3, 6),
        ("--min-length 2", 3, 5),
        ("--rules word-hunt", 800, 1800),
        ("--no-diagonals", 0, 0),
        ("--exclude strange", 2, 0),
        ("-d Ben.csv", 0, 5),
        ("--rules letters --bonus 0,3=dw", 12, 16),
    ],
)
def test_options(cli, flags, ann, ben):
    assert scores(cli, BOARD, "Ann.txt", "Ben.csv", *flags.split()) == {"Ann": ann, "Ben": ben}


def test_the_board_or_a_list_may_come_from_elsewhere(cli):
    Path("board").write_text(BOARD)
    assert scores(cli, "-f", "board", "Ann.txt", "-", stdin="sting") == {"Ann": 1, "you": 0}
    assert scores(cli, "-", "Ann.txt", stdin=BOARD) == {"Ann": 3}


def test_an_entry_cannot_act_on_the_terminal(cli):
    assert "\\x1b[2j" in cli("referee", BOARD, "-", stdin="late \x1b[2J").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "the board is missing"),
        (BOARD, "the lists are missing"),
        (f"{BOARD} Di.txt", "Di.txt does not exist"),
        (f"{BOARD} Ann.txt old/Ann.csv", "both the list of 'Ann'"),
        ("Ann.txt Ben.csv", "is the name of a file"),
        ("- -", "cannot both come from standard input"),
    ],
)
def test_refusals(cli, arguments, message):
    status, stdout, stderr = cli("referee", *arguments.split())
    assert (status, stdout) == (2, "")
    assert message in stderr


def test_rows_given_apart_are_told_to_join(cli):
    status, _, stderr = cli("referee", "pers", "latg", "sine", "ters", "ann.txt")
    assert status == 2
    assert "a board is one argument, with / between its rows" in stderr


def test_on_a_terminal_it_asks():
    with on_terminal("referee", BOARD) as program:
        program.expect("Name of player 1")
        program.type("Ann\nsting, late\n\nBen\n1. late\n2. strange\n\nAnn\nplate\n\n\n")
        program.expect("Ben: 5 points")
        program.expect("Ann: 4 points")
        assert program.status() == 0

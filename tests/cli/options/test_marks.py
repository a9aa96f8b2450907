"""Letter values, bonuses and special tiles, through the commands."""

import csv
import json
import shlex
from functools import partial

import pytest
from shared_files import expected_rows, shared_path

from boggle import RULES, Board, cells_for_word, solve
from boggle._streaming.board_lines import LineReading, parse_board_lines
from boggle._text.spelling import Spelling
from boggle.cli.options.marks import MarkSource

VALUED = [name for name, rules in RULES.items() if rules.letter_values]


def answer(cli, *arguments, **options):
    outcome = cli(*arguments, "--format", "json", **options)
    assert (outcome.status, outcome.stderr) == (0, "")
    return json.loads(outcome.stdout)


def test_right_answers_with_special_tiles(cli):
    words = ("-d", shared_path("words/enable2k.txt"))
    rows = expected_rows("tiles.tsv")
    for row in rows:
        found = answer(cli, "solve", row["board"], "--top", 0, *words)
        assert (found["word_count"], found["score"]) == (int(row["word_count"]), int(row["score"]))
    scored = cli("score", "--format", "csv", *words, stdin="\n".join(row["board"] for row in rows))
    assert list(csv.DictReader(scored.stdout.splitlines())) == rows


def test_right_answers_with_bonuses(cli):
    for row in expected_rows("bonuses.tsv"):
        options = ("--rules", row["rules"], "-d", shared_path("words/enable2k.txt"))
        board = (row["board"], "--bonus", row["bonuses"], *options)
        found = answer(cli, "solve", *board, "--top", 4)
        assert (found["word_count"], found["score"]) == (int(row["word_count"]), int(row["score"]))
        best = found["words"]
        assert ", ".join(f"{each['word']} {each['points']}" for each in best) == row["best_words"]
        checked = answer(cli, "check", *board, best[0]["word"])
        assert {key: checked[key] for key in best[0]} == best[0]


@pytest.mark.parametrize(
    ("options", "points", "cells"),
    [
        ("--bonus 1,1=tw", 15, [[0, 0], [1, 1], [1, 0]]),
        ("--bonus 0,1=tw", 15, [[0, 0], [0, 1], [1, 0]]),
        ("--bonus 0,1=tw --no-diagonals", None, []),
        ("--bonus DL,./-,2w", 16, [[0, 0], [1, 1], [1, 0]]),
        ("--bonus ,tl/,", 7, [[0, 0], [0, 1], [1, 0]]),
        ("--bonus '2l,3l/.,.'", 10, [[0, 0], [0, 1], [1, 0]]),
        ("--bonus dl,./.,. --bonus 1,1=dw --bonus 0,0=2l", 16, [[0, 0], [1, 1], [1, 0]]),
        ("--bonus '0,0=dl, 1,1=dw'", 16, [[0, 0], [1, 1], [1, 0]]),
        ("--value C=7 --value 1,1=20", 28, [[0, 0], [1, 1], [1, 0]]),
        ("--value c=7,0,1=20,t=0", 27, [[0, 0], [0, 1], [1, 0]]),
    ],
)
def test_check_gives_the_best_path(cli, options, points, cells):
    outcome = cli(*shlex.split(f"check ca/ta cat --rules letters --format json {options}"))
    found = json.loads(outcome.stdout)
    assert (found["points"], found["cells"]) == (points or 0, cells)


def test_check_with_special_tiles(cli):
    assert cli("check", "c?/ts", "cut").stdout.endswith("cut: 1 point\n")
    assert cli("check", "c?/ts", "cube").stdout.endswith("cube: not on the board\n")
    assert cli("check", "[a/o]cts", "efgh", "ijkl", "mnop", "oct", "--add", "oct").status == 0
    assert cli("check", "[re-]a/d.", "dare").status == 1


@pytest.mark.parametrize("rules", VALUED)
def test_q_is_that_of_the_game(cli, rules):
    found = answer(cli, "solve", "qi/t.", "--rules", rules, "--value", "q=100", "--top", 1)
    assert found["board"][0][0] == ("qu" if rules == "with-friends" else "q")
    assert all(word["points"] > 100 for word in found["words"])


def test_text_leads_with_the_best_words(cli):
    arguments = (
        "solve",
        "ca/t.",
        "--rules",
        "letters",
        "--bonus",
        "0,0=dl",
        "--add",
        "tac,ata,tca",
    )
    arguments += ("--min-length", 2, "--exclude", "tac,tca,ta")
    assert cli(*arguments).stdout == (
        "  C:dl  A\n  T     .\n\n  act 8  cat 8  at 2\n\n3 words, 18 points\n"
    )
    assert "\n3 letters (2)\n  act 8  cat 8\n" in cli(*arguments, "--sort", "length").stdout
    assert "C1:dl" in cli(*arguments, "--paths").stdout


def test_json_reads_back(cli):
    rules = ("--rules", "ruzzle")
    marks = ("--bonus", "0,1=dw", "--value", "c=9", "--value", "1,1=20")
    first = answer(cli, "solve", "q[a/o]/t?", *rules, *marks)
    assert (first["bonuses"], first["values"]) == ({"0,1": "dw"}, {"c": 9, "1,1": 20})
    text = json.dumps(first)
    assert answer(cli, "solve", *rules, stdin=text) == first
    more = answer(cli, "solve", *rules, "--bonus", "0,0=tl", "--value", "c=1", stdin=text)
    assert (more["bonuses"], more["values"]["c"]) == ({"0,0": "tl", "0,1": "dw"}, 1)
    line = cli("score", *rules, "--format", "jsonl", stdin=text).stdout
    assert json.loads(line) == {key: first[key] for key in first if key != "words"}
    assert cli("score", *rules, "--format", "jsonl", stdin=line).stdout == line


def test_marks_for_boards_one_a_line():
    source = MarkSource(("1,1=dw",), ("a=5",))
    text = "cats\nca/t.\nc[a/o]ts\na\ncatcatcat\n"
    add_marks = partial(source.applied_to, spelling=Spelling())
    block = parse_board_lines(text, LineReading(rules=RULES["letters"], add_marks=add_marks))
    assert block.line_numbers.tolist() == [1, 3, 5]
    assert {group.marks.bonuses for group in block.chunk} == {(((1, 1), "dw"),)}
    hole, off = block.remarks
    assert (hole.line, off.line) == (2, 4)
    assert "on a hole" in hole.message
    assert "off the board" in off.message


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--bonus dw,./.,./.,.", "has 3 rows, but the board is 2x2"),
        ("--bonus dw/.,.", "row 1 of the bonuses has 1 mark"),
        ("--bonus ''", "has 1 row"),
        ("--bonus 0,0=xw", "'xw' is no bonus"),
        ("--bonus 5w,./.,.", "'5w' is no bonus"),
        ("--bonus 0,0", "as in 0,2=dw"),
        ("--bonus 0,0=", "as in 0,2=dw"),
        ("--bonus a=dw", "a bonus belongs on a cell"),
        ("--bonus 2,0=dw", "off the board"),
        ("--bonus=-1,0=dw", "at -1,0 is off the board"),
        ("--bonus 9,9=.", "off the board"),
        ("--bonus ,dw,./.,.", "row 1 of the bonuses has 3 marks"),
        ("--bonus 1,1=dw", "on a hole"),
        ("--bonus 0,0=dw --bonus 0,0=tl", "the cell 0,0 has two bonuses, dw and tl"),
        ("--value a", "as in z=8 or 1,2=20"),
        ("--value a=-1", "from 0 to 100,000, not '-1'"),
        ("--value a=1.5", "not '1.5'"),
        ("--value a=100001", "100,000"),
        ("--value a=" + "9" * 5000, "100,000"),
        ("--value 7=1", "is no letter"),
        ("--value [re-]=1", "give one to its cell"),
        ("--value 1,1=3", "on a hole"),
        ("--value 0,9=3", "off the board"),
        ("--value a=1 --value A=2", "'a' has two values"),
        ("--bonus 0,0=dw --rules standard", "no letter values: give --rules one of ruzzle"),
        ("--value a=2 --rules word-hunt", "no letter values"),
    ],
    ids=lambda text: text[:30],
)
@pytest.mark.parametrize("command", ["solve ca/t.", "check ca/t. dog"])
def test_bad_marks(cli, command, options, message):
    outcome = cli(*shlex.split(f"{command} --rules ruzzle {options}"))
    assert (outcome.status, outcome.stdout, outcome.stderr.count("\n")) == (2, "", 1)
    assert message in outcome.stderr


@pytest.mark.parametrize("rules", VALUED)
def test_roll_and_score(cli, rules):
    rolled = cli("roll", "-n", 3, "--seed", 1, "--min-score", 1500, "--rules", rules).stdout
    for line in cli("score", "--rules", rules, stdin=rolled).stdout.splitlines():
        board, score, _ = line.split("\t")
        assert int(score) == solve(board, rules=rules).score >= 1500
    assert rolled.count("\n") == 3


def test_rolling_special_faces(cli, tmp_path):
    (tmp_path / "dice").write_text("?[a/o][re-][-ing]tcs\n")
    rolled = cli("roll", "-n", 20, "--size", 3, "--dice", tmp_path / "dice", "--contains", "cats")
    boards = rolled.stdout.split()
    assert len(boards) == 20
    assert all(cells_for_word(board, "cats") for board in boards)
    assert [Board(board).compact for board in boards] == boards
    assert "a word has only letters" in cli("roll", "--contains", "c?t").stderr


def test_wordbrain(cli):
    assert cli("wordbrain", "ts/la", "s***", "--format", "words", "--top", 1).stdout == "salt\n"
    for grid in "ts/l?", "ts/l[a/o]":
        assert "WordBrain has no special tiles" in cli("wordbrain", grid, "4").stderr

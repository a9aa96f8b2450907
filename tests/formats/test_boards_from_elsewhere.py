"""Boards and dice as games share them, and as other programs keep them."""

import json

import pytest

from boggle import Board, BoardError, BoggleError, BoggleNote
from boggle.generate import roll_boards

pytestmark = pytest.mark.filterwarnings("error")

ROWS = ["pers", "latg", "sine", "ters"]
BOARD = Board(ROWS)
DICE = ["aeiost", "lnrstd", "aeioue", "bcdmpt"]


@pytest.mark.parametrize(
    ("rows", "holed"),
    [
        (["cat ", " dog", "hen "], "cat./.dog/hen."),
        ([" ab ", "cdef", " gh "], ".ab./cdef/.gh."),
        (["abc", "d\xa0f", "ghi"], "abc/d.f/ghi"),
        (["ab cd", "     ", "ef gh"], "ab.cd/...../ef.gh"),
        (["e\u0301t ", " ab"], "ét./.ab"),
    ],
)
def test_a_space_that_cannot_be_a_separator_is_a_hole(rows, holed):
    for source in rows, json.dumps(rows), iter(rows):
        with pytest.warns(BoggleNote, match="hole"):
            assert Board(source) == Board(holed)


@pytest.mark.parametrize(
    "rows", [["a b", "c d"], ["ab ", "cd "], [" ab", " cd"], [" a  b", "c  d "], ["ab", " cd"]]
)
def test_spaces_that_part_tiles_or_pad_rows_are_no_holes(rows):
    assert Board(rows) == Board(rows, size=2) == Board("ab/cd")


@pytest.mark.parametrize(
    "grid",
    [
        "\n".join(ROWS),
        "\n".join(ROWS).title(),
        "\n".join(map(",".join, ROWS)),
        "\n\n".join(map(" ".join, ROWS)),
        "/".join(ROWS),
        "Sunday puzzle\n\n" + "\n".join(ROWS),
        "4x4\n" + "\n".join(ROWS),
    ],
)
@pytest.mark.parametrize(
    "footer", ["Seconds: 90\nLetters: en", "Good luck", "https://example.org/42", "Day 3\n\n12:30"]
)
def test_a_footer_is_skipped_with_a_note(grid, footer):
    with pytest.warns(BoggleNote) as notes:
        assert Board(f"{grid}\n\n{footer}\n") == BOARD
    assert footer[:5] in str(notes[0].message)


@pytest.mark.parametrize("title", ["Wednesday", "Puzzle\nSunday", "Good luck"])
@pytest.mark.parametrize("grid", ["".join(ROWS), "/".join(ROWS), " ".join(ROWS)])
def test_a_board_is_not_the_footer_of_its_title(title, grid):
    with pytest.warns(BoggleNote, match="title"):
        assert Board(f"{title}\n\n{grid}").tiles[-1][-4:] == tuple("ters")


def test_a_last_row_is_no_footer():
    assert Board("pers\nlatg\nsine\n\nters") == BOARD
    with pytest.raises(BoardError, match="4th row"):
        Board("pers\nlatg\nsine\n\nter")


def test_blank_lines_count_towards_no_limit():
    assert Board("ab\ncd" + "\n" * 4_000_000) == Board("ab/cd")


def test_what_else_json_holds_counts_towards_no_limit():
    assert Board(json.dumps({"board": ROWS, "about": "," * 1_000_001})) == BOARD


@pytest.mark.parametrize(
    "value",
    [
        {"day": 3, "cells": ROWS, "hint": "none"},
        {"tiles": [list(row) for row in ROWS], "scores": [1, 2], "paths": [[0, 1]]},
        {"words": ["pest", "set"], "letters": ROWS},
        {"words": ["set", "sat"], "board": ROWS},
    ],
)
def test_an_objects_one_array_of_rows_is_the_board(value):
    assert Board(json.dumps(value)) == BOARD


def test_two_arrays_of_rows_are_named():
    with pytest.raises(BoardError, match="'easy' and 'hard'"):
        Board(json.dumps({"easy": ROWS, "hard": ROWS}))


@pytest.mark.parametrize(
    ("arguments", "is_noted"),
    [
        ("quit/aser", True),
        ("Q,U/I,T", True),
        ("quit/aser --plain-q", False),
        ("quit/aser --rules word-hunt", False),
        ("quit/ase", False),
        ("[qu]uit/aser", False),
        ("qaut/iser", False),
    ],
)
def test_a_typed_q_before_a_u_gets_a_note(cli, arguments, is_noted):
    status, _, stderr = cli("solve", *arguments.split())
    assert (status, "--plain-q" in stderr) == (0, is_noted)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(DICE),
        json.dumps([list(die.upper()) for die in DICE], indent=1),
        json.dumps({"name": "mine", "cubes": DICE}),
        "// mine\n" + str([tuple(die) for die in DICE]),
    ],
)
def test_dice_in_the_forms_of_a_boards_json(tmp_path, text):
    (tmp_path / "dice").write_text(text)
    assert roll_boards(9, dice=tmp_path / "dice", seed=1) == roll_boards(9, dice=DICE, seed=1)


@pytest.mark.parametrize(
    ("text", "cause"), [('["abc", "d3f"]', "die 2"), ('["abc", 5]', "die 2"), ('["abc"', "JSON")]
)
def test_a_fault_in_json_dice_is_named(tmp_path, text, cause):
    (tmp_path / "mine").write_text(text)
    with pytest.raises(BoggleError, match=f"mine.*{cause}"):
        roll_boards(dice=tmp_path / "mine")

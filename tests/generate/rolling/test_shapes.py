"""A size with holes keeps just those holes, whichever way its boards are found."""

import json
import re

import pytest

from boggle import Board, cells_for_word, solve
from boggle.generate import roll_boards

SHAPES = [".xx./xxxx/xxxx/.xx.", "xxxxx/xx.xx/xxxx./xx..."]


def shape_of(board):
    return "/".join("".join("." if t == "." else "x" for t in row) for row in board.tiles)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "constraints",
    [
        {},
        {"family": True, "use_all_tiles": True},
        {"density": "high"},
        {"contains": "birthday"},
        {"contains": "garden", "min_words": 330},
        {"theme": ["school", "friend", "pencil", "table"], "per_board": 2, "family": True},
    ],
)
def test_boards_have_the_shape_and_meet_their_constraints(shape, constraints):
    for board in roll_boards(4, shape=shape, seed=1, **constraints):
        assert shape_of(board) == shape
        assert len(solve(board)) >= constraints.get("min_words", 0)
        laid = [*constraints.get("theme", ()), constraints.get("contains", "")]
        wanted = constraints.get("per_board", "contains" in constraints)
        assert sum(bool(cells_for_word(board, word)) for word in laid) >= wanted


def test_a_shape_without_holes_is_its_size():
    assert roll_boards(3, shape="XXX xxx", seed=2) == roll_boards(3, size=(2, 3), seed=2)


def test_the_commands_take_a_shape(cli):
    rolled = cli("roll", "--shape", SHAPES[0], "--seed", 3).stdout
    played = json.loads(cli("play", "--shape", SHAPES[0], "--seed", 3, "--format", "json").stdout)
    assert Board(rolled) == Board(played["board"])
    assert shape_of(Board(rolled)) == SHAPES[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roll --shape 4x4", "no shape"),
        ("roll --shape ../..", "no shape"),
        ("roll --shape xx/xxx", "differ in length"),
        ("roll --shape xx/x. --size 2", "--shape and --size"),
        ("roll --shape xx/x. --contains four", "has 3"),
        ("roll --shape xx.xx/xx.xx --contains table", "no way to lay"),
        ("roll --shape xx.xx/xx.xx --contains table --family", "no way to lay"),
        ("play --shape xx/x. --board ca/ts", "--board and --shape"),
    ],
)
def test_what_cannot_be_rolled_names_its_cause(cli, arguments, cause):
    status, _, stderr = cli(*arguments.split())
    assert (status, bool(re.search(cause, stderr))) == (2, True)

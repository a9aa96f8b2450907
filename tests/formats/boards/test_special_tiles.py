"""Special tiles, bonuses and values in each form in which a board is written."""

import json
import warnings

import click
import pytest

from boggle import Board, BoardError, BoggleNote
from boggle._text.tiles import grid_text
from boggle.board import board_json
from boggle.dice import resolve_dice
from boggle.formats.render.drawing import draw_bonuses, draw_path

pytestmark = pytest.mark.filterwarnings("error")

SPECIAL = (("re-", "?", "-ing"), ("a/o", "t", "s"), ("n", "e", "d"))


@pytest.mark.parametrize(
    "text",
    [
        "[re-]?[-ing]/[a/o]ts/ned",
        "[re-]?[-ing][a/o]tsned",
        "[RE-]?[-ING] [A/O]TS NED",
        "[re-]?[-ing]|[a/o]ts|ned",
        "re- ? -ing [a/o] t s n e d",
        "re-,?,-ing/[a/o],t,s/n,e,d",
        "[re-]?[-ing]\n[a/o]ts\nned",
        "re- ? -ing\n[a/o] t s\nn e d",
        'Re-,？,-Ing\r\n"[A/O]",T,S\r\nN,E,D\r\n',
        "| re- | ? | -ing |\n|---|---|---|\n| [a/o] | t | s |\n| n | e | d |",
        json.dumps(SPECIAL),
        repr(SPECIAL),
    ],
)
def test_each_form(text):
    assert Board(text).tiles == SPECIAL


@pytest.mark.parametrize("below", [1, 3, 4])
@pytest.mark.parametrize(
    "first", ["????", "abc?", "? b c d", "[re-]bc[-ing]", "re- b c -ing", "[Re-] [A/O] ? [-Ing]"]
)
def test_a_first_row_of_special_tiles_is_no_title(first, below):
    row = "e f g h" if " " in first else "efgh"
    assert Board("\n".join([first, *[row] * below])).rows == 1 + below


@pytest.mark.parametrize("title", ["Ready?", "ready?", "Can you find them all?", "Why?"])
def test_a_question_is_still_a_title(title):
    with pytest.warns(BoggleNote, match="as a title"):
        assert Board(f"{title}\npers\nlatg\nsine\nters").rows == 4


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c,a/o\nt,s", r"either/or tile is written \[a/o\]"),
        ("c[a/]/ts", "the special ones are"),
        ("c[-a-]/ts", "the special ones are"),
        ("c[a?]/ts", "the special ones are"),
    ],
)
def test_slips(text, message):
    with pytest.raises(BoardError, match=message):
        Board(text)


def test_how_they_are_written():
    assert Board(SPECIAL).compact == "[re-]?[-ing]/[a/o]ts/ned"
    assert grid_text([["a-", "-ing", "a/o", "?"]], capitals=True).split()[:4] == [
        *("[A-]", "[-Ing]", "[A/O]", "?")
    ]
    turkish = [["a/i", "ı"], ["-in", "ı/o"]]
    assert Board(grid_text(turkish, capitals=True)) == Board(turkish)


def test_dice_with_special_faces(tmp_path):
    (tmp_path / "dice").write_text("?[a/o][re-]\n-ing anti- -tion\na b ?\n", "utf-8")
    with warnings.catch_warnings(action="error"):
        dice = resolve_dice(tmp_path / "dice")
    assert dice.faces == (("?", "a/o", "re-"), ("-ing", "anti-", "-tion"), ("a", "b", "?"))


MARKED = Board("ca/t?", bonuses={(0, 1): "dw", (1, 0): "3l"}, values={"c": 9, (1, 1): 20})


def test_json_carries_the_marks():
    written = json.dumps(board_json(MARKED))
    assert Board(written) == MARKED
    given = json.loads(written)
    assert given["bonuses"] == {"0,1": "dw", "1,0": "tl"}
    assert Board(given["board"], bonuses=given["bonuses"], values=given["values"]) == MARKED
    assert Board(written, bonuses={}) == Board("ca/t?", values=MARKED.values)
    assert Board('{"board": ["ca", "t?"], "bonuses": [". dw", "tl ."]}').bonuses == MARKED.bonuses
    assert list(board_json(Board("ca/ts"))) == ["board"]


@pytest.mark.parametrize(
    "keys",
    [
        '"bonuses": 3',
        '"bonuses": {"x": "dw"}',
        '"bonuses": {"0,0": 2}',
        '"bonuses": {"9,9": "dw"}',
        '"values": [1]',
        '"values": {"a": 1.5}',
        '"values": {"a": NaN}',
        '"values": {"a": 1e300}',
        '"values": {"a": "1"}',
    ],
)
def test_bad_marks_in_json(keys):
    with pytest.raises(ValueError, match=r"bonus|value") as raised:
        Board(f'{{"board": ["ca", "ts"], {keys}}}')
    assert len(str(raised.value)) < 150


def test_pictures_mark_the_bonuses():
    assert draw_bonuses(MARKED.tiles, MARKED.bonuses) == ["C     A:dw", "T:tl  ?"]
    arguments = MARKED.tiles, [(0, 0), (0, 1)], MARKED.bonuses
    assert draw_path(*arguments) == ["C1    → A2:dw", "", "t:tl    ?"]
    assert list(map(click.unstyle, draw_path(*arguments, colour=True))) == draw_path(*arguments)
    assert ">DW<" in MARKED.picture()
    assert ">TL<" in MARKED.picture()

import copy
import pickle

import numpy as np
import pytest
from board_strategies import boards
from hypothesis import given, settings

from boggle import Board, BoardError, BoggleError, LimitError
from boggle._text.tiles import grid_text
from boggle.board import STANDARD_TILES, grid_of, resolve_board, tile_set_of

pytestmark = pytest.mark.filterwarnings("error")


def test_shape_and_tiles():
    board = Board("atru/sean/niot")
    assert (board.rows, board.cols, board[0, 1], board[-1, -1]) == (3, 4, "t", "t")
    assert board.tiles[1] == ("s", "e", "a", "n")


@pytest.mark.parametrize("cell", [(2, 0), (0, 2), (-3, 0)])
def test_a_cell_off_the_board(cell):
    with pytest.raises(IndexError, match="2x2 board has no cell"):
        Board("ab/cd")[cell]


@pytest.mark.parametrize("cell", [0, (0,), (0, 0, 0), ("a", 0), (0, slice(None))])
def test_an_index_that_is_no_cell(cell):
    with pytest.raises(TypeError):
        Board("ab/cd")[cell]


def test_is_a_value():
    board = Board("ab/cd")
    assert {board, Board("A B\nC D"), Board(board), copy.deepcopy(board)} == {board}
    assert board not in (Board("abcd/"), Board("ac/bd"), "ab/cd")
    assert Board("qa/") != Board("[q]a/")
    assert resolve_board(board) is board
    assert resolve_board("ab/cd") == board


def test_cannot_be_changed():
    rows = [["a", "b"]]
    board = Board(rows)
    rows[0][0] = "z"
    board.to_array()[0, 0] = 5
    board.__init__("xy/zw")
    for name in ("rows", "tiles", "_tiles", "other"):
        with pytest.raises(AttributeError):
            setattr(board, name, 1)
        with pytest.raises(AttributeError):
            delattr(board, name)
    with pytest.raises(ValueError, match="WRITEABLE"):
        grid_of(board).flags.writeable = True
    assert (board.tiles, grid_of(board).tolist()) == ((("a", "b"),), [[0, 1]])


@pytest.mark.parametrize(
    ("text", "grid", "compact"),
    [
        ("ab/cd", "a b\nc d", "ab/cd"),
        ("qu,i/t,e", "qu i\nt  e", "Qui/te"),
        ("[q]a/.[th]", "[q] a\n.   th", "[q]a/.[th]"),
        ("abcd/", "a b c d /", "abcd/"),
        ("a/[th]/q", "a\n[th]\n[qu]", "a/[th]/Qu"),
    ],
)
def test_text_forms(text, grid, compact):
    board = Board(text)
    assert (str(board), board.compact, repr(board)) == (grid, compact, f"Board({compact!r})")


@settings(max_examples=400)
@given(boards())
def test_every_form_reads_back_without_a_note(board):
    printed = grid_text(board.tiles, capitals=True, gap=2)
    for text in (str(board), board.compact, printed):
        assert Board(text) == Board(text, plain_q=True) == board
    assert eval(repr(board)) == pickle.loads(pickle.dumps(board)) == board


@given(boards())
def test_the_kernels_form_spells_the_tiles(board):
    grid, tile_set = grid_of(board), tile_set_of(board)
    assert grid.dtype == np.uint32
    assert grid.flags.c_contiguous
    assert tuple(tuple(tile_set[code] for code in row) for row in grid) == board.tiles
    assert tile_set[:28] == STANDARD_TILES
    assert (tile_set is STANDARD_TILES) == (set().union(*board.tiles) <= set(STANDARD_TILES))


def test_a_damaged_pickle_is_refused():
    data = pickle.dumps(Board([["hello"]])).replace(b"hello", b"he!lo")
    with pytest.raises(BoardError, match="not a letter"):
        pickle.loads(data)


def test_rotated():
    board = Board("abc/def")
    assert board.rotated() == Board("da/eb/fc")
    assert board.rotated(2) == Board("fed/cba")
    assert board.rotated(-1) == Board("cf/be/ad")
    assert board.rotated(4) == board
    with pytest.raises(BoggleError, match="turns"):
        board.rotated(0.5)


def test_array_codes():
    board = Board("aqz/[q].r")
    assert board.to_array().tolist() == [[0, 16, 25], [26, 27, 17]]
    assert Board.from_array([[0, 16, 25], [26, 27, 17]]) == board
    assert Board.from_array(board.to_array().astype(">i8").T[:, ::-1]) == board.rotated()
    with pytest.raises(BoardError, match="'th' has no code"):
        Board("[th]a/").to_array()


@pytest.mark.parametrize(
    "codes", [[0, 1], [[0.0]], [[True]], [[28]], [[-1]], [[0], [0, 1]], [[]], "ab", None, [[2**70]]]
)
def test_bad_array_codes(codes):
    with pytest.raises(BoardError):
        Board.from_array(codes)


def test_an_array_past_the_limit():
    with pytest.raises(LimitError):
        Board.from_array(np.broadcast_to(0, (10**6, 10**6)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_from_file(tmp_path, encoding):
    path = tmp_path / "board.json"  # the name says nothing of the form
    path.write_bytes("Ñ;q\r\n;;\r\nC;É\r\n".encode(encoding))
    assert Board.from_file(path) == Board([["ñ", "qu"], ["c", "é"]])
    assert Board.from_file(str(path), plain_q=True, fold_accents=True) == Board("n[q]/ce")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "does not exist"), (b"", "empty"), (b"ab\nc", "has 1 tile,"), (bytes(99), "binary")],
    ids=["absent", "empty", "ragged", "zeros"],
)
def test_a_bad_file_is_named(tmp_path, content, cause):
    path = tmp_path / "mine.txt"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(BoardError, match=rf"mine\.txt.*{cause}"):
        Board.from_file(path)

import pytest

from boggle import Board
from boggle._text.tiles import display_width, grid_text


@pytest.mark.parametrize(("text", "width"), [("cat", 3), ("x\u0301", 1), ("かぞ", 4)])
def test_width(text, width):
    assert display_width(text) == width


def test_a_long_tile_widens_its_own_column():
    assert str(Board("[abcdefg]ab/cde")) == "[abcdefg] a      b\nc         d      e"


@pytest.mark.parametrize(
    ("board", "shown"), [("kı/zi", "K I\nZ İ"), ("kı/za", "K ı\nZ A"), ("ki/za", "K I\nZ A")]
)
def test_capitals_read_back_as_the_same_tiles(board, shown):
    assert grid_text(Board(board).tiles, capitals=True) == shown
    assert Board(shown) == Board(board)

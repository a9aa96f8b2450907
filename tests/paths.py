"""An independent referee for paths."""

from itertools import pairwise


def assert_spells(board, path, word, diagonals=True):
    assert "".join(board[cell] for cell in path) == word
    assert len(set(path)) == len(path)
    assert all(0 <= row < board.rows and 0 <= col < board.cols for row, col in path)
    for (row, col), (next_row, next_col) in pairwise(path):
        steps = sorted((abs(row - next_row), abs(col - next_col)))
        assert steps == [0, 1] or (diagonals and steps == [1, 1])

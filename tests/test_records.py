"""The reference solver checks every board of docs/records.md."""

import re
from itertools import product
from pathlib import Path

import pytest

from boggle import Board, Lexicon, reference

PAGE = Path(__file__).resolve().parents[1] / "docs" / "records.md"
ROW = re.compile(r"^\| (\d)x\1 \| (\w+) \| `(.+)` \| ([\d,]+) \| ([\d,]+) \|", re.MULTILINE)


@pytest.mark.parametrize("heading", ["The bundled words", "ENABLE2K"])
def test_each_board_has_its_points_and_words(request, heading):
    lexicon = request.getfixturevalue("enable2k") if heading == "ENABLE2K" else Lexicon.default()
    rows = ROW.findall(PAGE.read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0])
    assert [row[:2] for row in rows] == list(product("3456", ["points", "words"]))
    for side, _, text, points, words in rows:
        board = Board(text)
        solution = reference.solve(board, lexicon)
        assert board.rows == board.cols == int(side)
        assert (f"{solution.score:,}", f"{len(solution.words):,}") == (points, words)

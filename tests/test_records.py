"""Every board of docs/records.md has its points and words."""

import re
from itertools import product
from pathlib import Path

import pytest

from boggle import Board, BoggleError, Lexicon, reference, solve
from boggle.generate import place_dice

PAGE = Path(__file__).resolve().parents[1] / "docs" / "records.md"
ROW = re.compile(r"^\| (\d)x\1 \| (\w+) \| `(.+)` \| ([\d,]+) \| ([\d,]+) \|", re.MULTILINE)
PROVED_ROW = re.compile(r"(?m)^\| ([a-z]{2}) \|.* `(.+)` \| (\S+) \| (\S+) \| proved")
DICE_ROW = re.compile(r"^\| ([a-z]{2}) \| (\S+) \| `(.+)` \| (\S+) \| (\S+) \|", re.MULTILINE)


@pytest.mark.parametrize(("heading", "sides"), [("The bundled words", "456"), ("ENABLE2K", "3456")])
def test_each_board_has_its_points_and_words(request, heading, sides):
    lexicon = request.getfixturevalue("enable2k") if heading == "ENABLE2K" else Lexicon.default()
    rows = ROW.findall(PAGE.read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0])
    assert [row[:2] for row in rows] == list(product(sides, ["points", "words"]))
    for side, _, text, points, words in rows:
        board = Board(text)
        solution = reference.solve(board, lexicon)
        assert board.rows == board.cols == int(side)
        assert (f"{solution.score:,}", f"{len(solution.words):,}") == (points, words)


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru"])
def test_each_language_has_its_records_and_its_dice_can_show_theirs(code):
    try:
        lexicon = Lexicon.default(language=code)
    except BoggleError as error:
        if code != "it":  # which alone is not bundled
            raise
        pytest.skip(str(error))
    rows = [row[1:] for row in DICE_ROW.findall(PAGE.read_text("utf-8")) if row[0] == code]
    proved = [row[1:] for row in PROVED_ROW.findall(PAGE.read_text("utf-8")) if row[0] == code]
    assert rows
    assert proved
    for dice, board, _, _ in rows:
        assert None not in place_dice(board, dice, lexicon)
    for *_, board, points, words in rows + proved:
        found = solve(board, lexicon)  # the reference takes too long over millions of words
        assert (f"{found.score:,}", f"{len(found.words):,}") == (points, words)

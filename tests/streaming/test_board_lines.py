"""The compiled reader and writer of lines, beside the board reader and `Board.compact`."""

import json
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle import Board, BoggleError
from boggle._streaming.board_lines import LineReading, is_comment, parse_board_lines
from boggle._streaming.written_lines import board_lines, score_lines
from boggle._text.spelling import Spelling
from boggle.batch import Group, grouped
from boggle.board import board_from_codes
from boggle.dice import resolve_dice
from boggle.formats.boards import _lines

pytestmark = pytest.mark.kernel

TILES = st.sampled_from([*"aZquUQ.", "Qu", "[q]"])
SCRAPS = st.one_of(TILES, st.sampled_from([*"// ,[]@`{é\0#", "[th]"]))


@st.composite
def nearly_plain_lines(draw):
    rows, cols = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    grid = ["".join(draw(st.lists(TILES, min_size=cols, max_size=cols))) for _ in range(rows)]
    line = draw(st.sampled_from(["/", " ", ""])).join(grid) + draw(st.sampled_from(["", "/", " "]))
    at = draw(st.integers(0, len(line)))
    return line[:at] + draw(st.one_of(st.just(""), SCRAPS)) + line[at:]


def boards_by_line(block):
    boards = np.empty(len(block.line_numbers), object)
    for group in block.chunk:
        for place, grid in zip(np.arange(len(boards))[group.places], group.grids, strict=True):
            boards[place] = board_from_codes(grid, group.tile_set)
    return dict(zip(block.line_numbers.tolist(), boards, strict=True))


@settings(max_examples=300)
@given(
    st.lists(st.one_of(nearly_plain_lines(), st.lists(SCRAPS).map("".join)), max_size=8),
    st.one_of(st.none(), st.tuples(st.integers(1, 4), st.integers(1, 4))),
    st.booleans(),
)
def test_lines_are_read_as_the_board_reader_reads_them(lines, size, plain_q):
    boards, errors = {}, {}
    for number, line in enumerate(lines, 5):
        try:
            with warnings.catch_warnings(action="ignore"):
                if line.strip():
                    boards[number] = Board(line, size=size, plain_q=plain_q)
        except BoggleError as error:
            if not is_comment(line):
                errors[number] = str(error)
    reading = LineReading(size, Spelling(plain_q=plain_q))
    block = parse_board_lines("".join(f"{line}\n" for line in lines), reading, 5)
    assert boards_by_line(block) == boards
    assert {line: message for line, message, is_error in block.remarks if is_error} == errors


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (5, 5)])
@pytest.mark.parametrize("plain_q", [False, True])
def test_rolled_boards_never_need_the_slow_reader(shape, plain_q):
    grids = resolve_dice(["a.q", "quz"], shape, spelling=Spelling(plain_q=plain_q)).roll(1, 0, 50)
    [group] = parse_board_lines(board_lines(Group(grids)), LineReading()).chunk
    assert isinstance(group.places, slice)  # the slow reader lists the place of each board
    assert np.array_equal(group.grids, grids)


@given(st.data())
def test_lines_are_written_as_boards_write_themselves(data):
    tiles = st.sampled_from(["a", "q", "qu", "u", ".", "th", "é", "\u1100", "\u1161"])
    shapes = data.draw(st.lists(st.tuples(st.integers(1, 2), st.integers(1, 2)), max_size=6))
    boards = [Board([[data.draw(tiles) for _ in range(c)] for _ in range(r)]) for r, c in shapes]
    numbers = st.integers(0, 2**63 - 1)
    tallies = [[data.draw(numbers), data.draw(numbers)] for _ in boards]
    chunk, table = grouped(boards, range(len(boards))), np.array(tallies, np.int64).reshape(-1, 2)
    rows = [(board, *tally) for board, tally in zip(boards, tallies, strict=True)]
    assert score_lines(chunk, table, "text") == "".join(
        f"{board.compact}\t{score}\t{words}\n" for board, score, words in rows
    )
    assert score_lines(chunk, table, "jsonl") == "".join(
        json.dumps({"board": board.tiles, "score": score, "word_count": words}) + "\n"
        for board, score, words in rows
    )


def test_arrays_that_do_not_fit_are_refused():
    lines, codes = np.empty((2, 5), np.int64), np.empty(9, np.uint8)
    with pytest.raises(ValueError, match="too few lines"):
        _lines.scan(b"a\n", False, 0, 0, lines, codes)
    with pytest.raises(ValueError, match="do not fit"):
        _lines.scan(b"abcdefghi\n\n", False, 0, 0, lines, codes)
    with pytest.raises(ValueError, match="without a tile"):
        _lines.write(np.ones((1, 1, 1), np.uint32), (b"a",), (b"",) * 6)

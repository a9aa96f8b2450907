"""Reading a board costs the same for each cell, whatever the board's size."""

import json
import random
import string

import pytest

from boggle import Board

FORMS = {
    "lines": "\n".join,
    "flat": "".join,
    "csv": lambda rows: "\n".join(map(",".join, rows)),
    "json": lambda rows: json.dumps(list(map(list, rows))),
}


@pytest.mark.parametrize("side", [100, 1000])
@pytest.mark.parametrize("form", FORMS)
def test_read_a_million_cells(benchmark, form, side):
    """Either side reads a million cells in a round, so the times of a group compare directly."""
    rng = random.Random(side)
    text = FORMS[form](["".join(rng.choices(string.ascii_lowercase, k=side)) for _ in range(side)])
    benchmark.group = f"read a million cells: {form}"
    boards = benchmark.pedantic(lambda: [Board(text) for _ in range(10**6 // side**2)], rounds=3)
    assert (boards[0].rows, boards[0].cols) == (side, side)

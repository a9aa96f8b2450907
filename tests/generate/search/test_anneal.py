"""The compiled run of annealing, beside a plain one that remembers nothing."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_dice import can_show

from boggle import RULES, Board, Lexicon, reference
from boggle._core.scorer import Scorer
from boggle.board import STANDARD_TILES
from boggle.dice import Dice
from boggle.generate.search._anneal import anneal

pytestmark = pytest.mark.kernel

WORDS = Lexicon(word for word in Lexicon.default().common() if set(word) <= set("aeqrstu"))
TILES = Board("aeqrst/").to_array().ravel()
FACES = st.lists(st.sampled_from(["a", "e", "qu", "r", "s", "t"]), min_size=1, max_size=3)
ANY_TILE = [["a", "e", "qu", "r", "s", "t"]]


def make_scorer(rows, cols):
    return Scorer(WORDS, RULES["standard"], STANDARD_TILES, (rows, cols))


def plain_anneal(start, dice, by_words, hot, cold, seed, steps):
    """The last board kept, and the tally of every board tried."""

    def below(bound):
        nonlocal seed
        bits = seed = (seed + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        return ((bits ^ bits >> 31) >> 32) * bound >> 32

    def near(place, size):
        places = range(max(place - 1, 0), min(place + 2, size))
        return places[below(len(places))]

    rows, cols = start.shape
    kept, kept_value, tried = start, 0, {}
    for step in range(steps):
        board = kept.copy()
        if step:
            cell = other = divmod(below(rows * cols), cols)
            if below(100) < 60:
                far = below(100) < 30
                other = (
                    divmod(below(rows * cols), cols)
                    if far
                    else (near(cell[0], rows), near(cell[1], cols))
                )
            renewed = other == cell or below(100) < 25
            board[cell] = kept[other]
            board[other] = TILES[below(len(TILES))] if renewed else kept[cell]
        tiles = sum(Board.from_array(board).tiles, ())
        if dice != ANY_TILE and not can_show(dice, tiles):
            continue
        solution = reference.solve(Board.from_array(board), WORDS)
        tried[board.tobytes()] = [solution.score, len(solution.words)]
        value = tried[board.tobytes()][by_words]
        luck = -math.log((below(2**30) + 1) / 2**30)
        if kept_value - value <= kept_value * (hot + (cold - hot) * step / steps) * luck:
            kept, kept_value = board, value
    return kept, tried


@settings(max_examples=80)
@given(
    st.integers(1, 3),
    st.integers(1, 4),
    st.booleans(),
    st.sampled_from([0, 0.1, 2]),
    st.integers(0, 2**64 - 1),
    st.integers(0, 80),
    st.data(),
)
def test_a_run_takes_the_steps_of_the_plain_one(rows, cols, by_words, hot, seed, steps, data):
    faces = ANY_TILE
    if rows * cols <= 6 and data.draw(st.booleans()):
        faces = data.draw(st.lists(FACES, min_size=rows * cols, max_size=6))
    dice = Dice(faces, (rows, cols))
    [start] = dice.roll(seed)
    board = start.flatten()
    grids, tallies = np.empty((steps, rows * cols), np.uint8), np.empty((steps, 2), np.int64)
    scorer, matching = make_scorer(rows, cols), dice.matching()
    scored = anneal(scorer, matching, board, TILES, by_words, hot, hot / 3, seed, grids, tallies)
    kept, tried = plain_anneal(start, faces, by_words, hot, hot / 3, seed, steps)
    assert board.tobytes() == kept.tobytes()
    assert dict(zip(map(bytes, grids[:scored]), tallies[:scored].tolist(), strict=True)) == tried


@pytest.mark.parametrize(
    ("cells", "tiles", "width", "tally_shape"),
    [(3, 6, 4, (5, 2)), (4, 0, 4, (5, 2)), (4, 6, 3, (5, 2)), (4, 6, 4, (4, 2)), (4, 6, 4, (5, 1))],
)
def test_arrays_that_do_not_fit_are_refused(cells, tiles, width, tally_shape):
    arrays = np.zeros((5, width), np.uint8), np.zeros(tally_shape, np.int64)
    scorer, matching = make_scorer(2, 2), Dice(ANY_TILE, (2, 2)).matching()
    with pytest.raises(ValueError, match="do not fit"):
        anneal(scorer, matching, np.zeros(cells, np.uint8), TILES[:tiles], False, 0, 0, 0, *arrays)

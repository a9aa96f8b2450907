"""Seeded boards to time, as the arrays that `score_boards` takes."""

import numpy as np

from boggle import Board
from boggle.dice import resolve_dice

SEED = 1
QU = 16
RICHEST = {4: "pers/latg/sine/ters", 5: "ligdr/manes/ietil/dsrac/sepes"}


def rolled(side, count):
    """Boards from the 4x4 dice, or on any other size from the 5x5 dice."""
    return resolve_dice("new" if side == 4 else "big", side).roll(SEED, 0, count)


def dense(side, count):
    """The richest board known, with two tiles changed at random."""
    rng = np.random.default_rng(SEED)
    boards = np.repeat(Board(RICHEST[side]).to_array()[None], count, axis=0)
    rows, cols = rng.integers(side, size=(2, count, 2))
    boards[np.arange(count)[:, None], rows, cols] = rng.integers(26, size=(count, 2))
    return boards


def degenerate(side):
    """Boards of one tile, and checkerboards of two: few words, or few words by very many paths."""
    colours = np.indices((side, side)).sum(axis=0) % 2
    pairs = [(first, second) for first in range(26) for second in range(first + 1)]
    return np.array(pairs, np.uint8)[:, colours].copy()


def without_qu(boards):
    return boards[(boards != QU).all(axis=(1, 2))]


def tiles(grids, centre=None):
    """Each board's rows of tiles, perhaps with another tile in the middle."""
    boards = np.array([Board.from_array(grid).tiles for grid in grids], object)
    if centre:
        boards[:, grids.shape[1] // 2, grids.shape[2] // 2] = centre
    return boards.tolist()

"""Which boards the game deals. Each function yields one for the first round, and for every next."""

import sys
import unicodedata
from collections.abc import Iterator
from datetime import date
from itertools import count, islice
from typing import Final

from boggle.board import HOLE, Board
from boggle.dice import Dice, decode, fresh_seed
from boggle.game.hidden import without_hidden
from boggle.game.settings import Settings
from boggle.lexicon import Lexicon
from boggle.solver import solve

ENOUGH_WORDS: Final = 40
# Some dice and word lists never give a good board, so the search for one must end.
_CELLS_TO_TRY: Final = 8_000

# These choose the daily board, so they are promised for ever, as the seeds are.
_VOWELS: Final = frozenset("aeiou" + "æøœı" + "αεηιουω" + "аеиоуыэюяєі")
_VOWEL_PERCENT: Final = (30, 45)


def seeded_boards(dice: Dice, seed: int) -> Iterator[Board]:
    """The seed's rolls in order, good or bad, as `boggle roll` prints them."""
    return (dice.board(seed, number) for number in count())


def daily_boards(dice: Dice, day: date) -> Iterator[Board]:
    """The rolls of the seed YYYYMMDD that have neither too few vowels nor too many."""
    rolls = seeded_boards(dice, day.year * 10_000 + day.month * 100 + day.day)
    while True:
        first = next(rolls)
        others = filter(_is_balanced, islice(rolls, _tries(dice)))
        yield first if _is_balanced(first) else next(others, first)


def playable_boards(dice: Dice, lexicon: Lexicon, settings: Settings) -> Iterator[Board]:
    """Fresh rolls with enough words; failing that, the richest of many."""
    rolls = seeded_boards(dice, fresh_seed())
    while True:
        word_counts = {}
        for board in islice(rolls, _tries(dice)):
            solution = solve(board, lexicon, rules=settings.rules, max_steps=settings.max_steps)
            word_counts[board] = len(without_hidden(solution.words))
            if word_counts[board] >= ENOUGH_WORDS:
                break
        yield max(word_counts, key=word_counts.__getitem__)


def boards_of_density(
    dice: Dice, lexicon: Lexicon, settings: Settings, density: str, seed: int | None
) -> Iterator[Board]:
    """The rolls with few, middling or many words, as `boggle roll --density` prints them."""
    from boggle._parallel.workers import Workers
    from boggle.generate.rolling.boards import rolled_grids, with_density
    from boggle.generate.rolling.order import Order
    from boggle.generate.rolling.tray import Tray

    order = with_density(Order(settings.rules), density, dice, lexicon)
    blocks = rolled_grids(Tray(dice), order, lexicon, seed, sys.maxsize, Workers())
    return (decode(grid, dice.tile_set) for grids in blocks for grid in grids)


def _tries(dice: Dice) -> int:
    return 1 + _CELLS_TO_TRY // (dice.shape[0] * dice.shape[1])


def _is_balanced(board: Board) -> bool:
    tiles = [tile for row in board.tiles for tile in row if tile != HOLE]
    vowels = sum(unicodedata.normalize("NFD", tile)[0] in _VOWELS for tile in tiles)
    least, most = _VOWEL_PERCENT
    return least * len(tiles) <= 100 * vowels <= most * len(tiles)

"""Whether a set of dice can show a board, and which die goes where."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

from boggle._text.spelling import Spelling
from boggle._text.tiles import HOLE
from boggle.board import Board, BoardLike
from boggle.dice import Dice, resolve_dice
from boggle.formats.boards.dice import DiceSource
from boggle.lexicon import Lexicon, resolve_lexicon, stated_language
from boggle.rules import RULES, board_under


class Shortage(NamedTuple):
    """Why dice cannot show a board: more of its cells have these tiles than dice do."""

    tiles: list[str]
    cell_count: int
    die_count: int


def place_dice(
    board: BoardLike, dice: DiceSource, lexicon: Lexicon | None = None
) -> list[int | None] | None:
    """The number of each cell's die, in row order and from 0. None if the dice cannot show `board`.

    `dice` are as in `roll_boards`, so a set that is too small is repeated. A hole gets a die with a
    block if one can be spared, and otherwise None. The language of `lexicon` spells the tiles.
    """
    lexicon = resolve_lexicon(lexicon)
    board = board_under(RULES["standard"], board, lexicon)
    placed = placed_dice(board, dice_for(board, dice, stated_language(lexicon).spelling))
    return None if isinstance(placed, Shortage) else placed


def dice_for(board: Board, dice: DiceSource, spelling: Spelling) -> Dice:
    """Enough of `dice` to fill `board`. Their q is plain if the board's is."""
    spelling = spelling.with_plain_q(any("q" in row for row in board.tiles))
    return resolve_dice(dice, (board.rows, board.cols), spelling=spelling)


def placed_dice(board: Board, dice: Dice) -> list[int | None] | Shortage:
    tiles = list(chain.from_iterable(board.tiles))
    codes = {tile: code for code, tile in enumerate(dice.tile_set)}
    matching = dice.matching()
    for tile in sorted(tiles, key=HOLE.__eq__):  # holes come last, as they can do without a die
        if tile not in codes:
            return _shortage([tile], tiles, dice)
        if not matching.add(codes[tile]):
            if tile == HOLE:
                break
            return _shortage([dice.tile_set[code] for code in matching.rivals()], tiles, dice)
    numbers = defaultdict[str, list[int]](list)
    for code, number in reversed(matching.shown()):
        numbers[dice.tile_set[code]].append(number)
    return [numbers[tile].pop() if numbers[tile] else None for tile in tiles]


def _shortage(scarce: list[str], tiles: list[str], dice: Dice) -> Shortage:
    wanted = set(scarce)
    die_count = sum(not wanted.isdisjoint(die) for die in dice.faces) * dice.copies
    return Shortage(sorted(wanted), sum(tile in wanted for tile in tiles), die_count)

"""The public functions that roll boards."""

import reprlib
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from boggle._core.checks import Progress, whole_number
from boggle._parallel.workers import Workers, resolve_workers
from boggle.board import STANDARD_TILES, Board
from boggle.dice import Dice, Size, board_from_codes, resolve_dice, resolve_seed
from boggle.errors import BoggleError, LimitError
from boggle.formats.dice_reader import DiceSource
from boggle.generate.rolling.constraints import Constraints, Range, density_range
from boggle.generate.rolling.methods import rolled_grids
from boggle.generate.rolling.roller import Roller
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, has_plain_q, resolve_rules


def roll_boards(
    count: int = 1,
    lexicon: Lexicon | None = None,
    *,
    size: Size | None = None,
    dice: DiceSource | None = None,
    seed: int | None = None,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    min_score: int | None = None,
    max_score: int | None = None,
    density: str | None = None,
    common: bool = False,
    contains: str | Iterable[str] = (),
    use_all_tiles: bool = False,
    plain_q: bool = False,
    workers: int | None = None,
) -> list[Board]:
    """`count` boards from the dice that meet every constraint given.

    `dice` is the name of a set, a file, or a list such as ["aaeegn", "abbjoo"]. The same `seed`
    and constraints give the same boards, whatever the count and the workers.

    `density` is "low", "medium" or "high": a range of word counts that suits the dice and words.
    `contains` is a word or several to lay on each board. `use_all_tiles` wants every tile in some
    word. With `common`, only everyday words count. Raises LimitError if no such board is found.
    """
    count = whole_number("count", count, 0)
    lexicon = resolve_lexicon(lexicon)
    chosen = resolve_dice(dice, size, lexicon=lexicon, plain_q=plain_q or has_plain_q(rules))
    counted = lexicon.common() if common else lexicon
    constraints = Constraints(
        resolve_rules(rules, min_length),
        Range.checked("words", min_words, max_words),
        Range.checked("score", min_score, max_score),
        bool(use_all_tiles),
    )
    constraints = with_density(constraints, density, chosen, counted)
    roller = Roller(chosen, _words(contains))
    blocks = rolled_grids(roller, constraints, counted, seed, count, resolve_workers(workers))
    with closing(blocks):
        return [board_from_codes(grid, roller.tile_set) for grids in blocks for grid in grids]


def roll_array(
    count: int,
    *,
    size: Size | None = None,
    dice: DiceSource | None = None,
    seed: int | None = None,
    plain_q: bool = False,
) -> NDArray[np.uint8]:
    """The boards of `roll_boards` without constraints, as the array that `score_boards` takes."""
    chosen = resolve_dice(dice, size, plain_q=plain_q)
    if chosen.tile_set is not STANDARD_TILES:
        raise BoggleError(
            f"the face {chosen.tile_set[-1]!r} has no code, as only a to z, Qu and holes do: "
            "use roll_boards, or other dice such as 'big'"
        )
    count = whole_number("count", count, 0, 1 << 40)
    try:
        return chosen.roll(resolve_seed(seed), 0, count)
    except MemoryError:
        raise LimitError(f"{count:,} boards do not fit in memory: roll fewer at a time") from None


def with_density(
    constraints: Constraints,
    density: str | None,
    dice: Dice,
    lexicon: Lexicon,
    progress: Progress | None = None,
) -> Constraints:
    if density is None:
        return constraints
    if constraints.words != Range():
        raise BoggleError("a density is itself a range for the words: give one or the other")
    return constraints._replace(
        words=density_range(density, dice, lexicon, constraints.rules, progress)
    )


def boards_of_density(
    dice: Dice,
    lexicon: Lexicon,
    rules: Rules,
    density: str,
    seed: int | None,
    progress: Progress | None = None,
) -> Iterator[Board]:
    """The boards that `roll_boards` gives for a density, without end."""
    constraints = with_density(Constraints(rules), density, dice, lexicon, progress)
    blocks = rolled_grids(
        Roller(dice), constraints, lexicon, seed, sys.maxsize, Workers(), progress
    )
    return (board_from_codes(grid, dice.tile_set) for grids in blocks for grid in grids)


def _words(contains: str | Iterable[str]) -> list[str]:
    if not isinstance(contains, Iterable):
        raise BoggleError(
            f"contains must be a word or a list of them, not {reprlib.repr(contains)}"
        )
    return [contains] if isinstance(contains, str) else list(contains)

"""The WordBrain solver: clear a grid, word by word, knowing little more than the words' lengths.

A word is traced through neighbouring tiles as in Boggle. Its tiles then vanish, and those above
them fall.
"""

import sys
from collections.abc import Iterable

from boggle._checks import Progress, checked_progress, whole_number
from boggle.board import BoardLike
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon, resolve_lexicon, stated_language
from boggle.puzzles.wordbrain.puzzle import read_puzzle
from boggle.puzzles.wordbrain.search import PuzzleSearch, Result, Step

__all__ = ["Result", "Step", "solve"]

DEFAULT_TOP = 10
DEFAULT_TIME_LIMIT = 60


def solve(
    grid: BoardLike,
    clues: str | Iterable[int | str],
    lexicon: Lexicon | None = None,
    *,
    any_order: bool = False,
    top: int | None = DEFAULT_TOP,
    add: Iterable[str] = (),
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Progress | None = None,
) -> Result:
    """The `top` likeliest solutions, or all for None. Commoner words are likelier.

    `grid` is up to 8x8, with . for a hole and a plain Q. Each of `clues` stands for a word: a
    length (8), first letters and a length ("up8"), a pattern ("u..t...." or "c***"), or the
    whole word. Words are played in that order, unless `any_order` is set. Solutions that differ
    only in their paths, or then in their order, are merged.

    The words of `add` are accepted too, and rank with the commonest. After `time_limit` seconds
    the search returns what it has, marked as not complete; None or 0 is no limit. `progress` is
    called now and then with the share of that time that has gone, or without a limit, the share
    of the current round of the search.
    """
    lexicon = resolve_lexicon(lexicon)
    spelling = stated_language(lexicon).spelling
    puzzle = read_puzzle(grid, clues, spelling)
    top = None if top is None else whole_number("top", top, 1)
    seconds, progress = checked_time_limit(time_limit), checked_progress(progress)
    likely = list(map(spelling.folded, Lexicon([]).edited(add=add)))
    words = lexicon.edited(add=likely)
    search = PuzzleSearch(puzzle, words, any_order=bool(any_order), top=top, likely=likely)
    complete = search.run(seconds, progress)
    return Result(search.solutions(), complete)


def checked_time_limit(seconds: object) -> float | None:
    """A time limit in seconds, or None if there is none."""
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise BoggleError("the time limit must be a number of seconds, or 0 for no limit")
    return min(seconds, sys.float_info.max) or None

"""The plain finder and solver: slow, and short enough to be evidently right.

The compiled core is tested against them, and shares no search or trie code with them. They take
the arguments of their namesakes in `boggle`, but have no step budget and report no progress.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate, product
from weakref import WeakKeyDictionary

from boggle._core.checks import Progress
from boggle._text.letters import normalize, word_length
from boggle.board import HOLE, Board, BoardLike, Cell, resolve_board
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, resolve_rules
from boggle.solution import PlainFinds, Solution, tidy_word

__all__ = ["cells_for_word", "solve"]

_sets: WeakKeyDictionary[Lexicon, tuple[dict[str, str], set[str]]] = WeakKeyDictionary()


def _paths(
    board: Board, is_prefix: Callable[[str], bool], diagonals: bool, through: Cell | None
) -> Iterator[tuple[str, list[Cell]]]:
    """Every path that spells a prefix, with what it spells."""
    cells = product(range(board.rows), range(board.cols))
    tiles = {cell: board[cell] for cell in cells if board[cell] != HOLE}
    moves = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    if diagonals:
        moves += [(1, 1), (1, -1), (-1, 1), (-1, -1)]

    to_visit = [(tile, [cell]) for cell, tile in tiles.items() if is_prefix(tile)]
    while to_visit:
        text, path = to_visit.pop()
        if through is None or tuple(through) in path:
            yield text, path
        row, col = path[-1]
        for down, right in moves:
            cell = (row + down, col + right)
            if cell in tiles and cell not in path and is_prefix(text + tiles[cell]):
                to_visit.append((text + tiles[cell], [*path, cell]))


def cells_for_word(
    board: BoardLike,
    word: str,
    *,
    diagonals: bool = True,
    through: Cell | None = None,
    max_steps: int | None = None,
) -> list[Cell]:
    """A path on `board` that spells `word`, or an empty list."""
    word = tidy_word(word)
    paths = _paths(resolve_board(board), word.startswith, diagonals, through)
    return next((path for text, path in paths if text == word), [])


def solve(
    board: BoardLike,
    lexicon: Lexicon | None = None,
    *,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    diagonals: bool = True,
    through: Cell | None = None,
    max_steps: int | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Every word of `lexicon` that can be traced on `board`."""
    board, rules = resolve_board(board), resolve_rules(rules, min_length)
    words, prefixes = _words_and_prefixes(resolve_lexicon(lexicon))
    found = {}
    for text, path in _paths(board, prefixes.__contains__, diagonals, through):
        if text in words and word_length(text) >= rules.min_length:
            found[words[text]] = rules.points(word_length(text)), path
    return Solution(board, rules, PlainFinds(found))


def _words_and_prefixes(lexicon: Lexicon) -> tuple[dict[str, str], set[str]]:
    if lexicon not in _sets:
        words = {normalize(word): word for word in lexicon}  # by what tiles spell
        _sets[lexicon] = words, {prefix for word in words for prefix in accumulate(word)}
    return _sets[lexicon]

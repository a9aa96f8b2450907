"""The plain finder and solver: slow, and short enough to be evidently right.

The compiled core is tested against them, and shares no search or trie code with them. They take
the arguments of their namesakes in `boggle`, but have no step budget and report no progress.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate, product
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from boggle._checks import Progress
from boggle._marks import BONUSES
from boggle._text.letters import normalize, split_letters, with_one_twin, word_length
from boggle._text.tiles import WILD, readings
from boggle.board import HOLE, Board, BoardLike, Cell, marks_of, resolve_board
from boggle.lexicon import Lexicon, alphabet_of, resolve_lexicon
from boggle.rules import Rules, board_under, percent_for, resolve_rules, rules_for, tile_values
from boggle.solution import PlainFinds, Solution, tidy_word

__all__ = ["cells_for_word", "solve"]

Path: TypeAlias = dict[Cell, str]  # its cells in order, each with the letters read there


class _Words(NamedTuple):
    spellings: dict[str, str]  # each word, by the letters that tiles spell it with
    prefixes: set[str]
    letters: set[str]


_known: WeakKeyDictionary[Lexicon, _Words] = WeakKeyDictionary()


def _paths(
    board: Board,
    is_prefix: Callable[[str], bool],
    letters: set[str],
    diagonals: bool,
    through: Cell | None,
) -> Iterator[tuple[str, Path]]:
    """Every path that spells a prefix, with what it spells. A ? is any of `letters`."""
    cells = product(range(board.rows), range(board.cols))
    tiles = {cell: board[cell] for cell in cells if board[cell] != HOLE}
    choices = {
        at: sorted(letters) if tile == WILD else readings(with_one_twin(tile))
        for at, tile in tiles.items()
    }
    moves = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    if diagonals:
        moves += [(1, 1), (1, -1), (-1, 1), (-1, -1)]

    to_visit = [(read, {at: read}) for at in tiles for read in choices[at] if is_prefix(read)]
    while to_visit:
        text, path = to_visit.pop()
        if through is None or tuple(through) in path:
            yield text, path
        *_, (row, col) = path
        if tiles[row, col].startswith("-"):  # it only ends a word
            continue
        for down, right in moves:
            cell = (row + down, col + right)
            if cell in tiles and cell not in path and not tiles[cell].endswith("-"):
                for read in choices[cell]:
                    if is_prefix(text + read):
                        to_visit.append((text + read, path | {cell: read}))


def _points(board: Board, rules: Rules, path: Path) -> int:
    length = word_length("".join(path.values()))
    values = tile_values(rules, marks_of(board))
    if values is None:
        return rules.points(length)
    total, times = 0, 1
    for cell, read in path.items():
        letter_bonus, word_bonus = BONUSES.get(board.bonuses.get(cell, ""), (1, 1))
        value = board.values.get(cell, 0 if board[cell] == WILD else values.of(read))
        total += value * letter_bonus
        times *= word_bonus
    return total * times * percent_for(rules, length) // 100 + rules.points(length)


def cells_for_word(
    board: BoardLike,
    word: str,
    *,
    diagonals: bool = True,
    through: Cell | None = None,
    max_steps: int | None = None,
) -> list[Cell]:
    """A path on `board` that spells `word`, or an empty list."""
    word = with_one_twin(tidy_word(word))
    paths = _paths(resolve_board(board), word.startswith, _letters(word), diagonals, through)
    return next((list(path) for text, path in paths if text == word), [])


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
    """Every word of `lexicon` that can be traced on `board`, with the points of its best path."""
    lexicon = resolve_lexicon(lexicon)
    rules = rules_for(resolve_rules(rules, min_length), lexicon)
    board = board_under(rules, board, lexicon)
    tile_values(rules, marks_of(board))  # refuses bonuses that the rules have no use for
    words = _words(lexicon)
    best: dict[str, tuple[int, list[Cell]]] = {}
    for text, path in _paths(board, words.prefixes.__contains__, words.letters, diagonals, through):
        if text in words.spellings and word_length(text) >= rules.min_length:
            word, found = words.spellings[text], (_points(board, rules, path), list(path))
            best[word] = max(best.get(word, found), found)
    in_order = sorted(best, key=lambda word: with_one_twin(normalize(word), alphabet_of(lexicon)))
    return Solution(board, rules, PlainFinds({word: best[word] for word in in_order}), lexicon)


def _words(lexicon: Lexicon) -> _Words:
    if lexicon not in _known:
        spellings = {with_one_twin(normalize(word)): word for word in lexicon}
        prefixes = {prefix for word in spellings for prefix in accumulate(word)}
        _known[lexicon] = _Words(spellings, prefixes, _letters("".join(spellings)))
    return _known[lexicon]


def _letters(text: str) -> set[str]:
    return {letter for letter in set(split_letters(text)) if letter[0].isalpha()}

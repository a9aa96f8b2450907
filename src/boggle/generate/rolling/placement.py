"""Lays words on an empty board, along random paths. Words may share the tiles they agree on."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import TypeAlias

from boggle._text import letters
from boggle._text.phrases import joined, quoted
from boggle.errors import BoggleError, LimitError
from boggle.formats.boards.outline import holes_of
from boggle.generate.draws import Draws
from boggle.solution import tidy_word

Placement: TypeAlias = dict[int, str]  # the laid tiles, by cell; cells count row by row
WordTiles: TypeAlias = tuple[str, ...]  # the tiles that spell a word

_MOST_TILES = 255
_FIRST_CELLS = 32  # how many places to try for a word's first tile
_MOST_NAMED = 20


def named(words: Sequence[str]) -> str:
    """`words` for a message: 'a', 'b' and 'c'."""
    names = list(map(quoted, words[:_MOST_NAMED]))
    if len(words) > _MOST_NAMED:
        names.append(f"{len(words) - _MOST_NAMED:,} more")
    return joined(names, "and")


def word_to_lay(word: str) -> str:
    """`word` as tiles spell it, if they can."""
    if not letters.is_word(tidy := tidy_word(word)):
        raise BoggleError(f"a board cannot contain {quoted(word)}: a word has only letters")
    return tidy


def spell(words: Sequence[str], faces: Collection[str], shape: tuple[int, int]) -> list[WordTiles]:
    """`words` as tiles, longest first. Refuses words that plainly cannot share the board.

    A letter is a tile, and so is qu if it is one of `faces`. Other faces of several letters are
    used only if there is no room without them.
    """
    tidy = list(dict.fromkeys(map(word_to_lay, words)))
    if sum(map(len, tidy)) > _MOST_TILES:
        raise LimitError(f"the words to contain have over {_MOST_TILES} letters: ask for fewer")
    room = shape[0] * shape[1] - len(holes_of(shape))
    for usable in ({"qu"}.intersection(faces), faces):
        spellings = [_fewest_tiles(word, usable) for word in tidy]
        needed = reduce(or_, map(Counter, spellings), Counter[str]()).total()
        if needed <= room:
            return sorted(spellings, key=len, reverse=True)
    raise LimitError(
        f"it takes {needed} tiles to spell {named(tidy)}, and a "
        f"{shape[0]}x{shape[1]} board has {room}: choose a larger size"
    )


def lay(
    spellings: Sequence[WordTiles], shape: tuple[int, int], draws: Draws, steps: int
) -> Placement | None:
    """A placement with a path for each word, or None if none is found in about `steps` steps."""
    # A random search that is lost stays lost, so many short ones beat a long one.
    steps_a_try = 8 * sum(map(len, spellings)) + 1
    for attempt in range(steps // steps_a_try + 1):
        placer = _Placer(shape, draws, steps_a_try, hugs=attempt % 2 == 1)
        if placer.lay(spellings if attempt < 2 else draws.shuffled(spellings), []):
            return placer.placement
    return None


class _Placer:
    """One backtracking search. If it `hugs`, paths keep to tight spots, and so cut off no cells."""

    def __init__(self, shape: tuple[int, int], draws: Draws, steps: int, hugs: bool) -> None:
        self.placement: Placement = {}
        self._holes = holes_of(shape)
        self._shape, self._draws, self._steps, self._hugs = shape, draws, steps, hugs

    def lay(self, spellings: Sequence[WordTiles], path: list[int]) -> bool:
        """Lay all of `spellings`, the first of which has got as far as `path`."""
        if not spellings:
            return True
        if len(path) == len(spellings[0]):
            return self.lay(spellings[1:], [])
        tile = spellings[0][len(path)]
        for cell in self._places(tile, path):
            if self._steps <= 0:
                break
            self._steps -= 1
            is_new = cell not in self.placement
            self.placement[cell] = tile
            if self.lay(spellings, [*path, cell]):
                return True
            if is_new:
                del self.placement[cell]
        return False

    def _places(self, tile: str, path: list[int]) -> list[int]:
        """Where `tile` may go next, best first: sharing a cell leaves room for other words."""
        rows, cols = self._shape
        if path:
            cells = self._draws.shuffled(neighbours(path[-1], rows, cols))
        else:
            anywhere = self._draws.many_below(rows * cols, _FIRST_CELLS).tolist()
            cells = list(dict.fromkeys([*anywhere, *self.placement]))
        cells = [
            cell
            for cell in cells
            if cell not in path
            and cell not in self._holes
            and self.placement.get(cell, tile) == tile
        ]
        return sorted(cells, key=lambda cell: (cell not in self.placement, self._room_around(cell)))

    def _room_around(self, cell: int) -> int:
        if not self._hugs:
            return 0
        return sum(other not in self.placement for other in neighbours(cell, *self._shape))


@lru_cache(maxsize=1024)
def neighbours(cell: int, rows: int, cols: int) -> tuple[int, ...]:
    row, col = divmod(cell, cols)
    return tuple(
        other_row * cols + other_col
        for other_row in range(max(row - 1, 0), min(row + 2, rows))
        for other_col in range(max(col - 1, 0), min(col + 2, cols))
        if (other_row, other_col) != (row, col)
    )


def _fewest_tiles(word: str, faces: Collection[str]) -> WordTiles:
    parts = letters.split_letters(word)
    best: list[WordTiles] = [()]  # for each prefix of `parts`
    for end in range(1, len(parts) + 1):
        tiles = {start: "".join(parts[start:end]) for start in range(end)}
        ways = [(*best[at], tile) for at, tile in tiles.items() if at == end - 1 or tile in faces]
        best.append(min(ways, key=len))
    return best[-1]

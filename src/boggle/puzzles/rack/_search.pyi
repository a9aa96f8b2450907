from typing import TypeVar

from boggle._core.trie import Trie

_Play = TypeVar("_Play", bound=tuple[str, int, tuple[int, ...], int])

MAX_LONG_TILES: int

def find_plays(
    play_type: type[_Play],
    trie: Trie,
    tiles: list[str],
    blanks: int,
    board: tuple[str, str, str, int],
    values: dict[str, int],
    fewest_tiles: int,
    bingo: tuple[int, int],
) -> list[_Play]: ...

from typing import TypeVar

from boggle._core.trie import Trie

_Play = TypeVar("_Play", bound=tuple[str, int, tuple[int, ...], int])

def find_plays(
    play_type: type[_Play],
    trie: Trie,
    tiles: str,
    blanks: int,
    board: tuple[str, str, str],
    values: dict[str, int],
    fewest_tiles: int,
) -> list[_Play]: ...

"""Finds a rack's words by trying to spell each word of the list in turn."""

from collections.abc import Iterable

Play = tuple[str, int, tuple[int, ...], int]  # word, points, blanks' indexes, tiles used

_VALUES = {
    letter: value
    for group, value in [
        ("aeilnorstu", 1), ("dg", 2), ("bcmp", 3), ("fhvwy", 4), ("k", 5), ("jx", 8), ("qz", 10)
    ]
    for letter in group
}  # fmt: skip


def find_words(
    rack: str,
    words: Iterable[str],
    *,
    start: str = "",
    end: str = "",
    contains: str = "",
    all_tiles: bool = False,
    bingo: bool = False,
) -> list[Play]:
    """As `boggle.puzzles.rack.find_words`, for arguments in lower case."""
    plays = []
    on_board = len(start + contains + end)
    for word in words:
        tile_count = len(word) - on_board
        if not (len(rack) if all_tiles else 1) <= tile_count <= len(rack) or len(word) < 2:
            continue
        end_at = len(word) - len(end)
        contains_at = word.find(contains, len(start), end_at)
        if not word.startswith(start) or not word.endswith(end) or contains_at < 0:
            continue
        gaps = [*range(len(start), contains_at), *range(contains_at + len(contains), end_at)]
        blanks = _blanks(word, gaps, rack)
        if len(blanks) <= rack.count("?"):
            points = sum(
                _VALUES.get(letter, 0) for at, letter in enumerate(word) if at not in blanks
            )
            bonus = 50 if bingo and tile_count >= 7 else 0
            plays.append((word, points + bonus, blanks, tile_count))
    return sorted(plays)


def _blanks(word: str, gaps: list[int], rack: str) -> tuple[int, ...]:
    """Those of the gaps, filled from the left, for which the rack has no tile left."""
    tiles, blanks = list(rack), []
    for at in gaps:
        if word[at] in tiles:
            tiles.remove(word[at])
        else:
            blanks.append(at)
    return tuple(blanks)

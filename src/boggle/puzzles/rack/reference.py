"""Finds a rack's words by trying to spell each word of the list in turn."""

import re
from collections.abc import Iterable, Iterator, Mapping

from boggle.rules import SCRABBLE_VALUES

Play = tuple[str, int, tuple[int, ...], int]  # word, points, blanks' indexes, tiles used


def find_words(
    rack: str,
    words: Iterable[str],
    *,
    start: str = "",
    end: str = "",
    contains: str = "",
    pattern: str = "",
    all_tiles: bool = False,
    bingo: bool = False,
    values: Mapping[str, int] = SCRABBLE_VALUES,
) -> list[Play]:
    """As `boggle.puzzles.rack.find_words`, for arguments in lower case."""
    tiles = [tile.strip("[]") for tile in re.findall(r"\[.+?\]|.", rack)]
    plays = []
    longest = len(rack + start + contains + end + pattern)
    for word in (word for word in words if 2 <= len(word) <= longest):
        ways = []
        for gaps in _gaps(word, start, contains, end, pattern):
            for blanks, used in _fillings(word, gaps, tiles):
                played = [*used, *(word[at] for at in range(len(word)) if at not in gaps)]
                points, tile_count = sum(_value(tile, values) for tile in played), len(used)
                bonus = 50 if bingo and tile_count >= 7 else 0
                if tile_count >= (len(tiles) if all_tiles else 1):
                    ways.append((word, points + bonus, blanks, tile_count))
        if ways:
            plays.append(max(ways, key=lambda way: (way[1], -len(way[2]), way[3])))
    return sorted(plays)


def _value(tile: str, values: Mapping[str, int]) -> int:
    return values.get(tile, sum(values.get(letter, 0) for letter in tile))


def _gaps(word: str, start: str, contains: str, end: str, pattern: str) -> Iterator[list[int]]:
    """For each way in which the word has the board's letters, the indexes of its other letters."""
    if pattern:
        if re.fullmatch(pattern, word):
            yield [at for at, sign in enumerate(pattern) if sign == "."]
    elif word.startswith(start) and word.endswith(end):
        end_at = len(word) - len(end)
        places = range(len(start), end_at - len(contains) + 1)
        for at in places if contains else places[:1]:
            if word.startswith(contains, at):
                yield [*range(len(start), at), *range(at + len(contains), end_at)]


def _fillings(
    word: str, gaps: list[int], tiles: list[str]
) -> Iterator[tuple[tuple[int, ...], list[str]]]:
    """Each way to fill the gaps: where it has blanks, and the tiles that it takes."""
    if not gaps:
        yield (), []
        return
    if sum(word[at] not in "".join(tiles) for at in gaps) > tiles.count("?"):
        return
    at = gaps[0]
    for tile in sorted(set(tiles)):
        is_blank, size = tile == "?", len(tile)
        fits = word.startswith(tile, at) and gaps[:size] == [*range(at, at + size)]
        if fits or (is_blank and word[at] not in tiles):
            left = list(tiles)
            left.remove(tile)
            for blanks, used in _fillings(word, gaps[size:], left):
                yield (at, *blanks) if is_blank else blanks, [tile, *used]

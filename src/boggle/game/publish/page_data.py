"""All that the page looks up. static/puzzle-data.js gives the same shapes.

The oldest browsers cannot unpack anything, and a year has some 50,000 words. So a word is a row
of fields with spaces between them, and a cell is one character.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Final

from boggle._checks import Progress
from boggle._text.letters import split_letters, with_one_twin
from boggle._text.tiles import WILD, readings
from boggle.board import Cell
from boggle.game.definitions import headings, wiktionary_url
from boggle.game.player import RANKS
from boggle.game.publish.collection import Collection
from boggle.game.publish.puzzle import Puzzle
from boggle.game.settings import spelling_for
from boggle.game.web.tiles import tiles_json
from boggle.lexicon import language_of

_FIRST_CELL: Final = ord("=")  # past <, which a page must escape
_MOST_GLOSSES: Final = 3  # under one heading
# Where the letters are that keyboards type and that tiles may spell otherwise: the alphabets from
# Latin to Arabic, more Latin and Greek, ligatures, and full-width letters.
_TYPED: Final = (0x41, 0x700), (0x1E00, 0x2000), (0xFB00, 0xFB07), (0xFF21, 0xFF5B)


def index_of(collection: Collection, place: str | None) -> dict[str, Any]:
    """What holds for all the puzzles, and spoils none."""
    return {
        "title": collection.title,
        "place": place,
        "min_length": collection.settings.rules.min_length,
        "wiktionary": wiktionary_url("", language_of(collection.lexicon)),
        "ranks": list(RANKS.items()),
        "letters": dict(_typed_letters(collection)),
        "puzzles": [
            {"id": name, "date": puzzle.day and puzzle.day.isoformat()}
            for name, puzzle in zip(_ids(collection.puzzles), collection.puzzles, strict=True)
        ],
    }


def sheet_of(puzzle: Puzzle) -> dict[str, Any]:
    key = puzzle.key

    def cells(some: Iterable[Cell]) -> str:
        return "".join(chr(_FIRST_CELL + row * key.board.cols + col) for row, col in some)

    def row(word: str) -> str:
        return f"{word} {key.points[word]} {cells(key.path(word))}"

    def goal_row(word: str) -> str:
        hint, initial = puzzle.hints[word], key.in_capitals(split_letters(word)[0])
        starts, uses = cells(puzzle.cells_that_start(word)), cells(puzzle.cells_that_serve(word))
        return f"{row(word)} {hint.length} {hint.letters} {initial} {starts} {uses}"

    shown = chain.from_iterable(tiles_json(key.board, key.settings.rules))
    tiles = [tile and {name: fact for name, fact in tile.items() if fact} for tile in shown]
    spelled = {word: puzzle.spellings(word) for word in key.rarities}
    return {
        "cols": key.board.cols,
        "tiles": tiles,
        "readings": {
            tile: None if tile == WILD else readings(tile)
            for tile in chain.from_iterable(key.board.tiles)
            if tile == WILD or readings(tile) != [tile]
        },
        "goal": key.goal,
        "words": ",".join(map(goal_row, puzzle.hints)),
        "extras": ",".join(map(row, puzzle.extras)),
        "hidden": ",".join(map(row, puzzle.hidden_words)),
        "theme": list(puzzle.theme),
        "spellings": [pair for pair in spelled.items() if pair[1]],
    }


def meanings_of(collection: Collection, progress: Progress) -> dict[str, Any]:
    """For each word, its headings and their glosses in turn, as places in `texts`."""
    language = language_of(collection.lexicon)
    words = sorted({word for puzzle in collection.puzzles for word in puzzle.key.rarities})
    texts: dict[tuple[str, ...], int] = {}
    places = {}
    for done, word in enumerate(words):
        progress(done / len(words))
        if grouped := headings(language, word):
            pairs = (
                ((title,), tuple(glosses[:_MOST_GLOSSES])) for title, glosses in grouped.items()
            )
            places[word] = [texts.setdefault(text, len(texts)) for pair in pairs for text in pair]
    return {"texts": list(texts), "words": places}


def _ids(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    """Progress is stored under these, so they are promised for ever. Each goes by its tiles."""
    seen: Counter[str] = Counter()
    for puzzle in puzzles:
        tiles = "/".join(map(" ".join, puzzle.key.board.tiles))
        seen[tiles] += 1
        yield hashlib.sha256(f"{tiles} {seen[tiles]}".encode()).hexdigest()[:12]


def _typed_letters(collection: Collection) -> Iterator[tuple[str, str]]:
    """What tiles make of each character, where that is not just its lower case."""
    tiles = {tile for each in collection.puzzles for row in each.key.board.tiles for tile in row}
    spelling = spelling_for(collection.settings, collection.lexicon).for_words_on(tiles)
    for char in (chr(code) for bounds in _TYPED for code in range(*bounds)):
        if (letters := with_one_twin(spelling.on_tiles(char))) != char.lower():
            yield char, letters

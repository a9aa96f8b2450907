"""Solution: the words on a board, with their points and paths."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Protocol, final

from boggle._text.letters import normalize, with_one_twin, word_length
from boggle._text.spelling import word_json
from boggle.board import Board, Cell, board_json
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon, narrowed, stated_language, true_spellings
from boggle.rules import Rules


class Finds(Protocol):
    """What a search has found. Each method gives None for what is not one of the words."""

    @property
    def words(self) -> tuple[str, ...]: ...
    @property
    def score(self) -> int: ...
    def spelling(self, word: object) -> str | None: ...
    def points(self, word: object) -> int | None: ...
    def cells(self, word: object) -> list[Cell] | None: ...


class PlainFinds:
    """Finds in plain values: each word's points and its path, in the order of the words."""

    def __init__(self, found: Mapping[str, tuple[int, list[Cell]]]) -> None:
        self.words = tuple(found)
        self.score = sum(points for points, _ in found.values())
        self._found = {with_one_twin(normalize(word)): (word, *found[word]) for word in found}

    def spelling(self, word: object) -> str | None:
        return find[0] if (find := self._find(word)) else None

    def points(self, word: object) -> int | None:
        return find[1] if (find := self._find(word)) else None

    def cells(self, word: object) -> list[Cell] | None:
        return [*find[2]] if (find := self._find(word)) else None

    def _find(self, word: object) -> tuple[str, int, list[Cell]] | None:
        if not isinstance(word, str):
            return None
        return self._found.get(word) or self._found.get(with_one_twin(word))


@final
class Solution:
    """What `solve` returns: a container of its words, which is true even if it has none.

    Two are equal if their boards, rules, words and scores are.
    """

    __slots__ = ("_board", "_finds", "_lexicon", "_rules")

    def __init__(
        self, board: Board, rules: Rules, finds: Finds, lexicon: Lexicon | None = None
    ) -> None:
        self._board, self._rules, self._finds, self._lexicon = board, rules, finds, lexicon

    @property
    def board(self) -> Board:
        """The board that was solved."""
        return self._board

    @property
    def rules(self) -> Rules:
        """The rules that were applied, with their minimum length."""
        return self._rules

    @property
    def words(self) -> tuple[str, ...]:
        """Each word once, in lower case, in alphabetical order (by code point)."""
        return self._finds.words

    @property
    def score(self) -> int:
        """The points of all the words."""
        return self._finds.score

    def points(self, word: str) -> int:
        """The points of `word`, by its best path: 0 if it is not one of the words."""
        return self._finds.points(word) or self._finds.points(tidy_word(word, self._lexicon)) or 0

    def cells(self, word: str) -> list[Cell]:
        """The best path that spells `word`: empty if it is not one of the words."""
        return self._finds.cells(word) or self._finds.cells(tidy_word(word, self._lexicon)) or []

    def to_dict(self) -> dict[str, Any]:
        """What `boggle solve` prints as JSON: the board, its totals, and each word's path."""
        return solution_json(self, self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and spelling_in(self, word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __bool__(self) -> bool:
        return True

    def _key(self) -> tuple[object, ...]:
        return self._board, self._rules, self.words, self.score

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Solution) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Callable[..., "Solution"], tuple[Any, ...]]:
        found = {word: (self.points(word), self.cells(word)) for word in self}
        parts = self._board, self._rules, PlainFinds(found)
        if self._lexicon is None or not stated_language(self._lexicon).has_true_spellings:
            return Solution, parts
        return Solution, (*parts, narrowed(self._lexicon, self))

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        """Opens a pickle of release 1.0.0, which held a function to find each path."""
        _, old = state
        self._board, self._rules, self._lexicon = old["_board"], old["_rules"], None
        self._finds = PlainFinds(
            {
                word: (self._rules.points(word_length(word)), old["_find_path"](word))
                for word in sorted(old["_words"], key=normalize)
            }
        )

    def __copy__(self) -> "Solution":
        return self

    def __deepcopy__(self, memo: object) -> "Solution":
        return self

    def __repr__(self) -> str:
        shape = f"{self._board.rows}x{self._board.cols}"
        return f"<Solution of a {shape} board: {len(self):,} words, {self.score:,} points>"


def best_first(words: Iterable[str], points: Callable[[str], int]) -> list[str]:
    """By points, then the longest first, then alphabetically."""
    return sorted(words, key=lambda word: (-points(word), -word_length(word), word))


def solution_json(solution: Solution, words: Iterable[str]) -> dict[str, Any]:
    """The totals of all the words, and a list of `words`. It has only the types that JSON has."""
    return {
        **board_json(solution.board),
        "board": list(map(list, solution.board.tiles)),
        "score": solution.score,
        "word_count": len(solution),
        "words": [
            word_json(w, true_spellings_in(solution, w))
            | {"points": solution.points(w), "cells": list(map(list, solution.cells(w)))}
            for w in words
        ],
    }


def spelling_in(solution: Solution, word: str) -> str | None:
    """`word` as the lexicon spells it, if it is one of the words."""
    finds = solution._finds
    return finds.spelling(word) or finds.spelling(tidy_word(word, solution._lexicon))


def true_spellings_in(solution: Solution, word: str) -> tuple[str, ...]:
    """How the language writes one of the words, if not just as the tiles spell it."""
    return () if solution._lexicon is None else true_spellings(solution._lexicon, word)


def tidy_word(word: str, lexicon: Lexicon | None = None) -> str:
    """The `word` argument of a public function, in the spelling that tiles and lexicons use."""
    if not isinstance(word, str):
        raise BoggleError(f"a word must be a string, not {type(word).__name__}")
    tidy = normalize(word.strip())
    return tidy if lexicon is None else stated_language(lexicon).spelling.folded(tidy)

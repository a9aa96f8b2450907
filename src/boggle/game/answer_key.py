"""What a round knows about its board: the words, their points and paths, and the goal."""

from collections.abc import Container, Iterable
from contextlib import suppress
from functools import cached_property
from typing import Final

from boggle._text.letters import is_word
from boggle._text.spelling import as_written
from boggle._text.tiles import face, faces, readings
from boggle.board import Board, Cell
from boggle.errors import BoggleError, LimitError
from boggle.game.judge import Judge, Verdict  # pickles of release 1.1.0 look for Verdict here
from boggle.game.settings import Settings, solve_under
from boggle.language import EVERYDAY_LEVEL, Language
from boggle.lexicon import Lexicon, language_of, true_spellings
from boggle.rules import Rules, cell_values
from boggle.solution import spelling_in
from boggle.solver import words_by_cell

_UNLISTED: Final = 90  # the rarity of a word that the bundled list lacks, whose levels end at 80
_TRACE_STEPS: Final = 2_000_000  # a keystroke must not wait for a search, however odd the board
_MOST_COUNTED_CELLS: Final = 400  # more than a screen can show counts on


class AnswerKey:
    """The same for every player, and never changed. `wanted` words count as everyday ones."""

    def __init__(
        self, board: Board, lexicon: Lexicon, settings: Settings, wanted: Container[str] = ()
    ) -> None:
        self.board: Final = board
        self.settings: Final = settings
        self.language: Final = language_of(lexicon)
        self._lexicon = lexicon
        self._judge = Judge(board, lexicon, settings)
        self._faces = faces(board.tiles)
        self._solution = solution = solve_under(settings, board, lexicon)
        self.points: Final = {word: solution.points(word) for word in solution.words}
        rarities = rarities_in(self.language, solution.words)
        self.common_words: Final = frozenset(
            word for word in rarities if rarities[word] <= EVERYDAY_LEVEL or word in wanted
        )
        # The words that the game may play, hint at or list as missed.
        self.rarities: Final = {w: rarities[w] for w in self.language.without_hidden(rarities)}

        everyday = self.common_words.intersection(self.rarities)
        is_narrowed = settings.goal == "everyday" and self.language.knows_commonness and everyday
        self.goal: Final = "everyday" if is_narrowed else "all"
        self.goal_words: Final = everyday if is_narrowed else frozenset(self.rarities)
        self.goal_points: Final = sum(self.points[word] for word in self.goal_words)
        # Hidden words are in no goal, but whoever enters one scores it, so "all" counts them.
        self.maximum: Final = self.goal_points if is_narrowed else solution.score

    def is_extra(self, word: str) -> bool:
        """Whether `word`, one of the board's, scores on top of the maximum."""
        return self.goal == "everyday" and word not in self.goal_words

    def spelling(self, text: str) -> str:
        """An entry as the lexicon spells it; if it is none of the board's words, as tiles do."""
        if not isinstance(text, str):
            raise BoggleError(f"a word must be a string, not {type(text).__name__}")
        spelling = self._judge.spelling.for_text(text)
        typed, word = spelling.lower(text), spelling.on_tiles(text).strip()
        return spelling_in(self._solution, typed) or spelling_in(self._solution, word) or word

    def true_spellings(self, word: str) -> tuple[str, ...]:
        """How the language writes `word`, if not just as the tiles spell it."""
        return true_spellings(self._lexicon, word)

    def shown(self, word: str) -> str:
        """`word` as people write it."""
        return as_written(word, self.true_spellings(word))

    def in_capitals(self, text: str) -> str:
        """`text` as the dice show it."""
        letters = self._judge.spelling.on_tiles(text)
        return "".join(self._faces.get(letter) or face(letter) for letter in letters)

    def faults(self, word: str) -> tuple[Verdict, ...]:
        """Every reason why `word` is not one of the board's."""
        return () if word in self.points else self._judge.faults(word, self.path(word))

    def path(self, word: str) -> list[Cell]:
        """The path that scores `word`; for other letters, any path that spells them, or none."""
        with suppress(LimitError):
            if word in self.points:
                return self._solution.cells(word)
            if is_word(word):
                return self._judge.any_path(word, _TRACE_STEPS)
        return []

    def trace(self, start: str) -> list[Cell]:
        """A path for the start of a word, which may stop inside a tile: "q" lights the Qu tile."""
        tile_rests = [
            tile[cut:]
            for tile in self._long_tiles
            for cut in range(1, len(tile))
            if start.endswith(tile[:cut])
        ]
        return next(filter(None, (self.path(start + rest) for rest in ["", *tile_rests])), [])

    @cached_property
    def tile_values(self) -> dict[Cell, str]:
        return shown_values(self.board, self.settings.rules)

    @cached_property
    def goal_words_by_cell(self) -> dict[Cell, frozenset[str]]:
        """The words that can pass through each tile. Empty if that would take long to find."""
        board, lexicon, settings = self.board, self._lexicon, self.settings
        if board.rows * board.cols <= _MOST_COUNTED_CELLS:
            with suppress(LimitError):
                by_cell = words_by_cell(board, lexicon, settings.rules, settings.max_steps)
                if not settings.diagonals:  # which that one search always takes
                    by_cell = {
                        cell: frozenset(solve_under(settings, board, lexicon, through=cell))
                        for cell in by_cell
                    }
                return {cell: words & self.goal_words for cell, words in by_cell.items()}
        return {}

    @cached_property
    def _long_tiles(self) -> list[str]:
        return sorted({text for tile in self._faces for text in readings(tile) if len(text) > 1})


def rarities_in(language: Language, words: Iterable[str]) -> dict[str, int]:
    """Each word's level. If the language cannot tell, all are alike, and are everyday words."""
    if not language.knows_commonness:
        return dict.fromkeys(words, 0)
    return {word: language.level(word) or _UNLISTED for word in words}


def shown_values(board: Board, rules: Rules) -> dict[Cell, str]:
    """The value that each tile shows, such as "4" or "1/3". Empty if points go by length."""
    values = cell_values(board, rules) or {}
    return {cell: "/".join(map(str, numbers)) for cell, numbers in values.items()}

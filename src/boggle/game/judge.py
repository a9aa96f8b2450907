"""Why a word counts on a board, or does not. `check`, the game and the referee all ask here."""

from dataclasses import replace
from enum import Enum
from typing import Final, NamedTuple

from boggle._text import letters
from boggle._text.tiles import WILD, is_special
from boggle.board import Board, Cell
from boggle.game.settings import Settings, solve_under, spelling_for
from boggle.lexicon import Lexicon, spelling_of, true_spellings
from boggle.rules import resolve_rules, rules_for
from boggle.solver import cells_for_word


class Verdict(Enum):
    """What an entry is judged to be. Each value is fit to show to the player."""

    ACCEPTED = "accepted"
    ALREADY_FOUND = "already found"
    REVEALED = "revealed by a hint"
    TOO_SHORT = "too short"
    NOT_ON_BOARD = "not on the board"
    NOT_IN_LIST = "not in the word list"
    PAUSED = "the round is paused"
    TOO_LATE = "time is up"


FAULT_KEYS: Final = {  # in JSON
    Verdict.NOT_ON_BOARD: "not_on_board",
    Verdict.TOO_SHORT: "too_short",
    Verdict.NOT_IN_LIST: "not_in_word_list",
}


class Judgement(NamedTuple):
    word: str  # as the lexicon spells it, if it has it
    path: list[Cell]  # the best, even if the word does not count
    points: int
    faults: tuple[Verdict, ...]
    spellings: tuple[str, ...]  # how its language writes it, if not as the tiles do


class Judge:
    """Judges one word at a time, and never solves the whole board."""

    def __init__(self, board: Board, lexicon: Lexicon, settings: Settings) -> None:
        self._board, self._lexicon, self._settings = board, lexicon, settings
        self._tiles = set[str]().union(*board.tiles)
        self.spelling: Final = spelling_for(settings, lexicon).for_words_on(self._tiles)

    def judge(self, text: str) -> Judgement:
        """Raises LimitError if the settings' steps do not settle whether the word has a path."""
        word, rules = self.spelling.word(text), rules_for(self._settings.rules, self._lexicon)
        if rules.letter_values is None:  # any path is as good as another, and the first is quick
            path = self.any_path(word, self._settings.max_steps)
            points = rules.points(letters.word_length(word))
        else:
            any_length = replace(self._settings, rules=resolve_rules(rules, min_length=1))
            alone = solve_under(any_length, self._board, Lexicon([word]))
            path, points = alone.cells(word), alone.points(word)
        faults = self.faults(word, path)
        shown = spelling_of(self._lexicon, word) or word
        return Judgement(
            shown, path, 0 if faults else points, faults, true_spellings(self._lexicon, shown)
        )

    def faults(self, word: str, path: list[Cell]) -> tuple[Verdict, ...]:
        """Every reason why `word` does not count. `path` is empty if none spells it."""
        is_dragged = WILD in word and any(map(is_special, self._tiles))
        is_fault = {
            Verdict.TOO_SHORT: letters.word_length(word) < self._settings.rules.min_length,
            Verdict.NOT_ON_BOARD: not (path or is_dragged),
            Verdict.NOT_IN_LIST: word not in self._lexicon,
        }
        return tuple(fault for fault in is_fault if is_fault[fault])

    def any_path(self, word: str, max_steps: int | None) -> list[Cell]:
        diagonals = self._settings.diagonals
        return cells_for_word(self._board, word, diagonals=diagonals, max_steps=max_steps)

    def missing_letter(self, word: str) -> str | None:
        """The first letter of `word` that no tile can give."""
        shown, needed = "".join(self._tiles), letters.split_letters(letters.normalize(word))
        shown = letters.with_one_twin(shown, word)
        return None if WILD in shown else next((x for x in needed if x not in shown), None)

    def splits_a_tile(self, word: str) -> bool:
        """Whether `word` needs a letter alone that the board has only as its tile, such as Qu."""
        tiles = {x: self.spelling.tile_for(x) for x in set(word) - self._tiles}
        split = (t in self._tiles and word.count(x) > word.count(t) for x, t in tiles.items())
        return WILD not in self._tiles and any(split)

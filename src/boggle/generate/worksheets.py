"""What goes on a board's worksheet, and in its answer key."""

import math
from collections.abc import Mapping
from typing import Final

from boggle.board import Board
from boggle.formats.render.worksheet_html import Sheet
from boggle.lexicon import Lexicon, language_of, true_spellings
from boggle.rules import Rules
from boggle.solver import solve, traceable_words

_REACHABLE_SHARE: Final = 4  # the highest target is one in so many of the everyday words
_HIGHEST_TARGET: Final = 20


class SheetMaker:
    """`lexicon` has every word that counts, and `everyday` those of them that a key lists.

    `theme` has the teacher's words, each with the way that it was written.
    """

    def __init__(
        self, lexicon: Lexicon, everyday: Lexicon, theme: Mapping[str, str], rules: Rules
    ) -> None:
        self._lexicon, self._everyday, self._rules = lexicon, everyday, rules
        self._theme = Lexicon(theme)
        self._written = {word: (text,) for word, text in theme.items() if text != word}

    def sheet(self, board: Board) -> Sheet:
        theme = traceable_words(board, self._theme)
        found = solve(board, self._lexicon, rules=self._rules).words
        language = language_of(self._lexicon)
        offered = language.in_order(language.without_hidden(found))
        others = [word for word in offered if word not in self._theme]
        everyday = [word for word in others if word in self._everyday]
        return Sheet(
            board.tiles,
            self._rules.min_length,
            targets_for(len(everyday) + len(theme)),
            theme,
            everyday,
            rarer_count=len(others) - len(everyday),
            spellings={
                word: self._written.get(word) or true_spellings(self._lexicon, word)
                for word in (*theme, *everyday)
            },
            has_usual_spelling=language.accents == "usual",
        )


def targets_for(word_count: int) -> list[int]:
    """Up to three rising numbers of words that a child can find, on a board with so many."""
    top = min(max(math.ceil(word_count / _REACHABLE_SHARE), 3), _HIGHEST_TARGET, word_count)
    return sorted({math.ceil(top / 4), math.ceil(top / 2), top} - {0})

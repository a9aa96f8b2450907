"""A Boggle solver and game with a compiled core."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from boggle.errors import (
    BoardError,
    BoggleError,
    BoggleNote,
    BoggleWarning,
    LimitError,
    WordListError,
)

if TYPE_CHECKING:
    from boggle import reference
    from boggle.batch import Tallies, score_boards, tally_boards
    from boggle.board import Board
    from boggle.lexicon import Lexicon
    from boggle.rules import RULES, Rules
    from boggle.solution import Solution
    from boggle.solver import cells_for_word, solve
else:
    # These load on first use, so that `wbc` and the help do not wait for numpy.
    _HOMES = {
        "Board": "board",
        "Lexicon": "lexicon",
        "RULES": "rules",
        "Rules": "rules",
        "Solution": "solution",
        "Tallies": "batch",
        "cells_for_word": "solver",
        "reference": "reference",
        "score_boards": "batch",
        "solve": "solver",
        "tally_boards": "batch",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'boggle' has no attribute {name!r}")
        module = _import_module(f"boggle.{_HOMES[name]}")
        globals()[name] = module if name == _HOMES[name] else getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "1.0.0"

__all__ = [
    "RULES",
    "Board",
    "BoardError",
    "BoggleError",
    "BoggleNote",
    "BoggleWarning",
    "Lexicon",
    "LimitError",
    "Rules",
    "Solution",
    "Tallies",
    "WordListError",
    "cells_for_word",
    "reference",
    "score_boards",
    "solve",
    "tally_boards",
]

"""The terms of a round: everything but the board, the words and the players."""

import reprlib
from dataclasses import dataclass
from typing import Final

from boggle._checks import whole_number
from boggle._text.spelling import Spelling
from boggle.board import Board, Cell
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon, stated_language
from boggle.rules import Rules, resolve_rules
from boggle.solution import Solution
from boggle.solver import solve

GOALS: Final = "all", "everyday"
USUAL_SECONDS: Final = 60
MOST_SECONDS: Final = 24 * 60 * 60


@dataclass(frozen=True, init=False)
class Settings:
    """The terms of a round. Immutable.

    `seconds` is its length, and 0 is untimed. With the `goal` "everyday", only everyday words are
    asked for, and the round ends when a player has them all. With `cancel_shared`, a word that
    several players found scores for none. `fold_accents` reads the entry mère as mere. The other
    arguments are those of `solve`.
    """

    rules: Rules
    seconds: int
    goal: str
    cancel_shared: bool
    fold_accents: bool
    diagonals: bool
    max_steps: int | None

    def __init__(
        self,
        rules: Rules | str = "standard",
        *,
        min_length: int | None = None,
        seconds: int = USUAL_SECONDS,
        goal: str = "all",
        cancel_shared: bool = True,
        fold_accents: bool = False,
        diagonals: bool = True,
        max_steps: int | None = None,
    ) -> None:
        if goal not in GOALS:
            raise BoggleError(f"there is no goal {reprlib.repr(goal)}: choose {' or '.join(GOALS)}")
        vars(self).update(
            rules=resolve_rules(rules, min_length),
            seconds=whole_number("seconds", seconds, 0, MOST_SECONDS),
            goal=goal,
            cancel_shared=cancel_shared,
            fold_accents=fold_accents,
            diagonals=diagonals,
            max_steps=max_steps,
        )


def resolve_settings(settings: Settings | None) -> Settings:
    if settings is not None and not isinstance(settings, Settings):
        raise BoggleError(f"settings must be a Settings, not {reprlib.repr(settings)}")
    return settings or Settings()


def spelling_for(settings: Settings, lexicon: Lexicon) -> Spelling:
    """How a round reads what is typed, and its dice."""
    return stated_language(lexicon).spelling.with_folding(settings.fold_accents)


def solve_under(
    settings: Settings, board: Board, lexicon: Lexicon, through: Cell | None = None
) -> Solution:
    return solve(
        board,
        lexicon,
        rules=settings.rules,
        diagonals=settings.diagonals,
        through=through,
        max_steps=settings.max_steps,
    )

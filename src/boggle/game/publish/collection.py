"""Puzzles that are published together."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from boggle._text.phrases import quoted
from boggle.board import Board
from boggle.errors import BoggleError
from boggle.game.answer_key import AnswerKey
from boggle.game.party.lobby import check_size
from boggle.game.publish.puzzle import Puzzle
from boggle.game.settings import Settings
from boggle.lexicon import Lexicon, language_of
from boggle.rules import rules_for


@dataclass
class Collection:
    """With a `first_day`, each puzzle has a day of its own. Otherwise they are numbered.

    `theme` has the author's words, each with the way that it was written. They and the `wanted`
    words are in the goal, however rare.
    """

    title: str
    lexicon: Lexicon
    settings: Settings
    _: KW_ONLY
    first_day: date | None = None
    theme: Mapping[str, str] = field(default_factory=dict)
    wanted: Iterable[str] = ()
    puzzles: list[Puzzle] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        rules = rules_for(self.settings.rules, self.lexicon)
        self.settings = replace(self.settings, rules=rules, seconds=0, goal="everyday")

    def add(self, board: Board) -> Puzzle:
        """Make `board` the next puzzle."""
        check_size(board.rows, board.cols)
        key = AnswerKey(board, self.lexicon, self.settings, {*self.theme, *self.wanted})
        self.puzzles.append(Puzzle(key, self._next_day(), self.theme))
        return self.puzzles[-1]

    def check_playable(self) -> None:
        for number, puzzle in enumerate(self.puzzles, 1):
            if not puzzle.key.goal_words:
                raise BoggleError(
                    f"puzzle {number:,}, {quoted(puzzle.key.board.compact)}, has no word to find: "
                    "choose other boards, rules or words"
                )

    def to_dict(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "language": language_of(self.lexicon).code,
            "puzzles": [puzzle.to_dict() for puzzle in self.puzzles],
        }

    def _next_day(self) -> date | None:
        try:
            return self.first_day and self.first_day + timedelta(len(self.puzzles))
        except OverflowError:
            raise BoggleError(f"the calendar ends on {date.max}: begin earlier") from None

"""What a finished round comes to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from boggle.board import Board
from boggle.game.settings import Settings

Outcome: TypeAlias = Literal["win", "loss", "draw"]  # as the human sees it


class ListedWord(NamedTuple):
    word: str
    points: int  # what the word is worth, even if it is shared and so scores nothing
    shared: bool = False
    common: bool = True


def outcome_of(human_score: int, computer_score: int) -> Outcome:
    if human_score == computer_score:
        return "draw"
    return "win" if human_score > computer_score else "loss"


def score_of(words: Iterable[ListedWord]) -> int:
    """A word scores only if the other player did not find it."""
    return sum(listed.points for listed in words if not listed.shared)


@dataclass(frozen=True)
class Result:
    board: Board
    settings: Settings
    maximum: int
    human: tuple[ListedWord, ...]
    computer: tuple[ListedWord, ...]
    missed: tuple[ListedWord, ...]  # by the human; common ones first

    @property
    def human_score(self) -> int:
        return score_of(self.human)

    @property
    def computer_score(self) -> int:
        return score_of(self.computer)

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.human_score, self.computer_score)

    @property
    def share_command(self) -> str:
        return self.settings.share_command(self.board)

    def as_json(self) -> dict[str, object]:
        def player(words: tuple[ListedWord, ...]) -> dict[str, object]:
            listed = [{"word": w.word, "points": w.points, "shared": w.shared} for w in words]
            return {"words": listed, "score": score_of(words)}

        return {
            "board": self.board.tiles,
            "maximum": self.maximum,
            "human": player(self.human),
            "computer": player(self.computer),
            "outcome": self.outcome,
            "missed": [{"word": w.word, "points": w.points} for w in self.missed],
            "share_command": self.share_command,
        }

"""What a finished round comes to."""

from dataclasses import dataclass

from boggle.board import Board
from boggle.game.player import Progress
from boggle.game.settings import Settings


@dataclass(frozen=True)
class ListedWord:
    """A word of a result."""

    word: str
    points: int  # what it is worth, even if it was cancelled
    shared: bool = False  # found by more than one player
    common: bool = True
    extra: bool = False  # too rare to be in the goal


@dataclass(frozen=True)
class Standing:
    """How one player did. Players who tie have the same `place`, counted from 1."""

    name: str
    level: str | None  # None for a person
    place: int
    score: int
    words: tuple[ListedWord, ...]  # best first
    progress: Progress
    hints_used: int
    revealed: tuple[str, ...]


@dataclass(frozen=True)
class Result:
    """What `Round.finish` returns."""

    board: Board
    settings: Settings
    goal: str
    maximum: int
    players: tuple[Standing, ...]  # by place
    missed: tuple[ListedWord, ...]  # the goal's words that no person found; common ones first

    @property
    def winners(self) -> tuple[Standing, ...]:
        """Those in first place."""
        return tuple(standing for standing in self.players if standing.place == 1)

    @property
    def unfound(self) -> tuple[ListedWord, ...]:
        """Those of `missed` that no computer found either, best first."""
        found = {listed.word for standing in self.players for listed in standing.words}
        left = (listed for listed in self.missed if listed.word not in found)
        return tuple(sorted(left, key=lambda listed: -listed.points))

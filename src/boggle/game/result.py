"""What a finished round comes to."""

from dataclasses import dataclass
from datetime import date
from typing import Final, Literal, NamedTuple

from boggle.board import Board
from boggle.game.player import Progress
from boggle.game.settings import Settings
from boggle.language import Language

SOLO: Final = "solo"  # stands where a level would
# Streaks and scores go by language, and words of an unknown one count with this.
USUAL_LANGUAGE: Final = "en"


def history_language(language: Language) -> str:
    return language.code or USUAL_LANGUAGE


@dataclass(frozen=True)
class ListedWord:
    """A word of a result."""

    word: str
    points: int  # what it is worth, even if it was cancelled
    shared: bool = False  # found by more than one player
    common: bool = True
    extra: bool = False  # too rare to be in the goal
    spellings: tuple[str, ...] = ()  # how its language writes it, if not as the tiles do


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


class WordToLearn(NamedTuple):
    word: str
    spellings: tuple[str, ...]  # where the language writes it otherwise than the tiles
    share: float  # of the boards that the dice roll
    times_missed: int


class Lesson(NamedTuple):
    """What a round has to teach."""

    to_learn: tuple[WordToLearn, ...] = ()  # the best of those missed
    learnt: tuple[WordToLearn, ...] = ()  # found at last, the most often missed first


class DailyResult(NamedTuple):
    day: date
    is_first: bool  # of that day's rounds, and so the one that counts
    streak: int
    share_text: str  # of the round that counts


@dataclass(frozen=True)
class SingleResult(Result):
    """A result as one person sees it, who played alone or against the computer."""

    share_command: str = ""
    even_pace: float | None = None  # the pace of a computer that would have drawn this round
    daily: DailyResult | None = None
    language: str = USUAL_LANGUAGE
    earlier_day: date | None = None  # whose daily board this was, if it is past
    lesson: Lesson = Lesson()  # noqa: RUF009 (it is a tuple)

    @property
    def you(self) -> Standing:
        return next(standing for standing in self.players if standing.level is None)

    @property
    def computer(self) -> Standing | None:
        return next((standing for standing in self.players if standing.level), None)

    @property
    def level(self) -> str:
        return (self.computer and self.computer.level) or SOLO

    @property
    def outcome(self) -> Literal["win", "loss", "draw"] | None:
        """A solo round is won by finding the whole goal, and otherwise has no outcome."""
        if self.computer is None:
            return "win" if self.you.progress.is_complete else None
        return "loss" if self.you.place > 1 else "draw" if len(self.winners) > 1 else "win"

"""A result as one person sees it, who played alone or against the computer."""

from dataclasses import dataclass
from datetime import date
from typing import Final, Literal, NamedTuple, TypeAlias

from boggle.game.result import Result, Standing

Outcome: TypeAlias = Literal["win", "loss", "draw"]
SOLO: Final = "solo"  # stands where a level would


class DailyResult(NamedTuple):
    day: date
    is_first: bool  # of that day's rounds, and so the one that counts
    streak: int
    share_text: str  # of the round that counts


@dataclass(frozen=True)
class SingleResult(Result):
    share_command: str = ""
    even_pace: float | None = None  # the pace of a computer that would have drawn this round
    daily: DailyResult | None = None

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
    def outcome(self) -> Outcome | None:
        """A solo round is won by finding the whole goal, and otherwise has no outcome."""
        if self.computer is None:
            return "win" if self.you.progress.is_complete else None
        return "loss" if self.you.place > 1 else "draw" if len(self.winners) > 1 else "win"

"""What a round at a party comes to, seat by seat."""

from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from boggle._text.letters import word_length
from boggle.game.party.seat import Seat
from boggle.game.result import Result, Standing
from boggle.game.round import Round
from boggle.solution import best_first


class PartyResult(NamedTuple):
    round: Round
    standings: dict[Seat, Standing]  # best first. The name to show is the seat's
    is_together: bool = False
    saving: Future[list[str]] | None = None  # the history's warnings, if the round goes into it

    @property
    def result(self) -> Result:
        return self.round.finish()

    @property
    def team(self) -> Standing | None:
        return self.result.players[0] if self.is_together else None

    @property
    def winners(self) -> list[Seat]:
        """A win needs a rival, and either points or the whole of an everyday goal."""
        if self.is_together or len(self.standings) < 2:
            return []
        firsts = ((seat, each) for seat, each in self.standings.items() if each.place == 1)
        is_race = self.result.settings.goal == "everyday"
        return [s for s, each in firsts if each.score or (is_race and each.progress.is_complete)]

    @property
    def longest_words(self) -> list[str]:
        """The longest of the words that were found, the one worth most first."""
        points = {w.word: w.points for standing in self.standings.values() for w in standing.words}
        most = max(map(word_length, points), default=0)
        longest = (word for word in points if word_length(word) == most)
        return best_first(longest, points.__getitem__)

    def share_of(self, seat: Seat) -> float:
        """The part of the team's points that `seat` found, from 0 to 1."""
        return self.standings[seat].score / team.score if (team := self.team) and team.score else 0

    def without(self, removed: Seat) -> "PartyResult":
        """The others keep their scores, and move up."""
        kept = {seat: each for seat, each in self.standings.items() if seat is not removed}
        moved = {
            seat: replace(each, place=1 + sum(other.place < each.place for other in kept.values()))
            for seat, each in kept.items()
        }
        return self._replace(standings=moved)

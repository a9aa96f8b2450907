"""A round that is played together: everyone is one player, who remembers who found each word."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, NamedTuple

from boggle.game.party.seat import Seat
from boggle.game.result import Standing
from boggle.game.round import Round, key_of


class Find(NamedTuple):
    word: str
    points: int
    finder: Seat | None  # None once the host has removed them


class Team:
    def __init__(self, round_: Round) -> None:
        self.player: Final = round_.player()
        self._round = round_
        self._finders: dict[str, Seat] = {}

    def credit(self, word: str, seat: Seat) -> None:
        self._finders[word] = seat

    def forget(self, seat: Seat) -> None:
        """The team keeps the words that `seat` found."""
        self._finders = {word: s for word, s in self._finders.items() if s is not seat}

    def found_by(self, seat: Seat) -> dict[str, int]:
        return {w: p for w, p in self.player.found.items() if self._finders.get(w) is seat}

    @property
    def finds(self) -> list[Find]:
        """In the order of entry. They go on every screen, so no hidden word is among them."""
        found = self.player.found
        shown = key_of(self._round).language.without_hidden(found)
        return [Find(word, found[word], self._finders.get(word)) for word in shown]

    def standings(self, members: Iterable[Seat]) -> dict[Seat, Standing]:
        """The team's place and progress for all, each with their own words. The largest first."""
        (whole,) = self._round.finish().players

        def part(seat: Seat) -> Standing:
            words = tuple(each for each in whole.words if self._finders.get(each.word) is seat)
            return replace(whole, words=words, score=sum(each.points for each in words))

        parts = {seat: part(seat) for seat in members}
        return dict(sorted(parts.items(), key=lambda pair: -pair[1].score))

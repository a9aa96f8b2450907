"""A party: people who come and go, and play round after round for a running total."""

import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Final, Literal, TypeAlias

from boggle.board import Cell
from boggle.game.computer import Computer
from boggle.game.judge import Verdict
from boggle.game.party.party_result import PartyResult
from boggle.game.party.remarks import PartyError, PartyLimitError
from boggle.game.party.seat import Seat, tidy_name, unique_name
from boggle.game.party.team import Team
from boggle.game.player import Answer, Player
from boggle.game.round import Round, withdraw
from boggle.game.single_game import record
from boggle.game.swipes import word_on_path
from boggle.game.timer import Clock

MOST_PEOPLE: Final = 60
MOST_COMPUTERS: Final = 4
COUNTDOWN_SECONDS: Final = 3
GRACE_SECONDS: Final = 10  # for which a round waits for someone who is away, as after a reload

Phase: TypeAlias = Literal["lobby", "countdown", "playing", "results"]


class Party:
    """Call `advance` often: it is what starts and ends a round when the time has come."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.seats: Final[list[Seat]] = []
        self.phase: Phase = "lobby"
        self.round_number = 0
        self.round: Round | None = None
        self.team: Team | None = None  # while a round is played together
        self.last_result: PartyResult | None = None
        self.is_locked = False  # then only the host can take a seat, or change their name
        self._clock = clock
        self._seat_numbers = count(1)
        self._starts_at = 0.0
        self._saver = ThreadPoolExecutor(1, "history")  # another program may be holding the file
        # Whoever has a seat as a round starts is invited, and plays once they are present.
        self._invited: set[Seat] = set()
        self._players: dict[Seat, Player] = {}
        self._entrants = 0  # the people who have played in this round, removed or not
        self._computers: dict[str, Seat] = {}
        self._done: set[Seat] = set()

    # Coming and going

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.level is None]

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.level]

    def join(self, name: str, is_host: bool = False) -> Seat:
        """A new seat. At a full party it replaces that of whoever has been gone the longest."""
        if self.is_locked and not is_host:
            raise PartyError("locked")
        name = tidy_name(name)
        if len(self.people) >= MOST_PEOPLE:
            gone = [s for s in self.people if self._has_left(s) and not self.player_of(s)]
            if not gone:
                raise PartyLimitError("no_seat_left", most=MOST_PEOPLE)
            self.leave(min(gone, key=lambda seat: seat.away_since or 0))
        seat = self._add_seat(name)
        seat.is_host = is_host
        if self.team and self.phase == "playing":  # a latecomer to a team is at no disadvantage
            self._invited.add(seat)
        return seat

    def add_computer(self, level: str) -> Seat:
        if len(self.computers) >= MOST_COMPUTERS:
            raise PartyLimitError("too_many_computers", most=MOST_COMPUTERS)
        return self._add_seat(f"{Computer(level).level.capitalize()} bot", level)

    def rename(self, seat: Seat, name: str) -> None:
        if self.is_locked and not seat.is_host:
            raise PartyError("names_locked")
        seat.name = unique_name(tidy_name(name), (s for s in self.seats if s is not seat))

    def leave(self, seat: Seat) -> None:
        """Give up a seat. Words that it has entered in this round still count."""
        self.seats.remove(seat)

    def remove(self, seat: Seat) -> None:
        """Take a seat away, and strike it from the running round or from the last one's result."""
        if seat.level:
            self.check_between_rounds()  # a round's computers are fixed when it is dealt
        self.seats.remove(seat)
        self._done.discard(seat)
        player = self._players.pop(seat, None)
        if self.team:
            self.team.forget(seat)
        elif self.round and player:
            withdraw(self.round, player)
        if ended := self.last_result:
            self.last_result = ended.without(seat)
            for winner in set(self.last_result.winners) - set(ended.winners):
                winner.wins += 1

    def mark_away(self, seat: Seat) -> None:
        seat.away_since = self._clock()

    def mark_present(self, seat: Seat) -> None:
        seat.away_since = None
        if self.round and seat in self._invited and seat not in self._players:
            self._players[seat] = self._new_player(self.round, seat)

    # The totals

    def overall_place(self, seat: Seat) -> int:
        """By the totals, from 1. Seats that tie have the same."""
        return 1 + sum(other.total > seat.total for other in self.seats)

    def reset_totals(self) -> None:
        self.check_between_rounds()
        for seat in self.seats:
            seat.total = seat.wins = 0
        self.phase, self.round_number, self.last_result = "lobby", 0, None

    # A round

    def check_between_rounds(self) -> None:
        if self.round:
            raise PartyError("round_running")

    def check_can_begin(self) -> None:
        self.check_between_rounds()
        if all(seat.away_since is not None for seat in self.people):
            raise PartyError("no_one_here")

    def begin(self, round_: Round, together: bool = False) -> None:
        """Count down to `round_`, whose computers are the party's, in order. A team has none."""
        self.check_can_begin()
        names = (computer.name for computer in round_.computers)
        self._computers = dict(zip(names, [] if together else self.computers, strict=True))
        self.team = Team(round_) if together else None
        self.phase, self.round, self.last_result = "countdown", round_, None
        self.round_number += 1
        self._starts_at = self._clock() + COUNTDOWN_SECONDS

    def advance(self) -> None:
        if self.round and self.phase == "countdown" and self._clock() >= self._starts_at:
            self.phase, self._invited = "playing", set(self.people)
            self.round.start()
            for seat in self.people:
                if seat.away_since is None:
                    self.mark_present(seat)
        elif self.round and self.phase == "playing" and self._has_run_out(self.round):
            self.finish()

    @property
    def seconds_left(self) -> float | None:
        """Of the countdown, or of a timed round."""
        if self.phase == "countdown":
            return max(0.0, self._starts_at - self._clock())
        return self.round.remaining if self.round else None

    def player_of(self, seat: Seat) -> Player | None:
        """None for someone who only watches, and between rounds. A team has one for all."""
        return self._players.get(seat)

    def is_playing(self, seat: Seat) -> bool:
        return seat in self._players or bool(seat.level and not self.team)

    def found_by(self, seat: Seat) -> Mapping[str, int]:
        """The words that a playing seat has entered itself, and their points."""
        return self.team.found_by(seat) if self.team else self._players[seat].found

    def enter(self, seat: Seat, entry: str | list[Cell]) -> Answer:
        """Judge a typed word, or a path."""
        player = self._playing(seat)
        assert self.round
        text = entry if isinstance(entry, str) else word_on_path(self.round, player, entry)
        answer = player.enter(text)
        if self.team and answer.verdict is Verdict.ACCEPTED:
            self.team.credit(answer.word, seat)
        return answer

    def is_done(self, seat: Seat) -> bool:
        return seat in self._done

    def set_done(self, seat: Seat, is_done: bool) -> None:
        """Say that `seat` has stopped looking, or looks again. The round ends when all have."""
        self._playing(seat)
        self._done = self._done | {seat} if is_done else self._done - {seat}

    def finish(self) -> None:
        """End the round now, and add its scores to the totals.

        A round that the host played with no other person goes into their history.
        """
        if not self.round or self.phase != "playing":
            raise PartyError("no_round")
        ended = self._result_of(self.round)
        for seat, standing in ended.standings.items():
            seat.total += standing.score
        for seat in ended.winners:
            seat.wins += 1
        if self._is_hosts_own():
            ended = ended._replace(saving=self._saver.submit(record, self.round))
        self.phase, self.round, self.team, self.last_result = "results", None, None, ended
        self._invited, self._players, self._done, self._entrants = set(), {}, set(), 0

    def _new_player(self, round_: Round, seat: Seat) -> Player:
        self._entrants += 1
        if self.team:
            return self.team.player
        # The first keeps the default name, by which the history knows someone who plays alone.
        return round_.player(f"seat {seat.number}") if self._entrants > 1 else round_.player()

    def _result_of(self, round_: Round) -> PartyResult:
        if self.team:
            return PartyResult(round_, self.team.standings(self._players), is_together=True)
        seats = {player.name: seat for seat, player in self._players.items()} | self._computers
        return PartyResult(round_, {seats[each.name]: each for each in round_.finish().players})

    def _is_hosts_own(self) -> bool:
        return self._entrants == 1 and any(s.is_host and s in self.seats for s in self._players)

    def _playing(self, seat: Seat) -> Player:
        if self.phase != "playing":
            raise PartyError("no_round")
        if seat not in self._players:
            raise PartyError("watching")
        return self._players[seat]

    def _has_run_out(self, round_: Round) -> bool:
        """Of time, of words for a team to find, or of people who are looking."""
        has_team_won = bool(self.team and self.team.player.progress.is_complete)
        return round_.is_over or has_team_won or self._is_idle()

    def _is_idle(self) -> bool:
        """Whether someone waits for the end, and no one is still looking for words."""
        here = {seat for seat in self.people if not self._has_left(seat)}
        looking = (here & self._invited) - self._done
        has_seated_player = any(seat in self._invited for seat in self.seats)
        return not looking and bool(here or self._done or not has_seated_player)

    def _has_left(self, seat: Seat) -> bool:
        return seat.away_since is not None and self._clock() - seat.away_since >= GRACE_SECONDS

    def _add_seat(self, name: str, level: str | None = None) -> Seat:
        self.seats.append(Seat(next(self._seat_numbers), unique_name(name, self.seats), level))
        return self.seats[-1]

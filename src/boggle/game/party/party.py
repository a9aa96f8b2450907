"""A party: people who come and go, and play round after round for a running total."""

import time
import unicodedata
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count
from typing import Final, Literal, NamedTuple, TypeAlias

from boggle._text.letters import word_length
from boggle.board import Cell
from boggle.errors import BoggleError, LimitError
from boggle.game.computer import Computer
from boggle.game.player import Answer, Player
from boggle.game.result import Result
from boggle.game.round import Round
from boggle.game.single_game import record
from boggle.game.swipes import word_on_path
from boggle.game.timer import Clock
from boggle.solution import best_first

MOST_PEOPLE: Final = 60
MOST_COMPUTERS: Final = 4
LONGEST_NAME: Final = 20  # code points
COUNTDOWN_SECONDS: Final = 3
GRACE_SECONDS: Final = 10  # for which a round waits for someone who is away, as after a reload

_JOINERS: Final = "\u200c\u200d"  # invisible, but Persian names and emoji need them

Phase: TypeAlias = Literal["lobby", "countdown", "playing", "results"]


@dataclass(eq=False)
class Seat:
    """A place at the party. It outlasts rounds, and its owner's absences."""

    number: int
    name: str
    level: str | None = None  # None for a person
    total: int = 0
    wins: int = 0
    away_since: float | None = None
    is_host: bool = False


class PartyResult(NamedTuple):
    round: Round
    seats: dict[str, Seat]  # by the names in `result`
    saving: Future[list[str]] | None = None  # the history's warnings, if the round goes into it

    @property
    def result(self) -> Result:
        return self.round.finish()

    @property
    def longest_words(self) -> list[str]:
        """The longest of the words that were found, the one worth most first."""
        points = {w.word: w.points for standing in self.result.players for w in standing.words}
        most = max(map(word_length, points), default=0)
        longest = (word for word in points if word_length(word) == most)
        return best_first(longest, points.__getitem__)


class Party:
    """Call `advance` often: it is what starts and ends a round when the time has come."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.seats: Final[list[Seat]] = []
        self.phase: Phase = "lobby"
        self.round_number = 0
        self.round: Round | None = None
        self.last_result: PartyResult | None = None
        self._clock = clock
        self._seat_numbers = count(1)
        self._starts_at = 0.0
        self._saver = ThreadPoolExecutor(1, "history")  # another program may be holding the file
        # Whoever has a seat as a round starts is invited, and plays once they are present.
        self._invited: set[Seat] = set()
        self._players: dict[Seat, Player] = {}
        self._computers: dict[str, Seat] = {}
        self._done: set[Seat] = set()

    # Coming and going

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.level is None]

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.level]

    def join(self, name: str) -> Seat:
        """A new seat. At a full party it replaces that of whoever has been gone the longest."""
        name = _tidy_name(name)
        if len(self.people) >= MOST_PEOPLE:
            gone = [s for s in self.people if self._has_left(s) and not self.player_of(s)]
            if not gone:
                raise LimitError(f"the party is full: it has {MOST_PEOPLE} seats")
            self.remove(min(gone, key=lambda seat: seat.away_since or 0))
        return self._add_seat(name)

    def add_computer(self, level: str) -> Seat:
        if len(self.computers) >= MOST_COMPUTERS:
            raise LimitError(f"a party has at most {MOST_COMPUTERS} computer players")
        return self._add_seat(f"{Computer(level).level.capitalize()} bot", level)

    def rename(self, seat: Seat, name: str) -> None:
        seat.name = self._unique(_tidy_name(name), seat)

    def remove(self, seat: Seat) -> None:
        """Give up a seat. Words that it has entered in this round still count."""
        self.seats.remove(seat)

    def mark_away(self, seat: Seat) -> None:
        seat.away_since = self._clock()

    def mark_present(self, seat: Seat) -> None:
        seat.away_since = None
        if self.round and seat in self._invited and seat not in self._players:
            # The first keeps the default name, by which the history knows someone who plays alone.
            name = [f"seat {seat.number}"] if self._players else []
            self._players[seat] = self.round.player(*name)

    def reset_totals(self) -> None:
        self.check_between_rounds()
        for seat in self.seats:
            seat.total = seat.wins = 0
        self.phase, self.round_number, self.last_result = "lobby", 0, None

    # A round

    def check_between_rounds(self) -> None:
        if self.round:
            raise BoggleError("a round is running: wait for its end")

    def check_can_begin(self) -> None:
        self.check_between_rounds()
        if all(seat.away_since is not None for seat in self.people):
            raise BoggleError("no one is here to play: join, or wait for someone who does")

    def begin(self, round_: Round) -> None:
        """Count down to `round_`, whose computers are those of the party, in order."""
        self.check_can_begin()
        names = (computer.name for computer in round_.computers)
        self._computers = dict(zip(names, self.computers, strict=True))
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
        elif self.round and self.phase == "playing" and (self.round.is_over or self._is_idle()):
            self.finish()

    @property
    def seconds_left(self) -> float | None:
        """Of the countdown, or of a timed round."""
        if self.phase == "countdown":
            return max(0.0, self._starts_at - self._clock())
        return self.round.remaining if self.round else None

    def player_of(self, seat: Seat) -> Player | None:
        """None for someone who only watches, and between rounds."""
        return self._players.get(seat)

    def enter(self, seat: Seat, entry: str | list[Cell]) -> Answer:
        """Judge a typed word, or a path."""
        player = self._playing(seat)
        assert self.round
        text = entry if isinstance(entry, str) else word_on_path(self.round, player, entry)
        return player.enter(text)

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
            raise BoggleError("no round is running")
        seats = {player.name: seat for seat, player in self._players.items()} | self._computers
        ended = PartyResult(self.round, seats)
        for standing in ended.result.players:
            seat = seats[standing.name]
            seat.total += standing.score
            seat.wins += standing.place == 1 and standing.score > 0 and len(seats) > 1
        match list(self._players):
            case [seat] if seat.is_host and seat in self.seats:
                ended = ended._replace(saving=self._saver.submit(record, self.round))
        self.phase, self.round, self.last_result = "results", None, ended
        self._invited, self._players, self._done = set(), {}, set()

    def _playing(self, seat: Seat) -> Player:
        if self.phase != "playing":
            raise BoggleError("no round is running")
        if seat not in self._players:
            raise BoggleError("you are watching this round, and will play the next")
        return self._players[seat]

    def _is_idle(self) -> bool:
        """Whether someone waits for the end, and no one is still looking for words."""
        here = {seat for seat in self.people if not self._has_left(seat)}
        looking = (here & self._invited) - self._done
        has_seated_player = any(seat in self._invited for seat in self.seats)
        return not looking and bool(here or self._done or not has_seated_player)

    def _has_left(self, seat: Seat) -> bool:
        return seat.away_since is not None and self._clock() - seat.away_since >= GRACE_SECONDS

    def _add_seat(self, name: str, level: str | None = None) -> Seat:
        self.seats.append(Seat(next(self._seat_numbers), self._unique(name), level))
        return self.seats[-1]

    def _unique(self, name: str, owner: Seat | None = None) -> str:
        """`name`, with a number after it if someone else has it."""
        taken = {_look(seat.name) for seat in self.seats if seat is not owner}
        numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(each for each in numbered if _look(each) not in taken)


def _tidy_name(text: str) -> str:
    """One line of visible text: nothing in it can act on a terminal, or turn its neighbours."""
    kept = (char for char in text if char.isspace() or char in _JOINERS or not _is_control(char))
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    if not _look(name):
        raise BoggleError("type a name")
    if len(name) > LONGEST_NAME:
        raise LimitError(f"a name has at most {LONGEST_NAME} characters")
    return name


def _look(name: str) -> str:
    """What is the same for names that are hard to tell apart."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if not (char.isspace() or _is_control(char)))


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")

"""One person's round, alone or against the computer, and its dealings with the history."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Final

from boggle.board import Board
from boggle.game.computer import even_pace
from boggle.game.dealer import Dealer
from boggle.game.history import store
from boggle.game.history.daily import counted_round, share_text, streaks
from boggle.game.history.database import HistoryError
from boggle.game.player import moves_of, replay
from boggle.game.result import DailyResult, SingleResult
from boggle.game.round import Round, key_of


class SingleGame:
    """A history that is out of reach never stops the game: the trouble is added to `warnings`.

    `daily` is the day whose board this is. `share_command` and `arguments` are the front end's own
    ways to set this round up again, for a friend and to resume it. Here they are only stored.
    """

    def __init__(
        self,
        round_: Round,
        *,
        daily: date | None = None,
        share_command: str = "",
        arguments: Sequence[str] = (),
    ) -> None:
        self.round: Final = round_
        self.you: Final = round_.player()
        self.daily: Final = daily
        self.warnings: Final[list[str]] = []
        self.is_resumed = False
        self.is_kept = False  # whether the history holds it as unfinished
        self._board = round_.board.compact
        self._share_command = share_command
        self._arguments = list(arguments)
        self._token = uuid.uuid4().hex
        self._result: SingleResult | None = None

    def resume(self, unfinished: store.UnfinishedRound) -> None:
        replay(self.you, unfinished.moves, unfinished.elapsed)
        self._token, self.is_resumed = unfinished.token, True

    def resume_daily(self) -> None:
        """Go on from where this untimed daily board was left, if it was."""
        if self.daily and not self.round.settings.seconds:
            with suppress(HistoryError):  # `keep` will warn
                for unfinished in store.load_unfinished():
                    if (unfinished.daily, unfinished.board) == (self.daily, self._board):
                        self.resume(unfinished)
                        return

    def keep(self) -> None:
        """Save an untimed round as it stands. Call it before showing the answer to a move."""
        if self.round.settings.seconds or self._result:
            return
        self.is_kept = False
        with self._warning():
            state = self._arguments, moves_of(self.you), self.round.elapsed
            store.save_unfinished(
                store.UnfinishedRound(self._token, self._board, self.daily, *state)
            )
            self.is_kept = True

    def abandon(self) -> None:
        """Leave the round for another. If it has a word in it, it can still be resumed."""
        if self.is_kept and not self.you.found:
            with self._warning():
                store.drop_unfinished(self._token)
                self.is_kept = False

    def finish(self) -> SingleResult:
        """Finish the round and record it. Each call gives the same result."""
        if self._result is None:
            key, points = key_of(self.round), self.you.points
            result = SingleResult(
                **vars(self.round.finish()),
                share_command=self._share_command,
                even_pace=even_pace(key, points) if points else None,
            )
            is_first = True
            with self._warning():
                is_first = store.save_round(result, daily=self.daily, token=self._token)
            self.is_kept = False
            daily = _daily_result(result, self.daily, is_first) if self.daily else None
            self._result = replace(result, daily=daily)
        return self._result

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            yield
        except HistoryError as error:
            if str(error) not in self.warnings:
                self.warnings.append(str(error))


def single_games(
    dealer: Dealer,
    boards: Iterator[Board],
    levels: Sequence[str],
    today: date,
    commands: Callable[[Board], tuple[str, list[str]]],
    unfinished: store.UnfinishedRound | None = None,
) -> Iterator[SingleGame]:
    """A game on each of the dealer's `boards`. Only the first can be daily, or be resumed.

    `commands` gives the `share_command` and the `arguments` of a board's game.
    """

    def game_on(board: Board, day: date | None = None) -> SingleGame:
        share_command, arguments = commands(board)
        round_ = dealer.round_on(board, levels)
        return SingleGame(round_, daily=day, share_command=share_command, arguments=arguments)

    day = unfinished.daily if unfinished else dealer.day_of_first_board(today)
    first = game_on(next(boards), day)
    if unfinished:
        first.resume(unfinished)
    else:
        first.resume_daily()
    yield first
    yield from map(game_on, boards)


def last_unfinished() -> store.UnfinishedRound | None:
    """The round to resume: the one that was last played."""
    return next(iter(store.load_unfinished()), None)


def record(round_: Round) -> list[str]:
    """Add one person's finished round to the history. Returns the warnings."""
    game = SingleGame(round_)
    game.finish()
    return game.warnings


def is_new_player() -> bool:
    """Whether no round has been played yet, as far as the history can tell."""
    with suppress(HistoryError):
        return store.is_empty()
    return True


def _daily_result(result: SingleResult, day: date, is_first: bool) -> DailyResult:
    rounds = []
    with suppress(HistoryError):  # saving the round has warned
        rounds = store.load_rounds()
    first = counted_round(rounds, day) or store.as_past_round(result, datetime.now(UTC), day)
    streak = streaks(rounds, day).current
    return DailyResult(day, is_first, streak, share_text(first, streak))

"""One person's round, alone or against the computer, and its dealings with the history."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Final, TypeVar

from boggle._text.phrases import quoted
from boggle.board import Board
from boggle.dice import Dice
from boggle.errors import BoggleError, message_of
from boggle.game.computer import even_pace
from boggle.game.dealer import Dealer
from boggle.game.history import store
from boggle.game.history.daily import counted_round, share_text, streaks
from boggle.game.history.database import HistoryError
from boggle.game.own_words import NO_OWN_WORDS, OwnWords
from boggle.game.player import moves_of, replay
from boggle.game.result import DailyResult, Lesson, SingleResult, history_language
from boggle.game.round import Round, key_of
from boggle.game.study import lesson_of

_Games = TypeVar("_Games")


class SingleGame:
    """A history that is out of reach never stops the game: the trouble is added to `warnings`.

    `daily` is the day whose board this is, or `earlier_day` if that is past. `share_command` and
    `arguments` are the front end's own ways to set this round up again, for a friend and to resume
    it. Here they are only stored. With `dice`, the result tells which words are worth learning.
    `own_words` are in the round's lexicon, and the `dealer` has the lists that they came from.
    """

    def __init__(
        self,
        round_: Round,
        *,
        daily: date | None = None,
        earlier_day: date | None = None,
        dice: Dice | None = None,
        share_command: str = "",
        arguments: Sequence[str] = (),
        own_words: OwnWords = NO_OWN_WORDS,
        dealer: Dealer | None = None,
    ) -> None:
        self.round: Final = round_
        self.you: Final = round_.player()
        self.daily: Final = daily
        self.earlier_day: Final = earlier_day
        self.own_words: Final = own_words
        self.dealer: Final = dealer
        self._dice = dice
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

    def left_daily(self) -> store.UnfinishedRound | None:
        """This untimed daily board as it was left on these very terms, if it was."""
        day = self.daily or self.earlier_day
        if not day or self.round.settings.seconds or self.is_resumed:
            return None
        with suppress(HistoryError):  # `keep` will warn
            left = [
                each
                for each in store.load_unfinished()
                if (each.daily or each.earlier_day, each.board) == (day, self._board)
            ]
            if same := [each for each in left if each.arguments == self._arguments]:
                return same[0]
            if any(each.moves.found for each in left):
                self._warn("you left this board on other terms: give those again to get its words")
        return None

    def keep(self) -> None:
        """Save an untimed round, and take in what it has gained in another terminal.

        Call it before showing the answer to a move.
        """
        if self.round.settings.seconds or self._result:
            return
        if not (self.is_kept or self.you.found) and (left := self.left_daily()):
            self.resume(left)  # another terminal may have begun it since this one was set up
        is_first, self.is_kept = not self.is_kept, False
        with self._warning():
            whole = store.save_unfinished(self._as_it_stands(), is_first=is_first)
            replay(self.you, whole.moves, whole.elapsed)
            self.is_kept = True

    @property
    def would_lose_words(self) -> bool:
        """Whether to leave now would drop words that the player has found."""
        return bool(self.you.found) and not (self.is_kept or self.round.is_over)

    def abandon(self) -> None:
        """Leave the round for another. If it has a word in it, it can still be resumed."""
        if self.is_kept:
            with self._warning():
                self.is_kept = not store.drop_if_wordless(self._as_it_stands())

    def finish(self) -> SingleResult:
        """Finish the round and record it. Each call gives the same result."""
        if self._result is None:
            if self.is_kept or self.is_resumed:
                self.keep()
            key, points = key_of(self.round), self.you.points
            language, found = history_language(key.language), self.you.found
            result = SingleResult(
                **vars(self.round.finish()),
                share_command=self._share_command,
                even_pace=even_pace(key, points) if points else None,
                language=language,
                earlier_day=self.earlier_day,
                lesson=lesson_of(key, found, self._dice, language) if self._dice else Lesson(),
            )
            is_first, saved = True, None if self.round.settings.seconds else self._as_it_stands()
            with self._warning():
                is_first = store.save_round(result, daily=self.daily, saved=saved)
            self.is_kept = False
            daily = _daily_result(result, self.daily, is_first) if self.daily else None
            self._result = replace(result, daily=daily)
        return self._result

    def _as_it_stands(self) -> store.UnfinishedRound:
        state = self._arguments, moves_of(self.you), self.round.elapsed, self.earlier_day
        return store.UnfinishedRound(self._token, self._board, self.daily, *state, self.own_words)

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            yield
        except HistoryError as error:
            self._warn(str(error))


def single_games(
    dealer: Dealer,
    boards: Iterator[Board],
    levels: Sequence[str],
    today: date,
    commands: Callable[[Board, OwnWords], tuple[str, list[str]]],
    unfinished: store.UnfinishedRound | None = None,
) -> Iterator[SingleGame]:
    """A game on each of the dealer's `boards`. Only the first can be daily, or be resumed.

    `commands` gives the `share_command` and the `arguments` of a board's game. A round that is
    resumed keeps the own words that it began with.
    """

    def game_on(
        board: Board,
        daily: date | None = None,
        earlier: date | None = None,
        left: store.UnfinishedRound | None = None,
    ) -> SingleGame:
        own_words = left.own_words if left else dealer.own_words_on(board)
        share_command, arguments = commands(board, own_words)
        return SingleGame(
            dealer.round_on(board, levels, own_words=own_words),
            daily=daily,
            earlier_day=earlier,
            dice=dealer.dice,
            share_command=share_command,
            arguments=arguments,
            own_words=own_words,
            dealer=dealer,
        )

    if unfinished:
        days = unfinished.daily, unfinished.earlier_day
    elif (day := dealer.day_of_first_board(today)) and day > today:
        raise BoggleError(f"the board of {day} is still to come: choose a day up to {today}")
    else:
        days = (day, None) if day == today else (None, day)
    board = next(boards)
    first = game_on(board, *days, unfinished)
    if left := unfinished or first.left_daily():
        if left.own_words != first.own_words:
            first = game_on(board, *days, left)
        first.resume(left)
    yield first
    yield from map(game_on, boards)


def resume_latest(
    set_up: Callable[[store.UnfinishedRound], _Games], warn: Callable[[str], None]
) -> _Games | None:
    """What `set_up` makes of the round that was last played, or None if there is none.

    A round that it refuses, as when the word list is gone, stays stored, and the next is tried.
    """
    for unfinished in store.load_unfinished():
        try:
            return set_up(unfinished)
        except BoggleError as error:
            warn(f"the round on {quoted(unfinished.board)} must wait: " + message_of(error))
    return None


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
        rounds = store.load_rounds(result.language)
    first = counted_round(rounds, day) or store.as_past_round(result, datetime.now(UTC), day)
    streak = streaks(rounds, day).current
    return DailyResult(day, is_first, streak, share_text(first, streak))

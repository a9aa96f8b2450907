"""One round, for any number of players. It does no I/O: a front end drives it and shows it."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import final

from boggle._text.phrases import counted, quoted
from boggle.board import Board, BoardLike, Cell
from boggle.errors import BoggleError
from boggle.game.answer_key import AnswerKey
from boggle.game.computer import Computer, choose_words
from boggle.game.player import Player, progress_of
from boggle.game.result import ListedWord, Result, Standing
from boggle.game.settings import Settings, resolve_settings
from boggle.game.timer import Clock, Timer
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import board_under, rules_for
from boggle.solution import best_first


@final
class Round:
    """One board. People enter words from `start` until it is over; `computers` play in `finish`.

    `clock` gives the time in seconds, and is the only one that the round goes by. A round is not
    safe to share between threads without a lock.
    """

    def __init__(
        self,
        board: BoardLike,
        lexicon: Lexicon | None = None,
        settings: Settings | None = None,
        *,
        computers: Iterable[Computer] = (),
        clock: Clock | None = None,
    ) -> None:
        settings = resolve_settings(settings)
        self._computers = _checked_computers(computers)
        lexicon = resolve_lexicon(lexicon)
        settings = replace(settings, rules=rules_for(settings.rules, lexicon))
        self._key = AnswerKey(board_under(settings.rules, board, lexicon), lexicon, settings)
        self._timer = Timer(settings.seconds, clock or time.monotonic)
        self._players: dict[str, Player] = {}
        self._result: Result | None = None

    # The board

    @property
    def board(self) -> Board:
        return self._key.board

    @property
    def settings(self) -> Settings:
        return self._key.settings

    @property
    def goal(self) -> str:
        """That of the settings; but "all" if the board has no word that is known to be everyday."""
        return self._key.goal

    @property
    def maximum(self) -> int:
        """The points of all the words that the goal counts."""
        return self._key.maximum

    def path(self, word: str) -> list[Cell]:
        """The path that scores `word`; for other letters, any path that spells them, or none."""
        return self._key.path(self._key.spelling(word))

    def trace(self, typed: str) -> list[Cell]:
        """A path for the start of a word, which may stop inside a tile: "q" lights the Qu tile."""
        return self._key.trace(self._key.spelling(typed))

    # The players

    @property
    def players(self) -> Mapping[str, Player]:
        """The people, by name, in the order in which they joined."""
        return MappingProxyType(self._players)

    @property
    def computers(self) -> tuple[Computer, ...]:
        return self._computers

    def player(self, name: str = "you") -> Player:
        """The person called `name`, who joins the round if they are new to it."""
        if not isinstance(name, str):
            raise BoggleError(f"a name must be a string, not {type(name).__name__}")
        if any(name == computer.name for computer in self._computers):
            raise BoggleError(f"a computer player is called {quoted(name)}: choose another name")
        if name not in self._players:
            self._players[name] = Player(name, self._key, self._timer)
        return self._players[name]

    # The clock

    def start(self) -> None:
        """Start the clock, or start it again after a pause."""
        self._timer.start()

    def pause(self) -> None:
        """Stop the clock. No word counts until it starts again."""
        self._timer.pause()

    @property
    def elapsed(self) -> float:
        """The seconds for which the clock has run."""
        return self._timer.elapsed

    @property
    def remaining(self) -> float | None:
        """Seconds to the deadline, or None if the round is untimed."""
        return self._timer.remaining

    @property
    def is_paused(self) -> bool:
        """True before `start`, too."""
        return self._timer.is_paused

    @property
    def is_over(self) -> bool:
        """Whether time is up, a player has no everyday word left, or the round was finished."""
        return self._timer.is_over

    # The end

    def finish(self) -> Result:
        """End the round, let the computers play, and score it. Each call gives the same result."""
        if self._result is None:
            self._timer.end()
            self._result = self._score()
        return self._result

    def __repr__(self) -> str:
        players = counted(len(self._players) + len(self._computers), "player")
        return f"<Round on {self.board.compact} for {players}>"

    def _score(self) -> Result:
        key, settings = self._key, self.settings
        words = {name: list(player.found) for name, player in self._players.items()}
        taken = set[str]().union(*words.values())
        words |= {computer.name: choose_words(computer, key, taken) for computer in self._computers}
        finders = Counter(word for found in words.values() for word in found)

        def listed(some: Iterable[str]) -> list[ListedWord]:
            return [
                ListedWord(
                    word,
                    key.points[word],
                    shared=finders[word] > 1,
                    common=word in key.common_words,
                    extra=key.is_extra(word),
                    spellings=key.true_spellings(word),
                )
                for word in best_first(some, key.points.__getitem__)
            ]

        def merit(name: str) -> tuple[bool, int]:
            """To complete an everyday goal is to win, whatever the scores."""
            player = self._players.get(name)
            has_won = settings.goal == "everyday" and bool(player and player.progress.is_complete)
            kept = (w for w in words[name] if finders[w] == 1 or not settings.cancel_shared)
            return has_won, sum(key.points[word] for word in kept)

        merits = {name: merit(name) for name in words}
        levels = {computer.name: computer.level for computer in self._computers}

        def standing(name: str) -> Standing:
            player = self._players.get(name)
            return Standing(
                name,
                levels.get(name),
                place=1 + sum(other > merits[name] for other in merits.values()),
                score=merits[name][1],
                words=tuple(listed(words[name])),
                progress=progress_of({word: key.points[word] for word in words[name]}, key),
                hints_used=player.hints_used if player else 0,
                revealed=player.revealed if player else (),
            )

        standings = sorted(map(standing, words), key=lambda each: each.place)
        missed = sorted(listed(key.goal_words - taken), key=lambda each: not each.common)
        return Result(key.board, settings, key.goal, key.maximum, tuple(standings), tuple(missed))


def key_of(round_: Round) -> AnswerKey:
    return round_._key


def withdraw(round_: Round, player: Player) -> None:
    """Take `player` out of a running round. Their words neither score nor cancel."""
    del round_._players[player.name]


def _checked_computers(computers: Iterable[Computer]) -> tuple[Computer, ...]:
    given = tuple(computers) if isinstance(computers, Iterable) else (None,)
    checked = tuple(computer for computer in given if isinstance(computer, Computer))
    if checked != given:
        raise BoggleError("computers must be a list of Computer, such as [Computer('easy')]")
    if len({computer.name for computer in checked}) < len(checked):
        raise BoggleError("two computer players have the same name: give each its own")
    return checked

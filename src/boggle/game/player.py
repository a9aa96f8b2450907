"""A person in a round: the words that they enter, and the hints that they ask for."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Final, Literal, NamedTuple, final

from boggle._text.letters import is_word, split_letters, word_length
from boggle._text.phrases import counted
from boggle.board import Cell
from boggle.game.answer_key import AnswerKey
from boggle.game.judge import Verdict
from boggle.game.timer import Timer

# Each rank, and the least percentage of the goal that earns it.
RANKS: Final = {
    "Beginner": 0,
    "Learner": 5,
    "Capable": 10,
    "Skilled": 20,
    "Expert": 35,
    "Master": 50,
    "Genius": 75,
    "Flawless": 100,
}


@dataclass(frozen=True)
class Answer:
    """How an entry was judged. `reasons` holds every one for a refusal, and `verdict` the first."""

    word: str
    verdict: Verdict
    points: int = 0
    reasons: tuple[Verdict, ...] = ()
    extra: bool = False  # it scores, but is too rare to be in the goal
    spellings: tuple[str, ...] = ()  # how its language writes it, if not as the tiles do

    @property
    def message(self) -> str:
        """The answer in a few words, such as "+2" or "too short"."""
        if self.verdict is not Verdict.ACCEPTED:
            return str(self.verdict.value)
        return f"+{self.points}" + " extra" * self.extra


@dataclass(frozen=True)
class Hint:
    """One step of help: the counts by first letter, the start of a word, or that word."""

    kind: Literal["counts", "start", "word"]
    message: str
    letters: str = ""  # the start, or the word
    length: int = 0  # of the word


@dataclass(frozen=True)
class Progress:
    """How much of the goal a player has found. Cancelling takes nothing from it."""

    word_count: int
    goal_word_count: int
    points: int
    goal_points: int

    @property
    def share(self) -> float:
        """The share of the goal's points, from 0 to 1."""
        return self.points / self.goal_points if self.goal_points else float(self.is_complete)

    @property
    def is_complete(self) -> bool:
        return 0 < self.word_count == self.goal_word_count

    @property
    def rank(self) -> str:
        """A title for the share, from "Beginner" to "Flawless"."""
        return rank_of(self.share)


class Moves(NamedTuple):
    """All that a player has done, in a form that JSON can hold."""

    found: list[str]
    revealed: list[str]
    hints_used: int
    hinted: str | None

    def followed_by(self, later: "Moves") -> "Moves":
        """All that either has done. They may overlap, and a word that either found is found."""
        found = dict.fromkeys(self.found + later.found)
        revealed = dict.fromkeys(
            word for word in self.revealed + later.revealed if word not in found
        )
        hints = later if later.hints_used >= self.hints_used else self
        return Moves([*found], [*revealed], hints.hints_used, hints.hinted)


@final
class Player:
    """A person's seat in a round. `Round.player` makes one."""

    def __init__(self, name: str, key: AnswerKey, timer: Timer) -> None:
        self._name = name
        self._key = key
        self._timer = timer
        self._found: dict[str, int] = {}
        self._revealed: list[str] = []
        self._unlisted: dict[str, None] = {}
        self._left = set(key.goal_words)
        self._hints_used = 0
        self._hinted: str | None = None  # the last word whose start was given

    @property
    def name(self) -> str:
        return self._name

    @property
    def found(self) -> Mapping[str, int]:
        """The player's words and their points, in the order of entry."""
        return MappingProxyType(self._found)

    @property
    def revealed(self) -> tuple[str, ...]:
        """The words that hints gave away. They score nothing, and cancel nothing."""
        return tuple(self._revealed)

    @property
    def points(self) -> int:
        """The points so far, before any word is cancelled."""
        return sum(self._found.values())

    @property
    def hints_used(self) -> int:
        return self._hints_used

    @property
    def progress(self) -> Progress:
        return progress_of(self._found, self._key)

    def enter(self, text: str) -> Answer:
        """Judge one entry, and keep it if it counts."""
        word = self._key.spelling(text)
        spellings = self._key.true_spellings(word)
        if reasons := self._reasons_against(word):
            if reasons == (Verdict.NOT_IN_LIST,) and is_word(word):
                self._unlisted[word] = None
            return Answer(word, reasons[0], reasons=reasons, spellings=spellings)
        self._found[word] = self._key.points[word]
        self._cross_off(word)
        return Answer(
            word, Verdict.ACCEPTED, self._found[word], (), self._key.is_extra(word), spellings
        )

    def hint(self) -> Hint | None:
        """The next step of help. None if no word is left, or the clock is not running.

        First come the words left by first letter. From then on a hint gives the start of a word,
        or the whole of it if the player has had its start and still not found it.
        """
        if not self._left or self._timer.is_over or self._timer.is_paused:
            return None
        self._hints_used += 1
        if self._hints_used == 1:
            left = self.words_left_by_letter().items()
            counts = (f"{self._key.in_capitals(letter)} {count}" for letter, count in left)
            return Hint("counts", f"Words left by first letter: {', '.join(counts)}.")
        if self._hinted in self._left:
            word = self._hinted
            self._revealed.append(word)
            self._cross_off(word)
            message = f"The word is {self._key.shown(word)}. It scores nothing."
            return Hint("word", message, word, word_length(word))
        # A word that the player is sure to know, and of those one that is worth the hint.
        rarities, points = self._key.rarities, self._key.points
        self._hinted = min(self._left, key=lambda word: (rarities[word], -points[word], word))
        return self.open_hint

    @property
    def open_hint(self) -> Hint | None:
        """The start that the player was last given, until that word is found or revealed."""
        if self._hinted not in self._left:
            return None
        letters = split_letters(self._hinted)
        start = "".join(letters[: min((len(letters) + 1) // 2, len(letters) - 1)])
        message = f"Try {start}..., a word of {counted(len(letters), 'letter')}."
        return Hint("start", message, start, len(letters))

    def words_left_by_letter(self) -> dict[str, int]:
        """How many words of the goal are left, for each letter that one starts with."""
        left = Counter(split_letters(word)[0] for word in self._left)
        return {letter: left[letter] for letter in self._key.language.in_order(left)}

    def words_left_by_length(self) -> dict[int, int]:
        """How many words of the goal are left, for each length that it has."""
        left = Counter(map(word_length, self._left))
        return {n: left[n] for n in sorted(set(map(word_length, self._key.goal_words)))}

    def words_left_by_cell(self) -> dict[Cell, int]:
        """How many of the words left can pass through each tile. Empty for a huge board."""
        return {
            cell: len(words & self._left) for cell, words in self._key.goal_words_by_cell.items()
        }

    def __repr__(self) -> str:
        return f"<Player {self._name!r}: {counted(len(self._found), 'word')}>"

    def _reasons_against(self, word: str) -> tuple[Verdict, ...]:
        if self._timer.is_over:
            return (Verdict.TOO_LATE,)
        if self._timer.is_paused:
            return (Verdict.PAUSED,)
        if word in self._found:
            return (Verdict.ALREADY_FOUND,)
        if word in self._revealed:
            return (Verdict.REVEALED,)
        return self._key.faults(word)

    def _cross_off(self, word: str) -> None:
        self._left.discard(word)
        if self._key.settings.goal == "everyday" and self._key.goal_words and not self._left:
            self._timer.end()


def progress_of(found: Mapping[str, int], key: AnswerKey) -> Progress:
    points = [points for word, points in found.items() if word in key.goal_words]
    return Progress(len(points), len(key.goal_words), sum(points), key.goal_points)


def percent_of(share: float) -> int:
    """Rounded down, so that 100 means all."""
    return int(round(100 * share, 9))


def rank_of(share: float) -> str:
    return [rank for rank, least in RANKS.items() if percent_of(share) >= least][-1]


def unlisted_words(player: Player) -> list[str]:
    """The entries whose only fault was that the word list lacks them, in order."""
    return [*player._unlisted]


def moves_of(player: Player) -> Moves:
    return Moves(list(player.found), list(player.revealed), player.hints_used, player._hinted)


def replay(player: Player, moves: Moves, elapsed: float) -> None:
    """Bring `player` up to the stored `moves`, less any word that does not count just now."""
    player._timer.add(max(elapsed - player._timer.elapsed, 0))
    points = player._key.points
    player._found.update((word, points[word]) for word in moves.found if word in points)
    player._revealed = [word for word in moves.revealed if word in points]
    player._hints_used, player._hinted = moves.hints_used, moves.hinted
    for word in *player.found, *player.revealed:
        player._cross_off(word)

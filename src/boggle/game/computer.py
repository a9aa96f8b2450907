"""A computer player, and how it chooses its words."""

import heapq
import math
import random
import reprlib
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from statistics import median
from typing import Final

import numpy as np

from boggle._text.letters import word_length
from boggle.errors import BoggleError
from boggle.game.answer_key import AnswerKey

LEVELS: Final = "easy", "medium", "hard", "perfect", "adaptive"

# A pace is the number of words found in a minute on a usual board.
_PACES: Final = {"easy": 5.0, "medium": 12.0, "hard": 25.0, "adaptive": 8.0}
_USUAL_WORD_COUNT: Final = 120
_UNTIMED_MINUTES: Final = 3
_FORM: Final = 0.15  # how far a good or a bad day moves the number of words
_SLOWEST, _FASTEST = 0.5, 200.0
_RECENT_ROUNDS: Final = 7

# A word is half as likely to be seen for each so many steps of rarity, or so many letters.
_AT_PACE: Final = 5, 12, 25
_RARITY_TO_HALVE: Final = 7, 9, 12
_LETTERS_TO_HALVE: Final = 0.6, 0.9, 1.5


@dataclass(frozen=True)
class Computer:
    """A player who takes its turn when the round is finished.

    `pace`, the words that it would find in a minute on a usual board, overrides that of its
    `level`. It is how "adaptive" is told the strength to play at.
    """

    level: str = "medium"
    _: KW_ONLY
    name: str = "computer"
    pace: float | None = None

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            choices = ", ".join(LEVELS)
            raise BoggleError(f"there is no level {reprlib.repr(self.level)}: choose {choices}")
        if not isinstance(self.name, str):
            raise BoggleError(f"a name must be a string, not {type(self.name).__name__}")
        pace = self.pace
        if pace is not None and not (isinstance(pace, int | float) and 0 < pace <= _FASTEST):
            raise BoggleError(f"pace must be a number above 0, and at most {_FASTEST:g}")


def choose_words(computer: Computer, key: AnswerKey, taken: Collection[str]) -> list[str]:
    """The computer's words. Only "perfect" sees `taken`, those that people found."""
    if computer.level == "perfect":
        return [word for word in key.rarities if word not in taken]
    return _WordPicker(key, computer.name).words_at(computer.pace or _PACES[computer.level])


def even_pace(key: AnswerKey, points: int) -> float:
    """The pace at which the computer would have matched `points` in this round."""
    picker, slow, fast = _WordPicker(key, Computer.name), _SLOWEST, _FASTEST

    def lead(pace: float) -> int:
        return sum(key.points[word] for word in picker.words_at(pace)) - points

    for _ in range(10):
        pace = math.sqrt(slow * fast)
        if (ahead := lead(pace)) == 0:
            break
        slow, fast = (slow, pace) if ahead > 0 else (pace, fast)
    return pace


def adapted_pace(even_paces: Sequence[float]) -> float | None:
    """The pace for a player whose rounds, oldest first, had `even_paces`.

    Their next round is as likely to be above the median as below it, so they win about half.
    """
    recent = even_paces[-_RECENT_ROUNDS:]
    return min(max(median(recent), _SLOWEST), _FASTEST) if recent else None


class _WordPicker:
    """Which words one computer finds in one round. Its luck is the same at every pace."""

    def __init__(self, key: AnswerKey, name: str) -> None:
        # Seeded by the board, so that a friend who plays it meets the same opponent.
        chance = random.Random(f"{key.board.compact} {name}")
        self._key = key
        self._form = 1 + _FORM * (2 * chance.random() - 1)
        self._log_waits = {
            word: math.log2(max(-math.log1p(-chance.random()), math.ulp(0)))
            for word in key.rarities
        }

    def words_at(self, pace: float) -> list[str]:
        # Each word is spotted after an exponential wait, whose mean doubles as the word gets rarer
        # or longer. The first to be spotted are a weighted sample without replacement.
        rarities = self._key.rarities
        rarity_to_halve = float(np.interp(pace, _AT_PACE, _RARITY_TO_HALVE))
        letters_to_halve = float(np.interp(pace, _AT_PACE, _LETTERS_TO_HALVE))

        def log_wait(word: str) -> float:
            difficulty = rarities[word] / rarity_to_halve + word_length(word) / letters_to_halve
            return self._log_waits[word] + difficulty

        return heapq.nsmallest(self._word_count(pace), rarities, key=log_wait)

    def _word_count(self, pace: float) -> int:
        """The harmonic mean of what the time allows and what the board allows.

        So neither a long round nor a rich board takes it past twice the other's allowance.
        """
        minutes = self._key.settings.seconds / 60 or _UNTIMED_MINUTES
        richness = len(self._key.rarities) / _USUAL_WORD_COUNT
        return round(self._form * pace * 2 * minutes * richness / (minutes + richness))

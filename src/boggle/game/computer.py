"""The computer's turn."""

import math
import random
from collections.abc import Collection, Mapping
from typing import Final, NamedTuple

from boggle._text.letters import word_length

_UNTIMED_SECONDS: Final = 180


class _Skill(NamedTuple):
    words_a_minute: int
    # A word is half as likely to be seen for each so many steps of rarity, or so many letters.
    rarity_to_halve: float
    letters_to_halve: float


_SKILLS: Final = {
    "easy": _Skill(5, 7, 0.6),
    "medium": _Skill(12, 9, 0.9),
    "hard": _Skill(25, 12, 1.5),
}
LEVELS: Final = (*_SKILLS, "perfect")
_FORM: Final = 0.15  # how far a good or a bad day moves the number of words


def choose_words(
    level: str, rarities: Mapping[str, int], seconds: int, human_words: Collection[str], seed: str
) -> list[str]:
    """The computer's words, out of the keys of `rarities`. Only `perfect` sees `human_words`."""
    if level == "perfect":
        return [word for word in rarities if word not in human_words]
    skill = _SKILLS[level]
    chance = random.Random(seed)
    pace = skill.words_a_minute * (1 + _FORM * (2 * chance.random() - 1))
    count = max(1, round(pace * (seconds or _UNTIMED_SECONDS) / 60))

    # Each word is spotted after an exponential wait, whose mean doubles as the word gets rarer or
    # longer. The first `count` to be spotted are a weighted sample without replacement.
    def log_wait(word: str) -> float:
        wait = max(-math.log1p(-chance.random()), math.ulp(0))
        return (
            math.log2(wait)
            + rarities[word] / skill.rarity_to_halve
            + word_length(word) / skill.letters_to_halve
        )

    return sorted(rarities, key=log_wait)[:count]

"""From a word's frequency in wordfreq to its level on the English scale."""

import math
import statistics
from functools import cache

import wordfreq

from boggle.formats.words.packed import RAREST_LEVEL

# The least Zipf frequency of each level; 3 is once in a million words. These give a language that
# inflects as little as English about as many words at each level as English has.
LEAST_ZIPF = {10: 4.3, 20: 3.7, 35: 2.9, 40: 2.7, 50: 2.4, 55: 2.25, 60: 2.1, 70: 1.8}
# The shorter a word, the more of its count is owed to abbreviations, names and slips of the finger.
_SHORTNESS = {1: 1.0, 2: 1.0, 3: 0.5, 4: 0.3, 5: 0.15}
# Names and English turn up in every language. So a word that is nearly as frequent in most of
# these, which are unlike each other, probably owes its count to one.
_WITNESSES = ("en", "fi", "cs")
_NEARLY = 0.8
_FOREIGNNESS = 0.8


@cache
def frequencies(code: str) -> dict[str, float]:
    """Zipf frequencies by word, in lower case and with ss for ß."""
    shares = wordfreq.get_frequency_dict(code, "large")
    return {word: round(math.log10(share) + 9, 2) for word, share in shares.items()}


def level_of(word: str, code: str) -> int:
    word = word.casefold()
    if not (zipf := frequencies(code).get(word)):
        return RAREST_LEVEL
    abroad = statistics.median(frequencies(other).get(word, 0) for other in _WITNESSES)
    zipf -= _SHORTNESS.get(len(word), 0) + _FOREIGNNESS * (abroad >= zipf - _NEARLY)
    return next((level for level, least in LEAST_ZIPF.items() if zipf >= least), RAREST_LEVEL)

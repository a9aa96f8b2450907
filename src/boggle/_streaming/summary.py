"""The statistics of many boards. They keep a count of each value, not the values."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate, count
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from boggle._core.values import REFUSED

PERCENTILES: Final = (1, 10, 25, 50, 75, 90, 99)
_MOST_BARS = 20


class Distribution:
    """How often each value was seen."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()

    def __len__(self) -> int:
        return self._counts.total()

    def add(self, values: NDArray[np.int64]) -> None:
        distinct, counts = np.unique(values, return_counts=True)
        self._counts.update(dict(zip(distinct.tolist(), counts.tolist(), strict=True)))

    def percentile(self, percent: float) -> int:
        """The least value that `percent` of the values do not exceed."""
        values = sorted(self._counts)
        up_to = list(accumulate(100 * self._counts[value] for value in values))
        return values[bisect_left(up_to, percent * len(self))]

    def statistics(self) -> dict[str, float]:
        if not self:
            return {}
        return {
            "mean": sum(value * times for value, times in self._counts.items()) / len(self),
            "min": min(self._counts),
            **{f"p{percent}": self.percentile(percent) for percent in PERCENTILES},
            "max": max(self._counts),
        }

    def histogram(self) -> list[tuple[int, int, int]]:
        """(least, most, count) for bins of a round width. The last takes in a thin, long tail."""
        if not self:
            return []
        least, bulk = min(self._counts), self.percentile(99.9)
        widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
        width = next(width for width in widths if bulk // width - least // width < _MOST_BARS)
        bins: Counter[int] = Counter()
        for value, times in self._counts.items():
            bins[min(value, bulk) // width] += times
        *bars, (start, end, times) = (
            (at * width, (at + 1) * width - 1, bins[at]) for at in range(min(bins), max(bins) + 1)
        )
        return [*bars, (start, max(end, *self._counts), times)]


class Summary:
    """The scores and the word counts of the boards so far."""

    def __init__(self) -> None:
        self.scores, self.word_counts = Distribution(), Distribution()

    def add(self, table: NDArray[np.int64]) -> None:
        """Take in the tallies of more boards. Those that were refused do not count."""
        scores, word_counts = table[table[:, 0] != REFUSED].T
        self.scores.add(scores)
        self.word_counts.add(word_counts)

    def as_json(self) -> dict[str, Any]:
        keys = "min", "max", "board_count"
        return {
            "board_count": len(self.scores),
            "score": self.scores.statistics(),
            "word_count": self.word_counts.statistics(),
            "histogram": [dict(zip(keys, bar, strict=True)) for bar in self.scores.histogram()],
        }

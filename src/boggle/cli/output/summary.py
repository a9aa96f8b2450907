"""What `boggle score --summary` shows. It keeps a count of each value, not the values."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boggle._text.phrases import counted
from boggle.cli.output.page import Page

_PERCENTILES = (1, 10, 25, 50, 75, 90, 99)
_MOST_BARS = 20
_LONGEST_BAR = 44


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
            **{f"p{percent}": self.percentile(percent) for percent in _PERCENTILES},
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
    def __init__(self) -> None:
        self._scores, self._word_counts = Distribution(), Distribution()

    def add(self, table: NDArray[np.int64]) -> None:
        self._scores.add(table[:, 0])
        self._word_counts.add(table[:, 1])

    def as_json(self) -> dict[str, Any]:
        keys = "min", "max", "board_count"
        return {
            "board_count": len(self._scores),
            "score": self._scores.statistics(),
            "word_count": self._word_counts.statistics(),
            "histogram": [dict(zip(keys, bar, strict=True)) for bar in self._scores.histogram()],
        }

    def csv_lines(self) -> Iterator[str]:
        yield "statistic,score,word_count"
        yield f"count,{len(self._scores)},{len(self._word_counts)}"
        word_counts = self._word_counts.statistics()
        for name, score in self._scores.statistics().items():
            yield f"{name},{score},{word_counts[name]}"

    def text_lines(self, page: Page) -> Iterator[str]:
        """The statistics, and a histogram of the scores."""
        yield page.strong(counted(len(self._scores), "board"))
        if not self._scores:
            return
        rows = [["", "mean", "min", *(f"{percent}%" for percent in _PERCENTILES), "max"]]
        for name, values in ("score", self._scores), ("words", self._word_counts):
            mean, *others = values.statistics().values()
            rows.append([name, f"{mean:,.1f}", *(f"{value:,}" for value in others)])
        heading, *lines = _aligned(rows)
        yield from ("", page.faint(heading), *lines, "")

        bars = self._scores.histogram()
        block = "█" if page.has_unicode else "#"
        tallest = max(times for _, _, times in bars)
        heading, *lines = _aligned(
            [["score", "boards"]]
            + [[f"{a:,}" if a == b else f"{a:,}-{b:,}", f"{times:,}"] for a, b, times in bars]
        )
        yield page.faint(heading)
        for line, (_, _, times) in zip(lines, bars, strict=True):
            yield f"{line}  {block * -(-_LONGEST_BAR * times // tallest)}".rstrip()


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]

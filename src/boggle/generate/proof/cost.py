"""What a proof will cost, by a sample of its classes.

A few rich classes take most of the time, and a plain sample would seldom meet one. So the classes
are ranked by a cheap measure, the mean score of some random boards of each, and cut into *bands*.
The richer the band, the fewer classes it has, and each band gives the sample two.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle._core.values import SearchOptions
from boggle.generate.proof.claim import Claim
from boggle.generate.proof.classes import Classes, members
from boggle.generate.proof.prover import ProvedClass
from boggle.lexicon import Lexicon

SAMPLE_SIZE: Final = 32  # classes

_MOST_MEASURED = 10_000  # classes. The first so many are a fair sample of the rest
_BOARDS_A_CLASS = 48
# A class's cost goes as about the fourth power of its measure. Bands of equal cost would give the
# least error, but a lower power spends less time on the slowest classes.
_POWER = 3


class ProofCost(NamedTuple):
    """What a whole proof takes, going by the classes that are done."""

    core_seconds: float
    error: float  # the standard error of `core_seconds`
    seconds_left: float  # with the present workers


def richness(claim: Claim, lexicon: Lexicon, classes: Classes) -> NDArray[np.float64]:
    """The measure of each class, or of the first of very many. It is the same on every run."""
    options = SearchOptions(max_steps=0)
    scorer = Scorer(lexicon, claim.counting_rules, claim.tiles, claim.shape, options)
    draws = np.random.default_rng(0)

    @cache
    def drawn(cell: int, tiles: int) -> NDArray[np.int64]:
        counts = np.array([claim.counts[tile] for tile in members(tiles)])
        return draws.choice(members(tiles), _BOARDS_A_CLASS, p=counts / counts.sum())

    def mean_score(number: int) -> float:
        cells = np.array([drawn(*each) for each in enumerate(classes[number])], np.uint8)
        return float(scorer.tally(cells.T.reshape(-1, *claim.shape)).table[:, 0].mean())

    return np.array([mean_score(number) for number in range(min(len(classes), _MOST_MEASURED))])


@dataclass
class _Band:
    size: int
    done: int = 0
    total: float = 0  # of the costs of the classes that are done
    squares: float = 0

    @property
    def mean(self) -> float:
        return self.total / self.done

    @property
    def variance(self) -> float:
        return max(self.squares - self.total * self.mean, 0) / max(self.done - 1, 1)


class Estimate:
    """Says which classes to prove first, and what all will cost. `measures` is their `richness`."""

    def __init__(self, measures: NDArray[np.float64], class_count: int) -> None:
        bands = _bands(measures)
        self.sample: Final = [int(number) for band in bands for number in sorted(band)[:2]]
        self._bands = [_Band(len(band)) for band in bands]
        self._band_of = {
            int(number): band
            for band, numbers in zip(self._bands, bands, strict=True)
            for number in numbers
        }
        self._left, self._unmeasured = class_count, class_count - len(measures)
        self._core_seconds = self._seconds = 0.0

    def add(self, proved: ProvedClass) -> None:
        self._left -= 1
        self._core_seconds += proved.core_seconds
        self._seconds += proved.seconds
        if band := self._band_of.get(proved.number):
            band.done += 1
            band.total += proved.core_seconds
            band.squares += proved.core_seconds**2
        else:
            self._unmeasured -= 1

    def cost(self, workers: int) -> ProofCost | None:
        """None until every band has its sample."""
        if any(band.done < min(band.size, 2) for band in self._bands):
            return None
        measured = len(self._band_of)
        mean = sum(band.size * band.mean for band in self._bands) / measured
        rest = variance = 0.0
        for band in self._bands:
            share = self._unmeasured * band.size / measured  # of those that were not measured
            left = band.size - band.done + share
            rest += left * band.mean
            # The band's mean is unsure, its classes vary, and its share is only an estimate too.
            variance += band.variance * left * (left / band.done + 1)
            variance += (band.mean - mean) ** 2 * share * (self._unmeasured / measured + 1)
        slowness = self._seconds / self._core_seconds if self._core_seconds else 1
        return ProofCost(
            self._core_seconds + rest,
            math.sqrt(variance),
            rest * slowness / max(min(workers, self._left), 1),
        )


def _bands(measures: NDArray[np.float64]) -> list[NDArray[np.int64]]:
    """The classes' numbers, the richest first, in bands of about equal weight."""
    numbers = np.argsort(-measures, kind="stable")
    weights = (measures[numbers] + 1) ** _POWER
    bands = []
    for count in range(min(SAMPLE_SIZE, len(numbers) + 1) // 2, 1, -1):
        size = np.searchsorted(weights.cumsum(), weights.sum() / count) + 1
        size = max(2, min(int(size), len(numbers) - 2 * (count - 1)))
        bands.append(numbers[:size])
        numbers, weights = numbers[size:], weights[size:]
    return [*bands, numbers]

"""The estimate of a proof's cost, on made-up costs whose sum is known."""

import numpy as np
import pytest

from boggle import RULES, Lexicon
from boggle._text.spelling import Spelling
from boggle.generate.proof.claim import Claim, classes_of, counted_tiles
from boggle.generate.proof.cost import Estimate, richness
from boggle.generate.proof.prover import ProvedClass


def add(estimate, costs, numbers):
    for number in numbers:
        estimate.add(ProvedClass(number, [], costs[number], costs[number]))


@pytest.mark.parametrize(("count", "measured"), [(1000, 1000), (20_000, 2000)])
def test_it_is_unbiased_knows_its_error_and_beats_a_plain_sample(count, measured):
    draws, ratios, errors, plain = np.random.default_rng(1), [], [], []
    for _ in range(200):
        measures = 100 * draws.lognormal(0, 0.4, count)
        costs = measures**4 * draws.lognormal(0, 0.5, count)
        estimate = Estimate(measures[:measured], count)
        add(estimate, costs, estimate.sample)
        cost = estimate.cost(1)
        ratios.append(cost.core_seconds / costs.sum())
        errors.append(cost.error / costs.sum())
        plain.append(costs[:32].mean() / costs.mean())
    assert np.mean(ratios) == pytest.approx(1, abs=0.03)
    assert np.sqrt(np.mean(np.square(errors))) == pytest.approx(np.std(ratios), rel=0.25)
    assert np.std(ratios) < np.std(plain) / 2


@pytest.mark.parametrize("count", [1, 2, 3, 31, 32, 33, 100])
@pytest.mark.parametrize("spread", [0, 3])
def test_it_waits_for_its_sample_and_ends_exact(count, spread):
    costs = np.random.default_rng(count).lognormal(0, spread, count)
    estimate = Estimate(costs - costs.min(), count)
    assert len(set(estimate.sample)) == len(estimate.sample) == min(count, 32)
    add(estimate, costs, estimate.sample[:-1])
    assert estimate.cost(1) is None
    add(estimate, costs, estimate.sample[-1:])
    assert estimate.cost(1).core_seconds >= costs[estimate.sample].sum() * 0.999
    add(estimate, costs, set(range(count)) - set(estimate.sample))
    assert estimate.cost(1) == pytest.approx((costs.sum(), 0, 0))


def test_classes_that_mix_vowels_and_consonants_are_the_richest():
    lexicon = Lexicon.default().common()
    tiles = counted_tiles(lexicon, Spelling())
    claim = Claim((2, 3), tuple(tiles), tuple(tiles.values()), RULES["standard"], "points", 1)
    classes = classes_of(claim, lexicon)
    measures = richness(
        claim,
        lexicon,
        classes,
    )
    assert (measures == richness(claim, lexicon, classes)).all()
    assert [len(set(classes[at])) for at in (measures.argmin(), measures.argmax())] == [1, 2]

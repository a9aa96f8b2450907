"""What a proof costs with ENABLE2K, on one core.

A cost is given in seconds, and as the number of rolled 5x5 boards that the classic solver scores in
that time, which differs less between machines.
"""

import time

import contenders
import pytest
import workloads
from measures import best_times

from boggle.generate import prove_boards

# Where the classic design took 105 µs a board, Dan Vanderkam's hybrid-boggle took 154 s for 3x3,
# and by a sample 45,000 s for 3x4. The goal is a fifth of that.
HYBRID_BOGGLE = {(3, 3): 154 / 105e-6, (3, 4): 45_000 / 105e-6}


def classic_seconds(lexicon):
    """For one board."""
    score, boards = contenders.classic(lexicon), workloads.rolled(5, 10_000)
    return best_times(lambda: score(boards), rounds=5)[0] / len(boards)


@pytest.mark.benchmark(group="prove a list of boards complete")
@pytest.mark.parametrize(
    ("size", "at_least", "count", "best"),
    [((3, 3), 500, 42, 545), pytest.param((3, 4), 1500, 33, 1651, marks=pytest.mark.slow)],
    ids=["3x3", "3x4"],
)
def test_whole_proof(benchmark, figure, enable2k, size, at_least, count, best):
    costs = []
    options = {"at_least": at_least, "workers": 1, "progress": lambda now: costs.append(now.cost)}
    started = time.process_time()
    proof = benchmark.pedantic(prove_boards, (size, enable2k), options, rounds=1)
    seconds = time.process_time() - started
    boards, estimate = seconds / classic_seconds(enable2k), next(filter(None, costs))
    figure(
        f"{seconds:,.1f} core-seconds, or {boards:,.0f} classic boards: "
        f"{HYBRID_BOGGLE[size] / boards:.1f} times as fast as hybrid-boggle. "
        f"The sample said {estimate.core_seconds:,.1f} ± {estimate.error:,.1f}"
    )
    assert (proof.complete, len(proof.boards), proof.boards[0].score) == (True, count, best)
    assert 5 * boards <= HYBRID_BOGGLE[size]


@pytest.mark.slow
@pytest.mark.benchmark(group="estimate a proof")
def test_estimate_of_4x4(benchmark, figure, enable2k):
    options = {"at_least": 3500, "estimate": True, "workers": 1}
    proof = benchmark.pedantic(prove_boards, (4, enable2k), options, rounds=1)
    _, done, count, _, cost = proof.status
    figure(
        f"{cost.core_seconds / 3600:,.0f} ± {cost.error / 3600:,.0f} core-hours, "
        f"by {done} of {count:,} classes"
    )
    assert not proof.complete
    assert cost.error < cost.core_seconds / 4

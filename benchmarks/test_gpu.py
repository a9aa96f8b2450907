"""A GPU beside one core of the same machine. Skips without a real GPU: PoCL would tell nothing."""

import numpy as np
import pytest
import workloads
from measures import seconds

from boggle import BoggleError, reference, score_boards
from boggle._core.gpu.devices import find_device
from boggle.generate import best_boards

DEVICE = "gpu"
ON_ONE_CORE = 50_000  # boards
RECORD_5X5 = 10_406


@pytest.fixture(autouse=True)
def gpu(enable2k):
    """Built, and with its copy of the trie, as after the first call of a program."""
    try:
        device = find_device(DEVICE)
    except BoggleError as error:
        pytest.skip(str(error))
    score_boards(workloads.rolled(5, 1), enable2k, device=DEVICE)
    return device


@pytest.mark.filterwarnings("error::boggle.BoggleNote")  # the CPU must not do the work
@pytest.mark.benchmark(group="score 5x5 boards on a GPU, copies included")
@pytest.mark.parametrize(
    ("make_boards", "count", "goal"),
    [(workloads.rolled, 8_000_000, 200), (workloads.dense, 2_000_000, 100)],
    ids=["dice5", "dense5"],
)
def test_beside_one_core(benchmark, figure, enable2k, gpu, make_boards, count, goal):
    boards, alone = make_boards(5, count), []
    few = boards[:: count // ON_ONE_CORE]
    scores = benchmark.pedantic(  # in turns, so that both meet the same noise
        lambda: score_boards(boards, enable2k, device=DEVICE),
        setup=lambda: alone.append(seconds(score_boards, few, enable2k, workers=1)),
        rounds=5,
    )
    pace, pace_of_a_core = count / benchmark.stats["min"], len(few) / min(alone)
    figure(f"{pace:,.0f} boards a second on {gpu.name}: {pace / pace_of_a_core:.0f} times one core")
    assert np.array_equal(scores, score_boards(boards, enable2k))
    assert pace >= goal * pace_of_a_core


@pytest.mark.benchmark(group="reach the best 5x5 board known, on a GPU")
@pytest.mark.parametrize("seed", range(3))
def test_the_best_5x5_board(benchmark, figure, enable2k, gpu, seed):
    options = {"seed": seed, "target": RECORD_5X5, "seconds": 30, "device": DEVICE}
    [found] = benchmark.pedantic(best_boards, (5, enable2k), options, rounds=1)
    figure(f"{found.score:,} after {benchmark.stats['min']:.1f} s on {gpu.name}")
    assert reference.solve(found.board, enable2k).score == found.score >= RECORD_5X5
    assert benchmark.stats["min"] <= 5

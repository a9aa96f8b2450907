"""Scoring in bulk: what a second thread gains, and what `boggle score` adds to the kernel."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import workloads
from measures import peak_megabytes, run_quietly, seconds

from boggle import Lexicon, count_words, score_boards
from boggle._parallel.workers import available_cores

BOGGLE = Path(sys.executable).parent / "boggle"


@pytest.mark.skipif(available_cores() < 2, reason="there is only one core")
@pytest.mark.benchmark(group="score 100,000 boards on two threads: 5x5 rolled")
def test_two_workers(benchmark, figure):
    boards, alone = workloads.rolled(5, 100_000), []
    scores = benchmark.pedantic(  # in turns, so that both meet the same noise
        lambda: score_boards(boards, workers=2),
        setup=lambda: alone.append(seconds(score_boards, boards, workers=1)),
        rounds=20,
    )
    ratio = min(alone) / benchmark.stats["min"]
    figure(f"{ratio:.2f} times the speed of one worker")
    assert np.array_equal(scores, score_boards(boards, workers=1))
    assert ratio >= 1.6


@pytest.mark.benchmark(group="count the words of many boards: 5x5 rolled")
@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("count", [100_000, 1_000_000])
def test_counts_by_word(benchmark, figure, workers, count):
    boards, scoring = workloads.rolled(5, count), []
    benchmark.pedantic(
        lambda: count_words(boards, workers=workers),
        setup=lambda: scoring.append(seconds(score_boards, boards, workers=workers)),
        rounds=10 if count < 10**6 else 4,
    )
    ratio = benchmark.stats["min"] / min(scoring)
    figure(f"{ratio:.2f} times the cost of score_boards")
    assert ratio <= 1.4


@pytest.mark.benchmark(group="a batch of one board")
def test_the_cost_of_a_call(benchmark):
    assert benchmark(score_boards, workloads.rolled(4, 1), Lexicon.default())[0] > 0


@pytest.mark.slow
@pytest.mark.benchmark(group="boggle score: a million 5x5 boards")
@pytest.mark.parametrize("output_format", ["text", "jsonl"])
def test_the_command_beside_score_boards(benchmark, figure, tmp_path, output_format):
    boards, bare = workloads.rolled(5, 10**6), []
    roll = [BOGGLE, "roll", "--size", "5", "--seed", str(workloads.SEED), "--count", "1000000"]
    (tmp_path / "boards").write_bytes(subprocess.check_output(roll))
    command = [BOGGLE, "score", tmp_path / "boards", "--format", output_format]
    benchmark.pedantic(
        lambda: run_quietly(command),
        setup=lambda: bare.append(seconds(score_boards, boards)),
        rounds=3,
    )
    ratio = benchmark.stats["min"] / min(bare)
    figure(f"{ratio:.2f} times score_boards, which takes {min(bare):.2f} s")
    assert ratio <= 1.5


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="ru_maxrss has other units elsewhere")
@pytest.mark.parametrize("flags", ["", "--summary", "--by-word"])
def test_memory_stays_flat(figure, flags):
    pipelines = (f"'{BOGGLE}' roll -n {n} | '{BOGGLE}' score {flags}" for n in (10**5, 10**7))
    few, many = (peak_megabytes(["sh", "-c", pipeline]) for pipeline in pipelines)
    figure(f"{few:.0f} MB for 100,000 boards, {many:.0f} MB for 10,000,000")
    assert many <= 1.2 * few


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("side", [5, 1000])
def test_ctrl_c(figure, workers, side):
    boards = np.broadcast_to(workloads.rolled(side, 1), (10**8, side, side))
    lexicon = Lexicon.default()
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        due = time.perf_counter() + 0.5
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        with pytest.raises(KeyboardInterrupt):
            score_boards(boards, lexicon, workers=workers)
        late = time.perf_counter() - due
    finally:
        signal.signal(signal.SIGALRM, usual)
    figure(f"obeyed in {1000 * late:.0f} ms")
    assert late <= 0.2

"""How fast the host can feed a GPU, with the kernel's time left out. Any OpenCL device will do.

The host does all its usual work, but each launch is cut to one board. The CPU then writes the
tallies that a card would have, while the clock is stopped. The figure goes by that clock; the table
of pytest-benchmark counts everything.
"""

import time

import numpy as np
import pytest
import workloads
from opencl import opencl_device

from boggle import score_boards, tally_boards

BOARDS = 2_000_000
ON_ONE_CORE = 20_000
GOAL = 300  # times the boards that a core scores: a card may be worth 200 cores or more


class StandIn:
    """Answers in the kernel's place, and keeps a clock of all else that this thread does."""

    def __init__(self, monkeypatch, lexicon):
        from boggle._core.gpu.runtime import Lane

        self.lexicon, self.stopped, self.running, self.outputs = lexicon, 0.0, {}, {}
        start, result = Lane.start, Lane.result

        def start_one_board(lane, launch, grids, result_bytes):
            start(lane, launch._replace(groups=1), grids, result_bytes)
            self.running[lane] = grids, launch.before[-2]

        def answer(lane):
            stopped_at = time.thread_time()
            output = result(lane)
            if lane in self.running:
                output[:] = self.output_for(*self.running.pop(lane))
            self.stopped += time.thread_time() - stopped_at
            return output

        monkeypatch.setattr(Lane, "start", start_one_board)
        monkeypatch.setattr(Lane, "result", answer)
        monkeypatch.setattr(Lane, "seconds", lambda lane: 0.001)  # about what a large card takes

    def clock(self):
        return time.thread_time() - self.stopped

    def output_for(self, grids, most_words):
        from boggle._core.gpu.tallies import LEFT_OVER, TALLY

        key = grids[0].tobytes(), len(grids), most_words
        if key not in self.outputs:
            scores, word_counts = tally_boards(grids.reshape(-1, 5, 5), self.lexicon)
            scores[word_counts > most_words] = LEFT_OVER
            tallies = np.rec.fromarrays([scores, word_counts, 5 * word_counts], TALLY)
            self.outputs[key] = np.frombuffer(tallies, np.uint8)
        return self.outputs[key]


@pytest.mark.benchmark(group="feed a GPU rolled 5x5 boards, on one thread")
def test_feeding_from_an_array(benchmark, figure, enable2k, monkeypatch):
    device, boards = opencl_device().label, workloads.rolled(5, BOARDS)
    kernel, feeding, alone = StandIn(monkeypatch, enable2k), [], []
    few = boards[:: BOARDS // ON_ONE_CORE]

    def feed():
        for times, array, name in (alone, few, "cpu"), (feeding, boards, device):
            started = kernel.clock()
            scores = score_boards(array, enable2k, device=name, workers=1)
            times.append(kernel.clock() - started)
        return scores

    scores = benchmark.pedantic(feed, rounds=8)
    pace, pace_of_a_core = BOARDS / min(feeding), len(few) / min(alone)
    figure(f"{pace:,.0f} boards a CPU-second: {pace / pace_of_a_core:.0f} times what a core scores")
    assert np.array_equal(scores[:: BOARDS // ON_ONE_CORE], score_boards(few, enable2k))
    assert pace >= GOAL * pace_of_a_core

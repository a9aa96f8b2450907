"""Annealing on a device: the kernel beside a plain run, and the search that is built on it."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from boggle import RULES, Board, BoggleNote, Lexicon, reference, tally_boards
from boggle._core.gpu.values import Annealing
from boggle._core.scorer import Scorer
from boggle._core.values import SearchOptions
from boggle.board import STANDARD_TILES
from boggle.generate import best_boards
from boggle.generate.search.runs import planned_runs

pytestmark = pytest.mark.kernel

WORDS = Lexicon(word for word in Lexicon.default().common() if set(word) <= set("aeqrstu"))
FACES = Board("aeqrst/").to_array().ravel()


def mixed(bits):
    bits %= 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return bits ^ bits >> 31


def plain_run(start, run, annealing):
    """Each board that is tried, with its tally; and the last one kept."""

    def below(bound):
        nonlocal state
        state += 0x9E3779B97F4A7C15
        return (mixed(state) >> 32) * bound >> 32

    def beside(place, size):
        places = range(max(place - 1, 0), min(place + 2, size))
        return places[below(len(places))]

    rows, cols = start.shape
    kept, kept_value, tried = start, 0, []
    for step in range(annealing.steps):
        state, board = mixed(annealing.seed + mixed(run << 32 | step)), kept.copy()
        if step:
            cell = other = divmod(below(rows * cols), cols)
            if below(100) < 60:
                if below(100) < 30:
                    other = divmod(below(rows * cols), cols)
                else:
                    other = beside(cell[0], rows), beside(cell[1], cols)
            board[cell], board[other] = kept[other], kept[cell]
            if other == cell or below(100) < 25:
                board[other] = annealing.faces[below(len(annealing.faces))]
        [score], [word_count] = tally_boards(board[None], WORDS)
        tried.append((board.tobytes(), score, word_count))
        value = word_count if annealing.by_words else score
        temperature = annealing.hot + (annealing.cold - annealing.hot) * step / annealing.steps
        if kept_value - value <= kept_value * temperature * -math.log((below(2**24) + 1) / 2**24):
            kept, kept_value = board, value
    return tried, kept


def device_runs(starts, annealing, words=WORDS):
    options = SearchOptions(device="opencl")
    scorer = Scorer(words, RULES["standard"], STANDARD_TILES, starts.shape[1:], options)
    boards, reports = starts.reshape(len(starts), -1).copy(), []
    scorer.anneal_on_device(boards, annealing, reports.append)
    tried = [
        (grid.tobytes(), *tally) for each in reports for grid, tally in zip(*each, strict=True)
    ]
    return sorted(tried), boards.reshape(starts.shape).tolist()


@pytest.mark.parametrize(
    ("shape", "by_words", "threads"),
    [((1, 1), False, 32), ((2, 3), True, 5), ((4, 4), False, 32), ((3, 11), True, 32)],
)
def test_the_runs_are_plain_annealing(runtime, shape, by_words, threads):
    # The buffers hold two runs, so that five take turns.
    runtime.limits = runtime.limits._replace(
        thread_multiple=threads, most_threads=threads, buffer_bytes=400
    )
    starts = np.random.default_rng(1).choice(FACES, (5, *shape))
    annealing = Annealing(FACES, by_words, 25, 0.2, 0.01, 2**64 - 5)
    runs = [plain_run(start, run, annealing) for run, start in enumerate(starts)]
    tried, kept = device_runs(starts, annealing)
    assert tried == sorted(trial for trials, _ in runs for trial in trials)
    assert kept == [board.tolist() for _, board in runs]


def test_a_launch_that_overflows_is_made_again_in_a_larger_room(runtime, launches, monkeypatch):
    starts = np.random.default_rng(1).choice(FACES, (3, 4, 4))
    annealing = Annealing(FACES, False, 40, 0.05, 0.01, 7)
    roomy = device_runs(starts, annealing)
    most_words = max(word_count for *_, word_count in roomy[0])
    monkeypatch.setattr("boggle._core.gpu.rooms._SIZES", [(most_words + 31, 32), (1 << 12, 64)])
    launches.clear()
    assert device_runs(starts, annealing) == roomy
    assert len({launch.before[-1] for launch in launches}) == 2


@pytest.mark.parametrize("by", ["points", "words"])
def test_it_finds_the_boards_that_the_cpu_does(runtime, launches, by):
    options = {"by": by, "top": 5, "budget": 9000, "seed": 1}
    found = best_boards((2, 3), WORDS, device="opencl", **options)
    expected = best_boards((2, 3), WORDS, **options)
    assert found[0] == expected[0]
    assert [each[1:] for each in found] == [each[1:] for each in expected]  # ties may differ
    assert max(launch.groups for launch in launches) > 1
    for board, score, word_count in found:
        solution = reference.solve(board, WORDS)
        assert (score, word_count) == (solution.score, len(solution.words))


def test_a_seed_and_a_budget_repeat(runtime):
    def search(seed, **options):
        statuses = []
        best_boards(4, WORDS, top=3, budget=1001, seed=seed, progress=statuses.append, **options)
        assert statuses[-1].boards_tried == 1001
        return statuses[-1].boards

    first = search(1, device="opencl")
    with ThreadPoolExecutor(3) as pool:
        assert search(1, device="opencl", executor=pool) == first
    assert search(2, device="opencl") != first


@pytest.mark.parametrize("budget", [1, 2047, 12_345, 10**8 + 7])
def test_the_plan_spends_the_budget_exactly(budget):
    runs = list(planned_runs(25, budget, math.inf, 2112))
    assert sum(run.steps * run.width for run in runs) == budget
    assert max(run.width for run in runs) == max(min(budget // 10_000, 2112), 1)


def test_time_and_target_end_a_search(cli, runtime):
    search = "best", "--device", "opencl", "--format", "csv", "--seed", 1
    assert cli(*search, "--seconds", 0.01).stdout.count("\n") == 2
    reached = cli(*search, "--size", 2, "--seconds", 1000, "--target", 10).stdout
    assert int(reached.splitlines()[1].split(",")[1]) >= 10


def test_boards_too_large_for_the_device_are_searched_on_the_cpu(runtime, launches):
    with pytest.warns(BoggleNote, match="the CPU will search, as the device cannot take"):
        found = best_boards(9, WORDS, budget=20, seed=1, device="opencl")
    assert found == best_boards(9, WORDS, budget=20, seed=1)
    assert not launches


def test_real_dice_are_searched_on_the_cpu(runtime, launches):
    options = {"dice": "new", "budget": 200, "seed": 1}
    with pytest.warns(BoggleNote, match="the CPU will search, as the device cannot take"):
        assert best_boards(device="opencl", **options) == best_boards(**options)
    assert not launches


def test_the_cpu_takes_over_when_boards_outgrow_the_device(runtime, launches):
    runtime.limits = runtime.limits._replace(local_bytes=3600)
    statuses = []
    with pytest.warns(BoggleNote, match="the CPU will search on"):
        [found] = best_boards(4, budget=5000, seed=1, device="opencl", progress=statuses.append)
    assert launches
    assert statuses[-1].boards_tried == 5000
    assert found.word_count > 3600 // 4

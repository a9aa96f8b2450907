"""Measures the solver's figures in docs/performance.md, and draws the chart there.

Run it with `make report`, on a quiet machine. It prints the tables as Markdown.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import contenders
import numpy as np
import workloads
from measures import best_times
from report_chart import draw_chart

import boggle

CHART = Path(__file__).resolve().parents[1] / "docs" / "images" / "performance.svg"


def race(calls):
    """The best times, by the names of the calls."""
    return dict(zip(calls, best_times(*calls.values()), strict=True))


def compare_solvers(lexicon):
    """Microseconds a board. pyggle cannot spell a Qu tile, so these boards have none."""
    boards = workloads.without_qu(workloads.rolled(5, 3000))[:2000]
    makers = {f"boggle, {name} kernel": make for name, make in contenders.KERNELS.items()}
    makers |= {
        "classic design in C": contenders.classic,
        "pyggle": contenders.pyggle,
        "boggled": contenders.boggled,
        "boggle.reference": contenders.reference,
    }
    calls = {name: partial(make(lexicon), boards) for name, make in makers.items()}
    objects = [boggle.Board.from_array(grid) for grid in boards]
    calls["boggle.solve, with the words"] = lambda: [
        boggle.solve(b, lexicon).score for b in objects
    ]
    expected = calls["boggle.reference"]()
    for name, call in calls.items():
        if not np.array_equal(call(), expected):
            sys.exit(f"{name} disagrees with the reference")
    times = {name: 1e6 * time / len(boards) for name, time in race(calls).items()}
    return dict(sorted(times.items(), key=lambda item: item[1]))


def by_board_size(lexicon):
    """Nanoseconds a cell."""
    sides = [3, 4, 5, 6, 8, 10, 30, 100, 1000]
    boards = {side: workloads.rolled(side, max(1, 50_000 // side**2)) for side in sides}
    score = partial(boggle.score_boards, lexicon=lexicon, workers=1)
    times = race({side: partial(score, boards[side]) for side in sides})
    return {side: 1e9 * times[side] / boards[side].size for side in sides}


def by_list_size(lexicon):
    """Microseconds a 5x5 board, with random samples of the words."""
    words = np.random.default_rng(workloads.SEED).permutation(list(lexicon)).tolist()
    boards = workloads.rolled(5, 5000)
    score = partial(boggle.score_boards, boards, workers=1)
    sizes = [1000, 4000, 16_000, 64_000, len(words)]
    times = race({size: partial(score, boggle.Lexicon(words[:size])) for size in sizes})
    return {size: 1e6 * time / len(boards) for size, time in times.items()}


def by_threads(lexicon):
    """5x5 boards a second."""
    boards = workloads.rolled(5, 100_000)
    score = partial(boggle.score_boards, boards, lexicon)
    times = race({workers: partial(score, workers=workers) for workers in (1, 2, 4)})
    return {workers: len(boards) / time for workers, time in times.items()}


def instructions_per_visit(lexicon):
    """By valgrind: what 1,000 boards add to a process that scores none. It knows no AVX-512."""

    def instructions(solver, count):
        script = f"""if True:
            import boggle, contenders, workloads
            classic = lambda lexicon: contenders.classic(lexicon, is_native=False)
            make = {{**contenders.KERNELS, "classic": classic}}[{solver!r}]
            make(boggle.Lexicon.default())(workloads.rolled(5, 1000)[:{count}])
        """
        with tempfile.NamedTemporaryFile() as scratch:
            valgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={scratch.name}"]
            quiet_python = ["env", "OPENBLAS_NUM_THREADS=1", "PYTHONHASHSEED=0"]
            log = subprocess.run(
                [*quiet_python, *valgrind, sys.executable, "-c", script],
                cwd=Path(__file__).parent,
                capture_output=True,
                text=True,
                check=True,
            ).stderr
        return int(re.search(r"Collected : (\d+)", log)[1])

    visits = contenders.classic(lexicon, count_visits=True)(workloads.rolled(5, 1000))
    print(f"\n{visits / 1000:,.0f} trie visits a rolled 5x5 board")
    return {
        solver: (instructions(solver, 1000) - instructions(solver, 0)) / visits
        for solver in [*contenders.KERNELS, "classic"]
        if solver != "avx512"
    }


def print_table(key_title, value_title, figures):
    print(f"\n| {key_title} | {value_title} |\n|---|---:|")
    for key, value in figures.items():
        print(f"| {key} | {value:,.{1 if value < 100 else 0}f} |", flush=True)
    return figures


def main():
    lexicon = boggle.Lexicon.default()
    draw_chart(
        CHART,
        print_table("Solver", "µs a board", compare_solvers(lexicon)),
        print_table("Side", "ns a cell", by_board_size(lexicon)),
        print_table("Words", "µs a board", by_list_size(lexicon)),
        print_table("Threads", "Boards a second", by_threads(lexicon)),
    )
    if shutil.which("valgrind"):
        print_table("Solver", "Instructions a visit", instructions_per_visit(lexicon))
    else:
        print("\nInstall valgrind to count instructions too.")


if __name__ == "__main__":
    main()

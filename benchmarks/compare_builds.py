"""Times this build beside another, on one core, and checks that their results are equal.

    python benchmarks/compare_builds.py OTHER/.venv/bin/python

The two take short turns, so that both meet the same noise. A time is the median of its turns, in
CPU time, and a ratio is the median of the ratios of turns that ran one after the other.
"""

import argparse
import os
import pickle
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import solver_jobs
import workloads
from solver_jobs import TO_CYRILLIC, Job

import boggle
from boggle import _solver

SPECIAL_TILES = ["re-", "-ing", "a/o", "?"]


def jobs():
    rolled, tiles = workloads.rolled, workloads.tiles
    two_alphabets = tiles(workloads.without_qu(rolled(5, 2400))[:2000])
    two_alphabets[::2] = np.char.translate(two_alphabets[::2], TO_CYRILLIC).tolist()
    pairs = np.char.replace(tiles(rolled(6, 600), "qu"), "qu", "qj").tolist()
    return {
        "dice4": Job("scores", rolled(4, 6000)),
        "dice5": Job("scores", rolled(5, 3000)),
        "dense4": Job("scores", workloads.dense(4, 1500)),
        "dense5": Job("scores", workloads.dense(5, 500)),
        "grid6": Job("scores", rolled(6, 800)),
        "pairs6": Job("scores", pairs, "qj for qu"),
        "grid8": Job("scores", rolled(8, 300)),
        "grid16": Job("scores", rolled(16, 30)),
        "alphabet5": Job("scores", two_alphabets, "two alphabets"),
        "words5": Job("words", tiles(rolled(5, 600))),
        "paths5": Job("paths", tiles(rolled(5, 150))),
        **{f"tile {tile}": Job("scores", tiles(rolled(5, 300), tile)) for tile in SPECIAL_TILES},
    }


@contextmanager
def build(python, words):
    """A function that calls a method of a Runner in that Python."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([python, solver_jobs.__file__], **pipes) as process:

        def call(*message):
            pickle.dump(message, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)

        pickle.dump(words, process.stdin)
        yield call


def race(turns, *runs):
    """Microseconds a board of each (build, job's name, number of boards), a row for each turn."""
    times = [[run("seconds", name) / count for run, name, count in runs] for _ in range(turns)]
    return 1e6 * np.array(times)


def compare(other, this, name, job, turns):
    if other("prepare", name, *job) != this("prepare", name, *job):
        sys.exit(f"the results of {name} differ")
    count = len(job.boards)
    runs = [(other, name, count), (this, name, count)]
    if name.startswith("tile"):  # their aim is to cost little more than a plain board
        this("prepare", "plain", *Job("scores", workloads.tiles(workloads.rolled(5, count), "e")))
        runs.append((this, "plain", count))
        turns = 1 + turns // 4
    theirs, ours, *plain = race(turns, *runs).T
    line = (
        f"{name:10} {np.median(theirs):9.1f} {np.median(ours):9.1f} {np.median(theirs / ours):7.2f}"
    )
    print(
        line, *(f"  {np.median(ours / each):.1f} times a plain board" for each in plain), flush=True
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", help="that of the other build")
    parser.add_argument("names", nargs="*", help="only these workloads")
    parser.add_argument("--words", help="a word list, in place of the bundled one")
    parser.add_argument("--kernels", nargs="+", default=_solver.KERNELS[:-1])
    parser.add_argument("--turns", type=int, default=25)
    args = parser.parse_args()
    words = list(boggle.Lexicon.from_file(args.words) if args.words else boggle.Lexicon.default())
    chosen = {name: job for name, job in jobs().items() if not args.names or name in args.names}
    if hasattr(os, "sched_setaffinity"):  # the builds inherit it
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    with build(args.python, words) as other, build(sys.executable, words) as this:
        for kernel in args.kernels:
            print(f"\n{kernel:10} {'other µs':>9} {'this µs':>9} {'gain':>7}")
            other("choose_kernel", kernel)
            this("choose_kernel", kernel)
            for name, job in chosen.items():
                compare(other, this, name, job, args.turns)


if __name__ == "__main__":
    main()

"""The solver's workloads as calls to time. Any release can run them: see compare_builds.py."""

import pickle
import sys
import time
from functools import cache, partial
from string import ascii_lowercase
from typing import NamedTuple

import boggle
from boggle import _solver

TO_CYRILLIC = str.maketrans(ascii_lowercase, "абвгдежзиклмнопрстуфхцчшщы")


class Job(NamedTuple):
    task: str  # a key of TASKS
    boards: object  # an array of codes, or each board's rows of tiles
    spelling: str = "plain"  # a key of SPELLINGS


def scores(boards, lexicon):
    return boggle.score_boards(boards, lexicon, workers=1).tolist()


def words(boards, lexicon, keep=len):
    return [keep(list(boggle.solve(board, lexicon).words)) for board in boards]


def paths(boards, lexicon, keep=len):
    solutions = (boggle.solve(board, lexicon) for board in boards)
    return [[keep(solution.cells(word)) for word in solution.words] for solution in solutions]


TASKS = {"scores": scores, "words": words, "paths": paths}
SPELLINGS = {
    "plain": lambda words: words,
    "two alphabets": lambda words: words + [word.translate(TO_CYRILLIC) for word in words],
    "qj for qu": lambda words: [word.replace("qu", "qj") for word in words],
}


class Runner:
    """Times jobs on one list of words."""

    def __init__(self, words):
        self.lexicon = cache(lambda spelling: boggle.Lexicon(SPELLINGS[spelling](words)))
        self.calls = {}

    def prepare(self, name, task, boards, spelling):
        """Returns the job's whole result, of which a timed call keeps as little as it can."""
        boards = list(map(boggle.Board, boards)) if isinstance(boards, list) else boards
        call = self.calls[name] = partial(TASKS[task], boards, self.lexicon(spelling))
        return call() if task == "scores" else call(keep=list)

    def choose_kernel(self, name):
        _solver.choose_kernel(name)

    def seconds(self, name):
        started = time.thread_time()
        self.calls[name]()
        return time.thread_time() - started


def serve():
    """Reads the words, and then answers calls of a Runner's methods until the input ends."""
    source, sink = sys.stdin.buffer, sys.stdout.buffer
    runner = Runner(pickle.load(source))
    while source.peek():
        method, *arguments = pickle.load(source)
        pickle.dump(getattr(runner, method)(*arguments), sink)
        sink.flush()


if __name__ == "__main__":
    serve()

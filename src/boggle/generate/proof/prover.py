"""The work on one class: the task that a worker runs."""

import math
import time
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.meter import Meter
from boggle._core.scorer import Scorer
from boggle._core.values import SearchOptions
from boggle._parallel.jobs import Poll
from boggle.generate.proof._patterns import Patterns
from boggle.generate.proof._search import Search
from boggle.generate.proof.claim import MOST_CELLS, Claim
from boggle.generate.proof.classes import BoardClass, cell_order, neighbours, split, symmetries
from boggle.lexicon import Lexicon, trie_of

ARENA_BYTES: Final = 512 << 20  # for each worker

_HIGHEST_GOAL = 4096  # half the highest bound that the search can hold


class Job(NamedTuple):
    number: int
    board_class: BoardClass


class ProvedClass(NamedTuple):
    """A class that is proved."""

    number: int
    spellings: list[str]  # of its boards that reach the score, each in the first of its forms
    core_seconds: float
    seconds: float


class Prover:
    """Proves the classes of one claim. Threads may share it, and it can be pickled."""

    def __init__(self, claim: Claim, arena_bytes: int = ARENA_BYTES) -> None:
        self._claim, self._arena_bytes = claim, arena_bytes
        self._idle_arenas: list[NDArray[np.uint8]] = []  # fresh pages are slow to touch

    def __reduce__(self) -> tuple[type["Prover"], tuple[Claim, int]]:
        return Prover, (self._claim, self._arena_bytes)

    def __call__(self, lexicon: Lexicon, job: Job, poll: Poll) -> ProvedClass:
        started, core_started = time.perf_counter(), time.thread_time()
        try:
            arena = self._idle_arenas.pop()
        except IndexError:
            arena = np.empty(self._arena_bytes, np.uint8)
        spellings = self._boards_in(job.board_class, lexicon, arena, poll)
        self._idle_arenas.append(arena)
        return ProvedClass(
            job.number,
            sorted(spellings),
            time.thread_time() - core_started,
            time.perf_counter() - started,
        )

    def _boards_in(
        self, board_class: BoardClass, lexicon: Lexicon, arena: NDArray[np.uint8], poll: Poll
    ) -> set[str]:
        claim, letters = self._claim, self._claim.letters
        forms = [itemgetter(*cells) for cells in symmetries(claim.shape)]
        spellings: set[str] = set()

        def report(tiles: list[int]) -> None:
            board = [letters[tile] for tile in tiles]
            spellings.add("".join(min(form(board) for form in forms)))
            claim.check_room(len(spellings))

        search = new_search(claim, lexicon, arena, poll)
        pending = [board_class]
        while pending:
            if left := search.run(pending.pop(), report):
                pending += split(left, claim.shape, claim.counts)
            if poll:
                poll(0)
        return spellings


def new_search(
    claim: Claim,
    lexicon: Lexicon,
    arena: NDArray[np.uint8],
    poll: Poll,
    order: Callable[[Sequence[int], Sequence[int]], list[int]] = cell_order,
) -> Search:
    rules = claim.counting_rules
    masks = [sum(1 << cell for cell in cells) for cells in neighbours(claim.shape)]
    weights, goal = in_units([rules.points(n) for n in range(2 * MOST_CELLS + 1)], claim.at_least)
    patterns = Patterns(trie_of(lexicon), claim.tiles, masks, weights, Meter(poll))
    options = SearchOptions(max_steps=0, progress=poll)
    scorer = Scorer(lexicon, rules, claim.tiles, claim.shape, options)
    return Search(patterns, scorer, order, goal, claim.at_least, arena)


def in_units(points: list[int], at_least: int) -> tuple[list[int], int]:
    """Small weights and a goal, such that words whose points reach `at_least` reach the goal.

    That holds because all is rounded up, and no word needs more than the goal.
    """
    unit = math.gcd(*points) or 1
    unit *= -(-at_least // (unit * _HIGHEST_GOAL))
    return [-(-min(each, at_least) // unit) for each in points], -(-at_least // unit)

"""The proof as a whole: its classes go out as jobs, and their boards are gathered.

A class gives the same boards wherever it is proved, and the list is sorted, so the result does not
depend on the workers or on interruptions.
"""

import math
import os
import re
import reprlib
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Literal, NamedTuple

from boggle._checks import checked_progress, whole_number
from boggle._core.scorer import Scorer
from boggle._core.values import SearchOptions
from boggle._parallel.workers import Workers, resolve_workers
from boggle.batch import Codes
from boggle.board import board_from_codes, resolve_shape
from boggle.dice import Size
from boggle.errors import BoggleError
from boggle.generate.proof.checkpoint import Checkpoint
from boggle.generate.proof.claim import Claim, check_provable, classes_of, counted_tiles
from boggle.generate.proof.cost import Estimate, ProofCost, richness
from boggle.generate.proof.facts import Words, facts_of, stored_threshold, stored_words
from boggle.generate.proof.prover import Job, ProvedClass, Prover
from boggle.generate.search.best import RankedBoard, best_boards
from boggle.lexicon import Lexicon, resolve_lexicon, stated_language
from boggle.rules import Rules, resolve_rules, spelling_under

if TYPE_CHECKING:
    from concurrent.futures import Executor

_USUAL_SHAPE = (3, 3)
_MOST_SCORE = 10**15  # above any board's
_TRIES_A_CELL = 10_000  # of the search for a score to prove
_SECONDS_BETWEEN_REPORTS = 0.1


class ProofStatus(NamedTuple):
    """How a proof stands. Its `progress` function gets one several times a second."""

    at_least: int
    classes_done: int
    class_count: int
    boards_found: int
    cost: ProofCost | None  # None until a sample of the classes is done


class Proof(NamedTuple):
    """Boards that reach `at_least` points or words. If it is `complete`, no other board does."""

    boards: list[RankedBoard]  # best first; none is another's mirror or turn
    at_least: int
    complete: bool
    by: Literal["points", "words"]
    size: tuple[int, int]
    tiles: tuple[str, ...]  # any cell may show any of them
    rules: Rules
    lexicon_size: int
    lexicon_sha256: str  # of the sorted words, each on a line of its own, in UTF-8
    status: ProofStatus


def prove_boards(
    size: Size = 3,
    lexicon: Lexicon | None = None,
    *,
    at_least: int | None = None,
    by: Literal["points", "words"] = "points",
    rules: Rules | str = "standard",
    min_length: int | None = None,
    common: bool = False,
    plain_q: bool = False,
    checkpoint: str | os.PathLike[str] | None = None,
    estimate: bool = False,
    workers: int | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[ProofStatus], None] | None = None,
) -> Proof:
    """Every board of `size` that has `at_least` points (or words), by a search that misses none.

    Without `at_least`, it is the best that a short run of `best_boards` finds. The file
    `checkpoint` keeps the work as it is done, and a later call goes on from there. With `estimate`,
    the proof stops once it knows its cost. `progress` may raise to stop it. The other arguments
    are as in `best_boards`.
    """
    given, pool = resolve_lexicon(lexicon), resolve_workers(workers, executor)
    lexicon = given.common() if common else given
    if not isinstance(by, str) or by not in ("points", "words"):
        raise BoggleError(f"by must be 'points' or 'words', not {reprlib.repr(by)}")
    if checkpoint is not None and not isinstance(checkpoint, str | os.PathLike):
        raise BoggleError(f"checkpoint must be a path, not {reprlib.repr(checkpoint)}")
    if at_least is not None:
        at_least = whole_number("at_least", at_least, 1, _MOST_SCORE)
    shape, progress = resolve_shape(size) or _USUAL_SHAPE, checked_progress(progress)
    rules = resolve_rules(rules, min_length)
    check_provable(shape, lexicon, rules)
    spelling = spelling_under(rules, stated_language(lexicon).spelling.with_plain_q(plain_q))

    with ExitStack() as stack:
        file = None if checkpoint is None else stack.enter_context(closing(Checkpoint(checkpoint)))
        words = Words.of(lexicon)
        if file and file.facts():
            words = stored_words(file, words, given, common)
            at_least = at_least or stored_threshold(file)
        at_least = at_least or _best_found(shape, lexicon, by, rules, plain_q, pool)
        tiles = counted_tiles(words.lexicon, spelling)
        claim = Claim(shape, tuple(tiles), tuple(tiles.values()), rules, by, at_least)
        ledger = _Ledger(claim, words, pool, file, progress)
        ledger.prove(ledger.sample)
        if not estimate:
            ledger.prove(range(ledger.class_count))
        return ledger.proof()


def _best_found(
    shape: tuple[int, int],
    lexicon: Lexicon,
    by: Literal["points", "words"],
    rules: Rules,
    plain_q: bool,
    pool: Workers,
) -> int:
    """The value of a rich board, and always the same one. If none scores, proving 1 tells so."""
    (leader,) = best_boards(
        shape,
        lexicon,
        by=by,
        budget=_TRIES_A_CELL * math.prod(shape),
        seed=0,
        rules=rules,
        plain_q=plain_q,
        workers=pool.size,
        executor=pool.executor,
    )
    return max(leader.word_count if by == "words" else leader.score, 1)


class _Ledger:
    """Which classes are done, what they took, and the boards that they hold."""

    def __init__(
        self,
        claim: Claim,
        words: Words,
        pool: Workers,
        checkpoint: Checkpoint | None,
        progress: Callable[[ProofStatus], None] | None,
    ) -> None:
        self._claim, self._pool = claim, pool
        self._lexicon, self._digest = words
        self._checkpoint, self._progress = checkpoint, progress
        self._classes = classes_of(claim, self._lexicon)
        # Before the slow part, so that the checkpoint of another proof is refused at once.
        done = checkpoint.begin(facts_of(claim, words, self._classes)) if checkpoint else []
        self._prover = Prover(claim)
        self.class_count = len(self._classes)
        self._done: set[int] = set()
        self._spellings: set[str] = set()
        self._estimate = Estimate(richness(claim, self._lexicon, self._classes), self.class_count)
        self.sample = self._estimate.sample
        self._next_report = 0.0
        for proved in done:
            self._add(proved)
        if checkpoint and not self._fits_the_claim():
            raise checkpoint.damage()

    def prove(self, numbers: Iterable[int]) -> None:
        """Prove those of the classes that are not done."""
        jobs = (Job(each, self._classes[each]) for each in numbers if each not in self._done)
        self._report()
        results = self._pool.run(self._prover, self._lexicon, jobs, poll=self._poll, in_order=False)
        with closing(results):
            for proved in results:
                if self._checkpoint:
                    self._checkpoint.add(proved)
                self._add(proved)
                self._poll(0)
        self._report()

    def proof(self) -> Proof:
        claim = self._claim
        grids = claim.grids(sorted(self._spellings))
        tallies = self._tallies(grids, claim.rules)
        boards = [
            RankedBoard(board_from_codes(grid, claim.tiles), *tally)
            for grid, tally in zip(grids, tallies, strict=True)
        ]
        boards.sort(key=lambda each: (-each.score, -each.word_count))
        if claim.by == "words":
            boards.sort(key=lambda each: -each.word_count)
        return Proof(
            boards,
            claim.at_least,
            len(self._done) == self.class_count,
            claim.by,
            claim.shape,
            tuple(sorted(claim.tiles)),
            claim.rules,
            len(self._lexicon),
            self._digest,
            self._status(),
        )

    def _fits_the_claim(self) -> bool:
        """Whether the work done can be this claim's. Only a sealed checkpoint is sure to be."""
        claim = self._claim
        board = re.compile(f"[{claim.letters}]{{{math.prod(claim.shape)}}}")
        if max(self._done, default=0) >= self.class_count:
            return False
        if not all(map(board.fullmatch, self._spellings)):
            return False
        tallies = self._tallies(claim.grids(self._spellings), claim.counting_rules)
        return all(score >= claim.at_least for score, _ in tallies)

    def _tallies(self, grids: Codes, rules: Rules) -> list[list[int]]:
        claim, options = self._claim, SearchOptions(max_steps=0)
        scorer = Scorer(self._lexicon, rules, claim.tiles, claim.shape, options)
        tallies: list[list[int]] = scorer.tally(grids).table.tolist()
        return tallies

    def _add(self, proved: ProvedClass) -> None:
        self._spellings.update(proved.spellings)
        self._claim.check_room(len(self._spellings))
        self._done.add(proved.number)
        self._estimate.add(proved)

    def _poll(self, _: float) -> None:
        if time.monotonic() >= self._next_report:
            self._report()

    def _report(self) -> None:
        if self._progress:
            self._progress(self._status())
        self._next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def _status(self) -> ProofStatus:
        cost = self._estimate.cost(self._pool.size)
        done, found = len(self._done), len(self._spellings)
        return ProofStatus(self._claim.at_least, done, self.class_count, found, cost)

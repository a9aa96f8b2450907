"""Runs jobs that need a lexicon: in this thread, on threads, or on the caller's executor.

Results always come in the order of the jobs, so what is made of them cannot depend on the workers.
"""

import os
import reprlib
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from boggle._core.checks import whole_number
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon

if TYPE_CHECKING:
    from concurrent.futures import Executor

Job = TypeVar("Job")
Result = TypeVar("Result")
# To be called every few milliseconds, and may raise to stop the work. It ignores its argument,
# which lets it stand as a Scorer's `progress`.
Poll: TypeAlias = Callable[[float], None] | None
Task: TypeAlias = Callable[[Lexicon, Job, Poll], Result]

_MOST_THREADS_A_CORE = 2  # more would only starve the thread that gathers the results


class Workers(NamedTuple):
    """Where jobs run, and how many at once."""

    size: int = 1
    executor: "Executor | None" = None

    def run(
        self,
        task: Task[Job, Result],
        lexicon: Lexicon,
        jobs: Iterable[Job | None],
        *,
        poll: Poll = None,
    ) -> Generator[Result, None, None]:
        """The result of `task` for each job. Close the generator to stop the workers.

        Jobs are drawn only a few ahead of the results. A None among them says that the next may be
        long in coming, so the results up to there are given first. `poll` is called in this thread.
        """
        if self.executor is None and self.size == 1:
            yield from (task(lexicon, job, poll) for job in jobs if job is not None)
            return
        from boggle._parallel.executors import Remote, Threads, in_order

        pool = (
            Threads(task, lexicon, self.size)
            if self.executor is None
            else Remote(task, lexicon, self.executor)
        )
        ahead = 4 * self.size  # so that one slow job leaves no worker idle
        yield from in_order(pool, jobs, ahead, poll)


def resolve_workers(workers: int | None, executor: "Executor | None" = None) -> Workers:
    """The Workers meant by the `workers` and `executor` arguments of a public function."""
    size = None if workers is None else whole_number("workers", workers, 1)
    if executor is None:
        return Workers(min(size or available_cores(), _MOST_THREADS_A_CORE * available_cores()))
    from concurrent.futures import Executor

    from boggle._parallel.executors import capacity

    if not isinstance(executor, Executor):
        raise BoggleError(
            f"executor must be a concurrent.futures.Executor, not {reprlib.repr(executor)}"
            + ": pass client.get_executor()" * hasattr(executor, "get_executor")
        )
    return Workers(size or capacity(executor) or available_cores(), executor)


def available_cores() -> int:
    """The cores that this process may use, which can be fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

"""Runs jobs that need a lexicon: in this thread, on threads, or on the caller's executor.

Results come in the order of the jobs, so what is made of them cannot depend on the workers.
"""

import os
import reprlib
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from boggle._checks import whole_number
from boggle._parallel.jobs import Job, JobQueue, Poll, Result, Task
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_THREADS_A_CORE = 2  # more would only starve the thread that gathers the results
_SECONDS_BETWEEN_POLLS = 0.02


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
        in_order: bool = True,
    ) -> Generator[Result, None, None]:
        """The result of `task` for each job. Close the generator to stop the workers.

        Jobs are drawn only a few ahead of the results. A None among them says that the next may be
        long in coming, so the results up to there are given first. `poll` is called in this thread.
        Without `in_order`, each result is given as soon as it is there.
        """
        if self.executor is None and self.size == 1:
            yield from (task(lexicon, job, poll) for job in jobs if job is not None)
            return
        with closing(self._queue(task, lexicon, in_order)) as queue:
            ahead = 4 * self.size  # so that one slow job leaves no worker idle
            for job in jobs:
                if job is not None:
                    queue.put(job)
                yield from _results(queue, 0 if job is None else ahead - 1, poll)
            yield from _results(queue, 0, poll)

    def _queue(
        self, task: Task[Job, Result], lexicon: Lexicon, in_order: bool
    ) -> JobQueue[Job, Result]:
        # These are slow to import, and work in this thread needs neither.
        if self.executor is None:
            from boggle._parallel.threads import ThreadQueue

            return ThreadQueue(task, lexicon, self.size, in_order)
        from boggle._parallel.executors import ExecutorQueue

        return ExecutorQueue(task, lexicon, self.executor, in_order)


def _results(queue: JobQueue[Job, Result], most_pending: int, poll: Poll) -> Iterator[Result]:
    """The results that are ready, and as many more as leave at most `most_pending` jobs."""
    while queue:
        must_wait = len(queue) > most_pending
        if queue.wait(_SECONDS_BETWEEN_POLLS if must_wait else 0):
            yield queue.take()
            continue
        if poll:
            poll(0)
        if not must_wait:
            return


def resolve_workers(workers: int | None, executor: "Executor | None" = None) -> Workers:
    """The Workers meant by the `workers` and `executor` arguments of a public function.

    With a Dask cluster, this waits for its first worker.
    """
    size = None if workers is None else whole_number("workers", workers, 1)
    if executor is None:
        return Workers(min(size or available_cores(), _MOST_THREADS_A_CORE * available_cores()))
    # Slow to import, and needed only with an executor.
    from concurrent.futures import Executor

    from boggle._parallel.executors import prepare

    if not isinstance(executor, Executor):
        raise BoggleError(
            f"executor must be a concurrent.futures.Executor, not {reprlib.repr(executor)}"
            + ": pass client.get_executor()" * hasattr(executor, "get_executor")
        )
    capacity = prepare(executor)
    return Workers(size or capacity or available_cores(), executor)


def available_cores() -> int:
    """The cores that this process may use, which can be fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

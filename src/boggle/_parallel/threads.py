"""Runs jobs on threads of our own, which share the lexicon and can be stopped at once.

They talk through SimpleQueues alone. A future's lock is taken by Python code, so a Ctrl-C can leave
it held, and the worker that needs it would never end.
"""

from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from boggle._parallel.jobs import Job, JobQueue, Result, Task
from boggle.errors import LimitError, option
from boggle.lexicon import Lexicon


class _ClosedError(Exception):
    """Ends a task whose result is no longer wanted."""


class ThreadQueue(JobQueue[Job, Result]):
    def __init__(self, task: Task[Job, Result], lexicon: Lexicon, count: int, in_order: bool):
        self._task, self._lexicon, self._count, self._in_order = task, lexicon, count, in_order
        self._threads: list[Thread] = []
        # Jobs are numbered from 0, and None ends the threads.
        self._jobs: SimpleQueue[tuple[int, Job] | None] = SimpleQueue()
        self._outcomes: SimpleQueue[tuple[int, Result | BaseException]] = SimpleQueue()
        self._arrived: dict[int, Result | BaseException] = {}  # by their turn to be taken
        self._put_count = self._taken_count = 0
        self._closed = False

    def __len__(self) -> int:
        return self._put_count - self._taken_count

    def put(self, job: Job) -> None:
        self._jobs.put((self._put_count, job))
        self._put_count += 1
        if len(self._threads) < self._count:
            # A daemon, so that a queue which is never closed cannot keep Python from ending.
            thread = Thread(target=self._work, name=f"boggle-{len(self._threads)}", daemon=True)
            try:
                thread.start()
            except RuntimeError as error:
                raise LimitError(
                    f"cannot run on several threads ({error}): use " + option("workers", 1)
                ) from None
            self._threads.append(thread)

    def wait(self, seconds: float) -> bool:
        with suppress(Empty):
            while self._taken_count not in self._arrived:
                number, outcome = self._outcomes.get(timeout=seconds)
                self._arrived[number if self._in_order else self._taken_count] = outcome
        return self._taken_count in self._arrived

    def take(self) -> Result:
        outcome = self._arrived.pop(self._taken_count)
        self._taken_count += 1
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while (numbered := self._jobs.get()) and not self._closed:
            number, job = numbered
            try:
                self._outcomes.put((number, self._task(self._lexicon, job, self._poll)))
            except BaseException as error:
                self._outcomes.put((number, error))
        self._jobs.put(None)  # for the next thread

    def _poll(self, _: float) -> None:
        if self._closed:
            raise _ClosedError

"""Runs jobs on threads of our own, which share the lexicon and can be stopped at once."""

from collections import deque
from concurrent import futures

from boggle._parallel.jobs import Job, JobQueue, Result, Task
from boggle.errors import LimitError, option
from boggle.lexicon import Lexicon


class ThreadQueue(JobQueue[Job, Result]):
    def __init__(self, task: Task[Job, Result], lexicon: Lexicon, count: int, in_order: bool):
        self._task, self._lexicon, self._in_order = task, lexicon, in_order
        self._executor = futures.ThreadPoolExecutor(count, thread_name_prefix="boggle")
        self._pending: deque[futures.Future[Result]] = deque()
        self._closed = False

    def __len__(self) -> int:
        return len(self._pending)

    def put(self, job: Job) -> None:
        try:
            self._pending.append(self._executor.submit(self._task, self._lexicon, job, self._poll))
        except RuntimeError as error:
            raise LimitError(
                f"cannot run on several threads ({error}): use " + option("workers", 1)
            ) from None

    def wait(self, seconds: float) -> bool:
        awaited = [self._pending[0]] if self._in_order else self._pending
        for future in futures.wait(awaited, seconds, futures.FIRST_COMPLETED).done:
            self._pending.remove(future)
            self._pending.appendleft(future)
            return True
        return False

    def take(self) -> Result:
        return self._pending.popleft().result()

    def close(self) -> None:
        self._closed = True
        self._executor.shutdown(cancel_futures=True)

    def _poll(self, _: float) -> None:
        if self._closed:
            raise futures.CancelledError

"""Runs jobs on the caller's `concurrent.futures.Executor`, and gets the lexicon to its workers.

An Executor cannot address a worker, so a job carries only an id of the lexicon. A worker that does
not know the id says so, and the job is retried with the pickled lexicon, which the worker keeps.
That also serves a worker that joins late, or replaces a lost one.
"""

import os
import pickle
import socket
import threading
import uuid
from collections import deque
from concurrent import futures
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from boggle._parallel.dask_cluster import cluster_of
from boggle._parallel.jobs import Job, JobQueue, Result, Task
from boggle.lexicon import Lexicon

_lexicon_ids: WeakKeyDictionary[Lexicon, str] = WeakKeyDictionary()
_lexicons: WeakValueDictionary[str, Lexicon] = WeakValueDictionary()  # by id
_received: deque[Lexicon] = deque(maxlen=4)  # keeps a worker's latest lexicons alive
_unpickling = threading.Lock()


class _LexiconMissing(NamedTuple):
    """The answer of a worker that does not have the lexicon."""

    worker: tuple[str, int]


@dataclass(eq=False)
class _PendingJob(Generic[Job]):
    job: Job
    future: futures.Future[Any]
    uploads_done: int  # when it was submitted


class ExecutorQueue(JobQueue[Job, Result]):
    def __init__(
        self, task: Task[Job, Result], lexicon: Lexicon, executor: futures.Executor, in_order: bool
    ) -> None:
        self._task, self._lexicon, self._executor = task, lexicon, executor
        self._in_order = in_order
        self._lexicon_id = _lexicon_ids.setdefault(lexicon, uuid.uuid4().hex)
        _lexicons.setdefault(self._lexicon_id, lexicon)  # for workers in this very process
        self._pending: deque[_PendingJob[Job]] = deque()
        # The jobs that carry the pickled lexicon, by the worker that asked for it.
        self._uploads: dict[tuple[str, int], futures.Future[Any]] = {}
        self._uploads_done = 0
        self._cluster = cluster_of(executor)
        self._pickle_on_cluster: object = None

    def __len__(self) -> int:
        return len(self._pending)

    def put(self, job: Job) -> None:
        future = self._submit(job, self._pickle_on_cluster)
        self._pending.append(_PendingJob(job, future, self._uploads_done))

    def wait(self, seconds: float) -> bool:
        for worker, upload in list(self._uploads.items()):
            if upload.done():
                del self._uploads[worker]
                self._uploads_done += 1
        for each in self._pending:
            if each.future.done() and isinstance(answer := self._answer(each), _LexiconMissing):
                self._retry(each, answer.worker)
        for each in [self._pending[0]] if self._in_order else self._pending:
            if each.future.done() and not isinstance(self._answer(each), _LexiconMissing):
                self._pending.remove(each)
                self._pending.appendleft(each)
                return True
        running = [each.future for each in self._pending if not each.future.done()]
        futures.wait(running, seconds, futures.FIRST_COMPLETED)
        return False

    def take(self) -> Result:
        result: Result = self._pending.popleft().future.result()
        return result

    def close(self) -> None:
        for each in self._pending:
            each.future.cancel()

    def _answer(self, pending: _PendingJob[Job]) -> object:
        if self._cluster and pending.future.exception():
            self._cluster.check_workers()  # one that joined late may be the cause
        return pending.future.result()

    def _retry(self, pending: _PendingJob[Job], worker: tuple[str, int]) -> None:
        if self._cluster:
            if self._pickle_on_cluster is None:
                self._pickle_on_cluster = self._cluster.store(self._pickle)
            pending.future = self._submit(pending.job, self._pickle_on_cluster)
        elif worker in self._uploads:
            return  # the lexicon is on its way
        elif pending.uploads_done < self._uploads_done:  # and it may have reached that worker since
            pending.future = self._submit(pending.job, None)
        else:
            pending.future = self._uploads[worker] = self._submit(pending.job, self._pickle)
        pending.uploads_done = self._uploads_done

    def _submit(self, job: Job, pickled: Any) -> futures.Future[Any]:
        run = partial(_run_on_worker, self._task, job, self._lexicon_id)
        return (self._cluster or self._executor).submit(run, pickled)

    @cached_property
    def _pickle(self) -> bytes:
        return pickle.dumps(self._lexicon)


def prepare(executor: futures.Executor) -> int | None:
    """Make sure that `executor` can run jobs. Returns how many at once, if that can be told."""
    if cluster := cluster_of(executor):
        return cluster.prepare()
    # The standard pools have no public name for their size. Should this one go, the number of
    # cores stands in for it, and no result changes.
    size = getattr(executor, "_max_workers", None)
    return size if isinstance(size, int) else None


def _run_on_worker(
    task: Task[Job, Result], job: Job, lexicon_id: str, pickled: bytes | None
) -> Result | _LexiconMissing:
    with _unpickling:
        lexicon = _lexicons.get(lexicon_id)
        if lexicon is None:
            if pickled is None:
                return _LexiconMissing((socket.gethostname(), os.getpid()))
            lexicon = _lexicons[lexicon_id] = pickle.loads(pickled)
            _received.append(lexicon)
    return task(lexicon, job, None)

"""Feeds jobs to a `concurrent.futures.Executor`, and gets the lexicon to its workers.

An Executor cannot address a worker, so a job carries only the lexicon's *ticket*. A worker that
does not know the ticket says so, and the job goes out again with the *parcel*: the pickled lexicon,
which the worker keeps. That also serves a worker that joins late, or replaces a lost one.
"""

import os
import pickle
import socket
import threading
import uuid
from collections import deque
from collections.abc import Generator, Iterable
from concurrent import futures
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from boggle._parallel.workers import Job, Poll, Result, Task
from boggle.lexicon import Lexicon

_SECONDS_BETWEEN_POLLS = 0.02

_tickets: WeakKeyDictionary[Lexicon, str] = WeakKeyDictionary()
_lexicons: WeakValueDictionary[str, Lexicon] = WeakValueDictionary()  # by ticket
_unpacked: deque[Lexicon] = deque(maxlen=4)  # keeps a worker's latest lexicons alive
_unpacking = threading.Lock()


class Threads(Generic[Job, Result]):
    """A queue of jobs on threads of our own, which share the lexicon and can be stopped at once."""

    def __init__(self, task: Task[Job, Result], lexicon: Lexicon, count: int) -> None:
        self._task, self._lexicon = task, lexicon
        self._executor = futures.ThreadPoolExecutor(count, thread_name_prefix="boggle")
        self._queue: deque[futures.Future[Result]] = deque()
        self._closed = False

    def __len__(self) -> int:
        return len(self._queue)

    def put(self, job: Job) -> None:
        self._queue.append(self._executor.submit(self._task, self._lexicon, job, self._poll))

    def wait(self, seconds: float) -> bool:
        """Whether the oldest job is done, after waiting for at most `seconds`."""
        return bool(futures.wait([self._queue[0]], seconds).done)

    def take(self) -> Result:
        return self._queue.popleft().result()

    def close(self) -> None:
        self._closed = True
        self._executor.shutdown(cancel_futures=True)

    def _poll(self, _: float) -> None:
        if self._closed:
            raise futures.CancelledError


class _Lacking(NamedTuple):
    """The answer of a worker that does not have the lexicon."""

    worker: tuple[str, int]


@dataclass
class _Errand(Generic[Job]):
    job: Job
    future: futures.Future[Any]
    deliveries: int  # how many parcels had arrived when it went out


class Remote(Generic[Job, Result]):
    """A queue of jobs on the caller's executor, whose workers may be other processes."""

    def __init__(self, task: Task[Job, Result], lexicon: Lexicon, executor: futures.Executor):
        self._task, self._lexicon, self._executor = task, lexicon, executor
        self._ticket = _tickets.setdefault(lexicon, uuid.uuid4().hex)
        _lexicons.setdefault(self._ticket, lexicon)  # for workers in this very process
        self._queue: deque[_Errand[Job]] = deque()
        self._couriers: dict[tuple[str, int], futures.Future[Any]] = {}  # by the worker that asked
        self._deliveries = 0
        self._stored_parcel: object = None

    def __len__(self) -> int:
        return len(self._queue)

    def put(self, job: Job) -> None:
        self._queue.append(_Errand(job, self._submit(job, self._stored_parcel), self._deliveries))

    def wait(self, seconds: float) -> bool:
        """Whether the oldest job is done, after waiting for at most `seconds`."""
        for worker, courier in list(self._couriers.items()):
            if courier.done():
                del self._couriers[worker]
                self._deliveries += 1
        for errand in self._queue:
            if errand.future.done() and isinstance(answer := errand.future.result(), _Lacking):
                self._send_again(errand, answer.worker)
        oldest = self._queue[0].future
        if oldest.done() and not isinstance(oldest.result(), _Lacking):
            return True
        running = [errand.future for errand in self._queue if not errand.future.done()]
        futures.wait(running, seconds, futures.FIRST_COMPLETED)
        return False

    def take(self) -> Result:
        result: Result = self._queue.popleft().future.result()
        return result

    def close(self) -> None:
        for errand in self._queue:
            errand.future.cancel()

    def _send_again(self, errand: _Errand[Job], worker: tuple[str, int]) -> None:
        if client := _dask_client(self._executor):
            # Dask moves the result of a task once to each worker that needs it. Unlike scattered
            # data, a result is made again if the workers that hold it are lost.
            if self._stored_parcel is None:
                self._stored_parcel = client.submit(bytes, self._parcel, pure=False)
            errand.future = self._submit(errand.job, self._stored_parcel)
        elif worker in self._couriers:
            return  # a parcel is on its way
        elif errand.deliveries < self._deliveries:  # and one may have reached that worker since
            errand.future = self._submit(errand.job, None)
        else:
            errand.future = self._couriers[worker] = self._submit(errand.job, self._parcel)
        errand.deliveries = self._deliveries

    def _submit(self, job: Job, parcel: Any) -> futures.Future[Any]:
        return self._executor.submit(_run_on_worker, self._task, job, self._ticket, parcel)

    @cached_property
    def _parcel(self) -> bytes:
        return pickle.dumps(self._lexicon)


def in_order(
    pool: Threads[Job, Result] | Remote[Job, Result],
    jobs: Iterable[Job | None],
    ahead: int,
    poll: Poll,
) -> Generator[Result, None, None]:
    """See `Workers.run`."""

    def take_down_to(size: int) -> Generator[Result, None, None]:
        """The results that are ready, and as many more as leave at most `size` jobs out."""
        while pool:
            must_wait = len(pool) > size
            if pool.wait(_SECONDS_BETWEEN_POLLS if must_wait else 0):
                yield pool.take()
                continue
            if poll:
                poll(0)
            if not must_wait:
                return

    try:
        for job in jobs:
            if job is not None:
                pool.put(job)
            yield from take_down_to(0 if job is None else ahead - 1)
        yield from take_down_to(0)
    finally:
        pool.close()


def capacity(executor: futures.Executor) -> int | None:
    """How many jobs `executor` runs at once, if that can be found out."""
    if client := _dask_client(executor):
        return int(sum(client.nthreads().values()))
    size = getattr(executor, "_max_workers", None)
    return size if isinstance(size, int) else None


def _dask_client(executor: futures.Executor) -> Any:
    is_dask = type(executor).__module__.startswith("distributed.")
    return getattr(executor, "_client", None) if is_dask else None


def _run_on_worker(
    task: Task[Job, Result], job: Job, ticket: str, parcel: bytes | None
) -> Result | _Lacking:
    with _unpacking:
        lexicon = _lexicons.get(ticket)
        if lexicon is None:
            if parcel is None:
                return _Lacking((socket.gethostname(), os.getpid()))
            lexicon = _lexicons[ticket] = pickle.loads(parcel)
            _unpacked.append(lexicon)
    return task(lexicon, job, None)

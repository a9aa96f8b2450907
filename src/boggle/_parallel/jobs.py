"""The vocabulary of parallel work: a *task* is the function that a worker runs on each *job*."""

from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from boggle.lexicon import Lexicon

Job = TypeVar("Job")
Result = TypeVar("Result")
# To be called every few milliseconds, and may raise to stop the work. It ignores its argument,
# which lets it stand as a Scorer's `progress`.
Poll: TypeAlias = Callable[[float], None] | None
Task: TypeAlias = Callable[[Lexicon, Job, Poll], Result]

_Job = TypeVar("_Job", contravariant=True)
_Result = TypeVar("_Result", covariant=True)


class JobQueue(Protocol[_Job, _Result]):
    """Jobs that are running somewhere. Results are taken in their order, or else as they come."""

    def __len__(self) -> int: ...

    def put(self, job: _Job) -> None: ...

    def wait(self, seconds: float) -> bool:
        """Whether the next result is there, after waiting for at most `seconds`."""

    def take(self) -> _Result:
        """The next result, which is there."""

    def close(self) -> None:
        """Drop the jobs that are left."""

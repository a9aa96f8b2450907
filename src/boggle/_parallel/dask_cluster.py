"""What is particular to Dask: waiting for its workers, and checking that they have this boggle.

A Dask worker that cannot unpickle a task shuts down without a word to the client, which then waits
for ever. So a task names only the standard library, and unpickles our part while it runs. There a
failure is an exception like any other, even on a worker that has only just joined.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from functools import partial
from pkgutil import resolve_name
from typing import Any

from boggle._text.phrases import printable
from boggle.errors import BoggleError

_VERSION = "boggle:__version__"
_SECONDS_A_WAIT = 0.1


class DaskCluster:
    """The cluster behind a Dask client's executor."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        # Callers hand us an executor, which has no public way to its client or its options. So
        # pyproject.toml bounds Dask's version.
        self._client, self._options = vars(executor)["_client"], vars(executor)["_kwargs"]
        self._version = resolve_name(_VERSION)

    def prepare(self) -> int:
        """Wait for a first worker, and check the workers. Returns how many jobs run at once."""
        if not self._client.nthreads():
            first_task = self._executor.submit(int)  # only a task makes an adaptive cluster grow
            while not first_task.done():  # on Windows, Ctrl-C is not heard during a wait
                wait([first_task], _SECONDS_A_WAIT)
            first_task.result()
        if not {"workers", "resources"} & self._options.keys():  # or some may never get a job
            self.check_workers()
        return int(sum(self._client.nthreads().values()))

    def check_workers(self) -> None:
        """Raise a BoggleError that names a worker without this release, if there is one."""
        # The second name imports the core and numpy, which the first does not.
        for name, expected in (_VERSION, self._version), (f"{__name__}:__name__", __name__):
            for worker, answer in self._client.run(resolve_name, name, on_error="return").items():
                if answer == expected or isinstance(answer, OSError):  # it has left the cluster
                    continue
                fault = f"has boggle {answer}"
                if isinstance(answer, Exception):
                    reason = str(answer).strip().partition("\n")[0]
                    fault = f"cannot import boggle ({reason})"
                raise BoggleError(
                    f"the worker at {worker} {printable(fault)}: "
                    f"install boggle {self._version} there, and start it again"
                )

    def store(self, data: bytes) -> object:
        """A stand-in for `data` as an argument. Dask moves it once to each worker that needs it."""
        # Unlike scattered data, a task's result is made again if the workers that hold it are lost.
        return self._client.submit(bytes, data, pure=False)

    def submit(self, function: Callable[[Any], Any], argument: object) -> Future[Any]:
        """Call `function` on a worker. `argument` is plain data, or comes from `store`."""
        call = pickle.dumps(partial(_call_on_worker, self._version, function))
        names = {"loads": pickle.loads, "call": call, "argument": argument}
        return self._executor.submit(eval, "loads(call)(argument)", names)


def cluster_of(executor: Executor) -> DaskCluster | None:
    is_dask = type(executor).__module__.startswith("distributed.") and hasattr(executor, "_client")
    return DaskCluster(executor) if is_dask else None


def _call_on_worker(version: str, function: Callable[[Any], Any], argument: object) -> Any:
    if (here := resolve_name(_VERSION)) != version:
        raise ImportError(f"this worker has boggle {here}, not {version}")
    return function(argument)

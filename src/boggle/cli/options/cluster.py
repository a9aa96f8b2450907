"""`--scheduler`, which sends a command's work to a Dask cluster."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from boggle._text.phrases import quoted
from boggle.cli.output import console
from boggle.errors import BoggleError

if TYPE_CHECKING:
    from concurrent.futures import Executor

_SECONDS_TO_CONNECT = 10

scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Work on the Dask cluster whose scheduler is at ADDRESS, as in tcp://HOST:8786.",
)


@contextmanager
def cluster_executor(address: str | None) -> Iterator["Executor | None"]:
    """The executor of the cluster at `address`; None without an address."""
    if address is None:
        yield None
        return
    client = _connect(address)
    # Dask is optional, and these are slow to import.
    import logging
    from concurrent.futures import CancelledError

    from distributed.client import ClosedClientError
    from distributed.comm.core import CommClosedError
    from distributed.scheduler import KilledWorker

    logging.disable()  # Dask would log tracebacks for what is told in one line below
    try:
        if not client.nthreads():
            console.note("the cluster has no worker yet: waiting for one")
        yield client.get_executor(pure=False)
    except (CancelledError, ClosedClientError, CommClosedError):
        raise BoggleError(f"lost the scheduler at {quoted(address)}: start it again") from None
    except KilledWorker:
        raise BoggleError("the cluster's workers keep dying: see their logs") from None
    except (ImportError, RuntimeError) as error:
        raise BoggleError(
            f"the cluster cannot run the work ({_first_line(error)}): "
            "install the same releases of boggle and Dask on all its machines"
        ) from None
    finally:
        client.close()
        logging.disable(logging.NOTSET)


def _connect(address: str) -> Any:
    if not address.strip():  # Dask would fall back on a cluster of its own choosing
        raise BoggleError("the scheduler's address is empty: give one, as in tcp://HOST:8786")
    try:
        from distributed import Client  # optional
    except ImportError:
        raise BoggleError(
            '--scheduler needs Dask: install boggle with its extra, as in pip install ".[dask]"'
        ) from None
    try:
        return Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, TypeError, ValueError) as error:
        raise BoggleError(
            f"cannot reach a scheduler at {quoted(address)} ({_first_line(error)}): "
            "check the address, which looks like tcp://HOST:8786"
        ) from None


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__

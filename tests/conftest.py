"""Fixtures and settings for the whole suite."""

import gc
import io
import itertools
import os
import signal
import sys
import tempfile
import time
import uuid
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from kernels import chosen_kernel
from shared_files import shared_path

import boggle
from boggle import _solver
from boggle.cli.main import main

# Seeded, so that a failure repeats, and without deadlines, so that a busy machine cannot cause one.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A suite started in the background ignores Ctrl-C, and so would the commands that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Otherwise a twentieth of the suite's time goes on searching the tests themselves for garbage.
gc.set_threshold(50_000)


class CommandResult(NamedTuple):
    status: int
    stdout: str
    stderr: str


def pytest_configure(config):
    """No test may touch the real cache or settings, even as it is collected.

    All share one, as a language takes seconds to build. Workers inherit it.
    """
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="boggle-cache-", ignore_cleanup_errors=True)
        os.environ["BOGGLE_CACHE_DIR"] = folder.name
        os.environ["BOGGLE_CONFIG_DIR"] = os.path.join(folder.name, "no config")  # noqa: PTH118
        config.add_cleanup(folder.cleanup)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def private_data_folder(request, tmp_path_factory, monkeypatch):
    """No test may touch the real game history, settings or own words.

    Most tests write nothing, so they get only a name: thousands of folders are slow to clear away.
    """
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path") / "data"
    else:
        folder = tmp_path_factory.getbasetemp() / f"data-{uuid.uuid4().hex}"
    monkeypatch.delenv("BOGGLE_CONFIG_DIR", raising=False)
    monkeypatch.setenv("BOGGLE_DATA_DIR", str(folder))


@pytest.fixture(scope="session")
def enable2k():
    return boggle.Lexicon.from_file(shared_path("words/enable2k.txt"))


@pytest.fixture
def cli(monkeypatch):
    """Runs `boggle ARGUMENTS...` in this process, as if through pipes."""

    def run(*arguments, stdin="", entry=main):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        monkeypatch.setattr(sys, "argv", ["boggle", *map(str, arguments)])
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
            entry()
        return CommandResult(
            ended.value.code or 0, *(s.buffer.getvalue().decode() for s in (out, err))
        )

    return run


@pytest.fixture
def racing_clock(monkeypatch):
    """Makes all work seem slow: each reading of a clock is two minutes after the one before."""
    for clock in "monotonic", "perf_counter":
        monkeypatch.setattr(time, clock, itertools.count(getattr(time, clock)(), 120).__next__)


@pytest.fixture(params=["avx512", "avx2", "portable", "general"])
def kernel(request):
    """Runs the test once on each kernel that this CPU has."""
    if request.param not in _solver.KERNELS:
        pytest.skip(f"this CPU has no {request.param} kernel")
    with chosen_kernel(request.param):
        yield request.param
